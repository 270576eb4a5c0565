"""`pychecker solve`."""

from __future__ import annotations

import argparse
from functools import partial

from pychecker.checks.games.solving import solve_puzzle
from pychecker.cli import EXIT_STATUS, common
from pychecker.report.solutions import solution_json, solution_text
from pychecker.scenario.puzzles import Puzzle, is_forge_puzzle, read_forge_puzzle
from pychecker.terminal import warn

_AS_A_CHECK = {"solved": "pass", "impossible": "fail", "undecided": "undecided"}


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_question_arguments(parser)
    help_text = "also walk through a line of a refutation"
    parser.add_argument("-v", "--verbose", action="store_true", help=help_text)
    common.add_save_argument(parser, "each branch of the strategy")


def run(args: argparse.Namespace) -> int:
    if args.file and is_forge_puzzle(args.file):
        puzzle = read_forge_puzzle(args.file)
    else:
        scenario = common.scenario_from(args)
        puzzle = Puzzle(scenario, scenario.active_player)
    for warning in puzzle.left_out:
        warn(f"warning: {warning}")
    solution = common.ask(partial(solve_puzzle, every_line=bool(args.save)), puzzle, args)
    if args.json:
        common.print_json(solution_json(solution))
    else:
        print("\n".join(solution_text(solution, args.verbose)))
    if args.save:
        from pychecker.report.saving import save_solution

        for path in save_solution(solution, args.save):
            warn(f"saved {path}")
    return EXIT_STATUS[_AS_A_CHECK[solution.verdict]]
