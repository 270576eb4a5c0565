"""Doing something to each of a group where it differs from one member to the next."""

from __future__ import annotations

from collections.abc import Callable

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, ONE, both, flatten, parts_of, seq
from pychecker.compiler.grammar.effects.digging import explore
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import those
from pychecker.compiler.grammar.statics.continuous import apply
from pychecker.compiler.grammar.structure.subjects import for_each_of
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of


def _for_each(scope: Scope, kind: Term, build: Callable[[Term], Term]) -> Term:
    require(BATTLEFIELD in flatten("and", kind), "not permanents")

    def for_one(each: Term) -> Term:
        scope.clause += 1
        instruction = build(each)
        require(list(parts_of(instruction)).count(each) > 1, "the same amount for all")
        return instruction

    scope.mentions = tuple(m for m in scope.mentions if pronouns.is_player(m))
    return for_each_of(scope, ("all", kind), kind, for_one)


@rule("counters_on", "a number of <counter> counters on each <kind> equal to <@amount>")
def counters_by_object(scope: Scope, counter: Term, kind: Term, amount: Deferred) -> Term:
    require(all(m.reference == "self" or pronouns.is_player(m) for m in scope.mentions), "which?")
    loop = _for_each(scope, kind, lambda each: ("put_counters", each, counter, amount()))
    return loop if name_of(loop) == "together" else ("together", loop, "nothing")


@rule(
    "statement",
    "each of (them|those <noun>) <@predicates> for as long as it has a <counter> counter on it",
    overrides=["behavior", "effects"],
)
def while_each_has_a_counter(
    scope: Scope, noun: Noun | None, predicates: Deferred, counter: Term
) -> Term:
    """611.2b: the effect ends for each on its own."""
    group, each = scope.reference(those(scope, noun)), scope.variable()
    with scope.setting(subject=each):
        effect = predicates()
    has_one = both(BATTLEFIELD, ("is", each), ("stat", ("counters", counter), "ge", 1))
    lasting = apply(scope, effect, ("as_long_as", ("exists", ("all", has_one))))
    return ("for_each", each, group, lasting)


@rule("statement", "each <kind> explores")
def each_in_an_order(scope: Scope, kind: Term) -> Term:
    """701.44d: their controller picks the next, and each is done before that."""
    require(("controlled_by", "you") in flatten("and", kind), "several players would pick")
    waiting, done, one = scope.reference(("all", kind)), scope.variable(), scope.variable()
    with scope.setting(subject=one):
        doing = explore(scope)
    choice: Term = ("choose", one, "you", ONE, both(("is", waiting), ("non", ("is", done))))
    scope.forget()
    turn = seq(choice, ("join_group", done, one), doing)
    return seq(("new_group", done), ("repeat", ("count", waiting), turn))


@rule("qualifier", "whose controller was dealt <damage_kind> by <this> this turn")
def controller_was_damaged(scope: Scope, kind: Term, this: Term) -> Term:
    history: Term = ("whose", "other", ("is", this), ("past", kind))
    victims = scope.reference(("all", both("player", ("took_part", "subject", history))))
    return ("controlled_by", victims)
