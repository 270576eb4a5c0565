"""Abilities that work only in a draft (905.2), in building a deck or in taking an opening hand.

No scenario holds those, so each is a marker. What a later ability makes of them stays unread.
"""

from __future__ import annotations

from pychecker.compiler.build import named
from pychecker.compiler.grammar.structure.asides import opening_hand
from pychecker.compiler.parser import rule
from pychecker.terms import Term


@rule(
    "line",
    "draft this card face up .",
    "reveal this card as you draft it (and note|. you may look|. after you draft) <to_the_end>",
    "(as you draft|instead of drafting) a [creature] card <to_the_end>",
    "(during|immediately after) the draft , you may <to_the_end>",
    "as long as this card is face up during the draft , <to_the_end>",
    "each player passes the last card from each booster pack <to_the_end>",
)
def in_a_draft(*_words: None) -> list[Term]:
    return [("keyword", named("draft ability"))]


@rule("line", "if ~ is your commander , you may include <to_the_end>")
def in_building_a_deck(_words: None) -> list[Term]:
    return [("keyword", named("own deck limit"))]


rule(
    "line",
    "if ~ is in your opening hand , you may begin the game with him on the battlefield .",
    "any time you could mulligan and ~ is in your hand , <to_the_end>",
)(opening_hand)
