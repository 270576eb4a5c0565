"""Which outcomes each order of a batch can lead to, read off the graph of play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pychecker.search.board import Board
from pychecker.search.game import Game
from pychecker.search.graph import Edge, Node, View, reach
from pychecker.search.orders.batches import Batch, Group, batch_at
from pychecker.search.orders.diagrams import Diagram, Diagrams
from pychecker.solver import State
from pychecker.terms import Term, name_of


class _Open(NamedTuple):
    """The batch lies above level `floor`, up to `ceiling`. `left` are its unordered copies."""

    floor: int
    ceiling: int
    left: tuple[tuple[int, ...], ...]


_ORDERED = _Open(0, 0, ())
# A node, and how far the batch has got; `None` before it has triggered.
_Place = tuple[Node, _Open | None]


class _Pick(NamedTuple):
    """`gone` are the kinds that left the stack without being picked, one for each copy."""

    group: int
    kind: int
    gone: tuple[int, ...]


class Batches:
    """The batches that are put on the stack in the lines of a view."""

    def __init__(self, game: Game, view: View) -> None:
        self._game = game
        self._view = view
        self._read: dict[int, tuple[Batch, int]] = {}
        by_predicate = game.machine.table.by_predicate
        self._stacked = by_predicate["stacked"]
        self._shaping = self._stacked | by_predicate["waiting"]

    def every(self) -> list[Batch]:
        edges = (edge for leaving in self._view.edges.values() for edge in leaving)
        return list(dict.fromkeys(batch for edge in edges for batch, _ in self._along(edge)))

    def latest(self) -> list[Batch | None]:
        """The last batch of each line, as far as it is known."""
        view = self._view

        def onward(place: tuple[Node, Batch | None]) -> Iterator[tuple[Node, Batch | None]]:
            node, latest = place
            for edge in view.edges[node]:
                stacked = self._along(edge)
                yield edge.target, stacked[-1][0] if stacked else latest

        ends = set(view.arrived or view.unknown)
        start: tuple[Node, Batch | None] = view.root, None
        return list(dict.fromkeys(batch for node, batch in reach([start], onward) if node in ends))

    def diagram(self, batch: Batch, outcomes: Mapping[Node, int]) -> Diagram:
        """The outcomes that can follow each order. Of a batch that recurs, the first one counts."""
        diagrams = Diagrams([len(group.items) for group in batch.groups], self._game.budget.check)
        moves, order = self._moves(batch)
        found: dict[_Place, Diagram] = {}
        cyclic, changed = self._view.has_cycle(), True
        while changed:
            changed = False
            for place in order:
                node, progress = place
                diagram: Diagram = 1 << outcomes[node] if progress and node in outcomes else 0
                for pick, onward in moves[place]:
                    way = found.get(onward, 0)
                    if pick:
                        way = diagrams.first(pick.group, pick.kind, way)
                        for kind in pick.gone:
                            way = diagrams.anywhere(pick.group, kind, way)
                    diagram = diagrams.union(diagram, way)
                changed |= cyclic and found.get(place) != diagram
                found[place] = diagram
        return found[order[-1]]

    def _moves(
        self, batch: Batch
    ) -> tuple[dict[_Place, list[tuple[_Pick | None, _Place]]], list[_Place]]:
        """What can follow each place, and the places with their successors before them."""
        moves: dict[_Place, list[tuple[_Pick | None, _Place]]] = {}
        picks: dict[Any, tuple[_Pick | None, _Open]] = {}
        order: list[_Place] = []
        pending: list[tuple[_Place, bool]] = [((self._view.root, None), False)]
        while pending:
            place, returning = pending.pop()
            if returning:
                order.append(place)
            elif place not in moves:
                node = place[0]
                moves[place] = []
                for edge in self._view.edges[node]:
                    pick, progress = None, place[1]
                    if progress and progress.left and edge.branch and edge.branch.chose:
                        key = progress, edge.branch, node.state.facts & self._stacked
                        if key not in picks:
                            board = self._game.board(node.state)
                            picks[key] = _picked(batch, progress, board, edge.branch.chose[0])
                        pick, progress = picks[key]
                    moves[place].append((pick, (edge.target, self._past(batch, progress, edge))))
                pending += [(place, True), *((onward, False) for _, onward in moves[place])]
        return moves, order

    def _past(self, batch: Batch, progress: _Open | None, edge: Edge) -> _Open | None:
        """Where the batch is after an edge: newly stacked, or with less room under a later one."""
        for stacked, height in self._along(edge):
            if progress is None and stacked == batch:
                left = tuple(group.copies for group in batch.groups)
                progress = _Open(height, height + sum(map(sum, left)), left)
            elif progress and height < progress.ceiling:
                some_left = height > progress.floor
                progress = progress._replace(ceiling=height) if some_left else _ORDERED
        return progress

    def _along(self, edge: Edge) -> list[tuple[Batch, int]]:
        """Each batch that an edge stacks, with the height of the stack beneath it."""
        return [self._batch(state) for state in edge.stackings]

    def _batch(self, state: State) -> tuple[Batch, int]:
        key = state.facts & self._shaping
        if key not in self._read:
            stack = self._game.board(state).stack
            top = [item for item in stack if item.level == stack[0].level]
            height = top[0].level + sum(item.copies for item in top) - 1 if top else 0
            self._read[key] = batch_at(self._game, state), height
        return self._read[key]


def _picked(batch: Batch, progress: _Open, board: Board, chose: Any) -> tuple[_Pick | None, _Open]:
    """What a choice says about the batch's order, if anything."""
    if name_of(chose) != "resolves_next":
        return None, progress
    rows = board.rows("stacked")
    levels = [level for level, *_ in rows]
    level = max(at for at, item, _ in rows if item == chose[1] and levels.count(at) > 1)
    if not progress.floor < level <= progress.ceiling:
        return None, progress
    unordered = [(item, copies) for at, item, copies in rows if at == level]
    for number, group in enumerate(batch.groups):
        if (kind := group.kind_of(chose[1])) is not None:
            present, expected = _copies_by_kind(group, unordered), progress.left[number]
            gone = tuple(k for k, n in enumerate(expected) for _ in range(n - present[k]))
            present[kind] -= 1
            left = (*progress.left[:number], tuple(present), *progress.left[number + 1 :])
            return _Pick(number, kind, gone), progress._replace(left=left)
    return None, progress


def _copies_by_kind(group: Group, items: Iterable[tuple[Term, int]]) -> list[int]:
    counts = [0] * len(group.items)
    for item, copies in items:
        if (kind := group.kind_of(item)) is not None:
            counts[kind] += copies
    return counts
