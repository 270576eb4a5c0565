"""Makes YAML as people type it into YAML that parses, keeping every line where it was.

Punctuation that belongs to a card's name, a mana symbol or a sentence is *masked*: swapped for a
private-use character that means nothing to YAML, and swapped back in the parsed text.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from pychecker.cards.catalog import Catalog
from pychecker.errors import InputError
from pychecker.scenario import assemble, board, conditions, custom, limits, listing, script
from pychecker.scenario.entries import count_and_name
from pychecker.scenario.model import PLAYER_ZONES

_PUNCTUATION = "{},:>!*#"
_MASKS = "".join(chr(0x10FF00 + ord(mark)) for mark in _PUNCTUATION)
_MASK = str.maketrans(_PUNCTUATION, _MASKS)
_UNMASK = str.maketrans(_MASKS, _PUNCTUATION)

_UNREADABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SYMBOL = re.compile(r"(?i)\{(?:[0-9]{1,2}|[wubrgcxstqe])(?:/[wubrgp]){0,2}\}[,:]?")
_COMPARISON = re.compile(r"(?<=: )(?:>=? ?|!= ?)(?=-?[0-9])|(?<=\bpt: )\*")
_SENTENCE = re.compile(r"(?im)^( *(?:- +)?(?:name|source|text|effect): +)([^\s\"'|>&*\[#].*)")
_FLOW_SENTENCE = re.compile(
    r"(?i)([{,] *(?:text|effect): +)([^\s\"'|>&*\[{][^{}\n]{0,2000}?)"
    r"(?=, *(?:by|targets|choose|cost|type|pt|loyalty|colou?rs) *:| {0,3}\})"
)
_MISSING_SPACE = re.compile(r"(?m)^( *(?:- +)?[A-Za-z_]+:)(?=[\[{A-Z0-9][^:\n]*$)")
_ZONE_LINE = re.compile(rf"(?i)( *)(?:{'|'.join(PLAYER_ZONES)}|commanders): *(?:[|>][+-]?)? *")
_DECKLIST_LINE = re.compile(r"(?i) *[0-9]+x? +\S.*")
_RUN = re.compile(r'[^\[\]{}"\n]+')
_SEPARATOR = re.compile(r"(, *|: )")
_LEAD = re.compile(r"^ *(?:[-•] +)?")
_MOST_SEPARATORS = 4
_KEYS = {*assemble.KEYS, *board.PLAYER_KEYS, *listing.CARD_KEYS, *custom.KEYS, *script.KEYS}
_KEYS |= {*conditions.CARD_PROPERTIES, *conditions.CHECKS, "status", "stack", "player", "step"}


def unmask(text: str) -> str:
    return text if text.isascii() else text.translate(_UNMASK)


def _masked_symbol(match: re.Match[str]) -> str:
    """A colon after a symbol ends a cost; a comma is left to separate a list of mana."""
    symbol = match[0]
    return symbol[:-1].translate(_MASK) + "," if symbol[-1] == "," else symbol.translate(_MASK)


def _masked_sentence(sentence: str) -> str:
    # A line inside braces may go on with more keys.
    if sentence[0] == "{" or re.search(r", *(by|targets|choose|cost|type|pt):|[,}] *$", sentence):
        return sentence
    return _without_colons(sentence)


def _without_colons(text: str) -> str:
    return text.replace(":", ":".translate(_MASK))


def _indent_decklists(text: str) -> str:
    """Lines pasted under a zone's key seldom get its indentation."""
    rows = text.split("\n")
    indent: int | None = None
    for number, row in enumerate(rows):
        if indent is not None and _DECKLIST_LINE.fullmatch(row):
            rows[number] = " " * (indent + 1) + row.strip()
        elif row.strip():
            zone = _ZONE_LINE.fullmatch(row)
            following = next((r for r in rows[number + 1 : number + 4] if r.strip()), "")
            flush = zone and len(following) - len(following.lstrip()) <= len(zone[1])
            indent = len(zone[1]) if zone and flush else None
    return "\n".join(rows)


def _is_key(parts: Sequence[str], at: int) -> bool:
    """Most separators stand beside a key of the format, and so need cost no look-up."""
    return ": " in parts[at + 1 : at + 2] and _LEAD.sub("", parts[at]) in _KEYS


def _joined(parts: Sequence[str]) -> str:
    """The parts as one name, with a space after each comma but that of a number: 100,000."""
    return re.sub(r" ?,(?=[^ 0-9])", ", ", "".join(parts))


class Masker:
    """Masks the documents of one file."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._is_name = cache(self._spells_a_name)

    def mask(self, text: str, first_line: int) -> str:
        """One document, made ready for the parser."""
        if unreadable := _UNREADABLE.search(text):
            cause = f"the control character U+{ord(unreadable[0]):04X} cannot be in a scenario"
            raise InputError(cause, line=first_line + text.count("\n", 0, unreadable.start()))
        text = _indent_decklists(_MISSING_SPACE.sub(r"\1 ", text))
        text = _SYMBOL.sub(_masked_symbol, text)
        text = _COMPARISON.sub(lambda m: m[0].translate(_MASK), text)
        text = _SENTENCE.sub(lambda m: m[1] + _masked_sentence(m[2]), text)
        text = _FLOW_SENTENCE.sub(lambda m: m[1] + m[2].translate(_MASK), text)
        return _RUN.sub(lambda m: self._mask_names(m[0]), text)

    def _mask_names(self, run: str) -> str:
        """Mask the commas and colons inside card names, trying the longest name first."""
        # Words and separators alternate.
        parts = _SEPARATOR.split(run)
        start = 0
        while start < len(parts) - 2:
            last = min(len(parts) - 1, start + 2 * _MOST_SEPARATORS)
            ends = (end for end in range(last, start, -2) if not _is_key(parts, end))
            end = next((end for end in ends if self._is_name(*parts[start : end + 1])), start)
            if end > start:
                name = _joined(parts[start : end + 1]).replace(",", ",".translate(_MASK))
                parts[start : end + 1] = [_without_colons(name)] + [""] * (end - start)
            start = end + 2
        return "".join(parts)

    def _spells_a_name(self, *parts: str) -> bool:
        """Whether words and separators together are a card's name, and could not be YAML."""
        if not parts[-1].strip() or sum(map(len, parts)) > limits.NAME_LENGTH:
            return False
        marks = [separator[0] for separator in parts[1::2]]
        if not parts[0].strip() or any(_is_key(parts, at) for at in range(0, len(parts), 2)):
            return False
        name = self._name_in(_LEAD.sub("", _joined(parts)))
        if name is None or re.findall("[,:]", name) != marks:
            return False
        # If each part is a card too, the YAML was valid as it stood.
        return not all(self._name_in(_LEAD.sub("", part)) for part in parts[::2])

    def _name_in(self, text: str) -> str | None:
        return self._find(count_and_name(text, lambda name: self._find(name) is not None)[1])

    def _find(self, name: str) -> str | None:
        found = self._catalog.find(name)
        if found is None:
            return None
        return found.card.name if "/" in name else found.card.faces[found.face].name
