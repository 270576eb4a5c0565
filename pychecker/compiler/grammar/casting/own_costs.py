"""Reductions of a spell's cost that are capped, or follow from an additional cost (601.2f)."""

from __future__ import annotations

from pychecker.compiler.build import both, join, times
from pychecker.compiler.grammar.casting.cost_changes import (
    Change,
    optional_cost,
    spells_cost,
    this_costs,
)
from pychecker.compiler.grammar.casting.spell_reductions import less_for_each_used
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.printed import CARD_TYPES
from pychecker.compiler.scope import require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, name_of


def _at_most(amount: Term, most: Term) -> Term:
    return ("minus", most, ("not_below_zero", ("minus", most, amount)))


@rule(
    "own_line",
    "<this> costs <how_much> . this effect can't reduce the amount of mana this spell costs by "
    "more than <generic> .",
)
def capped_reduction(this: Term, change: Change, most: Term) -> list[Term]:
    return this_costs(this, (change[0], _at_most(change[1], most)), None)


@rule(
    "own_line",
    "as an additional cost to cast this spell , you may <cost> . "
    "<this> costs <how_much> if <fact> .",
)
def cheaper_if_paid(cost: Term, this: Term, change: Change, fact: Term) -> list[Term]:
    return optional_cost(cost) + this_costs(this, change, fact)


@rule(
    "own_line",
    "as an additional cost to cast this spell , you may <@step> . this spell costs <generic> less "
    "to cast for each <noun> <participle> this way "
    "and <generic> less to cast for each other <per> .",
)
def less_for_these_and_earlier(
    action: Deferred, amount: Term, noun: object, verb: str, more: Term, earlier: Term
) -> list[Term]:
    """601.2f: the cost is locked in before any of these is used, so all on record are others."""
    require(name_of(earlier) == "occurrences", "other than what?")
    reduction = this_costs("self", ("spells_cost_less", times(more, earlier)), None)
    return less_for_each_used(action, amount, noun, verb) + reduction


@rule(
    "effect",
    "<spell_kinds> cost <generic> less to cast for each card type they share with cards exiled "
    "with <this>",
)
def less_for_shared_types(spells: Term, amount: Term, _this: Term) -> Term:
    def for_type(card_type: Term) -> Term:
        exiled = fill("exists(all(and(zone(exile),and(is(exiled_with_source),$1))))", [card_type])
        return ("while", exiled, spells_cost(both(spells, card_type), ("spells_cost_less", amount)))

    return both(*(for_type(("type", name)) for name in CARD_TYPES))


@rule("per", "card types? among permanents you've sacrificed this turn", overrides=["counted"])
def types_sacrificed() -> Term:
    times_of = "occurrences(past(where(player,is(you),where(subject,type($1),sacrifices))))"
    on_permanents = (name for name in CARD_TYPES if name not in ("instant", "sorcery"))
    return join("plus", [_at_most(fill(times_of, [name]), 1) for name in on_permanents])
