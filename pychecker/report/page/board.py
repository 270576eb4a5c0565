"""The starting board, as the page shows it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

from pychecker.language import describe
from pychecker.report.english import counted, tallied
from pychecker.report.wording import Wording, mana_symbols
from pychecker.scenario.facts import player_term
from pychecker.scenario.model import MANA_TYPES, Player
from pychecker.search.board import Board
from pychecker.search.entities import Trait
from pychecker.solver.declarations import Kind
from pychecker.terms import Term, arguments

_OTHER_ZONES = ("hand", "graveyard", "exile", "command")
# What has a place of its own on the page.
_SHOWN = {
    *map(Kind, ("zone", "has", "ability", "life", "pool", "library_size")),
    *(Kind("is", status) for status in ("card", "owner", "counters")),
}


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
    summary += status_words(wording, board, seat, board.player(seat).counters)
    summary += [f"commander: {card.name}" for card in player.commanders]

    def objects(zone: str) -> list[Term]:
        return sorted(board.in_zone(seat, zone), key=_listed_order)

    zones = {zone: "; ".join(tallied(map(board.name, objects(zone)))) for zone in _OTHER_ZONES}
    permanents = Counter(permanent_of(wording, board, this) for this in objects("battlefield"))
    return Seat(player.name, summary, permanents, {zone: s for zone, s in zones.items() if s})


def _listed_order(this: Any) -> int:
    return this[1] if isinstance(this[1], int) else 0


def permanent_of(wording: Wording, board: Board, term: Term) -> Permanent:
    this = board.object(term)

    def named(kind: Trait) -> list[str]:
        return sorted(describe(trait, "Characteristic") for trait in this.traits(kind))

    types = " ".join(word.capitalize() for word in named("supertype") + named("type"))
    symbols = sorted(map(arguments, this.traits("symbol")), key=_symbol_order)
    power, toughness = this.number("power"), this.number("toughness")
    status = status_words(wording, board, term, this.counters)
    if this.owner and this.owner != this.holder:
        status.append(f"owned by {board.name(this.owner)}")
    return Permanent(
        board.name(term),
        "".join(describe(("mana", *symbol), "Cost") for symbol in symbols),
        " — ".join(filter(None, (types, " ".join(named("subtype"))))),
        "" if power is None else f"{power}/{toughness}",
        tuple(status),
    )


def _symbol_order(symbol: Any) -> int:
    order = ("x", "generic", *MANA_TYPES)
    return order.index(symbol[0]) if symbol[0] in order else len(order)


def status_words(
    wording: Wording, board: Board, holder: Term, counters: dict[Term, int]
) -> list[str]:
    said = [wording.say(fact, "State") for fact in board.described(holder, _SHOWN)]
    said += (counted(n, f"{wording.say(kind, 'Counter')} counter") for kind, n in counters.items())
    return list(filter(None, said))
