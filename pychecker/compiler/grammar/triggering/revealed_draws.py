"""Revealing the first card drawn in a turn, and the abilities that this triggers (121.1)."""

from __future__ import annotations

from pychecker.compiler.build import seq
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope
from pychecker.compiler.templates import fill
from pychecker.terms import Term, parse


@rule(
    "line",
    "reveal the first card you draw <drawing_turns> . <revealed_trigger+>",
)
def first_draw_revealed(during: Term, triggers: list[tuple[Term, Term]]) -> list[Term]:
    """The card is shown as the ability resolves, which only a forcing check could notice."""
    first = "compare(occurrences(past(where(player,is(you),draws))),eq,1)"
    trigger = f"only_when(and({first},$1),where(player,is(you),where(subject,$2,draws)))"
    return [fill(f"triggered({trigger},$3)", [during, *each]) for each in triggers]


rules(
    "drawing_turns",
    {"on each of your turns": "fits(active_player,is(you))", "each turn": "exists(active_player)"},
)


@rule("revealed_trigger", "whenever you reveal <a_kind> this way , <@sentence> .")
def on_revealing(scope: Scope, kind: Term, sentence: Deferred) -> tuple[Term, Term]:
    return kind, scope.announced(lambda: seq(parse("show(event(subject),players)"), sentence()))
