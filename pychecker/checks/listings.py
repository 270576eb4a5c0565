"""Checks of the checker itself that pin what `board` and `moves` list."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from pychecker.checks.coverage import doubts_of
from pychecker.checks.layer_steps import FOR_RULINGS, layers_after
from pychecker.checks.moves import Candidate, find_candidates
from pychecker.checks.results import CheckResult
from pychecker.scenario.model import Declare, Expect, InLayers, Moves, Step, Use
from pychecker.search.play import Play
from pychecker.terms import arguments, name_of


def judge_listing(play: Play, stage: int, check: InLayers | Moves) -> CheckResult:
    return _layers(play, stage, check) if isinstance(check, InLayers) else _moves(play, check)


def _layers(play: Play, stage: int, check: InLayers) -> CheckResult:
    view = play.explorer.at(stage)
    for node in view.arrived:
        found = tuple(
            f"{name_of(step.what)} {step.rule}"
            for this, steps in layers_after(
                play.game, play.game.board(node.state), {}
            ).steps.items()
            if name_of(this) == "obj" and arguments(this)[0] in check.permanent.cards
            for step in steps
            if name_of(step.what) not in FOR_RULINGS
        )
        if found != check.steps:
            return CheckResult(check, "fail", found=found)
    if view.unknown:
        return CheckResult(check, "undecided", doubts=doubts_of(play, view))
    return CheckResult(check, "pass" if view.arrived else "fail")


def _moves(play: Play, check: Moves) -> CheckResult:
    def comes_before(step: Step) -> bool:
        return not (isinstance(step, Expect) and any(each is check for each in step.checks))

    scenario = play.game.scenario
    so_far = replace(scenario, play=tuple(takewhile(comes_before, scenario.play)))
    listed = find_candidates(so_far, play.game.options)
    if listed.coverage.limit:
        return CheckResult(check, "undecided", doubts=listed.coverage.doubts)
    found = sorted(filter(None, map(_entry, listed.found)))
    found += ["undecided"] * bool(listed.coverage.doubts)
    agree = sorted(map(str.lower, found)) == sorted(check.entries)
    return CheckResult(check, "pass" if agree else "fail", found=tuple(found))


def _entry(candidate: Candidate) -> str | None:
    """`None` for passing, and for the step that stands for every declaration."""
    step = candidate.step
    if not isinstance(step, Use) and not (isinstance(step, Declare) and step.pairs):
        return None
    name = candidate.names[arguments(candidate.action)[0]]
    rules = sorted({rule for rule, _ in candidate.illegal})
    return " ".join([step.verb, str(name), *rules, *["undecided"] * bool(candidate.doubts)])
