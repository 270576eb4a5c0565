"""`pychecker outcomes`."""

from __future__ import annotations

import argparse
from functools import partial

from pychecker.checks.outcomes import find_outcomes
from pychecker.cli import common
from pychecker.report.outcomes import MOST_TO_READ, outcomes_json, outcomes_text
from pychecker.terminal import warn


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_question_arguments(parser)
    parser.add_argument("-v", "--verbose", action="store_true", help="walk through each outcome")
    common.add_save_argument(parser, "each outcome")


def run(args: argparse.Namespace) -> int:
    is_read = not (args.json or args.save)
    find = partial(find_outcomes, most_listed=MOST_TO_READ) if is_read else find_outcomes
    result = common.answer(find, args)
    if args.json:
        common.print_json(outcomes_json(result))
    else:
        print("\n".join(outcomes_text(result, "lines" if args.verbose else "choices")))
    if args.save:
        from pychecker.report.saving import save_outcomes

        for path in save_outcomes(result, args.save):
            warn(f"saved {path}")
    return common.exit_status(result.coverage, result.complete)
