"""Targets and modes that are chosen at random."""

from __future__ import annotations

from pychecker.compiler.build import ONE
from pychecker.compiler.grammar.modes import modal
from pychecker.compiler.grammar.nouns import ANY_TARGET
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope
from pychecker.terms import Term


@rule("object", "target <kind> chosen at random")
@rule("player", "target <player_kind> chosen at random")
@rule("any_target", "any target chosen at random")
def random_target(scope: Scope, kind: Term = ANY_TARGET) -> Term:
    return scope.target(("randomly", ONE), kind)


@rule("body", "choose one at random (—|.) <mode+>")
def random_mode(modes: list[Term]) -> Term:
    return modal(("randomly", ONE), modes)
