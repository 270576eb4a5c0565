"""Whether a win that was found with every card in view can be had without seeing hidden ones.

Only a win needs this: a player who cannot force a result with more knowledge cannot with less.
The player moves between information sets, the nodes that they cannot tell apart, and must make
the same move at every node of one. They are never credited with more than they surely know, so a
win that is found here is real.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cache
from typing import TypeAlias

from pychecker.checks.games.forcing import decider_at
from pychecker.scenario.facts import player_term
from pychecker.search.explorer import Explorer
from pychecker.search.graph import Edge, Node, View, reach
from pychecker.search.lines import steps_of
from pychecker.search.open_play.offers import is_open
from pychecker.solver import State
from pychecker.solver.facts import members
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, name_of, subterms

InformationSet: TypeAlias = frozenset[Node]
_Move: TypeAlias = list[tuple[Node, Edge]]
"""The edges that the game may take, for all that the player knows."""


def unseeing_strategy(
    explorer: Explorer, view: View, player: int, won: Iterable[Node]
) -> dict[Node, Edge] | None:
    """The player's moves where knowledge limits them, or `None` if no such strategy is found.

    `won` holds the nodes from which they win with every card in view.
    """
    game = _Game(explorer, view, player, frozenset(won))
    return game.solve() if any(map(game.is_secret, game.won)) else {}


def has_secrets(explorer: Explorer, view: View, player: int) -> bool:
    """Whether anything is picked where the player cannot see it."""
    return any(map(_Game(explorer, view, player, frozenset()).is_secret, view.edges))


class _Game:
    def __init__(self, explorer: Explorer, view: View, player: int, won: frozenset[Node]) -> None:
        self.won = won
        self._explorer = explorer
        self._view = view
        self._seat = player_term(player)
        self._hidden = cache(self._conceal)
        self._objects_in = cache(self._objects_in_fact)
        self._shown = cache(self._shown_along)

    def is_secret(self, node: Node) -> bool:
        """Whether chance or another player picks among cards that the player cannot see."""
        if decider_at(self._view, node) in (None, self._seat):
            return False
        branch = self._view.edges[node][0].branch
        if branch and is_open(branch) and Signal.IN_SECRET not in branch.signals:
            return False
        named = {each for edge in self._view.edges[node] for each in _objects(_label(edge))}
        return bool(named and named & self._hidden(node.state))

    def solve(self) -> dict[Node, Edge] | None:
        start = frozenset({self._view.root})
        moves: dict[InformationSet, list[tuple[_Move, set[InformationSet]]]] = {}

        def onward(nodes: InformationSet) -> list[InformationSet]:
            moves[nodes] = [(move, self._after(nodes, move)) for move in self._moves(nodes)]
            return [later for _, after in moves[nodes] for later in after]

        reach([start], onward)
        needed_by = defaultdict(list)
        for nodes, options in moves.items():
            for move, after in options:
                for later in after:
                    needed_by[later].append((nodes, move, after))
        winning = {n: move for n, options in moves.items() for move, after in options if not after}
        settled = list(winning)
        for later in settled:
            for nodes, move, after in needed_by[later]:
                after.discard(later)
                if not after and nodes not in winning:
                    winning[nodes] = move
                    settled.append(nodes)
        if start not in winning:
            return None
        used = reach([start], lambda nodes: self._after(nodes, winning[nodes]))
        return {node: edge for nodes in used for node, edge in winning[nodes]}

    def _is_ours(self, node: Node) -> bool:
        return decider_at(self._view, node) == self._seat

    def _moves(self, nodes: InformationSet) -> list[_Move]:
        """Those that are open at every node, and lose at none."""
        edges = self._view.edges
        if not all(map(self._is_ours, nodes)):
            return [[(node, edge) for node in nodes for edge in edges[node]]]
        by_label: dict[Hashable, _Move] = defaultdict(list)
        for node in nodes:
            for label, edge in self._labelled(node):
                by_label[label].append((node, edge))
        return [move for move in by_label.values() if all(e.target in self.won for _, e in move)]

    def _labelled(self, node: Node) -> list[tuple[Hashable, Edge]]:
        """A player sees the cards that they choose among, unless those are face down."""
        edges = self._view.edges[node]
        board = self._explorer.game.board(node.state)
        face_down = {
            each
            for edge in edges
            for each in _objects(_label(edge))
            if board.object(each).face_down and each in self._hidden(node.state)
        }
        return [(_masked(_label(edge), face_down), edge) for edge in edges]

    def _after(self, nodes: InformationSet, move: _Move) -> set[InformationSet]:
        """Where the player may next have to choose."""
        [first, *others] = nodes
        sees_edge = len(move) == 1 if self._is_ours(first) else not self.is_secret(first)
        if sees_edge and not others:
            return {frozenset({edge.target}) for _, edge in move}

        def onward(place: tuple[Node, frozenset[int]]) -> list[tuple[Node, frozenset[int]]]:
            node, seen = place
            self._explorer.game.budget.check()
            edges = [] if self._is_ours(node) else self._view.edges[node]
            return [(edge.target, seen | self._shown(node, edge)) for edge in edges]

        alike: dict[Hashable, set[Node]] = defaultdict(set)
        for node, seen in reach([(e.target, self._shown(n, e)) for n, e in move], onward):
            if self._is_ours(node):
                options = frozenset(label for label, _ in self._labelled(node))
                alike[seen, self._visible(node.state), options].add(node)
        return set(map(frozenset, alike.values()))

    def _shown_along(self, node: Node, edge: Edge) -> frozenset[int]:
        """What the player can see at each moment on an edge at which cards are shown."""
        steps = steps_of(self._explorer, node, edge)
        return frozenset(
            # The state after the step may have left the frame in which the cards are shown.
            self._visible(before._replace(facts=before.facts | branch.added))
            for before, branch, _ in steps
            if branch.signalled(Signal.SHOWS)
        )

    def _visible(self, state: State) -> int:
        """The facts that mention nothing hidden."""
        hidden = self._hidden(state)
        return sum(1 << n for n in members(state.facts) if hidden.isdisjoint(self._objects_in(n)))

    def _objects_in_fact(self, number: int) -> set[Term]:
        return _objects(self._explorer.game.machine.table.term(number))

    def _conceal(self, state: State) -> frozenset[Term]:
        game = self._explorer.game
        [(branch, _)] = game.ways(game.machine.push(state, ("conceal_from", self._seat)))
        return frozenset(this for (this,) in branch.signalled(Signal.HIDDEN))


def _label(edge: Edge) -> Term:
    return ("chose", *(edge.branch.chose if edge.branch else ()))


def _objects(term: Term) -> set[Term]:
    return {part for part in subterms(term) if name_of(part) == "obj"}


def _masked(term: Term, objects: set[Term]) -> Term:
    if term in objects:
        return "face_down"
    if not objects or not isinstance(term, tuple):
        return term
    return (term[0], *(_masked(part, objects) for part in term[1:]))
