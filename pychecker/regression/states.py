"""A whole board as plain data, in an order that does not depend on the search."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from pychecker.language.english.phrases import plain_words
from pychecker.scenario.model import PLAYER_ZONES
from pychecker.search.board import Board
from pychecker.search.properties import in_mana_order, pool_of
from pychecker.terms import Term, Text, arguments, name_of


def state_data(board: Board) -> dict[str, Any]:
    """Keys follow the conditions of the scenario format."""
    turn = {"player": board.name(board.rows("active")[0][0]), "step": board.rows("step")[0][0]}
    seats = sorted(seat for (seat,) in board.rows("seat"))
    stack = [
        {"source": board.name(item.source), "controller": board.name(item.controller)}
        for item in board.stack
        for _ in range(item.copies)
    ]
    players = {board.name(seat): _player(board, seat) for seat in seats}
    pending = {
        "effects": sum(row[-1] for row in board.rows("effect")),
        "delayed_triggers": sum(row[-1] for row in board.rows("delayed")),
    }
    return {"turn": turn, "players": players, "stack": stack, "pending": pending}


def state_lines(board: Board) -> list[str]:
    """The same, a line for each thing."""
    data = state_data(board)
    lines = [f"turn: {data['turn']['player']}, {data['turn']['step']}"]
    for name, player in data["players"].items():
        lines += (f"{name}'s {key}: {player[key]}" for key in ("life", "library_size"))
        lines += [f"{name} {player['status']}"] * (player["status"] != "playing")
        lines += [f"{name}'s pool: {player['pool']}"] * bool(player["pool"])
        lines += (f"{name}'s {kind} counters: {n}" for kind, n in player["counters"].items())
        for zone in PLAYER_ZONES:
            lines += (f"{name}'s {zone}: {_described(name, card)}" for card in player[zone])
    for place, item in enumerate(data["stack"], 1):
        lines.append(f"stack {place}: {item['source']} ({item['controller']})")
    return lines + [f"pending {what}: {count}" for what, count in data["pending"].items() if count]


def changed_lines(start: Board, end: Board) -> tuple[str, ...]:
    """The lines that have gone, marked `-`, and those that are new, marked `+`."""
    before, after = Counter(state_lines(start)), Counter(state_lines(end))
    marked = [(line, "-", count) for line, count in (before - after).items()]
    marked += [(line, "+", count) for line, count in (after - before).items()]
    marked.sort(key=lambda row: (row[0].partition(":")[0], row[1] == "+", row[0]))
    lines = (f"{sign} {line}" + f" (x{count})" * (count > 1) for line, sign, count in marked)
    return tuple(lines) or ("nothing changes",)


def _described(holder: str, card: dict[str, Any]) -> str:
    parts = [
        card["name"] + (f" ({card['id']})" if "id" in card else ""),
        " ".join([card.get("colors", ""), *card.get("is", ())]).strip(),
        f"{card['power']}/{card.get('toughness')}" if "power" in card else "",
        *card.get("has", ()),
        *(flag for flag in ("token", "tapped") if card.get(flag)),
        *(f"{key} {card[key]}" for key in ("position", "damage", "attached_to") if card.get(key)),
        *(f"{kind} counters {count}" for kind, count in card.get("counters", {}).items()),
        f"owner {card['owner']}" if card.get("owner", holder) != holder else "",
    ]
    return ", ".join(filter(None, parts))


def _player(board: Board, seat: Term) -> dict[str, Any]:
    data: dict[str, Any] = {
        "status": board.one("result", seat, "playing"),
        "life": board.one("life", seat),
        "pool": _letters(pool_of(board, seat).elements()),
        "counters": _counters(board, seat),
        "library_size": board.one("library_size", seat),
    }
    for zone in PLAYER_ZONES:
        objects = (_object(board, this) for this in board.in_zone(seat, zone))
        data[zone] = sorted(objects, key=lambda card: (card.get("position", 0), repr(card)))
    return data


def _object(board: Board, this: Term) -> dict[str, Any]:
    number, statuses = arguments(this)[0], board.about("is", this)
    data = {
        "name": next(iter(board.names_of(this)), "unknown"),
        "id": board.scenario.card(number).id if isinstance(number, int) else None,
        "position": board.one("position", this),
        "counters": _counters(board, this) or None,
    }
    if board.one("zone", this) == "battlefield":
        has = board.about("has", this)
        host = board.detail("is", this, "attached_to")
        data |= {
            "owner": board.name(board.detail("is", this, "owner")),
            "token": "token" in statuses,
            "tapped": "tapped" in statuses,
            "damage": board.detail("is", this, "damage", 0),
            "attached_to": host and board.name(host),
            "colors": _letters(board.details("has", this, "color")),
            "is": [word for kind in ("supertype", "type", "subtype") for word in _words(has, kind)],
            "has": _words(has, "keyword"),
            **{stat: board.detail("has", this, stat) for stat in ("power", "toughness")},
        }
    return {key: value for key, value in data.items() if value is not None}


def _letters(types: Iterable[Any]) -> str:
    return "".join(in_mana_order(types)).upper()


def _words(characteristics: list[Term], kind: str) -> list[str]:
    return sorted({_word(arguments(term)[-1]) for term in characteristics if name_of(term) == kind})


def _counters(board: Board, subject: Term) -> dict[str, int]:
    return dict(sorted((_word(kind), count) for kind, count in board.counters(subject).items()))


def _word(term: Term) -> str:
    match term:
        case Text(word) | ("named", Text(word)):
            return word
        case ("pt", int(power), int(toughness)):
            sign = "-" if min(power, toughness) < 0 else "+"
            return "/".join(f"{n:+}" if n else f"{sign}0" for n in (power, toughness))
    return plain_words(term, _word)
