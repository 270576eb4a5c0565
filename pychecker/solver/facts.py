"""Facts as bits of an integer, so that a state is cheap to store, compare and project."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, reduce
from operator import or_
from typing import Any

from pychecker.solver.clauses import Shape
from pychecker.solver.shapes import Shapes
from pychecker.terms import Term, arguments, name_of, parse, render

_ONE = re.compile("1")
_FEW_BITS = 16


def members(mask: int) -> Iterator[int]:
    """The positions of a mask's bits, lowest first."""
    if mask.bit_count() > _FEW_BITS:
        return map(re.Match.start, _ONE.finditer(bin(mask)[:1:-1]))
    found = []
    while mask:
        found.append(mask.bit_length() - 1)
        mask ^= 1 << found[-1]
    return reversed(found)


class FactTable:
    """Numbers each fact the first time it is seen, and groups facts by the names that they hold."""

    def __init__(self, shapes: Shapes | None = None) -> None:
        self._shaper = shapes or Shapes({}, ())
        self._numbers: dict[str, int] = {}
        self._terms: dict[int, Term] = {}
        self.texts: list[str] = []
        self.shapes: list[Shape] = []
        self.by_predicate: dict[str, int] = defaultdict(int)
        # For each place of a predicate, the facts by the names that they hold there.
        self._by_names: dict[str, dict[str, dict[int, int]]] = {}
        self._matching: dict[tuple[str, Shape], tuple[int, int]] = {}
        self._unions: dict[tuple[str, ...], tuple[int, int]] = {}
        self._summaries: dict[int, Shape] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """A result takes along only what reading its facts needs."""
        return FactTable, (), {"texts": self.texts, "by_predicate": self.by_predicate}

    def mask(self, texts: Iterable[str]) -> int:
        mask = 0
        for text in texts:
            number = self._numbers.get(text)
            mask |= 1 << (self._add(text, self._shaper.of(text)) if number is None else number)
        return mask

    def mask_of_terms(self, facts: Iterable[Term]) -> int:
        """As `mask`. The facts about cards repeat their arguments, so each is written out once."""
        written = cache(render)
        mask = 0
        for fact in facts:
            predicate = name_of(fact)
            parts = list(map(written, arguments(fact)))
            text = f"{predicate}({','.join(parts)})" if parts else predicate
            number = self._numbers.get(text)
            if number is None:
                number = self._add(text, self._shaper.of_parts(predicate, parts))
                self._terms[number] = fact
            mask |= 1 << number
        return mask

    def term(self, number: int) -> Term:
        if number not in self._terms:
            self._terms[number] = parse(self.texts[number])
        return self._terms[number]

    def program(self, mask: int) -> str:
        """Sorted, so that the same facts are the same text in any table."""
        texts = self.texts
        return "".join(sorted([texts[number] + ".\n" for number in members(mask)]))

    def of_predicates(self, predicates: tuple[str, ...]) -> int:
        size, facts = self._unions.get(predicates, (0, 0))
        if size != len(self.texts):
            facts = sum([self.by_predicate[predicate] for predicate in predicates])
            self._unions[predicates] = len(self.texts), facts
        return facts

    def summary(self, mask: int, predicates: Collection[str]) -> list[Shape]:
        """Shapes that between them hold every name that the facts of those predicates do."""
        if mask.bit_count() <= _FEW_BITS:
            return [self.shapes[n] for n in members(mask) if self.shapes[n][0][0] in predicates]
        found = []
        for predicate, places in self._by_names.items():
            if predicate in predicates and (facts := mask & self.by_predicate[predicate]):
                if facts not in self._summaries:
                    self._summaries[facts] = tuple(
                        (place, reduce(or_, [n for n, some in held.items() if some & facts], 0))
                        for place, held in places.items()
                    )
                found.append(self._summaries[facts])
        return found

    def matching(self, predicate: str, wanted: Shape) -> int:
        """The facts of a predicate whose places hold at least those names."""
        every = self.by_predicate[predicate]
        if not (wanted and every):
            return every
        as_of, facts = self._matching.get((predicate, wanted), (0, 0))
        if as_of != every:
            facts, places = every, self._by_names[predicate]
            for place, needed in wanted:
                held = places.get(place, {}).items()
                facts &= reduce(or_, [some for names, some in held if names & needed == needed], 0)
            self._matching[predicate, wanted] = every, facts
        return facts

    def _add(self, text: str, shape: Shape) -> int:
        number = self._numbers[text] = len(self.texts)
        predicate, bit = shape[0][0], 1 << number
        self.texts.append(text)
        self.shapes.append(shape)
        self.by_predicate[predicate] |= bit
        places = self._by_names.setdefault(predicate, {})
        for place, names in shape:
            held = places.setdefault(place, {})
            held[names] = held.get(names, 0) | bit
        return number
