"""Counters on permanents and players.

<counter>   the word before "counter": a Counter
<counters>  "two +1/+1 counters and a flying counter": an Arrival of `with_counters`
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler.build import BATTLEFIELD, ONE, both, flatten, join, named, seq, times
from pychecker.compiler.parser import rule, rules, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

PLUS_ONE: Term = ("pt", 1, 1)

# Counters with rules of their own (122.1) that the encodings do not play, and words that stand
# before "counter" without naming a kind.
_NOT_PLAIN = frozenset(
    """
    defense strike decayed exalted shadow
    a an the that those all any each no more fewer of x additional another many other and or
    one two three four five six seven eight nine ten may then to with
    """.split()  # noqa: SIM905
)


@terminal("counter_name")
def counter_name(words: Sequence[str]) -> Iterator[tuple[int, Term]]:
    word = words[0].lower()
    is_followed = len(words) > 1 and words[1].lower() in ("counter", "counters")
    if is_followed and word.isalpha() and word not in _NOT_PLAIN:
        yield 1, named(word)


rules(
    "counter",
    {
        "<counter_name>": "$1",
        "first strike": 'named("first strike")',
        "double strike": 'named("double strike")',
    },
)


@rule("counter", "<boost>")
def boost_counter(boost: list[Term]) -> Term:
    require(all(isinstance(side, int) for side in boost), "a counter of no fixed size")
    return ("pt", *boost)


rules("some_counters", {"<count> [additional] <counter> counters?": "with_counters($2,$1)"})


@rule("counters", "<some_counters+and>")
def counters(kinds: list[Term]) -> Term:
    return join("and", kinds)


def scaled(counters_: Term, per: Term) -> list[tuple[Term, Term]]:
    """The kinds in a `<counters>`, each with its number multiplied."""
    pairs = map(arguments, flatten("and", counters_))
    return [(counter, times(count, per)) for counter, count in pairs]


@rule("counters_on", "<counters> on <all_picked> <for_each>")
def counters_on(counters_: Term, objects: Term, per: Term) -> Term:
    return join("together", [("put_counters", objects, *each) for each in scaled(counters_, per)])


rules(
    "counters_on",
    {
        "a number of <counter> counters on <all_objects> equal to <amount>": (
            "put_counters($2,$1,$3)"
        ),
        "a number of <counter> counters equal to <amount> on <all_objects>": (
            "put_counters($3,$1,$2)"
        ),
        "<counter> counters on <all_objects> equal to <amount>": "put_counters($2,$1,$3)",
    },
)


@rule("action", "puts? <counters_on+and>")
def put_counters(scope: Scope, placements: list[Term]) -> Term:
    return placed_by_actor(scope, join("together", placements))


def placed_by_actor(scope: Scope, placement: Term) -> Term:
    """The instruction, saying who puts the counters if that is not the ability's controller."""
    return placement if scope.actor == "you" else ("placed_by", scope.actor, placement)


@rule("action", "gets? <counters> <for_each>")
def get_counters(scope: Scope, counters_: Term, per: Term) -> Term:
    return counters_on(counters_, scope.actor, per)


@rule("energy", "{e} [<energy=0>]")
def energy(more: int) -> int:
    return more + 1


@rule("action", "removes? all <counter> counters from <object>")
def remove_all(scope: Scope, counter: Term, holder: Term) -> Term:
    return ("remove_counters", holder, counter, ("stat_of", ("counters", counter), holder))


@rule("action", "double the number of <counter> counters on <objects>")
def double_counters(scope: Scope, counter: Term, holders: Term) -> Term:
    each = scope.variable()
    added: Term = ("put_counters", each, counter, ("stat_of", ("counters", counter), each))
    loop: Term = ("for_each", each, holders, added)
    return ("together", loop, "nothing") if scope.is_plural(holders) else loop


@rule("action", "adapt <number>")
def adapt(count: int) -> Term:
    none: Term = ("compare", ("stat_of", ("counters", PLUS_ONE), "self"), "eq", 0)
    return ("if", none, ("put_counters", "self", PLUS_ONE, count), "nothing")  # 701.46a


rules(
    "action",
    {
        "gets? <energy>": 'put_counters($actor,named("energy"),$1)',
        "gets? <count> {e}": 'put_counters($actor,named("energy"),$1)',
        "removes? <count> <counter> counters? from <picked>": "remove_counters($3,$2,$1)",
    },
)


@rule("action", "removes? a counter from <picked>")
def remove_a_counter(scope: Scope, holder: Term) -> Term:
    require(not scope.is_plural(holder), "one from each")
    return ("remove_a_counter", scope.actor, holder)


@rule("action", "put its counters on <objects>")
def put_its_counters(scope: Scope, holders: Term) -> Term:
    """122.8"""
    left = [m.reference for m in scope.mentions if m.clause == 0 and not m.plural and not m.oblique]
    leaving = [arguments(kind)[:1] == ("battlefield",) for kind in scope.watched]
    require(len(left) == 1 and leaving and all(leaving), "not the counters of what has left")
    return ("copy_counters", left[0], holders)


@rule("action", "put <this> 's counters on <objects>")
def put_own_counters(scope: Scope, this: Term, holders: Term) -> Term:
    """122.8"""
    died = scope.has_moved and scope.watched == (("moves", "battlefield", "graveyard"),)
    require(died or ("sacrificed", this) in scope.affected, "not the counters of what has left")
    return ("copy_counters", this, holders)


rule("action", "put those counters on <objects>")(put_its_counters)


rules(
    "action",
    {
        "move all counters from <object> onto <object>": "move_all_counters($1,$2)",
        "removes? all counters from <objects>": "remove_all_counters($1)",
    },
)


@rule("action", "move any number of <counter> counters from <this> onto <kinds>")
def scatter_counters(scope: Scope, counter: Term, giver: Term, takers: Term) -> Term:
    """122.5: a counter that could not be put there cannot be moved."""
    require(("non", ("is", giver)) in flatten("and", takers), "it might move onto itself")
    number, taker = scope.variable(), scope.variable()
    held: Term = ("sum", ("counters", counter), ("all", both(BATTLEFIELD, ("is", giver))))
    one = seq(("choose", taker, scope.actor, ONE, takers), ("put_counters", taker, counter, 1))
    moved: Term = ("together", ("repeat", number, one), ("remove_counters", giver, counter, number))
    some: Term = ("if", ("compare", number, "ge", 1), ("in_full", moved), "nothing")
    return seq(("choose_number", number, scope.actor, ("up_to", held)), some)


@rule("action", "double the number of each kind of counter on <objects>")
def double_every_kind(scope: Scope, holders: Term) -> Term:
    each = scope.variable()
    return ("together", ("for_each", each, holders, ("copy_counters", each, each)), "nothing")


rules(
    "counters_on",
    {"<counter> counters equal to <amount> on <all_objects>": "put_counters($3,$1,$2)"},
)


@rule("action", "exiles? <picked> [<face_down>] with <counters> on it")
def exile_the_known_with_counters(
    scope: Scope, card: Term, hidden: Term | None, counters: Term
) -> Term:
    """A card that is already singled out cannot be described by the counters."""
    is_known = name_of(card) == "all" and any(
        name_of(t) == "is" for t in flatten("and", arguments(card)[0])
    )
    require(scope.in_body and (is_known or hidden), "the counters may describe it")
    exiled = scope.did("exiled", scope.reference(card))
    placing: list[Term] = [("put_counters", exiled, *pair) for pair in scaled(counters, 1)]
    return seq(("move", exiled, hidden or "exile"), *placing)


rules("face_down", {"face down": "exile_face_down"})
