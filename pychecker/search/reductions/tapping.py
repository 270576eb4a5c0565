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

from pychecker.search.paying.payments import Ways
from pychecker.solver import Machine, State
from pychecker.solver.facts import members
from pychecker.terms import Term, arguments, render

# To try so few payments costs less than a second search.
_MANY = 4
# These offer more payments when more is untapped.
_LISTING_SOURCES = ("compare_mana_abilities", "list_mana_sources", "gather_mana", "pay_freely")


class NoBound(Exception):
    """A step could go otherwise after other payments, so these lines bound nothing."""


class Tapping:
    """Merges the ways of a payment, in the states of one machine."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._table = machine.table
        self._tapped_facts = self._indexed = 0
        self._for_marks: dict[int, tuple[dict[str, int], int]] = {}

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

    def in_doubt(self, state: State) -> int:
        """The facts that would say that the `maybe_tapped` are tapped."""
        return self._as_tapped(state)[1]

    def goes_alike(self, state: State, task: str) -> bool:
        """Whether the next step has no legal way on but those it has with nothing more tapped."""
        by_predicate = self._table.by_predicate
        facts, every = self._as_tapped(state)
        if not every or task.partition("(")[0] in _LISTING_SOURCES:
            return True
        if not state.facts & by_predicate["gathering"]:
            return self._machine.is_indifferent(state, every)
        # A source that is being used for the payment is one of the untapped, unless it costs {Q}.
        in_use = self._machine.objects_in_frame(state)
        others = sum(fact for source, fact in facts.items() if source not in in_use)
        return not state.facts & self._untap_symbol and self._machine.is_indifferent(state, others)

    def _as_tapped(self, state: State) -> tuple[dict[str, int], int]:
        """Each by its source, and all together."""
        marks = state.facts & self._table.by_predicate["maybe_tapped"]
        if marks not in self._for_marks:
            facts = {
                render(source): self._machine.start([("is", source, "tapped")]).facts
                for source in map(self._subject, members(marks))
            }
            self._for_marks[marks] = facts, sum(facts.values())
        return self._for_marks[marks]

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
