"""Wordings in which a word that is easy to pass over changes the term."""

from __future__ import annotations

import pytest

from pychecker.compiler.cards import compile_card
from pychecker.compiler.model import OracleCard, OracleFace
from pychecker.terms import render


def compiled(type_line, text):
    face = OracleFace("Test Card", "{1}", type_line, text)
    abilities = compile_card(OracleCard(face.name, "normal", (face,))).faces[0].abilities
    return " ".join(map(render, abilities))


@pytest.mark.parametrize(
    "condition",
    [
        "you control two or more artifacts with the same name as one another",
        "you control a creature with the greatest power among creatures on the battlefield",
        "enchanted permanent is a creature with the greatest power among creatures on the "
        "battlefield",
    ],
)
def test_a_condition_after_a_trigger_intervenes(condition):
    text = f"When this Aura enters, if {condition}, draw a card."
    assert compiled("Enchantment — Aura", text).startswith("triggered(intervening(")


@pytest.mark.parametrize(
    ("type_line", "text", "part"),
    [
        (
            "Instant",
            "At this turn's next end of combat, draw a card.",
            "delayed(begins(end_combat),once(end_of_turn),",
        ),
        # 702.33d: a spell can be kicked twice, and no event stands for each time.
        ("Artifact", "Whenever a player kicks a spell, draw a card.", "unread"),
        ("Artifact", "Whenever a card in your hand is put into exile, draw a card.", "unread"),
        (
            "Artifact",
            "When this artifact enters, if you control a creature with the least power among "
            "creatures on the battlefield, draw a card.",
            "unread",
        ),
    ],
)
def test_the_term_has(type_line, text, part):
    assert part in compiled(type_line, text)
