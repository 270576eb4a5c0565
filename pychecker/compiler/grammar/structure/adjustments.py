"""Sentences that adjust one part of the sentence before: how many cards, or how one enters."""

from __future__ import annotations

from typing import cast

from pychecker.compiler.build import (
    both,
    flatten,
    parts_of,
    seq,
    substitute,
    tests_of,
    unzoned,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.phrases.objects import every
from pychecker.compiler.grammar.statics.continuous import base_size
from pychecker.compiler.grammar.statics.type_changes import enters_being
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


def _varied(scope: Scope, condition: Term, old: Term, new: Term) -> Term:
    """The sentence before, in which the condition picks between two forms of one step."""
    previous = scope.previous()
    require(list(parts_of(previous)).count(old) == 1, "not clear what is replaced")
    return substitute(previous, old, ("if", condition, new, old))


def _only_step(scope: Scope, name: str) -> Term:
    steps = [step for step in flatten("seq", seq(*scope.sentences[-1:])) if name_of(step) == name]
    require(len(steps) == 1, "not clear what is replaced")
    return steps[0]


@rule("sentence", "if <condition> , search your library for <sought> instead of <number>")
def search_for_more(scope: Scope, condition: Term, wanted: tuple[Term, Term], usual: int) -> Term:
    searching = _only_step(scope, "search")
    quantity, kind = arguments(searching)[3:]
    require(arguments(quantity) == (usual,) and kind == wanted[1], "another search")
    require(not uses(condition, "v"), "it is tested before the search")
    scope.mention(arguments(searching)[0], kind, plural=True)
    return _varied(scope, condition, searching, with_argument(searching, 4, wanted[0]))


rules("how_many_kept", {"<number> of (them|those cards)": "$1", "each of those cards": "all"})
rules(
    "more_kept",
    {"put <how_many_kept> into your hand [and the rest <destination=nowhere>]": "($1,$2)"},
)


@rule(
    "sentence",
    "if <condition> , <more_kept> instead",
    overrides=["open_clauses"],
)
def keep_more(scope: Scope, condition: Term, kept: tuple[Term, Term]) -> Term:
    """ "Put one of them into your hand. If it was kicked, put two of them there instead"."""
    choice, (count, elsewhere) = _only_step(scope, "choose"), kept
    steps = flatten("seq", scope.sentences[-1])
    chosen, _, _, among = arguments(choice)
    require(("is", scope.looked_at) in flatten("and", among), "not cards that are looked at")
    require(("move", chosen, "hand") in steps and not uses(condition, "v"), "another choice")
    goals = [arguments(step)[1] for step in steps if name_of(step) == "move"]
    require(elsewhere == "nowhere" or goals == ["hand", elsewhere], "the rest go elsewhere")
    if count == "all":
        count = ("count", ("all", among))
    return _varied(scope, condition, choice, with_argument(choice, 3, ("exactly", count)))


@rule("sentence", "<more_kept> instead if <condition>", overrides=["open_clauses"])
def keep_more_if(scope: Scope, kept: tuple[Term, Term], condition: Term) -> Term:
    return keep_more(scope, condition, kept)


@rule("sentence", "if <condition> , (it|that creature) enters <late_arrival>")
def enters_so_if(scope: Scope, condition: Term, arrival: Term) -> Term:
    """614.12: the condition is tested just before the card enters."""
    require(not scope.entering and scope.sentences, "nothing has entered")
    moves = [part for part in parts_of(scope.sentences[-1]) if name_of(part) == "move"]
    moves = [move for move in moves if name_of(arguments(move)[1]) == "battlefield"]
    require(len(moves) == 1 and not uses(arrival, "created", "v"), "not clear what has entered")
    card, (_, usual) = arguments(moves[0])[0], cast(tuple[Term, Term], arguments(moves[0])[1])
    require(not scope.is_plural(card), "each would be judged on its own")
    is_on_the_card = uses(condition, "mana_value", "card_mana_value")
    require(is_on_the_card or card not in parts_of(condition), "it may be tested as a permanent")
    changed: Term = ("move", card, ("battlefield", both(usual, arrival, empty="plain")))
    return _varied(scope, condition, moves[0], changed)


@rule("sentence", "(it|they|that creature) (has|have) base power and toughness <size>")
def enters_with_size(scope: Scope, size: list[Term]) -> Term:
    """611.2e"""
    require(all(isinstance(side, int) for side in size), "not a fixed size")
    return enters_being(scope, "it", base_size(size))


rules("the_entrant", {"each of them is": "it"})


@rule("action", "returns? all <kinds> to their owners' hands except for <kinds>")
def return_all_but(scope: Scope, kind: Term, spared: Term) -> Term:
    tests = tests_of(unzoned(spared))
    require(all(name_of(test) == "subtype" for test in tests), "not a list of types")
    return ("move", every(scope, both(kind, *(("non", test) for test in tests))), "hand")
