"""Decklists as Arena, MTGO, Moxfield, Forge and XMage write them, and as people edit them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pychecker.decoding import read_text
from pychecker.errors import InputError

CardTest = Callable[[str], object]
# Each with its number.
_Lines = list[tuple[int, str]]

MAX_BYTES = 1 << 20
MAX_LINE_LENGTH = 500

_ZONES = (
    "deck|main|main ?deck|mainboard|side|sideboard|maybeboard|considering|commander|companion|"
    "creature|land|instant|sorcery|sorceries|artifact|enchantment|planeswalker|battle|"
    "spell|other|other spell|attraction|sticker|avatar|plane|scheme|conspiracy|contraption"
)
HEADING = re.compile(rf"(?i)(?:\d+ (?=\w+s$))?(?:{_ZONES})s?:?(?: ?\(\d+\)| \d+)?:?")
# The sections whose cards do not start in the library.
OUTSIDE_DECK = re.compile(r"(?i)\W*(?:sb:|side|maybe|considering|commander|companion|tokens?\b)")
# What stands under these headings is seldom a card, but a deck's own category may be so called.
_PROSE_HEADING = re.compile(r"(?i)(?:about|tokens?):?(?: ?\(\d+\))?")
_FORGE_HEADING = re.compile(r"\[[^\]]*\]")
# Comments, rules across the page, XMage's own lines, and Forge's settings.
_REMARK = re.compile(r"(?i)#|//|;|[-=*]{3,}$|(?:name|author) ?:|layout \w+:|[a-z ]+=")
_COUNT_FIRST = re.compile(r"(?i)(?:(\d{1,99})(?: ?[x×])?|[x×](\d{1,99})) (.+)")
TRAILING_COUNT = r"(?:[x×] ?(\d{1,99})|[(\[][x×]? ?(\d{1,99}) ?[x×]?[)\]])"
_COUNT_LAST = re.compile(rf"(?i)(.+) {TRAILING_COUNT}")
_LEAD = re.compile(r"(?i)^(?:SB: ?|[-*•] )")
_XMAGE_PRINTING = re.compile(r"^\[\w{2,8}:[^\]\s]{1,8}\] ?")
_NO_COUNT = r"(?![xX×]?\d+[xX×]?(?:[)\]\s]|$))"
_SET = rf"{_NO_COUNT}(?:[A-Z0-9_]{{2,6}}|[a-z0-9]{{3}}|[a-z]*\d[a-z0-9]*)"
# Only what exports write, so that nothing that a person adds is taken for it. These are tried one
# after another, each on what the last left. A name can itself end in parentheses.
_TRAILERS = [
    re.compile(pattern)
    for pattern in (
        r"(?: (?:#[^,#]*|\^[^^]*\^|\*[A-Z]{1,4}\*))+$",  # tags, labels and foil marks
        r"(?: ?(?:\[[^\]]*\]|<[^>]*>))+(?: \(F\))?$",  # a set, or Archidekt's categories
        r"(?: \*[A-Z]{1,4}\*)+$",
        rf"\+?\|{_SET}(?:\|\[?[\w★]{{1,8}}\]?){{0,2}}$|\+$",  # Forge's foil mark, set and art
        r" \(\w{0,6}\) (?![xX×]\d+$)(?:\w{1,6}-)?[A-Za-z]{0,4}\d{1,6}\S{0,3}$",  # set and number
        rf" \({_SET}\)$",
    )
]


class Entry(NamedTuple):
    """A line of a decklist. `in_deck` is false in a sideboard and the like."""

    copies: int
    name: str
    line: int
    in_deck: bool = True


def read_decklist(path: str, is_card: CardTest) -> list[Entry]:
    """Read a file, or standard input for `-`. `is_card` picks among readings of a line."""
    return parse_decklist(read_text(path, MAX_BYTES), path, is_card)


def parse_decklist(text: str, path: str, is_card: CardTest) -> list[Entry]:
    """`path` is what errors call the text."""
    if text.lstrip().startswith(("<", "{")):
        raise InputError("is not a text decklist", path, suggestion="Export the deck as text.")
    sections = list(_sections(text, path, is_card))
    lines = (line for _, section in sections for _, line in section)
    all_counted = all(_has_count(line) or not _names_card(line, is_card) for line in lines)
    entries = [e for section in sections for e in _entries(*section, all_counted, is_card)]
    if not entries:
        raise InputError("lists no cards", path, suggestion="Write a card a line: `4 Forest`.")
    return entries


def _sections(text: str, file: str, is_card: CardTest) -> Iterator[tuple[str, _Lines]]:
    """Each run of lines, with its heading. A blank line ends one."""
    heading = ""
    lines: _Lines = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = " ".join("".join(c for c in raw if unicodedata.category(c) != "Cf").split())
        # Conspiracy is both a heading and a card.
        is_heading = any(kind.fullmatch(line) for kind in (HEADING, _PROSE_HEADING, _FORGE_HEADING))
        if not line or (is_heading and not is_card(line)):
            yield heading, lines
            heading, lines = line or ("" if lines else heading), []
        elif not _REMARK.match(line):
            if len(line) > MAX_LINE_LENGTH:
                raise InputError("this line is too long to be a card", file, number)
            lines.append((number, line))
    yield heading, lines


def _entries(heading: str, lines: _Lines, all_counted: bool, is_card: CardTest) -> Iterator[Entry]:
    if _PROSE_HEADING.fullmatch(heading):
        cards = [(number, line) for number, line in lines if _names_card(line, is_card)]
        lines, heading = (lines, "") if 2 * len(cards) > len(lines) else (cards, heading)
    elif all_counted and [_has_count(line) for _, line in lines[:2]] == [False, True]:
        # Where every card has a count, a line without one opens a category of the deck's own.
        (_, heading), *lines = lines
    for number, line in lines:
        outside = OUTSIDE_DECK.match(heading) or re.match(r"(?i)sb:", line)
        yield read_entry(_LEAD.sub("", line), number, is_card)._replace(in_deck=not outside)


def _has_count(line: str) -> bool:
    return bool(_COUNT_FIRST.fullmatch(_LEAD.sub("", line)))


def _names_card(line: str, is_card: CardTest) -> bool:
    return bool(is_card(read_entry(_LEAD.sub("", line), 0, is_card).name))


def read_entry(line: str, number: int, is_card: CardTest) -> Entry:
    """The first reading that names a card; failing that, the usual one."""
    copies, rest = 1, line
    if found := _COUNT_FIRST.fullmatch(line):
        copies, rest = int(found[1] or found[2]), found[3]
    elif found := _COUNT_LAST.fullmatch(line):
        copies, rest = int(found[2] or found[3]), found[1]
    # The number may be part of the name: "1996 World Champion".
    readings = [
        Entry(1, name, number) for name in (_names(line) if line.endswith(rest) else [line])
    ]
    readings += [Entry(copies, name, number) for name in _names(rest)]
    return next((entry for entry in readings if is_card(entry.name)), readings[-1])


def _names(text: str) -> list[str]:
    names = [_XMAGE_PRINTING.sub("", text)]
    for trailer in _TRAILERS:
        names.append(trailer.sub("", names[-1]).strip() or names[-1])
    return list(dict.fromkeys(names))
