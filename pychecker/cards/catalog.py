"""Every card that the checker knows, by name."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from pychecker.cards.batch import BatchCompiler, compile_rows
from pychecker.cards.index import Index
from pychecker.cards.names import name_key
from pychecker.cards.rows import alias_target, decode_card, name_in
from pychecker.cards.store import Store
from pychecker.compiler.model import Card, OracleCard, OracleFace
from pychecker.errors import InputError
from pychecker.terms import Term, render

# Out of 100. Below this, a name shares little more than its length with the one typed.
_LEAST_LIKENESS = 70
_NEARLY_AS_GOOD = 5
# After this many searches in vain, it is cheaper to read every name once.
_MANY_MISSES = 300
# Where people leave each mark out: "Jace the Mind Sculptor", "Gaeas Cradle", "Smugglers Copter".
_OMISSIONS = {",": re.compile(r"\b(?= )"), "'": re.compile(r"\B(?=s )|(?<=s)(?= )")}
_MOST_WORDS = 8


class Match(NamedTuple):
    """A card, and the index of the face that was named: 0 if the whole card was."""

    card: Card
    face: int


class Catalog:
    """The imported cards, and behind them the embedded ones. Only what is asked for is read."""

    def __init__(self, store: Store | None = None, index: Index | None = None) -> None:
        self._store = store or Store()
        self._index = index or Index()
        self._matches: dict[str, Match | None] = {}
        self._misses = 0

    def find(self, name: str) -> Match | None:
        """Look up a card or a face, however it is typed. A whole card's name beats a face's."""
        key = name_key(name)
        if key not in self._matches:
            keys: Iterable[str] = (key, *_with_a_mark_put_back(key))
            if self._misses >= _MANY_MISSES:
                names = self._names  # A slash joins two faces, or is part of one name.
                keys = (k for k in keys if k in names or k.partition("/")[0] in names)
            self._matches[key] = next(filter(None, map(self._look_up, keys)), None)
            self._misses += self._matches[key] is None
        return self._matches[key]

    def require(self, name: str, file: str | None = None, line: int | None = None) -> Match:
        """As `find`, but an unknown name is an error with a suggestion."""
        if match := self.find(name):
            return match
        raise self.unknown(name, file, line)

    def unknown(self, name: str, file: str | None = None, line: int | None = None) -> InputError:
        """The error for a name that was not found."""
        near = " or ".join(f'"{other}"' for other in self.suggest(name))
        hint = f"Did you mean {near}?" if near else "If it is new, run `pychecker cards update`."
        return InputError(f'unknown card "{name}"', file, line, hint)

    def suggest(self, name: str, limit: int = 3) -> list[str]:
        """The names most like an unknown one, best first."""
        from rapidfuzz import fuzz, process

        key = name_key(name)
        # People call legends by the part before the comma: "Urborg", "Ashaya".
        found = [other for other in self._names if other.startswith(f"{key}, ")]
        alike = process.extract(
            key, list(self._names), scorer=fuzz.ratio, limit=limit, score_cutoff=_LEAST_LIKENESS
        )
        found += [other for other, score, _ in alike if score > alike[0][1] - _NEARLY_AS_GOOD]
        found = found or [other for other in self._names if other.startswith(f"{key} ")]
        return [self._names[other] for other in dict.fromkeys(found)][:limit]

    def complete(self, typed: str, limit: int) -> list[str]:
        """The names that start so, then those with a word that does, then the likest."""
        key = name_key(typed)
        found = [other for other in self._names if f" {key}" in f" {other}"]
        found.sort(key=lambda other: (not other.startswith(key), len(other), other))
        return [self._names[other] for other in found[:limit]] or self.suggest(typed, limit)

    def oracle(self, card: Card) -> OracleCard | None:
        """The card as its source gave it. Only imported cards have one."""
        return self._store.oracle(name_key(card.name))

    def oracle_line(self, face_name: str, line: int) -> str | None:
        """The words that an `unread*` term points to, if imported data has them."""
        match = self.find(face_name)
        oracle = match and self.oracle(match.card)
        return line_of(oracle.faces[match.face], line) if match and oracle else None

    def oracles(self) -> list[OracleCard]:
        """Every imported card, as its source gave it."""
        return self._store.oracles()

    def cards(self, compiler: BatchCompiler = compile_rows) -> Iterator[Card]:
        """Every card, by name. `compiler` is used if the imported cards must be recompiled."""
        rows = {key: row for key, row in self._index if not alias_target(row)}
        rows |= self._store.compiled_rows(compiler)
        return (decode_card(rows[key]) for key in sorted(rows))

    def embedded_with(self, *traits: Term) -> list[Card]:
        """The cards of the index whose first face has all these characteristics."""
        words = list(map(render, traits))
        likely = (decode_card(row) for _, row in self._index if all(w in row for w in words))
        return [card for card in likely if set(traits) <= set(card.faces[0].characteristics)]

    def __iter__(self) -> Iterator[Card]:
        return self.cards()

    def _look_up(self, key: str) -> Match | None:
        if card := self._whole_card(key):
            return Match(card, 0)
        for row in (self._store.get(key), self._index.get(key)):
            if row and (target := alias_target(row)) and (card := self._whole_card(target)):
                faces = [name_key(face.name) for face in card.faces]
                if key in faces:
                    return Match(card, faces.index(key))
        return self._by_sides(key.split("/")) if "/" in key else None

    def _by_sides(self, sides: list[str]) -> Match | None:
        """Exports name both sides of a reversible card, and a meld card with what it melds into."""
        front, back = (self._look_up(side) for side in (sides[0], sides[-1]))
        if front and back:
            reversible = front.card == back.card and set(sides) <= _face_keys(front.card)
            melds = len(sides) == 2 and front.card.layout == back.card.layout == "meld"
            if reversible or (melds and ("mana_value", 0) in back.card.faces[0].characteristics):
                return Match(front.card, 0)
        return None

    def _whole_card(self, key: str) -> Card | None:
        if card := self._store.card(key):
            return card
        row = self._index.get(key)
        return None if row is None or alias_target(row) else decode_card(row)

    @cached_property
    def _names(self) -> dict[str, str]:
        return {key: name_in(row) for source in (self._index, self._store) for key, row in source}


def _with_a_mark_put_back(key: str) -> Iterator[str]:
    if key.count(" ") < _MOST_WORDS:
        for mark, places in _OMISSIONS.items():
            yield from (key[: at.start()] + mark + key[at.start() :] for at in places.finditer(key))


def _face_keys(card: Card) -> set[str]:
    return {name_key(face.name) for face in card.faces}


def line_of(face: OracleFace, line: int) -> str | None:
    """A line of a face's text, counted from 1."""
    lines = face.text.split("\n") if face.text else []
    return lines[line - 1] if 0 < line <= len(lines) else None
