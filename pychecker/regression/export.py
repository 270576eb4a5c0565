"""Checked scenarios with all their outcomes, for the developers of other engines."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from pychecker.checks.mana import survey_mana
from pychecker.checks.outcomes import find_orders
from pychecker.checks.results import Verdict
from pychecker.checks.run import check_scenario
from pychecker.files import Output
from pychecker.regression.edition import pinned_edition
from pychecker.regression.states import changed_lines, state_data
from pychecker.report.mana import mana_json
from pychecker.report.outcomes import outcomes_json
from pychecker.scenario.model import FORMAT_VERSION, Scenario
from pychecker.scenario.writer import to_data
from pychecker.search.options import Options
from pychecker.version import VERSION

_FORMAT = "pychecker conformance suite"
EXPORT = Output("an exported suite", rb'(?s)\A\s*\{.*"format":\s*"%s"' % _FORMAT.encode())


class Exported(NamedTuple):
    """There is a `case` only if the scenario passes and all its outcomes are known."""

    name: str
    verdict: Verdict
    case: dict[str, Any] | None = None


def export_scenario(scenario: Scenario, options: Options) -> Exported:
    checked = check_scenario(scenario, options)
    if checked.error:
        raise checked.error
    if checked.verdict != "pass":
        return Exported(scenario.name, checked.verdict)
    orders = find_orders(scenario, options)
    played = orders.played
    if not played.complete:
        return Exported(scenario.name, "undecided")
    outcomes = [
        {
            "state": state_data(outcome.line.end),
            "changes": changed_lines(played.start, outcome.line.end),
            "choices": described["choices"],
            "orders": described["orders"],
        }
        for outcome, described in zip(
            played.outcomes, outcomes_json(played)["outcomes"], strict=True
        )
    ]
    case = {
        "name": scenario.name,
        "scenario": to_data(scenario),
        "start": state_data(played.start),
        "mana": mana_json(survey_mana(scenario, options))["permanents"],
        "orders": orders.count,
        "outcomes": outcomes,
    }
    return Exported(scenario.name, "pass", case)


def suite_document(exported: Iterable[Exported]) -> dict[str, Any]:
    results = list(exported)
    return {
        "format": _FORMAT,
        "version": 1,
        "scenario_format": FORMAT_VERSION,
        "pychecker": VERSION,
        "rules_edition": pinned_edition().date,
        "scenarios": [result.case for result in results if result.case],
        "left_out": [{"name": r.name, "verdict": r.verdict} for r in results if not r.case],
    }
