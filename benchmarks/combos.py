"""Looks for the loops of a list of combos, from their permanents alone, and replays each.

One that is not found is tried again with needs that such a list leaves out.

python -m benchmarks.combos --sample 30
python -m benchmarks.combos --part set-aside
"""

from __future__ import annotations

import argparse
import json
import random
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from pychecker.checks.loops import played, survey_loops
from pychecker.language import is_supported
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable, read_text
from pychecker.search.budget import Limit
from pychecker.search.game import Resources
from pychecker.search.options import Limits, Options
from pychecker.terms import Term, subterms

HERE = Path(__file__).resolve().parent
ROUNDS = 25
# Neither runs out within those rounds.
LIFE, LIBRARY = 1000, 1000
LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"]
FOUND, UNSOUND = "found", "UNSOUND"


def part_of(combo: dict[str, Any]) -> str:
    """A third is set aside: the search is not tuned on it."""
    return "tuning" if sha256(" + ".join(combo["cards"]).encode()).digest()[0] % 3 else "set-aside"


def board_of(permanents: list[Any]) -> Scenario | None:
    """`None` unless every card is known, and supported in full."""
    players = {
        "Alice": {"battlefield": permanents, "library": LIBRARY},
        "Bob": {"life": LIFE, "library": LIBRARY},
    }
    [scenario] = read_text(json.dumps({"players": players}))
    if isinstance(scenario, Unreadable):
        return None
    faces = (face for listed in scenario.cards if listed.card for face in listed.card.faces)
    return scenario if all(is_supported(a) for face in faces for a in face.abilities) else None


def with_needs(board: Scenario) -> Iterator[tuple[str, list[Any]]]:
    """Each need, with the permanents that meet it."""
    entered = [
        {"card": listed.name, "counters": {"+1/+1": count}} if count else listed.name
        for listed in board.cards
        if listed.zone == "battlefield"
        for count in [_counters_on_entering(listed.card.faces[0].abilities if listed.card else ())]
    ]
    if any(isinstance(each, dict) for each in entered):
        yield "the counters that it enters with", entered
    yield "lands", [*entered, *LANDS]


def _counters_on_entering(abilities: Iterable[Term]) -> int:
    for part in (part for ability in abilities for part in subterms(ability)):
        match part:
            case ("replace", ("where", _, ("is", "self"), _), ("arrive", arrival)):
                match arrival:
                    case ("with_counters", ("pt", 1, 1), int(count)):
                        return count
    return 0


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
            return UNSOUND, f"a loop did not last {ROUNDS} rounds"
    missing = [gain for gain in gains if gain not in survey.gains]
    if not missing:
        return FOUND, took
    if survey.ruled_out.issuperset(missing) and not survey.found:
        return "proved impossible", took
    doubts = ", ".join(sorted(map(str, survey.doubts)))
    return "found in part" if survey.found else "undecided", f"{took}; no {missing} {doubts}"


def explained(board: Scenario, gains: list[str], seconds: float) -> tuple[str, str]:
    """The result from the permanents alone, and the need with which a miss is found, if any."""
    result, remark = attempt(board, gains, seconds)
    for need, permanents in with_needs(board) if result not in (FOUND, UNSOUND) else ():
        supplied = board_of(permanents)
        assert supplied is not None
        again, more = attempt(supplied, gains, seconds)
        if again == UNSOUND:
            return again, more
        if again == FOUND:
            return f"{result} but found with {need}", more
    return result, remark


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    default_data = HERE.parents[1] / "shared" / "data"
    parser.add_argument("--data", type=Path, default=default_data, help="has combos.jsonl")
    parser.add_argument("--part", choices=("tuning", "set-aside"), help="by default, both")
    parser.add_argument("--sample", type=int, help="only so many, after shuffling them")
    parser.add_argument("--skip", type=int, default=0, help="pass over so many of those first")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=30, help="of CPU time for each")
    args = parser.parse_args()

    lines = (args.data / "combos.jsonl").read_text(encoding="utf-8").splitlines()
    combos = [json.loads(line) for line in lines]
    combos = [combo for combo in combos if args.part in (None, part_of(combo))]
    boards = [(combo, board) for combo in combos if (board := board_of(combo["cards"]))]
    print(f"{len(boards)} of {len(combos)} combos have only fully supported cards.\n")
    random.Random(args.seed).shuffle(boards)
    results: Counter[str] = Counter()
    for combo, board in boards[args.skip :][: args.sample]:
        result, remark = explained(board, combo["for"], args.seconds)
        results[result] += 1
        print(f"{result}: {' + '.join(combo['cards'])} ({remark})", flush=True)
    print("\n" + ", ".join(f"{count} {result}" for result, count in results.most_common()))
    sys.exit(UNSOUND in results)


if __name__ == "__main__":
    main()
