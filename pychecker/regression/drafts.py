"""Scenarios that tools make up: plain data in the shape of a scenario file."""

from __future__ import annotations

import json
from typing import Any, NamedTuple, TypeAlias

from pychecker.compiler.model import Card
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable, read_text
from pychecker.terms import Term, arguments, name_of, subterms

Draft: TypeAlias = dict[str, Any]

_X = 2


class Activation(NamedTuple):
    """An ability, the zone where it works, and the step that uses it."""

    ability: Term
    zone: str
    step: Draft


def read_draft(draft: Draft) -> Scenario | Unreadable:
    return read_text(json.dumps(draft, ensure_ascii=False), "<generated>")[0]


def card_types(card: Card, face: int = 0) -> set[Term]:
    printed = card.faces[face].characteristics
    return {arguments(term)[0] for term in printed if name_of(term) == "type"}


def can_start_in_play(card: Card) -> bool:
    """Whether the card can be listed on the battlefield with nothing more said of it."""
    enchants = any(name_of(ability) == "enchant" for ability in card.faces[0].abilities)
    return not enchants and not card_types(card) & {"instant", "sorcery"}


def play_steps(card: Card, reference: str) -> list[Draft]:
    """For each face that has a cost of its own or is a land, the step that plays it."""
    steps: list[Draft] = []
    for number, face in enumerate(card.faces):
        if "land" in card_types(card, number):
            steps += [{"land": reference}] if number == 0 or card.layout == "modal_dfc" else []
        elif cost := tuple(term for term in face.characteristics if name_of(term) == "symbol"):
            named = {"face": face.name} if number else {}
            steps.append({"cast": reference, "free": True, **named, **_x_for(("cost", *cost))})
    return steps


def activations(card: Card, reference: str) -> list[Activation]:
    """One for each printed activated ability."""
    found: list[Activation] = []
    for printed in card.faces[0].abilities:
        place, ability = arguments(printed) if name_of(printed) == "from" else ("", printed)
        if name_of(ability) == "activated":
            zone = place if place in ("hand", "graveyard", "exile") else "battlefield"
            options = {"ability": len(found) + 1, "free": True, **_x_for(arguments(ability)[0])}
            found.append(Activation(ability, str(zone), {"activate": reference, **options}))
    return found


def _x_for(cost: Term) -> Draft:
    return {"x": _X} if "x" in subterms(cost) else {}
