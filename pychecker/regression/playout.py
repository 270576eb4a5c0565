"""Plays one random line of a script, watching for what sound rules never do."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from pychecker.errors import EncodingError
from pychecker.regression.invariants import broken_invariants
from pychecker.scenario.card_facts import fixed_facts
from pychecker.scenario.facts import starting_facts
from pychecker.scenario.model import Advance, Assume, Expect, Resolve, Scenario
from pychecker.scenario.tasks import step_task
from pychecker.solver import Branch, Encodings, Machine, State
from pychecker.solver.machine import Task
from pychecker.terms import Term, name_of

_MOST_STEPS = 5000


class Fault(NamedTuple):
    """`kind` is crash, stuck, invariant, undecided or endless. `cause` names no card."""

    kind: str
    cause: str


class Playout(NamedTuple):
    """The first fault if there was one, and why each skipped step was illegal."""

    fault: Fault | None
    refusals: list[str]


class _Faulty(Exception):
    def __init__(self, kind: str, cause: str) -> None:
        self.fault = Fault(kind, cause)


def play_out(scenario: Scenario, encodings: Encodings, random: Random) -> Playout:
    """Take each step that is legal, choosing at random; then resolve the stack."""
    walk = _Walk(scenario, Machine(encodings), random)
    try:
        walk.play()
    except _Faulty as faulty:
        return Playout(faulty.fault, walk.refusals)
    except EncodingError as error:
        return Playout(Fault("crash", str(error)), walk.refusals)
    return Playout(None, walk.refusals)


class _Walk:
    def __init__(self, scenario: Scenario, machine: Machine, random: Random) -> None:
        self.refusals: list[str] = []
        self._scenario, self._machine, self._random = scenario, machine, random
        self._listed = [listed.number for listed in scenario.cards if listed.card]
        self._steps = 0
        self._over = False
        self._dead_end = ""

    def play(self) -> None:
        facts = [*starting_facts(self._scenario), *fixed_facts(self._scenario)]
        state = self._take(self._machine.start(facts), ["begin"], required=True)
        for step in (*self._scenario.play, Resolve()):
            if not self._over and not isinstance(step, Assume | Expect):
                required = isinstance(step, Resolve | Advance)
                state = self._take(state, [step_task(step), "settle"], required)

    def _take(self, state: State, tasks: list[Term], required: bool) -> State:
        after = self._finish(self._machine.push(state, *tasks))
        if after is None:
            if required:
                raise _Faulty("stuck", self._dead_end)
            self.refusals.append(self._dead_end)
            return state
        if not self._over and (broken := broken_invariants(self._machine, after, self._listed)):
            raise _Faulty("invariant", broken[0])
        return after

    def _finish(self, start: State) -> State | None:
        """Go depth first to an empty agenda, backing out of illegal branches."""
        pending: list[tuple[State, bool]] = [(start, False)]
        seen = set()
        while pending:
            state, self._over = pending.pop()
            if state.agenda is None:
                return state
            task = state.agenda[0]
            assert isinstance(task, Task)
            name = task.text.partition("(")[0]
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise _Faulty("endless", f"no end after {_MOST_STEPS} steps")
            if state in seen:
                self._dead_end = "play returns to an earlier state"
                continue
            seen.add(state)
            legal = self._legal(name, self._machine.branches(state))
            self._random.shuffle(legal)
            pending += ((self._machine.apply(state, branch), branch.halt) for branch in legal)
        return None

    def _legal(self, task: str, branches: tuple[Branch, ...]) -> list[Branch]:
        legal = [branch for branch in branches if not branch.illegal]
        if not branches:
            self._dead_end = f"{task} has no answer set"
        elif not legal:
            rule, why = branches[0].illegal[0]
            self._dead_end = f"{task} is illegal by {rule} ({name_of(why)})"
        for branch in legal:
            if branch.undecided:
                raise _Faulty("undecided", f"{name_of(branch.undecided[0])} in {task}")
        if len(legal) > 1 and any(branch.decider is None for branch in legal):
            raise _Faulty("invariant", f"{task} branches without a decider")
        return legal
