"""A zone's entries, as people type them: `3 Forest`, `Forest x3`, `1 Sol Ring (C21) 263`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from pychecker.scenario import limits, nodes
from pychecker.scenario.nodes import Node, Scalar

_COUNT_BEFORE = re.compile(r"(?i)(?P<count>[0-9]+)(?: ?[x×*] | ?×| )(?P<name>.+)")
_COUNT_AFTER = re.compile(r"(?i)(?P<name>.+?) (?:[x×*] ?|\([x×]?)(?P<count>[0-9]+)\)?")
# A set and collector number, a foil mark, or a deck builder's category or tag.
_PRINTING = re.compile(
    r" \((?![xX]?[0-9]{1,2}\))\w{2,6}\)( [\w★-]+)?| ?\[[^\]]*\]| \*\w\*|\|.*| #.*"
)
_BULLET = re.compile(r"^[-*•–] ?")
_NOT_A_CARD = re.compile(r"(?i)(#|//).*|(deck|main|mainboard|main deck):?")
_MOST_COMMAS = 4


def entries(node: Node | None, is_name: Callable[[str], bool]) -> Iterator[Node]:
    """Each entry, whether given in a list, as a block of lines, or on a line without brackets."""
    for item in nodes.items(node):
        if not isinstance(item, Scalar):
            # A YAML alias puts a whole list inside a list.
            yield from entries(item, is_name) if isinstance(item, nodes.Items) else (item,)
        elif item.rows and not is_name(count_and_name(item.text, is_name)[1]):
            for row in item.rows:
                if not _NOT_A_CARD.fullmatch(row.text.strip()):
                    yield from _split(Scalar(_BULLET.sub("", row.text.strip()), row.line), is_name)
        elif not item.null:
            yield from _split(item, is_name)


def _split(row: Scalar, is_name: Callable[[str], bool]) -> list[Scalar]:
    """The row cut at those commas that are not part of a name; whole if that finds no names."""
    pieces = [piece for piece in row.text.split(",") if piece.strip()]
    found: list[Scalar] = []
    start, misses = 0, 0
    while start < len(pieces):
        for end in range(min(len(pieces), start + _MOST_COMMAS + 1), start, -1):
            text = ",".join(pieces[start:end]).strip()
            if is_name(count_and_name(text, is_name)[1]):
                break
        else:
            misses += 1
        found.append(Scalar(text, row.line))
        start = end
        if misses and len(pieces) <= 2:
            return [row]
        if misses:
            break
    return found or [row]


def count_and_name(text: str, is_name: Callable[[str], bool]) -> tuple[str, str]:
    """The count and name in one entry. If no reading gives a name, the likeliest reading."""
    text = " ".join(text.split())
    if len(text) > limits.NAME_LENGTH:
        return "1", text
    readings: list[tuple[str, str]] = []
    # Whole first, as names may start with a number or end in brackets.
    for form in dict.fromkeys((text, _PRINTING.sub("", text).strip())):
        readings.append(("1", form))
        for pattern in (_COUNT_AFTER, _COUNT_BEFORE):
            if match := pattern.fullmatch(form):
                readings.append((match["count"], match["name"]))
    plurals = [(count, name[:-1]) for count, name in readings if count != "1" and name[-1] == "s"]
    return next((reading for reading in readings + plurals if is_name(reading[1])), readings[-1])
