"""A line of play as a scenario that replays it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pychecker.checks.games.solving import Solution
from pychecker.checks.outcomes import OutcomesResult, without_checks
from pychecker.checks.results import ScenarioResult
from pychecker.checks.run import check_scenario
from pychecker.checks.workers import in_worker
from pychecker.files import write_numbered
from pychecker.report.lines import walk_through
from pychecker.report.outline import Item
from pychecker.report.verdicts import evidence_name, evidence_of
from pychecker.report.wording import Wording
from pychecker.scenario.model import Check, Expect, Scenario, Step
from pychecker.scenario.writer import write
from pychecker.search.lines import Line
from pychecker.search.options import Options
from pychecker.terminal import harmless

_MOST_EVENTS = 200
_LONGEST_STEM = 60


def save_evidence(result: ScenarioResult, options: Options, folder: Path) -> Iterator[Path]:
    """Save each witness and counterexample, with only the check that it is evidence for."""
    scenario = result.scenario
    if scenario is None:
        return
    for check in result.checks:
        if line := evidence_of(check):
            name = f"{scenario.name} ({evidence_name(check)})"
            whole = replace(scenario, name=name, choices=line.choices)
            play, expect = _up_to(scenario, check.check)
            trimmed = replace(whole, play=play, expect=expect)
            # The other checks may be all that tells two objects apart, which a choice relies on.
            replays = in_worker(check_scenario, trimmed, options).verdict != "error"
            yield _save(trimmed if replays else whole, line, folder)


def save_outcomes(result: OutcomesResult, folder: Path) -> Iterator[Path]:
    scenario = without_checks(result.scenario)
    for number, outcome in enumerate(result.outcomes, 1):
        name = f"{scenario.name} (outcome {number})"
        yield _save(replace(scenario, name=name), outcome.line, folder)


def save_solution(solution: Solution, folder: Path) -> Iterator[Path]:
    for number, line in enumerate(solution.lines, 1):
        name = f"{solution.scenario.name} (line {number})"
        yield _save(replace(solution.scenario, name=name), line, folder)


def _up_to(scenario: Scenario, check: Check) -> tuple[tuple[Step, ...], tuple[Check, ...]]:
    """The script and the checks that reach this check, and stop there."""
    for place, step in enumerate(scenario.play):
        if isinstance(step, Expect) and any(other is check for other in step.checks):
            return scenario.play[: place + 1], ()
    return scenario.play, (check,)


def _save(scenario: Scenario, line: Line, folder: Path) -> Path:
    """No file is overwritten: a name that is taken gets a number."""
    comments = _comments(walk_through(Wording(scenario), line, _MOST_EVENTS), "")
    text = "".join(comments) + write(replace(scenario, choices=line.choices))
    words = re.findall(r"[a-z0-9]+", scenario.name.lower())
    stem = "-".join(words)[-_LONGEST_STEM:].strip("-")
    return write_numbered(folder / f"{stem}.yaml", text.encode(errors="replace"))


def _comments(items: Iterable[Item], indent: str) -> Iterator[str]:
    for item in items:
        text = " ".join(harmless(item.text).split())
        yield f"# {indent}{text}{f' ({item.rule})' if item.rule else ''}\n"
        yield from _comments(item.parts, f"{indent}  ")
