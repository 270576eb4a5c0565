"""What spells and abilities cost (118, 601.2f).

<how_much>   "{1} less": the Rule's name, and an Amount
"""

from __future__ import annotations

from typing import cast

from pychecker.compiler.build import both, flatten, join, parts_of, times, uses, with_argument
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of

ITSELF: Term = ("is", "self")
Change = tuple[str, Term]


@rule("generic", "<mana>")
def generic(symbols: dict[Term, int]) -> Term:
    require(set(symbols) == {"generic"}, "not generic mana")
    return symbols["generic"]


rules("direction", {"less": "spells_cost_less", "more": "spells_cost_more"})


@rule("how_much", "<generic> <direction> to (cast|activate) <for_each>")
def how_much(amount: Term, direction: str, per: Term) -> Change:
    return direction, times(amount, per)


rules("how_much", {"{x} <direction> to (cast|activate) , where x is <amount>": "($1,$2)"})

rules("priced", {"<spell_kinds>": "$1", "each <spell_kind>": "$1"})


def being_cast(spells: Term) -> Term:
    """Every spell whose cost is worked out is being cast."""
    return both(*(test for test in flatten("and", spells) if test not in ("was_cast", "spell")))


@rule("effect", "<priced> costs? <how_much>", overrides=["mana_cost"])
def spells_cost(spells: Term, change: Change) -> Term:
    return ("rule", "players", (change[0], being_cast(spells), change[1]))


@rule("statement", "<priced> this turn costs? <how_much>")
def spells_cost_this_turn(spells: Term, change: Change) -> Term:
    require(isinstance(change[1], int), "is the amount fixed now, or later?")
    return ("apply", spells_cost(spells, change), "end_of_turn")


@rule("effect", "<priced> costs? <mana_cost> more to cast")
@rule("effect", "<priced> costs? an additional <price> to cast")
def spells_also_cost(spells: Term, cost: Term) -> Term:
    require(not uses(cost, "x"), "whose X?")
    return ("rule", "players", ("spells_also_cost", being_cast(spells), cost))


@rule(
    "effect",
    "each spell that would cost less than <number> mana to cast costs <number> mana to cast",
)
def least_cost(threshold: int, cost: int) -> Term:
    require(threshold == cost, "two amounts")
    return ("rule", "players", ("spells_cost_at_least", cost))


def on_the_stack(effect: Term) -> Term:
    """A static ability that works while its spell is being cast (113.6d)."""
    return ("from", "stack", ("static", effect))


def own_price(change: Change, spell: Term = "anything") -> Term:
    """The effect by which a spell changes its own cost."""
    return ("rule", "you", (change[0], both(ITSELF, spell), change[1]))


@rule(
    "own_line",
    "<this> costs <how_much> [if <condition>] .",
    "<this> costs <how_much> as long as <condition> .",
)
def this_costs(_this: Term, change: Change, condition: Term | None) -> list[Term]:
    return [
        on_the_stack(("while", condition, own_price(change)) if condition else own_price(change))
    ]


@rule("own_line", "if <condition> , <this> costs <how_much> .")
def if_so_this_costs(condition: Term, this: Term, change: Change) -> list[Term]:
    return this_costs(this, change, condition)


@rule("own_line", "<this> costs <how_much> if it targets <a_kind> .")
def costs_by_target(_this: Term, change: Change, target: Term) -> list[Term]:
    return [on_the_stack(own_price(change, ("aimed_at", target)))]


# Alternative costs (118.9)


def _alternative(name: str, condition: Term | None, *costs: Term) -> list[Term]:
    require(("mana", "x", 1) not in parts_of(("costs", *costs)), "an X outside the mana cost")
    required: list[Term] = [("requiring", condition)] if condition else []
    return [("alternative_cost", Text(name), join("and", [*required, *costs]))]


@rule("own_line", "[if <condition> ,] you may <@payment+and> rather than pay <this> 's mana cost .")
def alternative_cost(
    scope: Scope, condition: Term | None, parts: Deferred, _this: Term
) -> list[Term]:
    """107.3a: an X in it is the X of the mana cost."""
    with scope.setting(x="x" if scope.source.costs_x else None):
        costs = cast("list[Term]", parts())
    return _alternative("alternative", condition, *costs)


@rule("own_line", "[if <condition> ,] you may cast <this> without paying its mana cost .")
def free_to_cast(condition: Term | None, _this: Term) -> list[Term]:
    return _alternative("free", condition, "free")


@rule("effect", "you may <payment> rather than pay the mana cost for <spell_kinds>")
def may_pay_instead(cost: Term, spells: Term) -> Term:
    require(not uses(cost, "x"), "whose X?")
    return ("rule", "you", ("may_pay_instead", being_cast(spells), Text("alternative"), cost))


@rule("own_line", "as an additional cost to cast this spell , you may <cost> .")
def optional_cost(cost: Term) -> list[Term]:
    return [("optional_cost", Text("additional"), cost)]


@rule("own_line", "as an additional cost to cast this spell , <cost> or <cost> .")
def either_cost(first: Term, second: Term) -> list[Term]:
    require(not uses(("and", first, second), "x"), "an X in one of two costs")
    require({name_of(first), name_of(second)} != {"perform"}, "a choice of actions is one cost")
    return [("either_cost", first, second)]


@rule("one_price", "{x}")
def defined_price(scope: Scope) -> Term:
    require(scope.x not in (None, "x"), "X is not defined by the text")
    return ("generic_mana", scope.x or 0)


@rule("one_price", "{x}")
def open_price(scope: Scope) -> Term:
    """107.3f: the player chooses X when it is defined nowhere."""
    require(scope.x is None and scope.resolving and not scope.source.costs_x, "X has a value")
    scope.x = "x"
    return ("mana", "x", 1)


@rule("activation", "<activation_head> this ability costs <how_much> . [<restrictions>]")
def discounted(ability: Term, change: Change, restriction: Term | None) -> Term:
    may_be_negative = uses(change[1], "power")
    size: Term = ("not_below_zero", change[1]) if may_be_negative else change[1]  # 107.1b
    amount = size if change[0] == "spells_cost_more" else ("times", -1, size)
    cost = arguments(ability)[0]
    require(not uses(cost, "x") and not uses(amount, "v"), "the amount is not known in time")
    ability = with_argument(ability, 1, ("and", cost, ("generic_mana", amount)))
    return with_argument(ability, 3, restriction) if restriction else ability


rules("activation_head", {"<cost> : <body>": "activated($1,$2,anytime)"})


@rule("own_line", "this spell costs <mana_cost> more to cast for each target beyond the first .")
def strive(cost: Term) -> list[Term]:
    return [("extra_target_cost", cost)]
