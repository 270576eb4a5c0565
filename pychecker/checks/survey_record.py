"""What the encodings record of a survey under the setting `explain`, and paths through it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

from pychecker.scenario.model import MANA_TYPES, Mana
from pychecker.search.board import Board
from pychecker.search.entities import in_mana_order
from pychecker.terms import Term

Steps: TypeAlias = tuple[tuple[Term, Term], ...]
"""Replacement effects in order, each with the mana that it leaves."""


class Source(NamedTuple):
    """One way to a type: an ability, the permanent that it copies, and the effects on its mana."""

    key: Term
    other: Term | None
    raw: Term
    steps: Steps


class SurveyRecord:
    """`sources` has a shortest way to each type of each permanent."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._tables: dict[str, dict[tuple[Term, Term], list[Any]]] = {}
        self._keys: dict[Term, list[Term]] = defaultdict(list)
        for this, key in sorted({row[:2] for row in board.rows("adding_ability")}, key=repr):
            self._keys[this].append(key)
        self.sources = self._find_sources()

    def rows(self, predicate: str, this: Term, key: Term) -> list[Any]:
        """The remaining arguments of the facts about one ability."""
        if predicate not in self._tables:
            table = self._tables[predicate] = defaultdict(list)
            for row in sorted(self.board.rows(predicate), key=repr):
                table[row[:2]].append(row[2:])
        return self._tables[predicate].get((this, key), [])

    def keys(self, this: Term) -> list[Term]:
        """Those of its abilities that add mana."""
        return self._keys.get(this, [])

    def _find_sources(self) -> dict[tuple[Term, str], Source]:
        """Breadth first, so that no chain leans on itself."""
        found: dict[tuple[Term, str], Source] = {}
        abilities = [(this, key) for this, keys in self._keys.items() for key in keys]
        while True:
            newer: dict[tuple[Term, str], Source] = {}
            for this, key in abilities:
                for other, raw in self._raw_mana(this, key, found):
                    for final, steps in self.orders(this, key, raw):
                        for kind in types_in(final):
                            newer.setdefault((this, kind), Source(key, other, raw, steps))
            if newer.keys() <= found.keys():
                return found
            found = newer | found

    def _raw_mana(
        self, this: Term, key: Term, known: dict[tuple[Term, str], Source]
    ) -> Iterator[tuple[Term | None, Term]]:
        yield from ((None, raw) for (raw,) in self.rows("direct_mana", this, key))
        for other, kind in self.rows("takes_type", this, key):
            for raw, _ in self.rows("would_make", this, key):
                if (other, kind) in known and types_in(raw) == (kind,):
                    yield other, raw

    def orders(self, this: Term, key: Term, raw: Term) -> Iterator[tuple[Term, Steps]]:
        """Each result of the replacement effects, with one order that gives it."""
        paths: dict[tuple[int, Term], Steps] = {(0, raw): ()}
        pending = list(paths)
        for stage in pending:
            steps = [row[2:] for row in self.rows("mana_step", this, key) if row[:2] == stage]
            for effect, applied, result in steps:
                if (applied, result) not in paths:
                    paths[applied, result] = (*paths[stage], (effect, result))
                    pending.append((applied, result))
            if not steps:
                yield stage[1], paths[stage]


def types_in(bag: Any) -> Mana:
    return tuple(kind for kind, count in zip(MANA_TYPES, bag[1:], strict=True) if count)


def types_among(bags: Iterable[Term]) -> Mana:
    return as_types(kind for bag in bags for kind in types_in(bag))


def bag_of(kinds: Mana) -> Term:
    return ("bag", *(int(kind in kinds) for kind in MANA_TYPES))


def as_types(kinds: Iterable[str]) -> Mana:
    return in_mana_order(set(kinds))
