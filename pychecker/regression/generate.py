"""Random scenarios from supported cards, and their shrinking."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from copy import deepcopy
from random import Random

from pychecker.cards.model import Card
from pychecker.regression.drafts import (
    Draft,
    activation_steps,
    can_start_in_play,
    card_types,
    play_steps,
)
from pychecker.solver import Encodings
from pychecker.terms import name_of, subterms

_PLAYERS = ("Alice", "Bob", "Carol")
_LANDS = ("Forest", "Island", "Mountain", "Plains", "Swamp")
_ZONES = ("battlefield", "hand", "graveyard", "library")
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
            options = [step for place, step in activation_steps(card, reference) if place == zone]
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
    """Take out steps, players and cards until none can go without losing what it shows."""
    needed: Counter[str] = Counter()
    while True:
        # What could not go last time is tried last.
        for part, smaller in sorted(_smaller(draft), key=lambda entry: needed[entry[0]]):
            if still_shows(smaller):
                draft = smaller
                break
            needed[part] += 1
        else:
            return draft


def _smaller(draft: Draft) -> Iterator[tuple[str, Draft]]:
    """Each part that could be left out, described, with the draft that lacks it."""
    paths: list[tuple[str | int, ...]] = [("play", n) for n in range(len(draft["play"]))][::-1]
    paths += [("players", name) for name in list(draft["players"])[2:]]
    for name, side in draft["players"].items():
        paths += [("players", name, key) for key in side]
    for name, side in draft["players"].items():
        for zone in _ZONES:
            paths += [("players", name, zone, n) for n in range(len(side.get(zone, ())))]
    for *route, last in paths:
        smaller = holder = deepcopy(draft)
        for key in route:
            holder = holder[key]  # type: ignore[index]
        yield f"{route} {holder.pop(last)}", smaller  # type: ignore[arg-type]
