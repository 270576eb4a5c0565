"""Conditions on one player among several: "if an opponent controls more lands than you".

<player_fact>  what is true of `scope.actor`: a Condition
"""

from __future__ import annotations

from pychecker.compiler.grammar.conditions import controls_all, controls_more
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


@rule("player_fact", "controls <more> <kinds> than you")
def player_controls_more(scope: Scope, comparison: str, kind: Term) -> Term:
    return controls_more(scope.actor, comparison, kind, "you")


rules(
    "fact",
    {
        "no spells were cast <which_turn>": "compare(occurrences($1),eq,0)",
        "you lost life last turn": (
            "compare(occurrences(last_turn(past(where(subject,is(you),loses_life)))),ge,1)"
        ),
        "you control your commander": (
            "exists(all(and(zone(battlefield),and(commander,and(owned_by(you),controlled_by(you))))))"
        ),
    },
)
