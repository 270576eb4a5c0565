"""The first, coarse stage of slicing: by predicate alone, the rules that a task might need."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property, reduce
from operator import or_
from typing import Any, NamedTuple

from pychecker.solver.clauses import Clause, Literal
from pychecker.solver.disk_cache import DiskCache
from pychecker.solver.protocol import OUTPUTS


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
        # The names that some clause requires. No other can make a difference to a slice.
        self.tested = 0
        for _, _, required, _, _ in index.clauses.values():
            for _, _, names in required:
                self.tested = reduce(or_, names, self.tested)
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

    def __init__(
        self, load: Callable[[], Sequence[Clause]], declared: Collection[str], disk: DiskCache
    ) -> None:
        self._load = load
        self._declared = declared
        self._disk = disk
        self._candidates: dict[str, Candidates] = {}
        self._only_derived: set[str]
        self._handlers: dict[str, list[int]]
        self._only_derived, self._handlers = disk.get("predicates", self._predicates)

    @cached_property
    def clauses(self) -> Sequence[Clause]:
        """Loaded only on demand: a task whose candidates are cached needs none."""
        return self._load()

    def may_be_stored(self, predicate: str) -> bool:
        """Whether slices allow for facts of this predicate."""
        return predicate not in self._only_derived

    def handles(self, task: str) -> bool:
        return task in self._handlers

    def needs_a_task(self, clause: Clause) -> bool:
        """Whether only certain tasks can make this clause fire."""
        return any(literal[0] not in self._without_task[1] for literal in clause[2])

    def candidates(self, task: str) -> Candidates:
        if task not in self._candidates:
            fields: Any = self._disk.get(f"task-{task}", lambda: tuple(self._narrowed(task)))
            self._candidates[task] = Candidates(ClauseIndex(*fields))
        return self._candidates[task]

    def _predicates(self) -> tuple[set[str], dict[str, list[int]]]:
        derivers = self._everything.index.derivers
        stored = {tops[0] for _, tops in derivers.get("add", ())}
        handlers: dict[str, list[int]] = {}
        for number in self._everything.index.requirers.get("task", ()):
            for predicate, tops, _ in self.clauses[number][2]:
                if predicate == "task":
                    handlers.setdefault(tops[0], []).append(number)
        return derivers.keys() - stored - set(self._declared), handlers

    @cached_property
    def _everything(self) -> Candidates:
        return Candidates(ClauseIndex.of(dict(enumerate(self.clauses))))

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
        return ClauseIndex.of({number: self.clauses[number] for number in kept})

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


def _compatible(derived: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    return all(a == b or not a or not b for a, b in zip(derived, wanted, strict=False))
