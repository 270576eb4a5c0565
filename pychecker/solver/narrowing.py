"""Leaves out of a step the facts about cards that its rules cannot come upon.

A slice reads a kind of fact for every card. So without this, a card that is drawn would have every
layer solved again, and tapping one land would be a program about the whole board.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from weakref import WeakKeyDictionary

from pychecker.solver.clauses import ClauseBuilder
from pychecker.solver.encodings import Encodings
from pychecker.solver.facts import FactTable, members
from pychecker.solver.lookups import Apart, scans
from pychecker.solver.network import Pattern
from pychecker.solver.objects import CARD, CardIndex
from pychecker.solver.programs import text_of
from pychecker.solver.slicing import Cut
from pychecker.solver.steps import Task
from pychecker.solver.trimming import Trim
from pychecker.solver.variables import Atom


@dataclass(eq=False, slots=True, frozen=True)
class Reading:
    """The facts of these predicates are only looked up, unless they fit one of the `scans`."""

    predicates: list[str]
    scans: list[Pattern]


# A reading holds for any facts, so it serves every scenario.
_READINGS: WeakKeyDictionary[Cut, dict[Hashable, Reading]] = WeakKeyDictionary()


class Narrowing:
    """For the steps of one machine."""

    def __init__(self, encodings: Encodings, table: FactTable) -> None:
        self._encodings = encodings
        self._table = table
        self.cards = CardIndex(table)
        self._looked_up: dict[Reading, tuple[int, int]] = {}

    def known(self, trim: Trim, apart: Apart | None = None) -> Reading | None:
        return _READINGS.get(trim.cut, {}).get(self._key(trim, apart))

    def reading(self, trim: Trim, apart: Apart | None = None) -> Reading:
        """The facts that have been met so far only guide the choice of scans."""
        found = self.known(trim, apart) or self._analyse(trim, apart)
        return _READINGS.setdefault(trim.cut, {}).setdefault(self._key(trim, apart), found)

    def _key(self, trim: Trim, apart: Apart | None) -> Hashable:
        return text_of(self._encodings, trim.cut), trim.guards, apart

    def given(self, task: Task, reading: Reading, read: int) -> int:
        """Those of the facts that a step reads which it could come upon."""
        cards = self.cards.up_to_date()
        left_out = read & self._only_looked_up(reading)
        if not left_out:
            return read
        absent = {card for card, facts in cards.about.items() if facts & left_out}
        found = absent.intersection(CARD.findall(task.text))
        while True:
            absent -= found
            left_out ^= left_out & sum([cards.about[card] for card in found])
            given = read ^ left_out
            found = {card for card in absent if cards.mentioning[card] & given}
            if not found:
                return given

    def _only_looked_up(self, reading: Reading) -> int:
        table = self._table
        size, facts = self._looked_up.get(reading, (0, 0))
        if size != len(table.texts):
            facts = sum([table.by_predicate[name] for name in reading.predicates])
            scanned = reduce(or_, [table.matching(*pattern) for pattern in reading.scans], 0)
            facts &= self.cards.about_any & ~scanned
            self._looked_up[reading] = len(table.texts), facts
        return facts

    def _analyse(self, trim: Trim, apart: Apart | None) -> Reading:
        table, builder = self._table, ClauseBuilder(self._encodings.name_bits)
        about = self.cards.up_to_date().about_any
        # One with no facts so far may yet have some about cards.
        held = {name: table.by_predicate.get(name) or about for name in trim.cut.patterns}
        predicates = [name for name, facts in held.items() if facts & about]
        rules = (self._encodings.rules[number] for number in trim.cut.rules)
        parsed = [self._encodings.parsed.of(rule.file, rule.text) for rule in rules]
        if apart is None:
            parsed = [rule.showing(trim.guards) for rule in parsed]
        numbers: dict[Pattern, int] = {}
        bits = {
            id(atom): 1 << numbers.setdefault(builder.pattern(atom.written), len(numbers))
            for rule in parsed
            for scope in rule.scopes
            for atom in scope.atoms
            if atom.predicate in predicates and atom.binds
        }
        patterns = list(numbers)
        own = list(self.cards.about.values())

        def stored(atom: Atom) -> int:
            return bits.get(id(atom), 0)

        @cache
        def cards_of(pattern: int) -> int:
            fitting = table.matching(*patterns[pattern])
            found = sum(1 << card for card, facts in enumerate(own) if facts & fitting)
            # A scan that finds nothing so far is not free: it counts as one more card.
            return found or 1 << len(own) + pattern

        @cache
        def cards(scanned: int) -> int:
            return reduce(or_, map(cards_of, members(scanned)), 0)

        def cost(scanned: int, more: int) -> int:
            return (cards(more) & ~cards(scanned)).bit_count()

        scanned = members(scans(parsed, stored, cost, apart))
        return Reading(predicates, [patterns[number] for number in scanned])
