"""Why a check comes out as it does, whether or not it has a witness or a counterexample."""

from __future__ import annotations

from dataclasses import replace

from pychecker.checks.layers import layers_after
from pychecker.checks.results import CheckResult, Finding, Reasons
from pychecker.scenario.model import Property
from pychecker.scenario.walk import parts_of
from pychecker.search.play import Play
from pychecker.search.unknown import Unknown


def with_reasons(play: Play, stage: int, result: CheckResult) -> CheckResult:
    """Where every line agrees, the shortest stands for them all."""
    view = play.explorer.at(stage)
    if result.verdict == "undecided" or not view.arrived:
        return result
    points = result.strategy.points if result.strategy else ()
    line = result.line or next((point.line for point in points if point.line), None)
    findings = result.findings
    if line is None:
        line = play.line(view, view.arrived[0])
        findings = findings or tuple(
            Finding(wanted, (value,))
            for wanted in dict.fromkeys(parts_of(result.check, Property))
            if not isinstance(value := play.judge.value(wanted, view.arrived[0].state), Unknown)
        )
    is_only = len(view.arrived) == 1 and not view.unknown
    return replace(result, reasons=Reasons(line, is_only, findings, layers_after(play.game, line)))
