"""Further things to ask of permanents and zones, and to count among them."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, both, is_located
from pychecker.compiler.grammar.phrases.amounts import damage_of_the_event, life_lost
from pychecker.compiler.grammar.statics.combat import opposite
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, name_of

rules("one_state", {"attacking a battle": "attacking_a(type(battle))"})
rules(
    "fact",
    {
        "there are <number> or more cards in a single graveyard": (
            "compare(greatest(graveyard_size,players),ge,$1)"
        ),
        "{s} was <spent_on>": "compare(spent_from(supertype(snow),$1),ge,1)",
    },
)
rules(
    "per",
    {
        "cards? fewer than <number> in <whose> hand": (
            "not_below_zero(minus($1,stat_of(hand_size,$2)))"
        )
    },
)
rules(
    "past_event",
    {
        "you controlled was put into a graveyard from the battlefield": (
            "where(subject,and(_,controlled_by(you)),moves(battlefield,graveyard))"
        )
    },
)
rules("statement", {"<duration> , <entry_effect>": "apply($2,$1)"})
rule("per", "1 life lost this way")(life_lost)
rule("term", "the damage")(damage_of_the_event)


@rule("fact", "all <kinds> are <negatable_state>")
def all_are(kind: Term, state: Term) -> Term:
    require(is_located(kind), "objects in no particular zone")
    return ("negated", ("exists", ("all", both(kind, opposite(state)))))


@rule("fact", "it was kicked twice")
def kicked_twice(scope: Scope) -> Term:
    require(pronouns.its(scope) == "self", "another spell's kicker")
    return ("compare", ("times_paid", Text("kicker")), "ge", 2)


@rule("action", "removes? a <counter> counter from <this> for each <per>")
def remove_for_each(counter: Term, this: Term, count: Term) -> Term:
    return ("remove_counters", this, counter, count)


@rule("action", "exile any number of <kinds> until it leaves the battlefield")
def exile_some_for_now(scope: Scope, kind: Term) -> Term:
    require(pronouns.its(scope) == "self", "until what leaves?")
    return ("exile_until_source_leaves", scope.choose("any_number", kind))


@rule(
    "entry", "with a <counter> counter on it plus an additional <counter> counter on it <for_each>"
)
def one_and_more(counter: Term, same: Term, count: Term) -> Term:
    require(counter == same, "two kinds of counter")
    return ("with_counters", counter, ("plus", 1, count))


# Crewing and saddling (702.122b, 702.171b)
rules(
    "happening",
    {
        "saddles a mount or crews a vehicle": (
            "where(subject,_,either(musters(saddling),musters(crewing)))"
        )
    },
)


@rule("object", "that mount or vehicle")
def what_was_mustered_for(scope: Scope) -> Term:
    require({*map(name_of, scope.watched)} == {"musters"}, "nothing was crewed or saddled")
    return scope.mention(("event", "other"), BATTLEFIELD)
