"""Sentences that replace one number or place in the sentence before (608.2c)."""

from __future__ import annotations

from pychecker.compiler.build import flatten, substitute, uses, with_argument
from pychecker.compiler.grammar.structure.amendments import only_before
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments


@rule(
    "sentence",
    "if <condition> , (exile|look at) the top <count> cards [of your library] instead",
    overrides=["sentence"],
)
def digs_deeper(scope: Scope, condition: Term, depth: Term) -> Term:
    naming = only_before(scope, "top_cards")
    require(
        len(flatten("seq", scope.sentences[-1])) == 2 and not uses(condition, "v"), "more was done"
    )
    return substitute(
        scope.previous(), naming, ("if", condition, with_argument(naming, 3, depth), naming)
    )


@rule("sentence", "if <condition> , prevent the next <number> damage instead")
def prevents_more(scope: Scope, condition: Term, size: int) -> Term:
    shield, usual = only_before(scope, "prevent_next"), scope.previous()
    return ("if", condition, substitute(usual, shield, ("prevent_next", size)), usual)


@rule("sentence", "<object> gets <boost> instead if <condition>")
def boosted_otherwise(scope: Scope, holder: Term, sides: list[Term], condition: Term) -> Term:
    boost, usual = only_before(scope, "boost"), scope.previous()
    require(arguments(usual)[:1] == (("modify", holder, boost),), "another change")
    return ("if", condition, substitute(usual, boost, ("boost", *sides)), usual)


@rule(
    "sentence",
    "you may put that card <destination> instead of putting it into your hand if <condition>",
)
def may_go_elsewhere(scope: Scope, destination: Term, condition: Term) -> Term:
    usual = only_before(scope, "move")
    require(
        arguments(usual)[1] == "hand" and not uses(condition, "v"), "it is not put into your hand"
    )
    option: Term = ("may", "you", with_argument(usual, 2, destination), "nothing", usual)
    return substitute(scope.previous(), usual, ("if", condition, option, usual))
