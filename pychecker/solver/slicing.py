"""Which rules a task can fire, and which facts they read.

Grounding costs time for every rule, fired or not. A slice leaves out the rules that require a
predicate or function name that nothing can supply, and then those that no output depends on. It
has the same outputs as the whole program.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from operator import and_, or_
from typing import NamedTuple

from pychecker.solver.clauses import Clause, Literal

OUTPUTS = {
    "add": 1,
    "del": 1,
    "forget": 1,
    "next": 2,
    "open_frame": 0,
    "decider": 1,
    "chose": 1,
    "note": 2,
    "illegal": 2,
    "undecided": 1,
    "halt": 0,
    "collect": 0,
}
_MOST_ARGUMENTS = 12
_MOST_CUTS_KEPT = 64


class Cut(NamedTuple):
    """The rules of a slice, and for each predicate the names that their literals ask for."""

    rules: list[int]
    patterns: dict[str, set[tuple[int, ...]]]


class Candidates:
    """The clauses that might matter to one kind of task, indexed by the predicates they use."""

    def __init__(self, clauses: Sequence[Clause], indices: Iterable[int]) -> None:
        # Slices worked out before, in any game, by the facts allowed for and by the live clauses.
        self.cuts: dict[frozenset[tuple[str, tuple[int, ...]]], Cut] = {}
        self.cuts_by_clauses: dict[frozenset[int], Cut] = {}
        self.requirements: dict[int, int] = {}
        self.requirers: dict[str, list[int]] = defaultdict(list)
        self.readers: dict[str, list[int]] = defaultdict(list)
        for index in indices:
            _, _, required, other, _ = clauses[index]
            predicates = {literal[0] for literal in required}
            self.requirements[index] = len(predicates)
            for predicate in predicates:
                self.requirers[predicate].append(index)
            for predicate in predicates.union([literal[0] for literal in other]):
                self.readers[predicate].append(index)


class Slicer:
    """Indexes the clauses, and narrows them by predicate alone to those of one kind of task."""

    def __init__(self, clauses: Sequence[Clause], declared: Collection[str]) -> None:
        self.clauses = clauses
        self.requirers: dict[str, list[int]] = defaultdict(list)
        self.derivers: dict[str, list[tuple[int, tuple[str, ...]]]] = defaultdict(list)
        self.roots: set[int] = set()
        self._handlers: dict[str, list[int]] = defaultdict(list)
        self._candidates: dict[str, Candidates] = {}
        self._supplying: dict[tuple[str, tuple[str, ...]], set[int]] = {}
        self._stored = set(declared)
        for index, (_, derived, required, _, constrains) in enumerate(clauses):
            for predicate, tops, _ in required:
                self.requirers[predicate].append(index)
                if predicate == "task":
                    self._handlers[tops[0]].append(index)
            for predicate, tops, _ in derived:
                self.derivers[predicate].append((index, tops))
                if predicate == "add":
                    self._stored.add(tops[0])
                if predicate in OUTPUTS:
                    self.roots.add(index)
            if constrains:
                self.roots.add(index)
        self._possible = {name for name in self.requirers if self.may_be_stored(name)} - {"task"}
        self._always = self._fire(range(len(clauses)), self._possible, "")

    def may_be_stored(self, predicate: str) -> bool:
        """Whether slices allow for facts of this predicate."""
        return predicate in self._stored or predicate not in self.derivers

    def handles(self, task: str) -> bool:
        return task in self._handlers

    def candidates(self, task: str) -> Candidates:
        """The clauses that might matter to a task of this name, whatever the facts."""
        if task not in self._candidates:
            handlers = self._handlers.get(task, []) + self._handlers.get("", [])
            live = self._always | self._fire(handlers, self._possible | {"task"}, task)
            self._candidates[task] = Candidates(self.clauses, self.needed(live)[0])
        return self._candidates[task]

    def needed(self, live: set[int]) -> tuple[set[int], set[Literal]]:
        """The live clauses that an output or constraint depends on, and their literals."""
        kept = live & self.roots
        pending = list(kept)
        literals: set[Literal] = set()
        while pending:
            _, _, required, other, _ = self.clauses[pending.pop()]
            for literal in required + other:
                if literal in literals:
                    continue
                literals.add(literal)
                for index in self._suppliers(literal[0], literal[1]) & live:
                    if index not in kept:
                        kept.add(index)
                        pending.append(index)
        return kept, literals

    def _suppliers(self, predicate: str, wanted: tuple[str, ...]) -> set[int]:
        key = predicate, wanted
        if key not in self._supplying:
            derivers = self.derivers.get(predicate, ())
            everything = not any(wanted)
            self._supplying[key] = {
                index for index, tops in derivers if everything or _compatible(tops, wanted)
            }
        return self._supplying[key]

    def _fire(self, start: Iterable[int], possible: set[str], task: str) -> set[int]:
        live: set[int] = set()
        pending = list(start)
        while pending:
            index = pending.pop()
            _, derived, required, _, _ = self.clauses[index]
            for predicate, tops, _ in required:
                if predicate not in possible or (predicate == "task" and tops[0] not in (task, "")):
                    break
            else:
                live.add(index)
                for predicate, _, _ in derived:
                    if predicate not in possible:
                        possible.add(predicate)
                        pending += self.requirers.get(predicate, ())
        return live


class Slice:
    """The rules for one shape of task. It grows as it is shown facts of new shapes."""

    def __init__(self, slicer: Slicer, task: str, task_names: int) -> None:
        self._slicer = slicer
        self._candidates = slicer.candidates(task)
        self._supplied: dict[str, tuple[int, ...]] = {"task": (task_names,)}
        self._unabsorbed = {"task"}
        self._changed = True
        self._names: dict[str, list[int]] = {}
        self._live: set[int] = set()
        self._missing: dict[int, int] = {}
        self._pending: set[int] = set()
        self._cut = Cut([], {})

    @property
    def rules(self) -> list[int]:
        return self._cut.rules

    def supply(self, predicate: str, names: tuple[int, ...]) -> None:
        """Allow for a fact of this predicate whose arguments hold these function names."""
        if predicate in self._candidates.readers:
            before = self._supplied.get(predicate)
            after = tuple(map(or_, before, names)) if before else names
            if after != before:
                self._supplied[predicate] = after
                self._unabsorbed.add(predicate)
                self._changed = True

    def update(self) -> bool:
        """Take in what was supplied. True if the rules may have changed."""
        if not self._changed:
            return False
        self._changed = False
        before, cuts, key = self._cut, self._candidates.cuts, frozenset(self._supplied.items())
        if key not in cuts:
            if len(cuts) >= _MOST_CUTS_KEPT:
                cuts.clear()
            cuts[key] = self._recut()
        self._cut = cuts[key]
        return self._cut is not before

    def reads(self, predicate: str, names: tuple[int, ...]) -> bool:
        """Whether a rule might read a fact whose arguments hold these function names."""
        return any(
            tuple(map(and_, wanted, names)) == wanted
            for wanted in self._cut.patterns.get(predicate, ())
        )

    def _recut(self) -> Cut:
        if not self._missing:
            self._missing = dict(self._candidates.requirements)
            self._pending = {index for index, count in self._missing.items() if not count}
        while self._unabsorbed:
            predicate = self._unabsorbed.pop()
            self._widen(predicate, self._supplied[predicate])
        while self._pending:
            batch, self._pending = self._pending, set()
            for index in batch:
                self._try(index)
        by_clauses, live = self._candidates.cuts_by_clauses, frozenset(self._live)
        if live not in by_clauses:
            if len(by_clauses) >= _MOST_CUTS_KEPT:
                by_clauses.clear()
            kept, literals = self._slicer.needed(self._live)
            patterns = defaultdict(set)
            for predicate, _, names in literals:
                patterns[predicate].add(names)
            rules = sorted({self._slicer.clauses[index][0] for index in kept})
            by_clauses[live] = Cut(rules, patterns)
        return by_clauses[live]

    def _try(self, index: int) -> None:
        _, derived, required, _, _ = self._slicer.clauses[index]
        known = self._names
        if index not in self._live:
            for predicate, _, wanted in required:
                for needs, has in zip(wanted, known[predicate], strict=False):
                    if needs and needs & has != needs:
                        return
            self._live.add(index)
        for predicate, _, flows in derived:
            if predicate not in self._candidates.readers:
                continue
            arguments = []
            for names, variables in flows:
                for binders in variables:
                    common = -1
                    for binder, position in binders:
                        common &= known[binder][position] if binder in known else 0
                    names |= common
                arguments.append(names)
            self._widen(predicate, arguments)

    def _widen(self, predicate: str, arguments: Sequence[int]) -> None:
        missing = self._missing
        present = self._names.get(predicate)
        grew = present is None
        if present is None:
            present = self._names[predicate] = [0] * _MOST_ARGUMENTS
            for index in self._candidates.requirers.get(predicate, ()):
                missing[index] -= 1
        for position, names in enumerate(arguments):
            if names & ~present[position]:
                present[position] |= names
                grew = True
        if grew:
            readers = self._candidates.readers.get(predicate, ())
            self._pending.update([index for index in readers if not missing[index]])


def _compatible(derived: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    return all(a == b or not a or not b for a, b in zip(derived, wanted, strict=False))
