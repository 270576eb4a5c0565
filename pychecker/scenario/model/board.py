"""The players and cards that a scenario lists, and references to them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias

from pychecker.compiler.model import Card
from pychecker.terms import Term

DEFAULT_LIFE = 20
DEFAULT_LIBRARY_SIZE = 40
DEEDS = ("spells_cast", "cards_drawn", "life_gained", "life_lost")
DESIGNATIONS = ("monstrous", "renowned", "saddled", "solved", "suspected")
MANA_TYPES = ("w", "u", "b", "r", "g", "c")
PLAYER_ZONES = ("battlefield", "hand", "library", "graveyard", "exile", "command", "sideboard")
STEPS = (
    "untap", "upkeep", "draw", "main1", "begin_combat", "attackers", "blockers", "damage",
    "end_combat", "main2", "end", "cleanup",
)  # fmt: skip

Mana: TypeAlias = tuple[str, ...]
"""A bag or set of mana types, in the order of `MANA_TYPES`: `("u", "g", "g")`."""

Counters: TypeAlias = tuple[tuple[Term, int], ...]
"""How many of each `Counter`: `((("pt", 1, 1), 2),)`."""


@dataclass(frozen=True)
class PlayerReference:
    """A player, where an object could stand too."""

    number: int


@dataclass(frozen=True)
class Reference:
    """Any one of the listed `cards`, or any token that goes by the name `token`.

    With `is_copy`, that is a card's name, and a copy of it is meant. If the cards are `unlike`,
    a step takes the one that is best placed for it.
    """

    cards: tuple[int, ...]
    token: str | None = None
    text: str = field(default="", compare=False)
    is_copy: bool = False
    unlike: bool = False


Target: TypeAlias = Reference | PlayerReference


@dataclass(frozen=True)
class ListedCard:
    """One card or token on the board. With neither `card` nor `token`, it is an unknown card."""

    number: int
    name: str
    """The selected face's name, the name that the token goes by, or "unknown"."""
    zone: str
    player: int
    """Whom it is listed under: on the battlefield, its controller by default (110.2)."""
    owner: int
    card: Card | None = None
    face: int = 0
    """An index into `card.faces`."""
    token: Term | None = None
    """A term of the sort `Token`."""
    id: str | None = None
    tapped: bool = False
    damage: int = 0
    counters: Counters = ()
    """As given. Printed loyalty is not filled in."""
    summoning_sick: bool = False
    attached_to: Target | None = None
    """A reference here is to exactly one card."""
    chosen: tuple[tuple[str, Term], ...] = ()
    """`color` with a `Color`, `type` with a subtype `Quality`, `player` with a player's number."""
    exiled_with: int | None = None
    """For a card in exile, the permanent under whose `exiled` key it was listed."""
    timestamp: int = 0
    """The rank among the permanents, from 1; 0 in other zones."""
    described: str | None = None
    """The words for a token, if its name does not define it."""
    copy_of: ListedCard | None = None
    """What it is a copy of, which need not be on the board."""
    face_down: bool = False
    manifested: bool = False
    attacking: Target | None = None
    untapped: bool = False
    """It is listed as untapped, though it is attacking."""
    blocking: tuple[Reference, ...] = ()
    designations: tuple[str, ...] = ()
    level: int = 1
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Player:
    """A player. Their cards are in `Scenario.cards`."""

    number: int
    name: str
    life: int = DEFAULT_LIFE
    library: tuple[int | None, ...] = (None,) * DEFAULT_LIBRARY_SIZE
    """Card numbers, top first. An unknown card is only a position, `None`."""
    pool: Mana = ()
    commanders: tuple[Card, ...] = ()
    lands_played: int = 0
    counters: Counters = ()
    this_turn: tuple[tuple[str, int], ...] = ()
    """Some of `DEEDS`, each with its number."""
    last_turn: tuple[tuple[str, int], ...] = ()
    commander_casts: tuple[tuple[str, int], ...] = ()
    """By `Card.name`, where the scenario says."""
    commander_damage: tuple[tuple[Reference, int], ...] = ()
    speed: int = 0
    city_blessing: bool = False
    line: int | None = field(default=None, compare=False)
