"""`pychecker why`."""

from __future__ import annotations

import argparse

from pychecker.checks.why import explain_mana
from pychecker.cli import common
from pychecker.cli.naming import cards_called
from pychecker.errors import InputError
from pychecker.report.mana import why_json, why_text
from pychecker.scenario.model import MANA_TYPES, Mana

_TYPE_WORDS = dict(
    zip(("white", "blue", "black", "red", "green", "colorless"), MANA_TYPES, strict=True)
)
_USAGE = 'For example: pychecker why board.yaml "Reflecting Pool" G'


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_question_arguments(parser)
    parser.add_argument(
        "words",
        nargs="*",
        metavar="CARD [TYPE]",
        help="a permanent, by name or id; then W, U, B, R, G or C (default: all that it could)",
    )


def run(args: argparse.Namespace) -> int:
    # With --you or --opponent there is no file, and argparse has taken the card for it.
    words = [word for word in (args.file, *args.words) if word]
    args.file = None if args.you or args.opponent or not words else words.pop(0)
    if not 1 <= len(words) <= 2:
        raise InputError("name one permanent, and at most one type of mana", suggestion=_USAGE)
    scenario = common.scenario_from(args)
    listed = [card for card in scenario.cards if card.zone == "battlefield"]
    numbers = cards_called(scenario, words[0], listed, "permanent")
    wanted = _types("".join(words[1:]))
    explained = common.ask(explain_mana, scenario, args)
    permanents = [one for one in explained.survey.permanents if one.number in numbers]
    if args.json:
        common.print_json(why_json(explained, permanents, wanted))
    else:
        print("\n".join(why_text(explained, permanents, wanted)))
    return common.UNDECIDED if any(one.could_produce is None for one in permanents) else 0


def _types(text: str) -> Mana:
    word = text.lower().replace("colour", "color")
    letters = _TYPE_WORDS.get(word) or word.replace("{", "").replace("}", "")
    if set(letters) - set(MANA_TYPES):
        raise InputError(f'"{text}" is not a type of mana', suggestion="Give W, U, B, R, G or C.")
    return tuple(letter for letter in MANA_TYPES if letter in letters)
