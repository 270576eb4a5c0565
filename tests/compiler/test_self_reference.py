"""Names and labels in a card's text, and in the abilities that it quotes."""

from __future__ import annotations

import pytest

from pychecker.compiler.cards import compile_card
from pychecker.compiler.model import OracleCard, OracleFace
from pychecker.language import is_supported


def abilities(text, name="Test Bear"):
    face = OracleFace(name, "{1}", "Legendary Creature — Bear", text, "2", "2")
    return compile_card(OracleCard(name, "normal", (face,))).faces[0].abilities


@pytest.mark.parametrize(
    "label",
    ["Sneak Attack", "Flash Kick", "10,000 Needles", "Throw ...", "I. AM. TALKING!", "... Catch"],
)
def test_a_flavor_word_means_nothing(label):
    assert abilities(f"{label} — {{T}}: Draw a card.") == abilities("{T}: Draw a card.")


@pytest.mark.parametrize(
    ("text", "same"),
    [
        (
            'Elves have "Scald — {T}: Draw a card."',
            'Elves have "{T}: Draw a card."',
        ),
        (
            'Planeswalkers have "[+1]: Draw a card."',
            'Planeswalkers have "+1: Draw a card."',
        ),
        (
            '{T}: Create Boo, a legendary 1/1 red Bird creature token with "Boo can\'t block."',
            "{T}: Create Boo, a legendary 1/1 red Bird creature token with "
            '"This token can\'t block."',
        ),
    ],
)
def test_a_quoted_ability_is_read_like_a_printed_one(text, same):
    assert abilities(text) == abilities(same)
    assert all(map(is_supported, abilities(text)))


def test_a_short_name_in_a_quoted_ability_may_be_a_subtype():
    text = (
        '{T}: You get an emblem with "As long as you control a Gideon, you can\'t lose the game."'
    )
    assert abilities(text, "Gideon of the Test") == abilities(text)
    assert all(map(is_supported, abilities(text)))


def test_losing_all_other_abilities_spares_the_quoted_one():
    text = 'Enchanted land is an artifact with "{T}: Add {G}," and it loses all other abilities.'
    assert abilities(text) == abilities(text.replace("and it loses", "and loses"))
    assert all(map(is_supported, abilities(text)))
