"""The typed view of one state."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from functools import cached_property
from typing import Any, NamedTuple

from pychecker.scenario.model import ListedCard, Scenario
from pychecker.search.entities import GameObject, PlayerState, Seat
from pychecker.search.rows import Counted, Rows
from pychecker.solver.declarations import Kind
from pychecker.terms import Term, Text, arguments, name_of

NO_SOURCE = "an ability with no source"


class Item(NamedTuple):
    """The parts of an `item` term: a spell or ability that is on the stack, or waits to be."""

    identity: Term
    source: Term
    controller: Term
    environment: Term
    instruction: Term


def item_of(term: Term) -> Item:
    return Item(*arguments(term))


class StackItem(NamedTuple):
    """`copies` alike spells or abilities. Those at one level are in an order not yet fixed."""

    level: int
    source: Term
    controller: Term
    copies: int
    is_spell: bool


class Board:
    """One state, as far as it has been asked about. Every picture of a state is drawn from this."""

    def __init__(self, scenario: Scenario, rows: Rows) -> None:
        self.scenario = scenario
        self._rows = rows

    def __reduce__(self) -> tuple[Any, ...]:
        return Board, (self.scenario, self._rows)

    @property
    def facts(self) -> int:
        """As the machine that played it numbers them."""
        return self._rows.facts

    def rows(self, predicate: str) -> list[tuple[Any, ...]]:
        """The arguments of each fact of a declared predicate, for what has no attribute here."""
        return self._rows.of(predicate)

    def player(self, seat: Term) -> PlayerState:
        return PlayerState(self._rows, seat)

    def object(self, this: Term | None) -> GameObject:
        return GameObject(self._rows, this)

    @property
    def players(self) -> list[PlayerState]:
        """In turn order."""
        return [self.player(seat) for (seat,) in sorted(self.rows("seat"))]

    @cached_property
    def objects(self) -> dict[Term, Term]:
        """The object that each card now is, by the card's number or `made(N)`."""
        return {this[1]: this for this, _ in self.rows("zone")}

    def differences(self, other: Board) -> dict[Term, set[str]]:
        """By card, the predicates in which another board of the game differs about it."""
        found: dict[Term, set[str]] = {}
        for fact in self._rows.unlike(other._rows):
            match fact:
                case (str(predicate), ("obj", card, _), *_):
                    found.setdefault(card, set()).add(predicate)
        return found

    def represented_by(self, card: Term) -> Term | None:
        """The object that a card now is, or the merged permanent that it is a part of."""
        if card in self.objects:
            return self.objects[card]
        merged = (
            this
            for this, status in self.rows("is")
            if name_of(status) == "component" and status[1][1] == card
        )
        return next((this for this in merged if this in self.objects.values()), None)

    @property
    def turn(self) -> tuple[Seat, str]:
        """The active player, and the step."""
        [(player,)], [(step,)] = self.rows("active"), self.rows("step")
        return player, step

    @property
    def is_over(self) -> bool:
        return not self.rows("playing")

    def in_zone(self, player: Term, zone: str) -> list[Term]:
        found = ((this, self.object(this)) for this in self.objects.values())
        return [this for this, it in found if it.zone == zone and it.holder == player]

    def held(self, variable: Term) -> list[Term]:
        """The values of a variable in the current frame."""
        return self._rows.about("bound", variable)

    def counted(self, subject: Term | None) -> list[Counted]:
        """What counts in an outcome about a player or an object, or with `None` about neither."""
        return self._rows.counted.get(subject, [])

    def described(self, subject: Term | None, without: Collection[Kind]) -> list[Term]:
        """All else that is `counted`, with names in place of players and objects.

        A picture leaves out the kinds that it shows in its own way, and so cannot forget one.
        """
        for kind in without:
            self._rows.declarations.require(*kind)
        others = (fact.what for fact in self.counted(subject) if fact.kind not in without)
        return sorted(map(self._with_names, others), key=repr)

    def _with_names(self, term: Term) -> Term:
        if not isinstance(term, tuple):
            return term
        if term[0] == "of_card":
            return Text(self.name(self.objects.get(term[1], ("obj", term[1], 0))))
        if term[0] in ("p", "obj"):
            return Text(self.name(term))
        return (term[0], *map(self._with_names, term[1:]))

    @cached_property
    def stack(self) -> list[StackItem]:
        """Top first."""
        rows = sorted(self.rows("stacked"), key=lambda row: -row[0])
        items = ((level, item_of(term), copies) for level, term, copies in rows)
        return [
            StackItem(level, item.source, item.controller, n, item.identity == item.source)
            for level, item, n in items
        ]

    @cached_property
    def orderers(self) -> set[Term]:
        """The players who have triggers on the stack in an order that is not yet fixed."""
        levels = Counter(item.level for item in self.stack)
        return {item.controller for item in self.stack if levels[item.level] > 1}

    def name(self, subject: Term) -> str:
        """The `plain_name`, with the scenario's `id` for the card if it has one."""
        listed = self._listed(subject)
        name = self.plain_name(subject)
        return f"{name} ({listed.id})" if listed and listed.id else name

    def plain_name(self, subject: Term) -> str:
        """What to call a player, an object, or the source `some(Name)` of an ability."""
        first = next(iter(arguments(subject)), None)
        if isinstance(first, Text):
            return first.value or NO_SOURCE
        if name_of(subject) == "p" and isinstance(first, int):
            return self.scenario.player(first).name
        if name_of(subject) != "obj":
            return name_of(subject)
        listed = self._listed(subject)
        fallback = listed.name if listed and listed.name != "unknown" else "an unknown card"
        return next(iter(self.object(subject).names), fallback)

    def _listed(self, subject: Term) -> ListedCard | None:
        number = arguments(subject)[0] if name_of(subject) == "obj" else None
        return self.scenario.card(number) if isinstance(number, int) else None
