"""Why a check comes out as it does, whether or not it has a witness or a counterexample."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pychecker.checks.layer_steps import layers_after
from pychecker.checks.results import CheckResult, Finding, Reasons
from pychecker.scenario.model import Can, Property
from pychecker.scenario.walk import parts_of
from pychecker.search.doers import makers_of
from pychecker.search.graph import Path
from pychecker.search.lines import Line, line_of
from pychecker.search.play import Play
from pychecker.search.unknown import Unknown
from pychecker.solver import State

_MOST_COMPARED = 50


def with_reasons(play: Play, stage: int, result: CheckResult) -> CheckResult:
    """Where every line agrees, one in which much happens stands for them all."""
    view = play.explorer.at(stage)
    if result.verdict == "undecided" or not view.arrived:
        return result
    points = result.strategy.points if result.strategy else ()
    line = result.line or next((point.line for point in points if point.line), None)
    findings = result.findings
    if line is None:
        end = max(view.arrived[:_MOST_COMPARED], key=lambda node: _length(view.path(node)))
        line = play.line(view, end)
        findings = findings or tuple(
            Finding(wanted, (value,))
            for wanted in dict.fromkeys(parts_of(result.check, Property))
            if not isinstance(value := play.judge.value(wanted, end.state), Unknown)
        )
    is_only = len(view.arrived) == 1 and not view.unknown
    layers = layers_after(play.game, line.end, makers_of(line))
    attempts = tuple(_attempts(play, result, line))
    return replace(result, reasons=Reasons(line, is_only, findings, layers, attempts))


def _length(path: Path) -> int:
    return sum(1 + edge.steps for _, edge in path)


def _attempts(play: Play, result: CheckResult, line: Line) -> Iterator[Line]:
    for can in () if line.end.is_over else parts_of(result.check, Can):
        explorer, view = play.judge.attempt(can.action, State(line.end.facts, None))
        if view.arrived:
            yield line_of(explorer, view.path(view.arrived[0]))
