"""Plays one random line of a script, watching for what sound rules never do."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pychecker.errors import EncodingError
from pychecker.regression.invariants import broken_invariants
from pychecker.scenario.model import Advance, Assume, Expect, Repeat, Resolve, Scenario
from pychecker.scenario.tasks import step_task
from pychecker.search.budget import LimitReached
from pychecker.search.game import Game, top_task_name
from pychecker.search.options import Options
from pychecker.solver import Branch, State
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


def play_out(scenario: Scenario, options: Options, random: Random) -> Playout:
    """Take each step that is legal, choosing at random; then resolve the stack."""
    walk = _Walk(Game(scenario, options), random)
    try:
        walk.play()
    except LimitReached as reached:
        return Playout(Fault("endless", f"stopped by {reached.limit.name}"), walk.refusals)
    except _Faulty as faulty:
        return Playout(faulty.fault, walk.refusals)
    except EncodingError as error:
        return Playout(Fault("crash", str(error)), walk.refusals)
    return Playout(None, walk.refusals)


class _Walk:
    def __init__(self, game: Game, random: Random) -> None:
        self.refusals: list[str] = []
        self._game, self._machine, self._random = game, game.machine, random
        self._listed = [listed.number for listed in game.scenario.cards if listed.card]
        self._steps = 0
        self._over = False
        self._dead_end = ""

    def play(self) -> None:
        state = self._take(self._game.start, ["begin"], required=True)
        for step in (*self._game.scenario.play, Resolve()):
            if not self._over and not isinstance(step, Assume | Expect | Repeat):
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
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise _Faulty("endless", f"no end after {_MOST_STEPS} steps")
            if state in seen:
                self._dead_end = "play returns to an earlier state"
                continue
            seen.add(state)
            legal = self._legal(top_task_name(state), self._game.successors(state))
            self._random.shuffle(legal)
            pending += ((after, branch.halt) for branch, after in legal)
        return None

    def _legal(self, task: str, ways: Sequence[tuple[Branch, State]]) -> list[tuple[Branch, State]]:
        legal = [(branch, after) for branch, after in ways if not branch.illegal]
        if not ways:
            self._dead_end = f"{task} has no answer set"
        elif not legal:
            rule, why = ways[0][0].illegal[0]
            self._dead_end = f"{task} is illegal by {rule} ({name_of(why)})"
        for branch, _ in legal:
            if branch.undecided:
                raise _Faulty("undecided", f"{name_of(branch.undecided[0])} in {task}")
        return legal
