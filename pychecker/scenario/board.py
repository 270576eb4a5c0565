"""Reads `players`: who is playing, and every card on the board."""

from __future__ import annotations

import re
from dataclasses import replace

from pychecker.scenario import limits, nodes, words
from pychecker.scenario.entries import count_and_name, entries
from pychecker.scenario.lookup import UNKNOWN, CardLookup, is_spell_only
from pychecker.scenario.model import (
    DEFAULT_LIBRARY_SIZE,
    PLAYER_ZONES,
    ListedCard,
    Player,
    Reference,
)
from pychecker.scenario.names import Names, Players, own_key, own_name
from pychecker.scenario.nodes import Items, Node, Pairs, Scalar, quoted
from pychecker.terms import Term, Text, name_of

PLAYER_KEYS = ("life", *PLAYER_ZONES, "pool", "commanders", "lands_played", "counters")
PERMANENT_KEYS = (
    *("tapped", "damage", "summoning_sick", "attached_to", "chosen", "exiled", "timestamp"),
)
CARD_KEYS = ("card", "token", "id", "count", "owner", "counters", *PERMANENT_KEYS)
CHOSEN_KEYS = ("color", "type", "player", "name")


def read_board(node: Node, starting_life: int, lookup: CardLookup) -> tuple[list[Player], Names]:
    """The players, and the listed cards as references will find them."""
    listed = _listed_players(node)
    if not 1 <= len(listed) <= limits.PLAYERS:
        cause = f"a scenario has 1 to {limits.PLAYERS} players, but this one has {len(listed)}"
        raise nodes.error(node, cause, "Indent each player under `players:`, as `  Alice: {}`.")
    names = [own_name(name, "a player's name") for name, _ in listed]
    board = _Board(Players(names), lookup)
    players = [
        board.read_player(number, name, body, starting_life)
        for number, (name, (_, body)) in enumerate(zip(names, listed, strict=True), 1)
    ]
    return players, board.finish()


def _listed_players(node: Node) -> list[tuple[Scalar, Node | None]]:
    listed: list[tuple[Scalar, Node | None]] = []
    for item in node.items if isinstance(node, Items) else (node,):
        if isinstance(item, Scalar) and isinstance(node, Items):
            listed.append((item, None))
        else:
            listed += nodes.pairs(item, "`players`")
    for name, body in listed:
        if nodes.keyword(name.text) in PLAYER_KEYS and body and not nodes.is_null(body):
            cause = f"{quoted(name.text)} stands where a player's name should"
            raise nodes.error(name, cause, "Indent it under the player that it belongs to.")
    return listed


class _Board:
    def __init__(self, players: Players, lookup: CardLookup) -> None:
        self._players, self._lookup = players, lookup
        self._cards: list[ListedCard] = []
        self._total = 0
        self._ids: dict[str, Scalar] = {}
        self._attachments: dict[int, Node] = {}
        self._timestamps: dict[int, int] = {}

    def read_player(self, number: int, name: Scalar, node: Node | None, life: int) -> Player:
        found = nodes.fields(node, f"the player {quoted(name.text)}", PLAYER_KEYS)
        given = {key: value for key, value in found.items() if not nodes.is_null(value)}
        zones = {zone: self._zone(given.get(zone), zone, number) for zone in PLAYER_ZONES}
        if "life" in found:
            life = nodes.integer(found["life"], "`life`", least=-limits.NUMBER)
        return Player(
            number=number,
            name=name.text,
            life=life,
            library=zones["library"] if "library" in given else (None,) * DEFAULT_LIBRARY_SIZE,
            pool=words.mana(given.get("pool", Scalar("")), "`pool`"),
            commanders=self._lookup.cards(given.get("commanders")),
            lands_played=nodes.integer(given.get("lands_played", Scalar("0")), "`lands_played`"),
            counters=words.counters(given.get("counters")),
            line=name.line,
        )

    def finish(self) -> Names:
        """Rank the timestamps and resolve the attachments, which may point forwards."""
        cards = self._cards
        permanents = [card.number for card in cards if card.zone == "battlefield"]
        permanents.sort(key=lambda n: (n in self._timestamps, self._timestamps.get(n, 0)))
        for rank, number in enumerate(permanents, 1):
            cards[number - 1] = replace(cards[number - 1], timestamp=rank)
        names = Names(self._players, list(cards), self._lookup)
        for number, node in self._attachments.items():
            cards[number - 1] = self._attached(cards[number - 1], node, names)
        return Names(self._players, tuple(cards), self._lookup)

    @staticmethod
    def _attached(card: ListedCard, node: Node, names: Names) -> ListedCard:
        prefer = (lambda c: c.number != card.number, lambda c: c.zone == "battlefield")
        host = names.player_or(node, lambda name: names.card(name, prefer))
        if host == Reference((card.number,)):
            raise nodes.error(node, f"{quoted(card.name)} is attached to itself")
        return replace(card, attached_to=host)

    def _zone(
        self, node: Node | None, zone: str, player: int, exiled_with: int | None = None
    ) -> tuple[int | None, ...]:
        if isinstance(node, Scalar):
            if nodes.keyword(node.text) in ("none", "empty"):
                return ()
            if re.fullmatch(r"[+-]?[0-9][0-9.,]*", node.text.strip()):
                size = nodes.integer(node, f"the size of `{zone}`", most=limits.CARDS_PER_SCENARIO)
                node = Scalar(f"{size} {UNKNOWN}", node.line)
        numbers: list[int | None] = []
        for entry in entries(node, self._lookup.is_name):
            found = self._fields(entry)
            count = self._count(found.get("count", Scalar("1", entry.line)))
            if count == 0:
                continue
            card = self._card(found, entry, zone, player)
            if zone == "library" and card.card is None:
                if found.keys() - {"card", "count"}:
                    raise nodes.error(entry, "an unknown card in a library takes only `count`")
                numbers += [None] * count
                continue
            for _ in range(count):
                numbers.append(self._add(replace(card, exiled_with=exiled_with), found))
        return tuple(numbers)

    def _fields(self, entry: Node) -> dict[str, Node]:
        if isinstance(entry, Pairs) and entry.pairs and self._lookup.find(entry.pairs[0][0].text):
            name = entry.pairs[0][0].text
            if nodes.keyword(name) not in CARD_KEYS:
                hint = f"Write `2 {name}` for several, or {{card: {name}, tapped: true}}."
                raise nodes.error(entry, f"the card {quoted(name)} is used as a key", hint)
        if isinstance(entry, Scalar):
            found: dict[str, Node] = {"card": entry}
        else:
            found = nodes.fields(entry, "a card", CARD_KEYS)
        kinds = found.keys() & {"card", "token"}
        if len(kinds) != 1:
            raise nodes.error(entry, "a card needs exactly one of the keys `card` and `token`")
        kind = kinds.pop()
        text = nodes.scalar(found[kind], "a card's name")
        count, name = count_and_name(text.text, self._lookup.is_name)
        if count != 1 and "count" in found:
            raise nodes.error(entry, "the count is given twice, with the name and as `count`")
        return {"count": Scalar(str(count), text.line), **found, kind: Scalar(name, text.line)}

    def _count(self, node: Node) -> int:
        count = nodes.integer(node, "a number of cards", most=limits.CARDS_PER_SCENARIO)
        self._total += count
        if self._total > limits.CARDS_PER_SCENARIO:
            limit = f"{limits.CARDS_PER_SCENARIO:,}"
            raise nodes.error(node, f"the board holds more than the limit of {limit} cards")
        return count

    def _card(self, found: dict[str, Node], entry: Node, zone: str, player: int) -> ListedCard:
        owner = self._players.optional(found.get("owner")) or player
        card = ListedCard(0, UNKNOWN, zone, player, owner, line=entry.line)
        card = self._lookup.identify(card, found)
        _check_place(card, found, entry)
        false = Scalar("false")
        return replace(
            card,
            id=self._id(found["id"]) if "id" in found else None,
            tapped=nodes.boolean(found.get("tapped", false), "`tapped`"),
            damage=nodes.integer(found.get("damage", Scalar("0")), "`damage`"),
            counters=words.counters(found.get("counters")),
            summoning_sick=nodes.boolean(found.get("summoning_sick", false), "`summoning_sick`"),
            chosen=self._chosen(found.get("chosen")),
        )

    def _add(self, card: ListedCard, found: dict[str, Node]) -> int:
        number = len(self._cards) + 1
        self._cards.append(replace(card, number=number))
        if "attached_to" in found:
            self._attachments[number] = found["attached_to"]
        if "timestamp" in found:
            least = -limits.NUMBER
            self._timestamps[number] = nodes.integer(found["timestamp"], "`timestamp`", least)
        if "exiled" in found:
            self._zone(found["exiled"], "exile", card.player, exiled_with=number)
        return number

    def _id(self, node: Node) -> str:
        name = own_name(node, "an id")
        key = own_key(name.text)
        if key in self._ids:
            first = self._ids[key].line
            cause = f"duplicate id {quoted(name.text)}" + (
                f" (first on line {first})" * bool(first)
            )
            raise nodes.error(name, cause, "Give each card an id of its own.")
        if self._players.find(name.text):
            raise nodes.error(name, f"the id {quoted(name.text)} is a player's name", "Rename it.")
        self._ids[key] = name
        return name.text

    def _chosen(self, node: Node | None) -> tuple[tuple[str, Term], ...]:
        found = nodes.fields(node, "`chosen`", CHOSEN_KEYS)
        chosen: list[tuple[str, Term]] = []
        if "color" in found:
            colors = words.colors(found["color"], "the chosen color")
            if len(colors) != 1:
                raise nodes.wrong_type(found["color"], "the chosen color", "one of W, U, B, R, G")
            chosen.append(("color", colors[0]))
        if "type" in found:
            types = words.qualities(found["type"], self._lookup.own_subtypes)
            if len(types) != 1 or name_of(types[0]) != "subtype":
                raise nodes.wrong_type(found["type"], "the chosen type", "one subtype, such as Elf")
            chosen.append(("type", types[0]))
        if "player" in found:
            chosen.append(("player", self._players.number(found["player"])))
        if "name" in found:
            name = nodes.scalar(found["name"], "the chosen name")
            match = self._lookup.find(name.text)
            if match is None:
                raise self._lookup.unknown(name)
            chosen.append(("name", ("name", Text(match.card.faces[match.face].name))))
        return tuple(chosen)


def _check_place(card: ListedCard, found: dict[str, Node], entry: Node) -> None:
    """Refuse what no game could hold, which is far likelier a slip than a question."""
    name = quoted(card.name)
    if card.zone == "battlefield":
        if card.card is None and card.token is None:
            raise nodes.error(entry, "an unknown card cannot be on the battlefield", "Name it.")
        if card.card and is_spell_only(card.card.faces[card.face]):
            cause = f"{name} cannot be on the battlefield: it is not a permanent card (110.4)"
            raise nodes.error(entry, cause, "List it under `hand` or `graveyard`.")
        return
    if card.token:
        raise nodes.error(entry, f"the token {name} can only be on the battlefield (111.7)")
    for key in PERMANENT_KEYS:
        if key in found:
            cause = f"`{key}` is for permanents, but {name} is listed under `{card.zone}`"
            raise nodes.error(found[key], cause)
    if card.owner != card.player and card.zone in ("hand", "library", "graveyard"):
        cause = f"{name} can only be in its owner's {card.zone} (400.3)"
        raise nodes.error(found["owner"], cause, "List it under its owner.")
