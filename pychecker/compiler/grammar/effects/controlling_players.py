"""Controlling another player (723), and having another card's text (612.6)."""

from __future__ import annotations

from pychecker.compiler.build import uses
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import require
from pychecker.terms import Term

_NEXT_TURN = "during (that player's|their) next turn"

rules(
    "statement", {f"you (control|gain control of) <player> {_NEXT_TURN}": "control_next_turn($1)"}
)


@rule(
    "line",
    "as long as the top card of your graveyard is a creature card , <this> has the full text of "
    "that card and has the text <granted> [.]",
)
def full_text(_this: Term, abilities: list[Term]) -> list[Term]:
    require(len(abilities) == 1 and not uses(abilities[0], "grantor"), "not one plain ability")
    return [("text_from_graveyard", abilities[0])]
