"""A scenario's board as plain data."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from pychecker.scenario.lookup import UNKNOWN
from pychecker.scenario.model import (
    DEFAULT_LIBRARY_SIZE,
    PLAYER_ZONES,
    Counters,
    ListedCard,
    Player,
    Scenario,
)
from pychecker.scenario.nodes import Data
from pychecker.scenario.writer.spelling import Spelling, mana_text, without_none, word
from pychecker.terms import Term


def players_data(scenario: Scenario, spelling: Spelling) -> dict[str, Data]:
    board = _Board(scenario, spelling)
    return {player.name: board.player(player) for player in scenario.players}


class _Board:
    """Writes each card under its player and zone, or under the permanent that exiled it."""

    def __init__(self, scenario: Scenario, spelling: Spelling) -> None:
        self._scenario, self._spelling = scenario, spelling
        self._timestamps = _timestamps(scenario.cards)
        self._places: dict[object, list[ListedCard | None]] = defaultdict(list)
        for listed in scenario.cards:
            self._places[listed.exiled_with or (listed.player, listed.zone)].append(listed)

    def player(self, player: Player) -> Data:
        zones = {zone: self._zone(self._places[player.number, zone]) for zone in PLAYER_ZONES}
        library = [None if n is None else self._spelling.cards[n] for n in player.library]
        is_default = library == [None] * DEFAULT_LIBRARY_SIZE
        zones["library"] = None if is_default else self._zone(library) or 0
        return without_none(
            life=None if player.life == self._scenario.starting_life else player.life,
            **zones,
            pool=mana_text(player.pool) if player.pool else None,
            commanders=[card.name for card in player.commanders] or None,
            lands_played=player.lands_played or None,
            counters=_counters(player.counters),
            this_turn=dict(player.this_turn) or None,
            last_turn=dict(player.last_turn) or None,
            commander_casts=dict(player.commander_casts) or None,
            commander_damage={self._spelling.target(c): n for c, n in player.commander_damage}
            or None,
            speed=player.speed or None,
            city_blessing=player.city_blessing or None,
        )

    def _zone(self, cards: Sequence[ListedCard | None]) -> Data | None:
        unknown: dict[str, Data] = {"card": UNKNOWN}
        entries = [self._entry(card) if card else unknown for card in cards]
        if all(entry == unknown for entry in entries):
            return len(entries) or None
        zone: list[Data] = []
        for entry, alike in groupby(entries):
            count = len(list(alike))
            if entry.keys() == {"card"}:
                zone.append(entry["card"] if count == 1 else f"{count} {entry['card']}")
            else:
                zone.append(entry if count == 1 else {**entry, "count": count})
        return zone

    def _entry(self, card: ListedCard) -> dict[str, Data]:
        spelling = self._spelling
        # A front face may share its name with another card, which would then be read instead.
        shared = card.card and card.face == 0 and card.card.layout not in ("transform", "modal_dfc")
        name = card.card.name if card.card and shared else card.described or card.name
        original = (card.copy_of.described or card.copy_of.name) if card.copy_of else None
        return without_none(
            **{"token" if card.token else "card": name},
            id=card.id,
            owner=None if card.owner == card.player else spelling.player(card.owner),
            copy_of=None if card.token and original == name else original,
            face_down="manifested" if card.manifested else card.face_down or None,
            tapped=card.tapped or (False if card.untapped else None),
            attacking=None if card.attacking is None else spelling.target(card.attacking),
            blocking=[spelling.target(attacker) for attacker in card.blocking] or None,
            level=card.level if card.level > 1 else None,
            **dict.fromkeys(card.designations, True),
            damage=card.damage or None,
            counters=_counters(card.counters),
            summoning_sick=card.summoning_sick or None,
            attached_to=None if card.attached_to is None else spelling.target(card.attached_to),
            chosen={kind: self._chosen(value) for kind, value in card.chosen} or None,
            exiled=self._zone(self._places[card.number]),
            timestamp=self._timestamps.get(card.number) or None,
        )

    def _chosen(self, value: Term) -> str:
        if isinstance(value, int):
            return self._spelling.player(value)
        return value.upper() if isinstance(value, str) else word(value)


def _counters(counters: Counters) -> Data | None:
    return {word(kind): count for kind, count in counters} or None


def _timestamps(cards: Iterable[ListedCard]) -> dict[int, int]:
    """The fewest `timestamp` keys that give these ranks: a new one wherever file order breaks."""
    stamps: dict[int, int] = {}
    stamp = previous = 0
    for card in sorted((c for c in cards if c.timestamp), key=lambda card: card.timestamp):
        if card.number < previous:
            stamp += 1
        stamps[card.number], previous = stamp, card.number
    return stamps
