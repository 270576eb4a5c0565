"""Delayed triggered abilities (603.7).

<next_moment>  "the beginning of the next end step": a Pattern
"""

from __future__ import annotations

from pychecker.cards.grammar import pronouns
from pychecker.cards.grammar.build import (
    parts_of,
    seq,
    substitute,
    uses,
)
from pychecker.cards.grammar.families.triggers import as_trigger
from pychecker.cards.grammar.parser import Deferred, rule, rules
from pychecker.cards.grammar.scope import Scope, require
from pychecker.terms import Term, name_of

_ONCE: Term = ("once", "forever")

rules(
    "next_moment",
    {
        "the beginning of the next [turn's] <step_name>": "$1",
        "the beginning of your next <step_name>": "where(player,is(you),$1)",
        "[the] end of combat": "begins(end_combat)",
    },
)


@rule("clause", "<simple_clause> at <next_moment>")
def later(scope: Scope, instruction: Term, moment: Term) -> Term:
    require(not uses(instruction, "apply") or uses(instruction, "controlled_by"), "a duration?")
    return _at(scope, moment, instruction)


@rule("clause", "<simple_clause> at the beginning of your next <step_name> this turn")
def later_this_turn(instruction: Term, step: Term) -> Term:
    require(not uses(instruction, "apply", "event"), "a duration, or an earlier event")
    moment: Term = ("where", "player", ("is", "you"), step)
    return ("delayed", moment, ("once", "end_of_turn"), instruction)


def _at(scope: Scope, moment: Term, instruction: Term) -> Term:
    player, kept = ("event", "player"), scope.variable()
    if player not in parts_of(instruction):
        return ("delayed", moment, _ONCE, instruction)  # 603.7
    # When the step begins, the event's player will be the active player.
    return seq(
        ("let", kept, player), ("delayed", moment, _ONCE, substitute(instruction, player, kept))
    )


@rule("sentence", "at <next_moment> , <@sentence>")
def later_inverted(scope: Scope, moment: Term, sentence: Deferred) -> Term:
    return _at(scope, moment, scope.announced(sentence))


def _watching(scope: Scope, event: Deferred, duration: Term, sentence: Deferred) -> Term:
    require(not any(name_of(m.reference) == "event" for m in scope.mentions), "two events")
    trigger = as_trigger(scope, event())
    return ("delayed", trigger, duration, scope.announced(sentence))


@rule("sentence", "whenever <@trigger_event> this turn , <@sentence>")
@rule("sentence", "until end of turn , whenever <@trigger_event> , <@sentence>")
def each_time_this_turn(scope: Scope, event: Deferred, sentence: Deferred) -> Term:
    return _watching(scope, event, "end_of_turn", sentence)


@rule("sentence", "when <@trigger_event> this turn , <@sentence>")
def next_time_this_turn(scope: Scope, event: Deferred, sentence: Deferred) -> Term:
    return _watching(scope, event, ("once", "end_of_turn"), sentence)


@rule("one_party", "that <noun>")
def that_object(scope: Scope, noun: tuple[Term, ...]) -> Term:
    return ("is", pronouns.that(scope, noun[0]))
