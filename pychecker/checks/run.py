"""Checks one scenario."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import TypeAlias

from pychecker.checks.coverage import coverage_of
from pychecker.checks.other_payments import with_other_payments
from pychecker.checks.reasons import with_reasons
from pychecker.checks.results import CheckResult, ScenarioResult, Verdict, gravest
from pychecker.checks.unknown_cards import whatever_the_cards
from pychecker.checks.verdicts import judge_check
from pychecker.checks.workers import WorkerDied, in_workers
from pychecker.errors import InputError
from pychecker.scenario.model import (
    CanLoop,
    CannotDecide,
    Check,
    Force,
    InLayers,
    Moves,
    Odds,
    Scenario,
    StackIs,
)
from pychecker.scenario.nodes import did_you_mean, quoted
from pychecker.scenario.reader import Unreadable
from pychecker.scenario.walk import parts_of
from pychecker.search.game import Resources
from pychecker.search.graph import Kind
from pychecker.search.options import REDUCTIONS, Options
from pychecker.search.paying.widening import past_dead_ends
from pychecker.search.play import Play
from pychecker.search.reductions.abstraction import Abstraction, TooCoarse

#: It is shown the finished search of the script's lines.
Inspector: TypeAlias = Callable[[Play], None] | None


def check_all(
    scenarios: Iterable[Scenario | Unreadable], options: Options, jobs: int = 1
) -> Iterator[ScenarioResult]:
    """Check each scenario in a worker process, `jobs` at a time, giving results in order."""
    return in_workers(check_scenario, scenarios, options, jobs, if_dead=lost_result)


def lost_result(scenario: Scenario | Unreadable, error: WorkerDied) -> ScenarioResult:
    return ScenarioResult(scenario.name, scenario.file, "error", error=InputError(str(error)))


def check_scenario(
    scenario: Scenario | Unreadable, options: Options, inspect: Inspector = None
) -> ScenarioResult:
    """Bad input gives the verdict `error`, and raises nothing."""
    if isinstance(scenario, Unreadable):
        return ScenarioResult(scenario.name, scenario.file, "error", error=scenario.error)
    try:
        options = _options_for(scenario, options)
        checks = scenario.play, scenario.expect
        if not any(any(parts_of(checks, kind)) for kind in (Force, Odds, CanLoop)):
            return _checked(inspect, scenario, options, Resources(options))
        # Most scenarios need none of these searches, which take long to import.
        from pychecker.checks.games.real_games import with_real_games

        return with_real_games(scenario, options, partial(_checked, inspect))
    except InputError as error:
        return ScenarioResult(scenario.name, scenario.file, "error", scenario, error=error)


def check_with_reasons(scenario: Scenario, options: Options) -> ScenarioResult:
    return check_scenario(scenario, replace(options, reasons=True))


def _options_for(scenario: Scenario, options: Options) -> Options:
    for name in scenario.without:
        if name not in REDUCTIONS:
            advice = did_you_mean(name, REDUCTIONS) or "docs/search.md lists them."
            cause = f"no reduction is called {quoted(name)}"
            raise InputError(cause, scenario.file, scenario.line, advice)
    return replace(options, without=options.without.union(scenario.without))


def _checked(
    inspect: Inspector, scenario: Scenario, options: Options, first: Resources
) -> ScenarioResult:
    """Every attempt draws on the budget of `first`, and on the steps that it has solved."""
    abstraction = Abstraction.coarsest(scenario, options)
    while True:
        try:
            play = Play(scenario, options, earlier=first, abstraction=abstraction)
            play = past_dead_ends(play)
            result = whatever_the_cards(play, _judged(play))
            if inspect:
                inspect(play)
            return result
        except TooCoarse as found:
            abstraction = abstraction.refined(found.needs)


def _judged(play: Play) -> ScenarioResult:
    scenario = play.game.scenario

    @cache
    def eager(play: Play) -> Play:
        used = play.game.options
        without = used.without | {"lazy-order"}
        return Play(scenario, replace(used, without=without), earlier=play.game)

    def judge(play: Play, stage: int, check: Check) -> CheckResult:
        if isinstance(check, InLayers | Moves):
            from pychecker.checks.listings import judge_listing

            return judge_listing(play, stage, check)
        return judge_check(play, stage, check, lambda: eager(play))

    if _ends_unordered(play):
        play = eager(play)
    checks = tuple(with_other_payments(play, *staged, judge) for staged in play.plan.checks)
    if play.game.options.reasons:
        stages = (stage for stage, _ in play.plan.checks)
        checks = tuple(map(partial(with_reasons, play), stages, checks))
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
