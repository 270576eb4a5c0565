"""Abilities that change nothing once a game is under way. Each is a marker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler.build import (
    named,
)
from pychecker.compiler.parser import Deferred, rule, rules, terminal
from pychecker.terms import Term


@rule(
    "line",
    "if this card is in your opening hand , you may begin the game with it on the battlefield .",
    "any time you could mulligan and this card is in your hand , you may exile all the cards from "
    "your hand , then draw that many cards .",
)
@rule(
    "line",
    "if this card is in your opening hand and you're not the starting player , "
    "<@opening_action> . if you do , <@step> .",
)
def opening_hand(*_actions: Deferred) -> list[Term]:
    """103.6a: this only matters before the first turn, where no scenario begins."""
    return [("keyword", named("may begin on the battlefield"))]


@terminal("to_the_end")
def to_the_end(words: Sequence[str]) -> Iterator[tuple[int, None]]:
    yield len(words), None


@rule("own_line", "you may reveal this card from your opening hand . if you do , <to_the_end>")
def revealed_at_the_start(_effect: None) -> list[Term]:
    """103.6b: it is done before the first turn, and a scenario cannot list that it was."""
    return [("keyword", named("may be revealed from an opening hand"))]


@rule("line", "~ can be your commander .")
def can_be_commander() -> list[Term]:
    return [("keyword", named("can be your commander"))]


@rule("own_line", "a deck can have (any number of|up to <number>) cards named ~ .")
def deck_limit(_most: int | None) -> list[Term]:
    return [("keyword", named("own deck limit"))]


rules("opening_action", {"you may begin the game with ~ on the battlefield <entry>": "$1"})
