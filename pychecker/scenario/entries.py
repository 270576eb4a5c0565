"""A zone's entries, as people type them: `3 Forest`, `Forest x3`, `1 Sol Ring (C21) 263`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from pychecker.cards import decklist
from pychecker.scenario import limits, nodes
from pychecker.scenario.nodes import Items, Node, Scalar

NameTest = Callable[[str], bool]

_BULLET = re.compile(r"^[-*•–] ?")
_MOST_COMMAS = 4
_NOTE = re.compile(r"(?i) ?[(\[<](tapped|summoning[ _-]sick|face[ _-]down)[)\]>]")
# An export's tags and categories are free text, in which people also write what a card is doing.
_SOUNDS_LIKE_STATE = re.compile(
    r"(?i)\b(?:(?:un)?tap(?:ped)?|attack(?:s|ing)|block(?:s|ing|ed)|attached|enchanting|equipped"
    r"|sick|face[ _-]?down|transformed|flipped|token|x ?\d+|\d+ ?x|\d+ damage)\b"
    r"|[+-]\d+/[+-]\d+|[\[<]\d{1,2}[\]>]"
)


def entries(node: Node | None, is_name: NameTest) -> Iterator[Node]:
    """Each entry, whether given in a list, as a block of lines, or on a line without brackets."""
    items = nodes.items(node)
    for first, second in pairwise(items):
        _refuse_halves(first, second, is_name)
    for item in items:
        if isinstance(item, Items):  # An alias puts a whole list inside a list.
            yield from entries(item, is_name)
        elif not isinstance(item, Scalar):
            yield item
        elif item.rows and not _is_wrapped(item, is_name):
            yield from _pasted(item.rows, is_name)
        elif not item.null:
            yield from _split(item, is_name)


def without_notes(entry: Scalar, is_name: NameTest) -> tuple[str, list[str]]:
    """An entry's text apart from notes such as `(tapped)`, and the key that each note sets."""
    text = _NOTE.sub("", entry.text)
    name = count_and_name(text, is_name)[1]
    lead, _, rest = " ".join(text.split()).partition(name)
    labels = rest if lead else re.sub(rf"(?i) {decklist.TRAILING_COUNT}$", "", rest)
    # Only a line of an export has tags and categories, and it starts with a count.
    is_label = re.search(r"[\[<#^].*[a-z]", labels)
    if is_name(name) and (_SOUNDS_LIKE_STATE.search(labels) or (is_label and not lead)):
        cause = f"{nodes.quoted(rest.strip())} after {nodes.quoted(name)} is not understood"
        raise nodes.error(entry, cause, f"Write {{card: {name}, KEY: VALUE}}, or drop it.")
    return text, [nodes.keyword(note) for note in _NOTE.findall(entry.text)]


def count_and_name(text: str, is_name: NameTest) -> tuple[int, str]:
    """The count and name in one entry. If no reading gives a name, the likeliest reading."""
    text = " ".join(text.split())
    if len(text) > limits.NAME_LENGTH:
        return 1, text
    count, name, *_ = decklist.read_entry(text, 0, is_name)
    is_plural = count > 1 and name.endswith("s") and not is_name(name) and is_name(name[:-1])
    return count, name[:-1] if is_plural else name


def _refuse_halves(first: Node, second: Node, is_name: NameTest) -> None:
    """In `[Orim, Samite Healer]`, YAML sees two cards and a player sees one."""
    if not (isinstance(first, Scalar) and isinstance(second, Scalar)):
        return
    if first.bare and second.bare and first.line == second.line:
        name = count_and_name(f"{first.text}, {second.text}", is_name)[1]
        if is_name(name) and name.count(",") > first.text.count(",") + second.text.count(","):
            cause = f"{nodes.quoted(name)} could be one card or two"
            raise nodes.error(first, cause, "Quote the whole name, or each of the two.")


def _is_wrapped(item: Scalar, is_name: NameTest) -> bool:
    """Whether text of several lines is one line of entries that an editor has wrapped."""
    texts = [" ".join(entry.text.split()) for entry in _split(item, is_name)]
    names = (count_and_name(text, is_name)[1] for text in texts)
    return "\n" not in item.text.strip() and all(
        is_name(name) and text.endswith(name) for text, name in zip(texts, names, strict=True)
    )


def _is_entry(text: str, is_name: NameTest) -> bool:
    return is_name(count_and_name(_NOTE.sub("", text), is_name)[1])


def _pasted(rows: tuple[Scalar, ...], is_name: NameTest) -> Iterator[Scalar]:
    sections: list[tuple[Scalar | None, list[Scalar]]] = [(None, [])]
    for before, row in pairwise((Scalar(""), *rows)):
        text = row.text.strip()
        if decklist.HEADING.fullmatch(text) and not is_name(text):
            sections.append((row, []))
        elif text.startswith("//") and _continues(before.text, text, is_name):
            cause = f"{nodes.quoted(text)} could be a comment, or the rest of the name above it"
            raise nodes.error(row, cause, "Keep a name on one line, and start a comment with #.")
        elif not text.startswith(("#", "//")):
            sections[-1][1].extend(_split(Scalar(_BULLET.sub("", text), row.line), is_name))
    for index, (heading, found) in enumerate(sections):
        if heading:
            following = [entry for _, later in sections[index:] for entry in later]
            _check_heading(heading, found or following, is_name)
        yield from found


def _continues(before: str, row: str, is_name: NameTest) -> bool:
    joined = f"{before.rpartition(',')[2]} {row.partition(',')[0]}"
    return bool(before) and is_name(count_and_name(_BULLET.sub("", joined.strip()), is_name)[1])


def _check_heading(heading: Scalar, found: list[Scalar], is_name: NameTest) -> None:
    """`5 lands` is a heading only above five cards."""
    text = heading.text.strip()
    if decklist.OUTSIDE_DECK.match(text):
        cause = f"a decklist's section {nodes.quoted(text)} is pasted into one zone"
        raise nodes.error(heading, cause, "Move its cards to where they are, or drop them.")
    total = sum(count_and_name(entry.text, is_name)[0] for entry in found)
    if not total or re.findall("[0-9]+", text) not in ([], [str(total)]):
        cause = f"{nodes.quoted(text)} is no card, nor a heading of the {total} listed under it"
        raise nodes.error(heading, cause, "Name the cards, as in `5 Forest`.")


def _split(row: Scalar, is_name: NameTest) -> list[Scalar]:
    """The row cut at those commas that are not part of a name."""
    if "," not in row.text:
        return [row]
    if _is_entry(row.text, is_name):
        return [row]
    pieces = [piece for piece in re.split(r",(?![^\[]*\])", row.text) if piece.strip()]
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
