"""Words that seem to point at something in the game and do not, each beside words that do."""

from __future__ import annotations

import pytest

from pychecker.compiler.cards import compile_card
from pychecker.compiler.model import OracleCard, OracleFace
from pychecker.language import is_supported


def is_read(text):
    face = OracleFace("Test Spell", "{1}", "Sorcery", text)
    card = compile_card(OracleCard(face.name, "normal", (face,)))
    return all(map(is_supported, card.faces[0].abilities))


@pytest.mark.parametrize(
    ("text", "certain", "uncertain"),
    [
        ("Put a {} onto the battlefield.", "Wolf card from your hand", "2/2 green Wolf token"),
        (
            "Exile all cards with the same name as {} card in your hand from all graveyards.",
            "a",
            "another",
        ),
        (
            "Tap target creature. Draw a card{}. If you don't control it, you gain 1 life.",
            "",
            " if you control that creature",
        ),
        ("Create a token that's a copy of a creature{} chosen at random.", " you control", ""),
        (
            "Choose target creature. Target land becomes a copy of that creature{}.",
            "",
            ", and that creature becomes a copy of that land",
        ),
    ],
)
def test_only_the_certain_wording_is_read(text, certain, uncertain):
    assert is_read(text.format(certain))
    assert not is_read(text.format(uncertain))
