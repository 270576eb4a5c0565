"""Which rules a task can fire, and which facts they read.

Grounding costs time for every rule, fired or not. A slice leaves out the rules that require a
predicate or function name that nothing can supply, and then those that no output depends on. It
has the same outputs as the whole program.
"""

from __future__ import annotations

import marshal
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from pychecker.solver.clauses import Shape
from pychecker.solver.facts import members
from pychecker.solver.network import Network, Wire, Wired

_MOST_CUTS_KEPT = 512


@dataclass(eq=False)
class Cut:
    """The rules of a slice, and for each predicate the names that their literals ask for."""

    candidates: Candidates
    clauses: int
    rules: list[int]
    patterns: dict[str, set[Shape]]
    written: tuple[object, str] = None, ""
    """The rules' text, and the copy of the encodings that it is from. A mutant shares the cut."""

    @cached_property
    def required(self) -> frozenset[str]:
        """The derived predicates without which some clause cannot fire."""
        clauses = (self.candidates[number] for number in members(self.clauses))
        return frozenset(name for clause in clauses for name in clause.requires)


class Candidates(dict[int, Wired]):
    """The clauses that might matter to one kind of task, and the slices cut from them so far."""

    def __init__(self, network: Network, rules: list[int]) -> None:
        """`rules` has the number of each clause's rule."""
        super().__init__()
        self._rules = rules
        self.network = network
        self.cuts: dict[frozenset[tuple[int, int]], Cut] = {}
        self.waiting = cache(self._waiting)
        self._by_clauses: dict[int, Cut] = {}

    def __missing__(self, number: int) -> Wired:
        self[number] = Wired(*marshal.loads(self.network.clauses[number]))
        return self[number]

    def cut(self, live: int) -> Cut:
        """The live clauses that the outputs and the constraints need."""
        kept = pending = self.network.roots & live
        while pending:
            number = pending.bit_length() - 1
            new = self[number].suppliers & live & ~kept
            kept |= new
            pending ^= new | 1 << number
        return self.cut_of(kept)

    def cut_of(self, clauses: int) -> Cut:
        if clauses not in self._by_clauses:
            if len(self._by_clauses) >= _MOST_CUTS_KEPT:
                self._by_clauses.clear()
            numbers, patterns = list(members(clauses)), defaultdict(set)
            for number in numbers:
                for predicate, shape in self[number].patterns:
                    patterns[predicate].add(shape)
            rules = sorted({self._rules[number] for number in numbers})
            self._by_clauses[clauses] = Cut(self, clauses, rules, dict(patterns))
        return self._by_clauses[clauses]

    def _waiting(self, cell: int) -> dict[int, list[int]]:
        found: dict[int, list[int]] = marshal.loads(self.network.waiting[cell])
        return found


class Slice:
    """The rules for one shape of task. It grows as it is shown facts of new shapes."""

    def __init__(self, candidates: Candidates) -> None:
        self.candidates = candidates
        self._network = candidates.network
        self._supplied: dict[int, int] = {}
        self._changed = True
        self._names: list[int] = []
        self._missing: list[int] = []
        self._live = 0
        self._feeding: dict[int, list[Wire]] = defaultdict(list)
        """For each cell, the wires of live clauses that read it."""
        self.predicates = candidates.network.stored
        self.cut = candidates.cut_of(0)

    def supply(self, shape: Iterable[tuple[str, int]]) -> None:
        """Allow for facts that hold these names in these places."""
        cells, tested, supplied = self._network.cells, self._network.tested, self._supplied
        for place, names in shape:
            if (cell := cells.get(place)) is not None:
                before = supplied.get(cell, 0)
                if (after := before | names & tested[cell]) != before:
                    supplied[cell] = after
                    self._changed = True

    def update(self) -> bool:
        """Take in what was supplied. True if the rules may have changed."""
        if not self._changed:
            return False
        self._changed = False
        before, cuts = self.cut, self.candidates.cuts
        key = frozenset(self._supplied.items())
        if key not in cuts:
            if len(cuts) >= _MOST_CUTS_KEPT:
                cuts.clear()
            self._propagate()
            cuts[key] = self.candidates.cut(self._live)
        self.cut = cuts[key]
        return self.cut is not before

    def _propagate(self) -> None:
        """Follow the supplied names through the clauses, to a fixed point."""
        network = self._network
        wires: list[Wire] = [(0, cell, names, ()) for cell, names in self._supplied.items()]
        if not self._names:
            self._names, self._live = [0] * len(network.tested), 0
            self._missing = network.requirements.copy()
            for clause, count in enumerate(self._missing):
                if not count:
                    wires += self._enliven(clause)
        held, missing, tested = self._names, self._missing, network.tested
        while wires:
            grown = set()
            for _, cell, names, variables in wires:
                for binders in variables:
                    common = -1
                    for binder in binders:
                        common &= held[binder]
                    names |= common
                new = names & tested[cell] & ~held[cell]
                if new:
                    held[cell] |= new
                    grown.add(cell)
                    for name, clauses in self.candidates.waiting(cell).items():
                        if name & new:
                            for clause in clauses:
                                missing[clause] -= 1
                                if not missing[clause]:
                                    wires += self._enliven(clause)
            wires = [wire for cell in grown for wire in self._feeding.get(cell, ())]

    def _enliven(self, clause: int) -> list[Wire]:
        """Take in a clause that can now fire. These are its wires."""
        self._live |= 1 << clause
        wires = self.candidates[clause].wires
        for wire in wires:
            for cell in set().union(*wire[3]):
                self._feeding[cell].append(wire)
        return wires
