"""Effects that repeat or stop triggered abilities, and limits on a trigger's own effect (603.2d).

<cause>  "an artifact entering": a Pattern
"""

from __future__ import annotations

from pychecker.compiler.build import flatten, seq, unzoned, with_argument
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.patterns import done_this_turn
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

rules(
    "gerund",
    {
        "entering [the battlefield]": "moves(anywhere,battlefield)",
        "dying": "moves(battlefield,graveyard)",
        "entering or dying": "either(moves(anywhere,battlefield),moves(battlefield,graveyard))",
        "entering or leaving the battlefield": (
            "either(moves(anywhere,battlefield),moves(battlefield,anywhere))"
        ),
        "attacking": "attacks",
    },
)


@rule("cause", "<a_kind> <gerund>", "<kinds> <gerund>")
def cause(kind: Term, pattern: Term) -> Term:
    return ("where", "subject", unzoned(kind), pattern)


rules(
    "cause",
    {
        "you casting or copying (a|an) <spell_kind>": (
            "where(player,is(you),where(subject,$1,either(casts,copies_spell)))"
        ),
        "<a_kind> dealing combat damage to a player": (
            "where(other,$1,where(subject,player,combat_damage))"
        ),
    },
)
rules(
    "source_of_triggers",
    {
        "<a_kind>": "all($1)",
        "<a_kind> or another <kind> you control": (
            "all(and(controlled_by(you),or($1,and($2,non(is(self))))))"
        ),
    },
)

rules(
    "static",
    {
        "if <cause> causes a triggered ability of <source_of_triggers> to trigger , that ability "
        "triggers an additional time": "rule($2,triggers_again($1))",
        "if a triggered ability of <source_of_triggers> triggers , (it|that ability) triggers an "
        "additional time": "rule($1,always_triggers_again)",
        "<cause> don't cause abilities of <kinds> to trigger": "rule(all($2),ignores_event($1))",
        "<cause> don't cause abilities to trigger": "rule(players,triggers_nothing($1))",
    },
)


@rule("bare_trigger", "whenever a permanent entering causes a triggered ability to trigger")
def entering_triggers(scope: Scope) -> Term:
    scope.mention(("event", "subject"), "stack_ability")
    scope.clause += 1
    return "entering_triggers"


@rule("sentence", "do this only once each turn")
def once_each_turn(scope: Scope) -> Term:
    """Declining does not use up the turn's one time."""
    *before, option = flatten("seq", scope.previous())
    require(name_of(option) in ("may", "pay") and not scope.sentences, "do what only once?")
    name = f"ability {scope.line}"
    marked = with_argument(option, 3, seq(report(name, "self"), arguments(option)[2]))
    return seq(*before, ("if", done_this_turn(scope), "nothing", marked))


rules("gerund", {"becoming the target of a spell or ability": "targeted"})

rules("cause", {"turning a face-down permanent face up": "turned_face_up"})
