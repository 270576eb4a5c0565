"""Solves a step once for each card, where what it does to one does not depend on the others.

Characteristics are worked out for every object after every event, though few objects are new. With
the *core* of a step's facts the same, a card's facts always add and delete the same, so only the
cards that are new need be grounded. `lookups.py` proves which facts must be in the core.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from functools import reduce
from operator import attrgetter, or_
from typing import TypeAlias

from pychecker.solver.facts import members
from pychecker.solver.objects import CardIndex
from pychecker.solver.steps import Branch, Branches

_all_but_changes = attrgetter(
    *(f.name for f in fields(Branch) if f.name not in ("added", "deleted"))
)


# A core beside which cards have so often done more than change their own facts is given up.
_MOST_FAILURES = 3
# The facts of a card that is not in the core, or of some that are linked; and those cards.
_Group: TypeAlias = tuple[int, list[str]]


@dataclass(eq=False, slots=True)
class _Core:
    """`first` are the facts beside which it was first met."""

    first: int
    parts: dict[int, tuple[int, int]] = field(default_factory=dict)
    """By the facts of a group: what they have added and deleted."""
    failures: int = 0


class Separation:
    """For one task and one set of rules."""

    def __init__(self, cards: CardIndex) -> None:
        self._cards = cards
        self._cores: dict[int, _Core] = {}

    def branches(self, core: int, rest: int, solve: Callable[[int], Branches]) -> Branches | None:
        """`None` if the step is to be solved whole, as it is while its core has not recurred.

        `solve` must remember its results, as it is asked for some again.
        """
        known = self._cores.get(core)
        if known is None:
            self._cores[core] = _Core(rest)
        if known is None or known.failures >= _MOST_FAILURES or len(solve(core)) != 1:
            return None
        (alone,) = solve(core)
        if known.first:
            known.parts |= self._parts(alone, solve(core | known.first), core, known.first)
            known.first = 0
        groups = [facts for facts, _ in self._groups(core, rest)]
        if new := sum([facts for facts in groups if facts not in known.parts]):
            if not (parts := self._parts(alone, solve(core | new), core, new)):
                known.failures += 1
                return None
            known.parts |= parts
        added, deleted = alone.added, alone.deleted
        for more, fewer in map(known.parts.__getitem__, groups):
            added |= more
            deleted |= fewer
        return (replace(alone, added=added, deleted=deleted),)

    def _parts(
        self, alone: Branch, found: Branches, core: int, rest: int
    ) -> dict[int, tuple[int, int]]:
        """Empty if the groups do anything but add and delete facts that mention them."""
        if len(found) != 1 or _all_but_changes(found[0]) != _all_but_changes(alone):
            return {}
        added, deleted = found[0].added ^ alone.added, found[0].deleted ^ alone.deleted
        if added & alone.added or deleted & alone.deleted:
            return {}
        mentioning, left, parts = self._cards.up_to_date().mentioning, added | deleted, {}
        for facts, cards in self._groups(core, rest):
            own = reduce(or_, [mentioning[card] for card in cards])
            parts[facts] = added & own, deleted & own
            left ^= (added | deleted) & own
        return {} if left else parts

    def _groups(self, core: int, rest: int) -> Iterator[_Group]:
        index = self._cards
        linked: dict[str, list[str]] = {}
        for number in members(rest & index.linking):
            cards = [card for card in index.cards_in(number) if not index.mentioning[card] & core]
            joined = list({other for card in cards for other in linked.get(card, [card])})
            linked |= dict.fromkeys(joined, joined)
        for cards in {id(cards): cards for cards in linked.values()}.values():
            yield rest & sum(index.about.get(card, 0) for card in cards), cards
        for card, about in index.about.items():
            if (facts := about & rest) and card not in linked:
                yield facts, [card]
