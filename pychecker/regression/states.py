"""A whole board as plain data, in an order that does not depend on the search."""

from __future__ import annotations

from collections import Counter
from typing import Any

from pychecker.language.english.phrases import plain_words
from pychecker.scenario.model import PLAYER_ZONES
from pychecker.search.board import Board
from pychecker.search.entities import GameObject, PlayerState, Trait
from pychecker.solver.declarations import Kind
from pychecker.terms import Term, Text, arguments

# What has a key of its own. All else that counts in an outcome is listed under `also`.
_KEYED = frozenset(
    {
        *map(Kind, ("active", "step", "stacked", "effect", "delayed")),
        *map(
            Kind, ("result", "life", "pool", "library_size", "zone", "position", "has", "ability")
        ),
        *(Kind("is", name) for name in ("card", "token", "owner", "tapped", "damage", "counters")),
        Kind("is", "attached_to"),
    }
)


def state_data(board: Board) -> dict[str, Any]:
    """Keys follow the conditions of the scenario format."""
    active, step = board.turn
    stack = [
        {"source": board.name(item.source), "controller": board.name(item.controller)}
        for item in board.stack
        for _ in range(item.copies)
    ]
    return {
        "turn": {"player": board.name(active), "step": step},
        "players": {board.name(player.seat): _player(board, player) for player in board.players},
        "stack": stack,
        "pending": {
            "effects": sum(row[-1] for row in board.rows("effect")),
            "delayed_triggers": sum(row[-1] for row in board.rows("delayed")),
        },
        **_also(board, None),
    }


def state_lines(board: Board, version: int) -> list[str]:
    """The same, a line for each thing. Version 1 has nothing of `also`."""

    def also(holder: dict[str, Any]) -> list[str]:
        return holder.get("also", []) if version > 1 else []

    data = state_data(board)
    lines = [f"turn: {data['turn']['player']}, {data['turn']['step']}"]
    lines += (f"game: {fact}" for fact in also(data))
    for name, player in data["players"].items():
        lines += (f"{name}'s {key}: {player[key]}" for key in ("life", "library_size"))
        lines += [f"{name} {player['status']}"] * (player["status"] != "playing")
        lines += [f"{name}'s pool: {player['pool']}"] * bool(player["pool"])
        lines += (f"{name}'s {kind} counters: {n}" for kind, n in player["counters"].items())
        lines += (f"{name}: {fact}" for fact in also(player))
        for zone in PLAYER_ZONES:
            cards = (", ".join([_described(name, card), *also(card)]) for card in player[zone])
            lines += (f"{name}'s {zone}: {card}" for card in cards)
    for place, item in enumerate(data["stack"], 1):
        lines.append(f"stack {place}: {item['source']} ({item['controller']})")
    return lines + [f"pending {what}: {count}" for what, count in data["pending"].items() if count]


def changed_lines(start: Board, end: Board, version: int = 1) -> tuple[str, ...]:
    """The lines that have gone, marked `-`, and those that are new, marked `+`."""
    before, after = Counter(state_lines(start, version)), Counter(state_lines(end, version))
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


def _player(board: Board, player: PlayerState) -> dict[str, Any]:
    data: dict[str, Any] = {
        "status": player.status,
        "life": player.life,
        "pool": "".join(player.pool).upper(),
        "counters": _counters(player.counters),
        "library_size": player.library_size,
    }
    for zone in PLAYER_ZONES:
        objects = (_object(board, this) for this in board.in_zone(player.seat, zone))
        data[zone] = sorted(objects, key=lambda card: (card.get("position", 0), repr(card)))
    return data | _also(board, player.seat)


def _object(board: Board, term: Term) -> dict[str, Any]:
    number, this = arguments(term)[0], board.object(term)
    data: dict[str, Any] = {
        "name": next(iter(this.names), "unknown"),
        "id": board.scenario.card(number).id if isinstance(number, int) else None,
        "position": this.position,
        "counters": _counters(this.counters) or None,
    }
    if this.whereabouts == "battlefield":
        data |= {
            "owner": this.owner and board.name(this.owner),
            "token": this.is_token,
            "tapped": this.tapped,
            "damage": this.damage,
            "attached_to": this.attached_to and board.name(this.attached_to),
            "colors": "".join(this.colors).upper(),
            "is": [*_words(this, "supertype"), *_words(this, "type"), *_words(this, "subtype")],
            "has": _words(this, "keyword"),
            "power": this.number("power"),
            "toughness": this.number("toughness"),
        }
    return {key: value for key, value in data.items() if value is not None} | _also(board, term)


def _also(board: Board, subject: Term | None) -> dict[str, list[str]]:
    facts = sorted(map(_word, board.described(subject, _KEYED)))
    return {"also": facts} if facts else {}


def _words(this: GameObject, kind: Trait) -> list[str]:
    return sorted({_word(term[-1]) for term in this.traits(kind)})


def _counters(counters: dict[Term, int]) -> dict[str, int]:
    return dict(sorted((_word(kind), count) for kind, count in counters.items()))


def _word(term: Term) -> str:
    match term:
        case Text(word) | ("named", Text(word)):
            return word
        case ("pt", int(power), int(toughness)):
            sign = "-" if min(power, toughness) < 0 else "+"
            return "/".join(f"{n:+}" if n else f"{sign}0" for n in (power, toughness))
    return plain_words(term, _word)
