"""The commands as functions. Each runs in worker processes, so that its limits always hold."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeAlias

from pychecker.checks.games.solving import Solution, solve_puzzle
from pychecker.checks.layers import BoardResult, explain_board
from pychecker.checks.loops import LoopsResult, find_loops, player_named
from pychecker.checks.mana import ManaResult, survey_mana
from pychecker.checks.moves import find_candidates
from pychecker.checks.outcomes import OrdersResult, OutcomesResult, find_orders, find_outcomes
from pychecker.checks.results import ScenarioResult
from pychecker.checks.run import check_all
from pychecker.checks.workers import in_worker
from pychecker.errors import InputError as InputError
from pychecker.errors import PycheckerError as PycheckerError
from pychecker.report.moves import MovesResult, worded
from pychecker.scenario.model import Scenario
from pychecker.scenario.puzzles import Puzzle, is_forge_puzzle, read_forge_puzzle
from pychecker.scenario.reader import Unreadable, read_file, read_one, read_text, scenario_files
from pychecker.search.options import Limits as Limits
from pychecker.search.options import Options
from pychecker.search.tracing import program_of

Source: TypeAlias = Scenario | str | Path
"""A scenario, or the path of a file."""

_DEFAULTS = Options()


def load(path: str | Path) -> list[Scenario]:
    """The scenarios of a file. Raises `InputError` for the first that cannot be read."""
    return list(_readable(read_file(path)))


def loads(text: str) -> list[Scenario]:
    """The scenarios of a YAML or JSON text. Raises `InputError` as `load` does."""
    return list(_readable(read_text(text)))


def check(*sources: Source, options: Options = _DEFAULTS, jobs: int = 1) -> list[ScenarioResult]:
    """Run the checks of scenarios, files and folders. Bad input gives the verdict `error`."""
    scenarios: list[Scenario | Unreadable] = []
    for source in sources:
        if isinstance(source, Scenario):
            scenarios.append(source)
        else:
            scenarios += (found for file in scenario_files([source]) for found in read_file(file))
    return list(check_all(scenarios, options, jobs))


def mana(source: Source, options: Options = _DEFAULTS) -> ManaResult:
    """What each permanent of the starting board could produce (106.7)."""
    return in_worker(survey_mana, _one(source), options)


def board(source: Source, options: Options = _DEFAULTS) -> BoardResult:
    """What each permanent is at the end of the script, and what each layer does to it."""
    return in_worker(explain_board, _one(source), options)


def orders(source: Source, options: Options = _DEFAULTS) -> OrdersResult:
    """The orders in which the latest batch of triggers could go on the stack (603.3b)."""
    return in_worker(find_orders, _one(source), options)


def outcomes(source: Source, options: Options = _DEFAULTS) -> OutcomesResult:
    """Every distinct outcome, with a line of play that leads to it."""
    return in_worker(find_outcomes, _one(source), options)


def solve(source: Source, options: Options = _DEFAULTS) -> Solution:
    """A strategy that wins this turn for the active player, or reaches a `.pzl` file's goal."""
    if not isinstance(source, Scenario) and is_forge_puzzle(source):
        return in_worker(solve_puzzle, read_forge_puzzle(source), options)
    scenario = _one(source)
    return in_worker(solve_puzzle, Puzzle(scenario, scenario.active_player), options)


def moves(source: Source, options: Options = _DEFAULTS) -> MovesResult:
    """Every action that could be the script's next step, and why each other could not."""
    return worded(in_worker(find_candidates, _one(source), options))


def loops(source: Source, options: Options = _DEFAULTS, player: str | None = None) -> LoopsResult:
    """What a player, by default the active one, can repeat at will when the script is over."""
    scenario = _one(source)
    return in_worker(partial(find_loops, player=player_named(scenario, player)), scenario, options)


def facts(source: Source, options: Options = _DEFAULTS) -> str:
    """The starting board and the rules, as a program that stock clingo runs."""
    return in_worker(program_of, _one(source), options)


def _one(source: Source) -> Scenario:
    return source if isinstance(source, Scenario) else read_one(source)


def _readable(scenarios: Iterable[Scenario | Unreadable]) -> Iterator[Scenario]:
    for scenario in scenarios:
        if isinstance(scenario, Unreadable):
            raise scenario.error
        yield scenario
