"""A choice between two changes, made as the effect begins: "becomes a Plains or an Island"."""

from __future__ import annotations

from pychecker.compiler.build import both
from pychecker.compiler.grammar.statics.continuous import apply, base_size, gain
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.subtypes import BASIC_LAND_TYPES
from pychecker.terms import Term, Text, arguments


def _one_change(scope: Scope, subject: Term, changes: list[Term], duration: Term) -> Term:
    require(len(changes) > 1 and not scope.is_plural(subject), "not one choice for one object")
    *others, instruction = (apply(scope, ("modify", subject, each), duration) for each in changes)
    for other in reversed(others):
        instruction = ("one_of", "you", other, instruction)
    return instruction


@rule("behavior", "becomes? (a|an) <type_word> or (a|an) <type_word> <duration>")
def either_land_type(scope: Scope, first: Term, second: Term, duration: Term) -> Term:
    is_basic = {arguments(first)[-1], arguments(second)[-1]} <= {*map(Text, BASIC_LAND_TYPES)}
    require(is_basic, "not basic land types")
    return _one_change(scope, scope.subject, [("become", first), ("become", second)], duration)


@rule("action", "have <its> base power and toughness become <size> or <size> <duration>")
def either_size(
    scope: Scope, creature: Term, first: list[Term], second: list[Term], duration: Term
) -> Term:
    return _one_change(scope, creature, [base_size(first), base_size(second)], duration)


@rule("statement", "<duration> , <object> has base power <number> or base toughness <number>")
def either_side(scope: Scope, duration: Term, creature: Term, power: int, toughness: int) -> Term:
    sides: list[Term] = [("set_power", power), ("set_toughness", toughness)]
    return _one_change(scope, creature, sides, duration)


@rule("statement", "<duration> , <object> <change> and gains your choice of <keyword+or>")
def change_and_one_keyword(
    scope: Scope, duration: Term, creature: Term, change: Term, options: list[list[Term]]
) -> Term:
    return _one_change(scope, creature, [both(change, gain(each)) for each in options], duration)


@rule("behavior", "loses? your choice of <plain_keyword+or> <duration>")
def lose_one_keyword(scope: Scope, keywords: list[Term], duration: Term) -> Term:
    losses: list[Term] = [("lose_keyword", keyword) for keyword in keywords]
    return _one_change(scope, scope.subject, losses, duration)
