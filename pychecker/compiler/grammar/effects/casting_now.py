"""Casting cards as part of a resolution (608.2g)."""

from __future__ import annotations

from pychecker.compiler.build import both, seq
from pychecker.compiler.grammar.casting.permissions import WITHOUT_PAYING, Castable, all_terms
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term, arguments, name_of


@rule("action", "may cast <@pile> [<terms>]")
def may_cast_it_now(scope: Scope, cards: Deferred, terms: Term | None) -> Term:
    found = cards()
    if name_of(found) != "is" or scope.is_plural(arguments(found)[0]):
        return may_cast_any_now(scope, (found, "anything"), terms)
    return may_cast_one_now(scope, (found, "anything"), terms)


@rule("action", "may cast <one_castable> [<terms>]")
def may_cast_one_now(scope: Scope, castable: Castable, terms: Term | None) -> Term:
    cast: Term = ("cast_now", scope.actor, *castable, all_terms(terms))
    return ("may", scope.actor, cast, "nothing", "nothing")


@rule("action", "may cast any number of <castable> [<terms>]")
def may_cast_any_now(scope: Scope, castable: Castable, terms: Term | None) -> Term:
    return ("cast_any_now", scope.actor, *castable, all_terms(terms))


@rule("action", "may cast <pile> <terms> if (that spell's|its) mana value is <bound>", longest=True)
def may_cast_small_spell(scope: Scope, cards: Term, terms: Term, bound: tuple[str, Term]) -> Term:
    require(not scope.is_plural(arguments(cards)[0]), "not one card")
    spell: Term = ("stat", "mana_value", bound[0], scope.simple(bound[1]))
    return may_cast_one_now(scope, (cards, spell), terms)


@rule("action", "may cast <pile> [<terms>] if it's (a|an) <spell_kind>", longest=True)
def may_cast_such_a_spell(scope: Scope, cards: Term, terms: Term | None, spell: Term) -> Term:
    require(not scope.is_plural(arguments(cards)[0]), "not one card")
    return may_cast_one_now(scope, (cards, spell), terms)


@rule("pile", "the copy")
def the_copy(scope: Scope) -> Term:
    if "copied" not in dict(scope.affected):
        raise Refusal("no card was copied")
    return ("is", affected(scope, "copied"))


def cast_from_the_top(scope: Scope, comparison: str, amount: Term, otherwise: bool) -> Term:
    """Cascade (702.85a) and discover (701.57a), which `otherwise` puts the card into a hand."""
    seen, found = scope.variable(), scope.variable()
    small: Term = ("stat", "mana_value", comparison, amount)
    cast: Term = ("cast_now", "you", ("is", found), small, WITHOUT_PAYING)
    return seq(
        ("top_cards_until", seen, found, "you", both(("non", ("type", "land")), small)),
        ("move", seen, "exile"),
        ("may", "you", cast, "nothing", ("move", found, "hand") if otherwise else "nothing"),
        ("move", ("all", both(("zone", "exile"), ("is", seen))), "library_bottom_random"),
    )


@rule("action", "discover <count>")
def discover(scope: Scope, amount: Term) -> Term:
    require(scope.actor == "you", "another player discovers")
    return cast_from_the_top(scope, "le", scope.simple(amount), otherwise=True)


@rule(
    "action",
    "may cast <pile> <terms> if (its|the spell 's) mana value is <comparison> <amount>",
    longest=True,
)
def may_cast_if_small(scope: Scope, cards: Term, terms: Term, comparison: str, limit: Term) -> Term:
    return may_cast_small_spell(scope, cards, terms, (comparison, limit))


@rule("action", "may cast <pile> <terms> if its mana value is odd", longest=True)
def may_cast_if_odd(scope: Scope, cards: Term, terms: Term) -> Term:
    return may_cast_such_a_spell(scope, cards, terms, ("stat", "mana_value", "same_parity", 1))
