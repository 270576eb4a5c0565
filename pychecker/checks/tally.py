"""Counts, sums up and lists the orders of a batch by the outcomes that they lead to."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush
from itertools import combinations, permutations, product
from math import factorial
from typing import NamedTuple

from pychecker.search.orders.batches import Batch, Trigger
from pychecker.search.orders.diagrams import Diagram, Fork, after
from pychecker.solver.facts import members

# A group, and two of its kinds.
Pair = tuple[int, int, int]


class _Point(NamedTuple):
    """Part of the way through an order: how many of each kind of one group are `left`."""

    diagram: Diagram
    group: int
    left: tuple[int, ...]

    @property
    def kinds(self) -> list[int]:
        return [kind for kind, copies in enumerate(self.left) if copies]

    @property
    def order_matters(self) -> bool:
        """Whether the rest of this group's order bears on the outcome."""
        return isinstance(self.diagram, Fork) and self.diagram.group == self.group

    def then(self, kind: int) -> _Point:
        fewer = (*self.left[:kind], self.left[kind] - 1, *self.left[kind + 1 :])
        return _Point(after(self.diagram, self.group, kind), self.group, fewer)

    def next_group(self, batch: Batch) -> _Point:
        return _start_of(batch, self.group + 1, self.diagram)


# Where each kind leads from each point. `None` stands for the rest of a group, in any order.
_Steps = dict[_Point, dict[int | None, _Point]]


@dataclass(frozen=True, slots=True)
class Share:
    """How many orders can lead to an outcome. In all of them, each pair resolves in that order."""

    count: int
    always: tuple[Pair, ...]


@dataclass(frozen=True, slots=True)
class Tally:
    """`shares` go by the outcome's index. Swapping a `sensitive` pair can change the outcome."""

    batch: Batch
    diagram: Diagram
    shares: dict[int, Share]
    sensitive: tuple[Pair, ...]


def orders_of(
    batch: Batch, diagram: Diagram
) -> Iterator[tuple[tuple[Trigger, ...], tuple[int, ...]]]:
    """Every order, top of the stack first, with the outcomes that it can lead to."""
    for order in _arrangements(batch, 0):
        rest = diagram
        for group, triggers in enumerate(order):
            for trigger in triggers:
                rest = after(rest, group, trigger.kind)
        assert isinstance(rest, int)
        yield sum(order, ()), tuple(members(rest))


def tally_of(batch: Batch, diagram: Diagram) -> Tally:
    ways, steps = _unfolded(batch, diagram)
    counts: Counter[int] = Counter()
    # Both hold bit masks of outcomes.
    reachable: dict[_Point, int] = defaultdict(int)
    can_precede: dict[Pair, int] = defaultdict(int)
    for point in reversed(steps):
        if isinstance(point.diagram, int) and not steps[point]:
            reachable[point] = point.diagram
            counts.update(dict.fromkeys(members(point.diagram), ways[point]))
        kinds = point.kinds
        for kind, onward in steps[point].items():
            reachable[point] |= reachable[onward]
            for first, second in product(kinds if kind is None else [kind], kinds):
                can_precede[point.group, first, second] |= reachable[onward]
    shares = {
        outcome: Share(count, _always(batch, can_precede, outcome))
        for outcome, count in sorted(counts.items())
    }
    return Tally(batch, diagram, shares, _sensitive(batch, steps))


def _start_of(batch: Batch, group: int, diagram: Diagram) -> _Point:
    return _Point(diagram, group, batch.groups[group].copies if group < len(batch.groups) else ())


def _unfolded(batch: Batch, diagram: Diagram) -> tuple[Counter[_Point], _Steps]:
    """How many beginnings of orders reach each point, and the steps, earliest point first."""
    start = _start_of(batch, 0, diagram)
    ways = Counter([start])
    steps: _Steps = {}
    # By how far they have got, so that all the ways to a point are counted before it is left.
    pending = [(0, 0, 0, start)]
    while pending:
        point = heappop(pending)[-1]
        steps[point] = {}
        if point.order_matters:
            steps[point] = {kind: point.then(kind) for kind in point.kinds}
        elif point.group < len(batch.groups):
            steps[point] = {None: point.next_group(batch)}
        for kind, onward in steps[point].items():
            if onward not in ways:
                heappush(pending, (onward.group, -sum(onward.left), len(ways), onward))
            choices = factorial(sum(point.left)) if kind is None else point.left[kind]
            ways[onward] += ways[point] * choices
    return ways, steps


def _always(batch: Batch, can_precede: dict[Pair, int], outcome: int) -> tuple[Pair, ...]:
    """The pairs that are never the other way round, without those that follow from the others."""
    fixed = {
        (group, first, second)
        for group, ordered in enumerate(batch.groups)
        for first, second in permutations(range(len(ordered.items)), 2)
        if not can_precede[group, second, first] >> outcome & 1
    }
    return tuple(
        (group, first, second)
        for group, first, second in sorted(fixed)
        if not any(
            (group, first, between) in fixed and (group, between, second) in fixed
            for between in range(len(batch.groups[group].items))
        )
    )


def _sensitive(batch: Batch, steps: _Steps) -> tuple[Pair, ...]:
    """The pairs for which, somewhere, one just before the other differs from the reverse."""

    @cache
    def agree(one: _Point, other: _Point) -> bool:
        if one == other or (isinstance(one.diagram, int) and isinstance(other.diagram, int)):
            return one.diagram == other.diagram
        if one.order_matters or other.order_matters:
            return all(agree(one.then(kind), other.then(kind)) for kind in one.kinds)
        return agree(one.next_group(batch), other.next_group(batch))

    found: set[Pair] = set()
    for point, onward in steps.items():
        for first, second in combinations(point.kinds if point.order_matters else (), 2):
            pair = point.group, first, second
            if pair in found or agree(onward[first].then(second), onward[second].then(first)):
                continue
            found.add(pair)
    return tuple(sorted(found))


def _arrangements(batch: Batch, group: int) -> Iterator[tuple[tuple[Trigger, ...], ...]]:
    # `itertools.product` would hold every permutation at once.
    if group == len(batch.groups):
        yield ()
        return
    for order in permutations(batch.groups[group].triggers):
        for rest in _arrangements(batch, group + 1):
            yield order, *rest
