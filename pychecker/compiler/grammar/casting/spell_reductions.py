"""Reductions of a spell's cost that have a color, an order or a price (118.7, 601.2f).

<typed_less>     "{1}{U} less to cast": the mana symbols, and how many times
<casting_time>   "during your turn": a Condition
"""

from __future__ import annotations

from pychecker.compiler.build import both, flatten, join, seq, substitute, times, uses
from pychecker.compiler.grammar.casting.cost_changes import (
    ITSELF,
    Change,
    being_cast,
    on_the_stack,
    own_price,
    spells_cost,
    this_costs,
)
from pychecker.compiler.grammar.casting.mana import MANA_TYPES
from pychecker.compiler.grammar.phrases.conditions import YOUR_TURN
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of

Typed = tuple[dict[Term, int], Term]


@rule("typed_less", "<mana> less to cast <for_each>")
def typed_less(symbols: dict[Term, int], per: Term) -> Typed:
    typed = symbols.keys() - {"generic"}
    require(typed and typed <= set(MANA_TYPES), "not a reduction by types of mana")
    return symbols, per


def _less(typed: Typed, name: str = "less_mana") -> Term:
    symbols, per = typed
    parts: list[Term] = [
        ("generic_mana", times(-count, per))
        if symbol == "generic"
        else (name, symbol, times(count, per))
        for symbol, count in symbols.items()
    ]
    return join("and", parts)


@rule("effect", "<priced> costs? <typed_less>")
def spells_cost_less_mana(spells: Term, typed: Typed, name: str = "less_mana") -> Term:
    require(isinstance(typed[1], int), "the amount would be that of the caster")
    return ("rule", "players", ("spells_also_cost", being_cast(spells), _less(typed, name)))


_ONLY_COLORED = "this effect reduces only the amount of (colored|<color>) mana you pay"


@rule("static", f"<priced> costs? <typed_less> . {_ONLY_COLORED}")
def only_colored(spells: Term, typed: Typed, color: Term | None) -> Term:
    require(color is None or set(typed[0]) == {color}, "another color")
    return spells_cost_less_mana(spells, typed, "less_colored_mana")


@rule(
    "static",
    "as an additional cost to cast <spell_kinds> , you may pay <life> . those spells cost "
    f"<typed_less> if you paid life this way . {_ONLY_COLORED}",
)
def bought_reduction(spells: Term, life: Term, typed: Typed, color: Term | None) -> Term:
    require(set(typed[0]) == {color} and typed[1] == 1, "another color")
    cost = both(("perform", ("pay_life", "you", life)), _less(typed, "less_colored_mana"))
    return ("rule", "you", ("spells_may_cost", being_cast(spells), cost))


@rule("own_line", "<this> costs <typed_less> [if <condition>] .")
def this_costs_less_mana(
    _this: Term, typed: Typed, condition: Term | None, spell: Term = "anything"
) -> list[Term]:
    effect: Term = ("rule", "you", ("spells_also_cost", both(ITSELF, spell), _less(typed)))
    return [on_the_stack(("while", condition, effect) if condition else effect)]


@rule("own_line", "<casting_time> , <this> costs <typed_less> .")
def at_that_time(condition: Term, this: Term, typed: Typed) -> list[Term]:
    return this_costs_less_mana(this, typed, condition)


@rule("own_line", "<this> costs <typed_less> if it targets <a_kind> .")
def less_mana_by_target(this: Term, typed: Typed, target: Term) -> list[Term]:
    return this_costs_less_mana(this, typed, None, ("aimed_at", target))


rule("casting_time", "during your turn")(lambda: YOUR_TURN)
rules("casting_time", {"during your end step": "and(fits(active_player,is(you)),during(end))"})


@rule("own_line", "<this> costs <how_much> <casting_time> .")
def costs_at_that_time(this: Term, change: Change, condition: Term) -> list[Term]:
    return this_costs(this, change, condition)


@rule("own_line", "<this> costs <how_much> if it's bargained .")
def costs_if_bargained(_this: Term, change: Change) -> list[Term]:
    return [on_the_stack(own_price(change, ("paid_for", Text("bargain"))))]


@rule(
    "effect",
    "<priced> costs? <generic> <direction> to cast for each (target|<kind=anything> it targets)",
)
def costs_for_each_target(spells: Term, amount: Term, direction: str, kind: Term) -> Term:
    return spells_cost(spells, (direction, times(amount, ("targets_chosen", kind))))


@rule("effect", "<priced> costs? <how_much> if it has <feature>")
def costs_if_it_has(spells: Term, change: Change, feature: Term) -> Term:
    return spells_cost(both(spells, feature), change)


@rule("own_line", "<this> costs <generic> less to cast for each other spell cast this turn .")
def less_for_each_spell(this: Term, amount: Term) -> list[Term]:
    earlier: Term = ("occurrences", ("past", "casts"))
    return this_costs(this, ("spells_cost_less", times(amount, earlier)), None)


@rule(
    "own_line",
    "<this> costs <how_much> if <condition> and <how_much> if <condition> .",
    "<this> costs <how_much> if <condition> . it also costs <how_much> if <condition> .",
)
def two_reductions(
    this: Term, first: Change, if_first: Term, second: Change, if_second: Term
) -> list[Term]:
    return this_costs(this, first, if_first) + this_costs(this, second, if_second)


@rule("own_line", "<keyword> . this spell costs {x} less to cast this way , where x is <amount> .")
def cheaper_this_way(abilities: list[Term], amount: Term) -> list[Term]:
    name = arguments(arguments(abilities[0])[0])[0]
    require(name == Text("flashback"), "not a cost that goes by the keyword's name")
    return [*abilities, on_the_stack(own_price(("spells_cost_less", amount), ("paid_for", name)))]


rules("paid_keyword", {name: f'"{name}"' for name in ("flashback", "dash", "blitz")})


@rule("effect", "<paid_keyword> costs <activator> cost <ability_change>")
def keyword_costs(name: Term, player: Term, change: Change) -> Term:
    return ("rule", player, (change[0], ("paid_for", name), change[1]))


@rule("effect", "the <ordinal> <spell_kind> <each_turn> costs <how_much>")
def nth_spell_costs(nth: int, spell: Term, when: Term, change: Change) -> Term:
    require(("controlled_by", "you") in flatten("and", spell), "whose spell?")
    require(not uses(spell, "self", "has_chosen", "aimed_at", "was_cast_from"), "not recorded")
    cast = fill("occurrences(past(where(subject,$1,casts)))", [being_cast(spell)])
    return ("while", both(when, ("compare", cast, "eq", nth - 1)), spells_cost(spell, change))


rules(
    "each_turn",
    {"each turn": "anything", "during each of your turns": "fits(active_player,is(you))"},
)


@rule("effect", "<priced> costs? <how_much> and can't be countered")
def cheaper_and_safe(spells: Term, change: Change) -> Term:
    safe: Term = ("rule", ("all", both(("zone", "stack"), spells)), "cant_be_countered")
    return ("and", spells_cost(spells, change), safe)


@rule("statement", "<priced> this turn [<qualifier>] costs? {x} less to cast , where x is <amount>")
def cheaper_this_turn(scope: Scope, spells: Term, more: Term | None, amount: Term) -> Term:
    """608.2h: X is fixed as the effect begins."""
    change = "spells_cost_less", scope.stored(amount)
    return ("apply", spells_cost(both(spells, more), change), "end_of_turn")


@rule(
    "own_line",
    "as an additional cost to cast this spell , you may <@step> . this spell costs <generic> less "
    "to cast for each <noun> <participle> this way .",
)
def less_for_each_used(action: Deferred, amount: Term, _noun: object, _verb: str) -> list[Term]:
    """601.2b: how many are used is announced with the cost, and they are used as it is paid."""
    choice, *rest = flatten("seq", action())
    is_open = name_of(choice) == "choose" and arguments(choice)[2] == "any_number"
    require(is_open and len(rest) == 1, "not any number of objects")
    less: Term = ("generic_mana", ("times", times(-1, amount), ("count", arguments(choice)[0])))
    return [("additional_cost", both(("announced", choice), less, ("perform", seq(*rest))))]


rules(
    "cast_zone",
    {
        "graveyards or from exile": "or(was_cast_from(graveyard),was_cast_from(exile))",
        "your graveyard or from exile": (
            "or(and(was_cast_from(graveyard),owned_by(you)),was_cast_from(exile))"
        ),
    },
    longest=True,
)
rules(
    "qualifier",
    {"you cast but don't own": "and(controlled_by(you),and(was_cast,non(owned_by(you))))"},
)
rules("qualifier", {"that targets? one or more <kinds>": "aimed_at($1)"})
rules("qualifier", {"total in all graveyards": "zone(graveyard)"})
rules(
    "term",
    {
        "the greatest mana value of a commander you own on the battlefield "
        "or in the command zone": (
            "greatest(mana_value,all(and(or(zone(battlefield),zone(command)),"
            "and(commander,owned_by(you)))))"
        )
    },
)
rules("one_price", {"mana equal to <amount>": "generic_mana($1)"})


# Alternative costs (118.9)


@rule("effect", "rather than pay the mana cost for a spell , its controller may <@payment>")
def anyone_may_pay_instead(scope: Scope, cost: Deferred) -> Term:
    """In the cost, `self` is the spell and `you` its controller."""
    scope.mention(("event", "subject"), "spell")
    paid = substitute(scope.step(cost), ("event", "subject"), "self")
    return ("rule", "players", ("may_pay_instead", "anything", Text("alternative"), paid))


@rule(
    "own_line",
    "[if <condition> ,] rather than pay <this> 's mana cost , you may have <gainers> gain <life> .",
)
def others_gain_instead(
    scope: Scope, condition: Term | None, _this: Term, who: Term, life: Term
) -> list[Term]:
    gaining: Term = ("gain_life", "opponents", life)
    if who == "one":
        chosen = scope.variable()
        gaining = fill(
            "seq(choose($1,you,exactly(1),and(player,is(opponents))),gain_life($1,$2))",
            [chosen, life],
        )
    cost = both(("requiring", condition) if condition else None, ("perform", gaining))
    return [("alternative_cost", Text("alternative"), cost)]


rules("gainers", {"an opponent": "one", "each other player": "each"})


@rule("own_line", "you may <payment+and> rather than pay <this> 's mana cost if <condition> .")
def alternative_if(costs: list[Term], _this: Term, condition: Term) -> list[Term]:
    require(not uses(("costs", *costs), "x"), "an X outside the mana cost")
    return [("alternative_cost", Text("alternative"), both(("requiring", condition), *costs))]


@rule(
    "static",
    "once each turn , you may <payment> rather than pay the mana cost for (a|an) <spell_kind>",
)
def may_pay_once(cost: Term, spell: Term) -> Term:
    require(not uses(cost, "x"), "whose X?")
    return ("rule", "you", ("may_pay_once", being_cast(spell), cost))


@rule(
    "static",
    "you may pay <mana_cost> rather than pay the equip cost of the first equip ability "
    "you activate <each_turn>",
)
def first_equip(cost: Term, when: Term) -> Term:
    effect: Term = ("rule", "you", ("first_equip_for", cost))
    return effect if when == "anything" else ("while", when, effect)


@rule("fact", "the <mana> cost was paid")
def alternative_was_paid(scope: Scope, _symbols: dict[Term, int]) -> Term:
    require(scope.source.is_spell, "which cost?")
    return ("paid", Text("alternative"))
