"""A scenario after reading: every name is resolved and every default filled in.

Players are numbered from 1 in turn order, and listed cards from 1 in file order. Mana types,
counters, qualities and keywords are terms of the ability language. Lines and the user's own
spelling are kept for messages, and take no part in comparisons.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from pychecker.cards.model import Card, OracleFace
from pychecker.terms import Term

FORMAT_VERSION = 1
DEFAULT_LIFE = 20
DEFAULT_LIBRARY_SIZE = 40
MANA_TYPES = ("w", "u", "b", "r", "g", "c")
PLAYER_ZONES = ("battlefield", "hand", "library", "graveyard", "exile", "command")
STEPS = (
    *("untap", "upkeep", "draw", "main1", "begin_combat", "attackers", "blockers", "damage"),
    *("end_combat", "main2", "end", "cleanup"),
)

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
    """Any one of the listed `cards`, or any token that goes by the name `token`."""

    cards: tuple[int, ...]
    token: str | None = None
    text: str = field(default="", compare=False)


Target: TypeAlias = Reference | PlayerReference


# The board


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
    line: int | None = field(default=None, compare=False)


# Conditions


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
    both   counters                     a `Counter`   `int`
    player life                                       `int`
    player pool                                       `Mana`
    player status                                     "playing", "won", "lost" or "drew"
    player each of `PLAYER_ZONES`       none or Text  its size, or how many bear that name
    game   stack                                      its size
    game   active_player                              a player's number
    game   step                                       one of `STEPS`
    ====== ============================ ============= =======================================
    """

    subject: Target | None
    """Exactly one card, a player, or `None` for the game."""
    name: str
    key: Term | None = None


Value: TypeAlias = int | bool | str | Mana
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
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class Not:
    part: Condition


Condition: TypeAlias = Compare | StackIs | Can | AllOf | AnyOf | Not


# Checks and steps


@dataclass(frozen=True, kw_only=True)
class Written:
    """Where a check or step stands in its file, and how it reads there, on one line."""

    line: int | None = field(default=None, compare=False)
    text: str = field(default="", compare=False)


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
    """How many orders or outcomes there are."""

    of: Literal["orders", "outcomes"]
    number: int
    comparison: Comparison = "eq"


Check: TypeAlias = Quantified | Values | Force | Count


@dataclass(frozen=True)
class Use(Written):
    """Tap, activate, cast or play a card. An option that is `None` is left open."""

    verb: Literal["tap", "activate", "cast", "land"]
    source: Reference
    by: int | None = None
    ability: int | None = None
    """Counted from 1."""
    produces: Mana | None = None
    """The option `for`."""
    face: int | None = None
    """An index into the card's faces; `None` casts the first."""
    targets: tuple[Target, ...] | None = None
    modes: tuple[int, ...] | None = None
    x: int | None = None
    kicked: bool | None = None
    cost: str | None = None
    """"normal", or an alternative cost's name in lower case."""
    free: bool = False


@dataclass(frozen=True)
class Declare(Written):
    """Declare exactly these attackers with what each attacks, or blockers with what each blocks."""

    verb: Literal["attack", "block"]
    pairs: tuple[tuple[Reference, Target], ...]


@dataclass(frozen=True)
class Effect(Written):
    """Oracle wording that happens at once; `compiled` is what the compiler made of it."""

    wording: str
    compiled: Term
    by: int | None = None
    targets: tuple[Target, ...] | None = None


@dataclass(frozen=True)
class Concede(Written):
    player: int


@dataclass(frozen=True)
class Resolve(Written):
    """Pass until this many objects have resolved, or with `None` until the stack is empty."""

    count: int | None = None


@dataclass(frozen=True)
class Advance(Written):
    """Pass until this step next begins, in that player's turn or in anyone's."""

    step: str
    player: int | None = None


@dataclass(frozen=True)
class Assume(Written):
    condition: Condition


@dataclass(frozen=True)
class Expect(Written):
    checks: tuple[Check, ...]


Action: TypeAlias = Use | Declare
Step: TypeAlias = Use | Declare | Effect | Concede | Resolve | Advance | Assume | Expect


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
