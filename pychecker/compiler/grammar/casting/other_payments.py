"""Alternative costs (118.9), and mana that may be spent as though it were other (609.4b)."""

from __future__ import annotations

from pychecker.compiler.build import ONE, both, flatten, seq, times, uses
from pychecker.compiler.grammar.casting.cost_changes import (
    being_cast,
    costs_by_target,
    this_costs,
)
from pychecker.compiler.grammar.casting.mana_uses import origin
from pychecker.compiler.grammar.casting.permissions import exiled_instead, with_terms
from pychecker.compiler.grammar.phrases.conditions import YOUR_TURN
from pychecker.compiler.grammar.statics.continuous import gain
from pychecker.compiler.grammar.statics.granting import first_spell_has
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, parse

_INSTEAD = "by <cost_of_casting> rather than paying (its|their) mana costs?"
_ALTERNATIVE = Text("alternative")


@rule("static", f"once during each of your turns , you may cast (a|an) <spell_kind> {_INSTEAD}")
def once_for_another_cost(spell: Term, cost: Term) -> Term:
    require(not uses(spell, "owned_by", "was_cast_from"), "a permission to cast it from there")
    return ("while", YOUR_TURN, ("rule", "you", ("may_pay_once", being_cast(spell), cost)))


@rule(
    "static",
    f"you may cast <spell_kinds> {_INSTEAD} . "
    "if you cast a spell this way , you may cast it as though it had flash",
)
def with_flash_for_another_cost(spells: Term, cost: Term) -> Term:
    price = both("with_flash", cost)
    return ("rule", "you", ("may_pay_instead", being_cast(spells), _ALTERNATIVE, price))


@rule(
    "static",
    "you may pay {x} rather than pay the mana cost for <spell_kinds> , "
    "where x is that spell 's mana value",
)
def for_its_mana_value(spells: Term) -> Term:
    cost = parse("generic_mana(stat_of(mana_value,self))")
    return ("rule", "you", ("may_pay_instead", being_cast(spells), _ALTERNATIVE, cost))


rules(
    "static",
    {
        "the first spell each player casts during each of their turns may be cast without paying "
        "its mana cost": (
            "while(compare(occurrences(whose(player,is(active_player),past(casts))),eq,0),"
            'rule(active_player,may_pay_instead(anything,"free",free)))'
        )
    },
)


@rule(
    "own_line",
    "if <condition> , you may cast <this> without paying its mana cost and as though it "
    "had flash .",
)
def free_with_flash_if(condition: Term, _this: Term) -> list[Term]:
    return [("alternative_cost", Text("free"), both(("requiring", condition), "with_flash"))]


@rule(
    "own_line",
    "you may pay <mana_cost> rather than pay <this> 's mana cost . "
    "spend only mana produced by <kinds> to cast it this way .",
)
def for_mana_from(cost: Term, _this: Term, kind: Term) -> list[Term]:
    return [("alternative_cost", _ALTERNATIVE, both(cost, ("spend_only_from", origin(kind))))]


@rule("payment", "discard <a_kind> and another card", overrides=["step"])
def discard_two(scope: Scope, kind: Term) -> Term:
    first, second = scope.variable(), scope.variable()
    held = both(("zone", "hand"), ("owned_by", scope.actor))
    return (
        "perform",
        seq(
            ("choose", first, scope.actor, ONE, both(kind, held)),
            ("choose", second, scope.actor, ONE, both(held, ("non", ("is", first)))),
            ("discard", ("both", first, second)),
        ),
    )


@rule("payment", "pay <number> <mana_type>")
def pay_so_many(count: int, kind: Term) -> Term:
    return ("mana", kind, count)


@rule("own_line", "this spell costs <number> life more to cast for each target .")
def life_for_each_target(life: int) -> list[Term]:
    payment = fill("perform(pay_life(you,times($1,targets_chosen(anything))))", [life])
    return [("additional_cost", payment)]


@rule(
    "effect",
    "each <spell_kind> costs <generic> more to cast for each <kind> its controller controls",
)
def more_for_its_casters(spell: Term, amount: int, kind: Term) -> Term:
    theirs: Term = ("count", ("all", both(kind, ("controlled_by", "chooser"))))
    return ("rule", "players", ("spells_cost_more", being_cast(spell), times(amount, theirs)))


@rule("own_line", "during turns other than yours , <this> costs <how_much> .")
def on_other_turns_this_costs(this: Term, change: tuple[str, Term]) -> list[Term]:
    return this_costs(this, change, ("negated", YOUR_TURN))


@rule(
    "own_line", "<this> costs <how_much> if it targets a spell or ability that targets <a_kind> ."
)
def costs_by_its_targets_target(this: Term, change: tuple[str, Term], kind: Term) -> list[Term]:
    return costs_by_target(this, change, both(("zone", "stack"), ("aimed_at", kind)))


rules(
    "effect",
    {
        "plotting cards from your hand costs <generic> less": (
            "rule(you,pays_less_for(plotting,$1))"
        ),
        "unlock costs you pay cost <generic> less": "rule(you,pays_less_for(unlocking,$1))",
    },
)
rules("activation_kind", {"boast": "boasting"})

# Flash that depends on choices made in casting (601.3b)

rules(
    "flash_proviso",
    {
        "it targets <a_kind>": "requiring(fits(self,aimed_at($1)))",
        "x is <number> or less": "requiring(compare(x,le,$1))",
        "it's cast using teamwork": 'requiring(paid("teamwork"))',
    },
)


@rule("own_line", "you may cast this spell as though it had flash if <flash_proviso> .")
def flash_by_choices(proviso: Term) -> list[Term]:
    cost = both("with_flash", ("requiring", "needs_flash"), proviso)
    return [("optional_cost", Text("flash"), cost)]


# Permissions


@rule("static", "<permission> [<terms>] (if|as long as) <condition> . <later_terms>")
def permitted_if(permission: Term, terms: Term | None, condition: Term, later: Term) -> Term:
    return ("while", condition, with_terms(permission, terms, later))


@rule("terms", "if you pay <generic> more to cast it for each <per>")
def for_more(amount: int, per: Term) -> Term:
    return ("plus_cost", ("generic_mana", times(amount, per)))


rules(
    "later_terms",
    {
        "if you cast (it|this card) this way and it would be put into your graveyard , "
        "exile it instead": lambda: exiled_instead("graveyard"),
        "you can't cast more than one spell this way each turn": "once_each_turn",
    },
)

# Mana

_AS_ANY = "as though it were mana of any color to cast (it|that spell|those spells)"
rules(
    "loose_mana",
    {
        f"you may spend mana from snow sources {_AS_ANY}": ("snow_as_any_color"),
        f"you may spend colorless mana {_AS_ANY}": (
            "whereupon(apply(rule(you,spends_as_any_color_for(c,casting(is(self)))),"
            "as_long_as(fits(self,zone(stack)))))"
        ),
    },
)
rules("player_rule", {"may spend <color> mana as though it were <color> mana": "spends_as($1,$2)"})


@rule("effect", "you (can|may) spend mana of any type to cast <spell_kinds>")
def any_type_for(spells: Term) -> Term:
    return ("rule", "you", ("spends_any_type_on", being_cast(spells)))


@rule(
    "static",
    "<effect> . you may spend mana as though it were mana of any color to activate those abilities",
)
def any_color_for_borrowed(effect: Term) -> Term:
    borrows = arguments(effect)[:1] == ("self",) and uses(effect, "borrow")
    require(borrows, "which abilities?")
    use = "using(and(of_source(is(self)),borrowed))"
    every_type = "either(any_color,c)"
    return both(effect, parse(f"rule(you,spends_as_any_color_for({every_type},{use}))"))


@rule("qualifier", "that mana <origin> was spent to cast")
def paid_with(quality: Term) -> Term:
    return ("paid_with", quality)


@rule("static", "the first <spell_kind> each turn <qualifier> has <abilities>")
def first_such_spell_has(spell: Term, more: Term, abilities: list[Term]) -> Term:
    return first_spell_has(both(spell, more), abilities)


@rule("static", "each <kind> has <abilities> if mana <origin> was spent to cast it")
def has_if_paid_with(spell: Term, abilities: list[Term], quality: Term) -> Term:
    require("spell" in flatten("and", spell), "not spells")
    return ("modify", ("all", both(spell, paid_with(quality))), gain(abilities))
