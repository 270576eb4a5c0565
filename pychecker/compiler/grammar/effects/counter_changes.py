"""Choosing among counters, and removing, moving and spreading them (122).

<counters_chosen>  "up to three counters", "all +1/+1 counters": a Quantity and the CounterKinds
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler.build import BATTLEFIELD, ONE, both, flatten, named, parts_of, seq, uses
from pychecker.compiler.grammar.effects.counters import (
    counters_on,
    placed_by_actor,
    put_its_counters,
    scaled,
)
from pychecker.compiler.keyword_table import PLAIN_KEYWORDS
from pychecker.compiler.parser import rule, rules, terminal
from pychecker.compiler.scope import Mention, Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of

Chosen = tuple[Term, Term]
_TIME = named("time")

rules("counters_chosen", {"<quantity> [<counter=any_kind>] counters?": "($1,$2)"})


def _choosing(scope: Scope, chosen: Chosen, holder: Term) -> tuple[Term, Term]:
    """The instruction that picks the counters, and the variable that holds them."""
    quantity, kinds = chosen
    require(not scope.is_plural(holder), "so many from each")
    if quantity == "all":
        quantity = ("exactly", ("stat_of", ("counters", kinds), holder))
    picked = scope.variable()
    return ("choose_counters", picked, scope.actor, holder, quantity, kinds), picked


@rule("action", "removes? <counters_chosen> from <objects>")
def remove_some(scope: Scope, chosen: Chosen, holder: Term) -> Term:
    is_plain = name_of(chosen[0]) in ("exactly", "all") and chosen[1] != "any_kind"
    require(not is_plain and chosen != (ONE, "any_kind"), "nothing is left to choose")
    require(scope.in_body, "a cost announces how many")
    choice, picked = _choosing(scope, chosen, holder)
    return seq(choice, ("remove_chosen", picked, holder))


@rule("action", "remove a <counter> counter from each of <quantity> <kinds>")
def remove_one_from_each(scope: Scope, counter: Term, quantity: Term, kind: Term) -> Term:
    holders = scope.choose(quantity, both(kind, ("stat", ("counters", counter), "ge", 1)))
    return ("remove_counters", holders, counter, 1)


rules("counter_taker", {"<objects>": "$1"})


def second_target(scope: Scope, kind: Term) -> Term:
    require(scope.targets, "no first target")
    return scope.target(ONE, both(kind, ("non", ("is", ("target", scope.target_count)))))


@rule("action", "moves? <counters_chosen> from <object> onto <counter_taker>")
def move_some(scope: Scope, chosen: Chosen, giver: Term, taker: Term) -> Term:
    require(not scope.is_plural(taker), "spread over several")
    if chosen[0] == ONE and chosen[1] != "any_kind":
        return ("move_counter", giver, taker, chosen[1])
    choice, picked = _choosing(scope, chosen, giver)
    return seq(choice, ("move_chosen", picked, giver, taker))


@rule("action", "removes? all <counter> counters from <objects>")
def remove_all_from_each(scope: Scope, counter: Term, holders: Term) -> Term:
    require(scope.is_plural(holders), "one object")
    return _all_removed(scope, counter, holders)


@rule("action", "loses? all <counter> counters")
def lose_all(scope: Scope, counter: Term) -> Term:
    return _all_removed(scope, counter, scope.actor)


def _all_removed(scope: Scope, counter: Term, holders: Term) -> Term:
    each = scope.variable()
    held: Term = ("stat_of", ("counters", counter), each)
    return _for_all(each, holders, ("remove_counters", each, counter, held))


def _for_all(each: Term, group: Term, instruction: Term) -> Term:
    return ("together", ("for_each", each, group, instruction), "nothing")


rules(
    "action",
    {
        "loses? all counters": "remove_all_counters($actor)",
        "gets? a number of <counter> counters equal to <amount>": "put_counters($actor,$1,$2)",
    },
)


@rule("action", "remove (those counters|all of them|them all|them) [from it]")
def remove_those(scope: Scope) -> Term:
    """The counters that the condition has just counted."""
    tested = scope.tested or "nothing"
    counts = [part for part in parts_of(tested) if name_of(part) == "stat_of"]
    require(len(counts) == 1 and name_of(arguments(counts[0])[0]) == "counters", "which counters?")
    stat, holder = arguments(counts[0])
    scope.that_much = None  # It is what is removed, and not what was counted.
    return ("remove_counters", holder, *arguments(stat), counts[0])


# A choice of kinds

rules("counter_option", {"<some_counters>": "$1"})


@terminal("listed_counter", lambda word: word.lower() in PLAIN_KEYWORDS)
def listed_counter(words: Sequence[str]) -> Iterator[tuple[int, Term]]:
    """In "a flying, lifelink, or +1/+1 counter" only the last kind stands before the noun."""
    yield 1, named(words[0].lower())


rules("counter_kind", {"<listed_counter>": "$1", "<counter>": "$1"})


def any_of(scope: Scope, options: list[Term]) -> Term:
    require(len(options) > 1, "no choice")
    choice = options[-1]
    for option in reversed(options[:-1]):
        choice = ("one_of", scope.actor, option, choice)
    return choice


@rule("action", "puts? [your choice of] <counter_option+or> on <picked>")
def put_either(scope: Scope, options: list[Term], holder: Term) -> Term:
    require(not scope.is_plural(holder), "one choice, or one for each?")
    choice = any_of(scope, [("put_counters", holder, *arguments(each)) for each in options])
    return placed_by_actor(scope, choice)


@rule("action", "puts? [your choice of] a <counter_kind+or> counter on <picked>")
def put_one_of(scope: Scope, kinds: list[Term], holder: Term) -> Term:
    return put_either(scope, [("with_counters", kind, 1) for kind in kinds], holder)


@rule("action", "put a <counter> counter on <object> or remove one from it")
def put_or_remove(scope: Scope, counter: Term, holder: Term) -> Term:
    """608.2d: a counter that is not there cannot be the choice."""
    removal: Term = ("in_full", ("remove_counters", holder, counter, 1))
    return any_of(scope, [("put_counters", holder, counter, 1), removal])


@rule("action", "put up to <count> <counter> counters on <object>")
def put_up_to(scope: Scope, most: Term, counter: Term, holder: Term) -> Term:
    number = scope.variable()
    choice: Term = ("choose_number", number, scope.actor, ("up_to", most))
    return seq(choice, ("put_counters", holder, counter, number))


rules("some_counters", {"another <counter> counter": "with_counters($1,1)"})


@rule("action", "put its <counter> counters on <objects>")
def put_its_counters_of_a_kind(scope: Scope, counter: Term, holders: Term) -> Term:
    """122.8"""
    left = arguments(put_its_counters(scope, holders))[0]
    return ("put_counters", holders, counter, ("stat_of", ("counters", counter), left))


@rule("action", "distribute <count> <counter> counters among [any number of] <kinds>")
def spread(scope: Scope, count: Term, counter: Term, kind: Term) -> Term:
    """608.2d: without targets, they are divided as the effect is applied."""
    require(BATTLEFIELD in flatten("and", kind), "not permanents")
    taker = scope.variable()
    one = seq(("choose", taker, scope.actor, ONE, kind), ("put_counters", taker, counter, 1))
    return ("together", ("repeat", count, one), "nothing")


@rule("action", "exiles? <picked> with <counters> on (it|them|each of them)", longest=True)
def exile_with_counters(scope: Scope, objects: Term, counters: Term) -> Term:
    require(not uses(objects, "all") and scope.in_body, "the counters may describe them")
    is_described = name_of(objects) in ("target", "v") and scope.mentions[-1].clause == scope.clause
    said = [m for m in scope.mentions if m.reference == objects]
    require(not is_described or len(said) > 1 or _is_from_a_zone(said), "they may describe it")
    placed_there = [("put_counters", objects, *pair) for pair in scaled(counters, 1)]
    return seq(("move", scope.did("exiled", objects), "exile"), *placed_there)


def _is_from_a_zone(mentions: list[Mention]) -> bool:
    """122.2: a card in a hand, library or graveyard has no counters to be described by."""
    return all("card" in m.tests and ("zone", "exile") not in m.tests for m in mentions)


@rule("action", "time travel")
def time_travel(scope: Scope) -> Term:
    """701.56a"""
    suspended = both(("zone", "exile"), ("keyword", named("suspend")), ("owned_by", scope.actor))
    permanent = both(BATTLEFIELD, ("controlled_by", scope.actor))
    holders = both(("or", permanent, suspended), ("stat", ("counters", _TIME), "ge", 1))
    chosen, each = scope.variable(), scope.variable()
    return seq(
        ("choose", chosen, scope.actor, "any_number", holders),
        _for_all(each, chosen, put_or_remove(scope, _TIME, each)),
    )


@rule("statement", "<object> enters with <counters> on it <for_each>")
def will_enter_with(scope: Scope, spell: Term, counters: Term, per: Term) -> Term:
    """Said of a spell: the permanent that it becomes has them as it enters (400.7a)."""
    require(spell == ("event", "subject") and _is_spell(scope, spell), "not a spell")
    return seq(*(("promise_counters", spell, *pair) for pair in scaled(counters, per)))


def _is_spell(scope: Scope, reference: Term) -> bool:
    return any(m.reference == reference and "spell" in m.tests for m in scope.mentions)


@rule(
    "action",
    "distribute a number of <counter> counters equal to <amount> among any number of <kinds>",
)
def spread_so_many(scope: Scope, counter: Term, count: Term, kind: Term) -> Term:
    return spread(scope, scope.stored(count), counter, kind)


@rule("action", "move any number of counters from among <kinds> onto <object>")
def gather_any(scope: Scope, kind: Term, taker: Term) -> Term:
    giver = scope.variable()
    givers: Term = ("all", both(kind, ("non", ("is", taker)), ("stat", "all_counters", "ge", 1)))
    return one_event(
        ("for_each", giver, givers, move_some(scope, ("any_number", "any_kind"), giver, taker))
    )


def one_event(loop: Term) -> Term:
    return ("together", loop, "nothing")


@rule("action", "put <counters> and a counter from among <kind_on_offer+or> on <object>")
def put_and_choose(scope: Scope, counters: Term, kinds: list[Term], holder: Term) -> Term:
    ways = [counters_on(both(counters, ("with_counters", kind, 1)), holder, 1) for kind in kinds]
    return any_of(scope, ways)


@rule("action", "put the same number of each kind of counter on <object>")
def copy_own_counters(scope: Scope, holder: Term) -> Term:
    require(not scope.sentences and holder != "self", "the same as what?")
    return ("copy_counters", "self", holder)


@rule(
    "sentence",
    "this ability can't cause the total number of <counter> counters on <this> to be greater "
    "than <number>",
)
def at_most_in_all(scope: Scope, counter: Term, this: Term, most: int) -> Term:
    steps = flatten("seq", scope.previous())
    require([*map(name_of, steps)] == ["choose_number", "put_counters"], "no number is chosen")
    within = "such_that(or(compare($1,eq,0),compare(stat_of(counters($2),$3),le,$4)))"
    return seq(*steps, fill(within, [arguments(steps[0])[0], counter, this, most]))
