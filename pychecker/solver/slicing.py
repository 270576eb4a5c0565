"""Which rules a task can fire, and which facts they read.

Grounding costs time for every rule, fired or not. A slice leaves out the rules that require a
predicate or function name that nothing can supply, and then those that no output depends on. It
has the same outputs as the whole program.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from pychecker.solver.clauses import Shape
from pychecker.solver.network import Network, Wire

_MOST_CUTS_KEPT = 512


class Cut(NamedTuple):
    """The rules of a slice, and for each predicate the names that their literals ask for."""

    rules: list[int]
    patterns: dict[str, set[Shape]]


class Candidates:
    """The clauses that might matter to one kind of task, and the slices cut from them so far."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.cuts: dict[frozenset[tuple[int, int]], Cut] = {}
        self._by_clauses: dict[int, Cut] = {}

    @cached_property
    def predicates(self) -> set[str]:
        """The stored predicates that some clause reads."""
        return {name for patterns in self.network.patterns for name, _ in patterns}

    def cut(self, live: int) -> Cut:
        """The live clauses that the outputs and the constraints need."""
        network = self.network
        pending = network.roots & live
        kept, numbers = pending, []
        while pending:
            numbers.append(pending.bit_length() - 1)
            new = network.suppliers[numbers[-1]] & live & ~kept
            kept |= new
            pending ^= new | 1 << numbers[-1]
        if kept not in self._by_clauses:
            if len(self._by_clauses) >= _MOST_CUTS_KEPT:
                self._by_clauses.clear()
            patterns = defaultdict(set)
            for number in numbers:
                for predicate, shape in network.patterns[number]:
                    patterns[predicate].add(shape)
            rules = sorted({network.rules[number] for number in numbers})
            self._by_clauses[kept] = Cut(rules, dict(patterns))
        return self._by_clauses[kept]


class Slice:
    """The rules for one shape of task. It grows as it is shown facts of new shapes."""

    def __init__(self, candidates: Candidates) -> None:
        self._candidates = candidates
        self._network = candidates.network
        self._supplied: dict[int, int] = {}
        self._changed = True
        self._names: list[int] = []
        self._missing: list[int] = []
        self._live = 0
        self.predicates = candidates.predicates
        self.cut = Cut([], {})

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
        before, cuts = self.cut, self._candidates.cuts
        key = frozenset(self._supplied.items())
        if key not in cuts:
            if len(cuts) >= _MOST_CUTS_KEPT:
                cuts.clear()
            self._propagate()
            cuts[key] = self._candidates.cut(self._live)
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
                    self._live |= 1 << clause
                    wires += network.wires[clause]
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
                    for name, clauses in network.waiting[cell].items():
                        if name & new:
                            for clause in clauses:
                                missing[clause] -= 1
                                if not missing[clause]:
                                    self._live |= 1 << clause
                                    wires += network.wires[clause]
            wires = [w for cell in grown for w in network.feeding[cell] if not missing[w[0]]]
