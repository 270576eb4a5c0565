"""Offers that any player may take up, and other ways to avoid or to pay for an effect (118.12)."""

from __future__ import annotations

from collections.abc import Callable

from pychecker.compiler import pronouns
from pychecker.compiler.build import named, seq, uses, with_argument
from pychecker.compiler.everyone import one_by_one
from pychecker.compiler.grammar.structure.amendments import steps_before
from pychecker.compiler.grammar.structure.subjects import (
    done_by_objects,
    for_those_who,
    may,
    performed_by,
)
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

_ENERGY = named("energy")

rules("any_player", {"any player": "players", "any opponent": "opponents"})


def _offered_to_all(scope: Scope, players: Term, offer: Callable[[Term], Term]) -> Term:
    """101.4: each decides in turn order, even after another has agreed."""
    each, agreed, mentions = scope.variable(), scope.variable(), scope.mentions
    scope.mention(each, "player")
    scope.clause += 1
    with scope.setting(actor=each):
        alone = scope.step(lambda: offer(each))
    require(name_of(alone) in ("may", "pay"), "not just an offer")
    action = arguments(alone)[1]
    loop: Term = ("for_each", each, players, with_argument(alone, 3, ("join_group", agreed, each)))
    scope.mentions = tuple(m for m in scope.mentions if m in mentions or m.reference == "self")
    scope.did("agreed", agreed)
    at_once = name_of(alone) == "may" and name_of(one_by_one(each, players, action)) == "together"
    return seq(("new_group", agreed), ("together", loop, "nothing") if at_once else loop)


@rule("statement", "<any_player> may <@steps>", longest=True)
def any_player_may(scope: Scope, players: Term, steps: Deferred) -> Term:
    return _offered_to_all(
        scope, players, lambda each: ("may", each, steps(), "nothing", "nothing")
    )


@rule("statement", "<any_player> may pay <@price>")
def any_player_may_pay(scope: Scope, players: Term, price: Deferred) -> Term:
    return _offered_to_all(
        scope, players, lambda each: ("pay", each, price(), "nothing", "nothing")
    )


@rule("fact", "a player does")
def somebody_does(scope: Scope) -> Term:
    require("agreed" in dict(scope.affected), "nothing was offered to all")
    return ("exists", dict(scope.affected)["agreed"])


@rule("fact", "no (one|player) does")
def nobody_does(scope: Scope) -> Term:
    return ("negated", somebody_does(scope))


@rule("clause", "<simple_clause> unless <any_player> pays <@price>")
def unless_anybody_pays(scope: Scope, instruction: Term, players: Term, price: Deferred) -> Term:
    offers = any_player_may_pay(scope, players, price)
    return seq(offers, ("if", somebody_does(scope), "nothing", instruction))


@rule("open_clauses", "unless <any_player> pays <@price> , <@clauses>")
def unless_anybody_pays_first(
    scope: Scope, players: Term, price: Deferred, clauses: Deferred
) -> Term:
    offers = any_player_may_pay(scope, players, price)
    return seq(offers, ("if", somebody_does(scope), "nothing", clauses()))


@rule("open_clauses", "unless <player> <@payments> , <@clauses>")
def unless_paid_first(scope: Scope, player: Term, cost: Deferred, clauses: Deferred) -> Term:
    require(not scope.is_plural(player), "which player pays?")
    with scope.setting(actor=player):
        price = cost()
    return ("pay", player, price, "nothing", clauses())


rules(
    "had_done", {"<all_objects> <@behaviors>": done_by_objects, "<players> <@step>": performed_by}
)


@rule("clause", "<simple_clause> unless <player> has <@had_done>")
def unless_it_is_had_done(scope: Scope, instruction: Term, player: Term, other: Deferred) -> Term:
    """118.12a: "unless its controller has this deal 4 damage to them"."""
    require(not scope.is_plural(player), "which player?")
    with scope.setting(mentions=tuple(m for m in scope.mentions if not m.plural)):
        option = scope.step(other)
    require(not uses(option, "apply"), '"has" states a fact')
    return ("may", player, option, "nothing", instruction)


@rule("action", "may pay <@price> and <@payment>", longest=True)
def may_pay_and(scope: Scope, price: Deferred, payment: Deferred) -> Term:
    cost = price()
    require(not uses(cost, "x"), "an X that is chosen now")
    more = payment()
    require(name_of(more) == "perform" and not uses(more, "draw"), "not part of the cost")
    return ("pay", scope.actor, ("and", cost, more), "nothing", "nothing")


@rule("action", "may <@step> or pay <@price>")
def may_do_or_pay(scope: Scope, step: Deferred, price: Deferred) -> Term:
    option: Term = ("one_of", scope.actor, step(), ("pay_in_full", price()))
    return ("may", scope.actor, option, "nothing", "nothing")


# Any amount of energy or life

rules("resource", {"{e}": 'counters(named("energy"))', "life": "life"})
rules("least_paid", {"any amount of": "0", "one or more": "1"})


@rule("action", "pays? <least_paid> <resource>")
def pay_any_amount(scope: Scope, least: int, resource: Term) -> Term:
    paid = scope.that_much = scope.did("paid", scope.variable())
    spare: Term = ("minus", ("stat_of", resource, scope.actor), least)
    payment: Term = ("remove_counters", scope.actor, _ENERGY, paid)
    return seq(
        ("choose_number", paid, scope.actor, ("up_to", spare)),
        ("let_number", paid, ("plus", paid, least)) if least else "nothing",
        ("in_full", ("pay_life", scope.actor, paid) if resource == "life" else payment),
    )


@rule(
    "action",
    "may pay any amount of <resource>",
    overrides=["action: may [then|choose to] <@steps>"],
)
def may_pay_any_amount(scope: Scope, resource: Term) -> Term:
    """What follows is done even if nothing is paid, so the amount is known outside the option."""
    payment = pay_any_amount(scope, 0, resource)
    return seq(
        ("let_number", amount_paid(scope), 0), ("may", scope.actor, payment, "nothing", "nothing")
    )


@rule("per", "({e}|1 life) paid this way")
@rule("term", "the amount of ({e}|life) paid this way")
def amount_paid(scope: Scope) -> Term:
    require("paid" in dict(scope.affected), "no amount was chosen")
    return dict(scope.affected)["paid"]


rules(
    "one_price",
    {"an amount of {e} equal to <amount>": 'perform(remove_counters($actor,named("energy"),$1))'},
)
rules(
    "action",
    {
        "gets? an amount of {e} equal to <amount>": 'put_counters($actor,named("energy"),$1)',
        "gets? <energy> for each <per>": 'put_counters($actor,named("energy"),times($1,$2))',
    },
)


@rule("sentence", "if they do , <@open_clauses>", overrides=["sentence"])
def if_one_does(scope: Scope, outcome: Deferred) -> Term:
    require(steps_before(scope, "new_group"), "nothing was just offered to all")
    return ("if", somebody_does(scope), scope.step(outcome), "nothing")


@rule("amendment", "[then] <this> deals <count> damage to each <player_kind> who <complied>")
def damage_by_answer(scope: Scope, this: Term, count: Term, kind: Term, answer: str) -> Term:
    return for_those_who(
        scope, kind, answer, lambda: ("deal_damage", this, pronouns.that_player(scope), count)
    )


@rule("sentences_together", "<@statement> , then <@amendment> .")
def offer_and_amendment(scope: Scope, offer: Deferred, amendment: Deferred) -> Term:
    instruction = scope.step(offer)
    require(scope.by_everyone and uses(instruction, "may"), "nothing was offered to all")
    with scope.setting(sentences=(instruction,)):
        return scope.step(amendment)


@rule("statement", "<players> may each <@steps>", longest=True)
def may_each(scope: Scope, players: Term, actions: Deferred) -> Term:
    require(scope.is_plural(players), "one player")
    return performed_by(scope, players, lambda: may(scope, actions))


@rule("clause", "<simple_clause> unless (a player|<any_player>) has <@had_done>")
def unless_anybody_has_it_done(
    scope: Scope, instruction: Term, players: Term | None, other: Deferred
) -> Term:
    offers = any_player_may(scope, players or "players", other)
    require(not uses(offers, "apply"), '"has" states a fact')
    return seq(offers, ("if", somebody_does(scope), "nothing", instruction))


@rule("open_clauses", "unless an opponent pays <@price> , <@clauses>")
def unless_an_opponent_pays(scope: Scope, price: Deferred, clauses: Deferred) -> Term:
    return unless_anybody_pays_first(scope, "opponents", price, clauses)


@rule("sentence", "[then] if <any_player> pays <@price> , <@clauses>")
def if_anybody_pays(scope: Scope, players: Term, price: Deferred, clauses: Deferred) -> Term:
    offers = any_player_may_pay(scope, players, price)
    return seq(offers, ("if", somebody_does(scope), clauses(), "nothing"))
