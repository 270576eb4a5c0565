"""`pychecker moves`."""

from __future__ import annotations

import argparse

from pychecker.checks.moves import find_candidates
from pychecker.cli import common
from pychecker.report.moves import moves_json, moves_text, worded


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_question_arguments(parser)


def run(args: argparse.Namespace) -> int:
    result = worded(common.answer(find_candidates, args))
    if args.json:
        common.print_json(moves_json(result))
    else:
        print("\n".join(moves_text(result)))
    return common.exit_status(result.coverage, result.complete)
