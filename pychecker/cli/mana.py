"""`pychecker mana`."""

from __future__ import annotations

import argparse

from pychecker.checks.mana import survey_mana
from pychecker.cli import common
from pychecker.report.mana import mana_json, mana_text


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_question_arguments(parser)


def run(args: argparse.Namespace) -> int:
    result = common.answer(survey_mana, args)
    if args.json:
        common.print_json(mana_json(result))
    else:
        print("\n".join(mana_text(result)))
    return 0 if result.decided else common.UNDECIDED
