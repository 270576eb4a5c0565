"""A scenario after reading: every name is resolved and every default filled in.

Players are numbered from 1 in turn order, and listed cards from 1 in file order. Mana types,
counters, qualities and keywords are terms of the ability language. Lines and the user's own
spelling are kept for messages, and take no part in comparisons.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias

from pychecker.compiler.model import Card, OracleFace
from pychecker.scenario.model.board import (
    DEFAULT_LIBRARY_SIZE,
    DEFAULT_LIFE,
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
from pychecker.scenario.model.steps import (
    Action,
    Advance,
    Concede,
    Declare,
    Effect,
    Happening,
    Resolve,
    Use,
)

__all__ = [
    "DEFAULT_LIBRARY_SIZE", "DEFAULT_LIFE", "FORMAT_VERSION", "MANA_TYPES", "PLAYER_VALUED",
    "PLAYER_ZONES", "STEPS", "Action", "Advance", "AllOf", "AnyOf", "Assume", "Can", "CannotDecide",
    "Check", "Cites", "Compare", "Comparison", "Concede", "Condition", "Count", "Counters",
    "Declare", "Effect", "Expect", "Explains", "Force", "Happening", "ListedCard", "Mana", "Not",
    "Player", "PlayerReference", "Property", "Quantified", "Reference", "Resolve", "Scenario",
    "StackEntry", "StackIs", "Step", "Target", "Use", "Value", "Values",
]  # fmt: skip

FORMAT_VERSION = 1

Step: TypeAlias = Happening | Assume | Expect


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
    file: str | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)

    def player(self, number: int) -> Player:
        return self.players[number - 1]

    def card(self, number: int) -> ListedCard:
        return self.cards[number - 1]
