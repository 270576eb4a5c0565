"""The one reply that the other players are expected to make, until another turns out better."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cache

from pychecker.search.open_play.priors import reply_costs
from pychecker.search.planning.learning import Experience
from pychecker.search.planning.positions import End, Move, Position, Positions, Trail, back_along

_MOST_REPLIES_IN_A_ROW = 200


class Replies:
    """A reply that refutes one line is tried first in those like it, as a killer move."""

    def __init__(self, positions: Positions, experience: Experience) -> None:
        self._positions = positions
        self._killers = experience.killers
        self._fixed: dict[Position, Move] = {}
        self._ranked = cache(self._rank)

    def after(self, trail: Trail, depth: int = 0) -> tuple[Trail, Position | End]:
        """Where the player next decides."""
        at = self._positions.after(trail.position, trail.move)
        if isinstance(at, End) or at.is_ours:
            return trail, at
        if depth > _MOST_REPLIES_IN_A_ROW:
            return trail, End.LOST
        for move in self.in_order(at, trail):
            longer, end = self.after(Trail(trail, at, move), depth + 1)
            if end is not End.ILLEGAL:
                return longer, end
        return trail, End.ILLEGAL

    def in_order(self, position: Position, trail: Trail | None) -> Iterator[Move]:
        """The likeliest first, and some twice. Actions are not listed unless they are needed."""
        if position in self._fixed:
            yield self._fixed[position]
        killer = self._killers.get(self._question(position))
        # An action that is free would otherwise be taken for ever.
        if killer and not (
            position.passing and any(t.move.label == killer for t in back_along(trail))
        ):
            yield from (move for move in self._positions.moves(position) if move.label == killer)
        if position.passing:
            yield position.passing
        yield from self._ranked(position)

    def insist_on(self, refutation: Trail) -> None:
        """The player has found no answer to the replies of this line."""
        for _, position, move in back_along(refutation):
            if not position.is_ours:
                self._fixed[position] = move
                if move is not (position.passing or self._ranked(position)[0]):
                    self._killers[self._question(position)] = move.label

    def is_outdated(self, trail: Trail | None) -> bool:
        """Whether the line counts on a reply for which a better has been found."""
        fixed = self._fixed
        return bool(fixed) and any(
            fixed.get(t.position, t.move) is not t.move for t in back_along(trail)
        )

    def _question(self, position: Position) -> Hashable:
        """What a reply was to. That of a choice holds its options, the likeliest first."""
        if position.passing:
            return position.timing
        return position.step, *(move.label for move in self._ranked(position))

    def _rank(self, position: Position) -> list[Move]:
        moves, state = self._positions.moves(position), position.state
        costs = reply_costs(self._positions.board(state), state, [move.branch for move in moves])
        return [moves[n] for n in sorted(range(len(moves)), key=costs.__getitem__)]
