"""Whether a number is odd or even."""

from __future__ import annotations

from pychecker.compiler.grammar.effects.removing_counters import noted
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of


@rule("statement", "count <amount>")
def count(scope: Scope, amount: Term) -> Term:
    scope.did("counted", scope.stored(amount))
    return "nothing"


rules("parity", {"even": "eq", "odd": "gt"})


@rule("fact", "the number is <parity>")
def has_parity(scope: Scope, comparison: Term) -> Term:
    number = noted(scope, "counted")
    return ("compare", number, comparison, ("times", 2, ("half_down", number)))


rules(
    "fact",
    {
        "<named_object> 's <stat> is even": "fits($1,stat($2,same_parity,0))",
        "<named_object> 's <stat> is odd": "fits($1,stat($2,same_parity,1))",
    },
)


@rule("fact", "<amount> is <parity>")
def is_even_or_odd(amount: Term, comparison: Term) -> Term:
    require(name_of(amount) == "count", "it may be negative")
    return ("compare", amount, comparison, ("times", 2, ("half_down", amount)))
