"""`pychecker board`."""

from __future__ import annotations

import argparse

from pychecker.checks.layers import explain_board
from pychecker.cli import common
from pychecker.cli.naming import cards_called
from pychecker.report.board import board_json, board_text


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_question_arguments(parser)
    parser.add_argument("card", nargs="?", metavar="CARD", help="only this one, by name or id")


def run(args: argparse.Namespace) -> int:
    # With --you or --opponent there is no file, and argparse has taken the card for it.
    if (args.you or args.opponent) and not args.card:
        args.file, args.card = None, args.file
    scenario = common.scenario_from(args)
    wanted = cards_called(scenario, args.card, scenario.cards, "card") if args.card else None
    result = common.ask(explain_board, scenario, args)
    if args.json:
        common.print_json(board_json(result, wanted))
    else:
        print("\n".join(board_text(result, wanted)))
    return common.exit_status(result.coverage, result.complete)
