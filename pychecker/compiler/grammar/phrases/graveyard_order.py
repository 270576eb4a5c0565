"""The order of a graveyard (404.2): its top card, and the cards above another."""

from __future__ import annotations

from pychecker.compiler.build import both, flatten, is_located
from pychecker.compiler.grammar.phrases.conditions import Bound, is_in_graveyard
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term


@rule("object", "the top <kind> of <whose> graveyard")
def top_of_graveyard(scope: Scope, kind: Term, owner: Term) -> Term:
    require("card" in flatten("and", kind) and not is_located(kind), "not a card")
    card = scope.variable()
    scope.hoist(("top_of_graveyard", card, owner, kind))
    scope.clause += 1
    return scope.mention(card, kind)


def _so_many_above(bound: Bound, kind: Term) -> Term:
    cards = both(kind, ("zone", "graveyard"), ("above", "self"))
    return ("compare", ("count", ("all", cards)), *bound)


@rule("fact", "<bound> <kinds> are above this card")
def so_many_above(bound: Bound, kind: Term) -> Term:
    return _so_many_above(bound, kind)


@rule("fact", "<this> is in your graveyard with <bound> <kinds> above it")
def buried_under(scope: Scope, this: Term, bound: Bound, kind: Term) -> Term:
    return both(is_in_graveyard(scope, this), _so_many_above(bound, kind))
