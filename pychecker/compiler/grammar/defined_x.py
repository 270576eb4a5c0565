"""An X that the text defines: "..., where X is ..." (107.3c)."""

from __future__ import annotations

from pychecker.compiler.build import (
    flatten,
    is_simple,
    parts_of,
    seq,
    substitute,
    with_argument,
)
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

_UNDEFINED_X: Term = ("v", 0)


@rule("open_clauses", "<@clauses> , where x is <@amount>")
def where_x_is(scope: Scope, clauses: Deferred, amount: Deferred) -> Term:
    scope.x = _UNDEFINED_X
    instruction = clauses()
    require(_UNDEFINED_X in parts_of(instruction), "X is not used")
    with scope.setting(clause=scope.clause - 1, hoisted=(), x=None):
        value = amount()
        preparation = scope.hoisted
    scope.x = scope.variable()
    definition = seq(*preparation, ("let_number", scope.x, value))
    return substitute(_defined(instruction, definition), _UNDEFINED_X, scope.x)


def _defined(instruction: Term, definition: Term) -> Term:
    """Put the definition of X just before its first use."""
    steps = flatten("seq", instruction)
    using = [index for index, part in enumerate(steps) if _UNDEFINED_X in parts_of(part)]
    first = steps[using[0]]
    inside = [i for i, part in enumerate(arguments(first), 1) if _UNDEFINED_X in parts_of(part)]
    if len(using) == 1 and name_of(first) in ("may", "delayed") and len(inside) == 1:
        inner = _defined(arguments(first)[inside[0] - 1], definition)
        steps[using[0]] = with_argument(first, inside[0], inner)
    else:
        steps.insert(using[0], definition)
    return seq(*steps)


def define_x(scope: Scope, phrase: Deferred, amount: Deferred) -> Term:
    """ "..., where X is ..." outside a resolving instruction, where X is worked out afresh."""
    with scope.setting(x=_UNDEFINED_X):
        term = phrase()
    require(_UNDEFINED_X in parts_of(term), "the X is not one that can be filled in")
    value = amount()
    in_filter = any(name_of(p) == "stat" and _UNDEFINED_X in arguments(p) for p in parts_of(term))
    require(is_simple(value) or not in_filter, "a filter cannot count")
    return substitute(term, _UNDEFINED_X, value)
