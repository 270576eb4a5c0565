"""Which rules a task can fire, and which facts they read.

Grounding costs time for every rule, fired or not. A slice leaves out the rules that require a
predicate or function name that nothing can supply, and then those that no output depends on. It
has the same outputs as the whole program.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from operator import or_
from typing import Any, NamedTuple

from pychecker.solver.clauses import Clause, Literal
from pychecker.solver.shelf import Shelf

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


class ClauseIndex(NamedTuple):
    """Some clauses by number, with those that use each predicate. All of it can be marshalled."""

    clauses: dict[int, Clause]
    roots: set[int]
    derivers: dict[str, list[tuple[int, tuple[str, ...]]]]
    requirers: dict[str, list[int]]
    readers: dict[str, list[int]]
    requirements: dict[int, int]

    @classmethod
    def of(cls, clauses: dict[int, Clause]) -> ClauseIndex:
        index = cls(clauses, set(), {}, {}, {}, {})
        for number, (_, derived, required, other, constrains) in clauses.items():
            predicates = {literal[0] for literal in required}
            index.requirements[number] = len(predicates)
            for predicate in predicates:
                index.requirers.setdefault(predicate, []).append(number)
            for predicate in predicates.union([literal[0] for literal in other]):
                index.readers.setdefault(predicate, []).append(number)
            for predicate, tops, _ in derived:
                index.derivers.setdefault(predicate, []).append((number, tops))
            if constrains or any(head[0] in OUTPUTS for head in derived):
                index.roots.add(number)
        return index


class Candidates:
    """The clauses that might matter to one kind of task, and the slices cut from them so far."""

    def __init__(self, index: ClauseIndex) -> None:
        self.index = index
        self.cuts: dict[frozenset[tuple[str, tuple[int, ...]]], Cut] = {}
        self.cuts_by_clauses: dict[frozenset[int], Cut] = {}
        self._supplying: dict[tuple[str, tuple[str, ...]], set[int]] = {}

    def needed(self, live: set[int]) -> tuple[set[int], set[Literal]]:
        """The live clauses that an output or constraint depends on, and their literals."""
        kept = live & self.index.roots
        pending = list(kept)
        literals: set[Literal] = set()
        while pending:
            _, _, required, other, _ = self.index.clauses[pending.pop()]
            for literal in required + other:
                if literal not in literals:
                    literals.add(literal)
                    if new := (self._suppliers(literal[0], literal[1]) & live) - kept:
                        kept |= new
                        pending += new
        return kept, literals

    def _suppliers(self, predicate: str, wanted: tuple[str, ...]) -> set[int]:
        key = predicate, wanted
        if key not in self._supplying:
            derivers = self.index.derivers.get(predicate, ())
            everything = not any(wanted)
            self._supplying[key] = {
                number for number, tops in derivers if everything or _compatible(tops, wanted)
            }
        return self._supplying[key]


class Slicer:
    """Narrows the clauses, by predicate alone, to those of each kind of task."""

    def __init__(self, clauses: Sequence[Clause], declared: Collection[str], shelf: Shelf) -> None:
        self._clauses = clauses
        self._declared = declared
        self._shelf = shelf
        self._candidates: dict[str, Candidates] = {}
        self._only_derived: set[str]
        self._handlers: dict[str, list[int]]
        self._only_derived, self._handlers = shelf.get("predicates", self._predicates)

    def may_be_stored(self, predicate: str) -> bool:
        """Whether slices allow for facts of this predicate."""
        return predicate not in self._only_derived

    def handles(self, task: str) -> bool:
        return task in self._handlers

    def candidates(self, task: str) -> Candidates:
        if task not in self._candidates:
            fields: Any = self._shelf.get(f"task-{task}", lambda: tuple(self._narrowed(task)))
            self._candidates[task] = Candidates(ClauseIndex(*fields))
        return self._candidates[task]

    def _predicates(self) -> tuple[set[str], dict[str, list[int]]]:
        derivers = self._everything.index.derivers
        stored = {tops[0] for _, tops in derivers.get("add", ())}
        handlers: dict[str, list[int]] = {}
        for number in self._everything.index.requirers.get("task", ()):
            for predicate, tops, _ in self._clauses[number][2]:
                if predicate == "task":
                    handlers.setdefault(tops[0], []).append(number)
        return derivers.keys() - stored - set(self._declared), handlers

    @cached_property
    def _everything(self) -> Candidates:
        return Candidates(ClauseIndex.of(dict(enumerate(self._clauses))))

    @cached_property
    def _without_task(self) -> tuple[set[int], set[str]]:
        """The clauses that can fire in any step, and the predicates that can hold in any."""
        index = self._everything.index
        possible = set(filter(self.may_be_stored, index.requirers)) - {"task"}
        return self._fire(index.clauses, possible, ""), possible

    def _narrowed(self, task: str) -> ClauseIndex:
        always, possible = self._without_task
        handlers = self._handlers.get(task, []) + self._handlers.get("", [])
        kept, _ = self._everything.needed(always | self._fire(handlers, possible | {"task"}, task))
        return ClauseIndex.of({number: self._clauses[number] for number in kept})

    def _fire(self, start: Iterable[int], possible: set[str], task: str) -> set[int]:
        index = self._everything.index
        live: set[int] = set()
        pending = list(start)
        while pending:
            number = pending.pop()
            _, derived, required, _, _ = index.clauses[number]
            for predicate, tops, _ in required:
                if predicate not in possible or (predicate == "task" and tops[0] not in (task, "")):
                    break
            else:
                live.add(number)
                for predicate, _, _ in derived:
                    if predicate not in possible:
                        possible.add(predicate)
                        pending += index.requirers.get(predicate, ())
        return live


class Slice:
    """The rules for one shape of task. It grows as it is shown facts of new shapes."""

    def __init__(self, slicer: Slicer, task: str, task_names: int) -> None:
        self._candidates = slicer.candidates(task)
        self._index = self._candidates.index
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

    @property
    def predicates(self) -> Collection[str]:
        """Those that some rule might read, whatever the facts."""
        return self._index.readers.keys()

    @property
    def patterns(self) -> dict[str, set[tuple[int, ...]]]:
        """For each predicate that the rules read, the names that they ask of its arguments."""
        return self._cut.patterns

    def supply(self, predicate: str, names: tuple[int, ...]) -> None:
        """Allow for a fact of this predicate whose arguments hold these function names."""
        if predicate in self._index.readers:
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

    def _recut(self) -> Cut:
        if not self._missing:
            self._missing = dict(self._index.requirements)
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
            kept, literals = self._candidates.needed(self._live)
            patterns = defaultdict(set)
            for predicate, _, names in literals:
                patterns[predicate].add(names)
            rules = sorted({self._index.clauses[index][0] for index in kept})
            by_clauses[live] = Cut(rules, patterns)
        return by_clauses[live]

    def _try(self, index: int) -> None:
        _, derived, required, _, _ = self._index.clauses[index]
        known = self._names
        if index not in self._live:
            for predicate, _, wanted in required:
                for needs, has in zip(wanted, known[predicate], strict=False):
                    if needs and needs & has != needs:
                        return
            self._live.add(index)
        for predicate, _, flows in derived:
            if predicate not in self._index.readers:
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
            for index in self._index.requirers.get(predicate, ()):
                missing[index] -= 1
        for position, names in enumerate(arguments):
            if names & ~present[position]:
                present[position] |= names
                grew = True
        if grew:
            readers = self._index.readers.get(predicate, ())
            self._pending.update([index for index in readers if not missing[index]])


def _compatible(derived: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    return all(a == b or not a or not b for a, b in zip(derived, wanted, strict=False))
