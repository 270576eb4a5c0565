"""Decides when the steps of a task are worth an open grounding, and solves them by it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pychecker.solver.opening import OpenGrounding, Solvers, closed_cost, likely_cost
from pychecker.solver.programs import Program
from pychecker.solver.steps import Branches, Stepper, Task

# In closed steps. What an open grounding costs is known only once there has been one.
_FIRST_PRICE = 2
_FIRST_PRICE_OF_ANY_EVENT = 12


@dataclass(eq=False, slots=True)
class _Group:
    """It is grounded open once closed steps have `spent` what that is likely to cost."""

    price: int
    spent: int = 0
    known: int = 0
    steady: int = 0
    """The facts that its program had read, and had always read, at its last closed step."""
    grounding: OpenGrounding | None = None
    results: dict[int, Branches] = field(default_factory=dict)
    """By the facts that are relevant to the `grounding`."""


class Groups:
    """A group is the steps of one task and program that read the same local facts.

    Where those never recur, a wider group leaves open the ones that steer, such as the events.
    """

    def __init__(
        self, machine: Stepper, closed_step: Callable[[Task, Program, int], tuple[Branches, int]]
    ) -> None:
        """`closed_step` also says how many facts it had to ground."""
        self._machine = machine
        self._closed_step = closed_step
        self._groups: dict[tuple[Task, Program, int, int], _Group] = {}
        self._solvers = Solvers()

    def branches(
        self, task: Task, program: Program, read: int, local: int, steering: int
    ) -> Branches:
        """For a step that is not in its task's cache. `local` and `steering` are kinds of fact."""
        own = read & local
        narrow = self._groups.get((task, program, own, 0))
        if narrow and (found := self._by_grounding(narrow, read)) is not None:
            return found
        widens = own & steering
        wide = self._groups.get((task, program, own ^ widens, 1)) if widens else None
        if wide and (found := self._by_grounding(wide, read)) is not None:
            return found
        found, size = self._closed_step(task, program, read)
        program.steady &= read
        if not size:
            return found
        cost = closed_cost(len(program.rules), size)
        if narrow and narrow.grounding and narrow.grounding.covers(read):
            narrow.results[read & narrow.grounding.relevant] = found
        if widens and not narrow:
            first = _Group(_FIRST_PRICE_OF_ANY_EVENT * cost)
            wide = self._groups.setdefault((task, program, own ^ widens, 1), first)
            self._charge(wide, cost, task, program, read, local & ~steering)
        narrow = self._groups.setdefault((task, program, own, 0), _Group(_FIRST_PRICE * cost))
        self._charge(narrow, cost, task, program, read, local)
        return found

    def known(
        self, task: Task, program: Program, read: int, local: int, steering: int
    ) -> Branches | None:
        """As `branches`, but only if nothing need be solved."""
        own = read & local
        for key in (task, program, own, 0), (task, program, own ^ own & steering, 1):
            group = self._groups.get(key)
            if group and group.grounding and group.grounding.covers(read):
                return group.results.get(read & group.grounding.relevant)
        return None

    def _by_grounding(self, group: _Group, read: int) -> Branches | None:
        grounding = group.grounding
        if grounding is None or not grounding.covers(read):
            return None
        key = read & grounding.relevant
        found = group.results.get(key)
        if found is None and grounding.can_solve:
            solve = partial(grounding.answer_sets, read)
            answers = solve() if grounding.is_quick else self._machine.guarded(solve)
            found = group.results[key] = self._machine.decode(answers, read)
            self._solvers.keep(grounding)
        return found

    def _charge(
        self, group: _Group, cost: int, task: Task, program: Program, read: int, fixed: int
    ) -> None:
        """Count a closed step against a group, whose steps agree in the `fixed` kinds of fact."""
        machine = self._machine
        twins = machine.table.by_predicate["twin"] if program.reads_twins else 0
        # While facts are still new, an open grounding would be out of date at once.
        if read & group.known == read and program.steady == group.steady:
            group.spent += cost
        group.known, group.steady = program.read & program.seen | twins, program.steady
        if group.spent < group.price:
            return
        closed = program.steady & ~fixed | read & fixed
        opened = group.known & ~fixed & ~closed
        if not group.grounding and group.spent < group.price + likely_cost(opened.bit_count()):
            return
        text, rules = program.text + task.fact, program.rules
        grounding = machine.guarded(
            lambda: OpenGrounding(machine.encodings, rules, text, machine.writer, closed, opened)
        )
        # Weights are read off the twins.
        grounding.relevant |= twins
        # One that was of no use is followed by a longer wait.
        wasted = not grounding.can_solve or (group.grounding and not group.results)
        group.spent, group.price = 0, max(grounding.cost, 4 * group.price if wasted else 0)
        if grounding.can_solve:
            if group.grounding:
                self._solvers.drop(group.grounding)
            group.grounding, group.results = grounding, {}
            self._solvers.keep(grounding)
