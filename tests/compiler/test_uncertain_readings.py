"""Wordings whose nearest reading is wrong, each beside one that differs only in being certain."""

from __future__ import annotations

import pytest

from pychecker.compiler.cards import compile_card
from pychecker.compiler.model import OracleCard, OracleFace
from pychecker.language import is_supported


def is_read(text):
    face = OracleFace("Test Relic", "{1}", "Artifact", text)
    card = compile_card(OracleCard(face.name, "normal", (face,)))
    return all(map(is_supported, card.faces[0].abilities))


@pytest.mark.parametrize(
    ("text", "certain", "uncertain"),
    [
        (
            "{{T}}: This artifact deals 2 damage to any target and you draw a card. Then {} deals "
            "1 damage to you.",
            "this artifact",
            "it",
        ),
        ("Whenever you cast a spell or play a land{}, draw a card.", "", " you don't own"),
        (
            "If a creature would deal combat damage to {} you control, prevent 1 of that damage.",
            "a creature",
            "one or more creatures",
        ),
        (
            "{{T}}: Look at the top six cards of your library. You may put any number of Equipment "
            "cards from among them onto the battlefield. Put the rest on the bottom of your "
            "library in a random order. When you put one or more Equipment onto the battlefield "
            "this way, {}.",
            "draw a card",
            "you may attach one of them to a Samurai you control",
        ),
    ],
)
def test_only_the_certain_wording_is_read(text, certain, uncertain):
    assert is_read(text.format(certain))
    assert not is_read(text.format(uncertain))
