"""The starting board: showing it, and changing it."""

from __future__ import annotations

import base64
import binascii

from pychecker.checks.mana import survey_mana
from pychecker.decoding import decode
from pychecker.errors import InputError
from pychecker.language import describe, is_supported
from pychecker.report.questions import question_words
from pychecker.report.wording import Wording
from pychecker.scenario import limits
from pychecker.scenario.model import STEPS, PlayerReference, Reference
from pychecker.scenario.ordinals import reference_to
from pychecker.scenario.puzzles import is_forge_puzzle
from pychecker.scenario.writer.spelling import word
from pychecker.search.options import Options
from pychecker.web import documents
from pychecker.web.edits import edited, listed_card
from pychecker.web.messages import Reply, Request
from pychecker.web.pictures import picture_of
from pychecker.web.rendering import part

_MOST_SUBJECTS = 200


def show(request: Request, options: Options) -> Reply:
    return _shown(request.text, options)


def edit(request: Request, options: Options) -> Reply:
    scenario = edited(documents.read(request.text), request)
    return _shown(documents.rewritten(scenario, request.text), options)


def open_example(request: Request, options: Options) -> Reply:
    return _shown(documents.examples().get(request["title"], documents.EMPTY), options)


def open_file(request: Request, options: Options) -> Reply:
    """The browser sends the file's bytes. A faulty scenario is opened too, to be mended."""
    try:
        content = base64.b64decode(request["content"], validate=True)
    except (binascii.Error, ValueError):
        raise InputError("the file did not arrive whole") from None
    if len(content) > limits.FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {limits.FILE_BYTES:,} bytes")
    text = decode(content)
    if is_forge_puzzle(request["name"]):
        return _shown(documents.from_forge(text, request["name"]), options)
    return {"text": text}


def inspect(request: Request, _: Options) -> Reply:
    """One listed card, with its abilities as they are understood, and the form that changes it."""
    scenario = documents.read(request.text)
    card = listed_card(scenario, request)
    abilities = card.card.faces[card.face].abilities if card.card else ()
    hosts = {f"player {player.number}": player.name for player in scenario.players} | {
        str(other.number): reference_to(scenario, other.number).text
        for other in scenario.cards
        if other.zone == "battlefield" and other is not card
    }
    match card.attached_to:
        case PlayerReference(number):
            host = f"player {number}"
        case Reference(cards):
            host = str(cards[0])
        case _:
            host = ""
    html = part(
        "card",
        scenario=scenario,
        card=card,
        abilities=[(describe(one, "Ability"), is_supported(one)) for one in abilities],
        counters={word(kind): count for kind, count in card.counters},
        hosts=hosts,
        host=host,
    )
    return {"parts": {"card": html}}


def _shown(text: str, options: Options) -> Reply:
    scenario = documents.read(text)
    wording, survey = Wording(scenario), survey_mana(scenario, options)
    in_doubt = [one for one in survey.permanents if one.could_produce is None]
    surveyed = not in_doubt or len(in_doubt) < len(survey.permanents)
    named = [card for card in scenario.cards if card.card or card.token][:_MOST_SUBJECTS]
    values = {
        "scenario": scenario,
        "picture": picture_of(wording, survey.board, surveyed),
        "steps": {step: wording.say(step, "Step") for step in STEPS},
        "subjects": [reference_to(scenario, card.number).text for card in named],
        "questions": [question_words(wording, check) for check in scenario.expect],
        "warnings": [*documents.remarks(text, "Goal"), *documents.remarks(text, "Left out")],
    }
    names = ("title", "players", "start", "script", "questions")
    return {"text": text, "parts": {name: part(name, **values) for name in names}}
