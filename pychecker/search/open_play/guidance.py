"""What a proof search tries first. All of it is guesswork, on which no answer rests."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import lru_cache

from pychecker.search.board import Board
from pychecker.search.game import Game
from pychecker.search.graph import Edge, Node
from pychecker.search.open_play.combat import life_left
from pychecker.search.open_play.offers import action_of, declaration_of, does_nothing, is_priority
from pychecker.search.open_play.priors import choice_costs, reply_costs
from pychecker.solver import Branch, State
from pychecker.terms import Term, arguments, name_of

# What an action adds to the cost of a line, by the step in which it is taken.
_IN_STEP = {"main1": 1.0, "blockers": 1.0, "main2": 1.5, "attackers": 2.5}
_IN_ANOTHER_STEP = 4.0
_IN_RESPONSE = 1.0
_HOLDING_PRIORITY = 3.0
_PLAYING_A_LAND = 0.2
_MAKING_MANA = 0.5
_LEAVING_A_MAIN_PHASE = 0.5
_ATTACKING_IDLY = 2.0
_SHARE_IF_IT_HAS_WON = 0.2
# For each point of life that an attack would leave.
_PER_LIFE = 0.5


class Heuristics:
    """A `Guide`. With `to_win`, it heads for the other players' life totals."""

    def __init__(self, game: Game, seat: Term, to_win: bool) -> None:
        self._game = game
        self._seat = seat
        self._to_win = to_win
        self._board = lru_cache(maxsize=4)(game.board)
        self._has_won: set[Hashable] = set()
        self._best_reply: dict[Hashable, tuple[Term, ...]] = {}

    def options(self, node: Node) -> Sequence[tuple[float, Edge]]:
        board, branches = self._board(node.state), _branches(node)
        step = board.turn[1]
        ours = branches[0].decider == self._seat
        costs = (self._our_costs if ours else reply_costs)(board, node.state, branches)
        best = None if ours else self._best_reply.get(_question(step, branches))
        for number, branch in enumerate(branches):
            if ours and (step, branch.chose) in self._has_won:
                costs[number] *= _SHARE_IF_IT_HAS_WON
            elif branch.chose == best:
                costs[number] = -1.0
        return sorted(zip(costs, node.edges or (), strict=True), key=lambda pair: pair[0])

    def distance(self, node: Node) -> float | None:
        """What a spell will do shows only once it has resolved."""
        if not (self._to_win and is_priority(_branches(node)[0])):
            return None
        board = self._board(node.state)
        return None if board.stack else _PER_LIFE * max(0, life_left(board, self._seat))

    def learn(self, node: Node, edge: Edge) -> None:
        assert edge.branch is not None
        step = self._board(node.state).turn[1]
        if edge.branch.decider == self._seat:
            self._has_won.add((step, edge.branch.chose))
        else:
            self._best_reply[_question(step, _branches(node))] = edge.branch.chose

    def _our_costs(self, board: Board, state: State, branches: list[Branch]) -> list[float]:
        if is_priority(branches[0]):
            return [self._action_cost(board, action_of(branch)) for branch in branches]
        if declaration_of(branches[0]) and board.turn[0] == self._seat and not self._to_win:
            return [0.0 if does_nothing(branch) else _ATTACKING_IDLY for branch in branches]
        return choice_costs(board, state, branches)

    def _action_cost(self, board: Board, action: Term | None) -> float:
        step = board.turn[1]
        if action is None:
            return _LEAVING_A_MAIN_PHASE if step == "main1" and not board.stack else 0.0
        if name_of(action) == "play_as_land":
            return _PLAYING_A_LAND
        extra = _MAKING_MANA if "for_mana" in arguments(action) else 0.0
        if not board.stack:
            return extra + _IN_STEP.get(step, _IN_ANOTHER_STEP)
        ours = board.stack[0].controller == self._seat
        return extra + (_HOLDING_PRIORITY if ours and not extra else _IN_RESPONSE)


def _branches(node: Node) -> list[Branch]:
    return [edge.branch for edge in node.edges or () if edge.branch]


def _question(step: str, branches: list[Branch]) -> Hashable:
    return step, *(branch.chose for branch in branches)
