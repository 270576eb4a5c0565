"""Counts the outcomes that differ only in which of some interchangeable hidden cards went where.

Once a line picks among such cards, a *pool*, it could as well have had them in any other order. So
its end stands for one outcome for each way to deal their names out to the places that they are in.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from pychecker.scenario.model import Scenario
from pychecker.search.board import Board
from pychecker.search.graph import Edge, Node, View
from pychecker.search.lines import steps_of
from pychecker.search.outcomes import OutcomeForms
from pychecker.search.play import Play
from pychecker.terms import Term, name_of, subterms

# The numbers of some listed cards.
Pool: TypeAlias = frozenset[int]

_MOST_WAYS_TO_FILL = 100_000
_MOST_PLACES_KEPT = 1024


class Alike(NamedTuple):
    """Any `picked` of the `cards`, by name, could be where this outcome has some of them.

    `traits` are the characteristics that they share and that something asked about.
    """

    picked: int
    cards: tuple[str, ...]
    traits: tuple[Term, ...]
    zone: str


class Group(NamedTuple):
    """Arrivals that between them stand for `outcomes` distinct outcomes."""

    nodes: list[Node]
    outcomes: int = 1
    alike: tuple[Alike, ...] = ()
    reordered: bool = False
    """They also differ in the order of a library."""


class NotCountable(Exception):
    """Groups might overlap, so their counts would not add up."""


def groups_of(play: Play, view: View) -> list[Group]:
    """The arrivals of a play with veiled cards, by result."""
    scenario, veiled = play.game.scenario, play.game.abstraction.veil.cards
    shuffled = _pools_by_node(play, view)
    pools = {pool for node in view.arrived for pool in shuffled[node]}
    pool_of = {card: pool for pool in pools for card in pool}
    if len(pool_of) < sum(map(len, pools)):
        raise NotCountable
    forms = OutcomeForms()
    found: dict[Hashable, Group] = {}
    pools_in: dict[Hashable, frozenset[Pool]] = {}
    for node in view.arrived:
        board, free = play.game.board(node.state), shuffled[node]
        places = {card: _place(board, card) for card in veiled}
        _require_own_names(scenario, board, pool_of)
        form = forms.form(board)
        unnamed = form, _dealt(scenario, places, pools)
        if pools_in.setdefault(unnamed, free) != free:
            raise NotCountable
        key = form, _dealt(scenario, places, free)
        if key not in found:
            sizes = {pool: Counter(places[card] for card in pool) for pool in free}
            count = prod(_ways(_names(scenario, pool), sizes[pool].values()) for pool in free)
            alike = (_alike(play, pool, sizes[pool].values()) for pool in sorted(free, key=min))
            found[key] = Group([], count, tuple(it for it in alike if it.picked))
        found[key].nodes.append(node)
    return list(found.values())


def in_any_order(play: Play, groups: Iterable[Group]) -> list[Group]:
    """With those as one that differ only in the order of the libraries."""
    places = play.game.machine.table.by_predicate["position"]
    alike: dict[Hashable, list[Group]] = defaultdict(list)
    for group in groups:
        alike[group.nodes[0].state.facts & ~places, group.alike].append(group)
    return [
        Group(
            [node for group in some for node in group.nodes],
            sum(group.outcomes for group in some),
            some[0].alike,
            reordered=len(some) > 1,
        )
        for some in alike.values()
    ]


def _pools_by_node(play: Play, view: View) -> dict[Node, frozenset[Pool]]:
    """The pools that have been picked among, which must be the same on every way to a node."""
    if view.has_cycle():
        raise NotCountable
    found: dict[Node, frozenset[Pool]] = {view.root: frozenset()}
    for node in view.in_order():
        for edge in view.edges[node]:
            pools = found[node]
            for pool in _picked_among(play, node, edge):
                if not any(pool <= earlier for earlier in pools):
                    pools |= {pool}
            if found.setdefault(edge.target, pools) != pools:
                raise NotCountable
    return found


def _picked_among(play: Play, node: Node, edge: Edge) -> Iterator[Pool]:
    machine, veiled = play.game.machine, play.game.abstraction.veil.cards
    for state, branch, _ in steps_of(play.explorer, node, edge):
        named = {part for label in branch.chose for part in subterms(label)}
        for objects in machine.twin_classes(state) if named else ():
            cards = [this[1] for this in objects if isinstance(this, tuple)]
            if cards[0] in veiled and not named.isdisjoint(objects):
                yield frozenset(card for card in cards if isinstance(card, int))


def _place(board: Board, card: int) -> Hashable:
    """All that an outcome says of a veiled card."""
    said = frozenset([fact.what for fact in board.counted(board.objects.get(card))])
    if _names_an_object(said):
        raise NotCountable
    return said


@lru_cache(_MOST_PLACES_KEPT)
def _names_an_object(said: frozenset[Term]) -> bool:
    return any(name_of(part) == "obj" for what in said for part in subterms(what))


def _require_own_names(scenario: Scenario, board: Board, pool_of: dict[int, Pool]) -> None:
    """A card that has moved could be taken for one of its name from another pool."""
    pools: dict[Hashable, set[Pool]] = defaultdict(set)
    for card, pool in pool_of.items():
        pools[scenario.card(card).owner, scenario.card(card).name].add(pool)
    for listed in scenario.cards:
        others = pools[listed.owner, listed.name] - {pool_of.get(listed.number)}
        if others and board.object(board.objects.get(listed.number)).zone != listed.zone:
            raise NotCountable


def _dealt(scenario: Scenario, places: dict[int, Hashable], pools: Iterable[Pool]) -> Hashable:
    """Where the veiled cards are, with those of these pools known only by their pool."""
    labels: dict[int, Hashable] = {card: pool for pool in pools for card in pool}
    named = ((labels.get(card) or scenario.card(card).name, at) for card, at in places.items())
    return frozenset(Counter(named).items())


def _names(scenario: Scenario, pool: Pool) -> list[str]:
    return [scenario.card(card).name for card in sorted(pool)]


def _ways(names: Sequence[str], sizes: Iterable[int]) -> int:
    """To deal the names out to places of these sizes. Cards of one name are not told apart."""
    # The largest place takes whatever is left.
    rooms = tuple(sorted(sizes)[:-1])
    if prod(room + 1 for room in rooms) > _MOST_WAYS_TO_FILL:
        raise NotCountable
    ways = Counter({rooms: 1})
    for copies in Counter(names).values():
        later: Counter[tuple[int, ...]] = Counter()
        for left, count in ways.items():
            for taken in product(*(range(min(room, copies) + 1) for room in left)):
                if sum(taken) <= copies:
                    later[tuple(room - n for room, n in zip(left, taken, strict=True))] += count
        ways = later
    return ways[(0,) * len(rooms)]


def _alike(play: Play, pool: Pool, sizes: Iterable[int]) -> Alike:
    scenario, first = play.game.scenario, min(pool)
    traits = play.game.abstraction.veil.traits_of(first)
    names = tuple(_names(scenario, pool))
    return Alike(len(pool) - max(sizes), names, traits, scenario.card(first).zone)
