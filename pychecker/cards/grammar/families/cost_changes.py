"""What spells and abilities cost (118, 601.2f), and when they may be cast or activated.

<how_much>   "{1} less": the Rule's name, and an Amount
<cast_fact>  what is asked about how a spell was cast: a Filter
"""

from __future__ import annotations

from collections.abc import Callable

from pychecker.cards.grammar.build import both, flatten, join, times, uses, with_argument
from pychecker.cards.grammar.families.nouns import Noun
from pychecker.cards.grammar.parser import rule, rules
from pychecker.cards.grammar.scope import Scope, require
from pychecker.cards.grammar.templates import fill
from pychecker.terms import Term, Text, arguments, name_of

_ITSELF: Term = ("is", "self")
_Builder = Callable[..., list[Term]]
Change = tuple[str, Term]


def own_line(*wordings: str) -> Callable[[_Builder], _Builder]:
    """Register a line that a permanent's card may have, and an instant's or sorcery's too."""
    return lambda builder: rule("line", *wordings)(rule("spell_line", *wordings)(builder))


@rule("generic", "<mana>")
def generic(symbols: dict[Term, int]) -> Term:
    require(set(symbols) == {"generic"}, "not generic mana")
    return symbols["generic"]


rules("direction", {"less": "spells_cost_less", "more": "spells_cost_more"})


@rule("how_much", "<generic> <direction> to (cast|activate) <for_each>")
def how_much(amount: Term, direction: str, per: Term) -> Change:
    return direction, times(amount, per)


rules("how_much", {"{x} <direction> to (cast|activate) , where x is <amount>": "($1,$2)"})

rules(
    "cast_zone",
    {
        "(your|their|a) (graveyard|graveyards)|graveyards": "was_cast_from(graveyard)",
        "(your|their) hands?": "was_cast_from(hand)",
        "exile": "was_cast_from(exile)",
        "the command zone": "was_cast_from(command)",
        "(a library|libraries|your library|the top of your library)": "was_cast_from(library)",
        "graveyards or libraries": "or(was_cast_from(graveyard),was_cast_from(library))",
        "anywhere other than (your|their) hands?": "and(was_cast,non(was_cast_from(hand)))",
    },
)
rules(
    "qualifier",
    {
        "<holder> casts?": "and(controlled_by($1),was_cast)",
        "<holder> casts? from <cast_zone>": "and(controlled_by($1),$2)",
    },
)


@rule("description", "kicked <description>")
def kicked(described: Noun) -> Noun:
    return described._replace(meaning=both(described.meaning, ("paid_for", Text("kicker"))))


rules(
    "happening",
    {"casts? <party> from <cast_zone>": "where(player,_,where(subject,and($1,$2),casts))"},
)

rules("priced", {"<spell_kinds>": "$1", "each <spell_kind>": "$1"})


def _being_cast(spells: Term) -> Term:
    """Every spell whose cost is worked out is being cast."""
    return both(*(test for test in flatten("and", spells) if test not in ("was_cast", "spell")))


@rule("effect", "<priced> costs? <how_much>")
def spells_cost(spells: Term, change: Change) -> Term:
    return ("rule", "players", (change[0], _being_cast(spells), change[1]))


@rule("statement", "<priced> this turn costs? <how_much>")
def spells_cost_this_turn(spells: Term, change: Change) -> Term:
    require(isinstance(change[1], int), "is the amount fixed now, or later?")
    return ("apply", spells_cost(spells, change), "end_of_turn")


@rule("effect", "<priced> costs? <mana_cost> more to cast")
@rule("effect", "<priced> costs? an additional <price> to cast")
def spells_also_cost(spells: Term, cost: Term) -> Term:
    require(not uses(cost, "x"), "whose X?")
    return ("rule", "players", ("spells_also_cost", _being_cast(spells), cost))


@rule("effect", "the first <spell_kind> each turn costs <how_much>")
def first_spell_costs(spell: Term, change: Change) -> Term:
    require(("controlled_by", "you") in flatten("and", spell), "whose first spell?")
    require(not uses(spell, "self", "has_chosen", "aimed_at", "was_cast_from"), "not recorded")
    cast = fill("occurrences(past(where(subject,$1,casts)))", [_being_cast(spell)])
    return ("while", ("compare", cast, "eq", 0), spells_cost(spell, change))


def on_the_stack(effect: Term) -> Term:
    """A static ability that works while its spell is being cast (113.6d)."""
    return ("from", "stack", ("static", effect))


def own_price(change: Change, spell: Term = "anything") -> Term:
    """The effect by which a spell changes its own cost."""
    return ("rule", "you", (change[0], both(_ITSELF, spell), change[1]))


@own_line(
    "<this> costs <how_much> [if <condition>] .", "<this> costs <how_much> as long as <condition> ."
)
def this_costs(_this: Term, change: Change, condition: Term | None) -> list[Term]:
    return [
        on_the_stack(("while", condition, own_price(change)) if condition else own_price(change))
    ]


@own_line("if <condition> , <this> costs <how_much> .")
def if_so_this_costs(condition: Term, this: Term, change: Change) -> list[Term]:
    return this_costs(this, change, condition)


@own_line("<this> costs <how_much> if it targets <a_kind> .")
def costs_by_target(_this: Term, change: Change, target: Term) -> list[Term]:
    return [on_the_stack(own_price(change, ("aimed_at", target)))]


# Alternative costs (118.9)


def _alternative(name: str, condition: Term | None, *costs: Term) -> list[Term]:
    require(not uses(("costs", *costs), "x"), "an X outside the mana cost")
    required: list[Term] = [("requiring", condition)] if condition else []
    return [("alternative_cost", Text(name), join("and", [*required, *costs]))]


@own_line("[if <condition> ,] you may <payment+and> rather than pay <this> 's mana cost .")
def alternative_cost(condition: Term | None, costs: list[Term], _this: Term) -> list[Term]:
    return _alternative("alternative", condition, *costs)


@own_line("[if <condition> ,] you may cast <this> without paying its mana cost .")
def free_to_cast(condition: Term | None, _this: Term) -> list[Term]:
    return _alternative("free", condition, "free")


@rule("effect", "you may pay <mana_cost> rather than pay the mana cost for <spell_kinds>")
def may_pay_instead(cost: Term, spells: Term) -> Term:
    require(not uses(cost, "x"), "whose X?")
    return ("rule", "you", ("may_pay_instead", _being_cast(spells), Text("alternative"), cost))


@own_line("as an additional cost to cast this spell , you may <cost> .")
def optional_cost(cost: Term) -> list[Term]:
    return [("optional_cost", Text("additional"), cost)]


@own_line("as an additional cost to cast this spell , <cost> or <cost> .")
def either_cost(first: Term, second: Term) -> list[Term]:
    require(not uses(("and", first, second), "x"), "an X in one of two costs")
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


# How a spell was cast

rules(
    "cast_fact",
    {
        "kicked": 'paid_for("kicker")',
        "bargained": 'paid_for("bargain")',
        "cast": "was_cast",
        "cast from <cast_zone>": "$1",
    },
)


def _was(spell: Term, fact: Term) -> Term:
    if spell == "self" and name_of(fact) == "paid_for":
        return ("paid", *arguments(fact))
    return ("fits", spell, fact)


rule("fact", "<antecedent> was <cast_fact>")(_was)
rule("fact", "<antecedent> wasn't <cast_fact>")(lambda spell, fact: ("negated", _was(spell, fact)))
rules(
    "fact",
    {
        "you cast <antecedent> [from <cast_zone=was_cast>]": "fits($1,$2)",
        "you didn't cast <antecedent> [from <cast_zone=was_cast>]": "negated(fits($1,$2))",
        "the gift was promised": 'paid("gift")',
        "the gift wasn't promised": 'negated(paid("gift"))',
    },
)
_COST_NAMES = "additional awaken dash blitz evoke madness prowl spectacle surge"
rules("cost_name", {name: f'"{name}"' for name in _COST_NAMES.split()})


@rule("fact", "<its> <cost_name> cost was paid")
def cost_was_paid(spell: Term, name: Term) -> Term:
    return _was(spell, ("paid_for", name))


@rule("per", "times? <antecedent> was kicked")
def times_kicked(spell: Term) -> Term:
    require(spell == "self", "another spell's kicker")
    return ("times_paid", Text("kicker"))


# Timing and prohibitions (601.3)


@own_line("cast this spell <only+and> .")
def cast_only(restrictions: list[Term]) -> list[Term]:
    require(all(name_of(each) == "only_if" for each in restrictions), "not a condition")
    return [("additional_cost", ("requiring", *arguments(each))) for each in restrictions]


@own_line("you may cast this spell as though it had flash (if|as long as) <condition> .")
@own_line("(if|as long as) <condition> , you may cast this spell as though it had flash .")
def conditional_flash(condition: Term) -> list[Term]:
    return [on_the_stack(("while", condition, ("rule", "you", ("casts_with_flash", _ITSELF))))]


@rule("player_rule", "may cast <spell_kinds> as though they had flash")
def with_flash(spells: Term) -> Term:
    return ("casts_with_flash", _being_cast(spells))


@rule("statement", "you may cast <spell_kinds> this turn as though they had flash")
def with_flash_this_turn(spells: Term) -> Term:
    return ("apply", ("rule", "you", with_flash(spells)), "end_of_turn")


@rule("player_rule", "can't cast <spell_kinds> [from <cast_zone>]")
def cant_cast(spells: Term, zone: Term | None) -> Term:
    return ("cant_cast", _being_cast(both(spells, zone)))


@rule("player_rule", "can't cast more than one <spell_kind> each turn")
def spell_limit(spell: Term) -> Term:
    kind = _being_cast(spell)
    return (
        "spell_limit",
        kind,
        fill("past(where(player,is(you),where(subject,$1,casts)))", [kind]),
    )


rules(
    "player_rule",
    {
        "can cast spells only any time they could cast a sorcery": "casts_only_as_sorcery",
        "can't activate abilities that aren't mana abilities": "activates_only_for_mana",
    },
)
rules("effect", {"<spell_kinds> can't be cast": "rule(players,cant_cast($1))"})

# Activated abilities (602.5)

rules(
    "ban",
    {
        "can't be activated": "abilities_banned",
        "can't be activated unless they're mana abilities": "nonmana_abilities_banned",
    },
)
rules("abilities_of", {"activated abilities of <objects>": "$1", "<its> activated abilities": "$1"})
rules("effect", {"<abilities_of> <ban>": "rule($1,$2)"})


@rule("effect", "your opponents can't cast spells or activate abilities of <kinds>")
def silenced(sources: Term) -> Term:
    return fill(
        "and(rule(opponents,cant_cast(anything)),rule(all($1),abilities_banned))",
        [both(sources, ("controlled_by", "opponents"))],
    )


@rule("activation", "<activation_head> this ability costs <how_much> . [<restrictions>]")
def discounted(ability: Term, change: Change, restriction: Term | None) -> Term:
    amount = change[1] if change[0] == "spells_cost_more" else ("times", -1, change[1])
    cost = arguments(ability)[0]
    require(not uses(cost, "x") and not uses(amount, "v"), "the amount is not known in time")
    ability = with_argument(ability, 1, ("and", cost, ("generic_mana", amount)))
    return with_argument(ability, 3, restriction) if restriction else ability


rules("activation_head", {"<cost> : <body>": "activated($1,$2,anytime)"})
rules("qualifier", {"that targets? <aim>": "aimed_at($1)"})


@rule("aim", "<party>")
def aim(party: Term) -> Term:
    require(not uses(party, "several"), "not one target")
    return party
