"""Judges a check again where its verdict could rest on the script's way of paying."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from pychecker.checks.results import CheckResult
from pychecker.checks.verdicts import quantified
from pychecker.scenario.facts import player_term
from pychecker.scenario.model import Can, Check, Force, Property, Quantified
from pychecker.scenario.walk import parts_of
from pychecker.search.paying.widening import can_widen, widened
from pychecker.search.play import Play

# A property reads the aspect of its own name, if there is one.
_ASPECT_READ = {"status": "life"}


def with_other_payments(
    play: Play, stage: int, check: Check, judge: Callable[[Play, int, Check], CheckResult]
) -> CheckResult:
    """The result by `judge`, with the payments that the check calls for."""
    result = judge(play, stage, check)
    if not can_widen(play) or result.verdict == "undecided":
        return result
    if isinstance(check, Force) and _loser_pays(play, check, result):
        names = (asked.name for asked in parts_of(check, Property))
        observed = frozenset(_ASPECT_READ.get(name, name) for name in names)
        return judge(widened(play, stage, observed), stage, check)
    if isinstance(check, Quantified) and result.line is None:
        return _with_refused_actions(play, stage, check, result)
    return result


def _loser_pays(play: Play, check: Force, result: CheckResult) -> bool:
    """More ways to pay can only help the side that has them."""
    wins = (result.verdict == "pass") == check.expected
    return any((payer == player_term(check.player)) != wins for payer in play.game.payers)


def _with_refused_actions(
    play: Play, stage: int, check: Quantified, result: CheckResult
) -> CheckResult:
    """Adds the lines in which other payments make legal an action that the check asks about."""
    arrived = play.explorer.at(stage).arrived
    refused = [
        can
        for can in parts_of(check, Can)
        if any(play.judge.holds(can, node.state) is False for node in arrived)
    ]
    if not refused:
        return result
    wider = widened(play, stage)
    view = wider.explorer.at(stage)
    allowing = [
        node
        for node in view.arrived
        if any(wider.judge.holds(can, node.state) is not False for can in refused)
    ]
    if not allowing and not view.unknown:
        return result
    again = quantified(wider, replace(view, arrived=allowing), check)
    return result if again.verdict == result.verdict else again
