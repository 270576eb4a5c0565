"""A scenario after reading: every name is resolved and every default filled in.

Players are numbered from 1 in turn order, and listed cards from 1 in file order. Mana types,
counters, qualities and keywords are terms of the ability language. Lines and the user's own
spelling are kept for messages, and take no part in comparisons.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from pychecker.compiler.model import Card, OracleFace
from pychecker.scenario.model.board import (
    DEEDS,
    DEFAULT_LIBRARY_SIZE,
    DEFAULT_LIFE,
    DESIGNATIONS,
    MANA_TYPES,
    PLAYER_ZONES,
    STEPS,
    Counters,
    ListedCard,
    Mana,
    Player,
    PlayerReference,
    Reference,
    Target,
)
from pychecker.scenario.model.checks import (
    Assume,
    CannotDecide,
    Check,
    Cites,
    Count,
    Expect,
    Explains,
    Force,
    InLayers,
    Moves,
    Quantified,
    Values,
)
from pychecker.scenario.model.conditions import (
    PLAYER_VALUED,
    AllOf,
    AnyOf,
    Can,
    Compare,
    Comparison,
    Condition,
    Not,
    Property,
    StackEntry,
    StackIs,
    Value,
)
from pychecker.scenario.model.loops import GAINS, CanLoop, Odds, Repeat
from pychecker.scenario.model.steps import (
    Action,
    Advance,
    Answer,
    Concede,
    Declare,
    Effect,
    Happening,
    Open,
    Pin,
    Resolve,
    Scripted,
    Use,
)

__all__ = [
    "DEEDS",
    "DEFAULT_LIBRARY_SIZE",
    "DEFAULT_LIFE",
    "DESIGNATIONS",
    "FORMAT_VERSION",
    "GAINS",
    "MANA_TYPES",
    "PLAYER_VALUED",
    "PLAYER_ZONES",
    "STEPS",
    "Action",
    "Advance",
    "AllOf",
    "Answer",
    "AnyOf",
    "Assume",
    "Can",
    "CanLoop",
    "CannotDecide",
    "Check",
    "Cites",
    "Compare",
    "Comparison",
    "Concede",
    "Condition",
    "Count",
    "Counters",
    "Declare",
    "Effect",
    "Expect",
    "Explains",
    "Force",
    "Happening",
    "InLayers",
    "ListedCard",
    "Mana",
    "Moves",
    "Not",
    "Odds",
    "Open",
    "Passive",
    "Pin",
    "Player",
    "PlayerReference",
    "Property",
    "Quantified",
    "Reference",
    "Repeat",
    "Resolve",
    "Scenario",
    "Scripted",
    "StackEntry",
    "StackIs",
    "Step",
    "Target",
    "Use",
    "Value",
    "Values",
]  # fmt: skip

FORMAT_VERSION = 1
_SUSPECTING = "Suspect target creature."

Step: TypeAlias = Happening | Repeat | Assume | Expect
Passive: TypeAlias = tuple[int, ...] | Literal["all"]


@dataclass(frozen=True)
class Scenario:
    """A board, a script and checks."""

    name: str
    players: tuple[Player, ...]
    cards: tuple[ListedCard, ...] = ()
    active_player: int = 1
    step: str = "main1"
    starting_life: int = DEFAULT_LIFE
    play: tuple[Step, ...] = ()
    expect: tuple[Check, ...] = ()
    choices: tuple[str, ...] = ()
    """The choices of one line of play, to replay only that line."""
    custom_cards: tuple[OracleFace, ...] = ()
    conjured: tuple[Card, ...] = ()
    """The cards that play may bring in by name, and those that they may in turn."""
    ignore: tuple[str, ...] = ()
    """The `Card.name` of each card whose unsupported abilities are to be treated as blank."""
    source: str | None = None
    rules: tuple[str, ...] = ()
    passive: Passive = ()
    """The players who do nothing unscripted in a forcing check."""
    without: tuple[str, ...] = ()
    """The reductions that are switched off while it is checked."""
    stack: tuple[Use, ...] = ()
    """The spells that have been cast, top first. Their cards are listed in the zone `stack`."""
    earlier: tuple[Effect, ...] = ()
    """Effects that have happened before play starts."""
    monarch: int | None = None
    daytime: str | None = None
    first_turn: bool = False
    file: str | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)

    @cached_property
    def effects_so_far(self) -> tuple[Effect, ...]:
        """The `earlier` ones, and one for each suspected permanent, which is more than a mark."""
        suspects = [card for card in self.cards if "suspected" in card.designations]
        if not suspects:
            return self.earlier
        from pychecker.compiler.cards import compile_effect

        compiled = compile_effect(_SUSPECTING)
        targets = ((Reference((card.number,)),) for card in suspects)
        return (*(Effect(_SUSPECTING, compiled, targets=one) for one in targets), *self.earlier)

    def player(self, number: int) -> Player:
        return self.players[number - 1]

    def card(self, number: int) -> ListedCard:
        return self.cards[number - 1]
