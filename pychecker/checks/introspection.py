"""Checks of the checker itself: what it will not guess, the reasons it gives, its effort."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pychecker.checks.chains import Because
from pychecker.checks.coverage import doubts_of
from pychecker.checks.doubt import reason_name
from pychecker.checks.layer_steps import layers_after
from pychecker.checks.results import CheckResult
from pychecker.scenario.model import CannotDecide, Cites, Count, Explains
from pychecker.search.budget import Limit
from pychecker.search.conditions import compare, reasons_at
from pychecker.search.graph import View
from pychecker.search.grounds import grounds_of
from pychecker.search.lines import steps_of
from pychecker.search.play import Play
from pychecker.search.unknown import Unknown
from pychecker.terms import name_of


def cannot_decide(play: Play, view: View, check: CannotDecide) -> CheckResult:
    doubted = [(node, reasons_at(play.game, node)) for node in view.unknown]
    if check.condition:
        truths = ((node, play.judge.holds(check.condition, node.state)) for node in view.arrived)
        doubted += [(node, truth.reasons) for node, truth in truths if isinstance(truth, Unknown)]
    reasons = [reason for _, some in doubted for reason in some]
    names = tuple(sorted({reason_name(r) for r in reasons if not isinstance(r, Limit)}))
    if check.reason in names:
        return CheckResult(check, "pass")
    if any(isinstance(reason, Limit) for reason in reasons):
        return CheckResult(check, "undecided", doubts=doubts_of(play, view, doubted))
    return CheckResult(check, "fail", found=names)


def cites(play: Play, view: View, check: Cites) -> CheckResult:
    steps = [
        step[:2]
        for node, edges in view.edges.items()
        for edge in edges
        for step in steps_of(play.explorer, node, edge)
    ]
    cited = {rule for _, branch in steps for rule, _ in branch.notes}
    if check.expected and not cited.issuperset(check.rules):
        cited.update(rule for step in steps for rule, _ in grounds_of(play.game, *step))
        for node in view.arrived:
            layers = layers_after(play.game, play.game.board(node.state), {})
            cited.update(step.rule for found in layers.steps.values() for step in found)
    found = tuple(sorted(cited))
    if check.expected and cited.issuperset(check.rules):
        return CheckResult(check, "pass")
    if not check.expected and cited.intersection(check.rules):
        return CheckResult(check, "fail", found=found)
    if view.unknown:
        return CheckResult(check, "undecided", doubts=doubts_of(play, view))
    return CheckResult(check, "fail", found=found) if check.expected else CheckResult(check, "pass")


def explains(play: Play, check: Explains) -> CheckResult:
    from pychecker.checks.why import explain_mana

    explained = explain_mana(play.game.scenario, play.game.options, play.game)
    (permanent,) = (p for p in explained.survey.permanents if p.number in check.permanent.cards)
    if permanent.doubts:
        return CheckResult(check, "undecided", doubts=permanent.doubts)
    found = tuple(_reasons(explained.why(permanent, check.wanted)))
    return CheckResult(check, "pass" if found == check.reasons else "fail", found=found)


def _reasons(links: Iterable[Because]) -> Iterator[str]:
    """In the order in which `why` prints them."""
    for link in links:
        yield " ".join(filter(None, (name_of(link.what), link.rule)))
        yield from _reasons(link.parts)


def count_states(play: Play, view: View, check: Count) -> CheckResult:
    """The count means something only for a whole search with every reduction."""
    if view.unknown or play.game.options.without:
        return CheckResult(check, "undecided", doubts=doubts_of(play, view))
    count = sum(node.stage <= view.stage for node in play.explorer.nodes)
    holds = compare(count, check.comparison, check.number)
    return CheckResult(check, "pass" if holds else "fail", counts=(count,))
