"""Puts one state in place of the payments that differ only in which sources they tap.

It is their *meet*: what they all tap is tapped, and the other sources are `maybe_tapped`. It is
never harder to pay with more sources untapped, and any other step must go the same way whichever of
those are tapped. So the lines from the meet have every end that a real line has.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from functools import cached_property, reduce
from operator import and_, or_

from pychecker.search.payments import Ways
from pychecker.solver import Machine, State
from pychecker.solver.facts import members
from pychecker.terms import Term, arguments, render

# To try so few payments costs less than a second search.
_MANY = 4
# These offer more payments when more is untapped.
_LISTING_SOURCES = ("compare_mana_abilities", "list_mana_sources", "gather_mana")


class TappingMatters(Exception):
    """A step could go otherwise with other sources tapped, so the meet bounds nothing."""


class Tapping:
    """Merges the ways of a payment, in the states of one machine."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._table = machine.table
        self._tapped_facts = self._indexed = 0
        self._for_marks: dict[int, dict[str, int]] = {}

    def are_many_alike(self, ways: Ways) -> bool:
        return len(ways) >= _MANY and max(map(len, self._alike(ways))) >= _MANY

    def meets_of(self, ways: Ways) -> Ways:
        found = []
        for alike in self._alike(ways):
            branch, first = ways[alike[0]]
            every = reduce(and_, (ways[index][1].facts for index in alike))
            some = reduce(or_, (ways[index][1].facts for index in alike)) ^ every
            marks = [("maybe_tapped", self._subject(number)) for number in members(some)]
            found.append((branch, State(every | self._machine.start(marks).facts, first.agenda)))
        return found

    def goes_alike(self, state: State, task: str) -> bool:
        """Whether the next step has no legal way on but those it has with nothing more tapped."""
        by_predicate = self._table.by_predicate
        marks = state.facts & by_predicate["maybe_tapped"]
        if not marks or task.partition("(")[0] in _LISTING_SOURCES:
            return True
        if marks not in self._for_marks:
            self._for_marks[marks] = {
                render(source): self._machine.start([("is", source, "tapped")]).facts
                for source in map(self._subject, members(marks))
            }
        facts = self._for_marks[marks]
        if not state.facts & by_predicate["gathering"]:
            return self._machine.is_indifferent(state, sum(facts.values()))
        # A source that is being used for the payment is one of the untapped, unless it costs {Q}.
        in_use = self._machine.objects_in_frame(state)
        others = sum(fact for source, fact in facts.items() if source not in in_use)
        return not state.facts & self._untap_symbol and self._machine.is_indifferent(state, others)

    @cached_property
    def _untap_symbol(self) -> int:
        return self._machine.start([("mentioned", "untap_symbol")]).facts

    def _alike(self, ways: Ways) -> list[list[int]]:
        texts = self._table.texts
        for number in range(self._indexed, len(texts)):
            if texts[number].startswith("is(") and texts[number].endswith(",tapped)"):
                self._tapped_facts |= 1 << number
        self._indexed = len(texts)
        groups: dict[Hashable, list[int]] = defaultdict(list)
        for index, (branch, state) in enumerate(ways):
            rest = state.facts & ~self._tapped_facts
            groups[rest, state.agenda, branch.illegal, branch.undecided, branch.halt].append(index)
        return list(groups.values())

    def _subject(self, number: int) -> Term:
        return arguments(self._table.term(number))[0]
