"""Triggers on becoming unattached, losing control and being countered (603.10c-e)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of

rules(
    "happening",
    {
        "becomes unattached from <party>": "where(subject,_,where(other,$1,becomes_unattached))",
        "loses? control of <party>": "where(player,_,where(subject,$1,loses_control))",
        "gains control of <party> from you": (
            "where(other,_,where(subject,$1,where(player,and(player,is(you)),loses_control)))"
        ),
    },
)
rules(
    "trigger_event",
    {"a spell you've cast is countered": "where(subject,cast_by_you,counters_spell)"},
)


@rule("sentence", "when you lose control of (the|that) <noun> , <@sentence>")
def when_control_is_lost(scope: Scope, noun: tuple[Term, ...], sentence: Deferred) -> Term:
    permanent = pronouns.that(scope, noun[0])
    require(name_of(permanent) != "event", "the delayed trigger has an event of its own")
    scope.clause += 1
    lost: Term = ("where", "subject", ("is", permanent), "loses_control")
    trigger: Term = ("where", "player", ("is", "you"), lost)
    return ("delayed", trigger, ("once", "forever"), scope.announced(sentence))
