"""The chance that one side can guarantee by what it sees: expectiminimax over information sets."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from itertools import groupby
from typing import TypeAlias

from pychecker.checks.games.sight import Sight
from pychecker.search.budget import Budget
from pychecker.search.chances import is_chance, is_decision, last_first
from pychecker.search.graph import Edge, Node, View

Shares: TypeAlias = Callable[[Node], list[tuple[Fraction, Edge]]]
_Seen: TypeAlias = tuple[Hashable, ...]
_Place: TypeAlias = tuple[_Seen, Node]
_Belief: TypeAlias = frozenset[tuple[Node, Fraction]]
"""The nodes that a side cannot tell apart, and how likely each is."""


class Side:
    """It chooses at the nodes that are `ours`, and each end of a line has its `worth`.

    Without cycles, the other players choose the worst for it, with every card in view.
    """

    def __init__(
        self,
        view: View,
        ours: Callable[[Node], bool],
        worth: Mapping[Node, Fraction],
        shares: Shares,
    ) -> None:
        self._view = view
        self._ours = ours
        self._worth = worth
        self._shares = shares

    def seeing_all(self, endless: Fraction = Fraction(0)) -> Fraction:
        """A line that comes back to where it has been is worth `endless`."""
        values: dict[Node, Fraction] = {}
        for node in last_first(self._view):
            values[node] = self._backed_up(node, lambda e: values.get(e.target, endless))
        return values[self._view.root]

    def seeing_only(self, sight: Sight, budget: Budget) -> Fraction:
        """By a strategy that rests on nothing hidden: the best, if no other player has a choice."""
        root = self._view.root
        decided: dict[_Belief, dict[Node, Fraction]] = {}
        along: dict[tuple[Node, int], _Seen] = {}

        def onward(place: _Place, edge: Edge) -> _Place:
            seen, node = place
            if (node, edge.successor) not in along:
                budget.check()
                along[node, edge.successor] = sight.along(node, edge)
            both = groupby(seen + along[node, edge.successor])
            return tuple(each for each, _ in both), edge.target

        def values_from(starts: list[tuple[_Place, Fraction]]) -> dict[_Place, Fraction]:
            """Play on to the side's next choices, and decide each set that looks alike."""
            alike: dict[Hashable, dict[_Place, Fraction]] = defaultdict(
                lambda: defaultdict(Fraction)
            )
            pending, passed = list(starts), []
            while pending:
                budget.check()
                place, weight = pending.pop()
                node = place[1]
                if is_decision(self._view, node) and self._ours(node):
                    options = frozenset(self._options(sight, node))
                    alike[place[0], options][place] += weight
                else:
                    passed.append(place)
                    pending += ((onward(place, e), weight * s) for s, e in self._weighted(node))
            values: dict[_Place, Fraction] = {}
            for places in alike.values():
                total = sum(places.values())
                found = decide(frozenset((node, w / total) for (_, node), w in places.items()))
                values |= {place: found[place[1]] for place in places}
            for place in reversed(passed):
                later = {e: values[onward(place, e)] for e in self._view.edges[place[1]]}
                values[place] = self._backed_up(place[1], later.__getitem__)
            return values

        def decide(belief: _Belief) -> dict[Node, Fraction]:
            if belief not in decided:
                options = {node: self._options(sight, node) for node, _ in belief}
                tried = []
                for option in next(iter(options.values())):
                    after = {node: onward(((), node), options[node][option]) for node in options}
                    values = values_from([(after[node], weight) for node, weight in belief])
                    tried.append({node: values[place] for node, place in after.items()})
                decided[belief] = max(tried, key=lambda v: sum(v[n] * w for n, w in belief))
            return decided[belief]

        return values_from([(((), root), Fraction(1))])[(), root]

    def _options(self, sight: Sight, node: Node) -> dict[Hashable, Edge]:
        """Options that look the same are told apart by their order."""
        counts: Counter[Hashable] = Counter()
        found: dict[Hashable, Edge] = {}
        for edge in self._view.edges[node]:
            looks = sight.option(node, edge)
            counts[looks] += 1
            found[looks, counts[looks]] = edge
        return found

    def _weighted(self, node: Node) -> list[tuple[Fraction, Edge]]:
        if is_chance(node):
            return self._shares(node)
        return [(Fraction(1), edge) for edge in self._view.edges[node]]

    def _backed_up(self, node: Node, value: Callable[[Edge], Fraction]) -> Fraction:
        edges = self._view.edges[node]
        if not edges:
            return self._worth[node]
        if is_chance(node):
            return sum((share * value(edge) for share, edge in self._shares(node)), Fraction(0))
        return (max if self._ours(node) else min)(map(value, edges))
