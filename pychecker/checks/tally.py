"""Counts, sums up and lists the orders of a batch by the outcomes that they lead to."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import combinations, permutations, product
from math import factorial

from pychecker.search.batches import Batch, Trigger
from pychecker.search.diagrams import Diagram, Fork, after
from pychecker.solver.facts import members

# A group, and two of its kinds.
Pair = tuple[int, int, int]
# A diagram, the group that is being ordered, and how many of each of its kinds are left.
_Point = tuple[Diagram, int, tuple[int, ...]]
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
    reachable: dict[_Point, int] = defaultdict(int)
    can_precede: dict[Pair, int] = defaultdict(int)
    for point in reversed(steps):
        here, group, left = point
        if isinstance(here, int) and not steps[point]:
            reachable[point] = here
            counts.update(dict.fromkeys(members(here), ways[point]))
        kinds = [kind for kind, copies in enumerate(left) if copies]
        for kind, onward in steps[point].items():
            reachable[point] |= reachable[onward]
            for first, second in product(kinds if kind is None else [kind], kinds):
                can_precede[group, first, second] |= reachable[onward]
    shares = {
        outcome: Share(count, _always(batch, can_precede, outcome))
        for outcome, count in sorted(counts.items())
    }
    return Tally(batch, diagram, shares, _sensitive(steps))


def _unfolded(batch: Batch, diagram: Diagram) -> tuple[Counter[_Point], _Steps]:
    """How many beginnings of orders reach each point, and where each kind leads from it.

    The kind `None` stands for the whole rest of a group, in any order.
    """
    copies = [*(group.copies for group in batch.groups), ()]
    ways = Counter([(diagram, 0, copies[0])])
    steps: _Steps = {}
    pending = [(0, -sum(copies[0]), 0, (diagram, 0, copies[0]))]
    while pending:
        here, group, left = point = heappop(pending)[-1]
        steps[point] = {}
        if isinstance(here, Fork) and here.group == group:
            for kind in (kind for kind, count in enumerate(left) if count):
                fewer = (*left[:kind], left[kind] - 1, *left[kind + 1 :])
                steps[point][kind] = here.ways[kind], group, fewer
        elif group < len(batch.groups):
            steps[point][None] = here, group + 1, copies[group + 1]
        for taken, onward in steps[point].items():
            if onward not in ways:
                heappush(pending, (onward[1], -sum(onward[2]), len(ways), onward))
            ways[onward] += ways[point] * (factorial(sum(left)) if taken is None else left[taken])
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


def _sensitive(steps: _Steps) -> tuple[Pair, ...]:
    """The pairs for which, somewhere, one just before the other differs from the reverse."""
    agreeing: dict[tuple[_Point, _Point], bool] = {}

    def then(point: _Point, kind: int) -> _Point:
        here, group, left = point
        return after(here, group, kind), group, (*left[:kind], left[kind] - 1, *left[kind + 1 :])

    def agree(one: _Point, other: _Point) -> bool:
        if one == other or (isinstance(one[0], int) and isinstance(other[0], int)):
            return one[0] == other[0]
        if (one, other) not in agreeing:
            if any(isinstance(p[0], Fork) and p[0].group == p[1] for p in (one, other)):
                pairs = [(then(one, k), then(other, k)) for k, n in enumerate(one[2]) if n]
            else:
                left = lower[one[1] + 1]
                pairs = [((one[0], one[1] + 1, left), (other[0], one[1] + 1, left))]
            agreeing[one, other] = all(agree(*pair) for pair in pairs)
        return agreeing[one, other]

    lower = {group: left for _, group, left in reversed(steps)}
    found: set[Pair] = set()
    for point, onward in steps.items():
        for first, second in combinations((kind for kind in onward if kind is not None), 2):
            if (point[1], first, second) not in found and not agree(
                then(onward[first], second), then(onward[second], first)
            ):
                found.add((point[1], first, second))
    return tuple(sorted(found))


def _arrangements(batch: Batch, group: int) -> Iterator[tuple[tuple[Trigger, ...], ...]]:
    # `itertools.product` would hold every permutation at once.
    if group == len(batch.groups):
        yield ()
        return
    for order in permutations(batch.groups[group].triggers):
        for rest in _arrangements(batch, group + 1):
            yield order, *rest
