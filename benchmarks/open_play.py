"""Measures open play: priority states a second, `moves`, dealt attacks, and published puzzles.

    python -m benchmarks.open_play [--data ../shared/data] [-k rate|moves|lethal|puzzles] [--seed N]

A third of the puzzles, by a hash of the file's name, is set aside: nothing is tuned on those, and
they are reported apart. The peer engine needs phase-python (`pip install '.[peer]'`).
"""

from __future__ import annotations

import argparse
import hashlib
import json
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import pychecker
from benchmarks.dealt import lethal_questions
from benchmarks.timing import ROOT, measure
from pychecker.language import is_supported
from pychecker.scenario.puzzles import Puzzle, read_forge_puzzle
from pychecker.search.conditions import Judge
from pychecker.search.explorer import Explorer
from pychecker.search.game import Game, top_task
from pychecker.search.graph import Node
from pychecker.search.stages import plan_of

SCENARIOS = ROOT / "benchmarks" / "scenarios"
WARMING_SECONDS = 30
TIMED_SECONDS = 10
PEER_ACTIONS = 200
LETHAL_BOARDS = 12


def priority_states_a_second() -> float:
    """Distinct states in which a player has priority and a choice, in CPU time, once warm."""
    (scenario,) = pychecker.load(SCENARIOS / "open-20.yaml")
    game = Game(scenario, pychecker.Options(pychecker.Limits(timeout=600)))
    explorer = Explorer(game, plan_of(scenario).stages, game.start, Judge(game).holds)
    warm = time.process_time() + WARMING_SECONDS
    found_at: list[float] = []

    def is_enough(node: Node) -> bool:
        if top_task(node.state).startswith("choose_action"):
            found_at.append(time.process_time())
        return time.process_time() > warm + TIMED_SECONDS

    explorer.explore(is_enough)
    return sum(moment > warm for moment in found_at) / (time.process_time() - warm)


def peer_actions_a_second(data: Path) -> float:
    """phase.rs, copying a game with as many cards and applying one action to the copy."""
    from benchmarks import peer

    (scenario,) = pychecker.load(SCENARIOS / "open-20.yaml")
    permanents = [card.name for card in scenario.cards if card.zone == "battlefield"]
    engine = peer.engine_with(data, {*permanents, "Giant Growth", *peer.FILLER})
    game = peer.main_phase(engine, permanents, "Giant Growth")
    saved, actions = json.dumps(game.state()), game.actions()
    started = time.process_time()
    for number in range(PEER_ACTIONS):
        engine.load_game(saved).apply(0, actions[number % len(actions)])
    return PEER_ACTIONS / (time.process_time() - started)


def rate(args: argparse.Namespace) -> Iterator[str]:
    ours, data = priority_states_a_second(), args.data
    yield f"priority states a second: {ours:.0f} (target 1,000)"
    if data.is_dir() and find_spec("phase"):
        theirs = peer_actions_a_second(data)
        yield f"phase.rs actions a second: {theirs:.0f}; ratio {ours / theirs:.1f} (target 10)"
    else:
        yield "phase.rs: skipped, as it needs --data and phase-python"


def moves(_: argparse.Namespace) -> Iterator[str]:
    cost = measure(["-m", "pychecker", "moves", SCENARIOS / "moves-60.yaml"], 3)
    yield f"moves on 60 permanents: {cost.seconds:.2f} s, {cost.cpu_seconds:.2f} s CPU (target 2 s)"


def lethal(args: argparse.Namespace) -> Iterator[str]:
    """Whether six creatures have lethal damage against any blocks by four."""
    seconds: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "board.json"
        for board in lethal_questions(args.data, args.seed, LETHAL_BOARDS):
            file.write_text(json.dumps(board), encoding="utf-8")
            cost = measure(["-m", "pychecker", "check", file, "--timeout", args.timeout], 1)
            seconds[cost.result].append(cost.seconds)
    for result, times in seconds.items():
        spread = f"median {statistics.median(times):.1f} s, slowest {max(times):.1f} s"
        yield f"lethal against any blocks, {result}: {len(times)} boards, {spread}"


def puzzles(args: argparse.Namespace) -> Iterator[str]:
    files = {file.name: file for file in sorted(args.data.rglob("*.pzl"))}
    verdicts: dict[str, Counter[str]] = {"tuning": Counter(), "set aside": Counter()}
    for name, file in sorted(files.items()):
        if not _is_eligible(file):
            continue
        part = "tuning" if hashlib.sha256(name.encode()).digest()[0] % 3 else "set aside"
        solution = pychecker.solve(file, pychecker.Options(pychecker.Limits(timeout=args.timeout)))
        verdicts[part][solution.verdict] += 1
        coverage = solution.coverage
        cost = f"{coverage.states:,} states, {coverage.seconds:.0f} s"
        yield f"{name} ({part}): {solution.verdict}, {cost}"
    for part, found in verdicts.items():
        counts = (
            f"{found['solved']} of {found.total()} solved, {found['impossible']} called impossible"
        )
        yield f"{part}: {counts} (target 70%, and none)"


def _is_eligible(file: Path) -> bool:
    """To be won this turn, with every card fully supported."""
    try:
        puzzle: Puzzle = read_forge_puzzle(file)
    except pychecker.InputError:
        return False
    faces = (face for listed in puzzle.scenario.cards if listed.card for face in listed.card.faces)
    full = all(is_supported(ability) for face in faces for ability in face.abilities)
    return full and puzzle.turns == 1 and not puzzle.survive


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure open play against its targets.")
    default_data = ROOT.parent / "shared" / "data"
    parser.add_argument("--data", type=Path, default=default_data, help="the cards and puzzles")
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each search")
    parser.add_argument("--seed", type=int, default=1, help="for the dealt attacks")
    parser.add_argument("-k", dest="name", default="", help="only parts whose name holds this")
    args = parser.parse_args()
    for part in (rate, moves, lethal, puzzles):
        for line in part(args) if args.name in part.__name__ else ():
            print(line, flush=True)


if __name__ == "__main__":
    main()
