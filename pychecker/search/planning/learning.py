"""How promising a position is, and what moves have been seen to do for that."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import reduce
from math import sqrt
from operator import or_
from typing import NamedTuple, TypeAlias

from pychecker.search.entities import GameObject
from pychecker.search.open_play.combat import life_left
from pychecker.search.planning.positions import PASS, Position, Positions
from pychecker.terms import Term, arguments, name_of

Moves: TypeAlias = tuple[tuple[str, Hashable], ...]
"""An action and the choices made for it: each label with the step of the turn."""
Plan: TypeAlias = list[tuple[Hashable, Hashable]]
"""A player's moves in one line: each label with its timing."""

# The facts beside which an action might do what it has not done before.
_TELLING = ("zone", "has", "ability", "ruled", "delayed", "this_turn")
# The part of what the actions on offer have done at best that they are expected to do again.
_OPTIMISM = 0.5
_PER_MANA = 0.2
_PER_CARD = 0.2
_CHANGE_BY_A_NEW_ACTION = -0.5
_CHANGE_AT_A_DEAD_END = 2.0
# A change for the worse is believed only by this much, as it may be that position's fault.
_LEARNING_RATE = 0.25
_LEAST_SURPRISE = 0.5


class Features(NamedTuple):
    """Of a position in which the stack is empty. `prices` has the actions on offer.

    `cards` are the player's that could still be spent: those in hand, and creatures.
    """

    step: str
    life_left: float
    mana: int
    cards: int
    prices: dict[Hashable, int]
    facts: int
    outline: Hashable
    """The same for positions that differ only in graveyards, history or the lands left untapped."""


class Lesson(NamedTuple):
    """Whether an action did any good, and whether it did more than ever before."""

    is_progress: bool
    is_surprise: bool


class Experience:
    """It is kept by the labels of moves, so it holds for another search of the same scenario."""

    def __init__(self) -> None:
        self.life_at_first = 0
        self.gains: dict[Moves, float] = {}
        """The most life that an action which begins so has taken from the others, in prospect."""
        self._changes: dict[Moves, float] = {}
        self.killers: dict[Hashable, Hashable] = {}
        self.plan: Plan = []
        """Of the latest line to have won against the expected replies."""

    def learn(self, moves: Moves, before: Features, after: Features) -> Lesson:
        gain, best = before.life_left - after.life_left, self.gains.get(moves)
        for start in _beginnings(moves):
            self.gains[start] = max(gain, self.gains.get(start, gain))
        self._note_change(moves, self.distance(after) - self.distance(before))
        is_richer = after.mana > before.mana or after.cards >= before.cards + 1
        is_surprise = best is not None and gain >= max(best, 0) + _LEAST_SURPRISE
        return Lesson(gain > 0 or is_richer, is_surprise)

    def change(self, moves: Moves) -> float:
        """What it is expected to do to the `distance`. One that is new takes after its kin."""
        known = (self._changes.get(moves[:length]) for length in range(len(moves), 0, -1))
        return next((change for change in known if change is not None), _CHANGE_BY_A_NEW_ACTION)

    def note_dead_end(self, moves: Moves) -> None:
        self._note_change(moves, _CHANGE_AT_A_DEAD_END)

    def distance(self, features: Features) -> float:
        """From a win, in the units of a move's cost. A point of life counts for less among many."""
        hoped = features.life_left - _OPTIMISM * self._potential(features)
        resources = _PER_MANA * features.mana + _PER_CARD * features.cards
        return self._scaled(max(hoped, min(features.life_left, 0) / 4)) - resources

    def shortfall(self, features: Features) -> float:
        """What would be left even if the actions on offer did their best, in the same units."""
        # The forecast of combat knows of no triggers, so it may have been beaten.
        passing = max(0.0, self.gains.get(((features.step, PASS),), 0.0))
        return self._scaled(max(0, features.life_left - self._potential(features) - passing))

    def _scaled(self, life: float) -> float:
        return 2 * life / sqrt(max(self.life_at_first, 4))

    def _potential(self, features: Features) -> float:
        mana, potential = features.mana, 0.0
        gains = [(self._gain(features.step, it), price) for it, price in features.prices.items()]
        for gain, price in sorted(gains, key=lambda each: -each[0] / (each[1] + 0.5)):
            if gain > 0 and price <= mana:
                mana, potential = mana - price, potential + gain
        return potential

    def _gain(self, step: str, action: Hashable) -> float:
        """Until it has been tried in this step, what it did in the first main phase."""
        return self.gains.get(((step, action),), self.gains.get((("main1", action),), 0.0))

    def _note_change(self, moves: Moves, change: float) -> None:
        for start in _beginnings(moves):
            old = self._changes.get(start, change)
            self._changes[start] = min(change, old + _LEARNING_RATE * (change - old))


def features_of(positions: Positions, position: Position) -> Features:
    offered = {move.label for move in positions.moves(position)}
    assert position.listed is not None
    board, seat = positions.board(position.listed), positions.seat
    rows = board.rows("action_offered")
    sources = {this for action, this, _ in rows if "for_mana" in arguments(action)}
    at_hand = len(sources) + len(board.player(seat).pool)
    mana = next((most for (most,) in board.rows("mana_within_reach")), at_hand)
    cards = sum(_can_be_spent(board.object(this), zone, seat) for this, zone in board.rows("zone"))
    land = any(name_of(action) == "play_as_land" for action, _, _ in rows)
    prices = {action: price for action, _, price in rows if action in offered}
    telling = reduce(or_, map(positions.game.machine.table.by_predicate.__getitem__, _TELLING))
    facts = position.state.facts & telling
    left = life_left(board, seat)
    permanents = (board.object(this) for this, zone in board.rows("zone") if zone == "battlefield")
    seen = sum(map(hash, map(_outline, permanents)))
    outline = position.step, left, mana, cards, frozenset(prices), seen
    return Features(position.step, left, mana + land, cards - land, prices, facts, outline)


def _outline(it: GameObject) -> Hashable:
    is_land = ("type", "land") in it.characteristics
    statuses = (status for status in it.rows.about("is", it.term) if not is_land)
    return frozenset(it.characteristics), frozenset(statuses)


def _can_be_spent(it: GameObject, zone: Term, seat: Term) -> bool:
    if zone == "battlefield":
        return it.controller == seat and ("type", "creature") in it.characteristics
    return zone == "hand" and it.owner == seat


def _beginnings(moves: Moves) -> Iterator[Moves]:
    return (moves[:length] for length in range(1, len(moves) + 1))
