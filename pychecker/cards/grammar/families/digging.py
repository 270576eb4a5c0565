"""Going through a library from the top: revealing until a card is found, and exploring."""

from __future__ import annotations

from pychecker.cards.grammar.build import both, is_located, seq
from pychecker.cards.grammar.families.library import top_cards
from pychecker.cards.grammar.parser import rule
from pychecker.cards.grammar.scope import Refusal, Scope, require
from pychecker.cards.grammar.templates import fill
from pychecker.terms import Term

_FROM_THE_TOP = "cards from the top of (your|their) library until (you|they)"


def _until(scope: Scope, kind: Term) -> tuple[Term, Term]:
    """The instruction that goes down to the first such card, and all the cards that it passes."""
    require(not is_located(kind), "the cards are in the library")
    found, seen = scope.variable(), scope.variable()
    scope.looked_at, scope.taken = seen, (found,)
    scope.mention(found, kind)
    return ("top_cards_until", seen, found, scope.actor, kind), seen


@rule("action", f"reveals? {_FROM_THE_TOP} reveal <a_kind>")
def reveal_until(scope: Scope, kind: Term) -> Term:
    instruction, seen = _until(scope, kind)
    scope.did("revealed", seen)
    return instruction


@rule("action", f"exiles? {_FROM_THE_TOP} exile <a_kind>")
def exile_until(scope: Scope, kind: Term) -> Term:
    instruction, seen = _until(scope, kind)
    return seq(instruction, ("move", scope.did("exiled", seen), "exile"))


@rule(
    "picked",
    "all other cards revealed this way",
    "the other (revealed cards|cards revealed this way)",
)
def the_others(scope: Scope) -> Term:
    if scope.looked_at is None or not scope.taken:
        raise Refusal("no cards were picked out")
    return (
        "all",
        both(("is", scope.looked_at), *(("non", ("is", taken)) for taken in scope.taken)),
    )


@rule("top_cards", "that many cards from the top of <whose> library")
def that_many_from_the_top(scope: Scope, owner: Term) -> Term:
    if scope.that_much is None:
        raise Refusal("no amount was mentioned")
    return top_cards(scope, scope.that_much, owner)


@rule("behavior", "explores")
def explore(scope: Scope) -> Term:
    """701.44a"""
    require(not scope.is_plural(scope.subject), "several would explore one at a time")
    return fill(
        "seq(top_cards($1,controller_of($2),1),if(fits($1,type(land)),move($1,hand),"
        "seq(put_counters($2,pt(1,1),1),may(controller_of($2),move($1,graveyard),nothing,nothing))))",
        [scope.variable(), scope.subject],
    )
