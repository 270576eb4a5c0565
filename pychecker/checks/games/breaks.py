"""Where a scripted line can be broken, and with what.

The line is the one that would succeed if nobody interfered. At each chance that the others have
along it, each thing that they could do is tried, with a free hand until that step of the turn ends
and with none after it. Of the sets of moves that break the line, the least are kept.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from pychecker.checks.games.contest import Contest
from pychecker.checks.results import Break
from pychecker.search.graph import Edge, Node, Path, reach, targets
from pychecker.search.open_play.namesakes import told_apart
from pychecker.search.open_play.offers import does_nothing, is_open
from pychecker.search.open_play.proof import ProofSearch, Value
from pychecker.terms import Term

# The verdict stands without this list, which must not use up what other checks need.
_MOST_STATES = 5000


class _Interfering:
    """A `Guide` by which the others act in one step of the turn only, and as little as will do."""

    def __init__(self, contest: Contest, window: Hashable) -> None:
        self._contest = contest
        self._window = window

    def options(self, node: Node) -> Sequence[tuple[float, Edge]]:
        options = self._contest.heuristics.options(node)
        if not _is_their_chance(self._contest, node):
            return options
        options = sorted(options, key=lambda option: not _does_nothing(option[1]))
        return options if _window_of(self._contest, node) == self._window else options[:1]

    def distance(self, node: Node) -> float | None:
        return self._contest.heuristics.distance(node)

    def learn(self, node: Node, edge: Edge) -> None:
        """What works against players who hold back says little."""


def find_breaks(contest: Contest) -> tuple[tuple[Break, ...], bool]:
    """In the order of play, and whether that is all of them."""
    budget = contest.game.budget
    most = budget.states + _MOST_STATES

    def go_on() -> bool:
        return budget.states < most

    unhindered = contest.search(_Interfering(contest, None))
    if (value := unhindered.decide(contest.root, go_on)) is not Value.WON:
        return (), value is Value.LOST

    def along(node: Node) -> Iterator[Node]:
        return targets(
            [unhindered.moves[node]] if node in unhindered.moves else unhindered.options(node)
        )

    searches: dict[Hashable, ProofSearch] = {}
    found: list[tuple[Hashable, Node, Path]] = []
    complete = True
    for node in reach([contest.root], along):
        if _is_their_chance(contest, node):
            window = _window_of(contest, node)
            search = searches.setdefault(window, contest.search(_Interfering(contest, window)))
            for edge in (edge for edge in node.edges or () if not _does_nothing(edge)):
                value = search.decide(edge.target, go_on)
                complete &= value not in (None, Value.UNKNOWN)
                if value is Value.LOST:
                    found.append((window, node, [(node, edge), *_their_moves(search, edge.target)]))
    sets = [(window, _actions(path)) for window, _, path in found]
    least = (
        _told(contest, node, path)
        for window, node, path in found
        if not any(other == window and fewer < _actions(path) for other, fewer in sets)
    )
    return tuple(least), complete


def _their_moves(search: ProofSearch, node: Node) -> Iterator[tuple[Node, Edge]]:
    """What the others do along one line of their refutation."""
    passed = set()
    while node not in passed and (edges := search.options(node)):
        passed.add(node)
        edge = search.moves.get(node, edges[0])
        by_a_player = edge.branch and edge.branch.decider not in (None, "chance")
        if by_a_player and not search.is_ours(node) and not _does_nothing(edge):
            yield node, edge
        node = edge.target


def _actions(path: Path) -> frozenset[tuple[Term, ...]]:
    return frozenset(edge.branch.chose for _, edge in path if edge.branch and is_open(edge.branch))


def _told(contest: Contest, node: Node, path: Path) -> Break:
    choices = (told_apart(contest.game, at, edge) for at, edge in path)
    return Break(contest.explorer.stages[node.stage].step, tuple(choices))


def _is_their_chance(contest: Contest, node: Node) -> bool:
    branch = node.edges[0].branch if node.edges else None
    return branch is not None and is_open(branch) and branch.decider != ("p", contest.player)


def _does_nothing(edge: Edge) -> bool:
    return edge.branch is not None and does_nothing(edge.branch)


def _window_of(contest: Contest, node: Node) -> Hashable:
    return contest.game.board(node.state).turn
