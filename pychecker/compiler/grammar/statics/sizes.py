"""One-shot effects that set a base power or toughness (613.4b)."""

from __future__ import annotations

from pychecker.compiler.build import both
from pychecker.compiler.grammar.effects.tokens import make_token
from pychecker.compiler.grammar.statics.characteristics import base_size_becomes
from pychecker.compiler.grammar.statics.continuous import apply
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope
from pychecker.terms import Term

rules(
    "base_stats",
    {
        "base power": "(set_power,)",
        "base toughness": "(set_toughness,)",
    },
)


@rule("action", "have <its> <base_stats> [each] become [equal to] <amount> [<duration=forever>]")
@rule("action", "change <its> <base_stats> to <amount> [<duration=forever>]")
def base_becomes(
    scope: Scope, creature: Term, stats: tuple[str, ...], amount: Term, duration: Term
) -> Term:
    return apply(scope, ("modify", creature, both(*((stat, amount) for stat in stats))), duration)


@rule("statement", "<duration> , <its> <base_stats> [each] becomes? [equal to] <amount>")
def base_becomes_for(
    scope: Scope, duration: Term, creature: Term, stats: tuple[str, ...], amount: Term
) -> Term:
    return base_becomes(scope, creature, stats, amount, duration)


@rule("action", "have the base power and toughness of <objects> become <size> <duration>")
def base_of_several(scope: Scope, creatures: Term, size: list[Term], duration: Term) -> Term:
    return base_size_becomes(scope, creatures, size, duration)


@rule("action", "switch each <kind> 's power and toughness <duration>")
def switch_each(kind: Term, duration: Term) -> Term:
    return ("apply", ("modify", ("all", kind), "switch_power_and_toughness"), duration)


@rule(
    "action",
    "create a <colors> <type_word+> token with power equal to <amount> "
    "and toughness equal to <amount>",
)
def token_of_two_sizes(
    scope: Scope, colors: list[Term], types: list[Term], power: Term, toughness: Term
) -> Term:
    token = make_token([*types, *colors], [])
    return ("create_sized", scope.actor, 1, token, power, toughness, "plain")
