"""The value that a property has on a board."""

from __future__ import annotations

from pychecker.scenario.facts import player_term
from pychecker.scenario.model import (
    PlayerReference,
    Property,
    Reference,
    StackEntry,
    Value,
)
from pychecker.search.board import Board, StackItem
from pychecker.search.entities import GameObject, PlayerState
from pychecker.terms import Term, Text, arguments, name_of


def read_property(board: Board, wanted: Property) -> Value | None:
    """`None` where there is none, as for a land's power. `could_produce` needs a survey."""
    subject = wanted.subject
    if subject is None:
        return _of_game(board, wanted.name)
    if isinstance(subject, PlayerReference):
        return _of_player(board, board.player(player_term(subject.number)), wanted)
    return _of_object(object_for(board, subject), wanted)


def object_for(board: Board, reference: Reference) -> GameObject:
    """The object that one listed card now is."""
    return board.object(board.objects.get(reference.cards[0]))


def stack_is(board: Board, entries: tuple[StackEntry, ...]) -> bool:
    """Whether an ordered stack holds just these, top first."""
    items = [item for item in board.stack for _ in range(item.copies)]
    if len(items) != len(entries):
        return False
    return all(_fits(board, entry, item) for entry, item in zip(entries, items, strict=True))


def _fits(board: Board, entry: StackEntry, item: StackItem) -> bool:
    if entry.controller is not None and item.controller != player_term(entry.controller):
        return False
    return entry.source is None or _designates(board, entry.source, item.source)


def _designates(board: Board, reference: Reference, source: Term) -> bool:
    """Whether a reference fits a source, which is an object or only `some(Name)`."""
    if name_of(source) == "obj":
        named = reference.token in board.object(source).names and board.object(source).is_token
        return named or arguments(source)[0] in reference.cards
    names = {reference.token}
    for number in reference.cards:
        listed = board.scenario.card(number)
        names |= {listed.name, listed.card.name if listed.card else None}
    return board.name(source) in names


def _of_game(board: Board, name: str) -> Value:
    if name == "stack":
        return sum(item.copies for item in board.stack)
    player, step = board.turn
    return step if name == "step" else player[1]


def _of_player(board: Board, player: PlayerState, wanted: Property) -> Value | None:
    match wanted.name, wanted.key:
        case "life", _:
            return player.life
        case "status", _:
            return player.status
        case "pool", _:
            return player.pool
        case "counters", kind if kind is not None:
            return player.counters.get(kind, 0)
        case zone, Text(name):
            return sum(name in board.object(it).names for it in board.in_zone(player.seat, zone))
        case "library", _:
            return player.library_size
    return len(board.in_zone(player.seat, wanted.name))


def _of_object(this: GameObject, wanted: Property) -> Value | None:
    match wanted.name, wanted.key:
        case "zone", _:
            return this.zone
        case "could_produce", _:
            return this.could_produce
        case "colors", _:
            return this.colors
        case "controller", _:
            return this.controller and this.controller[1]
        case "owner", _:
            return this.owner and this.owner[1]
        case "tapped", _:
            return this.tapped
        case "face_down", _:
            return this.face_down
        case "damage", _:
            return this.damage
        case "power", _:
            return this.number("power")
        case "toughness", _:
            return this.number("toughness")
        case "counters", kind if kind is not None:
            return this.counters.get(kind, 0)
        case "has", keyword:
            return ("keyword", keyword) in this.traits("keyword")
        case "is", quality if quality is not None:
            return this.has_quality(quality)
    raise ValueError(f"an object has no property {wanted.name}")
