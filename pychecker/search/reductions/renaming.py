"""A key that is equal for states which differ only in which card is which."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from functools import cache, lru_cache

from pychecker.scenario.model import Reference
from pychecker.scenario.walk import parts_of
from pychecker.search.game import Game
from pychecker.search.stages import Plan
from pychecker.solver import State
from pychecker.solver.facts import members

_CARD = r"(?:\d+|made\(\d+\))"
_CARD_OF_OBJECT = re.compile(rf"(?<=obj\(){_CARD}")
_ROUNDS = 3
_MOST_FORMS_KEPT = 4096

# A fact or task with the cards taken out, as a number, and those cards.
_Link = tuple[int, tuple[str, ...]]


class Renaming:
    """Cards of one name are swapped freely, once the script and the checks are done with them."""

    def __init__(self, game: Game, plan: Plan) -> None:
        self._game = game
        self._plan = plan
        self._for_cards = cache(lambda cards: _Forms(game, cards))
        self._at = cache(self._forms_at)

    def key(self, state: State, stage: int) -> Hashable:
        return self._at(stage).key(state)

    def _forms_at(self, stage: int) -> _Forms:
        to_come = self._plan.stages[stage:], [c for at, c in self._plan.checks if at >= stage]
        needed = {n for it in parts_of(tuple(map(tuple, to_come)), Reference) for n in it.cards}
        veiled = self._game.abstraction.veil.cards
        free = {
            listed.number: "" if listed.number in veiled else listed.name
            for listed in self._game.scenario.cards
            if listed.number not in needed
        }
        bearers = Counter(free.values())
        return self._for_cards(frozenset(str(n) for n, name in free.items() if bearers[name] > 1))


class _Forms:
    """Renames some listed cards, and all that play has made."""

    def __init__(self, game: Game, cards: frozenset[str]) -> None:
        self._table = game.machine.table
        self._cards = cards
        names = [
            kind.status or kind.predicate
            for kind, declared in game.declarations.facts.items()
            if "Card" in declared.sorts
        ]
        self._by_card = re.compile(rf"\b(?:{'|'.join(names)})\((.*)")
        self._templates: dict[Hashable, int] = {}
        self._links: dict[int, _Link] = {}
        self._pinning: dict[int, list[str]] = {}
        self._alone: dict[str, int] = defaultdict(int)
        """For each card, the facts that have no other."""
        self._as_one = lru_cache(_MOST_FORMS_KEPT)(self._joint_template)
        self._renamed = self._indexed = 0
        self._link = cache(self._link_of)
        self._form = lru_cache(_MOST_FORMS_KEPT)(self._canonical)

    def key(self, state: State) -> Hashable:
        self._catch_up()
        renamed, agenda = self._renamed, state.agenda
        fixed: list[Hashable] = [state.facts & ~renamed]
        moving: list[int | _Link] = [state.facts & renamed]
        while agenda is not None:
            entry, agenda = agenda
            if isinstance(entry, int):
                fixed.append(entry & ~renamed)
                moving.append(entry & renamed)
            else:
                link = self._link(entry.text)
                fixed.append(-1 - link[0])
                moving.append(link if link[1] else 0)
        while moving and not moving[-1]:
            moving.pop()
        return *fixed, self._form(tuple(moving))

    def _canonical(self, entries: tuple[int | _Link, ...]) -> Hashable:
        """The links, with the cards numbered in an order that follows from the links alone.

        Ties are broken by name. That may keep two alike states apart, but never merges others.
        """
        links: list[tuple[int, int, tuple[str, ...]]] = []
        pinned: set[str] = set()
        for place, entry in enumerate(entries):
            if isinstance(entry, int):
                rest = entry
                for card, facts in self._alone.items() if entry else ():
                    if own := entry & facts:
                        links.append((place, self._as_one(own), (card,)))
                        rest ^= own
                for number in members(rest):
                    links.append((place, *self._links[number]))
                    pinned.update(self._pinning.get(number, ()))
            else:
                links.append((place, *entry))
        names: dict[str, Hashable] = {card: n for n, card in enumerate(_in_order(links))}
        names |= {card: card for card in pinned}
        return frozenset(
            (at, shape, *[names[card] for card in cards]) for at, shape, cards in links
        )

    def _joint_template(self, facts: int) -> int:
        """What some facts say of their one card, as a number."""
        said = frozenset(self._links[number][0] for number in members(facts))
        return self._templates.setdefault(said, len(self._templates))

    def _link_of(self, text: str) -> _Link:
        cards: list[str] = []

        def blank(match: re.Match[str]) -> str:
            if match[0] not in self._cards and match[0].isdigit():
                return match[0]
            cards.append(match[0])
            return "_"

        template = _CARD_OF_OBJECT.sub(blank, text)
        return self._templates.setdefault(template, len(self._templates)), tuple(cards)

    def _catch_up(self) -> None:
        texts = self._table.texts
        for number in range(self._indexed, len(texts)):
            # A fact that has a bare card in it holds that card to its name.
            by_card = self._by_card.search(texts[number])
            if by_card or "obj(" in texts[number]:
                link = self._link_of(texts[number])
                if by_card or link[1]:
                    self._links[number] = link
                    self._renamed |= 1 << number
                if by_card:
                    self._pinning[number] = re.findall(_CARD, by_card[1])
                elif len(link[1]) == 1:
                    self._alone[link[1][0]] |= 1 << number
        self._indexed = len(texts)


def _in_order(links: Sequence[tuple[int, int, tuple[str, ...]]]) -> list[str]:
    """By colour refinement. Each card is followed by those that it is linked to."""
    alone: dict[str, int] = defaultdict(int)
    shared = []
    for place, shape, cards in links:
        for position, card in enumerate(cards):
            alone[card] += hash((place, shape, position))
        if len(cards) > 1:
            shared.append((place, shape, cards))
    colors = dict(alone)
    for _ in range(_ROUNDS if shared else 0):
        finer = dict(colors)
        for place, shape, cards in shared:
            around = hash((place, shape, *[colors[card] for card in cards]))
            for position, card in enumerate(cards):
                finer[card] += hash((around, position))
        colors = finer
    neighbours: dict[str, set[str]] = defaultdict(set)
    for _, _, cards in shared:
        for card in cards:
            neighbours[card].update(cards)

    def ranked(cards: set[str]) -> list[str]:
        return sorted(cards, key=lambda card: (colors[card], card), reverse=True)

    order: dict[str, None] = {}
    pending = ranked(set(colors))
    while pending:
        if (card := pending.pop()) not in order:
            order[card] = None
            pending += ranked(neighbours[card] - order.keys()) if card in neighbours else ()
    return list(order)
