"""How much of the card pool `pychecker mana` decides.

    python -m benchmarks.mana_coverage ../shared/data [--boards N] [--ranked N] [--sample N]

The folder holds oracle-cards.jsonl.gz and commander-decks.json. Card text is read only to pick the
cards to measure, so that one whose mana ability was not compiled still counts.
"""

from __future__ import annotations

import argparse
import gzip
import json
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pychecker.checks.mana import Producer, survey_mana
from pychecker.errors import PycheckerError
from pychecker.scenario.reader import Unreadable, read_text
from pychecker.search.options import Options

PLAYERS = ("Alice", "Bob", "Carol", "Dave")
PERMANENTS_EACH = 25
MOST_PLAYED = 10_000
_PERMANENT = re.compile(r"Artifact|Battle|Creature|Enchantment|Land|Planeswalker")
_ADDS_MANA = re.compile(r"\b[Aa]dds? [^.]*(\{|mana)")
_NOT_ITS_OWN = re.compile(r'"[^"]*"|\([^()]*\)')


class Face(NamedTuple):
    """The front of a permanent card."""

    name: str
    types: str
    text: str
    rank: int | None

    @property
    def is_land(self) -> bool:
        return "Land" in self.types.partition("—")[0]

    @property
    def adds_mana(self) -> bool:
        basic_type = re.search(r"Plains|Island|Swamp|Mountain|Forest", self.types)
        return bool(basic_type or _ADDS_MANA.search(_NOT_ITS_OWN.sub("", self.text)))


def permanents(data: Path) -> dict[str, Face]:
    """Every permanent card, by its whole name and by its front face's."""
    found = {}
    with gzip.open(data / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        for card in map(json.loads, lines):
            front = card.get("card_faces", [card])[0]
            types, text = front.get("type_line") or "", front.get("oracle_text") or ""
            face = Face(card["name"], types, text, card.get("edhrec_rank"))
            if _PERMANENT.search(face.types.partition("—")[0]):
                found[card["name"]] = face
                found.setdefault(front["name"], face)
    return found


def dealt_board(decks: list[Any], pool: dict[str, Face], chance: random.Random) -> dict[str, Any]:
    """Four players with permanents from a deck each; an Aura is on what it can enchant."""
    hands = {}
    for deck in chance.sample(decks, len(PLAYERS)):
        cards = [pool[n] for n, count in deck["cards"].items() if n in pool for _ in range(count)]
        hands[deck["name"]] = chance.sample(cards, PERMANENTS_EACH)
    return _board(hands, chance)


def ranked(pool: dict[str, Face]) -> list[Face]:
    """The permanents among the most played cards."""
    return sorted({face for face in pool.values() if face.rank and face.rank <= MOST_PLAYED})


def ranked_board(faces: list[Face], chance: random.Random) -> dict[str, Any]:
    """Likewise, with permanents and commanders dealt uniformly from these."""
    legends = [face.name for face in faces if re.match(r"Legendary .*Creature", face.types)]
    commanders = chance.sample(legends, len(PLAYERS))
    return _board({name: chance.sample(faces, PERMANENTS_EACH) for name in commanders}, chance)


def _board(hands: dict[str, list[Face]], chance: random.Random) -> dict[str, Any]:
    """Each player's permanents are listed under the name of their commander."""
    players: dict[str, Any] = {}
    placed: list[tuple[dict[str, str], Face]] = []
    for player, (commander, dealt) in zip(PLAYERS, hands.items(), strict=True):
        entries = [{"card": f.name, "id": f"{player} card {n}"} for n, f in enumerate(dealt)]
        placed += zip(entries, dealt, strict=True)
        players[player] = {"commanders": [commander], "battlefield": entries}
    for entry, face in placed:
        wanted = re.search(r"^Enchant (?:\w+ )*?(\w+)(?: you| an| with|,| or|$)", face.text, re.M)
        if wanted:
            kind = "" if wanted[1] == "permanent" else wanted[1].capitalize()
            hosts = [e["id"] for e, f in placed if kind in f.types and "Aura" not in f.types]
            entry["attached_to"] = chance.choice(hosts or PLAYERS)
    return {"players": players}


def surveyed(board: dict[str, Any]) -> tuple[Producer, ...]:
    (scenario,) = read_text(json.dumps(board), "board")
    if isinstance(scenario, Unreadable):
        raise scenario.error
    return survey_mana(scenario, Options()).permanents


def alone(faces: Iterable[Face]) -> Iterator[tuple[Face, bool]]:
    """Each card, and whether it is decided when it is the only permanent."""
    for face in faces:
        board = {"players": {"Alice": {"battlefield": [{"card": face.name}]}, "Bob": {}}}
        try:
            yield face, surveyed(board)[0].could_produce is not None
        except PycheckerError:
            yield face, False


def report(label: str, verdicts: list[bool]) -> None:
    share = sum(verdicts) / len(verdicts)
    print(f"{label}: {sum(verdicts)} of {len(verdicts)} decided ({share:.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description="How much of the card pool `mana` decides.")
    parser.add_argument("data", type=Path, help="the folder with the cards and the decks")
    parser.add_argument("--boards", type=int, default=20, help="how many boards to deal")
    parser.add_argument("--ranked", type=int, default=20, help="and how many of ranked cards")
    parser.add_argument("--sample", type=int, help="try only this many cards alone")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--list", action="store_true", help="name what is undecided")
    args = parser.parse_args()
    pool, chance = permanents(args.data), random.Random(args.seed)

    faces = sorted({face for face in pool.values() if face.is_land or face.adds_mana})
    results = dict(alone(faces if args.sample is None else chance.sample(faces, args.sample)))
    if results:
        report("lands", [ok for face, ok in results.items() if face.is_land])
        report("permanents that add mana", [ok for face, ok in results.items() if face.adds_mana])

    decks = json.loads((args.data / "commander-decks.json").read_text(encoding="utf-8"))
    dealt = [p for _ in range(args.boards) for p in surveyed(dealt_board(decks, pool, chance))]
    if dealt:
        report("permanents on Commander boards", [p.could_produce is not None for p in dealt])
    most_played = ranked(pool)
    boards = (ranked_board(most_played, chance) for _ in range(args.ranked))
    if strangers := [p for board in boards for p in surveyed(board)]:
        report("permanents on ranked boards", [p.could_produce is not None for p in strangers])

    if args.list:
        print("undecided alone:", "; ".join(f.name for f, ok in results.items() if not ok))
        causes = Counter(str(doubt.reason) for p in dealt + strangers for doubt in p.doubts)
        print("causes on the boards:", *(f"{n} {why}" for why, n in causes.most_common()), sep="\n")


if __name__ == "__main__":
    main()
