"""How much of the text before it a clause goes back to."""

from __future__ import annotations

import pytest

from pychecker.compiler.build import flatten
from pychecker.compiler.cards import compile_card
from pychecker.compiler.model import OracleCard, OracleFace
from pychecker.language import is_supported
from pychecker.terms import arguments


def spell(text):
    face = OracleFace("Test Spell", "{1}", "Sorcery", text)
    (ability,) = compile_card(OracleCard(face.name, "normal", (face,))).faces[0].abilities
    return ability


def test_cards_that_were_looked_at_are_shuffled_away_though_none_is_revealed():
    (instruction,) = arguments(
        spell(
            "Look at the top six cards of your library. You may reveal up to two creature cards "
            "from among them. Put the revealed cards into your hand, then shuffle."
        )
    )
    assert flatten("seq", instruction)[-1] == ("shuffle", "you")


@pytest.mark.parametrize(
    ("text", "certain", "uncertain"),
    [
        (
            "Draw a card{}. If you control an Elf, instead draw three cards.",
            "",
            ", then discard a card",
        ),
        (
            "Test Spell deals 2 damage to {}. That creature can't be regenerated this turn.",
            "target creature",
            "any target",
        ),
    ],
)
def test_a_clause_of_unclear_reach_is_not_read(text, certain, uncertain):
    assert is_supported(spell(text.format(certain)))
    assert not is_supported(spell(text.format(uncertain)))
