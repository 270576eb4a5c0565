"""Runs whole commands, in this tree and in another revision's, and says what each cost."""

from __future__ import annotations

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[1]
HEADING = """| command | time | CPU time | peak memory | {0} CPU time | {0} memory | target | met |
|---|--:|--:|--:|--:|--:|---|---|"""

_STATUSES = {0: "pass", 1: "fail", 3: "undecided"}


class Cost(NamedTuple):
    """`megabytes` is the peak of the largest process, which is the worker.

    The `result` is "pass", "fail", "undecided", "limit" or "error".
    """

    seconds: float
    cpu_seconds: float
    megabytes: float
    result: str = "pass"

    @property
    def finished(self) -> bool:
        return self.result not in ("limit", "error")


class Row(NamedTuple):
    """`before` is the cost in the other revision."""

    name: str
    cost: Cost | None
    before: Cost | None = None
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        if self.cost is None:
            return f"| {self.name} | | | | | | {self.target} | skipped |"
        cost, before = self.cost, self.before
        cells = [self.name, f"{cost.seconds:.2f} s", _time(cost), f"{cost.megabytes:.0f} MB"]
        cells += [_time(before), f"{before.megabytes:.0f} MB"] if before else ["", ""]
        cells += [self.target, {True: "yes", False: "NO", None: ""}[self.met]]
        return f"| {' | '.join(cells)} |"


def _time(cost: Cost) -> str:
    return f"{cost.cpu_seconds:.2f} s" + ("" if cost.result == "pass" else f" ({cost.result})")


def measure(command: list[Any], runs: int, tree: Path = ROOT) -> Cost:
    """The median of some runs of Python in a tree. One that does not finish is not repeated."""
    costs = [_once([sys.executable, *map(str, command)], tree)]
    while len(costs) < runs and costs[0].finished:
        costs.append(_once([sys.executable, *map(str, command)], tree))
    medians = map(statistics.median, zip(*(cost[:3] for cost in costs), strict=True))
    seconds, cpu_seconds, megabytes = medians
    return Cost(seconds, cpu_seconds, megabytes, costs[0].result)


def _once(words: list[str], tree: Path) -> Cost:
    # An installed package has its bytecode.
    environment = os.environ | {"PYTHONPATH": str(tree), "PYTHONDONTWRITEBYTECODE": ""}
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        started = time.perf_counter()
        process = subprocess.Popen(words, stdout=output, cwd=tree, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        result = _STATUSES.get(process.returncode, "error")
        if result != "error" and "--json" in words and _reached_a_limit(json.load(output)):
            result = "limit"
    megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes, result)


def _reached_a_limit(document: dict[str, Any]) -> bool:
    return any(part.get("limit") for part in document.get("scenarios", [document]))


def export(revision: str, folder: Path) -> Path:
    """The package and the encodings of a git revision, as a tree to run commands in."""
    command = ["git", "archive", revision, "pychecker", "encodings"]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if archive.returncode:
        sys.exit(f"git cannot export the revision {revision}")
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder
