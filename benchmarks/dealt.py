"""Boards of a given size, and ordinary questions dealt at random from real decks."""

from __future__ import annotations

import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

Document: TypeAlias = dict[str, Any]

_PLAYERS = ("Alice", "Bob", "Carol", "Dave")
_SELECTING = (
    *("Vampiric Tutor", "Worldly Tutor", "Mystical Tutor", "Enlightened Tutor", "Entomb"),
    *("Gamble", "Cultivate", "Rampant Growth", "Nature's Lore", "Brainstorm", "Preordain"),
    *("Impulse", "Faithless Looting", "Consider", "Eladamri's Call", "Sylvan Scrying"),
)
_CHEAP = re.compile(r"(\{[12]\})?(\{[WUBRG]\}){1,2}")
_BASIC_LANDS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
# Creatures that can attack and be blocked by any two others.
_PLAIN_TEXT = re.compile(r"((trample|deathtouch|first strike|lifelink|vigilance|reach)[,\s]*)*")


def bolt_beside_a_library(library: list[str]) -> Document:
    alice = {"hand": ["Lightning Bolt"], "pool": "R", "library": library}
    return {
        "players": {"Alice": alice, "Bob": {}},
        "play": [{"cast": "Lightning Bolt", "targets": ["Bob"]}],
        "expect": [{"always": {"Bob": {"life": 17}}}],
    }


def long_script(rounds: int) -> Document:
    """Each round is a spell, an attack, and a turn for each player."""
    play: list[Document] = []
    for number in range(rounds):
        play += [
            {"cast": f"bolt{number}", "targets": ["Bob"]},
            {"resolve": "all"},
            {"attack": {"Grizzly Bears": "Bob"}},
            {"advance": {"player": "Bob", "step": "main1"}},
            {"advance": {"player": "Alice", "step": "main1"}},
        ]
    alice = {
        "battlefield": ["Mountain", "Grizzly Bears", "Spellbook"],
        "hand": [{"card": "Lightning Bolt", "id": f"bolt{number}"} for number in range(rounds)],
    }
    return {
        "players": {"Alice": alice, "Bob": {"life": 200, "battlefield": ["Spellbook"]}},
        "play": play,
        "expect": [{"always": {"Bob": {"life": 200 - 5 * rounds}}}],
    }


def double_blocks(count: int) -> Document:
    blocks = {f"b{number}": f"a{number // 2}" for number in range(2 * count)}
    expected = {"values": {"Bob": {"graveyard": list(range(count, 2 * count + 1))}}}
    return _combat(["Craw Wurm"] * count, ["Hill Giant"] * 2 * count, blocks, expected)


def _combat(
    attackers: list[str], blockers: list[str], blocks: dict[str, str], check: Document
) -> Document:
    ours = [{"card": name, "id": f"a{number}"} for number, name in enumerate(attackers)]
    theirs = [{"card": name, "id": f"b{number}"} for number, name in enumerate(blockers)]
    attack = {entry["id"]: "Bob" for entry in ours}
    return {
        "players": {"Alice": {"battlefield": ours}, "Bob": {"life": 99, "battlefield": theirs}},
        "play": [{"attack": attack}, {"block": blocks}, {"advance": "main2"}],
        "expect": [check],
    }


def dealt_questions(data: Path, seed: int, each: int) -> list[tuple[str, Document]]:
    """So many of each kind, with a name. No check can be settled before every line is seen."""
    dealer = _Dealer(data, Random(seed))
    return [
        *dealer.selections(each),
        *(dealer.combat() for _ in range(each)),
        *(dealer.turn() for _ in range(each)),
    ]


def lethal_questions(data: Path, seed: int, count: int) -> list[Document]:
    dealer = _Dealer(data, Random(seed))
    return [dealer.lethal() for _ in range(count)]


class _Dealer:
    def __init__(self, data: Path, random: Random) -> None:
        with gzip.open(data / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
            self._cards = {c["name"]: c for c in map(json.loads, lines) if "card_faces" not in c}
        self._decks = json.loads((data / "commander-decks.json").read_text(encoding="utf-8"))
        self._random = random

    def selections(self, count: int) -> Iterator[tuple[str, Document]]:
        for spell in self._random.sample(_SELECTING, min(count, len(_SELECTING))):
            deck = self._random.choice(self._decks)
            cards = [name for name in self._shuffled(deck) if name != spell]
            alice = {"hand": [spell, *cards[:5]], "library": cards[5:]}
            play = [{"cast": spell, "free": True}, {"resolve": "all"}, {"effect": "Draw a card."}]
            board = {"players": {"Alice": alice, "Bob": {}}, "play": play}
            yield f"{spell} and a draw", board | {"expect": [_still_playing("Alice")]}

    def combat(self) -> tuple[str, Document]:
        random = self._random
        attackers, blockers = self._plain_creatures(5), self._plain_creatures(9)
        blocks = {f"b{number}": f"a{random.randrange(5)}" for number in range(9)}
        name = "five attackers and nine blockers, all different"
        return name, _combat(attackers, blockers, blocks, _still_playing("Bob"))

    def lethal(self) -> Document:
        """Six creatures against four, at about the life that the two weakest would take."""
        ours, theirs = self._plain_creatures(6), self._plain_creatures(4)
        powers = sorted(int(self._cards[name]["power"]) for name in ours)
        bob = {"battlefield": theirs, "life": max(1, sum(powers[:2]) + self._random.randint(0, 1))}
        wins = {"player": "Alice", "that": {"Alice": {"status": "won"}}}
        players = {"Alice": {"battlefield": ours}, "Bob": bob}
        return {"players": players, "expect": [{"can_force": wins}]}

    def turn(self) -> tuple[str, Document]:
        """Alice casts two creatures, with lands of each of her colors among nine."""
        players = {}
        for player, deck in zip(_PLAYERS, self._random.sample(self._decks, 4), strict=True):
            cards = self._shuffled(deck)
            colors = self._cards[deck["name"]]["color_identity"]
            lands = self._of_type(cards, "Land")[:5] + [_BASIC_LANDS[c] for c in (colors * 4)[:4]]
            creatures = self._of_type(cards, "Creature")
            hand = [n for n in creatures if _CHEAP.fullmatch(self._cards[n].get("mana_cost", ""))][
                :2
            ]
            others = [n for n in creatures if n not in hand][:3]
            board = lands + others + self._of_type(cards, "Artifact")[:3]
            players[player] = {
                "commanders": [deck["name"]],
                "battlefield": [name for name in dict.fromkeys(board) if name not in hand],
                "hand": hand,
                "library": cards[-70:],
            }
        hand = players["Alice"]["hand"]
        players["Alice"]["hand"] = [{"card": n, "id": f"cast{i}"} for i, n in enumerate(hand)]
        casts = [({"cast": f"cast{i}"}, {"resolve": "all"}) for i in range(len(hand))]
        # A 0/0 that is dealt with no counters dies at once, and may trigger.
        play = [{"resolve": "all"}, *(step for pair in casts for step in pair), {"advance": "end"}]
        document = {"starting_life": 40, "players": players, "play": play}
        return f"a turn with {' and '.join(hand)}", document | {"expect": [_still_playing("Bob")]}

    def _plain_creatures(self, count: int) -> list[str]:
        plain = sorted(name for name, card in self._cards.items() if _is_plain_creature(card))
        return self._random.sample(plain, count)

    def _shuffled(self, deck: Any) -> list[str]:
        known = [n for n in deck["cards"] if n in self._cards and n != deck["name"]]
        cards = [name for name in known for _ in range(deck["cards"][name])]
        return self._random.sample(cards, len(cards))

    def _of_type(self, names: list[str], card_type: str) -> list[str]:
        return [name for name in names if card_type in self._cards[name]["type_line"]]


def _is_plain_creature(card: Any) -> bool:
    text = re.sub(r"\(.*?\)", "", card.get("oracle_text") or "").lower()
    is_sized = str(card.get("power")).isdigit() and str(card.get("toughness")).isdigit()
    is_creature = (card.get("type_line") or "").startswith("Creature")
    return (
        is_creature and is_sized and card["toughness"] != "0" and bool(_PLAIN_TEXT.fullmatch(text))
    )


def _still_playing(player: str) -> Document:
    return {"always": {player: {"status": "playing"}}}
