"""How often one permanent that has nothing to do with a question leaves it undecided.

    python -m benchmarks.bystanders ../shared/data [--sample N] [--seed N] [--list]

Alice casts Lightning Bolt at Bob's Grizzly Bears. One of them also has a random permanent from
among the most played cards.
"""

from __future__ import annotations

import argparse
import json
import random
from pathlib import Path

import pychecker
from benchmarks.mana_coverage import permanents, ranked, report
from pychecker.report.shortfalls import doubts_words
from pychecker.report.wording import Wording
from pychecker.scenario.model import Scenario


def bolt_beside(name: str, player: str) -> Scenario:
    boards: dict[str, list[object]] = {
        "Alice": ["Mountain"],
        "Bob": [{"card": "Grizzly Bears", "id": "bears"}],
    }
    boards[player].append({"card": name})
    zones = {"library": ["10 Wastes"]}
    scenario = {
        "players": {
            "Alice": {"battlefield": boards["Alice"], "hand": ["Lightning Bolt"], **zones},
            "Bob": {"battlefield": boards["Bob"], **zones},
        },
        "play": [{"cast": "Lightning Bolt", "targets": ["bears"]}],
        "expect": [{"always": {"bears": {"zone": "graveyard"}}}],
    }
    return pychecker.loads(json.dumps(scenario))[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path, help="the folder with the cards")
    parser.add_argument("--sample", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--list", action="store_true", help="name what is undecided")
    args = parser.parse_args()
    chance = random.Random(args.seed)
    faces = chance.sample(ranked(permanents(args.data)), args.sample)
    scenarios = [bolt_beside(face.name, chance.choice(("Alice", "Bob"))) for face in faces]
    decided = []
    for face, scenario, result in zip(faces, scenarios, pychecker.check(*scenarios), strict=True):
        decided.append(result.verdict in ("pass", "fail"))
        if args.list and not decided[-1]:
            reasons = (
                doubts_words(Wording(scenario), result.coverage.doubts) if result.coverage else []
            )
            print(f"{face.name}: {result.verdict}", *reasons, sep="; ")
    report("Lightning Bolt beside a ranked permanent", decided)


if __name__ == "__main__":
    main()
