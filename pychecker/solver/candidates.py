"""The first, coarse stage of slicing: by predicate alone, the rules that a task might need."""

from __future__ import annotations

import marshal
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, cached_property
from hashlib import blake2b
from typing import Any

from pychecker.disk_cache import DiskCache
from pychecker.solver.clauses import Clause
from pychecker.solver.network import Network, compatible, is_root, network_of
from pychecker.solver.slicing import Candidates


class _Index:
    """All clauses by number, with those that use each predicate."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self.clauses = clauses
        self.roots = {number for number, clause in enumerate(clauses) if is_root(clause)}
        self.derivers: dict[str, list[tuple[int, tuple[str, ...]]]] = defaultdict(list)
        self.requirers: dict[str, list[int]] = defaultdict(list)
        for number, (_, derived, required, _, _) in enumerate(clauses):
            for predicate in {literal[0] for literal in required}:
                self.requirers[predicate].append(number)
            for predicate, tops, _ in derived:
                self.derivers[predicate].append((number, tops))
        self._supplying: dict[tuple[str, tuple[str, ...]], set[int]] = {}

    def live(self, start: Iterable[int], possible: set[str], task: str) -> set[int]:
        """The clauses that these let fire. What they derive is added to what is `possible`."""
        live: set[int] = set()
        pending = list(start)
        while pending:
            number = pending.pop()
            _, derived, required, _, _ = self.clauses[number]
            for predicate, tops, _ in required:
                if predicate not in possible or (predicate == "task" and tops[0] not in (task, "")):
                    break
            else:
                live.add(number)
                for predicate, _, _ in derived:
                    if predicate not in possible:
                        possible.add(predicate)
                        pending += self.requirers.get(predicate, ())
        return live

    def needed(self, live: set[int]) -> set[int]:
        """The live clauses that an output or constraint depends on."""
        kept = live & self.roots
        pending, followed = list(kept), set()
        while pending:
            _, _, required, other, _ = self.clauses[pending.pop()]
            for literal in required + other:
                if (wanted := literal[:2]) not in followed:
                    followed.add(wanted)
                    new = (self._suppliers(*wanted) & live) - kept
                    kept |= new
                    pending += new
        return kept

    def _suppliers(self, predicate: str, wanted: tuple[str, ...]) -> set[int]:
        key = predicate, wanted
        if key not in self._supplying:
            everything = not any(wanted)
            self._supplying[key] = {
                number
                for number, tops in self.derivers.get(predicate, ())
                if everything or compatible(tops, wanted)
            }
        return self._supplying[key]


class Slicer:
    """Narrows the clauses, by predicate alone, to those of each kind of task.

    What is on `disk` holds for these rules. `networks` are kept by their clauses, and so serve any
    copy of the rules in which a task's are the same.
    """

    def __init__(
        self,
        load: Callable[[], Sequence[Clause]],
        declared: Collection[str],
        disk: DiskCache,
        networks: DiskCache,
    ) -> None:
        self._networks = networks
        self._load = load
        self._declared = declared
        self._disk = disk
        self._candidates: dict[str, Candidates] = {}
        self._only_derived: set[str]
        self._handlers: dict[str, list[int]]
        self.places: set[str]
        """The places of facts and tasks that some rule reads."""
        self._only_derived, self._handlers, self.places = disk.get("predicates", self._predicates)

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
            clauses = cache(lambda: self._narrowed(task))
            rules, digest = self._disk.get(f"task-{task}", lambda: self._summary(clauses()))
            fields: Any = self._networks.given(digest).get(
                f"network-{task}", lambda: tuple(network_of(clauses(), self._only_derived))
            )
            self._candidates[task] = Candidates(Network(*fields), rules)
        return self._candidates[task]

    def _predicates(self) -> tuple[set[str], dict[str, list[int]], set[str]]:
        derivers = self._index.derivers
        stored = {tops[0] for _, tops in derivers.get("add", ())}
        only_derived = derivers.keys() - stored - set(self._declared)
        handlers: dict[str, list[int]] = {}
        places: set[str] = set()
        for number, (_, derived, required, other, _) in enumerate(self.clauses):
            for predicate, tops, shape in required + other:
                if predicate not in only_derived:
                    places.update(place for place, _ in shape)
                if predicate == "task" and (predicate, tops, shape) in required:
                    handlers.setdefault(tops[0], []).append(number)
            for _, _, flows in derived:
                for _, variables in flows:
                    places.update(*variables)
        stored_places = {p for p in places if p.partition("/")[0] not in only_derived}
        stored_places |= {"/".join(place.split("/")[:2]) for place in stored_places}
        return only_derived, handlers, stored_places

    @cached_property
    def _index(self) -> _Index:
        return _Index(self.clauses)

    @cached_property
    def _without_task(self) -> tuple[set[int], set[str]]:
        """The clauses that can fire in any step, and the predicates that can hold in any."""
        possible = set(filter(self.may_be_stored, self._index.requirers)) - {"task"}
        return self._index.live(range(len(self.clauses)), possible, ""), possible

    def _narrowed(self, task: str) -> list[Clause]:
        always, possible = self._without_task
        handlers = self._handlers.get(task, []) + self._handlers.get("", [])
        kept = self._index.needed(always | self._index.live(handlers, possible | {"task"}, task))
        return [self.clauses[number] for number in sorted(kept)]

    def _summary(self, clauses: Sequence[Clause]) -> tuple[list[int], bytes]:
        """The rule of each, and a digest of all else that their network depends on."""
        read = {literal[0] for clause in clauses for literal in clause[2] + clause[3]}
        content = [clause[1:] for clause in clauses], sorted(read & self._only_derived)
        # This version of the format writes equal values alike.
        return [clause[0] for clause in clauses], blake2b(marshal.dumps(content, 2)).digest()
