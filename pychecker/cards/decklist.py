"""Decklists as Arena, MTGO, Moxfield, Forge and XMage write them, and as people edit them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pychecker.decoding import read_text
from pychecker.errors import InputError

CardTest = Callable[[str], object]

MAX_BYTES = 1 << 20
MAX_LINE_LENGTH = 500

_ZONES = (
    "deck|main|main ?deck|mainboard|side|sideboard|maybeboard|considering|commander|companion|"
    "creature|land|instant|sorcery|sorceries|artifact|enchantment|planeswalker|battle|"
    "spell|other|other spell|attraction|sticker|avatar|plane|scheme|conspiracy|contraption"
)
HEADING = re.compile(rf"(?i)(?:\d+ (?=\w+s$))?(?:{_ZONES})s?:?(?: ?\(\d+\)| \d+)?:?")
# Under these headings, lines are not cards.
_PROSE_HEADING = re.compile(r"(?i)(?:about|tokens?):?(?: ?\(\d+\))?")
# Comments, rules across the page, XMage's own lines, and Forge's sections and settings.
_REMARK = re.compile(r"(?i)#|//|;|[-=*]{3,}$|(?:name|author) ?:|layout \w+:|\[[^\]]*\]$|[a-z ]+=")
_COUNT_FIRST = re.compile(r"(?i)(?:(\d{1,99})(?: ?[x×])?|[x×](\d{1,99})) (.+)")
_COUNT_LAST = re.compile(r"(?i)(.+) [x×] ?(\d{1,99})")
_LEAD = re.compile(r"(?i)^(?:SB: ?|[-*•] )")
_XMAGE_PRINTING = re.compile(r"^\[[^\]]*\] ?")
# Tried one after another, each on what the last left. A name can itself end in parentheses.
_TRAILERS = [
    re.compile(pattern)
    for pattern in (
        r" (?:#|\^|\*[A-Za-z]+\*).*$",  # tags, labels and foil marks
        r" ?(?:\[[^\]]*\]|<[^>]*>).*$",  # a set, or Archidekt's categories
        r"\+?\|.*$|\+$",  # Forge's foil mark, set and art
        r" \([\w-]{0,10}\)(?: \S+)?$",  # Arena's set and collector number
    )
]


class Entry(NamedTuple):
    """A line of a decklist."""

    copies: int
    name: str
    line: int


def read_decklist(path: str, is_card: CardTest) -> list[Entry]:
    """Read a file, or standard input for `-`. `is_card` picks among readings of a line."""
    text = read_text(path, MAX_BYTES)
    if text.lstrip().startswith(("<", "{")):
        raise InputError("is not a text decklist", path, suggestion="Export the deck as text.")
    entries = [
        read_entry(line, number, is_card) for number, line in _card_lines(text, path, is_card)
    ]
    if not entries:
        raise InputError("lists no cards", path, suggestion="Write a card a line: `4 Forest`.")
    return entries


def _card_lines(text: str, file: str, is_card: CardTest) -> Iterator[tuple[int, str]]:
    in_cards = True
    for number, raw in enumerate(text.split("\n"), 1):
        line = " ".join("".join(c for c in raw if unicodedata.category(c) != "Cf").split())
        if _PROSE_HEADING.fullmatch(line):
            in_cards = False
        # Conspiracy is both a heading and a card.
        elif not line or (HEADING.fullmatch(line) and not is_card(line)):
            in_cards = True
        elif in_cards and not _REMARK.match(line):
            if len(line) > MAX_LINE_LENGTH:
                raise InputError("this line is too long to be a card", file, number)
            yield number, _LEAD.sub("", line)


def read_entry(line: str, number: int, is_card: CardTest) -> Entry:
    """The first reading that names a card; failing that, the usual one."""
    copies, rest = 1, line
    if found := _COUNT_FIRST.fullmatch(line):
        copies, rest = int(found[1] or found[2]), found[3]
    elif found := _COUNT_LAST.fullmatch(line):
        copies, rest = int(found[2]), found[1]
    # The number may be part of the name: "1996 World Champion".
    readings = [Entry(1, name, number) for name in _names(line)]
    readings += [Entry(copies, name, number) for name in _names(rest)]
    return next((entry for entry in readings if is_card(entry.name)), readings[-1])


def _names(text: str) -> list[str]:
    names = [_XMAGE_PRINTING.sub("", text)]
    for trailer in _TRAILERS:
        names.append(trailer.sub("", names[-1]).strip() or names[-1])
    return list(dict.fromkeys(names))
