"""How far a search may go, and which short cuts it may take."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pychecker.search.watchdog import Watchdog
    from pychecker.solver import Encodings
    from pychecker.terms import Term

# No reduction changes an answer.
REDUCTIONS = {
    "slicing": "ground only the rules that a step can fire, and reuse its result",
    "narrowing": "give a step no facts about the cards that its rules cannot come upon",
    "reuse": "ground a step once for the states that differ only in life totals or the stack",
    "trimming": "ground a step without the rules that its earlier steps had no use for",
    "separation": "solve a step once for each card, if what it does to one depends on no other",
    "merging": "explore a state once, however many lines reach it",
    "symmetry": "treat interchangeable objects as one choice",
    "renaming": "merge states that differ only in which card is which",
    "hidden-cards": "play listed cards in hands and libraries as unknown until they are looked at",
    "spare-damage": "divide combat damage in one way for each set of blockers that it kills",
    "alike-payments": "stop once payments that differ only in what they tap can add no end",
    "free-payments": "let one line stand for all if no end would differ were all mana free",
    "early-verdicts": "stop a large search once single lines have settled every check",
    "lazy-order": "order a batch of triggers as they resolve",
    "footprints": "skip the work that, by their footprints, no ability could notice",
    "listing": "offer a player only the actions that are not plainly illegal",
    "floating": "offer a mana ability outside a payment only where that could matter",
    "damage-bound": "give up a line in which all the damage that is left could not be lethal",
    "sure-damage": "try one block where every block is proved to let lethal damage through",
    "planning": "look for a win against the likeliest replies first, then try the others",
    "commutation": "try one order of triggers that are proved to commute",
    "loop-shortcuts": "skip the rounds of a loop that are proved to be alike",
    "loop-bounds": "rule out a loop by what each ability uses up, without a search",
    "mana-batching": "use in one step the mana sources that only tap for mana",
    "mana-order": "activate in one order the mana abilities that commute",
    "mana-bound": "end a payment that an upper bound shows to be hopeless or overdone",
    "spare-mana": "leave until later a mana source that would be as good then",
    "cost-order": "pay in printed order the parts of a cost that commute",
}


@dataclass(frozen=True)
class Limits:
    """For one scenario. `max_repeats` bounds a loop in which nothing runs down."""

    timeout: float = 60.0
    max_states: int = 1_000_000
    memory_mb: int = 2048
    max_repeats: int = 50


class Widening(NamedTuple):
    """In so many `stages`, payments may spend any mana, and use the `spare` cards needlessly."""

    stages: int
    spare: tuple[Term, ...]


@dataclass(frozen=True)
class Options:
    """`without` names the `REDUCTIONS` to switch off; `encodings` is another copy of the rules."""

    limits: Limits = Limits()
    without: frozenset[str] = frozenset()
    encodings: Path | Encodings | None = None
    reasons: bool = False
    """Give every check its reasons, which takes a little longer."""
    progress: Callable[[int, float], None] | None = field(default=None, compare=False)
    """Called now and then with the number of states and the seconds so far."""
    guard: Watchdog | None = field(default=None, compare=False)
    """Set in a worker process, where a grounding can be abandoned."""
    widening: Widening | None = None
    """Set by the search, when it plays a script again with other payments."""

    def __post_init__(self) -> None:
        if unknown := self.without - REDUCTIONS.keys():
            raise ValueError(f"no reduction is called {min(unknown)!r}")
