"""Checks one scenario."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from pychecker.checks.coverage import coverage_of
from pychecker.checks.results import ScenarioResult, Verdict, gravest
from pychecker.checks.verdicts import judge_check
from pychecker.checks.workers import WorkerDied, in_workers
from pychecker.errors import InputError
from pychecker.scenario.model import CannotDecide, Scenario, StackIs
from pychecker.scenario.reader import Unreadable
from pychecker.scenario.walk import parts_of
from pychecker.search.abstraction import Abstraction, TooCoarse
from pychecker.search.game import Resources
from pychecker.search.graph import Kind
from pychecker.search.options import Options
from pychecker.search.play import Play


def check_all(
    scenarios: Iterable[Scenario | Unreadable], options: Options, jobs: int = 1
) -> Iterator[ScenarioResult]:
    """Check each scenario in a worker process, `jobs` at a time, giving results in order."""
    return in_workers(check_scenario, scenarios, options, jobs, if_dead=lost_result)


def lost_result(scenario: Scenario | Unreadable, error: WorkerDied) -> ScenarioResult:
    return ScenarioResult(scenario.name, scenario.file, "error", error=InputError(str(error)))


def check_scenario(scenario: Scenario | Unreadable, options: Options) -> ScenarioResult:
    """Bad input gives the verdict `error`, and raises nothing."""
    if isinstance(scenario, Unreadable):
        return ScenarioResult(scenario.name, scenario.file, "error", error=scenario.error)
    try:
        return _checked(scenario, options)
    except InputError as error:
        return ScenarioResult(scenario.name, scenario.file, "error", scenario, error=error)


def _checked(scenario: Scenario, options: Options) -> ScenarioResult:
    abstraction = Abstraction.coarsest(scenario, options)
    # Every attempt draws on one budget, and on the steps that the others have solved.
    first = Resources(options)
    while True:
        try:
            return _judged(Play(scenario, options, earlier=first, abstraction=abstraction), options)
        except TooCoarse as found:
            abstraction = abstraction.refined(found.needs)


def _judged(play: Play, options: Options) -> ScenarioResult:
    scenario = play.game.scenario

    @cache
    def eager() -> Play:
        without = options.without | {"lazy-order"}
        return Play(scenario, replace(options, without=without), earlier=play.game)

    if _ends_unordered(play):
        play = eager()
    checks = tuple(judge_check(play, stage, check, eager) for stage, check in play.plan.checks)
    coverage = coverage_of(play)
    verdicts: list[Verdict] = [result.verdict for result in checks]
    if coverage.no_line:
        verdicts.append("fail")
    elif _stops_short(play):
        verdicts.append("undecided")
    return ScenarioResult(
        scenario.name, scenario.file, gravest(verdicts), scenario, checks, coverage
    )


def _stops_short(play: Play) -> bool:
    """Whether the script is undecided in a way that no check would tell of."""
    if not play.plan.checks:
        return bool(play.whole.unknown) or not play.scripted.arrived
    return not play.scripted.arrived and not any(parts_of(play.plan.checks, CannotDecide))


def _ends_unordered(play: Play) -> bool:
    """Whether a check reads the order of a stack that the game's end left unordered."""
    ended = (node for node in play.explorer.nodes if node.kind is Kind.OVER)
    asked = any(parts_of(play.plan.checks, StackIs))
    return asked and any(play.game.board(node.state).orderers for node in ended)
