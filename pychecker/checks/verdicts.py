"""The verdict on each kind of check."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace

from pychecker.checks.coverage import doubted_boards, doubts_of, dropped_lines
from pychecker.checks.doubt import Doubt
from pychecker.checks.games.forcing import attractor, hindsight, strategy_of
from pychecker.checks.games.knowledge import unseeing_strategy
from pychecker.checks.introspection import cannot_decide, cites, count_states, explains
from pychecker.checks.results import CheckResult, Dropped, Finding, Verdict
from pychecker.scenario.model import (
    Can,
    CanLoop,
    CannotDecide,
    Check,
    Cites,
    Condition,
    Count,
    Explains,
    Force,
    InLayers,
    Moves,
    Odds,
    Property,
    Quantified,
    Value,
    Values,
)
from pychecker.scenario.walk import parts_of
from pychecker.search.budget import LimitReached
from pychecker.search.conditions import compare
from pychecker.search.graph import Node, Reason, View
from pychecker.search.outcomes import OutcomeForms
from pychecker.search.play import Play, order_count
from pychecker.search.unknown import Unknown

_Doubted = list[tuple[Node, tuple[Reason, ...]]]


def judge_check(play: Play, stage: int, check: Check, eager: Callable[[], Play]) -> CheckResult:
    """`eager` gives the same search with every order fixed at once, should `can_force` need it."""
    view = play.explorer.at(stage)
    if not view.arrived and not view.unknown:
        return CheckResult(check, "fail")
    match check:
        case Quantified():
            return quantified(play, view, check)
        case Values():
            return _values(play, view, check)
        case Force():
            return _force(play, view, check, eager)
        case Odds() | CanLoop() | InLayers() | Moves():
            raise AssertionError(f"{check.text} is judged apart")
        case Count(of="orders"):
            return _orders(play, view, check)
        case Count(of="states"):
            return count_states(play, view, check)
        case Count():
            return _outcomes(play, view, check)
        case CannotDecide():
            return cannot_decide(play, view, check)
        case Cites():
            return cites(play, view, check)
        case Explains():
            return explains(play, check)


def distinct_outcomes(play: Play, view: View) -> list[list[Node]]:
    """The arrivals, grouped by result."""
    if len(view.arrived) == 1:
        return [view.arrived]
    forms = OutcomeForms()
    groups: dict[Hashable, list[Node]] = {}
    for node in view.arrived:
        groups.setdefault(forms.form(play.game.board(node.state)), []).append(node)
    return list(groups.values())


def _unless_in_doubt(result: CheckResult, play: Play, view: View, more: _Doubted) -> CheckResult:
    """A verdict that rests on having seen every line."""
    if view.unknown or more:
        doubts = doubts_of(play, view, more)
        return replace(result, verdict="undecided", line=None, refusals=(), doubts=doubts)
    return result


def quantified(play: Play, view: View, check: Quantified) -> CheckResult:
    """The verdict on `always`, `possible` or `never`."""
    sought = check.quantifier != "always"
    doubted: _Doubted = []
    for node in view.arrived:
        truth = play.judge.holds(check.condition, node.state)
        if isinstance(truth, Unknown):
            doubted.append((node, truth.reasons))
        elif truth == sought:
            verdict: Verdict = "pass" if check.quantifier == "possible" else "fail"
            return _shown(CheckResult(check, verdict), play, view, node, check.condition)
    if check.quantifier != "possible" or view.unknown or doubted:
        refusals = _refusals(play, view.arrived[0], check.condition) if view.arrived else ()
        return _unless_in_doubt(CheckResult(check, "pass", refusals=refusals), play, view, doubted)
    findings = tuple(
        Finding(wanted, tuple(_values_of(play, view, wanted, [])))
        for wanted in dict.fromkeys(parts_of(check.condition, Property))
    )
    example = _shown(CheckResult(check, "fail"), play, view, view.arrived[0], check.condition)
    return replace(example, line=None, findings=findings)


def _shown(
    result: CheckResult, play: Play, view: View, node: Node, condition: Condition
) -> CheckResult:
    """Add the line to a node, and what the condition finds there."""
    findings = tuple(
        Finding(wanted, (value,))
        for wanted in dict.fromkeys(parts_of(condition, Property))
        if not isinstance(value := play.judge.value(wanted, node.state), Unknown)
    )
    refusals = _refusals(play, node, condition)
    return replace(result, line=play.line(view, node), findings=findings, refusals=refusals)


def _refusals(play: Play, node: Node, condition: Condition) -> tuple[Dropped, ...]:
    """Why each action that the condition asks about is illegal there, if it is."""
    return tuple(
        refusal
        for can in parts_of(condition, Can)
        if play.judge.holds(can, node.state) is False
        for refusal in dropped_lines(*play.judge.attempt(can.action, node.state))[:1]
    )


def _values_of(
    play: Play, view: View, wanted: Property, doubted: _Doubted
) -> dict[Value | None, Node]:
    found: dict[Value | None, Node] = {}
    for node in view.arrived:
        value = play.judge.value(wanted, node.state)
        if isinstance(value, Unknown):
            doubted.append((node, value.reasons))
        else:
            found.setdefault(value, node)
    return {value: found[value] for value in sorted(found, key=_in_order)}


def _in_order(value: Value | None) -> tuple[bool, int, str]:
    return value is None, value if isinstance(value, int) else 0, str(value)


def _values(play: Play, view: View, check: Values) -> CheckResult:
    findings: list[Finding] = []
    strays: list[Node] = []
    doubted: _Doubted = []
    for wanted, expected in check.expected:
        doubts_before = len(doubted)
        found = _values_of(play, view, wanted, doubted)
        # A value that has not been seen may yet be that of an unknown line.
        all_seen = not view.unknown and len(doubted) == doubts_before
        missing = tuple(value for value in expected if all_seen and value not in found)
        unexpected = tuple(value for value in found if value not in expected)
        strays += [found[value] for value in unexpected]
        if found or missing:
            findings.append(Finding(wanted, tuple(found), missing, unexpected))
    if strays or any(finding.missing for finding in findings):
        line = play.line(view, min(strays, key=view.arrived.index)) if strays else None
        return CheckResult(check, "fail", line, tuple(findings))
    return _unless_in_doubt(CheckResult(check, "pass", None, tuple(findings)), play, view, doubted)


def _orders(play: Play, view: View, check: Count) -> CheckResult:
    found: dict[int, Node] = {}
    for node in view.arrived:
        found.setdefault(order_count(play.game.board(node.state)), node)
    counts = tuple(sorted(found))
    for count, node in found.items():
        if not compare(count, check.comparison, check.number):
            return CheckResult(check, "fail", play.line(view, node), counts=counts)
    return _unless_in_doubt(CheckResult(check, "pass", counts=counts), play, view, [])


def _outcomes(play: Play, view: View, check: Count) -> CheckResult:
    count = len(distinct_outcomes(play, view))
    holds = compare(count, check.comparison, check.number)
    result = CheckResult(check, "pass" if holds else "fail", counts=(count,))
    # Unknown lines can only add outcomes.
    more = (max(count, check.number), max(count, check.number) + 1)
    if all(compare(number, check.comparison, check.number) == holds for number in more):
        return result
    # Unread text might tell apart two lines that seem to end alike.
    alike = doubted_boards(play, view) if len(view.arrived) > count else []
    return _unless_in_doubt(result, play, view, alike)


def _force(play: Play, view: View, check: Force, eager: Callable[[], Play]) -> CheckResult:
    truths = {node: play.judge.holds(check.condition, node.state) for node in view.arrived}
    doubted = [(n, truth.reasons) for n, truth in truths.items() if isinstance(truth, Unknown)]
    goals = [node for node, truth in truths.items() if truth is True]
    won = attractor(view, check.player, goals)
    wins = view.root in won
    if not wins and (view.unknown or doubted):
        won = attractor(view, check.player, [*goals, *view.unknown, *dict(doubted)])
        if view.root in won:
            return _unless_in_doubt(CheckResult(check, "undecided"), play, view, doubted)
    if "eager_order" not in play.game.settings and wins in hindsight(play.game, view, check.player):
        return judge_check(eager(), view.stage, check, eager)
    try:
        moves = unseeing_strategy(play.explorer, view, check.player, won) if wins else {}
    except LimitReached as reached:
        return CheckResult(check, "undecided", doubts=(Doubt(reached.limit),))
    if moves is None:
        return CheckResult(check, "undecided", doubts=(Doubt("hidden_information"),))
    verdict: Verdict = "pass" if wins == check.expected else "fail"
    return CheckResult(check, verdict, strategy=strategy_of(play, view, check.player, won, moves))
