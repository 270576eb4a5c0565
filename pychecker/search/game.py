"""A scenario on the machine: where play starts, and what can follow a state."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from pychecker.scenario.card_facts import fixed_facts
from pychecker.scenario.facts import starting_facts
from pychecker.scenario.model import Scenario
from pychecker.search.board import Board
from pychecker.search.budget import Budget
from pychecker.search.commutation import RESOLVING_ALL, Commutation
from pychecker.search.options import Options
from pychecker.search.payments import Ways, begins_payment, minimal_payments
from pychecker.search.rows import Rows
from pychecker.solver import Branch, Encodings, Machine, State, load_encodings
from pychecker.solver.declarations import load_declarations


class Game:
    """`settings` are given to the encodings as `setting` facts.

    A game that follows an `earlier` one of the same scenario shares its budget and its steps.
    """

    def __init__(
        self,
        scenario: Scenario,
        options: Options,
        settings: Iterable[str] = (),
        earlier: Game | None = None,
    ) -> None:
        self.scenario = scenario
        self.options = options
        self.budget: Budget = earlier.budget if earlier else Budget(options)
        self.machine: Machine = earlier.machine if earlier else _machine(options, self.budget)
        self.declarations = load_declarations(self.machine.encodings.directory)
        self.settings = frozenset(settings)
        if "lazy-order" in options.without:
            self.settings |= {"eager_order"}
        facts = fixed_facts(scenario, "footprints" not in options.without)
        facts += starting_facts(scenario)
        facts += [("setting", name) for name in sorted(self.settings)]
        self.start = self.machine.start(facts)
        commuting = "commutation" not in options.without
        self._commutation = Commutation(self.machine, self._single_steps) if commuting else None
        self._payments = lru_cache(maxsize=16)(self._pay)

    def successors(self, state: State) -> Sequence[tuple[Branch, State]]:
        """Each way in which the top task can go, with the state after it. A payment is one step."""
        self.budget.check()
        ways = self._single_steps(state)
        if len(ways) > 1 and self._commutation and top_task(state) == RESOLVING_ALL:
            return self._commutation.one_order(state, ways) or ways
        if len(ways) != 1 or not begins_payment(ways[0][0]):
            return ways
        return self._payments(*ways[0]) or ways

    def ways(self, state: State) -> Sequence[tuple[Branch, State]]:
        """The `successors` of a state that was explored before, whatever is left of the budget."""
        self.budget.enforced = False
        try:
            return self.successors(state)
        finally:
            self.budget.enforced = True

    def _pay(self, opening: Branch, start: State) -> Ways | None:
        def step(state: State) -> Ways:
            self.budget.check()
            return self._single_steps(state)

        return minimal_payments(opening, start, step)

    def _single_steps(self, state: State) -> Ways:
        machine = self.machine
        return [(branch, machine.apply(state, branch)) for branch in machine.branches(state)]

    def board(self, state: State) -> Board:
        return Board(self.scenario, Rows(self.declarations, self.machine.table, state.facts))


def _machine(options: Options, budget: Budget) -> Machine:
    sliced, twins, reuse = (
        name not in options.without for name in ("slicing", "symmetry", "reuse")
    )
    machine = Machine(encodings_of(options), sliced, twins, reuse)
    machine.guard = budget.guarded
    return machine


def encodings_of(options: Options) -> Encodings:
    given = options.encodings
    if isinstance(given, Path):
        from pychecker.lint.diagnostics import load_checked

        return load_checked(given)
    return given or load_encodings()


def top_task(state: State) -> str:
    """The text of the task that is next; empty in an idle state."""
    entry = state.agenda and state.agenda[0]
    return "" if entry is None or isinstance(entry, int) else entry.text
