"""Solves steps without clingo where they are stratified, which a long search does far faster."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from pychecker.datalog import Declined, Evaluator
from pychecker.datalog.evaluation import Interpretation
from pychecker.datalog.relations import Table
from pychecker.datalog.strata import Stratum
from pychecker.solver.encodings import Answers, Encodings
from pychecker.solver.facts import FactTable, members
from pychecker.solver.machine import Machine
from pychecker.solver.protocol import OUTPUTS
from pychecker.solver.steps import Branch, State, Task
from pychecker.terms import parse

_CHOSE = "chose("


class EvaluatingMachine(Machine):
    """Once told to `evaluate`, it asks clingo only about the steps that an `Evaluator` declines."""

    _evaluation: Evaluation | None = None

    def evaluate(self) -> None:
        if self._evaluation is None and not self.encodings.stand_in:
            self._evaluation = Evaluation(self.encodings, self.table)

    def branches(self, state: State) -> tuple[Branch, ...]:
        if self._evaluation is None:
            return super().branches(state)
        task, program, read = self._inputs(state)
        found = task.results.get(read)
        if found is None:
            answers = self._evaluation.answers(task, program.rules, read)
            found = super().branches(state) if answers is None else self.decode(answers, read)
            task.results[read] = found
        return found


class Evaluation:
    """Carries a machine's steps to an `Evaluator`, and its answer sets back."""

    def __init__(self, encodings: Encodings, table: FactTable) -> None:
        self._rules = encodings.rules
        self._table = table
        self._start_afresh()

    def answers(self, task: Task, rules: Sequence[int], read: int) -> Answers | None:
        """As `grounding.answer_sets` gives them; `None` if the step is left to clingo."""
        if self._evaluator.is_full:
            self._start_afresh()
        try:
            found = self._evaluator.answer_sets(self._strata(rules), self._facts(task, read))
        except Declined:
            return None
        shown = {tuple([held[place] for place in self._places]): None for held in found}
        answers = list(map(self._written, shown))
        labels = {tuple([a for a in atoms if a.startswith(_CHOSE)]) for atoms in answers}
        # Branches are ordered by their labels. A recorded line needs clingo's order of any others.
        return answers if len(labels) == len(answers) else None

    def _start_afresh(self) -> None:
        evaluator = self._evaluator = Evaluator()
        self._outputs = [evaluator.relation(*output) for output in OUTPUTS.items()]
        self._places = [relation.place for relation in self._outputs]
        self._atoms: Table[int, tuple[int, int]] = Table(
            lambda fact: evaluator.atom(self._table.term(fact))
        )
        self._tasks: Table[Task, tuple[int, int]] = Table(
            lambda task: evaluator.atom(("task", parse(task.text)))
        )
        self._programs: dict[tuple[int, ...], list[Stratum]] = {}
        self._latest: dict[str, tuple[int, Interpretation]] = {}

    def _strata(self, rules: Sequence[int]) -> list[Stratum]:
        key = tuple(rules)
        if key not in self._programs:
            self._programs[key] = self._evaluator.program(self._rules[n].text for n in rules)
        return self._programs[key]

    def _facts(self, task: Task, read: int) -> Interpretation:
        """From those of the latest step of its kind, as few differ."""
        before, facts = self._latest.get(task.name) or (0, defaultdict(int))
        for place, bit in [self._atoms[fact] for fact in members(read ^ before)]:
            facts[place] ^= bit
        self._latest[task.name] = read, facts
        place, bit = self._tasks[task]
        facts[place] = bit
        return facts

    def _written(self, shown: tuple[int, ...]) -> list[str]:
        atoms: list[str] = []
        tasks: list[str] = []
        for relation, held in zip(self._outputs, shown, strict=True):
            if held and relation.name == "next":
                ranked = [relation.atoms[each] for each in members(held)]
                ranked.sort(key=lambda row: (row[0].order, row[1].order))
                tasks = [f"next({task})" for _, task in ranked]
            elif held:
                atoms += [relation.texts[each] for each in members(held)]
        return sorted(atoms) + tasks
