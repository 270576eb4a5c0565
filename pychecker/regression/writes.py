"""Checks the declared footprints against what the steps of a scenario really do."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from pychecker.language.footprints import Footprint, footprint
from pychecker.language.footprints.aspects import ACTIONS, ZONES, consequences
from pychecker.language.sorts import IllTyped
from pychecker.solver.declarations import Declarations
from pychecker.solver.encodings import Answers
from pychecker.terms import Term, arguments, name_of, parse

_TASK = re.compile(r"^task\((.*)\)\.$", re.MULTILINE)
_PROPOSED = re.compile(r"^(?:proposed\(|_first\(proposed,\d+,)(\w+)", re.MULTILINE)
# The path that every event takes. What it does is the event's doing, not its caller's.
_SHARED_TASKS = frozenset({"happen", "aftermath", "refresh", "observe", "settle", "within"})

# An aspect that a step has touched. Where the step does not show which, any of several.
_Touch = frozenset[str]


class WriteAudit:
    """Each step answers to the instruction that it is, or is a part of."""

    def __init__(self, declarations: Declarations) -> None:
        self._declarations = declarations
        self._touched: dict[str, set[_Touch]] = defaultdict(set)
        self._callers: dict[str, set[str]] = defaultdict(set)
        self._faults: set[str] = set()

    def note(self, program: str, answers: Answers) -> None:
        task = _TASK.findall(program)[-1]
        touched: set[_Touch] = set()
        for atom in (atom for answer in answers for atom in answer):
            name, _, inner = atom[:-1].partition("(")
            if name == "next":
                self._callers[inner].add(task)
            elif name in ("add", "del") and inner.partition("(")[0] in self._predicates:
                touched.update(self._touches(parse(inner), name))
        if task != "perform":
            self._touched[task] |= touched
            return
        # The zones that an object leaves and enters are its instruction's to declare.
        actions = set(_PROPOSED.findall(program))
        allowed = Footprint(writes=ZONES)
        for event in (event for action in actions for event in ACTIONS.get(action, ())):
            allowed = allowed.union(consequences(event))
        self._faults.update(_beyond(" with ".join(sorted(actions)), allowed, touched))

    def faults(self) -> list[str]:
        """Each construct or action that has done more than its footprint allows."""
        found = set(self._faults)
        for task, touched in self._touched.items():
            instructions = list(self._instructions(task, {task})) if touched else []
            if instructions and None not in map(_footprint_of, instructions):
                allowed = Footprint()
                for known in filter(None, map(_footprint_of, instructions)):
                    allowed = allowed.union(known)
                found.update(_beyond(instructions[0].partition("(")[0], allowed, touched))
        return sorted(found)

    @property
    def _predicates(self) -> frozenset[str]:
        return _with_aspects(self._declarations)

    def _touches(self, fact: Term, change: str) -> Iterator[_Touch]:
        match fact:
            case ("proposed", action, _) if change == "add":
                yield frozenset(ACTIONS.get(name_of(action), ()))
                place = name_of(arguments(action)[1]) if name_of(action) == "move" else ""
                yield ZONES.intersection(place.split("_"))
            case _ if declared := self._declarations.facts.get(self._declarations.kind_of(fact)):
                yield frozenset(declared.aspect.split())

    def _instructions(self, task: str, seen: set[str]) -> Iterator[str]:
        """The task itself if it is one, or if nothing of the language has called it."""
        callers = self._callers.get(task, set())
        if _footprint_of(task) is not None or not callers or task.split("(")[0] in _SHARED_TASKS:
            yield task
            return
        for caller in sorted(callers - seen):
            seen.add(caller)
            yield from self._instructions(caller, seen)


def _beyond(what: str, allowed: Footprint, touched: set[_Touch]) -> Iterator[str]:
    for aspects in touched:
        if aspects and aspects.isdisjoint(allowed.writes | allowed.causes):
            yield f"{what} changes {' or '.join(sorted(aspects))}, which its footprint leaves out"


@lru_cache(maxsize=4)
def _with_aspects(declarations: Declarations) -> frozenset[str]:
    found = (kind.predicate for kind, declared in declarations.facts.items() if declared.aspect)
    return frozenset({"proposed", *found})


@lru_cache(maxsize=1 << 12)
def _footprint_of(task: str) -> Footprint | None:
    """`None` for a task of the encodings' own."""
    try:
        return footprint(parse(task), "Instruction")
    except IllTyped:
        return None
