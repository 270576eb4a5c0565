"""Triggers on attacking a player and not being blocked (509.3g)."""

from __future__ import annotations

from pychecker.compiler.build import both
from pychecker.compiler.grammar.triggering.triggers import as_trigger
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope
from pychecker.terms import Term


@rule("bare_trigger", "whenever <party> attack <party> and aren't blocked")
def some_get_through(scope: Scope, attackers: Term, defender: Term) -> Term:
    """ "That player" is then the one who attacks with them."""
    trigger = as_trigger(
        scope, ("where", "subject", both(attackers, ("attacking_a", defender)), "unblocked")
    )
    scope.mention("active_player", "player")
    return trigger


@rule("bare_trigger", "whenever <named_object> attacks a player and isn't blocked")
def unblocked_against_a_player(scope: Scope, attacker: Term) -> Term:
    trigger = as_trigger(scope, ("where", "subject", ("is", attacker), "unblocked"))
    scope.mention("defending_player", "player")
    return ("where", "subject", ("attacking_a", "player"), trigger)
