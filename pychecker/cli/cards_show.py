"""`pychecker cards show` and `list`."""

from __future__ import annotations

import argparse
from typing import Any

from pychecker.cards.catalog import Catalog, line_of
from pychecker.cards.support import ability_gaps, support_of
from pychecker.cli.cards_output import Answer, compile_with_bar
from pychecker.compiler.model import Face, OracleFace
from pychecker.language import describe
from pychecker.terminal import paint
from pychecker.terms import Term, name_of, render


def show(args: argparse.Namespace) -> Answer:
    catalog = Catalog()
    card = catalog.require(" ".join(args.name)).card
    oracle, support = catalog.oracle(card), support_of(card)
    faces = [
        _face_data(face, oracle.faces[index] if oracle else None)
        for index, face in enumerate(card.faces)
    ]
    lines = [f"{paint(card.name, 'bold')}: {support} support"]
    for face in faces:
        if len(faces) > 1:
            lines += ["", paint(face["name"], "bold")]
        lines += _face_lines(face)
    if support == "partial" and not oracle:
        lines += ["", "After `pychecker cards update`, the card's own words are quoted here."]
    data = {
        "name": card.name,
        "support": support,
        "source": "imported" if oracle else "embedded",
        "layout": card.layout,
        "color_identity": [color.upper() for color in card.color_identity],
        "edhrec_rank": card.edhrec_rank,
        "faces": faces,
    }
    return Answer(data, lines)


def list_cards(args: argparse.Namespace) -> Answer:
    cards = Catalog().cards(compile_with_bar)
    rows = [{"name": card.name, "support": support_of(card)} for card in cards]
    rows = [row for row in rows if args.support in (None, row["support"])]
    return Answer({"cards": rows}, [f"{row['support']:8}{row['name']}" for row in rows])


def _face_data(face: Face, oracle: OracleFace | None) -> dict[str, Any]:
    printed = [term for term in face.characteristics if name_of(term) != "name"]
    return {
        "name": face.name,
        "characteristics": [describe(term, "Characteristic") for term in printed],
        "text": oracle.text if oracle else None,
        "abilities": [_ability_data(ability, oracle) for ability in face.abilities],
    }


def _ability_data(ability: Term, oracle: OracleFace | None) -> dict[str, Any]:
    unread = [
        {"line": gap.line, "part": gap.part, "text": oracle and line_of(oracle, gap.line)}
        for gap in dict.fromkeys(ability_gaps(ability, 0))
    ]
    return {
        "supported": not unread,
        "description": describe(ability, "Ability"),
        "term": render(ability),
        "unread": unread,
    }


def _face_lines(face: dict[str, Any]) -> list[str]:
    lines = [f"  {', '.join(face['characteristics'])}"]
    lines += [paint(f"  | {line}", "dim") for line in (face["text"] or "").splitlines()]
    for ability in face["abilities"]:
        mark = paint("ok", "green") if ability["supported"] else paint("??", "yellow")
        lines.append(f"  {mark} {ability['description']}")
        lines += [f"       not understood: {gap_words(**gap)}" for gap in ability["unread"]]
    return lines


def gap_words(part: str, line: int, text: str | None) -> str:
    """Say what is not understood, quoting the card where its text is at hand."""
    return part + (f" in line {line}" if line else "") + (f': "{text}"' if text else "")
