"""`pychecker facts`."""

from __future__ import annotations

import argparse
from functools import partial

from pychecker.cli import common
from pychecker.cli.trace import add_pick_argument
from pychecker.report.shortfalls import limit_words
from pychecker.search.budget import LimitReached
from pychecker.search.tracing import program_of
from pychecker.terminal import warn


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_question_arguments(parser)
    parser.add_argument(
        "--step",
        type=common.positive(int),
        metavar="N",
        help="the program of that step, as `trace` numbers them (default: the one that surveys "
        "what the starting board could produce)",
    )
    add_pick_argument(parser)


def run(args: argparse.Namespace) -> int:
    picks = [number - 1 for number in args.pick]
    try:
        program = common.answer(partial(program_of, step=args.step, picks=picks), args)
    except LimitReached as reached:
        warn(f"undecided: {limit_words(reached.limit)}")
        return common.UNDECIDED
    if args.json:
        common.print_json({"program": program})
    else:
        print(program, end="")
    return 0
