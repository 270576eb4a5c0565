"""Reads `players`: who is playing, and every card on the board."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pychecker.cards.decklist import read_decklist
from pychecker.compiler.model import Card
from pychecker.errors import InputError
from pychecker.scenario import limits, links, nodes, vocabulary
from pychecker.scenario.entries import entries
from pychecker.scenario.listing import Listing
from pychecker.scenario.lookup import UNKNOWN, CardLookup
from pychecker.scenario.model import (
    DEEDS,
    DEFAULT_LIBRARY_SIZE,
    PLAYER_ZONES,
    ListedCard,
    Player,
)
from pychecker.scenario.names import Names
from pychecker.scenario.nodes import Items, Node, Pairs, Scalar, quoted
from pychecker.scenario.players import Players, own_name

PLAYER_KEYS = (
    "life", *PLAYER_ZONES, "pool", "commanders", "lands_played", "counters", "this_turn",
    "last_turn", "commander_casts", "commander_damage", "speed", "city_blessing",
)  # fmt: skip
SPELL_KEYS = ("card", "id", "controller", "owner", "targets", "modes", "x", "kicked", "cost")
DECKLIST_SUFFIXES = (".txt", ".dec", ".dck")
_TOP_SPEED = 4
_MOST_CARDS_IN_A_TURN = 1000


def read_board(node: Node, starting_life: int, lookup: CardLookup, folder: Path | None) -> Board:
    """The players and their zones. A decklist is looked for in `folder`, if there is one."""
    listed = _listed_players(node)
    if not 1 <= len(listed) <= limits.PLAYERS:
        cause = f"a scenario has 1 to {limits.PLAYERS} players, but this one has {len(listed)}"
        raise nodes.error(node, cause, "Indent each player under `players:`, as `  Alice: {}`.")
    names = [own_name(name, "a player's name") for name, _ in listed]
    board = Board(Players(names), lookup, folder)
    for name, (_, body) in zip(names, listed, strict=True):
        board.add_player(name, body, starting_life)
    return board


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


class Board:
    """Numbers the cards in file order as they are read, and then links them up."""

    def __init__(self, players: Players, lookup: CardLookup, folder: Path | None) -> None:
        self.players, self._lookup, self._folder = players, lookup, folder
        self._listing = Listing(players, lookup)
        self._seats: list[tuple[Player, Node | None]] = []
        self._cards: list[ListedCard] = []
        self._total = 0
        self._keys: dict[int, dict[str, Node]] = {}
        self._timestamps: dict[int, int] = {}

    def add_player(self, name: Scalar, node: Node | None, life: int) -> None:
        number = len(self._seats) + 1
        found = nodes.fields(node, f"the player {quoted(name.text)}", PLAYER_KEYS)
        given = {key: value for key, value in found.items() if not nodes.is_null(value)}
        zones = {zone: self._zone(given.get(zone), zone, number) for zone in PLAYER_ZONES}
        if "life" in found:
            life = nodes.integer(found["life"], "`life`", least=-limits.NUMBER)
        commanders = self._lookup.cards(given.get("commanders"))
        player = Player(
            number=number,
            name=name.text,
            life=life,
            library=zones["library"] if "library" in given else (None,) * DEFAULT_LIBRARY_SIZE,
            pool=vocabulary.mana(given.get("pool", Scalar("")), "`pool`"),
            commanders=commanders,
            lands_played=nodes.integer(given.get("lands_played", Scalar("0")), "`lands_played`"),
            counters=vocabulary.counters(given.get("counters")),
            this_turn=_deeds(given.get("this_turn"), "`this_turn`"),
            last_turn=_deeds(given.get("last_turn"), "`last_turn`"),
            commander_casts=self._casts(given.get("commander_casts"), commanders),
            speed=nodes.integer(given.get("speed", Scalar("0")), "`speed`", most=_TOP_SPEED),
            city_blessing=nodes.boolean(
                given.get("city_blessing", Scalar("no")), "`city_blessing`"
            ),
            line=name.line,
        )
        self._seats.append((player, given.get("commander_damage")))

    def add_spell(self, entry: Node, active: int) -> tuple[int, dict[str, Node]]:
        """List a card on the stack, and give its number and its keys."""
        found: dict[str, Node] = {"card": entry}
        if not isinstance(entry, Scalar):
            found = nodes.fields(entry, "a spell of `stack`", SPELL_KEYS)
        nodes.required(found, "card", entry, "a spell of `stack`")
        controller = self.players.optional(found.get("controller")) or active
        self._count(Scalar("1", entry.line))
        return self._add(self._listing.card(found, entry, "stack", controller), found), found

    def finish(self) -> tuple[list[Player], Names]:
        """Rank the timestamps and resolve the references, which may point forwards."""
        cards = self._cards
        permanents = [card.number for card in cards if card.zone == "battlefield"]
        permanents.sort(key=lambda n: (n in self._timestamps, self._timestamps.get(n, 0)))
        for rank, number in enumerate(permanents, 1):
            cards[number - 1] = replace(cards[number - 1], timestamp=rank)
        names = Names(self.players, list(cards), self._lookup)
        attackers = {number for number, found in self._keys.items() if "attacking" in found}
        for number, found in self._keys.items():
            cards[number - 1] = links.linked(cards[number - 1], found, names, attackers)
        players = [player for player, _ in self._seats]
        damaged = [
            replace(player, commander_damage=links.commander_damage(node, player, players, names))
            for player, node in self._seats
        ]
        return damaged, Names(self.players, tuple(cards), self._lookup)

    def _casts(self, node: Node | None, commanders: Sequence[Card]) -> tuple[tuple[str, int], ...]:
        casts: dict[str, int] = {}
        for name, count in nodes.pairs(node, "`commander_casts`"):
            found = self._lookup.find(name.text)
            if found is None or found.card not in commanders:
                cause = f"{quoted(name.text)} is not among this player's `commanders`"
                raise nodes.error(name, cause, "Add it there.")
            if found.card.name in casts:
                raise nodes.duplicate(name, name)
            casts[found.card.name] = nodes.integer(count, "a number of casts")
        return tuple(casts.items())

    def _decklist(self, node: Node) -> Node:
        """The cards of a deck in the order of its file, without commanders and sideboard."""
        name = nodes.scalar(node, "a decklist's file", limits.WORDING_LENGTH)
        if not name.text.lower().endswith(DECKLIST_SUFFIXES):
            raise nodes.wrong_type(node, "a decklist", f"a file ({', '.join(DECKLIST_SUFFIXES)})")
        if self._folder is None:
            raise nodes.error(node, "no file is read here", "Paste the decklist's cards instead.")
        path = str(self._folder / name.text)
        try:
            deck = [entry for entry in read_decklist(path, self._lookup.find) if entry.in_deck]
            for entry in deck:
                if not self._lookup.find(entry.name):
                    raise self._lookup.unknown(Scalar(entry.name, entry.line))
        except InputError as problem:
            place = ":".join(str(part) for part in (path, problem.line) if part)
            raise nodes.error(node, f"{place}: {problem.cause}", problem.suggestion) from None
        return nodes.from_data([{"card": e.name, "count": e.copies} for e in deck], node.line)

    def _zone(
        self, node: Node | None, zone: str, player: int, exiled_with: int | None = None
    ) -> tuple[int | None, ...]:
        """Add a zone's cards, and give their numbers. An unknown card in a library has none."""
        if isinstance(node, Pairs) and [key.text for key, _ in node.pairs] == ["decklist"]:
            node = self._decklist(node.pairs[0][1])
        elif isinstance(node, Scalar) and node.text.lower().endswith(DECKLIST_SUFFIXES):
            node = self._decklist(node)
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
        if found.keys() & links.KEYS:
            self._keys[number] = found
        if "timestamp" in found:
            least = -limits.NUMBER
            self._timestamps[number] = nodes.integer(found["timestamp"], "`timestamp`", least)
        if "exiled" in found:
            self._zone(found["exiled"], "exile", card.player, exiled_with=number)
        return number


def _deeds(node: Node | None, what: str) -> tuple[tuple[str, int], ...]:
    found = nodes.fields(node, what, DEEDS)
    most = dict.fromkeys(("spells_cast", "cards_drawn"), _MOST_CARDS_IN_A_TURN)
    return tuple(
        (deed, nodes.integer(found[deed], f"`{deed}`", most=most.get(deed, limits.NUMBER)))
        for deed in DEEDS
        if deed in found
    )
