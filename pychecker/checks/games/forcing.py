"""`can_force`: play as a game of one player against all the others and chance."""

from __future__ import annotations

from collections.abc import Iterable

from pychecker.checks.results import Decision, Strategy
from pychecker.scenario.facts import player_term
from pychecker.search.game import Game
from pychecker.search.graph import Edge, Kind, Node, Path, View, predecessors
from pychecker.search.lines import Choice, choice_of, line_of
from pychecker.search.play import Play
from pychecker.terms import Term

_MOST_POINTS = 200
_MOST_LINES = 12


def decider_at(view: View, node: Node) -> Term | None:
    """Who has a real choice at a node."""
    edges = view.edges[node]
    if len(edges) < 2:
        return None
    deciders = (edge.branch.decider for edge in edges if edge.branch)
    return next(filter(None, deciders), "chance")


def attractor(view: View, player: int, goals: Iterable[Node]) -> dict[Node, int]:
    """The nodes from which the player can force one of the goals, ranked by how soon."""
    seat = player_term(player)
    before = predecessors(view.edges.items())
    needed = {n: 1 if decider_at(view, n) == seat else len(es) for n, es in view.edges.items()}
    order = list(goals)
    for node in order:
        for earlier in before[node]:
            needed[earlier] -= 1
            if needed[earlier] == 0:
                order.append(earlier)
    return {node: rank for rank, node in enumerate(order)}


def hindsight(game: Game, view: View, player: int) -> set[bool]:
    """Who gains from ordering triggers late: `True` for the player, `False` for the others.

    An orderer gains if the other side chooses while their batch is still unordered.
    """
    seat = player_term(player)
    stacked = game.machine.table.by_predicate["stacked"]
    orderers: dict[int, set[Term]] = {}
    gains: set[bool] = set()
    for node in view.edges:
        if decider := decider_at(view, node):
            key = node.state.facts & stacked
            if key not in orderers:
                orderers[key] = game.board(node.state).orderers
            gains |= {who == seat for who in orderers[key] if (who == seat) != (decider == seat)}
    return gains


def strategy_of(
    play: Play, view: View, player: int, won: dict[Node, int], fixed: dict[Node, Edge]
) -> Strategy:
    """The winning side's moves against every reply.

    `won` is the player's attractor, and `fixed` has the moves that they are held to.
    """
    seat, wins = player_term(player), view.root in won

    def moves(node: Node) -> list[Edge]:
        edges = view.edges[node]
        if (decider_at(view, node) == seat) != wins:
            return edges
        if node in fixed:
            return [fixed[node]]
        if wins:
            return [min(edges, key=lambda edge: won.get(edge.target, len(won)))] if edges else []
        return [edge for edge in edges if edge.target not in won][:1]

    def onward(node: Node, path: Path) -> tuple[Node, Path]:
        passed = set()
        while len(view.edges[node]) == 1 and node not in passed:
            passed.add(node)
            path = [*path, (node, view.edges[node][0])]
            node = path[-1][1].target
        return node, path

    reached = [onward(view.root, [])]
    numbers = {reached[0][0]: 0}
    points: list[Decision] = []
    lines = 0
    for node, path in reached:
        found: list[tuple[Choice, int]] = []
        if not view.edges[node] and lines < _MOST_LINES:
            lines += 1
            points.append(Decision(line=line_of(play.explorer, path)))
            continue
        for edge in moves(node) if node.kind is Kind.CHOICE else ():
            target, longer = onward(edge.target, [*path, (node, edge)])
            if target not in numbers:
                if len(reached) == _MOST_POINTS:
                    continue
                numbers[target] = len(reached)
                reached.append((target, longer))
            assert edge.branch is not None
            choice = choice_of(play.game, node.state, edge.branch, len(view.edges[node]))
            found.append((choice, numbers[target]))
        points.append(Decision(tuple(found)))
    return Strategy(player, wins, tuple(points), complete=len(reached) < _MOST_POINTS)
