"""Leaves out of a step the facts about cards that its rules cannot come upon.

A slice reads a kind of fact for every card. So without this, a card that is drawn would have every
layer solved again, and tapping one land would be a program about the whole board.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from operator import or_

from pychecker.solver.clauses import ClauseBuilder
from pychecker.solver.encodings import Encodings
from pychecker.solver.facts import FactTable, members
from pychecker.solver.lookups import scans
from pychecker.solver.network import Pattern
from pychecker.solver.programs import Program
from pychecker.solver.steps import Branch, Task
from pychecker.solver.variables import Atom, variables_of

# Fewer facts cost too little to matter.
FEWEST_FACTS = 60
# To analyse a slice costs about as much as to solve this many of its steps.
MISSES_BEFORE_ANALYSIS = 1

_CARD = re.compile(r"obj\((\d+|made\(\d+\)),")
_ABOUT = re.compile(rf"\w+\({_CARD.pattern}")


@dataclass(eq=False, slots=True)
class Reading:
    """The facts of these predicates are only looked up, unless they fit one of the `scans`."""

    predicates: list[str]
    scans: list[Pattern]
    unless: frozenset[str]
    """It holds only for a step that derives none of these predicates."""
    results: dict[tuple[Task, int], tuple[Branch, ...]] = field(default_factory=dict)
    """By the facts that were given."""
    derived: dict[Task, frozenset[str]] = field(default_factory=dict)
    """Those of them that a task has been seen to derive."""


class Narrowing:
    """For the steps of one machine."""

    def __init__(self, encodings: Encodings, table: FactTable) -> None:
        self._encodings = encodings
        self._table = table
        self._indexed = 0
        self._about: dict[str, int] = defaultdict(int)
        self._mentioning: dict[str, int] = defaultdict(int)
        self._about_any = 0
        self._misses: Counter[str] = Counter()
        self._readings: dict[tuple[str, frozenset[str]], Reading] = {}

    def reading(self, task: Task, program: Program, read: int) -> Reading | None:
        """It takes it that what `seldom` holds does not, unless it has for this task."""
        if read.bit_count() < FEWEST_FACTS:
            return None
        self._misses[program.text] += 1
        if self._misses[program.text] <= MISSES_BEFORE_ANALYSIS:
            return None
        self._catch_up()
        unless = self._encodings.seldom
        while True:
            if (key := (program.text, unless)) not in self._readings:
                self._readings[key] = self._analyse(program.rules, read, unless)
            if task not in (found := self._readings[key]).derived:
                return found
            unless = found.unless - found.derived[task]

    def given(self, task: Task, reading: Reading, read: int) -> int:
        """Those of the facts that a step reads which it could come upon."""
        table = self._table
        looked_up = sum(table.by_predicate[predicate] for predicate in reading.predicates)
        scanned = reduce(or_, [table.matching(*pattern) for pattern in reading.scans], 0)
        left_out = read & self._about_any & looked_up & ~scanned
        absent = {card for card, facts in self._about.items() if facts & left_out}
        found = absent.intersection(_CARD.findall(task.text))
        while True:
            absent -= found
            left_out &= ~sum(self._about[card] for card in found)
            given = read ^ left_out
            found = {card for card in absent if self._mentioning[card] & given}
            if not found:
                return given

    def _analyse(self, rules: Sequence[int], read: int, unless: frozenset[str]) -> Reading:
        """The facts of this one step only guide the choice of scans. It holds for any."""
        table, builder = self._table, ClauseBuilder(self._encodings.name_bits)
        about = read & self._about_any
        # A branch's weight is read off the twins.
        predicates = [p for p, facts in table.by_predicate.items() if facts & about and p != "twin"]
        parsed = [variables_of(self._encodings.rules[number].text) for number in rules]
        unless = frozenset(name for name in unless if any(r.requires({name}) for r in parsed))
        parsed = [rule.showing(unless) for rule in parsed if not rule.requires(unless)]
        numbers: dict[Pattern, int] = {}
        bits = {
            id(atom): 1 << numbers.setdefault(builder.pattern(atom.written), len(numbers))
            for rule in parsed
            for scope in rule.scopes
            for atom in scope.atoms
            if atom.predicate in predicates and atom.binds
        }
        patterns = list(numbers)
        own = [facts & about for facts in self._about.values()]

        def stored(atom: Atom) -> int:
            return bits.get(id(atom), 0)

        @cache
        def cards_of(pattern: int) -> int:
            fitting = table.matching(*patterns[pattern])
            return sum(1 << card for card, facts in enumerate(own) if facts & fitting)

        @cache
        def cards(scanned: int) -> int:
            return reduce(or_, map(cards_of, members(scanned)), 0)

        def cost(scanned: int, more: int) -> int:
            return (cards(more) & ~cards(scanned)).bit_count()

        scanned = members(scans(parsed, stored, cost))
        return Reading(predicates, [patterns[number] for number in scanned], unless)

    def _catch_up(self) -> None:
        texts = self._table.texts
        for number in range(self._indexed, len(texts)):
            if "obj(" in (text := texts[number]):
                for card in _CARD.findall(text):
                    self._mentioning[card] |= 1 << number
                if match := _ABOUT.match(text):
                    self._about[match[1]] |= 1 << number
                    self._about_any |= 1 << number
        self._indexed = len(texts)
