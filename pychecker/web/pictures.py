"""A board as plain values for the templates."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

from pychecker.cards.support import support_of
from pychecker.report.english import counted, times
from pychecker.report.page.board import Permanent, permanent_of, status_words
from pychecker.report.wording import Wording, mana_symbols
from pychecker.scenario.facts import player_term
from pychecker.scenario.model import PLAYER_ZONES, Player
from pychecker.search.board import NO_SOURCE, Board, StackItem


@dataclass(frozen=True, slots=True)
class Tile:
    """Equal ones are shown once. `number` is a listed card's; `mana` is what it could produce."""

    card: Permanent
    mana: str
    is_partial: bool
    number: int | None = field(compare=False)


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    summary: list[str]
    zones: dict[str, Counter[Tile]]


@dataclass(frozen=True, slots=True)
class Picture:
    turn: str
    stack: list[str]
    seats: list[Seat]


def picture_of(wording: Wording, board: Board, surveyed: bool | None = None) -> Picture:
    """`surveyed` is false if the survey of mana was undecided, and `None` if none was made."""
    active, step = board.turn
    stack = [times(_stacked(board, item), item.copies) for item in board.stack]
    seats = [_seat(wording, board, player, surveyed) for player in board.scenario.players]
    return Picture(f"{board.name(active)}'s {wording.say(step, 'Step')}", stack, seats)


def _stacked(board: Board, item: StackItem) -> str:
    name = board.name(item.source)
    what = name if item.is_spell or name == NO_SOURCE else f"the ability of {name}"
    return f"{what} ({board.name(item.controller)})"


def _seat(wording: Wording, board: Board, player: Player, surveyed: bool | None) -> Seat:
    seat = player_term(player.number)
    state = board.player(seat)
    summary = [] if state.status == "playing" else [state.status]
    summary += [] if state.life is None else [f"{state.life:,} life"]
    summary += [f"{mana_symbols(state.pool)} in pool"] if state.pool else []
    summary += [f"{counted(state.library_size, 'card')} in library"]
    summary += status_words(wording, board, seat, state.counters)
    zones = {
        zone: Counter(
            _tile(wording, board, this, surveyed)
            for this in _in_order(board, board.in_zone(seat, zone))
        )
        for zone in PLAYER_ZONES
    }
    return Seat(player, summary, zones)


def _in_order(board: Board, objects: Collection[Any]) -> list[Any]:
    """A library from the top; otherwise as listed, and then what play has made."""

    def place(this: Any) -> tuple[int, bool, str]:
        return board.object(this).position or 0, not isinstance(this[1], int), f"{this[1]!r:>9}"

    return sorted(objects, key=place)


def _tile(wording: Wording, board: Board, this: Any, surveyed: bool | None) -> Tile:
    it = board.object(this)
    number = this[1] if isinstance(this[1], int) else None
    card = board.scenario.card(number).card if number else None
    mana = ""
    if surveyed is not None and it.zone == "battlefield":
        mana = mana_symbols(it.could_produce) if surveyed and not it.doubts else "undecided"
        mana = mana or ("nothing" if it.has_quality(("type", "land")) else "")
    shown = permanent_of(wording, board, this)
    if it.position:
        shown = replace(shown, status=(f"position {it.position}",))
    is_partial = card is not None and support_of(card) == "partial"
    return Tile(shown, mana, is_partial, number)
