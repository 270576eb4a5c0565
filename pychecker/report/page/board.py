"""The starting board, as the page shows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pychecker.language import describe
from pychecker.report.english import counted, tallied
from pychecker.report.wording import Wording, mana_symbols
from pychecker.scenario.facts import player_term
from pychecker.scenario.model import MANA_TYPES, Player
from pychecker.search.board import Board
from pychecker.terms import Term, name_of

_OTHER_ZONES = ("hand", "graveyard", "exile", "command")
_RELATIONS = {"attached_to": "attached to", "attacking": "attacking", "blocking": "blocking"}


@dataclass(frozen=True, slots=True)
class Permanent:
    """One tile of the board. Equal ones are shown once."""

    name: str
    cost: str
    type_line: str
    size: str
    status: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Seat:
    """`permanents` counts those that are alike; `zones` has the others that hold anything."""

    name: str
    summary: list[str]
    permanents: dict[Permanent, int]
    zones: dict[str, str]


def seats(wording: Wording, board: Board) -> list[Seat]:
    return [_seat(wording, board, player) for player in board.scenario.players]


def _seat(wording: Wording, board: Board, player: Player) -> Seat:
    seat = player_term(player.number)
    summary = [f"{player.life:,} life", f"{counted(len(player.library), 'card')} in library"]
    if player.pool:
        summary.append(f"{mana_symbols(player.pool)} in pool")
    summary += _counters(wording, board, seat)
    summary += [f"commander: {card.name}" for card in player.commanders]

    def objects(zone: str) -> list[Term]:
        return sorted(board.in_zone(seat, zone), key=_listed_order)

    zones = {zone: "; ".join(tallied(map(board.name, objects(zone)))) for zone in _OTHER_ZONES}
    permanents = Counter(_permanent(wording, board, this) for this in objects("battlefield"))
    return Seat(player.name, summary, permanents, {zone: s for zone, s in zones.items() if s})


def _listed_order(this: Any) -> int:
    return this[1] if isinstance(this[1], int) else 0


def _permanent(wording: Wording, board: Board, this: Term) -> Permanent:
    traits = board.about("has", this)

    def named(kind: str) -> list[str]:
        return sorted(describe(t, "Characteristic") for t in traits if name_of(t) == kind)

    types = " ".join(word.capitalize() for word in named("supertype") + named("type"))
    symbols = sorted((t[1:] for t in traits if name_of(t) == "symbol"), key=_symbol_order)
    power, toughness = (board.detail("has", this, stat) for stat in ("power", "toughness"))
    return Permanent(
        board.name(this),
        "".join(describe(("mana", *symbol), "Cost") for symbol in symbols),
        " — ".join(filter(None, (types, " ".join(named("subtype"))))),
        "" if power is None else f"{power}/{toughness}",
        tuple(_status(wording, board, this)),
    )


def _symbol_order(symbol: Any) -> int:
    order = ("x", "generic", *MANA_TYPES)
    return order.index(symbol[0]) if symbol[0] in order else len(order)


def _status(wording: Wording, board: Board, this: Term) -> Iterator[str]:
    for status in sorted(board.about("is", this), key=repr):
        name = name_of(status)
        if name in ("token", "tapped", "summoning_sick", "face_down"):
            yield name.replace("_", " ")
        elif name in _RELATIONS:
            yield f"{_RELATIONS[name]} {board.name(status[1])}"
        elif name == "damage":
            yield f"{status[1]} damage"
        elif name == "chosen":
            yield f"chosen: {wording.say(status[1], 'Option')}"
        elif name == "owner" and status[1] != board.holder(this):
            yield f"owned by {board.name(status[1])}"
    yield from _counters(wording, board, this)


def _counters(wording: Wording, board: Board, holder: Term) -> list[str]:
    counters = board.counters(holder).items()
    return [counted(count, f"{wording.say(kind, 'Counter')} counter") for kind, count in counters]
