"""Flipping coins (705)."""

from __future__ import annotations

from pychecker.compiler.build import parts_of, rewrite, seq, substitute, uses, with_argument
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.grammar.structure.amendments import only_before
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of

_RESULTS = ("win a flip", "lose a flip")


@rule("action", "flips? a coin")
def flip(scope: Scope) -> Term:
    return ("flip", *(report(result, scope.actor) for result in _RESULTS))


def _uncalled(instruction: Term) -> Term:
    """705.2: nobody wins or loses a flip that is only about heads and tails."""

    def silent(part: Term) -> Term:
        if name_of(part) == "report" and arguments(part)[0] in [*map(Text, _RESULTS)]:
            return "nothing"
        return seq(part) if name_of(part) == "seq" else part

    return rewrite(instruction, silent)


def _after_the_flip(scope: Scope, position: int, outcome: Deferred) -> Term:
    previous = rewrite(scope.previous(), _optional_flip)
    flips = [part for part in parts_of(previous) if name_of(part) == "flip"]
    require(len(flips) == 1 and not uses(previous, "for_each", "repeat"), "which flip?")
    branch = seq(arguments(flips[0])[position - 1], scope.step(outcome))
    return substitute(previous, flips[0], with_argument(flips[0], position, branch))


def _optional_flip(part: Term) -> Term:
    """Only the flip is optional, so what follows from it need not be possible in full."""
    if name_of(part) != "may" or name_of(arguments(part)[1]) != "flip":
        return part
    who, flipping, then, otherwise = arguments(part)
    return ("may", who, "nothing", seq(flipping, then), otherwise)


rules("call", {"wins?": "1", "loses?": "2"})
rules("coin_side", {"heads": "1", "tails": "2"})


@rule("sentence", "if <decider> <call> the flip , <@open_clauses>")
def if_called(scope: Scope, _decider: str, position: int, outcome: Deferred) -> Term:
    return _after_the_flip(scope, position, outcome)


@rule("sentences_together", "when you <call> the flip , <@sentence> .")
def when_called(scope: Scope, position: int, sentence: Deferred) -> Term:
    return _after_the_flip(scope, position, lambda: ("reflexive", scope.announced(sentence)))


@rule("sentence", "if (it|the coin) comes up <coin_side> , <@open_clauses>")
def if_it_comes_up(scope: Scope, position: int, outcome: Deferred) -> Term:
    return _uncalled(_after_the_flip(scope, position, outcome))


def _counting_wins(scope: Scope) -> tuple[Term, Term, Term]:
    """A flip that counts its result, and the two counts."""
    counts = scope.did("won", scope.variable()), scope.did("lost", scope.variable())
    branches = (
        seq(branch, ("let_number", count, ("plus", count, 1)))
        for branch, count in zip(arguments(flip(scope)), counts, strict=True)
    )
    for count in counts:
        scope.hoist(("let_number", count, 0))
    return ("flip", *branches), *counts


@rule("action", "flip <count> coins")
def flip_several(scope: Scope, count: Term) -> Term:
    return ("repeat", count, _counting_wins(scope)[0])


@rule("action", "flip a coin until you lose a flip")
def flip_until_lost(scope: Scope) -> Term:
    flipping, _, lost = _counting_wins(scope)
    return ("repeat_while", flipping, ("compare", lost, "eq", 0))


@rule("per", "flips? you (win|won)")
def flips_won(scope: Scope) -> Term:
    return flips(scope, "won")


def flips(scope: Scope, result: str) -> Term:
    require(result in dict(scope.affected), "no coins were flipped")
    return dict(scope.affected)[result]


@rule("per", "coins? that (comes|came) up <coin_side>")
def coins(scope: Scope, side: int) -> Term:
    require(uses(seq(*scope.sentences), "flip"), "no coins were flipped")
    scope.sentences = tuple(map(_uncalled, scope.sentences))
    return flips(scope, "won" if side == 1 else "lost")


rules(
    "happening",
    {
        "wins? a coin flip": 'where(subject,_,performs("win a flip"))',
        "loses? a coin flip": 'where(subject,_,performs("lose a flip"))',
    },
)


@rule("sentence", "otherwise , <@open_clauses>")
def if_the_flip_is_lost(scope: Scope, outcome: Deferred) -> Term:
    won, lost = arguments(only_before(scope, "flip"))
    require(
        name_of(won) == "seq" and name_of(lost) == "report" and not uses(won, "if", "may"),
        "no call",
    )
    return if_called(scope, "you", 2, outcome)


@rule("sentence", "if both coins come up <coin_side> , <@open_clauses>")
def if_both_coins(scope: Scope, side: int, outcome: Deferred) -> Term:
    return ("if", ("compare", coins(scope, side), "eq", 2), scope.step(outcome), "nothing")
