"""Sums up the lines that did not get to the end."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal

from pychecker.checks.doubt import Doubt
from pychecker.checks.results import Coverage, Dropped
from pychecker.search.budget import Limit
from pychecker.search.conditions import reasons_at
from pychecker.search.doubted import doubts_on
from pychecker.search.explorer import Explorer
from pychecker.search.graph import Kind, Node, Path, Reason, View, reach, targets
from pychecker.search.lines import line_of
from pychecker.search.names import names_in
from pychecker.search.play import Play
from pychecker.terms import Term

_MOST_REASONS = 12
_MOST_OTHER_ENDS = 3


def coverage_of(
    play: Play, more: Iterable[tuple[Node, tuple[Reason, ...]]] = (), view: View | None = None
) -> Coverage:
    """`more` are lines that got to the end, but with reasons to doubt what is told of them."""
    view, budget = view or play.whole, play.game.budget
    doubts = doubts_of(play, view, more)
    limits = [doubt.reason for doubt in doubts if isinstance(doubt.reason, Limit)]
    no_line: Literal["dropped", "assumed away"] | None = None
    if not view.arrived and not view.unknown:
        no_line = "dropped" if view.dropped else "assumed away"
    return Coverage(
        states=budget.states,
        seconds=budget.seconds,
        limit=budget.reached or next(iter(limits), None),
        dropped=dropped_lines(play.explorer, view),
        doubts=doubts,
        endless=view.has_cycle(),
        no_line=no_line,
        unknown_unplayed=play.game.unknown_unplayed,
    )


def doubts_of(
    play: Play, view: View, more: Iterable[tuple[Node, tuple[Reason, ...]]] = ()
) -> tuple[Doubt, ...]:
    """Each reason why a line is unknown, with the nearest line that it affects."""
    nearest: dict[Reason, Node] = {}
    unknown = [(node, reasons_at(play.game, node)) for node in view.unknown]
    for node, reasons in (*unknown, *more):
        for reason in reasons:
            nearest.setdefault(reason, node)
    return tuple(
        Doubt(reason)
        if isinstance(reason, Limit)
        else Doubt(reason, names_in([reason], play.game.board(node.state)), play.line(view, node))
        for reason, node in list(nearest.items())[:_MOST_REASONS]
    )


def doubted_boards(play: Play, view: View) -> list[tuple[Node, tuple[Reason, ...]]]:
    """The ends of lines where unread text leaves some characteristic in doubt."""
    reasons = ((node, doubts_on(play.game.board(node.state))) for node in view.arrived)
    return [(node, found) for node, found in reasons if found]


def dropped_lines(explorer: Explorer, view: View) -> tuple[Dropped, ...]:
    """One line for each step and set of reasons."""
    found: dict[tuple[int, tuple[tuple[str, Term], ...]], Dropped] = {}
    for node in view.dropped:
        path = view.path(node)
        ends = [n for n in reach([node], lambda n: targets(n.edges)) if n.kind is Kind.ILLEGAL]
        ends.insert(0, path[-1][1].target)
        illegal = tuple(dict.fromkeys(pair for end in ends for pair in end.illegal))
        key = node.stage, illegal
        if key not in found and len(found) < _MOST_REASONS:
            boards = [explorer.game.board(end.state) for end in ends[:_MOST_REASONS]]
            names = names_in([why for _, why in illegal], *boards)
            step = explorer.stages[node.stage].step
            ways = _other_ends(node, ends[0]) if explorer.game.options.reasons else ()
            others = tuple(line_of(explorer, way) for way in islice(ways, _MOST_OTHER_ENDS))
            found[key] = Dropped(step, illegal, names, line_of(explorer, path), others)
    return tuple(found.values())


def _other_ends(start: Node, known: Node) -> Iterator[Path]:
    told, seen = {known.illegal}, {start}
    pending: deque[tuple[Node, Path]] = deque([(start, [])])
    while pending:
        node, path = pending.popleft()
        if node.kind is Kind.ILLEGAL and node.illegal and node.illegal not in told:
            told.add(node.illegal)
            yield path
        for edge in node.edges or ():
            if edge.target not in seen:
                seen.add(edge.target)
                pending.append((edge.target, [*path, (node, edge)]))
