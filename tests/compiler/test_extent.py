"""How far a condition reaches, and how many players a phrase covers."""

from __future__ import annotations

import re

import pytest

from pychecker.compiler.cards import compile_card
from pychecker.compiler.model import OracleCard, OracleFace
from pychecker.language import is_supported
from pychecker.terms import render

SEARCH = "search your library for a card and put it into your hand"


def ability(text, type_line="Sorcery"):
    face = OracleFace("Test Card", "{1}", type_line, text)
    return compile_card(OracleCard(face.name, "normal", (face,))).faces[0].abilities[0]


@pytest.mark.parametrize("opening", ["If you control a Forest,", "You may"])
def test_a_shuffle_follows_only_a_search_that_was_made(opening):
    reading = render(ability(f"{opening} {SEARCH}. Then shuffle."))
    assert re.search(r"shuffle\(you\)\)*,nothing\)", reading)


def test_a_shuffle_follows_either_version_of_a_search():
    text = f"Search your library for a land card and exile it. If you control a Forest, {SEARCH}."
    assert "nothing),shuffle(you))" in render(ability(f"{text} Then shuffle."))


@pytest.mark.parametrize(
    ("text", "type_line"),
    [
        ("You gain 1 life for each creature card in {}.", "Sorcery"),
        ("If seven or more cards are in {}, draw a card.", "Sorcery"),
        ("Exile all cards from {}.", "Sorcery"),
        ("Creatures you control get +1/+1 for each card in {}.", "Enchantment"),
    ],
)
def test_one_opponents_cards_are_not_those_of_all(text, type_line):
    assert is_supported(ability(text.format("your opponents' graveyards"), type_line))
    assert not is_supported(ability(text.format("an opponent's graveyard"), type_line))
