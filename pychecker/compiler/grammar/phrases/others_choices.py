"""Targets that another player chooses: "target creature of an opponent's choice" (601.6)."""

from __future__ import annotations

from pychecker.compiler.build import ONE, both, uses
from pychecker.compiler.grammar.phrases.nouns import ANY_TARGET
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term

rules("picker", {"of an opponent's choice": "opponents", "of <whose> choice": "$1"})


def _picked_by(scope: Scope, picker: Term, kind: Term, is_theirs: bool = False) -> Term:
    require(picker != "you", "the controller chooses anyway")
    require(not uses(picker, "v", "chooser"), "the player is not known as targets are chosen")
    player = scope.variable()
    target = scope.target(ONE, kind)
    number, quantity, kind = scope.targets[-1]
    kind = both(kind, ("controlled_by", player) if is_theirs else None)
    scope.targets = (*scope.targets[:-1], (number, ("picked_by", player, picker, quantity), kind))
    return target


@rule("object", "target <kind> <picker> [<qualifier+>]")
def target_of_their_choice(scope: Scope, kind: Term, picker: Term, more: list[Term] | None) -> Term:
    return _picked_by(scope, picker, both(kind, *(more or ())))


@rule("object", "target <kind> of an opponent's choice they control")
def own_target_of_their_choice(scope: Scope, kind: Term) -> Term:
    require(not scope.watched, "603.3d: an opponent with none might be named to avoid the trigger")
    return _picked_by(scope, "opponents", kind, is_theirs=True)


@rule("any_target", "any target <picker>")
def any_target_of_their_choice(scope: Scope, picker: Term) -> Term:
    return _picked_by(scope, picker, ANY_TARGET)
