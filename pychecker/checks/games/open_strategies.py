"""A strategy of open play, cut down to the replies that call for different play."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from pychecker.checks.games.contest import Answer
from pychecker.checks.games.defences import defences_of
from pychecker.checks.results import Decision, Strategy
from pychecker.scenario.model import Open
from pychecker.search.graph import Edge, Kind, Node, Path
from pychecker.search.lines import Line, line_of, timing_of
from pychecker.search.open_play.namesakes import told_apart
from pychecker.search.open_play.offers import does_nothing
from pychecker.terms import name_of

_MOST_POINTS = 200
_END = 0


class _Point(NamedTuple):
    """A node that stands for all from which play reads the same, and where each move leads."""

    node: Node
    moves: tuple[tuple[Edge, int], ...] = ()


class OpenStrategy:
    """Passing is left out of it, and so is a choice of the other side that changes nothing."""

    def __init__(self, answer: Answer) -> None:
        self._answer = answer
        self._game = answer.contest.game
        self._root = answer.contest.root
        self._points = [_Point(self._root)]
        self._numbers: dict[Hashable, int] = {}
        self._point_of: dict[Node, int] = {}
        self._number_every_node()

    def strategy(self, first: Line) -> Strategy:
        """`first` is the line that is shown with it."""
        answer = self._answer
        if not answer.wins and any(isinstance(step, Open) for step in self._game.scenario.play):
            defences, complete, blocks = defences_of(answer)
            player, start = answer.contest.player, (Decision(line=first),)
            return Strategy(player, False, start, complete, defences=defences, blocks_too=blocks)
        order = [self._point_of[self._root]]
        places = {order[0]: 0}
        decisions: list[Decision] = []
        complete = True
        for number in order:
            node, moves = self._points[number]
            for _, onward in moves:
                if onward not in places and len(order) < _MOST_POINTS:
                    places[onward] = len(order)
                    order.append(onward)
            shown = [(edge, places[onward]) for edge, onward in moves if onward in places]
            complete &= len(shown) == len(moves)
            choices = tuple((told_apart(self._game, node, edge), place) for edge, place in shown)
            decisions.append(Decision(choices, None if decisions else first))
        player, points = answer.contest.player, tuple(decisions)
        assigns = any(map(self._has_a_trampler, answer.search.sure & self._point_of.keys()))
        return Strategy(player, bool(answer.wins), points, complete, assigns_too=assigns)

    def lines(self) -> Iterator[Line]:
        """Lines that between them take every branch. In the first, the other side does least."""
        visited: set[int] = set()
        pending: list[Path] = [[]]
        for path in pending:
            node = path[-1][1].target if path else self._root
            passed: set[Node] = set()
            while node not in passed and (edges := self._edges(node)):
                passed.add(node)
                cases = {self._point_of[edge.target]: edge for edge in reversed(edges)}
                if len(cases) > 1 and self._point_of[node] not in visited:
                    visited.add(self._point_of[node])
                    pending += ([*path, (node, e)] for e in cases.values() if e is not edges[0])
                path = [*path, (node, edges[0])]
                node = edges[0].target
            yield line_of(self._answer.contest.explorer, path)

    def _edges(self, node: Node) -> list[Edge]:
        edges = self._answer.followed(node)
        return sorted(edges, key=lambda edge: not (edge.branch and does_nothing(edge.branch)))

    def _number_every_node(self) -> None:
        """Each after those that it leads to. A way back into a loop counts as an end."""
        pending = [(self._root, False)]
        while pending:
            node, returning = pending.pop()
            if returning:
                self._point_of[node] = self._number(node)
            elif node not in self._point_of:
                self._point_of[node] = _END
                pending += [(node, True), *((edge.target, False) for edge in self._edges(node))]

    def _number(self, node: Node) -> int:
        moves = tuple((edge, self._point_of[edge.target]) for edge in self._edges(node))
        if not moves or node in self._answer.search.sure:
            return _END
        if len({onward for _, onward in moves}) == 1 and not self._is_told(node, moves[0][0]):
            return moves[0][1]
        said = (edge.branch and (edge.branch.chose, onward) for edge, onward in moves)
        branch = moves[0][0].branch
        key = branch and timing_of(self._game.board(node.state), branch), *said
        if key not in self._numbers:
            self._numbers[key] = len(self._points)
            self._points.append(_Point(node, moves))
        return self._numbers[key]

    def _has_a_trampler(self, node: Node) -> bool:
        board = self._game.board(node.state)
        attacking = (this for this, status in board.rows("is") if name_of(status) == "attacking")
        return any(("keyword", "trample") in board.object(it).characteristics for it in attacking)

    def _is_told(self, node: Node, edge: Edge) -> bool:
        """Whether it is something that the side which prevails has to do."""
        prevails = self._answer.search.is_ours(node) == self._answer.wins
        return (
            node.kind is Kind.CHOICE
            and prevails
            and not (edge.branch and does_nothing(edge.branch))
        )
