"""Alternative costs that other cards are granted as keywords (400.7g)."""

from __future__ import annotations

from pychecker.compiler.build import both, flatten, substitute
from pychecker.compiler.grammar.casting.cost_changes import being_cast
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import apart
from pychecker.compiler.grammar.statics.granting import gain_as_cast
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of


def _castable_with(scope: Scope, spells: Term, name: str, cost: Term) -> Term:
    """400.7g: the spell keeps the rest of the keyword, unless it has that of its own."""
    abilities = apart(scope, "keyword", f"{name} {{0}}")
    assert isinstance(abilities, list)
    keyword, offer, *rest = abilities
    # 601.3e: a mana value is known only once X is.
    early = both(*(test for test in flatten("and", spells) if name_of(test) != "stat"))
    price = substitute(arguments(offer)[1], ("mana", "generic", 0), cost)
    price = both(("requiring", ("fits", "self", spells)), price)
    lacking = both(early, ("non", keyword))
    return both(
        ("rule", "you", ("may_pay_instead", early, Text(name), price)),
        gain_as_cast(both(lacking, ("controlled_by", "you")), rest),
    )


@rule("static", "each <spell_kind> has blitz . the blitz cost is equal to its mana cost")
def have_blitz(scope: Scope, spells: Term) -> Term:
    require(("controlled_by", "you") in flatten("and", spells), "whose spells?")
    return _castable_with(scope, being_cast(spells), "blitz", "own_mana_cost")


@rule(
    "static", "<type_word> cards and <color> <type_word> cards in your hand have warp <mana_cost>"
)
def have_warp(scope: Scope, first: Term, color: Term, second: Term, cost: Term) -> Term:
    return _castable_with(scope, ("or", first, both(("color", color), second)), "warp", cost)
