"""Times whole commands against their targets, and prints a Markdown table.

    python -m benchmarks [--rev REV] [--data ../shared/data] [--runs N] [-k TEXT] [--seed N]

With `--rev`, each command is run in that git revision too. The dealt boards and the peer engine
need the data folder, and the peer needs phase-python too (`pip install '.[peer]'`); what cannot be
run is reported as skipped. Needs a Unix system.
"""

from __future__ import annotations

import argparse
import json
import os
import platform
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml

from benchmarks import dealt
from benchmarks.timing import HEADING, ROOT, Row, export, measure

SCENARIOS = ROOT / "benchmarks" / "scenarios"
TABLES = SCENARIOS / "tables"
COMMANDER_BOARDS = 5
DEALT_OF_EACH_KIND = 4
PEER_FACTOR = 120
TABLE_FACTOR = 10
GROWTH_FACTOR = 15
# Two runs of one command differ by about this much.
NOISE = 1.1


def within(row: Row, seconds: float, megabytes: int = 1024, why: str = "") -> Row:
    """A command must also finish, give no wrong verdict, and be no slower than it was."""
    cost, before = row.cost, row.before
    assert cost is not None
    met = cost.result in ("pass", "undecided") and cost.seconds < seconds
    met &= cost.megabytes < megabytes
    met &= not (before and before.result == "pass" and cost.result == "undecided")
    met &= not (before and before.finished and cost.seconds > NOISE * before.seconds)
    return row._replace(target=f"{why or f'{seconds:g} s'}, {megabytes} MB", met=met)


class Benchmark:
    def __init__(self, args: argparse.Namespace, scratch: Path) -> None:
        self._args = args
        self._data: Path = args.data.resolve()
        self._scratch = scratch
        self._before = export(args.rev, scratch / "tree") if args.rev else None
        # The first run after a change to the encodings analyses them, and keeps the result.
        for name in ("small-board", "ordinary-question"):
            self._run("", "check", SCENARIOS / f"{name}.yaml")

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
            **{f"tables/{f.stem}": partial(self._table, f) for f in sorted(TABLES.glob("*.yaml"))},
            "scaling": self._scaling,
            "dealt": self._dealt,
        }

    def _run(self, name: str, command: str, file: Path, compare: bool = True) -> Row:
        args = self._args
        words = ["-m", "pychecker", command, file, "--json", "--timeout"]
        cost = measure([*words, args.timeout], args.runs)
        if self._before is None or not compare:
            return Row(name, cost)
        return Row(name, cost, measure([*words, args.rev_timeout], args.runs, self._before))

    def _checked(self, name: str, scenario: Any, compare: bool = True) -> Row:
        return self._run(f"`check` {name}", "check", self._written(scenario), compare)

    def _written(self, scenario: Any) -> Path:
        path = self._scratch / "board.json"
        path.write_text(json.dumps(scenario), encoding="utf-8")
        return path

    def _plain(self, name: str, seconds: float, *more: str) -> Iterator[Row]:
        for command in ("check", *more):
            row = self._run(f"`{command}` {name}", command, SCENARIOS / f"{name}.yaml")
            yield within(row, seconds)

    def _mana(self) -> Iterator[Row]:
        small = self._run("`mana` small-board", "mana", SCENARIOS / "small-board.yaml")
        yield within(small, 0.5, 200)
        name = f"`mana` 100 permanents, slowest of {COMMANDER_BOARDS} Commander boards"
        if not self._data.is_dir():
            yield Row(name, None, target="needs --data")
            return
        boards = _elsewhere(partial(_commander_boards, self._data))
        rows = [self._run(name, "mana", self._written(board)) for board in boards]
        yield within(max(rows, key=_seconds), 1, 200)

    def _against_the_peer(self) -> Iterator[Row]:
        file = SCENARIOS / "ordered-triggers-7.yaml"
        ours = self._run("`check` ordered-triggers-7", "check", file)
        if not (self._data.is_dir() and find_spec("phase")):
            yield ours
            yield Row("phase.rs, the same board", None, target="needs --data and phase-python")
            return
        theirs = measure([ROOT / "benchmarks" / "peer.py", self._data, file], 1)
        why = f"{PEER_FACTOR} times faster than phase.rs (is {theirs.seconds / _seconds(ours):.0f})"
        yield within(ours, theirs.seconds / PEER_FACTOR, why=why)
        yield Row(f"phase.rs {version('phase-python')}, the same board", theirs)

    def _growing(self, name: str, enlarge: Callable[[Any], None]) -> Iterator[Row]:
        (small,) = self._plain(name, 10)
        yield small
        scenario = yaml.safe_load((SCENARIOS / f"{name}.yaml").read_text(encoding="utf-8"))
        enlarge(scenario)
        large = self._checked(f"{name}, ten times the size", scenario)
        yield _in_proportion(large, small, GROWTH_FACTOR)

    def _table(self, file: Path) -> Iterator[Row]:
        row = self._run(f"`check` {file.stem}", "check", file)
        if row.before and row.before.finished:
            ratio = row.before.seconds / _seconds(row)
            why = f"10 s, {TABLE_FACTOR} times faster (is {ratio:.1f})"
            yield within(row, min(10, row.before.seconds / TABLE_FACTOR), why=why)
        else:
            yield within(row, 10)

    def _scaling(self) -> Iterator[Row]:
        tutor = yaml.safe_load((TABLES / "tutor.yaml").read_text(encoding="utf-8"))
        cards = [*tutor["players"]["Alice"]["library"], "Island", "Plains"]
        library, script, blocks = (
            dealt.bolt_beside_a_library,
            dealt.long_script,
            dealt.double_blocks,
        )
        for what, sizes, small, large, factor in (
            ("a Bolt beside {} listed cards", (10, 100), library(cards[:10]), library(cards), 1.5),
            ("a script of {} steps", (10, 100), script(2), script(20), 12),
            ("{} attackers, each blocked by two", (2, 20), blocks(2), blocks(20), 12),
        ):
            yield (first := self._checked(what.format(sizes[0]), small))
            yield _in_proportion(self._checked(what.format(sizes[1]), large), first, factor)

    def _dealt(self) -> Iterator[Row]:
        if not self._data.is_dir():
            yield Row("questions dealt from real decks", None, target="needs --data")
            return
        deal = partial(dealt.dealt_questions, self._data, self._args.seed, DEALT_OF_EACH_KIND)
        for name, scenario in _elsewhere(deal):
            yield within(self._checked(name, scenario, compare=False), 10)


def _seconds(row: Row) -> float:
    return row.cost.seconds if row.cost else 0.0


def _in_proportion(large: Row, small: Row, factor: float) -> Row:
    why = f"{factor} times the time (is {_seconds(large) / _seconds(small):.1f})"
    return within(large, factor * _seconds(small), why=why)


def _elsewhere(read_cards: Callable[[], list[Any]]) -> list[Any]:
    """A child's peak memory starts at its parent's size, so the cards are read in another."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(read_cards).result()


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
    default_data = ROOT.parent / "shared" / "data"
    parser.add_argument("--data", type=Path, default=default_data, help="the cards and the decks")
    parser.add_argument("--runs", type=int, default=3, help="how many runs to take the median of")
    parser.add_argument("-k", dest="name", default="", help="only groups whose name holds this")
    parser.add_argument("--seed", type=int, default=1, help="for the dealt questions")
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each search")
    parser.add_argument("--rev", help="a git revision to run each command in too")
    parser.add_argument("--rev-timeout", type=float, default=60, help="seconds for its searches")
    args = parser.parse_args()

    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    software = f"Python {platform.python_version()}, clingo {version('clingo')}"
    print(f"{machine}, {software}; the median of {args.runs} runs.\n")
    print(HEADING.format(args.rev or "earlier"))
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        for name, rows in Benchmark(args, Path(scratch)).groups().items():
            for row in rows() if args.name in name else ():
                print(row, flush=True)
                missed |= row.met is False
    sys.exit(missed)


if __name__ == "__main__":
    main()
