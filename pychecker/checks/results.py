"""What the checks find. All of it can be pickled."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from pychecker.checks.doubt import Doubt
from pychecker.errors import InputError
from pychecker.scenario.model import Check, Property, Scenario, Step, Value
from pychecker.search.budget import Limit
from pychecker.search.lines import Choice, Line
from pychecker.search.names import Names
from pychecker.terms import Term

Verdict: TypeAlias = Literal["pass", "fail", "error", "undecided"]

_GRAVEST_FIRST: tuple[Verdict, ...] = ("error", "fail", "undecided")


@dataclass(frozen=True)
class Dropped:
    """Lines in which a step is illegal. No `illegal` pair means that its options cannot be met."""

    step: Step | None
    illegal: tuple[tuple[str, Term], ...]
    names: Names
    line: Line
    other_ends: tuple[Line, ...] = ()
    """Under the option `reasons`: from where the step is tried, a way to each other refusal."""


@dataclass(frozen=True)
class Finding:
    """What a property was found to be: in one line, or for `values` over all of them."""

    property: Property
    values: tuple[Value | None, ...]
    missing: tuple[Value, ...] = ()
    unexpected: tuple[Value | None, ...] = ()


@dataclass(frozen=True)
class Decision:
    """A point of a strategy. Each move leads to another point, by its index, or to a `line`'s end.

    Where the strategy's own side chooses, there is one move; elsewhere, every option.
    """

    moves: tuple[tuple[Choice, int], ...] = ()
    line: Line | None = None


@dataclass(frozen=True)
class Break:
    """What the others could do during a step of the script, or after its last, to spoil it."""

    step: Step | None
    moves: tuple[Choice, ...]


@dataclass(frozen=True)
class Defence:
    """What the others do against one of the player's attacks or actions, or unprompted."""

    against: tuple[Choice, ...]
    moves: tuple[Choice, ...]


@dataclass(frozen=True)
class Strategy:
    """How the player forces the condition or, if not `wins`, how the others prevent it.

    It starts at the first point. Of a very large one, only the first points are given.
    """

    player: int
    wins: bool
    points: tuple[Decision, ...]
    complete: bool = True
    breaks: tuple[Break, ...] = ()
    """Where a script that would succeed against passive players can be stopped."""
    all_breaks: bool = True
    defences: tuple[Defence, ...] | None = None
    """Of a refutation in open play, which stand in place of its points."""
    blocks_too: bool = False
    """Where no defence is given, the others may still have to block the strongest attackers."""
    assigns_too: bool = False
    """Where no more is said, the player still has to assign combat damage."""


class LayerStep(NamedTuple):
    """One thing that a layer does to an object: a term of the wordings' table `InLayer`."""

    layer: str
    rule: str
    what: Term


class Layers(NamedTuple):
    """For each object of a board, its steps in the order in which they apply."""

    steps: dict[Term, tuple[LayerStep, ...]]
    names: Names


@dataclass(frozen=True)
class Reasons:
    """A line that shows a verdict, with the values and the layers at its end."""

    line: Line
    is_only: bool
    """Every line ends as this one does."""
    findings: tuple[Finding, ...]
    layers: Layers
    attempts: tuple[Line, ...] = ()
    """From its end, a way to take each action that the check asks about and that is legal."""


class Chance(NamedTuple):
    """It is exact if the bounds are the same."""

    least: Fraction
    most: Fraction


class Quantity(NamedTuple):
    """So much of `what`: a fact with 0 for its number, or `objects(Name, Zone)`."""

    what: Term
    size: int
    whose: str


@dataclass(frozen=True)
class Loop:
    """After the `set_up`, the player can play the `round` again and again (732.2a)."""

    player: Term
    gains: tuple[str, ...]
    set_up: Line
    round: Line
    nets: tuple[Quantity, ...]
    needs: tuple[Quantity, ...]
    """What a round spends before it gets it back."""
    topped_up: int = 0
    """The life and cards that were added, so that the game would not end before a round did."""
    grows: bool = False
    """Whether later rounds net more mana or life than this one."""


@dataclass(frozen=True)
class CheckResult:
    """`line` is a shortest counterexample or witness. `counts` are those that were found."""

    check: Check
    verdict: Verdict
    line: Line | None = None
    findings: tuple[Finding, ...] = ()
    counts: tuple[int, ...] = ()
    strategy: Strategy | None = None
    refusals: tuple[Dropped, ...] = ()
    """Why each action that the check asks about is illegal at the end of `line`."""
    doubts: tuple[Doubt, ...] = ()
    found: tuple[str, ...] = ()
    """What a check of the checker found: reasons, rule numbers, steps or moves."""
    reasons: Reasons | None = None
    """Only under the option `reasons`."""
    chance: Chance | None = None
    loops: tuple[Loop, ...] = ()


@dataclass(frozen=True)
class Coverage:
    """How a search went, and which lines did not get to the end."""

    states: int = 0
    seconds: float = 0.0
    limit: Limit | None = None
    dropped: tuple[Dropped, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    endless: bool = False
    """Some line can go round a loop for ever, though it could leave."""
    no_line: Literal["dropped", "assumed away"] | None = None
    """Why no line at all gets to the end."""
    unknown_unplayed: bool = False
    """A player who was free to act held an unknown card, which is never played."""


@dataclass(frozen=True)
class ScenarioResult:
    """With the verdict `error`, `error` says what is wrong, and there may be no `scenario`."""

    name: str
    file: str | None
    verdict: Verdict
    scenario: Scenario | None = None
    checks: tuple[CheckResult, ...] = ()
    coverage: Coverage = Coverage()
    error: InputError | None = None


def gravest(verdicts: list[Verdict]) -> Verdict:
    return next((verdict for verdict in _GRAVEST_FIRST if verdict in verdicts), "pass")
