"""Damage to a recipient that is chosen, and not targeted, as it is dealt (608.2d)."""

from __future__ import annotations

from pychecker.compiler.build import (
    BATTLEFIELD,
    ONE,
    both,
    flatten,
)
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term


@rule("chosen_recipient", "<player> or a planeswalker (that player controls|they control)")
def player_or_planeswalker(scope: Scope, player: Term) -> Term:
    theirs = both(BATTLEFIELD, ("type", "planeswalker"), ("controlled_by", player))
    return scope.choose(ONE, ("or", both("player", ("is", player)), theirs))


@rule("chosen_recipient", "<a_kind>")
def some_permanent(scope: Scope, kind: Term) -> Term:
    require({BATTLEFIELD, ("controlled_by", "you")} <= {*flatten("and", kind)}, "who chooses?")
    return scope.choose(ONE, kind)


@rule(
    "behavior",
    "deals? <count> damage to <chosen_recipient>",
    "deals? damage equal to <amount> to <chosen_recipient>",
)
def deals_to_a_choice(scope: Scope, amount: Term, recipient: Term) -> Term:
    require(
        scope.in_body and scope.actor == "you" and not scope.is_plural(scope.subject),
        "who chooses?",
    )
    return ("deal_damage", scope.subject, recipient, amount)
