"""Excess damage (120.10)."""

from __future__ import annotations

from pychecker.compiler import noting
from pychecker.compiler.build import flatten, seq, uses, with_argument
from pychecker.compiler.grammar.structure.amendments import reflexive
from pychecker.compiler.grammar.structure.this_way import excess_dealt
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


@rule("term", "that [amount of] excess damage")
def that_excess(scope: Scope) -> Term:
    if scope.watched in (("excess_damage",), ("excess_noncombat_damage",)):
        return "event_amount"
    tested = scope.tested or "nothing"
    require(name_of(tested) == "compare" and uses(tested, "excess_damage"), "no excess damage")
    return arguments(tested)[0]


@rule("fact", "excess damage (is|was) dealt to a creature this way")
def excess_to_a_creature(scope: Scope) -> Term:
    dealt: Term = ("where", "subject", ("type", "creature"), "excess_damage")
    return ("compare", noting.request(scope, "amount", dealt, "damaged"), "ge", 1)


def _excess_to(scope: Scope, victim: Term) -> Term:
    return noting.request(
        scope, "amount", ("where", "subject", ("is", victim), "excess_damage"), "damaged"
    )


@rule("fact", "<object> is dealt excess damage this way")
def is_dealt_excess(scope: Scope, victim: Term) -> Term:
    scope.that_much = _excess_to(scope, victim)
    return ("compare", scope.that_much, "ge", 1)


@rule(
    "sentences_together", "when excess damage is dealt to <object> this way , <@body>", longest=True
)
def when_excess_is_dealt(scope: Scope, victim: Term, body: Deferred) -> Term:
    return ("if", is_dealt_excess(scope, victim), reflexive(scope, body), "nothing")


@rule("term", "that excess damage")
def the_excess_just_dealt(scope: Scope) -> Term:
    require(
        scope.tested is None and uses(seq(*scope.sentences), "deal_damage"), "no damage was dealt"
    )
    return excess_dealt(scope)


@rule("sentence", "excess damage is dealt to that creature 's controller instead")
def excess_to_the_controller(scope: Scope) -> Term:
    """120.4a"""
    *before, dealing = flatten("seq", scope.previous())
    require(name_of(dealing) == "deal_damage", "no damage was dealt")
    source, victim, amount = arguments(dealing)
    require(name_of(victim) == "target" and not scope.is_plural(victim), "not one creature")
    excess = scope.variable()
    return seq(
        *before,
        (
            "let_number",
            excess,
            ("not_below_zero", ("minus", amount, ("lethal_damage", source, victim))),
        ),
        (
            "together",
            with_argument(dealing, 3, ("minus", amount, excess)),
            ("deal_damage", source, ("controller_of", victim), excess),
        ),
    )
