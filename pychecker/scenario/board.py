"""Reads `players`: who is playing, and every card on the board."""

from __future__ import annotations

import re
from dataclasses import replace

from pychecker.scenario import limits, nodes, vocabulary
from pychecker.scenario.entries import entries
from pychecker.scenario.listing import Listing
from pychecker.scenario.lookup import UNKNOWN, CardLookup
from pychecker.scenario.model import (
    DEFAULT_LIBRARY_SIZE,
    PLAYER_ZONES,
    ListedCard,
    Player,
    Reference,
)
from pychecker.scenario.names import Names
from pychecker.scenario.nodes import Items, Node, Scalar, quoted
from pychecker.scenario.players import Players, own_name

PLAYER_KEYS = ("life", *PLAYER_ZONES, "pool", "commanders", "lands_played", "counters")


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
    """Numbers the cards in file order as the players are read, and then links them up."""

    def __init__(self, players: Players, lookup: CardLookup) -> None:
        self._players, self._lookup = players, lookup
        self._listing = Listing(players, lookup)
        self._cards: list[ListedCard] = []
        self._total = 0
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
            pool=vocabulary.mana(given.get("pool", Scalar("")), "`pool`"),
            commanders=self._lookup.cards(given.get("commanders")),
            lands_played=nodes.integer(given.get("lands_played", Scalar("0")), "`lands_played`"),
            counters=vocabulary.counters(given.get("counters")),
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
        """Add a zone's cards, and give their numbers. An unknown card in a library has none."""
        if isinstance(node, Scalar):
            if nodes.keyword(node.text) in ("none", "empty"):
                return ()
            if re.fullmatch(r"[+-]?[0-9][0-9.,]*", node.text.strip()):
                size = nodes.integer(node, f"the size of `{zone}`", most=limits.CARDS_PER_SCENARIO)
                node = Scalar(f"{size} {UNKNOWN}", node.line)
        numbers: list[int | None] = []
        for entry in entries(node, self._lookup.is_name):
            found = self._listing.fields(entry)
            count = self._count(found["count"])
            if count == 0:
                continue
            card = self._listing.card(found, entry, zone, player)
            if zone == "library" and card.card is None:
                if found.keys() - {"card", "count"}:
                    raise nodes.error(entry, "an unknown card in a library takes only `count`")
                numbers += [None] * count
                continue
            for _ in range(count):
                numbers.append(self._add(replace(card, exiled_with=exiled_with), found))
        return tuple(numbers)

    def _count(self, node: Node) -> int:
        count = nodes.integer(node, "a number of cards", most=limits.CARDS_PER_SCENARIO)
        self._total += count
        if self._total > limits.CARDS_PER_SCENARIO:
            limit = f"{limits.CARDS_PER_SCENARIO:,}"
            raise nodes.error(node, f"the board holds more than the limit of {limit} cards")
        return count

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
