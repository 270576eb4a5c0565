"""All that the page says, as plain values for the templates."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import islice
from typing import Any

from pychecker.checks.mana import Producer
from pychecker.checks.outcomes import OutcomesResult
from pychecker.checks.results import ScenarioResult
from pychecker.checks.why import Explained
from pychecker.report import shortfalls
from pychecker.report.lines import walk_through
from pychecker.report.mana import answer_words, why_outline
from pychecker.report.outcomes import Outcomes, unchanged_words
from pychecker.report.outline import Item, flattened
from pychecker.report.page.board import seats
from pychecker.report.page.decisions import decision_tree
from pychecker.report.rules import glossary
from pychecker.report.rulings import rulings_of
from pychecker.report.verdicts import check_outline, coverage_outline
from pychecker.report.wording import Wording, mana_symbols
from pychecker.version import VERSION

_MOST_EVENTS = 120
_MOST_OUTCOMES = 1000


@dataclass(frozen=True, slots=True)
class Findings:
    """The answers to all three questions about one scenario."""

    checked: ScenarioResult
    mana: Explained
    played: OutcomesResult


@dataclass(frozen=True, slots=True)
class ManaRow:
    """A row of the could-produce table. `feeders` are the permanents that it takes types from."""

    name: str
    controller: str
    answer: str
    feeders: tuple[str, ...]
    why: tuple[Item, ...]


def contents(findings: Findings) -> dict[str, Any]:
    checked, played = findings.checked, findings.played
    outcomes = Outcomes(played)
    wording, scenario = outcomes.wording, played.scenario
    told = list(islice(outcomes, _MOST_OUTCOMES))
    lines = {one.number: walk_through(wording, one.line, _MOST_EVENTS) for one in told}
    checks = [
        (check, list(check_outline(wording, check, checked.coverage, _MOST_EVENTS)))
        for check in checked.checks
    ]
    rows = _mana_rows(wording, findings.mana)
    coverages = (checked.coverage, played.coverage)
    caveats = list(dict.fromkeys(i for c in coverages for i in coverage_outline(wording, c)))
    doubts = [doubt for coverage in coverages for doubt in coverage.doubts]
    doubts += (doubt for check in checked.checks for doubt in check.doubts)
    doubts += (doubt for one in findings.mana.survey.permanents for doubt in one.doubts)
    outlines = [*lines.values(), *(items for _, items in checks), *(row.why for row in rows)]
    active = scenario.player(scenario.active_player).name
    return {
        "version": VERSION,
        "scenario": scenario,
        "verdict": checked.verdict,
        "turn": f"{active}'s {wording.say(scenario.step, 'Step')}",
        "rulings": rulings_of(checked),
        "caveats": caveats,
        "advice": shortfalls.advice(wording, doubts),
        "checks": checks,
        "seats": seats(wording, played.start),
        "mana": rows,
        "tree": decision_tree(wording, played.decisions),
        "outcomes": outcomes,
        "told": told,
        "left_out": len(played.outcomes) - len(told),
        "unchanged": unchanged_words(outcomes),
        "lines": lines,
        "glossary": glossary(item.rule for items in outlines for item in flattened(items)),
    }


def _mana_rows(wording: Wording, explained: Explained) -> Counter[ManaRow]:
    """The permanents that have anything to do with mana, counting those that are alike."""
    permanents = filter(explained.concerns_mana, explained.survey.permanents)
    return Counter(_mana_row(wording, explained, permanent) for permanent in permanents)


def _mana_row(wording: Wording, explained: Explained, permanent: Producer) -> ManaRow:
    feeders = explained.feeders(permanent).items()
    said = dict.fromkeys(
        f"{explained.names[other]} {mana_symbols(kinds)}" for other, kinds in feeders
    )
    answer = "undecided" if permanent.doubts else answer_words(wording, permanent)
    why = tuple(why_outline(wording, explained, permanent))
    return ManaRow(permanent.name, permanent.controller, answer, tuple(said), why)
