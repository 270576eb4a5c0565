"""`pychecker outcomes`."""

from __future__ import annotations

import argparse

from pychecker.checks.outcomes import find_outcomes
from pychecker.cli import common
from pychecker.report.outcomes import outcomes_json, outcomes_text


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_question_arguments(parser)


def run(args: argparse.Namespace) -> int:
    result = common.answer(find_outcomes, args)
    if args.json:
        common.print_json(outcomes_json(result))
    else:
        print("\n".join(outcomes_text(result)))
    return common.exit_status(result.coverage, result.complete)
