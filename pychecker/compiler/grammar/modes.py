"""Modal spells and abilities (700.2)."""

from __future__ import annotations

from pychecker.compiler.build import (
    ONE,
    join,
)
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term

rules(
    "mode_count",
    {
        "<number>": "exactly($1)",
        "up to <number>": "up_to($1)",
        "one or both": "between(1,2)",
        "any number": "any_number",
    },
)


@rule("mode", "• <@body>")
def mode(scope: Scope, instructions: Deferred) -> Term:
    """No pronoun reaches from one mode into another."""
    with scope.setting(mentions=scope.mentions, affected=scope.affected, x=scope.x):
        return instructions()


@rule("body", "choose (<mode_count>|one or more) — <mode+>")
def modal(quantity: Term | None, modes: list[Term]) -> Term:
    numbered: list[Term] = [("mode", number, each) for number, each in enumerate(modes, 1)]
    return ("modal", quantity or ("between", 1, len(modes)), join("or", numbered))


# Modes that depend on the game

rules("remembered", {"": "forever", "this turn": "end_of_turn"})


@rule("body", "choose one that hasn't been chosen <remembered> — <mode+>")
def one_unchosen(duration: Term, modes: list[Term]) -> Term:
    return modal(("one_unchosen", duration), modes)


rules("both_modes", {"you may choose both": "between(1,2)", "choose both": "exactly(2)"})


@rule(
    "body", "choose one . if <condition> [as you cast this spell] , <both_modes> instead . <mode+>"
)
def one_or_both(condition: Term, quantity: Term, modes: list[Term]) -> Term:
    require(len(modes) == 2, "both of more than two")
    return modal(("depending", condition, quantity, ONE), modes)


@rule("body", "choose one . if <condition> , choose any number instead . <mode+>")
def one_or_any(condition: Term, modes: list[Term]) -> Term:
    return modal(("depending", condition, ("between", 0, len(modes)), ONE), modes)
