"""Puts the terms that the encodings derive into words, by the tables in `wordings/`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pychecker.language import constructs, describe
from pychecker.language.english import describe_event
from pychecker.language.english.phrases import Phrasebook, Slot, fill, listed, plain_words
from pychecker.scenario.model import MANA_TYPES, Scenario
from pychecker.terms import Term, Text, arguments, name_of

if TYPE_CHECKING:
    from pychecker.cards.catalog import Catalog
    from pychecker.compiler.model import OracleFace

FOLDER = Path(__file__).with_name("wordings")

_QUOTABLE = frozenset({"Quoted", "Trigger", "Replacement", "Effect"})
_MOST_SYMBOLS = 8


@cache
def phrasebook() -> Phrasebook:
    return Phrasebook(FOLDER)


def mana_symbols(types: tuple[str, ...]) -> str:
    """A bag or set of mana types: "{G}{G}{U}", or "20 {G}" where there are many."""
    counts = {letter: types.count(letter) for letter in types}
    return _bag_symbols(counts)


class Wording:
    """The words for one scenario's terms."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def say(self, term: Term, sort: str, names: Mapping[Term, str] | None = None) -> str:
        """`sort` is a table of the phrasebook, a sort of the ability language, or one below."""
        names = names or {}
        if term in names:
            return names[term]
        if phrase := phrasebook().find(term, sort):
            # A note that describes an ability begins with its source.
            source = names.get(phrase.slots[0].term) if sort == "Note" and phrase.slots else None
            return fill(
                phrase, lambda slot: self._own_words(source, slot) or self._part(slot, names)
            )
        match sort, term:
            case "Bag" | "Types" | "AnyType", ("bag", *counts):
                return _bag_words(counts, sort)
            case "Event", ("event", kind, *holders):
                return self._event(kind, holders, names)
            case "Line", ("line", Text(value=face), int(number)):
                return self._line(face, number)
            case "Each", _:
                return describe(("all", term), "Selection", names)
            case "Quoted", _:
                return _quoted(describe(term, "Instruction", names))
        if sort in _language_sorts():
            return describe(term, sort, names)
        if name_of(term) == "p" and isinstance(seat := arguments(term)[0], int):
            return self.scenario.player(seat).name
        return plain_words(term, lambda part: self.say(part, "Thing", names))

    def say_within(self, context: Term, term: Term, sort: str, names: Mapping[Term, str]) -> str:
        """The words for a term inside its `context`, if there are any; else for it alone."""
        return self.say(context if phrasebook().find(context, sort) else term, sort, names)

    def text_of(self, face: str, line: int) -> str | None:
        """A line of a card's own text, if the scenario or imported data has it."""
        from pychecker.cards.catalog import line_of

        for custom in self.scenario.custom_cards:
            if custom.name == face:
                return line_of(custom, line)
        return self._catalog.oracle_line(face, line)

    @cached_property
    def _catalog(self) -> Catalog:
        from pychecker.cards.catalog import Catalog

        return Catalog()

    def _own_words(self, source: str | None, slot: Slot) -> str | None:
        """The source's own line for a part of an ability, if its text is at hand."""
        if source is None or slot.sort not in _QUOTABLE:
            return None
        faces = [face for face in self._faces if face.name in source]
        if not faces:
            return None
        from pychecker.report.quotations import quotation

        text = quotation(max(faces, key=lambda face: len(face.name)), slot.term)
        return text and (_quoted(text) if slot.sort == "Quoted" else text)

    @cached_property
    def _faces(self) -> list[OracleFace]:
        cards = {listed.card for listed in self.scenario.cards if listed.card}
        imported = filter(None, map(self._catalog.oracle, cards))
        custom = {face.name: face for face in self.scenario.custom_cards}
        return list(({f.name: f for card in imported for f in card.faces} | custom).values())

    def _part(self, slot: Slot, names: Mapping[Term, str]) -> str:
        return self.say(slot.term, slot.sort, names)

    def _event(self, kind: Term, holders: list[Term], names: Mapping[Term, str]) -> str:
        roles = zip(("subject", "other", "player"), holders, strict=False)
        known = {role: self.say(who, "Thing", names) for role, who in roles if who != "none"}
        return describe_event(kind, known)

    def _line(self, face: str, number: int) -> str:
        text = self.text_of(face, number)
        place = f"line {number} of {face}" if number else face
        return f"{place} ({_quoted(text)})" if text else place


@cache
def _language_sorts() -> frozenset[str]:
    return frozenset(construct.sort for construct in constructs())


def _quoted(words: str) -> str:
    return f"“{words}”"


def _bag_words(counts: list[Term], sort: str) -> str:
    """The mana itself, all of its `Types`, or `AnyType` of them."""
    present = {t: n for t, n in zip(MANA_TYPES, counts, strict=True) if isinstance(n, int) and n}
    symbols = (mana_symbols((letter,)) for letter in present)
    conjunction = "and" if sort == "Types" else "or"
    return (_bag_symbols(present) if sort == "Bag" else listed(symbols, conjunction)) or "no mana"


def _bag_symbols(counts: Mapping[str, int]) -> str:
    if all(count <= _MOST_SYMBOLS for count in counts.values()):
        return "".join(f"{{{letter.upper()}}}" * count for letter, count in counts.items())
    return " + ".join(f"{count:,} {{{letter.upper()}}}" for letter, count in counts.items())
