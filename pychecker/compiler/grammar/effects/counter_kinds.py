"""Counters of a kind that is chosen from those already there."""

from __future__ import annotations

from pychecker.compiler.build import ONE, both
from pychecker.compiler.grammar.effects.removing_counters import put_or_remove_again
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term


@rule("action", "choose a [kind of] counter on <counted_holder>")
def choose_a_counter(scope: Scope, holder: Term) -> Term:
    require(not scope.is_plural(holder), "one on each")
    scope.mentions = tuple(m for m in scope.mentions if m.reference in ("self", holder))
    scope.did("chosen", holder)
    return (
        "choose_counters",
        scope.did("counter", scope.variable()),
        scope.actor,
        holder,
        ONE,
        "any_kind",
    )


rules("counted_holder", {"<recipient>": "$1"})


@rule("counted_holder", "<a_kind>")
def some_holder(scope: Scope, kind: Term) -> Term:
    return scope.choose(ONE, both(kind, ("stat", "all_counters", "ge", 1)))


@rule("action", "put (a|an additional|another) counter of that kind on <objects>")
def put_that_kind(scope: Scope, takers: Term) -> Term:
    require(scope.actor == "you", "who puts it?")
    return ("put_chosen", affected(scope, "counter"), takers)


@rule(
    "action",
    "remove that counter from <object> or put another of those counters on it",
    longest=True,
)
def remove_or_add(scope: Scope, holder: Term) -> Term:
    counter = affected(scope, "counter")
    return ("one_of", scope.actor, ("remove_chosen", counter, holder), put_that_kind(scope, holder))


@rule(
    "action",
    "remove a <counter> counter from <object> or put another <counter> counter on it",
    longest=True,
)
def remove_or_put(scope: Scope, counter: Term, holder: Term, same: Term) -> Term:
    return put_or_remove_again(scope, counter, holder, same)


rules("action", {"double the number of each kind of counter you have": "copy_counters(you,you)"})
