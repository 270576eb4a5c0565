"""Notices a line that goes round and round without anything running down.

Whether such a line ends cannot be decided in general, so stopping it is a limit, not a verdict.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterator
from typing import NamedTuple

from pychecker.scenario.model import STEPS
from pychecker.search.budget import Limit
from pychecker.search.game import Game
from pychecker.search.graph import Kind, Node
from pychecker.terms import name_of

# A round is a choice, or some forty steps: a resolution or two.
_ROUNDS_BETWEEN_LOOKS = 10
# An amount is running down if it is below all of these earlier readings; one that wavers is not.
_READINGS_KEPT = 3
_ROUNDS = {Kind.PAUSE: _ROUNDS_BETWEEN_LOOKS, Kind.CHOSEN: 0}
_PART_AFTER_THE_FIRST = 3
_STEPS_TO_NAME_A_LOOP = 150


class _Trail(NamedTuple):
    """The rounds since the amounts were last read, and since one of them last ran down."""

    parent: Node | None = None
    since_look: int = 0
    stalled: int = 0
    readings: tuple[tuple[int, ...], ...] = ()


class Growth:
    """Follows the first line to each node, reading at intervals whatever could run out."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._trails: dict[Node, _Trail] = {}
        self._reached: Limit | None = None

    def follow(self, node: Node, parent: Node) -> None:
        """Extend the parent's line to a new node. Each stage starts afresh."""
        trail = _Trail() if node.kind is Kind.REST else self._trails.get(parent, _Trail())
        _, since_look, stalled, readings = trail
        since_look += _ROUNDS.get(node.kind, 1)
        if since_look >= _ROUNDS_BETWEEN_LOOKS:
            now = self._amounts(node)
            running_down = readings and any(
                new < min(old) for new, *old in zip(now, *readings, strict=True)
            )
            stalled = 0 if running_down else stalled + since_look
            since_look, readings = 0, (*readings, now)[-_READINGS_KEPT:]
        self._trails[node] = _Trail(parent, since_look, stalled, readings)

    def restart(self, node: Node, parent: Node) -> None:
        """For a node of a line that is known to come to an end."""
        self._trails[node] = _Trail(parent)

    def before(self, node: Node) -> Iterator[Node]:
        """The nodes of the first line to it, latest first, back to the start of its stage."""
        while node in self._trails and (parent := self._trails[node].parent):
            yield (node := parent)

    def limit_at(self, node: Node) -> Limit | None:
        """Once one line has reached the limit, the others get only a part of it."""
        most = self._game.budget.limits.max_repeats
        allowed = most // _PART_AFTER_THE_FIRST if self._reached else most
        if node not in self._trails or self._trails[node].stalled <= allowed:
            return None
        self._reached = self._reached or Limit("max-repeats", most, self._repeating(node))
        return self._reached

    def leads_to(self, ancestor: Node, node: Node | None) -> bool:
        while node is not None and node is not ancestor:
            node = self._trails[node].parent if node in self._trails else None
        return node is not None

    def _amounts(self, node: Node) -> tuple[int, ...]:
        """Every amount whose running out could end a loop."""
        board = self._game.board(node.state)
        zones = Counter(zone for _, zone in board.rows("zone"))
        holders = {*(player.seat for player in board.players), *board.objects.values()}
        statuses = board.rows("is")
        tasks, agenda = 0, node.state.agenda
        while agenda is not None:
            tasks, agenda = tasks + 1, agenda[1]
        return (
            *(max(0, player.life or 0) for player in board.players),
            *(player.library_size for player in board.players),
            *(zones[zone] for zone in ("battlefield", "hand", "graveyard")),
            sum(it[-1] for this, it in statuses if name_of(it) == "counters" and this in holders),
            sum(row[-1] for row in board.rows("pool")),
            sum(row[-1] for row in board.rows("stacked") + board.rows("waiting")),
            tasks,
            -STEPS.index(board.turn[1]),
            zones["battlefield"] - sum(status == "tapped" for _, status in statuses),
            len(board.rows("may_declare")),
        )

    def _repeating(self, node: Node) -> tuple[str, ...]:
        """The sources of what comes to the top of the stack as play goes on."""
        game = self._game
        sources: set[str] = set()
        pending = deque([node.state])
        for _ in range(_STEPS_TO_NAME_A_LOOP):
            if pending and (state := pending.popleft()).agenda:
                board = game.board(state)
                sources.update(board.name(item.source) for item in board.stack[:1])
                pending += (after for way, after in game.successors(state)[:2] if not way.illegal)
        return tuple(sorted(sources))
