"""Claims about all lines of play, and the two steps that only look at them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pychecker.scenario.model.board import Mana, Reference
from pychecker.scenario.model.conditions import Comparison, Condition, Property, Value
from pychecker.scenario.model.loops import CanLoop, Odds
from pychecker.scenario.model.steps import Written


@dataclass(frozen=True)
class Quantified(Written):
    """The condition is true in every, some or no line of play."""

    quantifier: Literal["always", "possible", "never"]
    condition: Condition


@dataclass(frozen=True)
class Values(Written):
    """Each property takes exactly these values over all lines."""

    expected: tuple[tuple[Property, tuple[Value, ...]], ...]


@dataclass(frozen=True)
class Force(Written):
    """`can_force`, or `cannot_force` when `expected` is false."""

    player: int
    condition: Condition
    expected: bool = True


@dataclass(frozen=True)
class Count(Written):
    """How many orders or outcomes there are, or how many states the search needs."""

    of: Literal["orders", "outcomes", "states"]
    number: int
    comparison: Comparison = "eq"


@dataclass(frozen=True)
class CannotDecide(Written):
    """Some line, or the condition in some line, is undecided for the named reason."""

    reason: str
    condition: Condition | None = None


@dataclass(frozen=True)
class Cites(Written):
    """Some line's walk-through cites each of these rules; or if not `expected`, none cites any."""

    rules: tuple[str, ...]
    expected: bool = True


@dataclass(frozen=True)
class Explains(Written):
    """Asked about a listed permanent and these types, `why` gives exactly these reasons."""

    permanent: Reference
    wanted: Mana
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class InLayers(Written):
    """In every line, `board` gives exactly these steps for a listed permanent."""

    permanent: Reference
    steps: tuple[str, ...]


@dataclass(frozen=True)
class Moves(Written):
    """At this point of the script, `moves` lists exactly these, in any order."""

    entries: tuple[str, ...]


_OfChecker: TypeAlias = CannotDecide | Cites | Explains | InLayers | Moves
Check: TypeAlias = Quantified | Values | Force | Odds | CanLoop | Count | _OfChecker


@dataclass(frozen=True)
class Assume(Written):
    """Keep only the lines in which the condition is true."""

    condition: Condition


@dataclass(frozen=True)
class Expect(Written):
    """Checks in the middle of the script."""

    checks: tuple[Check, ...]
