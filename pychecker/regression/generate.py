"""Random scenarios from supported cards, and their shrinking."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any, TypeAlias

from pychecker.compiler.model import Card
from pychecker.regression.drafts import (
    Draft,
    activations,
    can_start_in_play,
    card_types,
    play_steps,
)
from pychecker.solver import Encodings
from pychecker.terms import name_of, subterms

_Route: TypeAlias = tuple[str | int, ...]

_PLAYERS = ("Alice", "Bob", "Carol")
_LANDS = ("Forest", "Island", "Mountain", "Plains", "Swamp")
_NAME = re.compile(r"\b[a-z]\w*")
_SHARE_OF_FOCUS = 0.5


def changed_words(before: Encodings, after: Encodings) -> set[str]:
    """The names in the rules that only one of the copies has."""
    texts = {rule.text for rule in before.rules} ^ {rule.text for rule in after.rules}
    return {name for text in texts for name in _NAME.findall(text)}


class Generator:
    """Deals boards and scripts. Half of the cards use one of the words in `focus`, if any does."""

    def __init__(self, cards: Sequence[Card], focus: Collection[str] = ()) -> None:
        self._cards = cards
        users: dict[str, list[Card]] = defaultdict(list)
        for card in cards if focus else ():
            abilities = (ability for face in card.faces for ability in face.abilities)
            for word in {name_of(term) for ability in abilities for term in subterms(ability)}:
                if word in focus:
                    users[word].append(card)
        self._focused = [users[word] for word in sorted(users)]

    def draft(self, seed: int, number: int) -> Draft:
        """The same seed and number always give the same scenario."""
        random = Random(f"{seed} {number}")
        names = _PLAYERS[: random.choice((2, 2, 2, 3))]
        players = {name: self._side(random) for name in names}
        moves: list[Draft] = []
        for count in range(1, random.randint(3, 6)):
            card, reference = self._deal(random), f"c{count}"
            in_play = can_start_in_play(card) and random.random() < 0.6
            # Only the active player can do most things.
            name = random.choice(names) if in_play and count > 1 else names[0]
            zone = "battlefield" if in_play else "hand"
            players[name][zone].append({"card": card.name, "id": reference})
            options = [each.step for each in activations(card, reference) if each.zone == zone]
            if not in_play:
                options += play_steps(card, reference)
            elif name == names[0] and "creature" in card_types(card):
                options.append({"attack": {reference: names[1]}})
            moves += random.sample(options, min(1, len(options)))
        return {
            "name": f"Random scenario {number} of seed {seed}",
            "players": players,
            "play": _script(moves, random),
        }

    def _deal(self, random: Random) -> Card:
        if self._focused and random.random() < _SHARE_OF_FOCUS:
            # The rarer a word, the more likely that the changed rule is about it.
            weights = [len(cards) ** -0.5 for cards in self._focused]
            return random.choice(random.choices(self._focused, weights)[0])
        return random.choice(self._cards)

    def _side(self, random: Random) -> Draft:
        return {
            "life": random.choice((2, 20, 20, 20)),
            "battlefield": [random.choice(_LANDS), *["Grizzly Bears"] * random.randint(0, 1)],
            "hand": random.sample(_LANDS, random.randint(0, 1)),
            "graveyard": [random.choice(self._cards).name for _ in range(random.randint(0, 1))],
            "library": [*random.sample(_LANDS, 3), "Grizzly Bears"],
        }


def _script(moves: list[Draft], random: Random) -> list[Draft]:
    attacks = [move for move in moves if "attack" in move]
    others = [move for move in moves if "attack" not in move]
    play = [step for move in others[:2] for step in (move, {"resolve": "all"})]
    if attacks and random.random() < 0.5:
        play += [attacks[0], {"advance": "main2"}]
    endings: list[Draft] = [{"advance": "upkeep"}, {"effect": "Destroy all creatures."}]
    return play + random.sample(endings, random.random() < 0.4)


def shrink(draft: Draft, still_shows: Callable[[Draft], bool]) -> Draft:
    """Take out steps, players and cards until none can go without losing what it shows.

    Most parts are not needed, so they go in runs, which are halved when one cannot.
    """
    size = len(_parts(draft))
    while size:
        before, start = draft, 0
        while run := _parts(draft)[start : start + size]:
            smaller = _without(draft, run)
            if still_shows(smaller):
                draft = smaller
            else:
                start += size
        if size > 1 or draft is before:
            size //= 2
    return draft


def _parts(draft: Draft) -> list[_Route]:
    """Where each part stands that could be left out. Those least likely to matter come first."""
    routes: list[_Route] = []
    named: list[_Route] = []
    for name, side in draft["players"].items():
        for key, value in side.items():
            if isinstance(value, list):
                for place, card in enumerate(value):
                    (routes if isinstance(card, str) else named).append(
                        ("players", name, key, place)
                    )
            else:
                routes.append(("players", name, key))
    routes += (("players", name) for name in list(draft["players"])[2:])
    return [*routes, *(("play", place) for place in range(len(draft["play"]))), *named]


def _without(draft: Draft, routes: list[_Route]) -> Draft:
    def kept(value: Any, route: _Route) -> Any:
        if isinstance(value, list):
            return [item for place, item in enumerate(value) if (*route, place) not in routes]
        if isinstance(value, dict):
            return {k: kept(v, (*route, k)) for k, v in value.items() if (*route, k) not in routes}
        return value

    return dict(kept(draft, ()))
