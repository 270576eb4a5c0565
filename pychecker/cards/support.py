"""How much of a card is understood, and what is not."""

from __future__ import annotations

from typing import Literal, NamedTuple

from pychecker.compiler.model import Card
from pychecker.language import is_supported, unread_parts
from pychecker.terms import Term, name_of

Support = Literal["full", "partial"]

_PARTS = {
    "unread": "an effect",
    "unread_cost": "a cost",
    "unread_trigger": "a trigger condition",
    "unread_effect": "a static ability or keyword",
}


class Gap(NamedTuple):
    """What is not understood: the index of its face, its line of text, and its kind.

    Lines count from 1. Line 0 is the rest of the card: its layout, types, cost and numbers.
    """

    face: int
    line: int
    part: str


def support_of(card: Card) -> Support:
    """`full` if every ability of every face is supported."""
    abilities = (ability for face in card.faces for ability in face.abilities)
    return "full" if all(map(is_supported, abilities)) else "partial"


def gaps_in(card: Card) -> list[Gap]:
    """One gap for each line that is not wholly understood, naming its first such part."""
    gaps: dict[tuple[int, int], Gap] = {}
    for index, face in enumerate(card.faces):
        for ability in face.abilities:
            for gap in ability_gaps(ability, index):
                gaps.setdefault((index, gap.line), gap)
    return sorted(gaps.values())


def ability_gaps(ability: Term, face: int) -> list[Gap]:
    gaps = []
    for part in unread_parts(ability):
        match part:
            case (_, _, 0, *_):
                gaps.append(Gap(face, 0, "its layout or type, or missing card data"))
            case (_, _, int(line), *_):
                gaps.append(Gap(face, line, _PARTS.get(name_of(part), "some text")))
    return gaps
