"""Less common prices and bans that static abilities put on spells, abilities and attacks."""

from __future__ import annotations

from pychecker.compiler.build import both, join, times, uses
from pychecker.compiler.grammar.casting.cost_changes import (
    Change,
    on_the_stack,
    optional_cost,
    own_line,
    spells_cost,
    this_costs,
)
from pychecker.compiler.grammar.casting.permission_terms import flash_at_a_price
from pychecker.compiler.grammar.casting.spell_reductions import less_for_each_used
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import apart
from pychecker.compiler.grammar.statics.continuous import gain
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.printed import CARD_TYPES, subtype
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.subtypes import BASIC_LAND_TYPES
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, name_of


def _at_most(amount: Term, most: Term) -> Term:
    return ("minus", most, ("not_below_zero", ("minus", most, amount)))


# Spells


@own_line(
    "<this> costs <how_much> . this effect can't reduce the amount of mana this spell costs by "
    "more than <generic> ."
)
def capped_reduction(this: Term, change: Change, most: Term) -> list[Term]:
    return this_costs(this, (change[0], _at_most(change[1], most)), None)


@own_line(
    "as an additional cost to cast this spell , you may <cost> . "
    "<this> costs <how_much> if <fact> ."
)
def cheaper_if_paid(cost: Term, this: Term, change: Change, fact: Term) -> list[Term]:
    return optional_cost(cost) + this_costs(this, change, fact)


@own_line(
    "as an additional cost to cast this spell , you may <@step> . this spell costs <generic> less "
    "to cast for each <noun> <participle> this way "
    "and <generic> less to cast for each other <per> ."
)
def less_for_these_and_earlier(
    action: Deferred, amount: Term, noun: object, verb: str, more: Term, earlier: Term
) -> list[Term]:
    """601.2f: the cost is locked in before any of these is used, so all on record are others."""
    require(name_of(earlier) == "occurrences", "other than what?")
    reduction = this_costs("self", ("spells_cost_less", times(more, earlier)), None)
    return less_for_each_used(action, amount, noun, verb) + reduction


@own_line(
    "you may cast this spell as though it had flash "
    "if you <payment> as an additional cost to cast it ."
)
def flash_for_a_deed(cost: Term) -> list[Term]:
    return flash_at_a_price(cost)


@rule("line", "you can't choose <a_kind> as this spell 's target as you cast it .")
def barred_target(kind: Term) -> list[Term]:
    """It may become such a permanent afterwards, and is still a legal target then."""
    return [on_the_stack(fill("rule(you,cant_cast(and(is(self),aimed_at($1))))", [kind]))]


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


# Permissions


@rule(
    "one_castable",
    "(a|an) <spell_kind> from <cast_place> if it shares a <aspect> with a card exiled with <this>",
)
def like_an_exiled_card(spell: Term, place: Term, aspect: Term, _this: Term) -> tuple[Term, Term]:
    return place, both(spell, ("shares", aspect, "exiled_with_source"))


rules("terms", {"and you may cast them as though they had flash": "plus_cost(with_flash)"})
rules(
    "qualifier",
    {
        "that were put there from anywhere other than the battlefield this turn": (
            "took_part(subject,past(either(moves(hand,graveyard),either(moves(library,graveyard),"
            "either(moves(stack,graveyard),either(moves(exile,graveyard),"
            "moves(command,graveyard)))))))"
        ),
    },
)

# Activated abilities

rules("activation_kind", {name: f'with_label("{name}")' for name in ("exhaust", "power-up")})
rules(
    "effect",
    {
        "<all_objects> can't attack or block , and (its|their) activated abilities with {t} in "
        "their costs can't be activated": (
            "and(rule($1,cant_attack),and(rule($1,cant_block),rule($1,tap_abilities_banned)))"
        ),
        "mana abilities of <this> cost an additional <price> to activate": (
            "rule($1,abilities_also_cost(for_mana,$2))"
        ),
    },
)


@rule("effect", "activated abilities of <kinds> cost an additional <quotation> to activate")
def abilities_cost_a_deed(scope: Scope, kind: Term, text: str) -> Term:
    cost = apart(scope, "cost", text)
    return ("rule", ("all", kind), ("abilities_also_cost", "any_ability", cost))


# Combat


rules(
    "object_rule",
    {
        "can't be blocked unless all creatures defending player controls block it": (
            "needs_all_blockers"
        )
    },
)
rules(
    "object_rule",
    {"can block an additional creature each combat for each <per>": "blocks_additional($1)"},
)
rules(
    "player_rule",
    {
        "must attack with at least one creature each combat if able": (
            "must_send_attacker(anything)"
        ),
        "must attack <defenders> with at least one creature each combat if able": (
            "must_send_attacker($1)"
        ),
    },
)
rules(
    "effect",
    {
        "creatures can't attack planeswalkers you control unless their controller pays <generic> "
        "for each creature they control that's attacking a planeswalker you control": (
            "rule(all(and(zone(battlefield),and(type(planeswalker),controlled_by(you)))),"
            "costs_to_attack($1))"
        ),
        "each <kind> can't attack <defenders> unless its controller pays {x} , where x is the "
        "number of counters on that creature": (
            "rule(all($1),pays_to_attack($2,generic_mana(stat_of(all_counters,self))))"
        ),
    },
)


@rule("predicate", "can't <combat_roles> unless its controller pays <generic> for each <per>")
def pays_for_each(scope: Scope, roles: tuple[str, ...], amount: Term, per: Term) -> Term:
    require(not uses(per, "you", "self", "opponents", "host"), "it is counted for the creature")
    cost: Term = ("generic_mana", times(amount, per))
    return both(*(("rule", scope.subject, (f"pays_to_{role}", "anything", cost)) for role in roles))


@rule("static", "<this> can't attack or block if <condition>")
def sidelined_if(this: Term, condition: Term) -> Term:
    return ("while", condition, fill("and(rule($1,cant_attack),rule($1,cant_block))", [this]))


@rule(
    "effect",
    "except for creatures named <card_name> and <type_word> creatures , <kinds> <object_rule>",
)
def all_but_these(name: Text, quality: Term, kind: Term, restriction: Term) -> Term:
    return ("rule", ("all", both(kind, ("non", ("name", name)), ("non", quality))), restriction)


@rule("static", "for each basic land type among <kinds> , <this> has landwalk of that type")
def walks_each_type(scope: Scope, lands: Term, this: Term) -> Term:
    def walk(name: str) -> Term:
        abilities = apart(scope, "keyword", f"{name.lower()}walk")
        assert isinstance(abilities, list)
        present: Term = ("exists", ("all", both(lands, subtype(name))))
        return ("while", present, ("modify", this, gain(abilities)))

    return both(*map(walk, BASIC_LAND_TYPES))
