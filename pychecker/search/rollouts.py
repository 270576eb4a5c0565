"""Looks for the witnesses of `possible` by playing single lines, and learning from the nearest.

This is rollout policy adaptation (Rosin, 2011). A line that it finds is a real one, so no answer
rests on its guesses.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import exp, inf
from random import Random

from pychecker.scenario.facts import player_term
from pychecker.scenario.model import AllOf, AnyOf, Compare, Condition, Property, Quantified
from pychecker.search.budget import LimitReached
from pychecker.search.conditions import Judge
from pychecker.search.game import Game
from pychecker.search.graph import Edge, Kind, Node, Path
from pychecker.search.open_play.lazy import LazyExplorer
from pychecker.search.pruning import mark_failures
from pychecker.search.stages import Plan
from pychecker.solver import State
from pychecker.terms import Term, subterms

# A search of fewer lines goes to its end, so that the line that is shown is a shortest one.
_FEWEST_LINES = 500
_MOST_ROLLOUTS = 100
_SHARE_OF_THE_LIMITS = 1 / 3
_LONGEST_LINE = 1000
DECLINING = ("picked", "no")


def only_seeks_witnesses(plan: Plan) -> bool:
    """Only a whole search shows that a pinned answer is never offered."""
    kinds = {isinstance(check, Quantified) and check.quantifier for _, check in plan.checks}
    return kinds == {"possible"} and not plan.has_pins


class Rollouts:
    """The steps that they solve are kept, so the whole search loses little if they fail."""

    def __init__(self, game: Game, plan: Plan, judge: Judge) -> None:
        self._game, self._plan, self._judge = game, plan, judge
        self._explorer = self._new_explorer()
        self._open = [
            (stage, check.condition)
            for stage, check in plan.checks
            if isinstance(check, Quantified)
        ]
        self._witnesses: list[Path] = []
        self._lines = 1
        """The most that any rollout makes the whole search seem to have (Knuth, 1975)."""
        self._random = Random(0)
        self._weights: dict[Term, float] = defaultdict(float)
        self._nearest: tuple[float, Path] = inf, []

    def witnesses(self) -> LazyExplorer | None:
        """A graph of a line for each check, if the search is large and all are found."""
        with suppress(LimitReached):
            self._play()
        return self._graph() if not self._open and self._lines >= _FEWEST_LINES else None

    def _play(self) -> None:
        for player in reversed(self._game.scenario.players):
            if self._may_go_on():
                self._learn(self._rollout(partial(_most, player_term(player.number))))
            if self._lines == 1:
                return
        for _ in range(_MOST_ROLLOUTS):
            if self._lines >= _FEWEST_LINES and self._may_go_on():
                self._learn(self._rollout(self._sample))

    def _may_go_on(self) -> bool:
        budget = self._game.budget
        return (
            bool(self._open)
            and budget.seconds < _SHARE_OF_THE_LIMITS * budget.limits.timeout
            and budget.states + _LONGEST_LINE < _SHARE_OF_THE_LIMITS * budget.limits.max_states
        )

    def _graph(self) -> LazyExplorer:
        """Every other option in it is unexplored."""
        explorer = self._new_explorer()
        with self._game.budget.lifted():
            for path in self._witnesses:
                node = explorer.root
                for _, taken in path:
                    edges = explorer.expand(node)
                    node = next(e.target for e in edges if e.successor == taken.successor)
        mark_failures(explorer.nodes)
        return explorer

    def _new_explorer(self) -> LazyExplorer:
        return LazyExplorer(self._game, self._plan.stages, self._game.start, self._judge.holds)

    def _rollout(self, pick: Callable[[Sequence[Edge]], Edge]) -> Path:
        """Empty unless the line gets to the end."""
        path: Path = []
        node, lines = self._explorer.root, 1
        while len(path) < _LONGEST_LINE and (edges := _legal(self._explorer.expand(node))):
            path.append((node, pick(edges)))
            node, lines = path[-1][1].target, lines * len(edges)
        self._lines = max(self._lines, lines)
        return path if node.kind is Kind.OVER or node.stage == len(self._plan.stages) else []

    def _sample(self, edges: Sequence[Edge]) -> Edge:
        return self._random.choices(edges, self._shares(edges))[0]

    def _shares(self, edges: Sequence[Edge]) -> list[float]:
        scores = [sum(self._weights[label] for label in _labels(edge)) for edge in edges]
        best = max(scores)
        powers = [exp(score - best) for score in scores]
        return [power / sum(powers) for power in powers]

    def _learn(self, path: Path) -> None:
        gaps = [self._gap(wanted, _state_at(path, at)) for at, wanted in self._open if path]
        if 0 in gaps:
            self._witnesses.append(path)
            self._open = [check for check, gap in zip(self._open, gaps, strict=True) if gap]
            self._nearest = inf, []
            self._weights.clear()
        elif gaps and gaps[0] <= self._nearest[0]:
            self._nearest = gaps[0], path
        for node, taken in self._nearest[1]:
            edges = _legal(node.edges or ())
            for edge, share in zip(edges, self._shares(edges), strict=True):
                for label in _labels(edge):
                    self._weights[label] += (edge is taken) - share

    def _gap(self, condition: Condition, state: State) -> float:
        """How far the condition is from being true, which it is only at 0."""
        if self._judge.holds(condition, state) is True:
            return 0
        match condition:
            case AllOf(parts):
                return sum(self._gap(part, state) for part in parts)
            case AnyOf(parts):
                return min(self._gap(part, state) for part in parts)
            case Compare(Property(subject, "status"), "lost"):
                condition = Compare(Property(subject, "life"), 0)
        if isinstance(condition, Compare) and isinstance(condition.value, int):
            value = self._judge.value(condition.property, state)
            if isinstance(value, int):
                return 1 + abs(value - condition.value)
        return 1


def _most(player: Term, edges: Sequence[Edge]) -> Edge:
    """People mostly ask about the most that can happen, with all of it aimed at one player."""

    def size(edge: Edge) -> int:
        return sum((it != DECLINING) + (player in subterms(it)) for it in _labels(edge))

    return max(edges, key=size)


def _legal(edges: Sequence[Edge]) -> list[Edge]:
    return [edge for edge in edges if edge.target.kind not in (Kind.ILLEGAL, Kind.UNKNOWN)]


def _labels(edge: Edge) -> tuple[Term, ...]:
    return edge.branch.chose if edge.branch else ()


def _state_at(path: Path, stage: int) -> State:
    """After that many stages, or at the end of the game."""
    nodes: list[Node] = [edge.target for _, edge in path]
    return next((node for node in nodes if node.stage >= stage), nodes[-1]).state
