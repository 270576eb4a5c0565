"""Delayed triggered abilities that wait for each combat, or for your next turn (603.7)."""

from __future__ import annotations

from pychecker.compiler.build import uses
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term


@rule("open_clauses", "at the beginning of each combat this turn , <@open_clauses>")
def in_each_combat(scope: Scope, clauses: Deferred) -> Term:
    return ("delayed", ("begins", "begin_combat"), "end_of_turn", scope.announced(clauses))


def _in_your_next_turn(step: Term, instruction: Term) -> Term:
    require(not uses(instruction, "event"), "an earlier event")
    waiting: Term = ("delayed", step, ("once", "end_of_turn"), instruction)
    return ("delayed", ("as_turn_begins", "you"), ("once", "forever"), waiting)


rules(
    "step_of_next_turn",
    {"the <step_name> (on|of) your next turn": "$1", "your next turn 's <step_name>": "$1"},
)


@rule("open_clauses", "at the beginning of <step_of_next_turn> , <@open_clauses>")
def in_your_next_turn(scope: Scope, step: Term, clauses: Deferred) -> Term:
    return _in_your_next_turn(step, scope.announced(clauses))


@rule("clause", "<simple_clause> at the beginning of <step_of_next_turn>")
def later_in_your_next_turn(instruction: Term, step: Term) -> Term:
    return _in_your_next_turn(step, instruction)
