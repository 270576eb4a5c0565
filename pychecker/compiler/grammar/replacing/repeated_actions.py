"""Static abilities that have a keyword action done more, or in another way (614.1a, 701.38d)."""

from __future__ import annotations

from pychecker.compiler.grammar.effects.digging import explore
from pychecker.compiler.grammar.effects.keyword_actions import proliferate
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope
from pychecker.terms import Term, Text

rules(
    "static",
    {
        "if you would scry a number of cards , scry that many cards plus <number> instead": (
            "rule(you,scries_more($1))"
        ),
        "if you would scry a number of cards , draw that many cards instead": (
            "rule(you,draws_for_scrying)"
        ),
        # The further cards may be left as they were, so there is no need to decline.
        "you may look at an additional <number> cards each time you surveil": (
            "rule(you,surveils_more($1))"
        ),
        "room abilities of dungeons you own trigger an additional time": (
            "rule(all(and(zone(command),and(dungeon,owned_by(you)))),always_triggers_again)"
        ),
        "while voting , you get an additional vote": "rule(you,votes_again)",
        "while voting , you may vote an additional time": "rule(you,may_vote_again)",
    },
)


rules(
    "source_of_triggers",
    {
        "<this> or an emblem you own": (
            "both($1,all(and(zone(command),and(non(card),owned_by(you)))))"
        )
    },
)


@rule("static", "if you would proliferate , proliferate twice instead")
def proliferates_twice(scope: Scope) -> Term:
    return ("rule", "you", ("does_twice", Text("proliferate"), proliferate(scope)))


@rule("static", "if <a_kind> would explore , instead it explores , then it explores again")
def explores_twice(scope: Scope, kind: Term) -> Term:
    with scope.setting(subject="self"):
        return ("rule", ("all", kind), ("does_twice", Text("explore"), explore(scope)))
