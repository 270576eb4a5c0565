"""Costs that leave the payer a choice, and who may activate an ability (118, 602)."""

from __future__ import annotations

from pychecker.compiler.build import (
    ONE,
    both,
    seq,
    substitute,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.casting.cost_changes import spells_cost
from pychecker.compiler.grammar.casting.costs import mana_cost
from pychecker.compiler.grammar.structure.lines import placed
from pychecker.compiler.parser import Deferred, read, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of, parse


@rule("line", "<cost> or <cost> : <body>")
def either_cost(scope: Scope, first: Term, second: Term, instruction: Term) -> list[Term]:
    """The choice is made as the ability is announced (601.2b), so each cost makes an ability."""
    require(uses(first, "mana") and uses(second, "mana"), "one cost, with a choice in it")
    require(not uses(both(first, second), "v", "x"), "the effect may read one of the costs")
    return [
        a
        for cost in (first, second)
        for a in placed(scope, ("activated", cost, instruction, "anytime"))
    ]


@rule("line", "equip <mana_cost> or <mana_cost>", "equip — <payment> or <payment> .")
def equip_for_either(scope: Scope, *costs: Term) -> list[Term]:
    require(any(uses(cost, "mana") for cost in costs), "one cost, with a choice in it")
    abilities = read("keyword", "equip {0}", Scope(scope.source, scope.line))
    return [substitute(each, ("mana", "generic", 0), cost) for cost in costs for each in abilities]


@rule("clause", "<simple_clause> unless <player> pays? <@one_price> or <@one_price>")
def unless_either_is_paid(scope: Scope, instruction: Term, player: Term, *prices: Deferred) -> Term:
    require(not scope.is_plural(player), "which player pays?")
    require(name_of(player) != "v", "101.4: each of several players would have to choose at once")
    with scope.setting(actor=player):
        first, second = (price() for price in prices)
    return ("pay", player, first, "nothing", ("pay", player, second, "nothing", instruction))


@rule("one_price", "<mana>")
def open_price_with_more(scope: Scope, symbols: dict[Term, int]) -> Term:
    """107.3f: the player chooses X when it is defined nowhere."""
    require("x" in symbols and symbols != {"x": 1}, "not X and more")
    require(scope.x is None and scope.resolving and not scope.source.costs_x, "X has a value")
    scope.x = "x"
    return mana_cost(symbols)


@rule("payment", "unattach <named_object>", overrides=["step"])
def unattach_the_equipment(equipment: Term) -> Term:
    if equipment == "self":
        return parse("and(requiring(exists(host)),perform(unattach(self)))")
    require(equipment == "grantor", "not the Equipment that grants the ability")
    return parse("and(requiring(fits(grantor,attached_to(self))),perform(unattach(grantor)))")


@rule("payment", "removes? <number> counters from among <kinds>")
def remove_of_any_kinds_from_among(scope: Scope, count: int, kind: Term) -> Term:
    """One permanent may give several."""
    chosen, holders = scope.variable(), both(kind, ("stat", "all_counters", "ge", 1))
    choice: Term = ("choose", chosen, scope.actor, ONE, holders)
    return ("perform", ("repeat", count, seq(choice, ("remove_a_counter", scope.actor, chosen))))


@rule("activation", "<activation_head> x is <amount> .")
def x_is_defined(ability: Term, amount: Term) -> Term:
    """107.3c: the text defines the X of the cost, so no other may be announced."""
    cost = arguments(ability)[0]
    require(
        uses(cost, "x") and not uses(amount, "x", "v", "target", "created", "opponents"),
        "not known in time",
    )
    return with_argument(ability, 1, ("and", cost, ("requiring", ("compare", "x", "eq", amount))))


# Who may activate it (602.2). In a restriction, `you` is that player.
rules(
    "open_to",
    {
        "only your opponents may activate this ability": "negated(fits(self,controlled_by(you)))",
        "any player may activate this ability but only during their turn": (
            "fits(active_player,is(you))"
        ),
        "any player may activate this ability but only during their draw step": (
            "and(fits(active_player,is(you)),during(draw))"
        ),
    },
)


@rule("activation", "<activation_head> <open_to> [and <only>] .")
def open_to_some(ability: Term, condition: Term, restriction: Term | None) -> Term:
    return with_argument(ability, 3, both("by_any_player", ("only_if", condition), restriction))


@rule(
    "activation",
    "<activation_head> if this ability has been activated <number> or more times this turn , "
    "<@open_clauses> .",
)
def counting_activations(scope: Scope, ability: Term, least: int, clauses: Deferred) -> Term:
    """Each activation goes on record as it is paid for."""
    cost, instruction, restriction = arguments(ability)
    require(not uses(instruction, "targeting", "modal") and not scope.granted, "which ability?")
    deed = Text(f"activate ability {scope.line}")
    so_far: Term = (
        "occurrences",
        ("whose", "subject", ("is", "self"), ("past", ("performs", deed))),
    )
    then: Term = ("if", ("compare", so_far, "ge", least), scope.announced(clauses), "nothing")
    report: Term = ("perform", ("report", deed, "self"))
    return ("activated", ("and", cost, report), seq(instruction, then), restriction)


@rule("effect", "<priced> <timing> costs? <how_much>")
def spells_cost_at_times(spells: Term, time: Term, change: tuple[str, Term]) -> Term:
    require(not uses(spells, "target"), "not a standing effect")
    return ("while", time, spells_cost(spells, change))


@rule("payment", "tap any number of <kinds> with total <stat> <bound>")
def tap_enough(scope: Scope, kind: Term, stat: Term, bound: tuple[str, Term]) -> Term:
    chosen = scope.variable()
    enough: Term = ("pay_in_full", ("requiring", ("compare", ("sum", stat, chosen), *bound)))
    return (
        "perform",
        seq(("choose", chosen, scope.actor, "any_number", kind), enough, ("tap", chosen)),
    )
