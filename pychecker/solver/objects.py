"""What follows from where objects are mentioned: which are alike, and which are forgotten."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache, lru_cache, reduce
from itertools import pairwise
from operator import or_

from pychecker.solver.facts import FactTable, members

OBJECT = re.compile(r"obj\((?:\d+|made\(\d+\)),\d+\)")
_ABOUT = re.compile(rf"\w+\(({OBJECT.pattern})")
# The scenario tells such an object from every other, however alike they are.
_REFERENCED = 0, "is(_,referenced)"
_MOST_BOARDS_KEPT = 4096
CARD = re.compile(r"obj\((\d+|made\(\d+\)),")
_ABOUT_A_CARD = re.compile(rf"\w+\({CARD.pattern}")
_DIGITS = re.compile(r"\d+")


class ObjectIndex:
    """For each object, the facts that mention it, and those whose first argument it is."""

    def __init__(self, table: FactTable) -> None:
        self._table = table
        self._indexed = 0
        self._mentioning: dict[str, int] = defaultdict(int)
        self._about: dict[str, int] = defaultdict(int)
        self._signature = cache(self._signature_of)
        self._numbers: dict[frozenset[tuple[int, str]], int] = {}
        self._chain = cache(self._twin_facts)
        self._lookalikes = lru_cache(_MOST_BOARDS_KEPT)(self._with_a_lookalike)
        self._twins = lru_cache(_MOST_BOARDS_KEPT)(self._find_twins)
        self._first_arguments = lru_cache(_MOST_BOARDS_KEPT)(self._first_objects)

    def twins(self, frames: Sequence[int], pinned: Collection[str]) -> int:
        """`twin` facts for the objects that could be swapped without changing any frame."""
        return self._twins(tuple(frames), frozenset(pinned))

    def _find_twins(self, frames: Sequence[int], pinned: Collection[str]) -> int:
        self._catch_up()
        facts, mentioning = frames[0], self._mentioning
        suspended = reduce(or_, frames[1:], 0)
        classes: dict[int, list[str]] = {}
        masks = self._table.by_predicate
        for name in self._lookalikes(facts & (masks["zone"] | masks["face"])):
            if name not in pinned:
                own = mentioning[name]
                said = tuple([f & own for f in frames]) if suspended & own else (facts & own,)
                if signature := self._signature(name, said):
                    classes.setdefault(signature, []).append(name)
        return sum([self._chain(*alike) for alike in classes.values() if len(alike) > 1])

    def _with_a_lookalike(self, facts: int) -> list[str]:
        """The objects of which these few facts say the same as of another. Only they have twins."""
        classes: dict[int, list[str]] = defaultdict(list)
        for name in self._subjects(facts, "zone"):
            classes[self._signature(name, (facts & self._mentioning[name],))].append(name)
        return [name for alike in classes.values() if len(alike) > 1 for name in alike]

    def _signature_of(self, name: str, frames: tuple[int, ...]) -> int:
        """Equal for objects of which the facts say the same; 0 for one that has no twin."""
        said = frozenset(
            (depth, self._table.texts[number].replace(name, "_"))
            for depth, facts in enumerate(frames)
            for number in members(facts)
        )
        return 0 if _REFERENCED in said else self._numbers.setdefault(said, len(self._numbers) + 1)

    def _twin_facts(self, *alike: str) -> int:
        pairs = pairwise(sorted(alike, key=_term_order))
        return self._table.mask(f"twin({first},{second})" for first, second in pairs)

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
        return self._first_arguments(facts & self._table.by_predicate[predicate])

    def _first_objects(self, facts: int) -> list[str]:
        return [match[1] for n in members(facts) if (match := _ABOUT.match(self._table.texts[n]))]

    def _catch_up(self) -> None:
        texts = self._table.texts
        for number in range(self._indexed, len(texts)):
            for name in OBJECT.findall(texts[number]):
                self._mentioning[name] |= 1 << number
            if match := _ABOUT.match(texts[number]):
                self._about[match[1]] |= 1 << number
        self._indexed = len(texts)


class CardIndex:
    """As `ObjectIndex`, with all the objects that one card becomes taken together."""

    def __init__(self, table: FactTable) -> None:
        self._table = table
        self._indexed = 0
        self.mentioning: dict[str, int] = defaultdict(int)
        self.about: dict[str, int] = defaultdict(int)
        self.about_any = 0
        self.linking = 0
        """The facts that mention several cards."""

    def up_to_date(self) -> CardIndex:
        texts = self._table.texts
        for number in range(self._indexed, len(texts)):
            if "obj(" in (text := texts[number]):
                bit, cards = 1 << number, self.cards_in(number)
                for card in cards:
                    self.mentioning[card] |= bit
                if len(cards) > 1:
                    self.linking |= bit
                if match := _ABOUT_A_CARD.match(text):
                    self.about[match[1]] |= bit
                    self.about_any |= bit
        self._indexed = len(texts)
        return self

    def cards_in(self, fact: int) -> set[str]:
        return set(CARD.findall(self._table.texts[fact]))


def _term_order(name: str) -> tuple[bool, list[int]]:
    return "made" in name, [int(digits) for digits in _DIGITS.findall(name)]
