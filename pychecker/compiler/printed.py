"""Reads what is printed outside the text box: mana costs and type lines."""

from __future__ import annotations

import re
from collections import Counter

from pychecker.compiler.subtypes import SUBTYPES
from pychecker.terms import Term, Text, subterms

COLORS = {"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g"}
CARD_TYPES = (
    "artifact",
    "battle",
    "creature",
    "enchantment",
    "instant",
    "kindred",
    "land",
    "planeswalker",
    "sorcery",
)
SUPERTYPES = ("basic", "legendary", "snow", "world")

#: The largest number that a card may name. Larger ones risk overflowing the solver's integers.
LARGEST_NUMBER = 1_000_000

_SIMPLE_SYMBOLS = {"x": "x", "s": "snow"} | {letter: letter for letter in "wubrgc"}


def number(text: str | None) -> int | None:
    """A printed integer of a size that can be played."""
    if text is None or not re.fullmatch(r"[+-]?[0-9]{1,7}", text):
        return None
    return int(text) if abs(int(text)) <= LARGEST_NUMBER else None


def _symbol(text: str) -> Term | None:
    if text in _SIMPLE_SYMBOLS:
        return _SIMPLE_SYMBOLS[text]
    if re.fullmatch(r"[wubrg](/[wubrg])?/p", text):
        inner = _symbol(text[:-2])
        return inner and ("phyrexian", inner)
    if re.fullmatch(r"2/[wubrg]", text):
        return ("twobrid", text[2])
    return ("hybrid", text[0], text[2]) if re.fullmatch(r"[wubrgc]/[wubrg]", text) else None


def mana_symbols(cost: str) -> dict[Term, int] | None:
    """How many of each `Symbol` a mana cost has; None unless it is all known mana symbols."""
    cost = "".join(cost.lower().split())
    if not re.fullmatch(r"(\{[^{}]+\})*", cost):
        return None
    symbols: Counter[Term] = Counter()
    for text in re.findall(r"\{(.*?)\}", cost):
        generic = number(text) if text.isdigit() else None
        symbol = _symbol(text) if generic is None else "generic"
        if symbol is None:
            return None
        symbols[symbol] += 1 if generic is None else generic
    return dict(symbols)


def mana_value(symbols: dict[Term, int]) -> int:
    """202.3: X counts 0, and a hybrid symbol as its largest half."""
    return sum(
        count * (2 if isinstance(symbol, tuple) and symbol[0] == "twobrid" else 1)
        for symbol, count in symbols.items()
        if symbol != "x"
    )


def colors_of(symbols: dict[Term, int]) -> list[str]:
    """202.2: the colors of the symbols, in WUBRG order."""
    parts = {part for symbol in symbols for part in subterms(symbol)}
    return [color for color in COLORS.values() if color in parts]


def subtype(name: str) -> Term:
    """The `Quality` of a subtype that the rulebook lists."""
    return ("subtype", SUBTYPES[name], Text(name))


def read_type_line(line: str) -> tuple[list[Term], bool]:
    """The `Quality` terms of a type line, and whether every card type in it is played."""
    left, *right = re.split(r"\s*[—–]\s*|\s+--?\s+", line.replace("’", "'"), maxsplit=1)
    words = left.lower().replace("tribal", "kindred").split()
    types = [word for word in words if word in CARD_TYPES]
    supertypes = [word for word in words if word in SUPERTYPES]
    qualities: list[Term] = [("supertype", word) for word in supertypes]
    qualities += [("type", word) for word in types]
    if types and right:
        # A subtype that the rulebook does not list is a joke card's, or a custom card's.
        fallback = "creature" if {"creature", "kindred"} & set(types) else types[-1]
        for word in re.findall(r"Time Lord|\S+", right[0]):
            name = word[0].upper() + word[1:]
            qualities.append(("subtype", SUBTYPES.get(name, fallback), Text(name)))
    return qualities, bool(types) and len(types) + len(supertypes) == len(words)
