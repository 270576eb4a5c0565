"""Every step of the encodings along one line, for those who maintain them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pychecker.errors import InputError
from pychecker.scenario.model import Scenario
from pychecker.search.conditions import SURVEY
from pychecker.search.game import Game, top_task
from pychecker.search.options import Options
from pychecker.search.stages import Stage, plan_of
from pychecker.solver import Branch, State

TRACE_SETTINGS = ("count_orders",)


class Traced(NamedTuple):
    """A state, the ways on from it, and the index of the one that the trace takes."""

    stage: Stage
    state: State
    ways: Sequence[tuple[Branch, State]]
    taken: int


def trace(game: Game, stages: Sequence[Stage], picks: Sequence[int]) -> Iterator[Traced]:
    """At each choice take the next of `picks`, or after them the first legal branch."""
    state, remaining = game.start, list(picks)
    for stage in stages:
        state = game.machine.push(state, *stage.tasks)
        while state.agenda is not None:
            ways = game.successors(state)
            taken = next((n for n, (branch, _) in enumerate(ways) if not branch.illegal), 0)
            if len(ways) > 1 and remaining:
                taken = min(remaining.pop(0), len(ways) - 1)
            yield Traced(stage, state, ways, taken)
            if not ways:
                return
            branch, state = ways[taken]
            if branch.illegal or branch.undecided or branch.halt:
                return


def program_of(
    scenario: Scenario, options: Options, step: int | None = None, picks: Sequence[int] = ()
) -> str:
    """The whole program of a step of the trace; by default, of the survey of the starting board."""
    game = Game(scenario, options, TRACE_SETTINGS)
    stages = plan_of(scenario).stages if step else [Stage(("set_up", "refresh", SURVEY))]
    count = 0
    for count, traced in enumerate(trace(game, stages, picks), 1):
        state = traced.state
        if count == step or (not step and top_task(state) == SURVEY):
            break
    if step and count < step:
        raise InputError(f"this line has only {count} steps", scenario.file)
    return game.machine.program(state)
