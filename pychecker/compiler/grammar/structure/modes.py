"""Modal spells and abilities (700.2)."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pychecker.compiler.build import (
    ONE,
    both,
    flatten,
    join,
    parts_of,
    rewrite,
    seq,
    uses,
    with_argument,
)
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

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


@rule(
    "body",
    "choose one . if <condition> [as you cast this spell] , choose one or more instead . <mode+>",
)
def one_or_more_modes(condition: Term, modes: list[Term]) -> Term:
    return modal(("depending", condition, ("between", 1, len(modes)), ONE), modes)


@rule("activation", "<cost> : choose <mode_count> . <restrictions> <mode+>")
def restricted_modes(cost: Term, quantity: Term, restriction: Term, modes: list[Term]) -> Term:
    return ("activated", cost, modal(quantity, modes), restriction)


@rule(
    "body", "choose (<mode_count>|one or more) . each mode must target a different player . <mode+>"
)
def modes_for_different_players(quantity: Term | None, modes: list[Term]) -> Term:
    """Each mode's target is other than those of the modes before it."""
    apart: list[Term] = []
    for each in modes:
        aims = [part for part in parts_of(each) if name_of(part) == "targeting"]
        require(aims == [each] and "player" in flatten("and", arguments(each)[2]), "not a player")
        others = (("non", ("is", ("target", arguments(earlier)[0]))) for earlier in apart)
        apart.append(with_argument(each, 3, both(arguments(each)[2], *others)))
    if quantity is not None:
        return modal(quantity, apart)
    has_any = any(arguments(each)[2] == "player" for each in modes)
    players: Term = ("count", "players" if has_any else "opponents")
    fewer: Term = ONE
    for most in range(2, len(modes) + 1):  # 700.2b: no more than can have targets
        fewer = ("depending", ("compare", players, "ge", most), ("between", 1, most), fewer)
    return modal(fewer, apart)


@rule(
    "body",
    "choose one . if <condition> [as you cast this spell] , you may choose two instead . <mode+>",
)
def one_or_two(condition: Term, modes: list[Term]) -> Term:
    return modal(("depending", condition, ("between", 1, 2), ONE), modes)


# A mode more than once

_AGAIN = "you may choose the same mode more than once ."


def _repeatable(modes: list[Term], most: list[int]) -> list[Term]:
    """700.2d: each mode, followed by its further instances. Targets are numbered anew."""
    numbered, whole = 0, []
    for number, (instruction, times) in enumerate(zip(modes, most, strict=True), 1):
        own = [arguments(p)[0] for p in parts_of(instruction) if name_of(p) == "targeting"]
        instances = []
        for nth in range(1, times + 1):
            numbers = {old: numbered + new for new, old in enumerate(own, 1)}
            numbered += len(own)
            again = rewrite(instruction, partial(_renumbered, numbers))
            is_due: Term = ("mode_repeated", number, nth)
            instances.append(("if", is_due, again, "nothing") if nth > 1 else again)
        whole.append(seq(*instances))
    return whole


def _renumbered(numbers: dict[Term, int], part: Term) -> Term:
    if name_of(part) not in ("target", "targeting"):
        return part
    return with_argument(part, 1, numbers[arguments(part)[0]])


@rule("body", f"choose <number> . {_AGAIN} <mode+>")
def with_repeats(scope: Scope, count: int, modes: list[Term]) -> Term:
    require(scope.source.is_spell and count < 6, "a trigger may have too few modes to choose from")
    return modal(("with_repeats", count), _repeatable(modes, [count] * len(modes)))


@rule("paws", "{p} [<paws=0>]")
def paws(more: int) -> int:
    return more + 1


@rule("paw_mode", "<paws> — <@body>")
def paw_mode(scope: Scope, worth: int, instructions: Deferred) -> tuple[int, Term]:
    return worth, mode(scope, instructions)


@rule("body", f"choose up to <number> {{p}} worth of modes . {_AGAIN} <paw_mode+>")
def pawprints(most: int, modes: list[tuple[int, Term]]) -> Term:
    """700.2i"""
    worths = [worth for worth, _ in modes]
    require(worths == list(range(1, len(modes) + 1)) and most < 10, "not the usual worths")
    instances = _repeatable([each for _, each in modes], [most // worth for worth in worths])
    return modal(("pawprints", most), instances)


@rule("body", "choose one that hasn't been chosen <remembered> . <mode+>")
def one_unchosen_after_a_stop(duration: Term, modes: list[Term]) -> Term:
    return one_unchosen(duration, modes)


@rule("body", "choose up to <x> — <mode+>")
@rule("body", "choose up to x , where x is <amount> — <mode+>")
def up_to_so_many(most: Term, modes: list[Term]) -> Term:
    require(not uses(most, "v", "target"), "not known as modes are chosen")
    return modal(("up_to", most), modes)


@rule("body", "choose <mode_count> . x is <amount> . <@mode+>")
def modes_with_x(
    scope: Scope, quantity: Term, amount: Term, modes: Callable[[], list[Term]]
) -> Term:
    with scope.setting(x=amount):
        choice = modal(quantity, modes())
    require(quantity == ONE and not uses(choice, "seq"), "608.2h: X would be counted again")
    return choice


rules(
    "one_mode",
    {"one that hasn't been chosen <remembered>": "one_unchosen($1)"},
)


@rule("body", "choose <one_mode> and <@clause> (—|.) <mode+>")
def mode_and_more(scope: Scope, quantity: Term, clause: Deferred, modes: list[Term]) -> Term:
    """Whichever mode is chosen, the clause is part of the ability, and comes before it."""
    with scope.setting(resolving=True):
        first = scope.step(clause)
    require(not uses(seq(first, *modes), "target"), "the clause would depend on a mode's target")
    return modal(quantity, [seq(first, each) for each in modes])
