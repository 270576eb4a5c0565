"""A player or an object, as one state has it. Each attribute is looked up when it is asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, TypeAlias

from pychecker.scenario.model import MANA_TYPES, Mana
from pychecker.search.rows import Rows
from pychecker.terms import Term, Text, arguments, name_of

Seat: TypeAlias = tuple[str, int]
"""`p(N)`."""
Trait: TypeAlias = Literal[
    "name", "color", "supertype", "type", "subtype", "keyword", "symbol", "controller"
]
Number: TypeAlias = Literal["power", "toughness", "loyalty", "mana_value"]


def in_mana_order(types: Iterable[str]) -> Mana:
    return tuple(sorted(types, key=MANA_TYPES.index))


class PlayerState(NamedTuple):
    rows: Rows
    seat: Term

    @property
    def status(self) -> str:
        """`playing`, `won`, `lost` or `drew`."""
        return next(iter(self.rows.about("result", self.seat)), "playing")

    @property
    def life(self) -> int | None:
        return next(iter(self.rows.about("life", self.seat)), None)

    @property
    def library_size(self) -> int:
        return next(iter(self.rows.about("library_size", self.seat)), 0)

    @property
    def pool(self) -> Mana:
        """Their unspent mana, restricted or not."""
        pool: Counter[str] = Counter()
        for holder, mana_type, _, amount in self.rows.of("pool"):
            if holder == self.seat:
                pool[mana_type] += amount
        return in_mana_order(pool.elements())

    @property
    def counters(self) -> dict[Term, int]:
        return dict(self.rows.statuses(self.seat, "counters"))

    @property
    def speed(self) -> int:
        return sum(n for tally, n in self.rows.statuses(self.seat, "tally") if tally == "speed")

    @property
    def designations(self) -> list[Term]:
        return [mark for (mark,) in self.rows.statuses(self.seat, "marked")]


class GameObject(NamedTuple):
    """With no `term` it stands for a card that has left the game, and has nothing."""

    rows: Rows
    term: Term | None

    @property
    def whereabouts(self) -> str | None:
        """Its zone, or `entering` or `phased_out`."""
        return next(iter(self.rows.about("zone", self.term)), None)

    @property
    def zone(self) -> str:
        """A phased-out permanent has not changed zones (702.26d)."""
        zone = self.whereabouts or "gone"
        return "battlefield" if zone == "phased_out" else zone

    @property
    def position(self) -> int | None:
        """From the top of the library, if that is known."""
        return next(iter(self.rows.about("position", self.term)), None)

    @property
    def owner(self) -> Seat | None:
        owner: Seat | None = self._status("owner")
        return owner

    @property
    def controller(self) -> Seat | None:
        return next((term[1] for term in self.traits("controller")), None)

    @property
    def holder(self) -> Seat | None:
        """Whose zone it counts in: its controller's on the battlefield, else its owner's."""
        return (self.zone == "battlefield" and self.controller) or self.owner

    @property
    def is_card(self) -> bool:
        return bool(self.rows.statuses(self.term, "card"))

    @property
    def is_unknown(self) -> bool:
        return ("unknown",) in self.rows.statuses(self.term, "card")

    @property
    def is_token(self) -> bool:
        return bool(self.rows.statuses(self.term, "token"))

    @property
    def face(self) -> Term | None:
        """Its copiable values."""
        return next(iter(self.rows.about("face", self.term)), None)

    @property
    def names(self) -> list[str]:
        """What it goes by, its current name first. An unknown card has no name."""
        traits = self.characteristics + self.rows.about("last_known", self.term)
        found = [term[1] for term in traits if name_of(term) == "name"]
        match self.face:
            case ("token", name, _):
                found.append(name)
            case ("f", Text(whole) as name, _) if not found or "//" in whole:
                found.append(name)
        return [name.value for name in found]

    @property
    def characteristics(self) -> list[Any]:
        """After the layers, with its controller and keywords."""
        return self.rows.about("has", self.term)

    def traits(self, name: Trait | Number) -> list[Any]:
        """Its characteristics of one kind, as whole terms."""
        return [term for term in self.characteristics if name_of(term) == name]

    def number(self, name: Number) -> int | None:
        return next((term[1] for term in self.traits(name)), None)

    @property
    def colors(self) -> Mana:
        return in_mana_order(term[1] for term in self.traits("color"))

    def has_quality(self, quality: Term) -> bool:
        creature_type = name_of(quality) == "subtype" and arguments(quality)[0] == "creature"
        has = self.characteristics
        return quality in has or (creature_type and "every_creature_type" in has)

    @property
    def tapped(self) -> bool:
        return bool(self.rows.statuses(self.term, "tapped"))

    @property
    def face_down(self) -> bool:
        return bool(self.rows.statuses(self.term, "face_down"))

    @property
    def damage(self) -> int:
        return self._status("damage") or 0

    @property
    def counters(self) -> dict[Term, int]:
        return dict(self.rows.statuses(self.term, "counters"))

    @property
    def designations(self) -> list[Term]:
        return [mark for (mark,) in self.rows.statuses(self.term, "marked")]

    @property
    def attached_to(self) -> Term | None:
        host: Term | None = self._status("attached_to")
        return host

    @property
    def could_produce(self) -> Mana:
        """After a survey."""
        return in_mana_order(self.rows.about("could_produce", self.term))

    @property
    def doubts(self) -> list[Term]:
        """After a survey, why it is undecided what it could produce."""
        return self.rows.about("uncertain", self.term)

    def _status(self, name: str) -> Any:
        return next((first for first, *_ in self.rows.statuses(self.term, name)), None)
