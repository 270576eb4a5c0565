"""Prevention effects that begin with "prevent" (615).

<shielded>  what the damage is dealt to or by: a Filter
"""

from __future__ import annotations

from pychecker.cards.grammar.build import (
    join,
    substitute,
)
from pychecker.cards.grammar.parser import Deferred, rule, rules
from pychecker.cards.grammar.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


@rule("shielded", "<@recipients>")
def shielded(scope: Scope, recipients: Deferred) -> Term:
    """A prevention effect covers whatever fits when the damage would be dealt (611.2c)."""
    with scope.setting(hoisted=()):
        selection = recipients()
        require(all(name_of(step) == "let" for step in scope.hoisted), "a choice of recipient")
    return _as_filter(selection)


def _as_filter(selection: Term) -> Term:
    if name_of(selection) == "both":
        return join("or", [_as_filter(part) for part in arguments(selection)])
    return arguments(selection)[0] if name_of(selection) == "all" else ("is", selection)


rules(
    "damage_route",
    {
        "to <shielded>": "where(subject,$1,_)",
        "by <shielded>": "where(other,$1,_)",
        "to <shielded> by <shielded>": "where(subject,$1,where(other,$2,_))",
        "to and dealt by <shielded>": "either(where(subject,$1,_),where(other,$1,_))",
    },
)


@rule("prevention", "prevent all <damage_kind> that would be dealt [<damage_route=_>]")
def prevention(kind: Term, route: Term) -> Term:
    return ("replace", substitute(route, "_", kind), "prevent_all")


rules(
    "prevention",
    {
        "prevent all <damage_kind> [that] <shielded> would deal": (
            "replace(where(other,$2,$1),prevent_all)"
        )
    },
)
rules("effect", {"<prevention>": "$1"})


@rule("statement", "prevent all <damage_kind> that would be dealt this turn <damage_route>")
@rule("statement", "prevent all <damage_kind> that would be dealt <damage_route> this turn")
def prevention_this_turn(kind: Term, route: Term) -> Term:
    return ("apply", prevention(kind, route), "end_of_turn")


@rule("statement", "prevent the next <count> damage that would be dealt to <recipient> this turn")
def shield(scope: Scope, count: Term, recipient: Term) -> Term:
    require(not scope.is_plural(recipient), "each would need a shield of its own")
    pattern: Term = ("where", "subject", ("is", recipient), "damage")
    return ("apply", ("replace", pattern, ("prevent_next", count)), "end_of_turn")  # 615.7
