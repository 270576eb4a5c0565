"""Turns a line that wins against the expected replies into a strategy against all of them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from itertools import cycle
from typing import NamedTuple

from pychecker.search.game import Game
from pychecker.search.graph import Edge, Node
from pychecker.search.open_play.priors import choice_costs
from pychecker.search.open_play.proof import Guide
from pychecker.search.planning.finding import Guesses, LineSearch
from pychecker.search.planning.learning import Experience, Plan, features_of
from pychecker.search.planning.positions import (
    End,
    Move,
    Position,
    Positions,
    Trail,
    back_along,
    label_of,
)
from pychecker.search.planning.replies import Replies
from pychecker.search.stages import Stage
from pychecker.search.unknown import Truth
from pychecker.solver import Branch, State
from pychecker.terms import Term

# As parts of the effort of one attempt.
_FOR_AN_ANSWER = 1 / 12
_FOR_EVERY_REPLY = 6
_MOST_MOVES_IN_A_LINE = 400


class _Refutation(NamedTuple):
    """A line of the strategy that ends where no win was found."""

    trail: Trail
    end: Position | End


class Planner:
    """For one player. Each `attempt` builds on all that has been played and learnt."""

    def __init__(
        self,
        game: Game,
        stages: Sequence[Stage],
        seat: Term,
        goal: Callable[[State], Truth],
        experience: Experience,
    ) -> None:
        positions = self._positions = Positions(game, stages, seat, goal)
        self._replies = Replies(positions, experience)
        self._experience = experience
        others = (player for player in game.board(game.start).players if player.seat != seat)
        experience.life_at_first = sum(player.life or 0 for player in others)
        features, costs = cache(partial(features_of, positions)), cache(self._costs)
        self._guesses = Guesses(positions, self._replies, experience, features, costs)
        self._won_by: dict[Position, Move] = {}
        self._unanswered: set[Position] = set()
        self._strategy: dict[Position, Move] = {}
        self._search: LineSearch | None = None
        self._starts_afresh = cycle((True, True, False, True, False, False, False, False))
        self.is_exhausted = False
        """No further attempt would find anything."""

    def attempt(self, effort: int) -> bool:
        """Whether a strategy is found in about that many steps."""
        game = self._positions.game
        # Where sources filter mana, it takes seconds to find every way to pay.
        game.few_payments = True
        try:
            return self._attempt(effort)
        finally:
            game.few_payments = False

    def _attempt(self, effort: int) -> bool:
        positions = self._positions
        until = positions.steps + effort
        # A move that leads to the first decision, whoever makes that.
        begin = Move(None, Branch(), positions.game.start, positions.start())
        opening = Trail(None, Position(-1, begin.after, True, "", None), begin)
        self._unanswered.clear()
        trail, start = self._replies.after(opening)
        # A new search ranks everything by what has been learnt since.
        if isinstance(start, Position) and next(self._starts_afresh):
            self._search = LineSearch(self._guesses, trail, start)
        search = self._search
        win = self._by_plan(trail, start, self._experience.plan)
        while win := win or (search.next_win(until) if search else None):
            self._experience.plan = _plan_of(win, None)
            found = self._against_every_reply(win, effort)
            if not isinstance(found, _Refutation):
                return found
            self._replies.insist_on(found.trail)
            if search and isinstance(found.end, Position):
                search.go_on_from(found.trail, found.end)
            win = None
        self.is_exhausted = search is None or search.is_exhausted
        return False

    def guide(self, otherwise: Guide) -> Guide:
        """Holds the player to the strategy that was found, wherever that has a move."""
        return _Following(self._positions, self._strategy, otherwise)

    def _against_every_reply(self, win: Trail, effort: int) -> bool | _Refutation:
        """Breadth first, so that the simplest refutation is found. False if it takes too long."""
        positions, strategy = self._positions, self._strategy
        until = positions.steps + _FOR_EVERY_REPLY * effort
        strategy.clear()
        pending: deque[tuple[Trail, Plan]] = deque()

        def adopt(line: Trail, since: Trail | None, plan: Plan) -> None:
            """Its moves, as far as it leads to a position that the strategy already has."""
            trails = list(back_along(line, since))[::-1]
            joins = [n for n, trail in enumerate(trails) if trail.position in strategy]
            if joins or line.move.target is not End.WON:
                trails = trails[: min(joins, default=None)]
            else:
                plan = _plan_of(line, since)
            replies = []
            for trail in trails:
                strategy[trail.position] = trail.move
                if not trail.position.is_ours:
                    replies.append((trail, plan))
                else:
                    self._won_by[trail.position] = trail.move
                    plan = _without(plan, (trail.position.timing, trail.move.label))
            # Blocks are likelier to refute a line than responses are.
            pending.extend(sorted(replies, key=lambda each: each[0].position.passing is not None))

        adopt(win, None, [])
        while pending:
            (before, position, expected), plan = pending.popleft()
            for move in dict.fromkeys(self._replies.in_order(position, before)):
                if move is expected:
                    continue
                if positions.steps > until:
                    return False
                reply = Trail(before, position, move)
                trail, at = self._replies.after(reply)
                if at is not End.ILLEGAL:
                    answer = self._answer(trail, at, plan, int(effort * _FOR_AN_ANSWER))
                    if answer is None:
                        return _Refutation(trail, at)
                    adopt(answer, reply, plan)
        return True

    def _answer(self, trail: Trail, at: Position | End, plan: Plan, effort: int) -> Trail | None:
        found = self._by_plan(trail, at, plan, self._strategy)
        if found or isinstance(at, End) or at in self._unanswered:
            return found
        self._unanswered.add(at)
        search = LineSearch(self._guesses, trail, at, {label for _, label in plan})
        return search.next_win(self._positions.steps + effort)

    def _by_plan(
        self,
        trail: Trail,
        at: Position | End,
        plan: Plan,
        settled: dict[Position, Move] | None = None,
    ) -> Trail | None:
        """The line in which the player does what won before, if it wins or joins the `settled`."""
        for _ in range(_MOST_MOVES_IN_A_LINE):
            if isinstance(at, End) or (settled and at in settled):
                return None if at in (End.LOST, End.ILLEGAL) else trail
            move = self._won_by.get(at) or self._planned(at, plan)
            plan = _without(plan, (at.timing, move.label))
            trail, at = self._replies.after(Trail(trail, at, move))
        return None

    def _planned(self, position: Position, plan: Plan) -> Move:
        labels = [label for timing, label in plan if timing == position.timing]
        if position.passing and not labels:
            return position.passing
        moves = self._positions.moves(position)
        by_label = {move.label: move for move in moves}
        if planned := next((by_label[label] for label in labels if label in by_label), None):
            return planned
        if position.passing:
            return position.passing
        costs = self._guesses.costs(position)
        return moves[costs.index(min(costs))]

    def _costs(self, position: Position) -> list[float]:
        branches = [move.branch for move in self._positions.moves(position)]
        return choice_costs(self._positions.board(position.state), position.state, branches)


class _Following:
    def __init__(
        self, positions: Positions, strategy: dict[Position, Move], otherwise: Guide
    ) -> None:
        self._positions = positions
        self._strategy = strategy
        self._otherwise = otherwise

    def options(self, node: Node) -> Sequence[tuple[float, Edge]]:
        position, edges = self._positions.known(node.stage, node.state), node.edges or []
        if position not in self._strategy:
            return self._otherwise.options(node)
        if position.is_ours:
            label = self._strategy[position].label
            edges = [edge for edge in edges if edge.branch and label_of(edge.branch) == label]
        return [(0.0, edge) for edge in edges] or self._otherwise.options(node)

    def distance(self, node: Node) -> float | None:
        return None

    def learn(self, node: Node, edge: Edge) -> None:
        """The moves are given."""


def _plan_of(line: Trail, since: Trail | None) -> Plan:
    """The player's moves but for passing, each with when it is made."""
    ours = [t for t in back_along(line, since) if t.position.is_ours]
    return [(at.timing, move.label) for _, at, move in reversed(ours) if move is not at.passing]


def _without(plan: Plan, done: tuple[Hashable, Hashable]) -> Plan:
    if done not in plan:
        return plan
    place = plan.index(done)
    return plan[:place] + plan[place + 1 :]
