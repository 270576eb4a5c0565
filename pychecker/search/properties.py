"""The value that a property has on a board."""

from __future__ import annotations

from pychecker.scenario.facts import player_term
from pychecker.scenario.model import (
    DESIGNATIONS,
    PlayerReference,
    Property,
    Reference,
    StackEntry,
    Value,
)
from pychecker.search.board import Board, StackItem
from pychecker.search.entities import GameObject, PlayerState
from pychecker.search.unknown import Unknown
from pychecker.terms import Term, Text, arguments, name_of


def read_property(board: Board, wanted: Property) -> Value | Unknown | None:
    """`None` where there is none, as for a land's power. `could_produce` needs a survey."""
    subject = wanted.subject
    if subject is None:
        return _of_game(board, wanted.name)
    if isinstance(subject, PlayerReference):
        return _of_player(board, board.player(player_term(subject.number)), wanted)
    if wanted.name == "triggered":
        return sum(times for card, times in board.rows("trigger_count") if card in subject.cards)
    value, *others = {_of_object(board, this, wanted) for this in objects_for(board, subject)}
    return Unknown((("tokens_differ", Text(subject.text)),)) if others else value


def objects_for(board: Board, reference: Reference) -> list[GameObject]:
    """The object that one listed card now is, or those that play has made under a name."""
    if reference.cards:
        return [board.object(board.represented_by(reference.cards[0]))]
    made = (this for this in board.objects.values() if stands_for(board, reference, this))
    return list(map(board.object, made)) or [board.object(None)]


def stands_for(board: Board, reference: Reference, term: Term) -> bool:
    if name_of(term) != "obj":
        return False
    this = board.object(term)
    is_made = this.is_token or (reference.is_copy and not this.is_card)
    return arguments(term)[0] in reference.cards or (is_made and reference.token in this.names)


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
        return stands_for(board, reference, source)
    names = {reference.token}
    for number in reference.cards:
        listed = board.scenario.card(number)
        names |= {listed.name, listed.card.name if listed.card else None}
    return board.name(source) in names


def _of_game(board: Board, name: str) -> Value:
    if name == "stack":
        return sum(item.copies for item in board.stack)
    if name == "monarch":
        return next((seat[1] for (seat,) in board.rows("monarch")), "none")
    if name == "daytime":
        return next((daytime for (daytime,) in board.rows("daytime")), "none")
    player, step = board.turn
    return step if name == "step" else player[1]


def _of_player(board: Board, player: PlayerState, wanted: Property) -> Value | None:
    match wanted.name, wanted.key:
        case "life", _:
            return player.life
        case "status", _:
            return player.status
        case "speed", _:
            return player.speed
        case "city_blessing", _:
            return "blessed" in player.designations
        case "pool", _:
            return player.pool
        case "counters", kind if kind is not None:
            return player.counters.get(kind, 0)
        case zone, Text(name):
            return sum(name in board.object(it).names for it in board.in_zone(player.seat, zone))
        case "library", _:
            return player.library_size
    return len(board.in_zone(player.seat, wanted.name))


def _of_object(board: Board, this: GameObject, wanted: Property) -> Value | None:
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
        case "attached_to", _:
            return _host(board, this.attached_to)
        case "level", _:
            return 1 + sum(name_of(mark) == "level" for mark in this.designations)
        case name, _ if name in DESIGNATIONS:
            return name in this.designations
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


def _host(board: Board, host: Term | None) -> Value:
    """As a condition would refer to it."""
    match host:
        case ("p", int(seat)):
            return PlayerReference(seat)
        case ("obj", int(card), _):
            return Reference((card,), text=board.name(host))
        case ("obj", *_):
            this = board.object(host)
            is_copy = name_of(this.face or "") != "token"
            return Reference((), this.names[-1], board.name(host), is_copy)
    return "none"
