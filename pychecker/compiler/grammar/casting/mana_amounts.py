"""Amounts and conditions that are mostly met beside mana, and what the rarer mana cards do."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import both, join, seq, unzoned
from pychecker.compiler.grammar.casting.mana import MANA_TYPES
from pychecker.compiler.grammar.statics.continuous import apply
from pychecker.compiler.grammar.triggering.delayed_triggers import each_time_this_turn
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, render


def _noted(scope: Scope, word: str) -> Term:
    """What an earlier part of the ability noted under this word."""
    found = [value for noted, value in scope.affected if noted == word]
    require(len(found) == 1, f"not clear what was {word}")
    return found[0]


@rule("cost_part", "remove any number of <counter> counters from <this>")
def remove_any_number(scope: Scope, counter: Term, source: Term) -> Term:
    """The number is announced as an X would be (601.2b)."""
    scope.did("taken off", ("of", counter, "x"))
    return ("perform", ("remove_counters", source, counter, "x"))


@rule(
    "sentences_together",
    "remove all <counter> counters from <this> . <@sentence> .",
    overrides=["per: [<counter>] counters? removed this way"],
)
def remove_all_and_count(scope: Scope, counter: Term, source: Term, then: Deferred) -> Term:
    number = scope.variable()
    scope.did("taken off", ("of", counter, number))
    removal: Term = ("remove_counters", source, counter, ("stat_of", ("counters", counter), source))
    return seq(("totaling", number, ("loses_counters", counter), removal), scope.step(then))


@rule("per", "<counter> counters? removed this way")
def counters_removed(scope: Scope, counter: Term) -> Term:
    removed, number = arguments(_noted(scope, "taken off"))
    require(removed == counter, "no such counters were removed")
    return number


rules(
    "per",
    {
        "unspent <color> mana you have": "unspent($1)",
        "of your opponents who lost life this turn": (
            "count(all(and(player,and(is(opponents),took_part(subject,past(loses_life))))))"
        ),
    },
)

_ALL_UNSPENT = render(join("plus", [("unspent", kind) for kind in MANA_TYPES]))
rules("term", {"the amount of unspent mana you have": _ALL_UNSPENT})
rules("action", {"loses? all unspent mana": "lose_mana($actor)"})
rules(
    "fact",
    {
        "you have <number> or more unspent mana": f"compare({_ALL_UNSPENT},ge,$1)",
        "a card is exiled with this <noun>": "exists(exiled_with_source)",
    },
)


@rule("fact", "<object> shares a color with the mana that <noun> produced")
def shares_color_with_mana(scope: Scope, holder: Term, noun: tuple[Term, ...]) -> Term:
    require(pronouns.that(scope, noun[0]) == ("event", "subject"), "not what was tapped")
    return ("fits", holder, ("colored_like_mana", ("event", "other")))


@rule("statement", "count <amount>")
def count(scope: Scope, amount: Term) -> Term:
    scope.did("counted", scope.stored(amount))
    return "nothing"


rules("parity", {"even": "eq", "odd": "gt"})


@rule("fact", "the number is <parity>")
def has_parity(scope: Scope, comparison: Term) -> Term:
    number = _noted(scope, "counted")
    return ("compare", number, comparison, ("times", 2, ("half_down", number)))


@rule("open_clauses", "until end of turn , <effects> and whenever <@trigger_event> , <@sentence>")
def effect_and_trigger(scope: Scope, effect: Term, event: Deferred, sentence: Deferred) -> Term:
    # The delayed trigger's event takes the place of this ability's own.
    with scope.setting(mentions=()):
        delayed = each_time_this_turn(scope, event, sentence)
    return seq(apply(scope, effect, "end_of_turn"), delayed)


@rule("players", "each player who tapped <a_kind> for mana this turn")
def those_who_tapped(scope: Scope, kind: Term) -> Term:
    tapped: Term = ("past", ("where", "subject", unzoned(kind), "tapped_for_mana"))
    group = scope.reference(("all", both("player", ("took_part", "player", tapped))))
    return scope.mention(group, "player", plural=True)


rules("feature", {"{x} in (its|their) mana costs?": "has_symbol(x)"})


@rule("feature", "mana cost <mana+or>")
def costs_just(costs: list[dict[Term, int]]) -> Term:
    require(all(set(cost) == {"generic"} for cost in costs), "not a generic cost")
    return join("or", [("costs_just", cost["generic"]) for cost in costs])
