"""What the commands that test the encodings have in common."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from pychecker.solver import Encodings, load_encodings
from pychecker.solver.diagnostics import load_checked

Item = TypeVar("Item")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    cores = os.cpu_count() or 1
    parser.add_argument("--jobs", type=positive, default=cores, metavar="N", help="processes")


def add_encodings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encodings", type=Path, metavar="DIR", help="another copy of the rules")


def encodings_of(args: argparse.Namespace) -> Encodings:
    return load_checked(args.encodings) if args.encodings else load_encodings()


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
