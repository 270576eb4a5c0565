"""How likely each end of a graph is, where only chance decides."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from typing import TypeAlias

from pychecker.search.graph import Edge, Node, View

CHANCE = "chance"
#: The end of the lines that an assumption rules out, and that of those which never end.
EXCLUDED, ENDLESS = "excluded", "endless"

Distribution: TypeAlias = dict[Hashable, Fraction]


def is_chance(node: Node) -> bool:
    branch = node.edges[0].branch if node.edges else None
    return branch is not None and branch.decider == CHANCE


def is_decision(view: View, node: Node) -> bool:
    """Whether a player has more than one option."""
    return len(view.edges[node]) > 1 and not is_chance(node)


def shares(view: View, node: Node) -> list[tuple[Fraction, Edge]]:
    """How likely chance is to take each edge. What is missing from 1 is assumed away."""
    total = sum(_weight(edge) for edge in node.edges or () if edge.is_option)
    return [(Fraction(_weight(edge), total), edge) for edge in view.edges[node]]


def distributions(view: View, end: Callable[[Node], Hashable]) -> dict[Node, Distribution] | None:
    """From each node, the chance of each `end`; `None` if a player's choice changes one.

    A cycle is solved by eliminating its states: until a node is finished, it stands for itself.
    """
    found: dict[Node, Distribution] = {}

    def resolved(weights: Distribution) -> Distribution:
        while known := [key for key in weights if isinstance(key, Node) and key in found]:
            for node in known:
                share = weights.pop(node)
                for key, part in found[node].items():
                    weights[key] = weights.get(key, 0) + share * part
        return weights

    for node in last_first(view):
        weights = resolved(_first_step(view, node, end))
        leaving = 1 - weights.pop(node, 0)
        found[node] = {key: part / leaving for key, part in weights.items()} or {
            ENDLESS: Fraction(1)
        }
    for node in reversed(found):
        found[node] = resolved(found[node])
    decisions = (node for node in found if is_decision(view, node))
    agreed = all(found[e.target] == found[n] for n in decisions for e in view.edges[n])
    return found if agreed else None


def last_first(view: View) -> Iterator[Node]:
    """Each node after all that it leads to, but for those that lead back to it."""
    seen = {view.root}
    pending = [(view.root, iter(view.edges[view.root]))]
    while pending:
        onward = next((e.target for e in pending[-1][1] if e.target not in seen), None)
        if onward is None:
            yield pending.pop()[0]
        else:
            seen.add(onward)
            pending.append((onward, iter(view.edges[onward])))


def outcome_chances(view: View, outcomes: dict[Node, int]) -> dict[int, Fraction]:
    """By outcome, given that the script was played through. Empty unless chance alone decides."""
    if view.unknown or not any(map(is_chance, view.edges)):
        return {}
    found = distributions(view, lambda node: outcomes.get(node, EXCLUDED))
    chances = (
        {k: part for k, part in found[view.root].items() if isinstance(k, int)} if found else {}
    )
    return {number: part / sum(chances.values()) for number, part in chances.items()}


def _first_step(view: View, node: Node, end: Callable[[Node], Hashable]) -> Distribution:
    edges = view.edges[node]
    if not edges:
        return {end(node): Fraction(1)}
    if not is_chance(node):
        return {edges[0].target: Fraction(1)}
    weights: Distribution = defaultdict(Fraction)
    for share, edge in shares(view, node):
        weights[edge.target] += share
    if missing := 1 - sum(weights.values(), Fraction(0)):
        weights[EXCLUDED] = missing
    return dict(weights)


def _weight(edge: Edge) -> int:
    return edge.branch.weight if edge.branch else 1
