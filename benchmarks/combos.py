"""Looks for the loops of a list of combos, from their permanents alone, and replays each.

python -m benchmarks.combos --sample 30
"""

from __future__ import annotations

import argparse
import json
import random
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

from pychecker.checks.loops import played, survey_loops
from pychecker.language import is_supported
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable, read_text
from pychecker.search.budget import Limit
from pychecker.search.game import Resources
from pychecker.search.options import Limits, Options

HERE = Path(__file__).resolve().parent
ROUNDS = 25
# Neither runs out within those rounds.
LIFE, LIBRARY = 1000, 1000


def board_of(combo: dict[str, Any]) -> Scenario | None:
    """`None` unless every card is known, and supported in full."""
    players = {
        "Alice": {"battlefield": combo["cards"], "library": LIBRARY},
        "Bob": {"life": LIFE, "library": LIBRARY},
    }
    [scenario] = read_text(json.dumps({"players": players}))
    if isinstance(scenario, Unreadable):
        return None
    faces = (face for listed in scenario.cards if listed.card for face in listed.card.faces)
    return scenario if all(is_supported(a) for face in faces for a in face.abilities) else None


def attempt(scenario: Scenario, gains: list[str], seconds: float) -> tuple[str, str]:
    """The result, and what there is to say of it. The time is CPU time."""
    started = time.process_time()
    options = Options(Limits(timeout=float("inf")), progress=lambda *_: stop_when_late())
    shared = Resources(options)

    def stop_when_late() -> None:
        if time.process_time() - started > seconds:
            shared.budget.reached = shared.budget.reached or Limit("timeout", seconds)

    play = played(scenario, 1, options, shared)
    if not play.whole.arrived:
        return "undecided", "the board itself is undecided"
    survey = survey_loops(play.game, play.whole.arrived[0].state, 1, gains)
    took = f"{time.process_time() - started:.1f} s"
    with shared.budget.lifted():
        if any(search.replayed(loop, ROUNDS) < ROUNDS for search, loop in survey.found):
            return "UNSOUND", f"a loop did not last {ROUNDS} rounds"
    missing = [gain for gain in gains if gain not in survey.gains]
    if not missing:
        return "found", took
    if survey.ruled_out.issuperset(missing) and not survey.found:
        return "proved impossible", took
    doubts = ", ".join(sorted(map(str, survey.doubts)))
    return "found in part" if survey.found else "undecided", f"{took}; no {missing} {doubts}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    default_data = HERE.parents[1] / "shared" / "data"
    parser.add_argument("--data", type=Path, default=default_data, help="has combos.jsonl")
    parser.add_argument("--sample", type=int, help="only so many, after shuffling them")
    parser.add_argument("--skip", type=int, default=0, help="pass over so many of those first")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=30, help="of CPU time for each")
    args = parser.parse_args()

    lines = (args.data / "combos.jsonl").read_text(encoding="utf-8").splitlines()
    combos = [json.loads(line) for line in lines]
    boards = [(combo, board) for combo in combos if (board := board_of(combo))]
    print(f"{len(boards)} of {len(combos)} combos have only fully supported cards.\n")
    random.Random(args.seed).shuffle(boards)
    results: Counter[str] = Counter()
    for combo, board in boards[args.skip :][: args.sample]:
        result, remark = attempt(board, combo["for"], args.seconds)
        results[result] += 1
        print(f"{result}: {' + '.join(combo['cards'])} ({remark})", flush=True)
    print("\n" + ", ".join(f"{count} {result}" for result, count in results.most_common()))
    sys.exit("UNSOUND" in results)


if __name__ == "__main__":
    main()
