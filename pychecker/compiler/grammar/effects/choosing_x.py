"""An X that a player chooses as an ability resolves (107.3f)."""

from __future__ import annotations

from pychecker.compiler.build import both, flatten, substitute, with_argument
from pychecker.compiler.grammar.effects.library import reveal
from pychecker.compiler.grammar.structure.amendments import only_before
from pychecker.compiler.grammar.structure.subjects import may
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments


@rule("sentence", "x can't be greater than <amount>")
def price_is_limited(scope: Scope, most: Term) -> Term:
    offer = only_before(scope, "pay")
    require(arguments(offer)[1] == ("mana", "x", 1), "no X is paid")
    limit: Term = ("requiring", ("compare", "x", "le", most))
    return substitute(
        scope.previous(), offer, with_argument(offer, 2, both(arguments(offer)[1], limit))
    )


def _choose_x(scope: Scope, kind: Term) -> Term:
    require(scope.x is None and not scope.source.costs_x and scope.in_body, "X has a value")
    chosen = scope.variable()
    scope.hoist(("choose", chosen, scope.actor, "any_number", kind))
    scope.x = scope.stored(("count", chosen))
    return chosen


@rule("action", "may reveal x <kinds>")
def reveal_x(scope: Scope, kind: Term) -> Term:
    require(("zone", "hand") in flatten("and", kind), "not from a hand")
    return may(scope, lambda: scope.step(lambda: reveal(scope, _choose_x(scope, kind))))


@rule("action", "may sacrifice x <kinds>")
def sacrifice_x(scope: Scope, kind: Term) -> Term:
    yours = both(kind, ("controlled_by", scope.actor))
    return may(
        scope, lambda: scope.step(lambda: ("sacrifice", scope.actor, _choose_x(scope, yours)))
    )
