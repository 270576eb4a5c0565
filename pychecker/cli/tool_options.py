"""What the commands that test the encodings have in common."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from pychecker.cards.catalog import Catalog
from pychecker.cards.support import support_of
from pychecker.cli.common import (
    add_jobs,
    add_name_filter,
    add_search_arguments,
    is_wanted,
)
from pychecker.compiler.model import Card
from pychecker.errors import InputError
from pychecker.lint.diagnostics import load_checked
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable, read_file, scenario_files
from pychecker.solver import Encodings, load_encodings
from pychecker.terminal import warn

Item = TypeVar("Item")

_MOST_NAMED = 5


def add_encodings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encodings", type=Path, metavar="DIR", help="another copy of the rules")


def encodings_of(args: argparse.Namespace) -> Encodings:
    return load_checked(args.encodings) if args.encodings else load_encodings()


def add_suite(parser: argparse.ArgumentParser, nargs: str = "+") -> None:
    """Scenario files, and how to run them."""
    parser.add_argument("paths", nargs=nargs, metavar="PATH", help="scenario files or folders")
    add_name_filter(parser)
    add_jobs(parser)
    add_search_arguments(parser)


def suite_of(args: argparse.Namespace) -> list[Scenario]:
    """Raises the error of the first scenario that cannot be read."""
    suite = []
    for scenario in (found for file in scenario_files(args.paths) for found in read_file(file)):
        if is_wanted(scenario, args):
            if isinstance(scenario, Unreadable):
                raise scenario.error
            suite.append(scenario)
    if args.paths and not suite:
        raise InputError(f"no scenario has {args.name!r} in its name")
    return suite


def warn_left_out(failing: Iterable[Scenario]) -> None:
    """A scenario that does not pass counts for nothing."""
    if names := sorted(scenario.name for scenario in failing):
        warn(f"left out, since they do not pass ({len(names)}): {'; '.join(names[:_MOST_NAMED])}")


def full_cards() -> list[Card]:
    return [card for card in Catalog() if support_of(card) == "full"]


def add_rule_filter(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        metavar="PART",
        help="only the rules of files whose path has this (repeatable)",
    )


def rules_in(encodings: Encodings, parts: list[str]) -> list[int]:
    """The numbers of the rules whose file's path has one of the parts; with no part, of all."""
    files = [f"encodings/{rule.file}" for rule in encodings.rules]
    chosen = [n for n, file in enumerate(files) if any(part in file for part in parts or [""])]
    if not chosen:
        raise InputError(f"no file of the encodings has {' or '.join(parts)} in its path")
    return chosen


def percentage(text: str) -> float:
    if not 0 <= float(text.removesuffix("%")) <= 100:
        raise argparse.ArgumentTypeError(f"{text} is not between 0 and 100")
    return float(text.removesuffix("%"))


def share(part: int, whole: int) -> str:
    """Rounded down, so that a share that misses a minimum never reads as meeting it."""
    return f"{part} of {whole} ({1000 * part // max(whole, 1) / 10}%)"


def counting(items: Iterable[Item], total: int, noun: str) -> Iterator[Item]:
    """The items, with a count on standard error if that is a terminal."""
    shown = sys.stderr.isatty()
    try:
        for done, item in enumerate(items, 1):
            if shown:
                print(f"\r{done}/{total} {noun}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        if shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
