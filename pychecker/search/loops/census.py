"""A state as amounts, so that what a round of play has changed is a subtraction.

A fact that ends in a quantity, such as a life total, is an amount of that size. Tokens and other
objects with no lasting identity are counted, each with all the facts that hang together with it.
Any other fact is an amount of 1. Timestamps and the incarnations of cards are left out, and so is
what an object became, where nothing follows it there (400.7).
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from pychecker.language.footprints.aspects import ZONES
from pychecker.scenario.facts import player_term
from pychecker.search.game import Game, top_task
from pychecker.search.open_play.open_stages import SETTLE
from pychecker.solver import State
from pychecker.solver.declarations import Lifetime
from pychecker.solver.facts import members
from pychecker.solver.objects import OBJECT, ObjectIndex
from pychecker.terms import Term, arguments, name_of, parse

FACT, OBJECTS = "fact", "objects"
#: The facts that end in a quantity, by predicate or status, with the aspect that each is of.
QUANTITIES = {
    "life": "life",
    "library_size": "library",
    "pool": "pool",
    "counters": "counters",
    "power": "size",
    "toughness": "size",
    "damage": "marked_damage",
    "effect": "effects",
    "delayed": "effects",
    "record": "history",
    "spells_cast": "spell_count",
}
_WITH_A_STATUS = ("is", "has", "this_turn")
# These follow from the other facts, or say only how the search goes about it.
_LEFT_OUT = (
    *("in_force", "ruled", "timestamp", "payments"),
    *("action_offered", "might_take", "can_wait", "mana_within_reach"),
)
_LAST_NUMBER = re.compile(r"-?\d+(?=\)+$)")
_TIMESTAMP = re.compile(r"(?<=\beffect\()\d+")
_BECAME = re.compile(rf"is\(({OBJECT.pattern}),became\(")
_FOLLOWED = re.compile(rf"followed,({OBJECT.pattern})|({OBJECT.pattern}),madness_declined")
_STATES_REMEMBERED = 2048
_REFINEMENTS = 2
_TRANSIENT = Lifetime.TRANSIENT


class Amount(NamedTuple):
    """`kind` is one of the `QUANTITIES`, or `FACT` or `OBJECTS`. `about` tells it from others.

    For objects, `places` has the zone and owner of each that is in one, and whether it is a token.
    """

    kind: str
    about: Hashable
    places: tuple[tuple[str, Term, bool], ...] = ()

    @property
    def term(self) -> Term:
        """Of a quantity: its fact with 0 for the number, and `card(N)` for a listed card."""
        return parse(str(self.about))

    @property
    def facts(self) -> list[Term]:
        """Of objects: what is true of them, with a made-up name for each."""
        return [parse(text) for text in self.about] if isinstance(self.about, tuple) else []

    @property
    def patterns_recorded(self) -> set[Term]:
        """The patterns of the events on record that are counted with it."""
        facts = [self.term] if self.kind == "record" else self.facts
        kept = (arguments(fact)[0] for fact in facts if name_of(fact) == "this_turn")
        return {arguments(each)[0] for each in kept if name_of(each) == "record"}

    @property
    def aspects(self) -> set[str]:
        """What text must read to notice it."""
        if self.kind != OBJECTS:
            return {QUANTITIES.get(self.kind, "effects")}
        zones = {zone if zone in ZONES else "battlefield" for zone, _, _ in self.places}
        return zones | ({"effects", "history"} if self.patterns_recorded else {"effects"})

    @property
    def has_counters(self) -> bool:
        """Of objects: whether one of them is in a zone, with counters on it."""
        present = {arguments(fact)[0] for fact in self.facts if name_of(fact) == "zone"}
        statuses = (arguments(fact) for fact in self.facts if name_of(fact) == "is")
        return any(this in present and name_of(what) == "counters" for this, what in statuses)

    @property
    def subject(self) -> Term:
        """The player or `card(N)` that a quantity is of, or else its first argument."""
        return arguments(self.term)[0]


Amounts: TypeAlias = Mapping[Amount, int]


class Count(NamedTuple):
    """`facts` has the number of the fact behind each quantity, and `None` if there are several."""

    amounts: Amounts
    facts: Mapping[Amount, int | None]


class _Fact(NamedTuple):
    predicate: str
    kind: str
    text: str
    objects: tuple[str, ...]
    leads_from: str | None
    """The object of which it says what it became."""
    follows: frozenset[str]
    """The objects that it might have to find again. One that is part of an event might be any."""


def change(before: Amounts, after: Amounts) -> dict[Amount, int]:
    differing = {amount for amount, _ in before.items() ^ after.items()}
    found = {amount: after.get(amount, 0) - before.get(amount, 0) for amount in differing}
    return {amount: by for amount, by in found.items() if by}


class Census:
    """Takes the amounts of the states of one game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._table = game.machine.table
        self._fact = cache(self._read)
        self._count = lru_cache(_STATES_REMEMBERED)(self._take)
        self._group = lru_cache(16 * _STATES_REMEMBERED)(self._form)
        declared = game.declarations.facts
        fixed = (kind.predicate for kind, it in declared.items() if it.lifetime is Lifetime.FIXED)
        self._left_out = {*_LEFT_OUT, *fixed}
        self._transient = {k.predicate for k, it in declared.items() if it.lifetime is _TRANSIENT}
        self._index = ObjectIndex(self._table)
        self.uniform = _with_uniform_libraries(game)
        self._nameless = {
            str(card.number)
            for card in game.scenario.cards
            if card.name == "unknown"
            or (card.zone == "library" and player_term(card.player) in self.uniform)
        }

    def of(self, state: State) -> Amounts:
        return self.count(state).amounts

    def count(self, state: State) -> Count:
        masks = self._table.by_predicate
        return self._count(state.facts & ~sum(masks.get(name, 0) for name in self._left_out))

    def lowest(self, amount: Amount, states: Sequence[State]) -> int:
        """The least that a quantity is in any of the states."""
        if QUANTITIES[amount.kind] == "size":
            # It is in between while the layers are applied, and counts only afterwards (704.3).
            states = [states[0], *(state for state in states if top_task(state) == SETTLE)]
        changing = reduce(or_, (state.facts ^ states[0].facts for state in states))
        sizes = {
            number: found[1]
            for number in members(changing)
            if (found := _amount_of(self._fact(number)))[0] == amount
        }
        mask = sum(1 << number for number in sizes)
        if mask and not all(s.facts & mask for s in states):
            return 0
        return min(sizes.values(), default=self.of(states[0]).get(amount, 0))

    def moved(self, state: State, by: Amounts, times: int) -> State:
        """With some quantities changed. Each must be one fact of the state."""
        amounts, numbers = self.count(state)
        facts, fresh = state.facts, []
        for amount, step in by.items():
            number = numbers[amount]
            assert number is not None
            facts &= ~(1 << number)
            size = str(amounts[amount] + times * step)
            fresh.append(parse(_LAST_NUMBER.sub(size, self._table.texts[number])))
        return state._replace(facts=facts | self._game.machine.start(fresh).facts)

    def role(self, label: Term) -> Term:
        """A choice's label, as it would be in any round."""
        if name_of(label) == "obj":
            card = arguments(label)[0]
            return card if isinstance(card, int) and str(card) not in self._nameless else "some"
        return tuple(map(self.role, label)) if isinstance(label, tuple) else label

    def _read(self, number: int) -> _Fact:
        term = self._table.term(number)
        predicate = name_of(term)
        kind = name_of(arguments(term)[-1]) if predicate in _WITH_A_STATUS else predicate
        text = _TIMESTAMP.sub("0", self._table.texts[number])
        is_quantity = kind in QUANTITIES and _LAST_NUMBER.search(text)
        objects = tuple(dict.fromkeys(OBJECT.findall(text)))
        became = _BECAME.match(text)
        followed = frozenset(first or second for first, second in _FOLLOWED.findall(text))
        if predicate in self._transient and predicate not in _WITH_A_STATUS:
            followed = frozenset(objects)
        kind = kind if is_quantity else FACT
        return _Fact(predicate, kind, text, objects, became[1] if became else None, followed)

    def _without_the_past(self, facts: int) -> int:
        """Otherwise each incarnation of a card would hang together with all the later ones."""
        if not facts & self._table.by_predicate["former"]:
            return facts
        read = {number: self._fact(number) for number in members(facts)}
        followed = {None, *(this for fact in read.values() for this in fact.follows)}
        facts &= ~sum(1 << n for n, fact in read.items() if fact.leads_from not in followed)
        return facts & ~self._index.forgotten(facts, ())

    def _take(self, facts: int) -> Count:
        facts = self._without_the_past(facts)
        zones = members(facts & self._table.by_predicate["zone"])
        present = (self._fact(number).objects[0] for number in zones)
        named = frozenset(this for this in present if self._is_listed(this))
        amounts: Counter[Amount] = Counter()
        numbers: dict[Amount, int | None] = {}
        groups: dict[str, list[int]] = {}
        leaders: dict[str, str] = {}

        def leader(this: str) -> str:
            while (above := leaders.get(this, this)) != this:
                this = above
            return this

        for number in members(facts):
            fact = self._fact(number)
            if named.issuperset(fact.objects):
                amount, size = _amount_of(fact)
                amounts[amount] += size
                numbers[amount] = None if amount in numbers else number
                continue
            first, *others = dict.fromkeys(leader(o) for o in fact.objects if o not in named)
            group = groups.setdefault(first, [])
            group.append(number)
            for other in others:
                leaders[other] = first
                group += groups.pop(other, ())
        for group in groups.values():
            mentioned = named.intersection(o for n in group for o in self._fact(n).objects)
            if counted := self._group(tuple(group), mentioned):
                amounts[counted] += 1
        return Count(dict(amounts), numbers)

    def _is_listed(self, this: str) -> bool:
        card = _card(this)
        return card.isdigit() and card not in self._nameless

    def _form(self, group: tuple[int, ...], named: frozenset[str]) -> Amount | None:
        """The same for groups that differ only in which objects they are."""
        places = tuple(sorted(self._places(group), key=repr))
        facts = [self._fact(number) for number in group]
        mentioned = {this for fact in facts for this in fact.objects}
        if len(mentioned) == 1 and any(z == "library" and p in self.uniform for z, p, _ in places):
            # The size of such a library says all that there is to say of it.
            return None
        colors = {this: hash(_card(this)) * self._is_listed(this) for this in mentioned - named}

        def spelled(fact: _Fact, names: Mapping[str, object]) -> str:
            return OBJECT.sub(lambda found: f"{names.get(found[0], _name(found[0]))}", fact.text)

        for _ in range(_REFINEMENTS if len(colors) > 1 else 0):
            finer = dict(colors)
            for fact in facts:
                said = spelled(fact, colors)
                for place, this in enumerate(fact.objects):
                    if this in finer:
                        finer[this] += hash((said, place))
            colors = finer
        order = sorted(colors, key=lambda this: (colors[this], this))
        names = {o: f"it{n}_{_card(o) * self._is_listed(o)}" for n, o in enumerate(order)}
        return Amount(OBJECTS, tuple(sorted(spelled(fact, names) for fact in facts)), places)

    def _places(self, group: tuple[int, ...]) -> Iterable[tuple[str, Term, bool]]:
        said: dict[Term, dict[str, Term]] = defaultdict(dict)
        for term in map(self._table.term, group):
            match term:
                case ("zone", this, zone):
                    said[this]["zone"] = zone
                case ("is", this, ("owner", player)):
                    said[this]["owner"] = player
                case ("is", this, "token"):
                    said[this]["token"] = "yes"
        in_a_zone = (it for it in said.values() if "zone" in it)
        return ((name_of(it["zone"]), it.get("owner", "none"), "token" in it) for it in in_a_zone)


def _with_uniform_libraries(game: Game) -> set[Term]:
    """The players whose libraries hold one kind of card, so that its order means nothing."""
    found: set[Term] = set()
    for number, player in enumerate(game.board(game.start).players, 1):
        names = [c.name for c in game.scenario.cards if (c.zone, c.player) == ("library", number)]
        if len({*names, *["unknown"] * (len(names) < player.library_size)}) <= 1:
            found.add(player.seat)
    return found


@lru_cache(maxsize=1 << 15)
def _amount_of(fact: _Fact) -> tuple[Amount, int]:
    text = OBJECT.sub(lambda found: _name(found[0]), fact.text)
    last = _LAST_NUMBER.search(text) if fact.kind != FACT else None
    if last is None:
        return Amount(FACT, text), 1
    return Amount(fact.kind, _LAST_NUMBER.sub("0", text)), int(last[0])


def _card(this: str) -> str:
    return this[len("obj(") : this.rindex(",")]


def _name(this: str) -> str:
    return f"card({_card(this)})"
