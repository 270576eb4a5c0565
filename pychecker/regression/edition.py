"""An edition of the Comprehensive Rules, as a fingerprint of each rule's text."""

from __future__ import annotations

import re
from hashlib import blake2s
from pathlib import Path
from typing import NamedTuple

from pychecker.decoding import read_text
from pychecker.errors import InputError
from pychecker.files import replace_file

PINNED = Path(__file__).with_name("edition.tsv")

_HEADER = "pychecker rule fingerprints, version 1"
_MOST_BYTES = 20_000_000
_DATE = re.compile(r"effective as of ([^.\n]+)")
_RULE = re.compile(r"([1-9]\d\d(?:\.\d+[a-z]{0,2})?)\.?\s+(.*)")
_CHAPTER = re.compile(r"[1-9]\. |(Glossary|Credits)$")
_CROSS_REFERENCE = re.compile(r"\b[1-9]\d\d\.\d+[a-z]{0,2}(?:[-–][a-z])?\b|(?<=rule )[1-9]\d\d\b")
_WORD = re.compile(r"[\w+/{}]+")


class Edition(NamedTuple):
    """`fingerprints` is keyed by rule number: `106`, `106.7`, `106.12a`."""

    date: str
    fingerprints: dict[str, str]

    def subrules(self, number: str) -> list[str]:
        """The lettered rules under a rule."""
        lettered = re.compile(re.escape(number) + "[a-z]+")
        return list(filter(lettered.fullmatch, self.fingerprints)) if number[-1].isdigit() else []


def number_order(number: str) -> tuple[int, int, int, str]:
    """A sort key that puts 702.9 before 702.10."""
    section, _, rest = number.partition(".")
    letters = rest.lstrip("0123456789")
    return int(section), int(rest.removesuffix(letters) or 0), len(letters), letters


def read_rulebook(path: Path) -> Edition:
    """Fingerprint Wizards' plain-text rulebook. A rule's examples count as part of it."""
    text = read_text(str(path), _MOST_BYTES)
    rules: dict[str, list[str]] = {}
    paragraphs: list[str] = []
    for line in map(str.strip, text.split("\n")):
        if match := _RULE.fullmatch(line):
            # The table of contents repeats each section's heading; the later entry wins.
            paragraphs = rules[match[1]] = [match[2]]
        elif line == "Glossary" and "100.1" in rules:
            break
        elif _CHAPTER.match(line):
            paragraphs = []
        else:
            paragraphs.append(line)
    date = _DATE.search(text)
    if date is None or "100.1" not in rules:
        advice = "Use the TXT edition from https://magic.wizards.com/en/rules."
        raise InputError("this is not the Comprehensive Rules", str(path), suggestion=advice)
    ordered = sorted(rules, key=number_order)
    return Edition(date[1], {number: _fingerprint(rules[number]) for number in ordered})


def _fingerprint(paragraphs: list[str]) -> str:
    # A rule is not changed by new typography, or by the renumbering of a rule that it mentions.
    words = _WORD.findall(_CROSS_REFERENCE.sub("", " ".join(paragraphs)).casefold())
    return blake2s(" ".join(words).encode(), digest_size=6).hexdigest()


def pinned_edition() -> Edition:
    """The edition that the encodings follow."""
    header, date, *rows = PINNED.read_text("utf-8").splitlines()
    if header != _HEADER:
        advice = "Run `pychecker rules pin RULEBOOK`."
        raise InputError("these fingerprints are of another version", str(PINNED), 1, advice)
    return Edition(date, dict(row.split("\t") for row in rows))


def pin(edition: Edition) -> None:
    rows = map("\t".join, edition.fingerprints.items())
    replace_file(PINNED, "\n".join([_HEADER, edition.date, *rows, ""]).encode())
