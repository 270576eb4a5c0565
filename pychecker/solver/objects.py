"""What follows from where objects are mentioned: which are alike, and which are forgotten."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise

from pychecker.solver.facts import FactTable, members

OBJECT = re.compile(r"obj\((?:\d+|made\(\d+\)),\d+\)")
_ABOUT = re.compile(rf"\w+\(({OBJECT.pattern})")
# The scenario tells such an object from every other, however alike they are.
_REFERENCED = 0, "is(_,referenced)"
_DIGITS = re.compile(r"\d+")


class ObjectIndex:
    """For each object, the facts that mention it, and those whose first argument it is."""

    def __init__(self, table: FactTable) -> None:
        self._table = table
        self._indexed = 0
        self._mentioning: dict[str, int] = defaultdict(int)
        self._about: dict[str, int] = defaultdict(int)
        self._blanked: dict[tuple[int, str], str] = {}

    def twins(self, frames: Sequence[int], pinned: Collection[str]) -> int:
        """`twin` facts for the objects that could be swapped without changing any frame."""
        self._catch_up()
        classes: dict[frozenset[tuple[int, str]], list[str]] = defaultdict(list)
        for name in self._subjects(frames[0], "zone"):
            if name not in pinned:
                signature = frozenset(
                    (depth, self._blank(number, name))
                    for depth, facts in enumerate(frames)
                    for number in members(facts & self._mentioning[name])
                )
                if _REFERENCED not in signature:
                    classes[signature].append(name)
        return self._table.mask(
            f"twin({first},{second})"
            for alike in classes.values()
            for first, second in pairwise(sorted(alike, key=_term_order))
        )

    def forgotten(self, facts: int, pinned: Collection[str]) -> int:
        """The facts about former objects that nothing still of use refers to."""
        self._catch_up()
        unused = [name for name in self._subjects(facts, "former") if name not in pinned]
        while True:
            dropped = 0
            for name in unused:
                dropped |= self._about[name]
            kept = facts & ~dropped
            still_unused = [name for name in unused if not kept & self._mentioning[name]]
            if len(still_unused) == len(unused):
                return dropped
            unused = still_unused

    def _subjects(self, facts: int, predicate: str) -> list[str]:
        numbers = members(facts & self._table.by_predicate[predicate])
        return [match[1] for n in numbers if (match := _ABOUT.match(self._table.texts[n]))]

    def _blank(self, number: int, name: str) -> str:
        key = number, name
        if key not in self._blanked:
            self._blanked[key] = self._table.texts[number].replace(name, "_")
        return self._blanked[key]

    def _catch_up(self) -> None:
        texts = self._table.texts
        for number in range(self._indexed, len(texts)):
            for name in OBJECT.findall(texts[number]):
                self._mentioning[name] |= 1 << number
            if match := _ABOUT.match(texts[number]):
                self._about[match[1]] |= 1 << number
        self._indexed = len(texts)


def _term_order(name: str) -> tuple[bool, list[int]]:
    return "made" in name, [int(digits) for digits in _DIGITS.findall(name)]
