"""Choosing objects, players, colors, types and names (608.2d).

<choice>  "a creature type": a Choice
"""

from __future__ import annotations

from pychecker.compiler.build import (
    both,
    flatten,
    uses,
)
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term


@rule("action", "chooses? <all_picked>")
def choose(scope: Scope, chosen: Term) -> Term:
    require(not uses(chosen, "all", "self", "host", "event"), "not a choice")
    scope.did("chosen", chosen)
    return "nothing"


@rule("action", "choose target <player_kind>")
def choose_target_player(scope: Scope, kind: Term) -> Term:
    scope.did("chosen player", scope.target(("exactly", 1), kind))
    return "nothing"


rules(
    "choice",
    {
        "a color": "color",
        "a creature type": "creature_type",
        "a basic land type": "basic_land_type",
        "a card name": "card_name",
        "a nonland card name": "nonland_card_name",
        "an opponent": "opponent",
        "a player": "player",
    },
)


@rule("action", "chooses? <choice>")
def name_a(scope: Scope, choice: Term) -> Term:
    if choice in ("opponent", "player"):
        scope.mention("chosen_player", "player")
    scope.named = choice
    return ("name_a", scope.actor, choice)


@rule("action", "chooses? a color other than <color>")
def name_another_color(scope: Scope, color: Term) -> Term:
    scope.named = "color"
    return ("name_a", scope.actor, ("color_other_than", color))


@rule("action", "sacrifices? (a|an) <kind> [of their choice] for each <per>")
def sacrifice_for_each(scope: Scope, kind: Term, count: Term) -> Term:
    chosen = scope.choose(("exactly", count), both(kind, ("controlled_by", scope.actor)))
    require(not scope.is_plural(scope.actor), "each would choose among the others' permanents")
    return ("sacrifice", scope.actor, scope.did("sacrificed", chosen))


@rule("action", "taps? (a|an) <kind> for each <per>")
def tap_for_each(scope: Scope, kind: Term, count: Term) -> Term:
    return ("tap", scope.choose(("exactly", count), kind))


@rule("action", "tap x <kinds>")
def tap_x(scope: Scope, kind: Term) -> Term:
    """107.3f: an X that is defined nowhere is chosen."""
    require(scope.x is None and not scope.source.costs_x, "X has a value")
    require(("non", "tapped") in flatten("and", kind), "some might be tapped already")
    chosen = scope.variable()
    scope.hoist(("choose", chosen, scope.actor, "any_number", kind))
    scope.x = scope.stored(("count", chosen))
    return ("tap", chosen)
