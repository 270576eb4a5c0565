"""A zone's entries, as people type them: `3 Forest`, `Forest x3`, `1 Sol Ring (C21) 263`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from pychecker.cards import decklist
from pychecker.scenario import limits, nodes
from pychecker.scenario.nodes import Items, Node, Scalar

NameTest = Callable[[str], bool]

_BULLET = re.compile(r"^[-*•–] ?")
_OTHER_SECTION = re.compile(r"(?i)side|maybe|considering|commander|companion")
_MOST_COMMAS = 4


def entries(node: Node | None, is_name: NameTest) -> Iterator[Node]:
    """Each entry, whether given in a list, as a block of lines, or on a line without brackets."""
    for item in nodes.items(node):
        if isinstance(item, Items):  # An alias puts a whole list inside a list.
            yield from entries(item, is_name)
        elif not isinstance(item, Scalar):
            yield item
        elif item.rows and not _is_one_wrapped(item.text, is_name):
            for row in item.rows:
                yield from _pasted(row, is_name)
        elif not item.null:
            yield from _split(item, is_name)


def count_and_name(text: str, is_name: NameTest) -> tuple[int, str]:
    """The count and name in one entry. If no reading gives a name, the likeliest reading."""
    text = " ".join(text.split())
    if len(text) > limits.NAME_LENGTH:
        return 1, text
    count, name, _ = decklist.read_entry(text, 0, is_name)
    is_plural = count > 1 and name.endswith("s") and not is_name(name) and is_name(name[:-1])
    return count, name[:-1] if is_plural else name


def _is_one_wrapped(text: str, is_name: NameTest) -> bool:
    """Whether text of several lines is one entry that an editor has wrapped."""
    _, name = count_and_name(text, is_name)
    return is_name(name) and " ".join(text.split()).endswith(name)


def _is_entry(text: str, is_name: NameTest) -> bool:
    # A trailing mark such as `*F*` or `#tag` would swallow the cards that follow it.
    _, name = count_and_name(text, is_name)
    return is_name(name) and " ".join(text.split()).count(",") == name.count(",")


def _pasted(row: Scalar, is_name: NameTest) -> list[Scalar]:
    text = row.text.strip()
    if text.startswith(("#", "//")):
        return []
    if decklist.HEADING.fullmatch(text) and not is_name(text):
        if _OTHER_SECTION.match(text):
            cause = f"a decklist's section {nodes.quoted(text)} is pasted into one zone"
            raise nodes.error(row, cause, "Move its cards to where they are, or drop them.")
        return []
    return _split(Scalar(_BULLET.sub("", text), row.line), is_name)


def _split(row: Scalar, is_name: NameTest) -> list[Scalar]:
    """The row cut at those commas that are not part of a name."""
    if "," not in row.text:
        return [row]
    pieces = [piece for piece in re.sub(r" #.*| \[.*?\]", "", row.text).split(",") if piece.strip()]
    found: list[Scalar] = []
    start = 0
    while start < len(pieces) and len(found) <= limits.CARDS_PER_SCENARIO:
        ends = range(min(len(pieces), start + _MOST_COMMAS + 1), start, -1)
        end = next((end for end in ends if _is_entry(",".join(pieces[start:end]), is_name)), None)
        if end is None and len(pieces) <= 2:
            return [row]  # Likelier one misspelt name than two entries.
        found.append(Scalar(",".join(pieces[start : end or start + 1]).strip(), row.line))
        start = end or start + 1
    return found or [row]
