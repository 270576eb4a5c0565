"""Compares the search that takes every shortcut with the one that takes none.

    python -m benchmarks.shortcuts [PATH...] [--scenarios N] [--steps N] [--seed N]

Each scenario is checked twice, and the verdicts of its checks must agree. A step without slicing is
too slow for whole searches, so a sample of the steps that were taken is solved again with every
rule and fact, and all outputs must agree. Needs a Unix system.
"""

from __future__ import annotations

import argparse
import multiprocessing
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import clingo

from pychecker.checks.results import ScenarioResult
from pychecker.checks.run import check_scenario
from pychecker.scenario.model import CannotDecide, Count, Moves, Scenario
from pychecker.scenario.reader import read_file, scenario_files
from pychecker.search.game import top_task_name
from pychecker.search.options import REDUCTIONS, Limits, Options
from pychecker.search.reductions import veil
from pychecker.solver import Branch, Machine, State, closed, load_encodings
from pychecker.solver.encodings import Answers
from pychecker.solver.grounding import OPTIONS, program_text, shown_atoms

SUITE = Path(__file__).resolve().parents[1] / "tests" / "scenarios"
_STEPS_KEPT_FOR_A_TASK = 2

_whole_program: clingo.Control


class Step(NamedTuple):
    """The facts that a step was given, and what came of it with every shortcut."""

    scenario: str
    task: str
    facts: str
    outputs: list[str]


def outputs(machine: Machine, branches: Sequence[Branch]) -> list[str]:
    """Every field of each branch, in words that do not depend on how facts are numbered."""
    written = machine.table.program
    return sorted(
        f"{written(it.added)} / {written(it.deleted)} / {[task.text for task in it.tasks]} / "
        f"{replace(it, added=0, deleted=0, tasks=(), weight=1)}"
        for it in branches
    )


def checked_with_steps(
    scenario: Scenario, options: Options, random: Random
) -> tuple[ScenarioResult, list[Step]]:
    """The result, and a few steps of each task, each drawn evenly from all that were taken."""
    taken: dict[str, list[tuple[Machine, State, tuple[Branch, ...]]]] = defaultdict(list)
    branches = Machine.branches

    def watched(machine: Machine, state: State) -> tuple[Branch, ...]:
        found = branches(machine, state)
        taken[top_task_name(state)].append((machine, state, found))
        return found

    # Small scenarios are not worth these reductions, but they are what there is to compare.
    with (
        patch.object(Machine, "branches", watched),
        patch.object(veil, "FEWEST_CARDS", 1),
        patch.multiple(closed, PRICE_OF_NARROWING=1, PRICE_OF_SEPARATING=2),
    ):
        result = check_scenario(scenario, options)
    return result, [
        Step(scenario.name, task, machine.given(state), outputs(machine, found))
        for task, steps in taken.items()
        for machine, state, found in random.sample(steps, min(len(steps), _STEPS_KEPT_FOR_A_TASK))
    ]


def compare_verdicts(reduced: ScenarioResult, plain: ScenarioResult) -> str:
    if reduced.coverage.limit or plain.coverage.limit:
        return "reached a limit"
    if len(reduced.checks) != len(plain.checks):
        return "DIFFER"
    others = {
        # One that expects a certain reason fails if there is another.
        "undecided" if isinstance(theirs.check, CannotDecide) and theirs.found else theirs.verdict
        for ours, theirs in zip(reduced.checks, plain.checks, strict=True)
        if ours.verdict != theirs.verdict and not _is_about_the_search(ours.check)
    }
    if others - {"undecided"} or reduced.coverage.no_line != plain.coverage.no_line:
        return "DIFFER"
    # Without footprints any text might read anything, which leaves more in doubt.
    return "undecided without shortcuts" if others else "agree"


def _is_about_the_search(check: object) -> bool:
    """How many states are needed, and which illegal moves are tried, is what shortcuts change."""
    return isinstance(check, Moves) or (isinstance(check, Count) and check.of == "states")


def evenly_by_task(steps: Sequence[Step], random: Random) -> Iterator[Step]:
    """In turn one of each task, so that a sample reaches the rare ones."""
    by_task = defaultdict(list)
    for step in random.sample(steps, len(steps)):
        by_task[step.task].append(step)
    return (step for row in zip_longest(*by_task.values()) for step in row if step)


def unsliced(steps: Sequence[Step]) -> Iterator[list[str]]:
    """The rules are read once, and each step is grounded in a fork of its own."""
    global _whole_program
    encodings = load_encodings()
    _whole_program = clingo.Control(OPTIONS)
    _whole_program.add(program_text(encodings, range(len(encodings.rules))))
    _whole_program.ground([])
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        for answers in pool.imap(_solved, [step.facts for step in steps]):
            machine = Machine(encodings)
            yield outputs(machine, machine.decode(answers, 0))


def _solved(facts: str) -> Answers:
    _whole_program.add("state", [], facts)
    _whole_program.ground([("state", []), ("base", [])])
    return shown_atoms(_whole_program)


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare searches with and without shortcuts.")
    parser.add_argument("paths", nargs="*", type=Path, default=[SUITE], metavar="PATH")
    parser.add_argument("--scenarios", type=int, help="how many to draw; by default, all")
    parser.add_argument("--steps", type=int, default=5000, help="how many to solve unsliced")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each search")
    args = parser.parse_args()
    random, limits = Random(args.seed), Limits(timeout=args.timeout)
    read = (found for file in scenario_files(args.paths) for found in read_file(file))
    # Recorded choices hold only under the reductions that they were recorded with.
    suite = [found for found in read if isinstance(found, Scenario) and not found.choices]
    suite = random.sample(suite, min(len(suite), args.scenarios or len(suite)))

    plain = Options(limits, without=frozenset(REDUCTIONS) - {"slicing"})
    tally: dict[str, int] = defaultdict(int)
    steps: list[Step] = []
    for scenario in suite:
        reduced, taken = checked_with_steps(scenario, Options(limits), random)
        steps += taken
        verdict = compare_verdicts(reduced, check_scenario(scenario, plain))
        tally[verdict] += 1
        if verdict != "agree":
            print(f"{verdict}: {scenario.file}: {scenario.name}", flush=True)
    print(f"{len(suite)} scenarios:", ", ".join(f"{n} {what}" for what, n in tally.items()))

    sample = list(islice(evenly_by_task(steps, random), args.steps))
    pairs = zip(sample, unsliced(sample), strict=True)
    differing = [step for step, whole in pairs if whole != step.outputs]
    for step in differing:
        print(f"DIFFER: the task {step.task} in {step.scenario}")
    tasks = len({step.task for step in sample})
    print(f"{len(sample)} steps of {tasks} tasks: {len(differing)} differ without slicing")
    sys.exit(bool(differing or tally["DIFFER"]))


if __name__ == "__main__":
    main()
