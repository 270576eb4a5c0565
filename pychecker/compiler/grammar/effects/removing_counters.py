"""Counters that are removed from several permanents, and how many were "removed this way"."""

from __future__ import annotations

from pychecker.compiler import noting, pronouns
from pychecker.compiler.build import ONE, both, parts_of, seq, uses
from pychecker.compiler.grammar.effects.counter_changes import Chosen, move_some, put_or_remove
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


def _one_by_one(scope: Scope, count: Term, counter: Term, kind: Term) -> Term:
    holder = scope.variable()
    choice: Term = (
        "choose",
        holder,
        scope.actor,
        ONE,
        both(kind, ("stat", _held(counter), "ge", 1)),
    )
    if counter == "any_kind":
        return ("repeat", count, seq(choice, ("remove_a_counter", scope.actor, holder)))
    return ("repeat", count, seq(choice, ("remove_counters", holder, counter, 1)))


def _held(counter: Term) -> Term:
    return "all_counters" if counter == "any_kind" else ("counters", counter)


def _how_many(scope: Scope, quantity: Term, available: Term) -> tuple[Term, Term]:
    """The choice of a number of counters, and what holds it."""
    number = scope.that_much = scope.did("emptied", scope.variable())
    choice: Term = ("choose_number", number, scope.actor, ("up_to", available))
    if name_of(quantity) in ("up_to", "or_more"):
        comparison = "le" if name_of(quantity) == "up_to" else "ge"
        choice = seq(choice, ("such_that", ("compare", number, comparison, *arguments(quantity))))
    return choice, number


rules("holders", {"[all] <kinds>": "$1"})


@rule("action", "removes? <counters_chosen> from among <holders>")
def remove_from_among(scope: Scope, chosen: Chosen, kind: Term) -> Term:
    require(scope.in_body and chosen[0] != "all", "a cost has its own wording")
    return _removal(scope, chosen, kind)


@rule("payment", "remove <counters_chosen> from among <holders>")
def pay_from_among(scope: Scope, chosen: Chosen, kind: Term) -> Term:
    require(chosen[0] in ("any_number", ("or_more", 1), ("exactly", "x")), "a fixed number")
    return ("perform", _removal(scope, chosen, kind))


def _removal(scope: Scope, chosen: Chosen, kind: Term) -> Term:
    quantity, counter = chosen
    if name_of(quantity) == "exactly":
        return _one_by_one(scope, arguments(quantity)[0], counter, kind)
    choice, number = _how_many(scope, quantity, ("sum", _held(counter), ("all", kind)))
    return seq(choice, _one_by_one(scope, number, counter, kind))


@rule("per", "[<counter>] counters? removed this way")
def removed_this_way(scope: Scope, counter: Term | None) -> Term:
    earlier = seq(*scope.sentences)
    if "emptied" in dict(scope.affected) and uses(earlier, "choose_number"):
        return dict(scope.affected)["emptied"]
    removals = (p for p in parts_of(earlier) if name_of(p) == "remove_counters")
    kinds = {arguments(removal)[1] for removal in removals}
    require(len(kinds) == 1 and counter in (None, *kinds), "not clear which counters")
    return noting.request(scope, "amount", ("loses_counters", *kinds), "removed counters")


@rule("action", "move all <counter> counters from all <kinds> onto it")
def gather_all(scope: Scope, counter: Term, kind: Term) -> Term:
    require(pronouns.it(scope) == "self", "onto what?")
    return _gathering(scope, counter, kind, "all")


@rule("action", "move any number of <counter> counters from <kinds> onto <this>")
def gather_some(scope: Scope, counter: Term, kind: Term, _this: Term) -> Term:
    return _gathering(scope, counter, kind, "any_number")


def _gathering(scope: Scope, counter: Term, kind: Term, quantity: Term) -> Term:
    giver = scope.variable()
    givers: Term = ("all", both(kind, ("non", ("is", "self")), ("stat", _held(counter), "ge", 1)))
    return (
        "together",
        ("for_each", giver, givers, move_some(scope, (quantity, counter), giver, "self")),
        "nothing",
    )


@rule(
    "action",
    "put a <counter> counter on <this> or remove a <counter> counter from it",
    longest=True,
)
def put_or_remove_again(scope: Scope, counter: Term, this: Term, same: Term) -> Term:
    require(counter == same, "two kinds of counter")
    return put_or_remove(scope, counter, this)


rules(
    "action",
    {
        "removes? a number of <counter> counters from <object> equal to "
        "<amount>": "remove_counters($2,$1,$3)"
    },
)


@rule("cost_part", "remove one or more <counter> counters from <this>")
def remove_at_least_one(scope: Scope, counter: Term, this: Term) -> Term:
    return both(remove_any_number(scope, counter, this), ("requiring", ("compare", "x", "ge", 1)))


@rule("that_much", "that (much|many)", overrides=["that_much"])
def as_many_as_removed(scope: Scope) -> Term:
    removed = [what for how, what in scope.affected if how == "paid: taken off"]
    require(removed and not scope.sentences and scope.that_much is None, "no counters were removed")
    return arguments(removed[0])[1]


def noted(scope: Scope, word: str) -> Term:
    """What an earlier part of the ability noted under this word."""
    found = [value for how, value in scope.affected if how == word]
    require(len(found) == 1, f"not clear what was {word}")
    return found[0]


@rule("cost_part", "remove any number of <counter> counters from <this>")
def remove_any_number(scope: Scope, counter: Term, source: Term) -> Term:
    """The number is announced as an X would be (601.2b)."""
    scope.did("taken off", ("of", counter, "x"))
    return ("perform", ("remove_counters", source, counter, "x"))


@rule("per", "<counter> counters? removed this way")
def counters_removed(scope: Scope, counter: Term) -> Term:
    removed, number = arguments(noted(scope, "taken off"))
    require(removed == counter, "no such counters were removed")
    return number


@rule("action", "removes? a <counter> counter from <this> for each <per>")
def remove_for_each(counter: Term, this: Term, count: Term) -> Term:
    return ("remove_counters", this, counter, count)
