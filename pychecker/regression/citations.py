"""The rule numbers that the project cites, and what a newer rulebook does to them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from pychecker.decoding import decode
from pychecker.errors import InputError
from pychecker.regression.edition import Edition, number_order
from pychecker.solver.encodings import default_directory

_SUFFIXES = {".lp", ".py", ".toml", ".md", ".yaml", ".yml", ".json", ".j2", ".jinja", ".html"}
# Not part of a version or an address, and not a measurement.
_NUMBER = re.compile(
    r"(?<![\w.])([1-9]\d\d\.[1-9]\d*)([a-z]{0,2})(?:[-–]([a-z]))?"
    r"(?!\w|\.\d|%|(?<=\d) (?:[mµ]?s|[kMG]i?B|times)\b)"
)
_SECTION = re.compile(r"(?<= \()[1-9]\d\d(?=\))")


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Change(NamedTuple):
    """What became of a cited rule. `now` is its number in the newer edition, where known."""

    number: str
    kind: Literal["moved", "changed", "removed"]
    now: str | None
    detail: str


def numbers_in(text: str) -> Iterator[str]:
    """The rule numbers in a text, with ranges such as 509.1a-c spelt out."""
    for rule, first, last in _NUMBER.findall(text):
        if last and len(first) == 1:
            # The rulebook skips the letters that look like digits.
            letters = map(chr, range(ord(first), ord(last)))
            yield from (rule + letter for letter in letters if letter not in "lo")
        yield rule + (last or first)


def own_files() -> list[Path]:
    """Where the project cites rules: in a checkout, its docs and scenarios too."""
    package = Path(__file__).resolve().parents[1]
    if default_directory().parent == package:
        return [package]
    names = [
        "encodings",
        "pychecker",
        "docs",
        "examples",
        "tests/scenarios",
        "benchmarks",
        "README.md",
    ]
    return [path for name in names if (path := package.parent / name).exists()]


def citations(paths: Iterable[Path]) -> dict[str, list[Place]]:
    """Where each rule is cited in these files and folders, in the rulebook's order."""
    found: dict[str, list[Place]] = defaultdict(list)
    for file in _files(paths):
        name = str(file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file)
        for line, text in enumerate(decode(file.read_bytes(), name).split("\n"), 1):
            sections = _SECTION.findall(text.partition("%")[2]) if file.suffix == ".lp" else []
            for number in {*numbers_in(text), *sections}:
                found[number].append(Place(name, line))
    return {number: found[number] for number in sorted(found, key=number_order)}


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.exists():
            raise InputError("there is no such file or folder", str(path))
        if path.is_dir():
            yield from sorted(f for f in path.rglob("*") if f.suffix in _SUFFIXES and f.is_file())
        else:
            yield path


def changes(cited: Iterable[str], pinned: Edition, newer: Edition) -> list[Change]:
    """The cited rules that read differently, or stand elsewhere, in the newer edition."""
    known = (number for number in cited if number in pinned.fingerprints)
    return [change for number in known if (change := _change(number, pinned, newer))]


def _change(number: str, pinned: Edition, newer: Edition) -> Change | None:
    now = _locate(number, pinned, newer)
    if now is None:
        if number not in newer.fingerprints:
            return Change(number, "removed", None, "its number and its wording are both gone")
        if former := _locate(number, newer, pinned):
            detail = f"its wording is gone, and its number now belongs to the former {former}"
            return Change(number, "changed", None, detail)
        return Change(number, "changed", number, "it is worded differently")
    before = [pinned.fingerprints[subrule] for subrule in pinned.subrules(number)]
    same = before == [newer.fingerprints[subrule] for subrule in newer.subrules(now)]
    if now != number:
        detail = f"it is now {now}" if same else f"it is now {now}, and its subrules differ"
        return Change(number, "moved", now, detail)
    return None if same else Change(number, "changed", now, "its subrules differ")


def _locate(number: str, source: Edition, target: Edition) -> str | None:
    """The number under which the target has a rule's wording; of several, the nearest."""
    wanted = source.fingerprints[number]
    if target.fingerprints.get(number) == wanted:
        return number
    here = number_order(number)

    def distance(other: str) -> tuple[int, int]:
        there = number_order(other)
        return abs(there[0] - here[0]), abs(there[1] - here[1])

    same = (other for other, fingerprint in target.fingerprints.items() if fingerprint == wanted)
    return min(same, key=distance, default=None)
