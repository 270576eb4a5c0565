"""Checks a winning strategy, by playing it again with the other players' moves not pruned.

They may then float mana at any time, and try every use of every card. The player makes the move
that the strategy has for the same state, apart from the others' tapped permanents and unspent mana.
Only where it has none, as when a land was tapped that is no longer like its twin, are they free.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import partial

from pychecker.checks.games.contest import Answer, Contest
from pychecker.search.game import top_task_name
from pychecker.search.graph import Edge, Node, reach, targets
from pychecker.search.open_play.open_stages import Freedom, Rivals, scripted_tasks
from pychecker.search.open_play.proof import Value
from pychecker.search.stages import plan_of
from pychecker.terms import Term

_ABOUT_THE_OTHERS = ("is", "pool", "has_priority", "unpruned", "floats_freely")
_MOST_STATES_FLOATING = 4000


class _Following:
    """A `Guide` that holds the player to a strategy."""

    def __init__(self, answer: Answer, contest: Contest) -> None:
        self._contest = contest
        self._seat = answer.search.seat
        self._moves: dict[Hashable, set[tuple[Term, ...]]] = defaultdict(set)
        self._sure: set[Hashable] = set()
        for node in reach([answer.contest.root], lambda node: targets(answer.followed(node))):
            if node in answer.search.sure:
                self._sure.add(self._as_seen(node))
            elif answer.search.is_ours(node):
                chosen = (edge.branch.chose for edge in answer.followed(node) if edge.branch)
                self._moves[self._as_seen(node)].update(chosen)

    def options(self, node: Node) -> Sequence[tuple[float, Edge]]:
        edges = node.edges or []
        if not edges[0].branch or edges[0].branch.decider != self._seat:
            return [(0.0, edge) for edge in edges]
        moves = self._moves.get(self._as_seen(node), ())
        kept = [(0.0, edge) for edge in edges if edge.branch and edge.branch.chose in moves]
        return kept or self._contest.heuristics.options(node)

    def only_passes(self, node: Node) -> bool:
        """Whether the strategy is to take no more actions, whatever is blocked."""
        return bool(self._sure) and self._as_seen(node) in self._sure

    def distance(self, node: Node) -> float | None:
        return None

    def learn(self, node: Node, edge: Edge) -> None:
        """The moves are given."""

    def _as_seen(self, node: Node) -> Hashable:
        game = self._contest.game
        board, facts = game.board(node.state), node.state.facts
        for predicate in _ABOUT_THE_OTHERS:
            facts &= ~game.machine.table.by_predicate[predicate]
        statuses = frozenset(
            (this, status)
            for this, status in board.rows("is")
            if status != "tapped" or board.object(this).controller == self._seat
        )
        task = top_task_name(node.state)
        return node.stage, task, facts, statuses, board.player(self._seat).pool


def replay(answer: Answer, rivals: Rivals) -> tuple[Value | None, bool]:
    """What the strategy is worth, if no limit is reached first, and whether nothing was pruned.

    The ways to float mana multiply with every land. Where they are too many, that pruning stays.
    """
    first, budget = answer.contest, answer.contest.game.budget
    scenario, payments = first.game.scenario, first.game.options.widening

    def against(freedom: Freedom, most_states: float) -> Value | None:
        stages = plan_of(scenario, payments, partial(scripted_tasks, more=freedom)).stages
        contest = Contest(first.game, stages, first.player, first.goal)
        following = _Following(answer, contest)
        search = contest.search(following, following.only_passes)
        return search.decide(contest.root, lambda: budget.states < most_states)

    value = against(Freedom(unpruned=rivals.active), math.inf)
    if value is not Value.WON:
        return value, False
    everything = Freedom(floating=rivals.active, unpruned=rivals.active)
    unpruned = against(everything, budget.states + _MOST_STATES_FLOATING)
    return unpruned or value, unpruned is not None
