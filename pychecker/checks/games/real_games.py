"""The forcing checks, where the other players respond, block and act as they like."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pychecker.checks.games.breaks import find_breaks
from pychecker.checks.games.contest import Answer, decide
from pychecker.checks.games.open_strategies import OpenStrategy
from pychecker.checks.results import CheckResult, Coverage, ScenarioResult, gravest
from pychecker.scenario.model import (
    AllOf,
    Assume,
    Can,
    CanLoop,
    Check,
    Expect,
    Force,
    Odds,
    Open,
    Quantified,
    Scenario,
    StackIs,
    Step,
)
from pychecker.scenario.walk import parts_of
from pychecker.search.game import Resources
from pychecker.search.open_play.open_stages import (
    Rivals,
    any_payments,
    contested_tasks,
    scripted_tasks,
)
from pychecker.search.options import Options
from pychecker.search.stages import plan_of

# A recorded line starts with this if it has the other players' responses in it.
_REAL_GAME = "in a real game"
# It needs just one line, which shows that the script can be played.
_PLAYABLE = Quantified("possible", AllOf(()))


def with_real_games(
    scenario: Scenario,
    options: Options,
    as_scripted: Callable[[Scenario, Options, Resources], ScenarioResult],
) -> ScenarioResult:
    """Judge the forcing checks and those of loops here, and the others `as_scripted`."""
    shared = Resources(options)
    checks = list(_checks(scenario))
    forcing = [(place, check) for place, check in checks if _is_apart(scenario, check)]
    if not forcing:
        return as_scripted(scenario, options, shared)
    only_forcing = len(forcing) == len(checks)
    others = _without_forcing(scenario, only_forcing)
    # To explore every line of an open step could leave no time for the rest.
    rest = None if _has_open_step(others) else as_scripted(others, options, shared)
    results = [_judged(scenario, *placed, options, shared) for placed in forcing]
    rest = rest or as_scripted(others, options, shared)
    coverage = rest.coverage
    if only_forcing:
        coverage = Coverage(
            dropped=coverage.dropped if coverage.no_line else (), no_line=coverage.no_line
        )
    else:
        results = [results.pop(0) if r.check is _PLAYABLE else r for r in rest.checks]
    undecided = any(result.verdict == "undecided" for result in results)
    coverage = replace(
        coverage,
        states=shared.budget.states,
        seconds=shared.budget.seconds,
        limit=coverage.limit or (shared.budget.reached if undecided else None),
        unknown_unplayed=coverage.unknown_unplayed
        or any(game.unknown_unplayed for game in shared.games),
    )
    verdict = "fail" if coverage.no_line else gravest([result.verdict for result in results])
    return ScenarioResult(scenario.name, scenario.file, verdict, scenario, tuple(results), coverage)


def _is_apart(scenario: Scenario, check: Check) -> bool:
    """Whether it takes a search of its own."""
    return isinstance(check, Odds | CanLoop) or (isinstance(check, Force) and _is_real(scenario))


def _is_real(scenario: Scenario) -> bool:
    """Otherwise the script, or the line that it has recorded, is all that happens."""
    if scenario.choices:
        return scenario.choices[0] == _REAL_GAME
    return scenario.passive != "all" or _has_open_step(scenario)


def _scripted_choices(scenario: Scenario) -> tuple[str, ...]:
    return () if _is_real(scenario) else scenario.choices


def _has_open_step(scenario: Scenario) -> bool:
    return any(isinstance(step, Open) for step in scenario.play)


def _checks(scenario: Scenario) -> Iterator[tuple[int | None, Check]]:
    """Each with the number of steps before it, or with `None` at the end of play."""
    for place, step in enumerate(scenario.play):
        if isinstance(step, Expect):
            yield from ((place, check) for check in step.checks)
    yield from ((None, check) for check in scenario.expect)


def _judged(
    scenario: Scenario, place: int | None, check: Check, options: Options, shared: Resources
) -> CheckResult:
    steps: list[Step] = [step for step in scenario.play[:place] if not isinstance(step, Expect)]
    # Odds are about every line, whichever one has been recorded.
    choices = scenario.choices[1:] if isinstance(check, Force) else ()
    if isinstance(check, CanLoop):
        from pychecker.checks.loops import judge_loop

        script = replace(scenario, play=tuple(steps), choices=_scripted_choices(scenario))
        return judge_loop(script, check, place is not None, options, shared)
    assert isinstance(check, Force | Odds)
    if all(isinstance(step, Assume | Expect) for step in scenario.play):
        steps.append(Open("turn", text="open: turn"))
    alone = replace(scenario, play=tuple(steps), expect=(check,), choices=choices)
    if any(parts_of(check, StackIs)) or any(parts_of(check, Can)):
        # These may read the order of triggers that have not yet resolved.
        options = replace(options, without=options.without | {"lazy-order"})
    tasks = partial(contested_tasks, Rivals.of(scenario, check.player))
    is_script = isinstance(check, Odds) and alone.passive == "all" and not _has_open_step(alone)
    stages = plan_of(alone, any_payments(alone), scripted_tasks if is_script else tasks).stages
    # The last stage empties the stack, which a check inside the script takes as it stands.
    stages = stages if place is None else stages[:-1]
    if isinstance(check, Odds):
        from pychecker.checks.games.odds import judge_odds

        return judge_odds(alone, stages, check, options, shared)
    return _result(decide(alone, stages, check.player, check.condition, options, shared), check)


def _result(answer: Answer, check: Force) -> CheckResult:
    if answer.wins is None:
        return CheckResult(check, "undecided" if answer.doubts else "fail", doubts=answer.doubts)
    found = OpenStrategy(answer)
    line = next(found.lines())
    strategy = found.strategy(replace(line, choices=(_REAL_GAME, *line.choices)))
    scenario = answer.contest.game.scenario
    if not (answer.wins or scenario.choices or _has_open_step(scenario)):
        breaks, complete = find_breaks(answer.contest)
        strategy = replace(strategy, breaks=breaks, all_breaks=complete)
    return CheckResult(
        check, "pass" if answer.wins == check.expected else "fail", strategy=strategy
    )


def _without_forcing(scenario: Scenario, only_forcing: bool) -> Scenario:
    """With no other check, only the steps before the first `open` are left to be tried."""

    def replaced(checks: tuple[Check, ...]) -> tuple[Check, ...]:
        return tuple(_PLAYABLE if _is_apart(scenario, check) else check for check in checks)

    play = [
        replace(step, checks=replaced(step.checks)) if isinstance(step, Expect) else step
        for step in scenario.play
    ]
    if not only_forcing:
        return replace(
            scenario,
            play=tuple(play),
            expect=replaced(scenario.expect),
            choices=_scripted_choices(scenario),
        )
    opens = [place for place, step in enumerate(play) if isinstance(step, Open)]
    closed = play[: min(opens, default=None)]
    return replace(scenario, play=tuple(closed), expect=(_PLAYABLE,), choices=())
