"""Grounds a step without the rules that its earlier steps had no use for.

A slice has every rule that might fire, and about half of them do. A rule that requires a predicate
of which no step has derived an atom is left out, and so are the rules that only it needs. That
predicate is a *guard*: its own rules stay, and if the grounding has an atom of it, the step is
grounded again with more. Otherwise no rule that was left out has a true body, and as a step is
stratified apart from its choice, the answer sets are those of the whole slice.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from pychecker.solver.facts import members
from pychecker.solver.grounding import Grounding, derivable
from pychecker.solver.slicing import Cut

# Many programs are needed only once, and it takes time to see what a step has derived.
STEPS_BEFORE_TRIMMING = 1
_MOST_TRIMS_KEPT = 4096


class Trim(NamedTuple):
    """Rules that have the outputs of a slice in any step that derives none of the `guards`."""

    cut: Cut
    guards: frozenset[str] = frozenset()


@dataclass(eq=False, slots=True)
class Trimming:
    """What the steps of one program have derived. At first only the `seldom` ones are guards."""

    seldom: frozenset[str]
    _derived: set[str] = field(default_factory=set)
    _steps: int = 0
    _is_known: bool = False
    _latest: tuple[Cut, Trim] | None = None

    def trim(self, whole: Cut) -> Trim:
        if self._latest is None or self._latest[0] is not whole:
            suspects = whole.required if self._is_known else whole.required & self.seldom
            self._latest = whole, _without(whole, suspects - self._derived)
        return self._latest[1]

    def learn(self, whole: Cut, grounding: Grounding) -> None:
        """From a step whose guards have held."""
        self._steps += 1
        if not self._is_known and self._steps > STEPS_BEFORE_TRIMMING:
            self._derived |= derivable(grounding, whole.required - self._derived)
            self._is_known, self._latest = True, None

    def widen(self, guards: Set[str]) -> None:
        """These have failed. More may lie behind them, which the next grounding shows."""
        self._derived |= guards
        self._is_known, self._latest = False, None


@lru_cache(_MOST_TRIMS_KEPT)
def _without(whole: Cut, absent: frozenset[str]) -> Trim:
    """The clauses that the outputs and the guards need, if those predicates have no atoms."""
    if not absent:
        return Trim(whole)
    candidates, clauses = whole.candidates, whole.clauses
    derivers: dict[str, int] = defaultdict(int)
    for number in members(clauses):
        for name in candidates[number].derives:
            derivers[name] |= 1 << number
    reached = pending = candidates.network.roots & clauses
    kept, guards = 0, set[str]()
    while pending:
        clause = candidates[number := pending.bit_length() - 1]
        new = clause.suppliers & clauses & ~reached
        if lacking := [name for name in clause.requires if name in absent]:
            guards.add(guard := max(lacking, key=guards.__contains__))
            new &= derivers[guard]
        else:
            kept |= 1 << number
        reached |= new
        pending ^= new | 1 << number
    return Trim(candidates.cut_of(kept), frozenset(g for g in guards if derivers[g] & kept))
