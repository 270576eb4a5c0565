"""A scenario on the machine: where play starts, and what can follow a state."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from pychecker.scenario.card_facts import fixed_facts
from pychecker.scenario.facts import starting_facts
from pychecker.scenario.model import Scenario
from pychecker.search.board import Board
from pychecker.search.budget import Budget
from pychecker.search.options import Options
from pychecker.solver import Branch, Encodings, Machine, State, load_encodings
from pychecker.terms import Term


class Game:
    """`settings` are given to the encodings as `setting` facts."""

    def __init__(
        self,
        scenario: Scenario,
        options: Options,
        settings: Iterable[str] = (),
        budget: Budget | None = None,
    ) -> None:
        self.scenario = scenario
        self.options = options
        self.budget = budget or Budget(options)
        self.settings = frozenset(settings)
        if "lazy-order" in options.without:
            self.settings |= {"eager_order"}
        self.machine = Machine(encodings_of(options), sliced="slicing" not in options.without)
        facts = fixed_facts(scenario) + starting_facts(scenario)
        facts += [("setting", name) for name in sorted(self.settings)]
        if "symmetry" in options.without:
            facts += _told_apart(scenario)
        self.start = self.machine.start(facts)

    def successors(self, state: State) -> Sequence[tuple[Branch, State]]:
        """The `ways` from a state, if the budget allows."""
        self.budget.check()
        return self.ways(state)

    def ways(self, state: State) -> Sequence[tuple[Branch, State]]:
        """Each way in which the top task can go, with the state after it."""
        machine = self.machine
        return [(branch, machine.apply(state, branch)) for branch in machine.branches(state)]

    def board(self, state: State) -> Board:
        return Board(self.scenario, self.machine.table, state.facts)


def encodings_of(options: Options) -> Encodings:
    given = options.encodings
    return load_encodings(given) if given is None or isinstance(given, Path) else given


def top_task(state: State) -> str:
    """The text of the task that is next; empty in an idle state."""
    entry = state.agenda and state.agenda[0]
    return "" if entry is None or isinstance(entry, int) else entry.text


def _told_apart(scenario: Scenario) -> list[Term]:
    return [("is", ("obj", card.number, 0), "referenced") for card in scenario.cards]
