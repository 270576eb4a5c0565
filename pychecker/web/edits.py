"""The changes that the page's forms make. The scenario's reader judges each result."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

from pychecker.cards.catalog import Catalog
from pychecker.cards.decklist import parse_decklist
from pychecker.errors import InputError
from pychecker.scenario import nodes, vocabulary
from pychecker.scenario.assemble import assemble
from pychecker.scenario.lookup import UNKNOWN
from pychecker.scenario.model import (
    DEFAULT_LIBRARY_SIZE,
    PLAYER_ZONES,
    ListedCard,
    PlayerReference,
    Reference,
    Scenario,
    Target,
)
from pychecker.scenario.ordinals import reference_to
from pychecker.scenario.writer import to_data
from pychecker.scenario.writer.board import players_data
from pychecker.scenario.writer.spelling import Spelling, word
from pychecker.web.messages import Request

Document: TypeAlias = dict[str, Any]

_NAMES = ("Alice", "Bob", "Carol", "Dave", "Erin", "Frank", "Grace", "Heidi", "Ivan")


def edited(scenario: Scenario, request: Request) -> Scenario:
    document = EDITS[request.action](scenario, request)
    return assemble(nodes.from_data(document), Catalog(), scenario.name, decklists=False)


def listed_card(scenario: Scenario, request: Request) -> ListedCard:
    return scenario.card(request.number("card", 1, len(scenario.cards)))


def _unpinned(scenario: Scenario) -> Document:
    """Choices that were made on one board need not be on offer on another."""
    return to_data(replace(scenario, choices=()))


def _player(scenario: Scenario, request: Request, field: str = "player") -> int:
    return request.number(field, 1, len(scenario.players))


def _zone(request: Request) -> str:
    if request["zone"] not in PLAYER_ZONES:
        raise InputError(f"there is no zone {nodes.quoted(request['zone'])}")
    return request["zone"]


def _with_entries(scenario: Scenario, request: Request, zone: str, new: list[Any]) -> Document:
    """In a library, they go on top."""
    document = _unpinned(scenario)
    player = document["players"][scenario.player(_player(scenario, request)).name]
    old = player.get(zone, DEFAULT_LIBRARY_SIZE if zone == "library" else 0)
    if isinstance(old, int):
        old = [f"{old} {UNKNOWN}"] if old else []
    player[zone] = [*new, *old] if zone == "library" else [*old, *new]
    return document


def _add_card(scenario: Scenario, request: Request) -> Document:
    if not request["card"]:
        raise InputError("type a card's name")
    if request["zone"] == "token":
        return _with_entries(scenario, request, "battlefield", [{"token": request["card"]}])
    return _with_entries(scenario, request, _zone(request), [request["card"]])


def _add_deck(scenario: Scenario, request: Request) -> Document:
    """As a library, it takes the place of one that is wholly unknown."""
    catalog, zone = Catalog(), _zone(request)
    deck = [e for e in parse_decklist(request["deck"], "", catalog.find) if e.in_deck]
    for entry in deck:
        catalog.require(entry.name, line=entry.line)
    players = (
        replace(player, library=())
        if zone == "library"
        and player.number == _player(scenario, request)
        and not any(player.library)
        else player
        for player in scenario.players
    )
    entries = [{"card": entry.name, "count": entry.copies} for entry in deck]
    return _with_entries(replace(scenario, players=tuple(players)), request, zone, entries)


def _placed(scenario: Scenario, old: ListedCard, new: ListedCard | None) -> Document:
    """With one card changed, or gone. If it has left its zone, nothing is linked to it."""
    stays = new is not None and (new.zone, new.player) == (old.zone, old.player)
    in_play = new is not None and new.zone == old.zone
    cards = [new if card is old else card for card in scenario.cards]
    linked = tuple(card if in_play else _unlinked(card, old.number) for card in cards if card)
    players = []
    for player in scenario.players:
        library = tuple(number for number in player.library if stays or number != old.number)
        if new and not stays and (new.zone, new.player) == ("library", player.number):
            library = (new.number, *library)
        players.append(replace(player, library=library))
    changed = replace(scenario, cards=linked, players=tuple(players))
    # The script keeps its words for a card that is gone, and the reader then says what is amiss.
    whole = replace(changed, cards=(old, *linked))
    return _unpinned(whole) | {"players": players_data(changed, Spelling(whole))}


def _unlinked(card: ListedCard, gone: int) -> ListedCard:
    link = Reference((gone,))
    return replace(
        card,
        attached_to=None if card.attached_to == link else card.attached_to,
        attacking=None if card.attacking == link else card.attacking,
        blocking=tuple(attacker for attacker in card.blocking if attacker != link),
        exiled_with=None if card.exiled_with == gone else card.exiled_with,
    )


def _moved(scenario: Scenario, card: ListedCard, request: Request) -> ListedCard:
    zone, player = _zone(request), _player(scenario, request)
    if zone == card.zone:
        borrowed = card.owner != card.player and zone in ("battlefield", "exile")
        return replace(card, player=player, owner=card.owner if borrowed else player)
    bare = ListedCard(card.number, card.name, zone, player, player, card.card, card.face)
    stamp = _next_timestamp(scenario) if zone == "battlefield" else 0
    return replace(bare, token=card.token, described=card.described, id=card.id, timestamp=stamp)


def _next_timestamp(scenario: Scenario) -> int:
    return max(card.timestamp for card in scenario.cards) + 1


def _move_card(scenario: Scenario, request: Request) -> Document:
    card = _off_the_stack(scenario, request)
    return _placed(scenario, card, _moved(scenario, card, request))


def _remove_card(scenario: Scenario, request: Request) -> Document:
    return _placed(scenario, _off_the_stack(scenario, request), None)


def _off_the_stack(scenario: Scenario, request: Request) -> ListedCard:
    card = listed_card(scenario, request)
    if card.zone == "stack":
        raise InputError("a spell that starts on the stack is changed in the text, under `stack`")
    return card


def _change_card(scenario: Scenario, request: Request) -> Document:
    card = _off_the_stack(scenario, request)
    new = _moved(scenario, card, request)
    if not card.zone == new.zone == "battlefield":
        return _placed(scenario, card, new)
    counts: Document = {word(kind): request[f"counter {word(kind)}"] for kind, _ in card.counters}
    if request["kind"]:
        counts[request["kind"]] = request["count"]
    counters = vocabulary.counters(nodes.from_data(counts))
    scenario, host = _with_host(scenario, card, request)
    new = replace(
        new,
        owner=_player(scenario, request, "owner") if request["owner"] else new.player,
        tapped=bool(request["tapped"]),
        untapped=bool(card.attacking and not request["tapped"] and (card.tapped or card.untapped)),
        summoning_sick=bool(request["summoning_sick"]),
        damage=request.number("damage"),
        # No loyalty counters is not the same as the printed number.
        counters=tuple((kind, n) for kind, n in counters if n or kind in ("loyalty", "defense")),
        attached_to=host,
        timestamp=_next_timestamp(scenario) if request["newest"] else card.timestamp,
    )
    return _placed(scenario, card, new)


def _with_host(
    scenario: Scenario, card: ListedCard, request: Request
) -> tuple[Scenario, Target | None]:
    """A host that shares its name gets an id, by which it is found wherever the others go."""
    if request["host"].startswith("player "):
        seat = replace(request, fields={"player": request["host"].removeprefix("player ")})
        return scenario, PlayerReference(_player(scenario, seat))
    if not request["host"]:
        return scenario, None
    host = scenario.card(request.number("host", 1, len(scenario.cards)))
    if host is not card and reference_to(scenario, host.number).text not in (host.id, host.name):
        taken = {other.id for other in scenario.cards}
        name = next(n for i in range(1, len(taken) + 2) if (n := f"host {i}") not in taken)
        cards = (replace(host, id=name) if other is host else other for other in scenario.cards)
        scenario = replace(scenario, cards=tuple(cards))
    return scenario, Reference((host.number,))


def _change_player(scenario: Scenario, request: Request) -> Document:
    number, name = _player(scenario, request), request["name"]
    if any(other.name == name and other.number != number for other in scenario.players):
        raise InputError(f"another player is called {nodes.quoted(name)}")
    players = (replace(p, name=name) if p.number == number else p for p in scenario.players)
    document = _unpinned(replace(scenario, players=tuple(players)))
    document["players"][name] |= {"life": request["life"], "pool": request["pool"] or "none"}
    return document


def _add_player(scenario: Scenario, _: Request) -> Document:
    document = _unpinned(scenario)
    document["players"][next(name for name in _NAMES if name not in document["players"])] = {}
    return document


def _remove_player(scenario: Scenario, request: Request) -> Document:
    document = _unpinned(scenario)
    del document["players"][scenario.player(_player(scenario, request)).name]
    return document


def _set_turn(scenario: Scenario, request: Request) -> Document:
    player = scenario.player(_player(scenario, request)).name
    return _unpinned(scenario) | {"turn": {"player": player, "step": request["step"]}}


def _with_step(scenario: Scenario, step: Any) -> Document:
    document: Document = to_data(scenario)
    return document | {"play": [*document.get("play", ()), step]}


def _add_step(scenario: Scenario, request: Request) -> Document:
    return _with_step(scenario, request.data("step"))


def _advance(scenario: Scenario, request: Request) -> Document:
    return _with_step(scenario, {"advance": request["step"]})


def _add_effect(scenario: Scenario, request: Request) -> Document:
    player = scenario.player(_player(scenario, request)).name
    return _with_step(scenario, {"effect": request["effect"], "by": player})


def _declare(scenario: Scenario, request: Request) -> Document:
    """Each field but `verb` is one ticked pair of a creature and what it attacks or blocks."""
    pairs = [request.data(name) for name in request.fields if name != "verb"]
    if not pairs:
        raise InputError("tick at least one creature")
    return _with_step(scenario, {request["verb"]: pairs})


def _remove_step(scenario: Scenario, request: Request) -> Document:
    place = request.number("step", 1, len(scenario.play))
    return _unpinned(replace(scenario, play=scenario.play[: place - 1] + scenario.play[place:]))


def _choose(scenario: Scenario, request: Request) -> Document:
    return _unpinned(scenario) | {"choices": request.data("choices")}


def _add_check(scenario: Scenario, request: Request) -> Document:
    kind = request["kind"]
    that = {request["subject"]: {request["property"]: request["value"]}}
    forced = {"player": scenario.player(scenario.active_player).name, "that": that}
    claims = {"can_force": forced, "odds": forced | {"is": ">= 0"}}
    document: Document = to_data(scenario)
    check = {kind: claims.get(kind, that)}
    return document | {"expect": [*document.get("expect", ()), check]}


def _remove_check(scenario: Scenario, request: Request) -> Document:
    place = request.number("check", 1, len(scenario.expect))
    return to_data(replace(scenario, expect=scenario.expect[: place - 1] + scenario.expect[place:]))


EDITS: dict[str, Callable[[Scenario, Request], Document]] = {
    "add-card": _add_card,
    "add-deck": _add_deck,
    "move-card": _move_card,
    "change-card": _change_card,
    "remove-card": _remove_card,
    "add-player": _add_player,
    "change-player": _change_player,
    "remove-player": _remove_player,
    "set-turn": _set_turn,
    "add-step": _add_step,
    "advance": _advance,
    "add-effect": _add_effect,
    "declare": _declare,
    "remove-step": _remove_step,
    "choose": _choose,
    "add-check": _add_check,
    "remove-check": _remove_check,
}
