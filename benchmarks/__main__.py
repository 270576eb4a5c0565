"""Times whole commands against their targets, and prints a Markdown table.

    python -m benchmarks [--data ../shared/data] [--runs N] [-k TEXT]

The Commander boards and the peer engine need the data folder, and the peer needs phase-python too
(`pip install '.[peer]'`); what cannot be run is reported as skipped. Needs a Unix system.
"""

from __future__ import annotations

import argparse
import json
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import yaml

HERE = Path(__file__).resolve().parent
SCENARIOS = HERE / "scenarios"
COMMANDER_BOARDS = 5
PEER_FACTOR = 25
GROWTH_FACTOR = 15


class Cost(NamedTuple):
    """`megabytes` is the peak of the largest process, which is the worker."""

    seconds: float
    cpu_seconds: float
    megabytes: float


class Row(NamedTuple):
    name: str
    cost: Cost | None
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        if self.cost is None:
            return f"| {self.name} | | | | {self.target} | skipped |"
        seconds, cpu, megabytes = self.cost
        verdict = {True: "yes", False: "NO", None: ""}[self.met]
        figures = f"{seconds:.2f} s | {cpu:.2f} s | {megabytes:.0f} MB"
        return f"| {self.name} | {figures} | {self.target} | {verdict} |"


def measure(command: list[Any], runs: int, statuses: tuple[int, ...] = (0,)) -> Cost:
    """The median of some runs. A wrong answer ends the benchmark."""
    costs = []
    for _ in range(runs):
        started = time.perf_counter()
        words = [sys.executable, *map(str, command)]
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL, cwd=HERE.parent)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in statuses:
            sys.exit(f"{' '.join(words)} ended with status {process.returncode}")
        megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
        costs.append(Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes))
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def within(name: str, cost: Cost, seconds: float, megabytes: int = 1024, why: str = "") -> Row:
    met = cost.seconds < seconds and cost.megabytes < megabytes
    return Row(name, cost, f"{why or f'{seconds:g} s'}, {megabytes} MB", met)


class Benchmark:
    def __init__(self, data: Path, runs: int, scratch: Path) -> None:
        self._data = data
        self._runs = runs
        self._scratch = scratch

    def groups(self) -> dict[str, Callable[[], Iterator[Row]]]:
        return {
            "mana": self._mana,
            "ordinary-question": lambda: self._plain("ordinary-question", 2),
            "ordered-triggers-7": self._against_the_peer,
            "ordered-triggers-10": lambda: self._plain("ordered-triggers-10", 20, "outcomes"),
            "commuting-20": lambda: self._plain("commuting-20", 10),
            "targets-8": lambda: self._plain("targets-8", 10),
            "four-player-wrath": lambda: self._plain("four-player-wrath", 10),
            "tokens-100": lambda: self._growing("tokens-100", _more_tokens),
            "long-loop": lambda: self._growing("long-loop", _longer_loop),
        }

    def _run(self, command: str, file: Path, statuses: tuple[int, ...] = (0,)) -> Cost:
        return measure(["-m", "pychecker", command, file], self._runs, statuses)

    def _written(self, name: str, scenario: Any) -> Path:
        path = self._scratch / f"{name}.json"
        path.write_text(json.dumps(scenario), encoding="utf-8")
        return path

    def _plain(self, name: str, seconds: float, *more: str) -> Iterator[Row]:
        for command in ("check", *more):
            cost = self._run(command, SCENARIOS / f"{name}.yaml")
            yield within(f"`{command}` {name}", cost, seconds)

    def _mana(self) -> Iterator[Row]:
        small = self._run("mana", SCENARIOS / "small-board.yaml")
        yield within("`mana` small-board", small, 0.5, 200)
        name = f"`mana` 100 permanents, slowest of {COMMANDER_BOARDS} Commander boards"
        if not self._data.is_dir():
            yield Row(name, None, "needs --data")
            return
        # A child's peak memory starts at its parent's size, so the cards are read elsewhere.
        with ProcessPoolExecutor(1) as elsewhere:
            boards = elsewhere.submit(_commander_boards, self._data).result()
        costs = [self._run("mana", self._written("board", board), (0, 3)) for board in boards]
        yield within(name, Cost(*map(max, zip(*costs, strict=True))), 1, 200)

    def _against_the_peer(self) -> Iterator[Row]:
        file = SCENARIOS / "ordered-triggers-7.yaml"
        ours, name = self._run("check", file), "`check` ordered-triggers-7"
        if not (self._data.is_dir() and find_spec("phase")):
            yield Row(name, ours)
            yield Row("phase.rs, the same board", None, "needs --data and phase-python")
            return
        theirs = measure([HERE / "peer.py", self._data, file], 1)
        why = f"{PEER_FACTOR} times faster than phase.rs (is {theirs.seconds / ours.seconds:.0f})"
        yield within(name, ours, theirs.seconds / PEER_FACTOR, why=why)
        yield Row(f"phase.rs {version('phase-python')}, the same board", theirs)

    def _growing(self, name: str, enlarge: Callable[[Any], None]) -> Iterator[Row]:
        (small,) = self._plain(name, 10)
        yield small
        assert small.cost is not None
        scenario = yaml.safe_load((SCENARIOS / f"{name}.yaml").read_text(encoding="utf-8"))
        enlarge(scenario)
        cost = self._run("check", self._written(name, scenario))
        why = f"{GROWTH_FACTOR} times the time (is {cost.seconds / small.cost.seconds:.1f})"
        limit = small.cost.seconds * GROWTH_FACTOR
        yield within(f"`check` {name}, ten times the size", cost, limit, why=why)


def _commander_boards(data: Path) -> list[Any]:
    from benchmarks.mana_coverage import dealt_board, permanents

    decks = json.loads((data / "commander-decks.json").read_text(encoding="utf-8"))
    pool, chance = permanents(data), random.Random(1)
    return [dealt_board(decks, pool, chance) for _ in range(COMMANDER_BOARDS)]


def _more_tokens(scenario: Any) -> None:
    scenario["play"][0]["x"] = 500
    scenario["play"][2]["expect"][0]["always"]["stack"] = 1000
    scenario["expect"][0]["always"]["Alice"] = {"life": 1020, "battlefield": {"Warrior": 500}}


def _longer_loop(scenario: Any) -> None:
    scenario["players"]["Bob"]["life"] = 2000
    scenario["expect"][0]["always"]["Alice"]["life"] = 2020


def main() -> None:
    parser = argparse.ArgumentParser(description="Time whole commands against their targets.")
    default_data = HERE.parents[1] / "shared" / "data"
    parser.add_argument("--data", type=Path, default=default_data, help="the cards and the decks")
    parser.add_argument("--runs", type=int, default=3, help="how many runs to take the median of")
    parser.add_argument("-k", dest="name", default="", help="only groups whose name holds this")
    args = parser.parse_args()

    # The first run after a change to the encodings analyses them, and keeps the result.
    measure(["-m", "pychecker", "check", SCENARIOS / "small-board.yaml"], 1)
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    software = f"Python {platform.python_version()}, clingo {version('clingo')}"
    print(f"{machine}, {software}; the median of {args.runs} runs.\n")
    print("| command | time | CPU time | peak memory | target | met |\n|---|--:|--:|--:|---|---|")
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        for name, rows in Benchmark(args.data.resolve(), args.runs, Path(scratch)).groups().items():
            for row in rows() if args.name in name else ():
                print(row, flush=True)
                missed |= row.met is False
    sys.exit(missed)


if __name__ == "__main__":
    main()
