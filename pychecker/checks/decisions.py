"""The choices that matter: those after which fewer outcomes are possible."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from pychecker.search.graph import Node, View, predecessors, reach, targets
from pychecker.search.lines import Choice, choice_of
from pychecker.search.play import Play
from pychecker.solver.facts import members

_MOST_POINTS = 300


@dataclass(frozen=True, slots=True)
class Point:
    """The outcomes that are still possible, and the choices on to other points, by their index.

    A point with several outcomes and no moves is where a large graph was cut off.
    """

    outcomes: tuple[int, ...]
    moves: tuple[tuple[Choice, int], ...] = ()


def decision_graph(play: Play, view: View, outcomes: Mapping[Node, int]) -> tuple[Point, ...]:
    """The points, nearest first. `outcomes` gives the index of each arrival's outcome."""
    if not view.edges:
        return ()
    possible = possible_outcomes(view, outcomes)

    def next_choice(node: Node) -> Node | int:
        """The next node with a choice, or the set of outcomes if no choice can narrow it."""
        if possible[node].bit_count() < 2:
            return possible[node]
        return next(n for n in reach([node], single) if len(view.edges[n]) > 1)

    def single(node: Node) -> list[Node]:
        return list(targets(view.edges[node])) if len(view.edges[node]) == 1 else []

    found = [next_choice(view.root)]
    numbers = {found[0]: 0}
    points: list[Point] = []
    for point in found:
        moves = []
        if isinstance(point, Node) and len(found) < _MOST_POINTS:
            edges = view.edges[point]
            for edge in edges:
                onward = next_choice(edge.target)
                if onward not in numbers:
                    numbers[onward] = len(found)
                    found.append(onward)
                assert edge.branch is not None
                choice = choice_of(play.game, point.state, edge.branch, len(edges))
                moves.append((choice, numbers[onward]))
        mask = possible[point] if isinstance(point, Node) else point
        points.append(Point(tuple(members(mask)), tuple(moves)))
    return tuple(points)


def possible_outcomes(view: View, outcomes: Mapping[Node, int]) -> dict[Node, int]:
    """For each node, the outcomes that can follow it, as a bit mask."""
    possible = {node: 1 << outcomes[node] if node in outcomes else 0 for node in view.edges}
    before = predecessors(view.edges.items())
    pending = dict.fromkeys([*view.in_order(), *view.edges])
    while pending:
        node, _ = pending.popitem()
        for earlier in before[node]:
            if possible[node] & ~possible[earlier]:
                possible[earlier] |= possible[node]
                pending.setdefault(earlier)
    return possible
