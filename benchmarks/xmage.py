"""How many of XMage's tests pychecker decides, and how many it gets right.

    python -m benchmarks.xmage ../shared/data/xmage [--sample N] [--seed S] [--jobs N] [--list]

A quarter of the test classes, picked by a hash of their names, is set aside. Nothing may be tuned
on those, so they are reported only as counts.
"""

from __future__ import annotations

import argparse
import hashlib
import random
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pychecker.checks.results import ScenarioResult
from pychecker.checks.run import check_all
from pychecker.cli.common import add_jobs, add_search_arguments, options_from, positive
from pychecker.errors import PycheckerError
from pychecker.report.shortfalls import unsupported_cards
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable, read_file, scenario_files

_COLUMNS = ("tests", "decided", "right", "wrong", "undecided", "not run")


def is_set_aside(name: str) -> bool:
    """For a scenario named "xmage ClassName N"."""
    return hashlib.sha256(name.split()[1].encode()).digest()[0] % 4 == 0


def read_tests(folder: Path) -> list[Scenario | Unreadable]:
    tests = [test for file in scenario_files([folder]) for test in read_file(file)]
    for test in tests:
        if not test.name.startswith("xmage "):
            cause = test.error.cause if isinstance(test, Unreadable) else "not one of XMage's tests"
            sys.exit(f"error: {test.file}: {cause}")
    return tests


def row(label: str, results: Sequence[ScenarioResult]) -> str:
    """Shares of right and wrong are of the decided tests; the others are of all."""
    verdicts = Counter(result.verdict for result in results)
    decided = verdicts["pass"] + verdicts["fail"]
    shares = (
        (decided, len(results)),
        (verdicts["pass"], decided),
        (verdicts["fail"], decided),
        (verdicts["undecided"], len(results)),
        (verdicts["error"], len(results)),
    )
    cells = (f"{part:,} ({part / whole:.1%})" if whole else "0" for part, whole in shares)
    return f"| {label} | {len(results):,} | {' | '.join(cells)} |"


def shortfall(result: ScenarioResult) -> str:
    """The test, and what kept it from passing as far as one line can tell."""
    doubts = [*result.coverage.doubts, *(d for check in result.checks for d in check.doubts)]
    causes = unsupported_cards(doubts) or sorted({str(doubt.reason) for doubt in doubts})
    cause = result.error.cause if result.error else "; ".join(causes)
    return f"{result.verdict}: {result.name}: {cause}".removesuffix(": ")


def main() -> None:
    parser = argparse.ArgumentParser(description="Play XMage's tests, and count the verdicts.")
    parser.add_argument("folder", type=Path, help="the tests, as scenario files")
    parser.add_argument("--sample", type=positive(int), metavar="N", help="play only so many")
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="for --sample")
    parser.add_argument("--list", action="store_true", help="name open tests that do not pass")
    add_jobs(parser)
    add_search_arguments(parser)
    args = parser.parse_args()
    tests = read_tests(args.folder)
    if args.sample:
        tests = random.Random(args.seed).sample(tests, min(args.sample, len(tests)))
    try:
        results = list(check_all(tests, options_from(args), args.jobs))
    except PycheckerError as error:
        sys.exit(f"error: {error}")
    open_tests = [result for result in results if not is_set_aside(result.name)]
    set_aside = [result for result in results if is_set_aside(result.name)]
    if args.list:
        print(*sorted(shortfall(r) for r in open_tests if r.verdict != "pass"), "", sep="\n")
    print(f"| | {' | '.join(_COLUMNS)} |\n|---|{'--:|' * len(_COLUMNS)}")
    print(row("open", open_tests), row("set aside", set_aside), row("all", results), sep="\n")


if __name__ == "__main__":
    main()
