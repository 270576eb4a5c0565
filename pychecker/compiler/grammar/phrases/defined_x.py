"""An X that the text defines: "..., where X is ..." (107.3c)."""

from __future__ import annotations

from pychecker.compiler.branches import BRANCH
from pychecker.compiler.build import (
    flatten,
    is_simple,
    parts_of,
    seq,
    substitute,
    uses,
    with_argument,
)
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import UNDEFINED_X, Scope, counting, require
from pychecker.terms import Term, arguments, name_of, parse


@rule("open_clauses", "<@clauses> , where x is <@amount>")
def where_x_is(scope: Scope, clauses: Deferred, amount: Deferred) -> Term:
    scope.x = UNDEFINED_X
    variables = scope.variable_count
    instruction = clauses()
    is_aimed = any(UNDEFINED_X in parts_of(("target", *target)) for target in scope.targets)
    require(is_aimed or UNDEFINED_X in parts_of(instruction), "X is not used")
    later = (part for part in parts_of(instruction) if name_of(part) == "targeting")
    require(
        not any(UNDEFINED_X in parts_of(("target", *arguments(part)[:3])) for part in later),
        "a later target",
    )
    said = scope.mentions
    if (
        scope.mentions
        and scope.mentions[-1].plural
        and name_of(scope.mentions[-1].reference) == "target"
    ):
        scope.mentions = said[:-1]  # "Its power" is not that of several targets.
    is_after_group = len(scope.mentions) < len(said)
    # In "exile the top X cards, where X is their total power", "they" are not those cards.
    unknown = _bound_after_x(instruction, variables)
    scope.mentions = tuple(m for m in scope.mentions if m.reference not in unknown)
    earlier = len(scope.mentions)
    with scope.setting(clause=scope.clause - 1, hoisted=(), x=None):
        value = amount()
        preparation = scope.hoisted
    is_of_group = is_after_group and uses(value, "stat_of") and scope.source.is_spell
    require(not is_of_group, "it may be each target's own")
    scope.mentions = (*said, *(m._replace(aside=True) for m in scope.mentions[earlier:]))
    require(not (is_aimed and preparation), "X is not known as targets are chosen")
    scope.targets = tuple(_with_x(scope, target, value) for target in scope.targets)
    scope.x = scope.variable()
    if UNDEFINED_X not in parts_of(instruction):
        return seq(("let_number", scope.x, value), instruction)
    definition = seq(*preparation, ("let_number", scope.x, value))
    return substitute(_defined(instruction, definition), UNDEFINED_X, scope.x)


@rule("open_clauses", "<@clauses> , where x is <@amount> (, and|, then|,) <@clauses>")
def where_x_is_and_more(scope: Scope, first: Deferred, amount: Deferred, rest: Deferred) -> Term:
    instruction = where_x_is(scope, first, amount)
    require(name_of(flatten("seq", instruction)[-1]) not in BRANCH, "the rest may depend on it")
    return seq(instruction, rest())


@rule("open_clauses", "you may pay {x} , where x is less than or equal to <amount>")
def pay_up_to(scope: Scope, most: Term) -> Term:
    scope.x = scope.variable()
    choice: Term = ("choose_number", scope.x, "you", ("up_to", most))
    return seq(choice, ("pay", "you", ("generic_mana", scope.x), "nothing", "nothing"))


def _with_x(scope: Scope, target: tuple[int, Term, Term], value: Term) -> tuple[int, Term, Term]:
    """601.2c: how many targets there are is settled as they are chosen."""
    number, quantity, filter_ = target
    if UNDEFINED_X in parts_of(("target", quantity, filter_)):
        require(
            not scope.is_late(value) and not uses(value, "target"),
            "X is not known as targets are chosen",
        )
        require(not uses(quantity, "fitting"), "X would be counted again on resolution")
    quantity = substitute(quantity, UNDEFINED_X, value)
    if UNDEFINED_X in parts_of(filter_) and not is_simple(value):
        variable = scope.variable()
        quantity, value = counting(variable, value, quantity), variable
    return number, quantity, substitute(filter_, UNDEFINED_X, value)


def _bound_after_x(instruction: Term, older: int) -> set[Term]:
    """The variables, other than the `older` ones, that are still empty when X is worked out."""
    if UNDEFINED_X not in parts_of(instruction):
        return set()
    parts = list(parts_of(_defined(instruction, UNDEFINED_X)))
    known = {*parts[: parts.index(UNDEFINED_X)], *(("v", n) for n in range(older + 1))}
    return {part for part in parts if name_of(part) == "v"} - known


def _defined(instruction: Term, definition: Term) -> Term:
    """Put the definition of X just before its first use."""
    steps = flatten("seq", instruction)
    using = [index for index, part in enumerate(steps) if UNDEFINED_X in parts_of(part)]
    first = steps[using[0]]
    inside = [i for i, part in enumerate(arguments(first), 1) if UNDEFINED_X in parts_of(part)]
    if len(using) == 1 and name_of(first) in ("may", "delayed") and len(inside) == 1:
        inner = _defined(arguments(first)[inside[0] - 1], definition)
        steps[using[0]] = with_argument(first, inside[0], inner)
    else:
        steps.insert(using[0], definition)
    return seq(*steps)


def define_x(scope: Scope, phrase: Deferred, amount: Deferred) -> Term:
    """ "..., where X is ..." outside a resolving instruction, where X is worked out afresh."""
    with scope.setting(x=UNDEFINED_X):
        term = phrase()
    require(UNDEFINED_X in parts_of(term), "the X is not one that can be filled in")
    value = amount()
    in_filter = any(name_of(p) == "stat" and UNDEFINED_X in arguments(p) for p in parts_of(term))
    require(is_simple(value) or not in_filter, "a filter cannot count")
    return substitute(term, UNDEFINED_X, value)


@rule("change", "gets? +x/+y , where x is <amount> [,] and y is <amount>")
def two_amounts(power: Term, toughness: Term) -> Term:
    return ("boost", ("not_below_zero", power), ("not_below_zero", toughness))


@rule(
    "change",
    "gets +x/+y , where x is the exiled creature card 's power and y is its toughness",
    overrides=["amount"],
)
def size_of_the_exiled(scope: Scope) -> Term:
    """607.3: with several such cards, the values add up."""
    require(not scope.resolving, "a card that this ability exiled")
    cards = "all(and(zone(exile),and(is(exiled_with_source),type(creature))))"
    return parse(
        f"boost(not_below_zero(sum(power,{cards})),not_below_zero(sum(toughness,{cards})))"
    )
