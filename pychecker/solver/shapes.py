"""The shape of a ground term: which of the rules' names it holds in each place that they read."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from pychecker.solver.clauses import PRESENT, Shape

STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_NAME = re.compile(rf"{STRING.pattern}|\b_*[a-z]\w*")
_PUNCTUATION = re.compile(rf"{STRING.pattern}|[(),]")
_MOST_KEPT = 1 << 15


class Shapes:
    """Facts repeat their arguments, in one game and the next, so each is looked at once."""

    def __init__(self, name_bits: Mapping[str, int], places: Collection[str]) -> None:
        self._bits = name_bits
        self._places = places
        self._of_argument = lru_cache(_MOST_KEPT)(self._argument_shape)
        self._parts = lru_cache(_MOST_KEPT)(taken_apart)
        self._names = lru_cache(_MOST_KEPT)(self._names_in)
        self.of = lru_cache(_MOST_KEPT)(self._shape)

    def of_parts(self, predicate: str, arguments: Iterable[str]) -> Shape:
        """The first place is the predicate's own."""
        shape: Shape = ((predicate, PRESENT),)
        for position, argument in enumerate(arguments):
            shape += self._of_argument(predicate, position, argument)
        return shape

    def _shape(self, fact: str) -> Shape:
        return self.of_parts(*taken_apart(fact))

    def _argument_shape(self, predicate: str, position: int, argument: str) -> Shape:
        whole = f"{predicate}/{position}"
        if whole not in self._places:
            return ()
        top, parts = self._parts(argument)
        texts = {whole: argument} | {f"{whole}/{top}/{n}": part for n, part in enumerate(parts)}
        named = ((at, self._names(text)) for at, text in texts.items() if at in self._places)
        return tuple([(place, names) for place, names in named if names])

    def _names_in(self, text: str) -> int:
        bits = self._bits
        return sum([1 << bits[name] for name in bits.keys() & _NAME.findall(text)])


def taken_apart(term: str) -> tuple[str, list[str]]:
    """A function's name and arguments. Anything else is all name."""
    name, bracket, rest = term.partition("(")
    if not bracket or term[0] == '"':
        return term, []
    parts = []
    depth = start = 0
    for match in _PUNCTUATION.finditer(rest):
        mark = match[0]
        if mark == "(":
            depth += 1
        elif depth:
            depth -= mark == ")"
        elif mark in ",)":
            parts.append(rest[start : match.start()])
            start = match.end()
    return name, parts
