"""`pychecker trace`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator

from pychecker.cli import common
from pychecker.report.shortfalls import limit_words
from pychecker.search.budget import LimitReached
from pychecker.search.conditions import SURVEY
from pychecker.search.game import Game, top_task
from pychecker.search.stages import Stage, plan_of
from pychecker.search.tracing import TRACE_SETTINGS, Traced, trace
from pychecker.solver import Branch
from pychecker.terms import render

_WIDTH = 200


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_scenario_arguments(parser)
    add_pick_argument(parser)
    parser.add_argument("--survey", action="store_true", help="end with the task survey")
    parser.add_argument("--tasks", action="store_true", help="leave out the facts that change")
    parser.add_argument("--wide", action="store_true", help="do not shorten long terms")
    common.add_search_arguments(parser)


def add_pick_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pick",
        nargs="+",
        type=common.positive(int),
        default=[],
        metavar="N",
        help="the branch to take at each choice in turn (default: the first legal one)",
    )


def run(args: argparse.Namespace) -> int:
    scenario = common.scenario_from(args)
    game = Game(scenario, common.options_from(args), TRACE_SETTINGS)
    stages = plan_of(scenario).stages
    if args.survey:
        stages += (Stage((SURVEY,)),)
    stage = None
    try:
        for number, step in enumerate(trace(game, stages, [n - 1 for n in args.pick]), 1):
            if step.stage is not stage and step.stage.step:
                print(f"== {step.stage.step.text}")
            stage = step.stage
            for line in _step_text(game, number, step, facts=not args.tasks):
                print(line if args.wide or len(line) <= _WIDTH else line[:_WIDTH] + "...")
    except LimitReached as reached:
        print(limit_words(reached.limit))
        return common.UNDECIDED
    return 0


def _step_text(game: Game, number: int, step: Traced, facts: bool) -> Iterator[str]:
    yield f"{number}. {top_task(step.state)}"
    if not step.ways:
        yield "    no answer set"
        return
    for index, (branch, _) in enumerate(step.ways):
        if said := " ".join(_said(branch)):
            mark = f"[{index + 1}]*" if index == step.taken else f"[{index + 1}]"
            yield f"    {mark} {said}" if len(step.ways) > 1 else f"    {said}"
    if facts:
        before, after = step.state.facts, step.ways[step.taken][1].facts
        for sign, mask in (("-", before & ~after), ("+", after & ~before)):
            for fact in sorted(game.machine.table.program(mask).splitlines()):
                yield f"    {sign} {fact}"


def _said(branch: Branch) -> Iterator[str]:
    if branch.decider:
        yield f"decider({render(branch.decider)})"
    yield from (f"chose({render(term)})" for term in branch.chose)
    for name, pairs in (("illegal", branch.illegal), ("note", branch.notes)):
        yield from (f'{name}("{rule}",{render(term)})' for rule, term in pairs)
    yield from (f"undecided({render(term)})" for term in branch.undecided)
    yield from (f"signal({render(term)})" for term in branch.signals)
    if branch.halt:
        yield "halt"
