"""The players who are being attacked (506.2), and choosing again whom to attack (508.7)."""

from __future__ import annotations

from pychecker.compiler.build import both
from pychecker.compiler.grammar.phrases.conditions import YOUR_TURN, Bound
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, parse

_ATTACKED = "all(and(player,being_attacked))"
_BY_YOU = "all(and(player,and(being_attacked,is(opponents))))"

rules(
    "per",
    {
        "players? being attacked": f"count({_ATTACKED})",
        "opponents? being attacked": f"count({_BY_YOU})",
        "opponents? you're "
        "attacking": f"times(how_many_fit(active_player,is(you)),count({_ATTACKED}))",
    },
)


@rule("fact", "you're attacking <bound> opponents")
def attacks_so_many(bound: Bound) -> Term:
    return both(YOUR_TURN, ("compare", ("count", parse(_ATTACKED)), *bound))


rules(
    "fact",
    {
        "you or a player you're attacking has the initiative": (
            "fits(initiative_holder,or(is(you),being_attacked))"
        ),
        "one or more players being attacked are poisoned": (
            'exists(all(and(player,and(being_attacked,stat(counters(named("poison")),ge,1)))))'
        ),
    },
)


@rule("fact", "<player> has another opponent who isn't being attacked")
def spares_an_opponent(player: Term) -> Term:
    others = both("player", ("is", ("opponents_of", player)), ("non", ("is", "you")))
    return ("exists", ("all", both(others, ("non", "being_attacked"))))


@rule("action", "reselect which player or permanent <object> is attacking")
def reselect(scope: Scope, attacker: Term) -> Term:
    require(scope.actor == "you" and not scope.is_plural(attacker), "one choice for each")
    return ("reselect", attacker)
