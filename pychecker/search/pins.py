"""Narrows a choice to the answers that the script has given for it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pychecker.errors import InputError
from pychecker.scenario.facts import player_term
from pychecker.scenario.model import MANA_TYPES, Answer, Pin, PlayerReference
from pychecker.scenario.walk import parts_of
from pychecker.search.board import Board
from pychecker.search.game import Game
from pychecker.search.properties import stands_for
from pychecker.solver import Branch, State
from pychecker.terms import Term

_Way = tuple[int, tuple[Branch, State]]


class Pins:
    """Remembers which answers have fitted a choice, since one that never does is a mistake."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._used: set[int] = set()

    def narrow(self, pins: Sequence[Pin], state: State, ways: list[_Way]) -> list[_Way]:
        """The ways with the most answers in them, and the least besides; all, if none has any."""
        board = self._game.board(state)
        answers = [answer for pin in pins if _applies(pin, board) for answer in pin.answers]
        scores = [self._score(answers, branch.chose or ("none",), board) for _, (branch, _) in ways]
        best = max(scores, default=(0, 0))
        return [
            way for way, score in zip(ways, scores, strict=True) if not best[0] or score == best
        ]

    def require_all_used(self) -> None:
        scenario = self._game.scenario
        for answer in parts_of(scenario.play, Answer):
            if id(answer) not in self._used:
                cause = f'no choice offers the answer "{answer.text}"'
                hint = "For a choice of another card, write `choose: {CARD: [ANSWER]}`."
                raise InputError(cause, scenario.file, answer.line, hint)

    def _score(
        self, answers: list[Answer], labels: Iterable[Term], board: Board
    ) -> tuple[int, int]:
        fitting = [[a for a in answers if _fits(a, _value(label), board)] for label in labels]
        self._used.update(id(answer) for some in fitting for answer in some)
        return sum(map(bool, fitting)), -fitting.count([])


def _applies(pin: Pin, board: Board) -> bool:
    """An action that a free player takes is none of the script's, whose steps all say `free`."""
    source = pin.source
    if source is None and board.held(("given", "source")):
        return bool(board.held(("given", "free")))
    return source is None or any(stands_for(board, source, it) for it in board.held("self"))


def _value(label: Term) -> Term:
    """What a `chose` label comes to as an answer."""
    match label:
        case ("picked" | "targets" | "x", value):
            return value
        case ("pays" | "does_not_pay" as verb, _):
            return "yes" if verb == "pays" else "no"
        case ("mana", ("bag", *counts)) if len(counts) - counts.count(0) == 1:
            return ("color", next(t for t, n in zip(MANA_TYPES, counts, strict=True) if n))
    return label


def _fits(answer: Answer, value: Term, board: Board) -> bool:
    if isinstance(answer.thing, PlayerReference):
        return value == player_term(answer.thing.number) or value in answer.terms
    return value in answer.terms or bool(answer.thing and stands_for(board, answer.thing, value))
