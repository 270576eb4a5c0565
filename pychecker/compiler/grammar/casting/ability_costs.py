"""What activated abilities cost (602.2b).

<activations>  "equip abilities you activate": who pays, and an Activation
"""

from __future__ import annotations

from pychecker.compiler.build import ONE, both, flatten, uses, with_argument
from pychecker.compiler.grammar.casting.cost_changes import Change
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import apart
from pychecker.compiler.grammar.phrases.conditions import YOUR_TURN
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of, parse

_ENTERED = parse("fits(self,took_part(subject,past(moves(anywhere,battlefield))))")

Activations = tuple[Term, Term]

_KEYWORDS = ("equip", "cycling", "ninjutsu")
rules(
    "activation_kind",
    {name: f'keyword_ability("{name}")' for name in _KEYWORDS}
    | {"loyalty": "loyalty_ability", "activated": "any_ability"},
)
rules(
    "activator",
    {"you (activate|pay)": "you", "your opponents (activate|pay)": "opponents"},
)
rules(
    "activation_test",
    {
        "that aren't mana abilities": "nonmana",
        "of <kinds>": "of_source($1)",
        "of <named_object>": "of_source(is($1))",
        "that targets? <aim>": "aiming_at($1)",
    },
)


def all_of(*tests: Term | None) -> Term:
    """The Activation that passes all those that are given."""
    return both(*tests, empty="any_ability")


@rule("activations", "[<activation_kind>] (abilities|costs) [<activator>] [<activation_test+>]")
def activations(kind: Term | None, player: Term | None, tests: list[Term] | None) -> Activations:
    require(kind or player or tests, "all abilities?")
    return player or "players", all_of(kind, *(tests or ()))


@rule("activations", "<named_object> 's <activation_kind> (ability|abilities)")
def activations_of(source: Term, kind: Term) -> Activations:
    return "players", all_of(kind, ("of_source", ("is", source)))


@rule("ability_change", "<generic> <direction> [to activate] <for_each>")
def plain_change(amount: Term, direction: str, per: Term) -> Change:
    return direction, amount if per == 1 else ("times", amount, per)


rules("ability_change", {"{x} <direction> to activate , where x is <amount>": "($1,$2)"})
rules("ability_exception", {"unless they're mana abilities": "nonmana"})
rules("ability_exception", {"if it targets <aim>": "aiming_at($1)"})


@rule("effect", "<activations> costs? <ability_change> [<ability_exception>]")
def abilities_cost(which: Activations, change: Change, test: Term | None) -> Term:
    direction, amount = change
    dearer = direction == "spells_cost_more"
    require(isinstance(amount, int) or not dearer, "an increase that varies")
    name = "abilities_cost_more" if dearer else "abilities_cost_less"
    return ("rule", which[0], (name, all_of(which[1], test), amount))


@rule(
    "static",
    "<effect> . this effect can't reduce the mana in that [ability 's activation] cost to less "
    "than one mana",
)
def not_below_one(effect: Term) -> Term:
    require(name_of(effect) == "rule", "not a change of cost")
    player, change = arguments(effect)
    require(name_of(change) == "abilities_cost_less", "not a reduction for abilities")
    return ("rule", player, ("abilities_cost_less_to_one", *arguments(change)))


# An ability that reduces its own cost

rules("discount_if", {"if <condition>": "$1"})
rule("discount_if", "during your turn")(lambda: YOUR_TURN)


@rule("discount_if", "if it targets <a_kind>")
def if_it_targets(kind: Term) -> Term:
    return ("exists", ("all", both(("is", ("target", 1)), kind)))


rules(
    "term",
    {"the <stat> of the creature it targets": "stat_of($1,target(1))"},
)
rules("per", {"colors? of the creature it targets": "variety(color,target(1))"})


def _discounted(ability: Term, change: Change, condition: Term | None) -> Term:
    direction, amount = change
    require(direction == "spells_cost_less" and name_of(ability) == "activated", "no reduction")
    cost, instruction, _ = arguments(ability)
    part: Term = ("discount", condition or ("exists", "you"), amount)
    require(not uses(part, "v", "x", "event"), "the amount is not known in time")
    if uses(part, "target"):
        aims_once = name_of(instruction) == "targeting" and arguments(instruction)[1] == ONE
        require(aims_once and not uses(arguments(instruction)[3], "targeting"), "which target?")
    return with_argument(ability, 1, ("and", cost, part))


@rule(
    "activation",
    "<activation_head> this ability costs <how_much> <@discount_if> . [<restrictions>]",
)
def discounted_if(
    scope: Scope, ability: Term, change: Change, condition: Deferred, restriction: Term | None
) -> Term:
    with scope.setting(mentions=()):
        ability = _discounted(ability, change, condition())
    return with_argument(ability, 3, restriction) if restriction else ability


@rule("line", "<keyword> . this ability costs <how_much> [<discount_if>] .")
def discounted_keyword(abilities: list[Term], change: Change, condition: Term | None) -> list[Term]:
    *markers, ability = abilities
    return [*markers, _discounted(ability, change, condition)]


@rule("activation", "<activation_head> spend only <required_mana> on x . [<restrictions>]")
def x_restricted(ability: Term, palette: Term, restriction: Term | None) -> Term:
    cost = arguments(ability)[0]
    require(("mana", "x", 1) in flatten("and", cost), "no X in the mana cost")
    ability = with_argument(ability, 1, ("and", cost, ("spend_only_on_x", palette)))
    return with_argument(ability, 3, restriction) if restriction else ability


@rule("activation", "<activation_head> spend only <required_mana> to activate this ability .")
def mana_restricted(ability: Term, palette: Term) -> Term:
    cost = arguments(ability)[0]
    symbols = [arguments(part)[0] for part in flatten("and", cost) if name_of(part) == "mana"]
    require(symbols == ["generic"], "not just generic mana")
    return with_argument(ability, 1, ("and", cost, ("spend_only", palette)))


rules("feature", {"(a mana ability|mana abilities)": "with_mana_ability"})


rules(
    "restrictions",
    {
        "activate no more than <number> times each turn .": "times_each_turn($1)",
        "activate no more than twice each turn .": "times_each_turn(2)",
    },
)


@rule("activation", "<activation_head> x can't be 0 . [<restrictions>]")
def x_is_not_zero(ability: Term, restriction: Term | None) -> Term:
    cost = arguments(ability)[0]
    require(uses(cost, "x"), "no X in the cost")
    ability = with_argument(ability, 1, ("and", cost, ("requiring", ("compare", "x", "ge", 1))))
    return with_argument(ability, 3, restriction) if restriction else ability


@rule("activation", "power-up — <activation>")
def power_up(ability: Term) -> Term:
    """Once only, and cheaper by the permanent's mana cost in the turn in which it entered."""
    cost, _, restriction = arguments(ability)
    ability = with_argument(ability, 1, ("and", cost, ("less_own_cost_if", _ENTERED)))
    return with_argument(
        ability, 3, both(restriction, "only_once", ("labeled", Text("power-up")), empty="anytime")
    )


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
