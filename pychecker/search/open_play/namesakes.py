"""Tells permanents of one name apart, where a strategy treats them differently."""

from __future__ import annotations

from dataclasses import replace

from pychecker.search.board import Board
from pychecker.search.game import Game, top_task
from pychecker.search.graph import Edge, Node
from pychecker.search.lines import Choice, choice_of
from pychecker.search.names import label_of
from pychecker.terms import Term, arguments, name_of

_PAYING = "pay_mana"


def told_apart(game: Game, node: Node, edge: Edge) -> Choice:
    """The choice of an edge, with a number for each permanent that shares its label."""
    assert edge.branch is not None
    choice = choice_of(game, node.state, edge.branch, len(node.edges or ()))
    if top_task(node.state) == _PAYING:
        return choice
    board = game.board(node.state)
    names = {this: name + _number(board, this, name) for this, name in choice.names.items()}
    return replace(choice, names=names)


def _number(board: Board, this: Term, name: str) -> str:
    """It counts the cards in every zone, so that it stays the same as they come and go."""
    if name_of(this) != "obj" or board.object(this).zone != "battlefield":
        return ""
    alike = [it for it in board.objects.values() if board.name(it) == board.name(this)]
    cards = sorted((arguments(it)[0] for it in alike if label_of(board, it) == name), key=_order)
    return f" #{cards.index(arguments(this)[0]) + 1}" if len(cards) > 1 else ""


def _order(card: Term) -> tuple[Term, ...]:
    """Listed cards come before those that play has made."""
    return (0, card) if isinstance(card, int) else (1, *arguments(card))
