"""Conditions on one player among several: "if an opponent controls more lands than you".

<player_fact>  what is true of `scope.actor`: a Condition
"""

from __future__ import annotations

from pychecker.compiler.build import both
from pychecker.compiler.grammar.phrases.conditions import controls_all
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope
from pychecker.terms import Term

rules("some_player", {"an opponent": "opponents", "a player|any player": "players"})


@rule("fact", "<some_player> <@player_fact>")
def of_some_player(scope: Scope, players: Term, fact: Deferred) -> Term:
    each = scope.variable()
    with scope.setting(actor=each):
        return ("some_player", each, players, fact())


@rule("fact", "no opponent <@player_fact>")
def of_no_opponent(scope: Scope, fact: Deferred) -> Term:
    return ("negated", of_some_player(scope, "opponents", fact))


@rule("player_fact", "controls <how_many>")
def player_controls(scope: Scope, wanted: tuple[str, Term, Term]) -> Term:
    return controls_all(scope.actor, [wanted])


rules(
    "fact",
    {
        "you control your commander": (
            "exists(all(and(zone(battlefield),and(commander,and(owned_by(you),controlled_by(you))))))"
        ),
    },
)


@rule("fact", "<player> is your opponent and <@predication>")
def is_an_opponent_who(scope: Scope, player: Term, more: Deferred) -> Term:
    with scope.setting(actor=player):
        return both(("fits", player, ("is", "opponents")), more())
