"""Functions from the orders of a batch to sets of outcomes, as shared decision diagrams.

A diagram is a `Fork` or a bit mask of outcomes. A fork asks which kind of trigger resolves next
in one group. Groups are asked about from the top of the stack down; where a diagram asks nothing
more about a group, the rest of its order does not matter.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(eq=False, slots=True)
class Fork:
    group: int
    ways: tuple[Diagram, ...]


Diagram: TypeAlias = Fork | int


def after(diagram: Diagram, group: int, kind: int) -> Diagram:
    """What remains once that kind has resolved. No earlier group may be left to ask about."""
    return diagram.ways[kind] if isinstance(diagram, Fork) and diagram.group == group else diagram


class Diagrams:
    """Builds diagrams so that equal ones are identical. `widths` count each group's kinds."""

    def __init__(self, widths: Sequence[int], check: Callable[[], None]) -> None:
        self._widths = widths
        self._check = check
        self._forks: dict[tuple[int, tuple[Diagram, ...]], Fork] = {}
        self._unions: dict[tuple[Diagram, Diagram], Diagram] = {}
        self._built: dict[tuple[bool, int, int, Diagram], Diagram] = {}

    def fork(self, group: int, ways: tuple[Diagram, ...]) -> Diagram:
        if (group, ways) not in self._forks:
            if ways.count(ways[0]) == len(ways) and self._group_of(ways[0]) > group:
                return ways[0]
            self._check()
            self._forks[group, ways] = Fork(group, ways)
        return self._forks[group, ways]

    def union(self, first: Diagram, second: Diagram) -> Diagram:
        if isinstance(first, int) and isinstance(second, int):
            return first | second
        if first is second or not first or not second:
            return first or second
        if (first, second) not in self._unions:
            group = min(self._group_of(first), self._group_of(second))
            self._unions[first, second] = self._each(
                group,
                lambda kind: self.union(after(first, group, kind), after(second, group, kind)),
            )
        return self._unions[first, second]

    def first(self, group: int, kind: int, rest: Diagram) -> Diagram:
        """The orders in which that kind is first in its group, and the others are as in `rest`."""
        return self._insert(False, group, kind, rest)

    def anywhere(self, group: int, kind: int, rest: Diagram) -> Diagram:
        """The orders of `rest` with one more of that kind at any place."""
        return self._insert(True, group, kind, rest)

    def _insert(self, anywhere: bool, group: int, kind: int, rest: Diagram) -> Diagram:
        key = anywhere, group, kind, rest
        if key not in self._built:
            top = self._group_of(rest)

            def deeper(other: int) -> Diagram:
                return self._insert(anywhere, group, kind, after(rest, top, other))

            if top < group:
                built = self._each(top, deeper)
            elif not anywhere:
                built = self._each(group, lambda other: rest if other == kind else 0)
            elif top == group:
                built = self.union(self.first(group, kind, rest), self._each(group, deeper))
            else:
                built = rest
            self._built[key] = built
        return self._built[key]

    def _each(self, group: int, way: Callable[[int], Diagram]) -> Diagram:
        return self.fork(group, tuple(map(way, range(self._widths[group]))))

    def _group_of(self, diagram: Diagram) -> int:
        return diagram.group if isinstance(diagram, Fork) else len(self._widths)
