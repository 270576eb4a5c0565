"""What to call the players and objects that a term mentions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from pychecker.search.board import Board, item_of
from pychecker.terms import Term, arguments, name_of, subterms

Names = Mapping[Term, str]

# What stands behind a script's `effect:` step, which has no card.
EFFECT = "the effect"


def names_in(terms: Iterable[Term], *boards: Board) -> dict[Term, str]:
    """A label for each player and object in the terms, from the first board that knows it."""
    names: dict[Term, str] = {}
    for part in (part for term in terms for part in subterms(term)):
        if isinstance(part, tuple) and name_of(part) in ("p", "obj") and part not in names:
            board = next((board for board in boards if board.object(part).face), boards[-1])
            names[part] = label_of(board, part)
    return names


def label_of(board: Board, subject: Term) -> str:
    """Its name, and whose it is or what it really is, if that may be in doubt."""
    name = board.name(subject)
    if name_of(subject) != "obj":
        return name
    number, this = arguments(subject)[0], board.object(subject)
    whose = _whose(board, this.owner) if this.owner else "the"
    if this.is_unknown:
        return f"{whose} unknown card"
    if not this.is_card and not this.face:
        items = (item_of(row[1]) for row in board.rows("stacked"))
        source = next((item.source for item in items if item.identity == subject), None)
        return f"the ability of {board.name(source)}" if source and source != subject else EFFECT
    if not isinstance(number, int):
        if this.zone == "command":
            return f"{whose} emblem" if name == "Emblem" else name
        token = f"{whose} {name.removesuffix(' Token')} token"
        return token if this.is_token else f"the copy of {name}"
    listed = board.scenario.card(number)
    if listed.card and not listed.id and all(f.name not in name for f in listed.card.faces):
        return f"{listed.name} (as {name})"
    owners = {other.owner for other in board.scenario.cards if other.name == name}
    return f"{whose} {name}" if len(owners) > 1 else name


def _whose(board: Board, player: Term) -> str:
    name = board.name(player)
    return "your" if name == "You" else f"{name}'s"
