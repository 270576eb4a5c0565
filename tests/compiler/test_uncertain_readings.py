"""Wordings whose nearest reading is wrong, each beside one that differs only in being certain."""

from __future__ import annotations

import pytest

from pychecker.compiler.cards import compile_card
from pychecker.compiler.model import OracleCard, OracleFace
from pychecker.language import is_supported
from pychecker.terms import render


def abilities(text):
    face = OracleFace("Test Relic", "{1}", "Artifact", text)
    return compile_card(OracleCard(face.name, "normal", (face,))).faces[0].abilities


def is_read(text):
    return all(map(is_supported, abilities(text)))


def test_another_dealer_of_damage_is_other_than_the_equipped_creature():
    (ability,) = abilities(
        "If another creature would deal damage to equipped creature, prevent that damage."
    )
    assert "non(is(host))" in render(ability)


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
            "Whenever an opponent discards {} or mills one or more cards, draw a card.",
            "one or more cards",
            "a card",
        ),
        ("{{T}}: Each player sacrifices an artifact and a {}land.", "nonartifact ", ""),
        (
            "Whenever {} from this artifact, scry 1.",
            "a time counter is removed",
            "you remove a time counter",
        ),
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
        ("{{T}}, Sacrifice two lands: Draw three cards, then tap {}.", "a land", "one of them"),
        (
            "{{T}}: Exile this artifact. Exile the top card of your library. Until end of turn, "
            "you may play {}.",
            "that card",
            "one of those cards",
        ),
        (
            "{{T}}: Create a Food token. Then exile all {}tokens you control.",
            "",
            "other ",
        ),
        (
            "{{T}}: Exile a card from your hand. Remove a time counter from each {}card you own in "
            "exile.",
            "",
            "other ",
        ),
        (
            "{{T}}: Exile the top five cards of your library. For each nonland card exiled this "
            "way, put a time counter on that card. Tap {}.",
            "this artifact",
            "it",
        ),
        (
            "{{T}}: Choose up to two target creature cards in your graveyard. An opponent chooses "
            "one of them. Return that card to your hand. Return the other to the battlefield.{}",
            "",
            " It gains haste.",
        ),
        (
            "{{T}}: Exile target creature. Create a 1/1 black Bat creature token. It gains "
            '"When this token dies, {}."',
            "draw a card",
            "return the exiled card to the battlefield",
        ),
        (
            "{{T}}: Until your next turn, target creature's base power becomes 2{}.",
            "",
            " and its base toughness becomes 2",
        ),
        (
            "{{T}}: Look at the top five cards of your library. You may reveal a creature card "
            "from among them. You may put it onto the battlefield if it's your turn.{}",
            "",
            " If you don't put it onto the battlefield, put it into your hand.",
        ),
    ],
)
def test_only_the_certain_wording_is_read(text, certain, uncertain):
    assert is_read(text.format(certain))
    assert not is_read(text.format(uncertain))
