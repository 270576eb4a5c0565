"""A scenario on the machine: where play starts, and what can follow a state."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from pychecker.scenario.action_facts import action_facts
from pychecker.scenario.card_facts import fixed_facts
from pychecker.scenario.facts import starting_facts
from pychecker.scenario.model import Open, Scenario
from pychecker.scenario.set_up import set_up_facts
from pychecker.search.board import Board
from pychecker.search.budget import Budget
from pychecker.search.open_play.offers import Offers
from pychecker.search.options import Options
from pychecker.search.paying.counting import count_mana
from pychecker.search.paying.payments import Ways, begins_payment, minimal_payments
from pychecker.search.reductions.abstraction import EVERY_CARD, Abstraction, TooCoarse
from pychecker.search.reductions.commutation import RESOLVING_ALL, Commutation
from pychecker.search.reductions.tapping import NoBound, Tapping
from pychecker.search.rows import Rows
from pychecker.search.unknown import Unknown
from pychecker.solver import Branch, Encodings, Machine, State, load_encodings
from pychecker.solver.declarations import load_declarations
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, Text, render

SUPPOSING = "supposing"
SUPPOSITIONS = ("suppose", "identify")
_PAY_MANA = "pay_mana"


class Resources:
    """What all the searches of one scenario share: the budget, and the steps solved so far."""

    def __init__(self, options: Options) -> None:
        self.budget = Budget(options)
        self.machine = Machine(encodings_of(options), options.without)
        self.machine.guard = self.budget.guarded
        self.games: list[Game] = []
        """Those in which players were free to act."""


class Game:
    """`settings` are given to the encodings as `setting` facts.

    A game that follows an `earlier` one of the same scenario shares its budget and its steps. With
    an `abstraction`, a step that needs what it leaves out raises `TooCoarse`.
    """

    def __init__(
        self,
        scenario: Scenario,
        options: Options,
        settings: Iterable[str] = (),
        earlier: Game | Resources | None = None,
        abstraction: Abstraction | None = None,
    ) -> None:
        self.scenario = scenario
        self.options = options
        shared = earlier or Resources(options)
        self.budget: Budget = shared.budget
        self.machine: Machine = shared.machine
        self.games: list[Game] = shared.games
        self.declarations = load_declarations(self.machine.encodings.directory)
        self.abstraction = abstraction or Abstraction.none(scenario)
        veil = self.abstraction.veil
        self.is_abstract = bool(veil.cards)
        """Whether anything has been left out so far."""
        self.settings = frozenset(settings) | self.abstraction.settings
        if "lazy-order" in options.without:
            self.settings |= {"eager_order"}
        masked = veil.masked()
        facts = fixed_facts(masked, "footprints" not in options.without)
        facts += veil.applied_to(starting_facts(masked))
        facts += set_up_facts(masked)
        facts += [("setting", name) for name in sorted(self.settings)]
        facts += [("setting", ("without", Text(name))) for name in sorted(options.without)]
        if "open_play" in self.settings or any(isinstance(step, Open) for step in scenario.play):
            self.games.append(self)
            facts += action_facts(scenario, "footprints" not in options.without)
        self.start = self.machine.start(facts)
        self.unknown_unplayed = False
        """Whether a player who was free to act has held an unknown card."""
        self._offers = Offers(self.machine, self._unnarrowed, self.past_plain_steps, top_task)
        commuting = "commutation" not in options.without
        self._commutation = Commutation(self.machine, self._single_steps) if commuting else None
        self._payments = lru_cache(maxsize=16)(self._pay)
        self._counts = lru_cache(maxsize=16)(self._count)
        self._tapping = Tapping(self.machine)
        self._is_a_bound = self.abstraction.meets or self.abstraction.free_payments
        self.has_alike_payments = False
        self.few_payments = False
        """Whether only the simplest ways to pay are wanted, as any one line will do."""
        self.ways_to_pay = 0
        """Over all the payments so far."""
        self.steps_paying = 0
        self.shortcuts: dict[State, Ways] = {}
        """More options for a player with priority, each of which repeats a loop many times."""
        self.payers: set[Term] = set()
        """Who has made a payment of which only some ways were tried."""

    def successors(self, state: State) -> Sequence[tuple[Branch, State]]:
        """Each way in which the top task can go, with the state after it. A payment is one step."""
        ways = self._unnarrowed(state)
        if SUPPOSING in self.settings and (tasks := _suppositions(ways)):
            return [(Branch(), self.machine.push(state, min(tasks, key=render)))]
        if len(ways) < 2:
            return ways
        ways = self._offers.narrowed(state, ways)
        return [*ways, *self.shortcuts.get(state, ())] if self.shortcuts else ways

    def past_plain_steps(
        self, state: State, stops: Collection[str], most: int
    ) -> tuple[State, int]:
        """As far as `successors` would only give one known way after another, but sooner."""
        unread = self._tapping.in_doubt(state) if self._is_a_bound else 0
        return self.machine.past_plain_steps(state, stops, most, unread)

    def _unnarrowed(self, state: State) -> Ways:
        self.budget.check()
        ways = self._single_steps(state)
        if len(ways) > 1 and self._commutation and top_task(state) == RESOLVING_ALL:
            return self._commutation.one_order(state, ways) or ways
        if len(ways) != 1 or not ways[0][0].signals:
            return ways
        if Signal.COUNT_BEGINS in ways[0][0].signals:
            return self._counts(state, ways[0][1])
        return (begins_payment(ways[0][0]) and self._payments(*ways[0], self.few_payments)) or ways

    def ways(self, state: State) -> Sequence[tuple[Branch, State]]:
        """The `successors` of a state that was explored before, whatever is left of the budget."""
        with self.budget.lifted():
            return self.successors(state)

    def as_listed(self) -> State | Unknown:
        """The idle state once it is set up, before its last refresh and any state-based action."""
        state = self.machine.push(self.start, "set_up")
        while state.agenda:
            ways = self.ways(state)
            if len(ways) != 1 or ways[0][0].illegal:
                return Unknown(("no_one_starting_board",))
            branch, state = ways[0]
            if branch.undecided:
                return Unknown(branch.undecided)
        return state

    def is_paying(self, state: State) -> bool:
        """Whether the next step is a payment of mana, or part of one."""
        return top_task(state) == _PAY_MANA or bool(self.board(state).rows("gathering"))

    def _pay(self, opening: Branch, start: State, few: bool) -> Ways | None:
        self.payers.update(*opening.signalled(Signal.PAYMENT_BEGINS))
        ways = minimal_payments(opening, start, self._budgeted_steps, few)
        self.ways_to_pay += len(ways or ())
        if ways and self.abstraction.meets:
            return self._tapping.meets_of(ways)
        self.has_alike_payments |= self._tapping.are_many_alike(ways or ())
        return ways

    def _count(self, state: State, start: State) -> Ways:
        return count_mana(self.machine, state, start, self._budgeted_steps)

    def _budgeted_steps(self, state: State) -> Ways:
        self.budget.check()
        self.steps_paying += 1
        return self._single_steps(state)

    def _single_steps(self, state: State) -> Ways:
        machine = self.machine
        branches = machine.branches(state)
        if self._is_a_bound and not self._tapping.goes_alike(state, top_task(state)):
            raise NoBound
        for branch in branches:
            if branch.signals or branch.undecided:
                self._heed(branch)
        return [(branch, machine.apply(state, branch)) for branch in branches]

    def _heed(self, branch: Branch) -> None:
        needs = [need for (need,) in branch.signalled(Signal.NEEDS)]
        if not needs and "unknown_card" in branch.undecided and self.abstraction.veil.cards:
            needs = [EVERY_CARD]
        if needs:
            raise TooCoarse(needs)
        if self._is_a_bound and Signal.NO_BOUND in branch.signals:
            raise NoBound
        self.unknown_unplayed |= Signal.UNKNOWN_IN_HAND in branch.signals
        self.is_abstract |= Signal.ABSTRACTS in branch.signals

    def board(self, state: State) -> Board:
        return Board(self.scenario, Rows(self.declarations, self.machine.table, state.facts))


def _suppositions(ways: Ways) -> list[Term]:
    """The tasks that would settle the tests of unknown cards on which a step hangs."""
    return [task for branch, _ in ways for (task,) in branch.signalled(Signal.HANGS_ON)]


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


def top_task_name(state: State) -> str:
    """As `top_task`, without the arguments."""
    return top_task(state).partition("(")[0]
