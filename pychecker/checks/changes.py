"""What differs between two boards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from pychecker.search.board import Board
from pychecker.search.names import label_of
from pychecker.solver.declarations import Kind
from pychecker.terms import Term, Text, arguments, name_of

# An aspect, with the counter, characteristic or status that it is about, if any.
_Aspects = dict[tuple[str, "Term | None"], Any]

_SHOWN_ELSEWHERE = frozenset({"controller", "power", "toughness", "name", "symbol", "mana_value"})
_RELATIONS = frozenset({"attacking", "blocking", "attached_to", "chosen"})

# What has an aspect of its own, or goes without saying.
_OF_TURN = frozenset(map(Kind, ("active", "step", "result", "stacked", "effect", "delayed")))
_OF_PLAYER = frozenset({*map(Kind, ("life", "pool", "library_size")), Kind("is", "counters")})
_OF_OBJECT = frozenset(map(Kind, ("zone", "position", "has", "ability"))) | {
    Kind("is", status)
    for status in (
        *("card", "token", "owner", "summoning_sick", "tapped", "face_down", "damage", "counters"),
        *("spell_copy", "stack_ability", "activated_ability", "triggered_ability"),
    )
}


@dataclass(frozen=True, slots=True)
class Change:
    """An aspect of `subject` (of each of `copies` alike objects) went from one value to another.

    Players have `life`, `status`, `pool`, `library` (its size) and `counters`. Objects have `zone`
    (`None` if out of the game), `controller`, `power`, `toughness`, `damage`, `counters`, `has`,
    `position` and each of their statuses. The subject "turn" has `step`, with whose it is, and
    `stack`: what was left on it when the game ended. Whatever else counts in an outcome is the
    `key` of the aspect `other`.
    """

    subject: str
    aspect: str
    key: Term | None
    before: Any
    after: Any
    copies: int = 1
    group: int = field(default=0, compare=False)
    """Tells apart objects that have one name."""


def changes_between(start: Board, end: Board) -> tuple[Change, ...]:
    """Of the turn, then of each player, then of the objects, with those that fared alike as one."""
    found = list(_differences("turn", _of_turn(start), _of_turn(end)))
    for player in start.players:
        found += _player_changes(start, end, player.seat)
    differences, cards = start.differences(end), start.objects | end.objects
    alike = Counter(_card_changes(start, end, card, differences.get(card)) for card in cards)
    for group, (changes, copies) in enumerate(alike.items(), 1):
        found += (replace(change, copies=copies, group=group) for change in changes)
    return tuple(found)


def _player_changes(start: Board, end: Board, seat: Term) -> Iterator[Change]:
    before, after = _of_player(start, seat), _of_player(end, seat)
    if after["status", None] == "lost":
        # All that they had has left with them, which goes without saying.
        after = before | {aspect: after[aspect] for aspect in (("status", None), ("life", None))}
    return _differences(start.name(seat), before, after)


def _card_changes(
    start: Board, end: Board, card: Term, predicates: set[str] | None
) -> tuple[Change, ...]:
    if predicates is None:
        return ()
    old, new = start.objects.get(card), end.objects.get(card)
    owner = start.object(old).owner
    if new is None and owner and end.player(owner).status == "lost":
        return ()
    name = label_of(start, old) if old else label_of(end, end.objects[card])
    if predicates == {"position"}:
        # One draw moves up every card of a library.
        places = start.object(old).position, end.object(new).position
        return (Change(name, "position", None, *places),)
    before, after = _of_object(start, old), _of_object(end, new)
    if after.get(("zone", None)) != "battlefield":
        # Leaving the battlefield is one change, and not the loss of each characteristic.
        before = {aspect: before.get(aspect) for aspect in (*after, ("zone", None))}
    elif old is None:
        # Likewise for coming to exist.
        before = {aspect: True for aspect in after if aspect[0] == "has"}
    return tuple(_differences(name, before, after))


def _differences(subject: str, before: _Aspects, after: _Aspects) -> Iterator[Change]:
    for aspect, key in before | after:
        old, new = before.get((aspect, key)), after.get((aspect, key))
        if old != new:
            yield Change(subject, aspect, key, old, new)


def _of_turn(board: Board) -> _Aspects:
    player, step = board.turn
    left = sorted(board.plain_name(item.source) for item in board.stack for _ in range(item.copies))
    return {
        ("step", None): (board.name(player), step),
        ("stack", None): ", ".join(left) or None,
        **_others(board.described(None, _OF_TURN)),
    }


def _of_player(board: Board, seat: Term) -> _Aspects:
    player = board.player(seat)
    return {
        ("status", None): player.status,
        ("life", None): player.life,
        ("pool", None): player.pool,
        ("library", None): player.library_size,
        **{("counters", kind): count for kind, count in player.counters.items()},
        **_others(board.described(seat, _OF_PLAYER)),
    }


def _of_object(board: Board, term: Term | None) -> _Aspects:
    if term is None:
        return {}
    this = board.object(term)
    aspects: _Aspects = {("zone", None): this.whereabouts, ("position", None): this.position}
    aspects["controller", None] = board.name(this.holder or "nobody")
    aspects |= {("counters", kind): count for kind, count in this.counters.items()}
    if this.whereabouts == "battlefield":
        aspects |= {
            ("name", None): board.name(term),
            ("damage", None): this.damage or None,
            ("power", None): this.number("power"),
            ("toughness", None): this.number("toughness"),
            **{
                ("has", t): True for t in this.characteristics if name_of(t) not in _SHOWN_ELSEWHERE
            },
            ("tapped", None): this.tapped or None,
            ("face_down", None): this.face_down or None,
        }
    return aspects | _others(board.described(term, _OF_OBJECT))


def _others(described: list[Term]) -> _Aspects:
    aspects: _Aspects = {}
    for term in described:
        relation = name_of(term), None
        if name_of(term) in _RELATIONS and relation not in aspects:
            (other,) = arguments(term)
            aspects[relation] = other.value if isinstance(other, Text) else other
        else:
            aspects["other", term] = True
    return aspects
