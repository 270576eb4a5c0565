"""Decides the checks that come out the same whatever the unknown cards are."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from pychecker.cards.catalog import Catalog
from pychecker.checks.coverage import coverage_of
from pychecker.checks.reasons import with_reasons
from pychecker.checks.results import CheckResult, ScenarioResult, gravest
from pychecker.checks.verdicts import judge_check
from pychecker.compiler.model import Card
from pychecker.scenario.model import Can, Quantified, Values
from pychecker.scenario.walk import parts_of
from pychecker.search.game import SUPPOSING, SUPPOSITIONS, top_task_name
from pychecker.search.graph import Kind
from pychecker.search.play import Play


def whatever_the_cards(play: Play, result: ScenarioResult) -> ScenarioResult:
    """Plays again with each test of an unknown card coming out both ways.

    No one line of that play need be real, so only what all of them agree on counts.
    """
    if not _may_help(play, result):
        return result
    game = play.game
    scenario = replace(game.scenario, conjured=(*game.scenario.conjured, *_basic_cards()))
    settings = game.settings - game.abstraction.settings | {SUPPOSING, "eager_order"}
    wider = Play(scenario, game.options, settings, earlier=game)
    if wider.whole.unknown or wider.whole.dropped or _legality_depends_on_cards(wider):
        return result
    checks = tuple(
        _agreed(wider, stage, first) or first
        for (stage, _), first in zip(play.plan.checks, result.checks, strict=True)
    )
    if any(check.verdict == "undecided" for check in checks):
        return replace(result, verdict=gravest([check.verdict for check in checks]), checks=checks)
    verdict = gravest([check.verdict for check in checks])
    return replace(result, verdict=verdict, checks=checks, coverage=coverage_of(wider))


def _may_help(play: Play, result: ScenarioResult) -> bool:
    scenario = play.game.scenario
    return (
        {doubt.reason for doubt in result.coverage.doubts} == {"unknown_card"}
        and any(map(_is_open, result.checks))
        and not scenario.choices
        # An action would count as legal if any supposition made it so.
        and not any(parts_of((scenario.play, scenario.expect), Can))
    )


def _legality_depends_on_cards(wider: Play) -> bool:
    """An illegal action is taken back (733), but what a card is cannot be."""
    return any(
        not edge.is_option
        for node in wider.whole.edges
        if node.kind is Kind.CHOICE and top_task_name(node.state) in SUPPOSITIONS
        for edge in node.edges or ()
    )


def _is_open(result: CheckResult) -> bool:
    return result.verdict == "undecided" and isinstance(result.check, Quantified | Values)


def _agreed(wider: Play, stage: int, first: CheckResult) -> CheckResult | None:
    if not _is_open(first):
        return None
    result = judge_check(wider, stage, first.check, lambda: wider)
    ends = [node.state for node in wider.explorer.at(stage).arrived]
    if isinstance(first.check, Quantified):
        agree = len({wider.judge.holds(first.check.condition, end) for end in ends}) == 1
    else:
        real = {finding.property: finding.values for finding in first.findings}
        agree = all(len(f.values) == 1 or f.values == real.get(f.property) for f in result.findings)
    if not ends or not agree or result.verdict == "undecided" or wider.whole.excluded:
        return None
    # A line with suppositions cannot be saved and played again.
    result = replace(result, line=None)
    return with_reasons(wider, stage, result) if wider.game.options.reasons else result


@cache
def _basic_cards() -> list[Card]:
    return Catalog().embedded_with(("supertype", "basic"), ("type", "land"))
