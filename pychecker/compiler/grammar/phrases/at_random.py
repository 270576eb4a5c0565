"""Targets and modes that are chosen at random."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, ONE, flatten
from pychecker.compiler.grammar.effects.hands import reveal_at_random
from pychecker.compiler.grammar.phrases.nouns import ANY_TARGET, Noun
from pychecker.compiler.grammar.phrases.objects import some_at_random
from pychecker.compiler.grammar.structure.modes import modal
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term


@rule("object", "target <kind> chosen at random")
@rule("player", "target <player_kind> chosen at random")
@rule("any_target", "any target chosen at random")
def random_target(scope: Scope, kind: Term = ANY_TARGET) -> Term:
    return scope.target(("randomly", ONE), kind)


@rule("body", "choose one at random (—|.) <mode+>")
def random_mode(modes: list[Term]) -> Term:
    return modal(("randomly", ONE), modes)


@rule("term", "a number from <number> to <number> chosen at random")
def random_number(scope: Scope, least: int, most: int) -> Term:
    number = scope.variable()
    scope.hoist(("pick_at_random", number, most - least + 1))
    return ("plus", number, least - 1)


@rule("picked", "one of (them|those <noun>) chosen at random")
def one_of_them_at_random(scope: Scope, noun: Noun | None) -> Term:
    return some_at_random(scope, 1, noun)


@rule("chosen_recipient", "<a_kind> chosen at random")
def random_recipient(scope: Scope, kind: Term) -> Term:
    require(BATTLEFIELD in flatten("and", kind), "not a permanent")
    return scope.choose(ONE, kind, "choose_at_random")


@rule("action", "reveal <quantity> <sort> from your hand at random")
def reveal_from_hand_at_random(scope: Scope, quantity: Term, kind: Term) -> Term:
    return reveal_at_random(scope, quantity, kind)
