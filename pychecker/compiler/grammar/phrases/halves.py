"""Halves whose rounding is stated afterwards: "half X life. Round down each time" (107.1a)."""

from __future__ import annotations

from pychecker.compiler.build import uses
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term

rules("rounding", {"up": "half_up", "down": "half_down"})


@rule("term", "half <term>")
@rule("count", "half <x>")
def half(scope: Scope, amount: Term) -> Term:
    if scope.rounding is None:
        raise Refusal("not said how to round")
    return (scope.rounding, amount)


@rule("life", "half (your|their) life")
def half_of_life(scope: Scope) -> Term:
    return half(scope, ("stat_of", "life", scope.actor))


@rule("sentences_together", "<@sentence> . round <rounding> each time .")
@rule("sentences_together", "<@sentence> , rounded <rounding> .")
def rounded(scope: Scope, sentence: Deferred, rounding: str) -> Term:
    with scope.setting(rounding=rounding):
        instruction = sentence()
    require(uses(instruction, rounding), "nothing is halved")
    return instruction


@rule("damage", "half <x> damage , rounded <rounding> , to <recipients>")
def half_the_damage(scope: Scope, amount: Term, rounding: str, targets: Term) -> Term:
    return ("deal_damage", scope.subject, targets, (rounding, amount))
