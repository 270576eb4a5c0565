"""The results of `check`, as text and as JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pychecker.checks.results import CheckResult, Coverage, ScenarioResult, Strategy, Verdict
from pychecker.report import words
from pychecker.scenario.model import Scenario
from pychecker.terminal import Style, paint

_STYLES: dict[Verdict, Style] = {
    "pass": "green",
    "fail": "red",
    "error": "red",
    "undecided": "yellow",
}


def scenario_text(result: ScenarioResult, verbose: bool = False) -> Iterator[str]:
    yield f"{paint(result.verdict.upper(), _STYLES[result.verdict])}  {result.name}"
    if result.error or result.scenario is None:
        yield from (f"  {line}" for line in str(result.error).splitlines())
        return
    yield from (f"  {line}" for line in coverage_text(result.scenario, result.coverage))
    for check in result.checks:
        if verbose or (check.verdict != "pass" and not result.coverage.no_line):
            yield f"  {check.verdict}: {check.check.text}  ({result.file}:{check.check.line})"
            yield from (f"    {line}" for line in _check_text(result.scenario, check))


def coverage_text(scenario: Scenario, coverage: Coverage) -> Iterator[str]:
    if scenario.ignore:
        yield f"treated as blank: the unsupported abilities of {', '.join(scenario.ignore)}"
    if coverage.no_line == "assumed away":
        yield "no line of play meets the assumptions"
    for dropped in coverage.dropped:
        which = "every line" if coverage.no_line else "a line"
        yield f"{which} is dropped: {words.dropped_words(dropped)}"
    if coverage.endless:
        yield "some lines can go round a loop for ever"
    yield from (f"undecided: {words.doubt_words(doubt)}" for doubt in coverage.doubts)


def summary_text(verdicts: Sequence[Verdict]) -> str:
    counts = Counter(verdicts)
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in _STYLES if counts[verdict])


def scenario_json(result: ScenarioResult) -> dict[str, Any]:
    found: dict[str, Any] = {"name": result.name, "file": result.file, "verdict": result.verdict}
    if result.error or result.scenario is None:
        return found | {"error": str(result.error)}
    checks = [
        {
            "check": check.check.text,
            "line": check.check.line,
            "verdict": check.verdict,
            "details": list(_check_text(result.scenario, check)),
            "choices": list(check.line.choices) if check.line else None,
        }
        for check in result.checks
    ]
    return found | {"checks": checks} | coverage_json(result.scenario, result.coverage)


def coverage_json(scenario: Scenario, coverage: Coverage) -> dict[str, Any]:
    return {
        "states": coverage.states,
        "limit": coverage.limit and coverage.limit.name,
        "dropped": [words.dropped_words(dropped) for dropped in coverage.dropped],
        "undecided": [words.doubt_words(doubt) for doubt in coverage.doubts],
        "endless": coverage.endless,
        "ignored": list(scenario.ignore),
    }


def _check_text(scenario: Scenario, result: CheckResult) -> Iterator[str]:
    yield from (words.finding_words(scenario, finding) for finding in result.findings)
    if result.counts:
        yield f"found {', '.join(map(str, result.counts))}"
    yield from map(words.dropped_words, result.refusals)
    yield from (f"undecided: {words.doubt_words(doubt)}" for doubt in result.doubts)
    if result.line and result.line.moments:
        yield "counterexample:" if result.verdict == "fail" else "witness:"
        yield from (f"  {line}" for line in words.line_words(result.line))
    if result.strategy:
        yield "strategy:" if result.strategy.wins else "refutation:"
        yield from _strategy_text(result.strategy)


def _strategy_text(strategy: Strategy) -> Iterator[str]:
    for number, point in enumerate(strategy.points):
        for choice, target in point.moves:
            onward = f", then see {target + 1}" if strategy.points[target].moves else ""
            yield f"  {number + 1}. {words.choice_words(choice)}{onward}"
