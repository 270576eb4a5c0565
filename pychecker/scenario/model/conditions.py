"""What can be true of one state."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from pychecker.scenario.model.board import Mana, Reference, Target
from pychecker.scenario.model.steps import Action
from pychecker.terms import Term


@dataclass(frozen=True)
class Property:
    """Something that has one value in each state.

    ====== ============================ ============= =======================================
    of     name                         key           value
    ====== ============================ ============= =======================================
    card   could_produce, colors                      `Mana`
    card   zone                                       a `Zone`, or "gone"
    card   controller, owner                          a player's number
    card   tapped, face_down                          `bool`
    card   power, toughness, damage                   `int`
    card   is                           a `Quality`   `bool` (`is_not` expects `False`)
    card   has                          a `Keyword`   `bool` (`lacks` expects `False`)
    card   attached_to                                a `Target`, or "none"
    card   each of `DESIGNATIONS`                     `bool`
    card   level, triggered                           `int`
    both   counters                     a `Counter`   `int`
    player life, speed                                `int`
    player city_blessing                              `bool`
    player controls                     a `Filter`    `int`
    player pool                                       `Mana`
    player status                                     "playing", "won", "lost" or "drew"
    player each of `PLAYER_ZONES`       none or Text  its size, or how many bear that name
    game   monarch                                    a player's number, or "none"
    game   daytime                                    "day", "night" or "none"
    game   stack                                      its size
    game   active_player                              a player's number
    game   step                                       one of `STEPS`
    ====== ============================ ============= =======================================
    """

    subject: Target | None
    """Exactly one card, the tokens of a name, a player, or `None` for the game."""
    name: str
    key: Term | None = None
    words: str = field(default="", compare=False)
    """How the scenario describes the key of `controls`."""


PLAYER_VALUED = ("controller", "owner", "active_player", "monarch")
"""The properties whose value is a player's number."""

Value: TypeAlias = int | bool | str | Mana | Target
Comparison: TypeAlias = Literal["eq", "ne", "lt", "le", "gt", "ge"]


@dataclass(frozen=True)
class Compare:
    """A property has this value, or, for a number, stands so to it."""

    property: Property
    value: Value
    comparison: Comparison = "eq"


@dataclass(frozen=True)
class StackEntry:
    """A spell by its card, or an ability by its source."""

    source: Reference | None
    controller: int | None = None


@dataclass(frozen=True)
class StackIs:
    """The whole stack, top first."""

    entries: tuple[StackEntry, ...]


@dataclass(frozen=True)
class Can:
    """The action would be legal as the script's next step. `cannot` is `Not(Can(...))`."""

    action: Action


@dataclass(frozen=True)
class AllOf:
    """Every part is true."""

    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    """Some part is true."""

    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class Not:
    """The part is false."""

    part: Condition


Condition: TypeAlias = Compare | StackIs | Can | AllOf | AnyOf | Not
