"""Notices a line that goes round and round without anything running down.

Whether such a line ends cannot be decided in general, so stopping it is a limit, not a verdict.
"""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from pychecker.search.budget import Limit
from pychecker.search.game import Game
from pychecker.search.graph import Kind, Node

_NODES_BETWEEN_LOOKS = 16
# A pause stands for a run of many resolutions.
_WEIGHT_OF_A_PAUSE = 16


class _Trail(NamedTuple):
    parent: Node | None
    since_look: int = 0
    stalled: int = 0
    gauges: tuple[int, ...] = ()


class Growth:
    """Follows each node's first line back, comparing what could run out at intervals."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._trails: dict[Node, _Trail] = {}

    def follow(self, node: Node, parent: Node) -> None:
        _, since_look, stalled, gauges = self._trails.get(parent) or _Trail(None)
        if node.kind is Kind.REST:
            self._trails[node] = _Trail(parent)
            return
        since_look += _WEIGHT_OF_A_PAUSE if node.kind is Kind.PAUSE else 1
        if since_look >= _NODES_BETWEEN_LOOKS:
            now = self._gauges(node)
            running_down = any(new < old for new, old in zip(now, gauges, strict=False))
            since_look, stalled, gauges = 0, 0 if running_down else stalled + since_look, now
        self._trails[node] = _Trail(parent, since_look, stalled, gauges)

    def limit_at(self, node: Node) -> Limit | None:
        most = self._game.budget.limits.max_repeats
        if node not in self._trails or self._trails[node].stalled <= most:
            return None
        return Limit("max-repeats", most, self._repeating(node))

    def leads_to(self, ancestor: Node, node: Node | None) -> bool:
        while node is not None and node is not ancestor:
            node = self._trails[node].parent if node in self._trails else None
        return node is not None

    def _gauges(self, node: Node) -> tuple[int, ...]:
        board = self._game.board(node.state)
        seats = [("p", player.number) for player in self._game.scenario.players]
        return (
            *(
                max(0, board.one(name, seat, 0))
                for name in ("life", "library_size")
                for seat in seats
            ),
            sum(row[2] for name in ("stacked", "waiting") for row in board.rows(name)) // 8,
            sum(row[2] for row in board.rows("waiting")) // 8,
        )

    def _repeating(self, node: Node) -> tuple[str, ...]:
        """The sources of what is on the stack, as play goes on from here by first choices."""
        game, state = self._game, node.state
        sources: Counter[str] = Counter()
        stacked = game.machine.table.by_predicate["stacked"]
        for _ in range(200):
            ways = game.successors(state) if state.agenda else ()
            if not ways:
                break
            before, state = state, ways[0][1]
            if (state.facts ^ before.facts) & stacked:
                board = game.board(state)
                sources.update(board.name(item.source) for item in board.stack[:1])
        return tuple(sorted(sources))
