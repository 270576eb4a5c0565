"""Solves a step that is not cached, with as few rules and facts as will do.

The fewer there are, the likelier it is that they have been solved before.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from functools import partial, reduce
from operator import or_

from pychecker.errors import EncodingError
from pychecker.solver.bulk import Lists, written
from pychecker.solver.encodings import Answers
from pychecker.solver.grounding import derivable, ground, shown_atoms
from pychecker.solver.lookups import Apart
from pychecker.solver.memo import SOLVED
from pychecker.solver.narrowing import Narrowing
from pychecker.solver.opening import closed_cost
from pychecker.solver.programs import SlicedProgram, text_of
from pychecker.solver.representatives import representatives
from pychecker.solver.reuse import OpenSteps
from pychecker.solver.separation import Separation
from pychecker.solver.slicing import Cut
from pychecker.solver.steps import Branches, Stepper, Task
from pychecker.solver.trimming import Trim, Trimming

# Rules are analysed once their groundings have cost as much as this many with no facts would.
PRICE_OF_NARROWING = 3
PRICE_OF_SEPARATING = 8
# A step that reads more is unlikely to recur in another scenario, so its text is not needed.
MOST_FACTS_WRITTEN = 100


class _GuardsFail(Exception):
    def __init__(self, guards: frozenset[str]) -> None:
        self.guards = guards


class ClosedSteps:
    """For the sliced programs of one machine, `without` some of its reductions."""

    def __init__(self, machine: Stepper, without: Collection[str]) -> None:
        self._machine = machine
        self._encodings, self._table = machine.encodings, machine.table
        self._without = without
        self._narrowing = Narrowing(self._encodings, self._table)
        self._open_steps = None if "reuse" in without else OpenSteps(machine)
        self._trimmings: dict[SlicedProgram, Trimming] = {}
        self._separations: dict[tuple[Task, Trim], Separation] = {}
        self._results: dict[tuple[Task, Trim, int], Branches] = {}
        self._read_by: dict[Cut, tuple[int, int]] = {}
        self._spent: Counter[Trim] = Counter()
        self.calls = 0
        self._facts_grounded = 0

    def branches(self, task: Task, program: SlicedProgram, read: int) -> tuple[Branches, int]:
        """Also how many facts were grounded that an open grounding might have saved."""
        self._facts_grounded = 0
        if program not in self._trimmings:
            self._trimmings[program] = Trimming(self._encodings.seldom)
        trimming, whole = self._trimmings[program], program.slice.cut
        while True:
            trim = Trim(whole) if "trimming" in self._without else trimming.trim(whole)
            try:
                return self._by(trim, task, program, read), self._facts_grounded
            except _GuardsFail as failed:
                trimming.widen(failed.guards)
            except EncodingError:
                # Where a guard fails, the other rules may meet values that they never should.
                if not trim.guards:
                    raise
                trimming.widen(trim.guards)

    def _by(self, trim: Trim, task: Task, program: SlicedProgram, read: int) -> Branches:
        given = self._given(trim, task, read)
        # The twins give a choice its weights, even where no rule reads them.
        twins = read & self._table.by_predicate["twin"]
        found = self._known(task, trim, given, twins)
        if found is None:
            # It has not checked the guards, so its result must not be kept as this trim's.
            found = self._by_open_step(task, program, read)
        if found is None:
            solve = partial(self._solved, task, program, trim, twins)
            found = self._card_by_card(task, trim, given, solve) or solve(given)
            self._keep(task, trim, given, twins, found)
        return found

    def _known(self, task: Task, trim: Trim, given: int, twins: int) -> Branches | None:
        found = self._results.get((task, trim, given))
        return self._results.get((task, trim, ~(given | twins))) if found is None else found

    def _keep(self, task: Task, trim: Trim, given: int, twins: int, found: Branches) -> None:
        is_weighed = any(branch.chose for branch in found)
        self._results[task, trim, ~(given | twins) if is_weighed else given] = found

    def _given(self, trim: Trim, task: Task, read: int) -> int:
        read &= self._facts_read(trim.cut)
        if "narrowing" in self._without:
            return read
        read = representatives(self._table, text_of(self._encodings, trim.cut), read)
        reading = self._narrowing.known(trim)
        if reading is None and self._has_cost(trim, PRICE_OF_NARROWING):
            reading = self._narrowing.reading(trim)
        return self._narrowing.given(task, reading, read) if reading else read

    def _has_cost(self, trim: Trim, price: int) -> bool:
        return self._spent[trim] >= price * closed_cost(len(trim.cut.rules), 0)

    def _facts_read(self, cut: Cut) -> int:
        table = self._table
        size, facts = self._read_by.get(cut, (0, 0))
        if size != len(table.texts):
            stored = [name for name in cut.patterns if table.by_predicate.get(name)]
            fitting = [table.matching(name, each) for name in stored for each in cut.patterns[name]]
            self._read_by[cut] = len(table.texts), (facts := reduce(or_, fitting, 0))
        return facts

    def _by_open_step(self, task: Task, program: SlicedProgram, read: int) -> Branches | None:
        """An open step cannot check guards, so it has the whole slice."""
        if self._open_steps is None or not self._open_steps.varying(task, read):
            return None
        whole = Trim(program.slice.cut)
        given, twins = self._given(whole, task, read), read & self._table.by_predicate["twin"]
        found = self._known(task, whole, given, twins)
        if found is None:
            self._spent[whole] += closed_cost(len(whole.cut.rules), read.bit_count())
            if (answers := self._open_steps.answer_sets(task, program, given)) is not None:
                found = self._machine.decode(answers, twins)
                self._keep(task, whole, given, twins, found)
        return found

    def _card_by_card(
        self, task: Task, trim: Trim, given: int, solve: partial[Branches]
    ) -> Branches | None:
        if "separation" in self._without or task.objects:
            return None
        apart = Apart(self._encodings.asked_by_card.get(task.name, frozenset()))
        reading = self._narrowing.known(trim, apart)
        if reading is None and not self._has_cost(trim, PRICE_OF_SEPARATING):
            return None
        reading = reading or self._narrowing.reading(trim, apart)
        core = self._narrowing.given(task, reading, given)
        if core == given:
            return None
        if (task, trim) not in self._separations:
            self._separations[task, trim] = Separation(self._narrowing.cards)
        if found := self._separations[task, trim].branches(core, given ^ core, solve):
            self._facts_grounded = 0
        return found

    def _solved(
        self, task: Task, program: SlicedProgram, trim: Trim, twins: int, given: int
    ) -> Branches:
        found = self._known(task, trim, given, twins)
        if found is not None:
            return found
        machine, text = self._machine, text_of(self._encodings, trim.cut)
        self._spent[trim] += closed_cost(len(trim.cut.rules), given.bit_count())
        self._facts_grounded += given.bit_count() + 1
        self.calls += 1

        def answers() -> Answers:
            return machine.guarded(lambda: self._answers(task, program, trim, text, given))

        if given.bit_count() > MOST_FACTS_WRITTEN:
            solved = answers()
        else:
            guards = "".join(f"%{name}\n" for name in sorted(trim.guards))
            solved = SOLVED.get(text + guards + task.fact + self._table.program(given), answers)
        found = machine.decode(solved, twins)
        self._keep(task, trim, given, twins, found)
        return found

    def _answers(
        self, task: Task, program: SlicedProgram, trim: Trim, text: str, given: int
    ) -> Answers:
        lists = Lists()
        text += self._machine.writer.facts(given, lists) + written(task.fact, lists)
        grounding = ground(self._encodings, trim.cut.rules, text, lists)
        if failed := derivable(grounding, trim.guards):
            raise _GuardsFail(failed)
        self._trimmings[program].learn(program.slice.cut, grounding)
        return shown_atoms(grounding)
