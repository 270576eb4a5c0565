"""Facts as bits of an integer, so that a state is cheap to store, compare and project."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from pychecker.terms import Term, parse

STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_PIECE = re.compile(r"\b_*[a-z]\w*|[(),]")
_ONE = re.compile("1")

# A predicate, and for each argument the mask of the function names in it.
Shape = tuple[str, tuple[int, ...]]


def members(mask: int) -> Iterator[int]:
    """The positions of a mask's bits, lowest first."""
    return (match.start() for match in _ONE.finditer(bin(mask)[:1:-1]))


class FactTable:
    """Numbers each fact the first time it is seen, and groups facts by shape and predicate."""

    def __init__(self, name_bits: dict[str, int]) -> None:
        self._name_bits = name_bits
        self._numbers: dict[str, int] = {}
        self._terms: dict[int, Term] = {}
        self.texts: list[str] = []
        self.shapes: list[Shape] = []
        self.by_shape: dict[Shape, int] = defaultdict(int)
        self.by_predicate: dict[str, int] = defaultdict(int)

    def shape(self, text: str) -> Shape:
        predicate, _, rest = text.partition("(")
        bits = self._name_bits
        arguments = []
        depth = names = 0
        for piece in _PIECE.findall(STRING.sub("", rest)):
            if piece == "(":
                depth += 1
            elif piece not in ",)":
                if piece in bits:
                    names |= 1 << bits[piece]
            elif depth == 0:
                arguments.append(names)
                names = 0
            elif piece == ")":
                depth -= 1
        return predicate, tuple(arguments)

    def mask(self, texts: Iterable[str]) -> int:
        mask = 0
        for text in texts:
            number = self._numbers.get(text)
            mask |= 1 << (self._add(text) if number is None else number)
        return mask

    def term(self, number: int) -> Term:
        if number not in self._terms:
            self._terms[number] = parse(self.texts[number])
        return self._terms[number]

    def program(self, mask: int) -> str:
        texts = self.texts
        return "".join([texts[number] + ".\n" for number in members(mask)])

    def _add(self, text: str) -> int:
        number = self._numbers[text] = len(self.texts)
        shape = self.shape(text)
        self.texts.append(text)
        self.shapes.append(shape)
        self.by_shape[shape] |= 1 << number
        self.by_predicate[shape[0]] |= 1 << number
        return number
