"""The step `repeat`, and the checks about loops and odds."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from pychecker.scenario.model.conditions import Comparison, Condition
from pychecker.scenario.model.steps import Happening, Written

GAINS = ("mana", "life", "tokens", "counters", "damage", "mill", "draw")


@dataclass(frozen=True)
class Repeat(Written):
    """The steps, so many `times` or `until` the condition holds, whichever comes first."""

    steps: tuple[Happening | Repeat, ...]
    times: int | None = None
    until: Condition | None = None


@dataclass(frozen=True)
class CanLoop(Written):
    """`can_loop`, or `cannot_loop` when `expected` is false. `gain` is one of the `GAINS`."""

    player: int
    gain: str
    expected: bool = True


@dataclass(frozen=True)
class Odds(Written):
    """The chance of the condition, with the player's best play against the others' best."""

    player: int
    condition: Condition
    chance: Fraction
    comparison: Comparison = "eq"
