"""`pychecker loops`."""

from __future__ import annotations

import argparse
from functools import partial

from pychecker.checks.loops import find_loops, player_named
from pychecker.cli import common
from pychecker.report.loop_lists import loops_json, loops_text


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_question_arguments(parser)
    parser.add_argument("--player", metavar="NAME", help="whose loops (default: the active player)")


def run(args: argparse.Namespace) -> int:
    scenario = common.scenario_from(args)
    question = partial(find_loops, player=player_named(scenario, args.player))
    result = common.ask(question, scenario, args)
    if args.json:
        common.print_json(loops_json(result))
    else:
        print("\n".join(loops_text(result)))
    return common.exit_status(result.coverage, bool(result.loops) or not result.undecided)
