"""What to call the players and objects that a term mentions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from pychecker.search.board import Board
from pychecker.terms import Term, arguments, name_of, subterms

Names = Mapping[Term, str]

# What stands behind a script's `effect:` step, which has no card.
EFFECT = "the effect"


def names_in(terms: Iterable[Term], *boards: Board) -> dict[Term, str]:
    """A label for each player and object in the terms, from the first board that knows it."""
    names: dict[Term, str] = {}
    for part in (part for term in terms for part in subterms(term)):
        if isinstance(part, tuple) and name_of(part) in ("p", "obj") and part not in names:
            board = next((board for board in boards if board.about("face", part)), boards[-1])
            names[part] = label_of(board, part)
    return names


def label_of(board: Board, subject: Term) -> str:
    """Its name, and whose it is if that may be in doubt."""
    name = board.name(subject)
    owner = board.detail("is", subject, "owner")
    if owner and name_of(arguments(subject)[0]) == "made" and "token" in board.about("is", subject):
        return f"{_whose(board, owner)} {name} token"
    if (
        name_of(subject) == "obj"
        and not board.about("face", subject)
        and not board.details("is", subject, "card")
    ):
        return EFFECT
    owners = {card.owner for card in board.scenario.cards if card.name == name}
    return f"{_whose(board, owner)} {name}" if owner and len(owners) > 1 else name


def _whose(board: Board, player: Term) -> str:
    name = board.name(player)
    return "your" if name == "You" else f"{name}'s"
