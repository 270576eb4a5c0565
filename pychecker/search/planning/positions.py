"""The decisions of a game, in which a player's actions are listed only if they are asked for."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from pychecker.search.board import Board
from pychecker.search.game import Game, top_task, top_task_name
from pychecker.search.open_play.offers import action_of, is_priority
from pychecker.search.stages import Stage
from pychecker.search.unknown import Truth
from pychecker.solver import Branch, State
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, arguments, parse

PASS = "pass"
_LISTING = "list_actions"
_CHOOSING = "choose_action("
# All that listing a player's actions adds to a state.
_LISTED = ("action_offered", "might_take", "can_wait", "mana_within_reach")
_MOST_STEPS_IN_A_MOVE = 5000


class End(Enum):
    WON = "won"
    LOST = "lost, or undecided"
    ILLEGAL = "illegal"


@dataclass(eq=False, slots=True)
class Move:
    """`label` is the same for the same move in another position."""

    label: Hashable
    branch: Branch
    after: State
    target: Position | End | None = None

    @property
    def makes_mana(self) -> bool:
        return "for_mana" in arguments(action_of(self.branch) or PASS)


@dataclass(eq=False, slots=True)
class Position:
    """With priority, the state is that before the actions are listed, and there is a `passing`.

    `responds_to` is the source of what is on top of the stack.
    """

    stage: int
    state: State
    is_ours: bool
    step: str
    responds_to: Term | None
    passing: Move | None = None
    moves: list[Move] | None = None
    listed: State | None = None

    @property
    def timing(self) -> Hashable:
        return self.step, self.responds_to


class Trail(NamedTuple):
    """A line of play, from its last move back."""

    before: Trail | None
    position: Position
    move: Move


def back_along(trail: Trail | None, until: Trail | None = None) -> Iterator[Trail]:
    while trail is not None and trail is not until:
        yield trail
        trail = trail.before


def label_of(branch: Branch) -> Hashable:
    return action_of(branch) or PASS if is_priority(branch) else branch.chose


class Positions:
    """For one player. `steps` counts the steps taken so far, as a measure of effort."""

    def __init__(
        self, game: Game, stages: Sequence[Stage], seat: Term, goal: Callable[[State], Truth]
    ) -> None:
        self.game = game
        self.seat = seat
        self.steps = 0
        self.board: Callable[[State], Board] = lru_cache(maxsize=8)(game.board)
        self._stages = stages
        self._goal = goal
        self._known: dict[tuple[int, State], Position] = {}

    def start(self) -> Position | End:
        return self._run(-1, self.game.start)

    def known(self, stage: int, state: State) -> Position | None:
        """The position of a choice in the graph of play."""
        if top_task(state).startswith(_CHOOSING):
            masks, facts = self.game.machine.table.by_predicate, state.facts
            for predicate in _LISTED:
                facts &= ~masks[predicate]
            state = State(facts, state.agenda)
        return self._known.get((stage, state))

    def after(self, position: Position, move: Move) -> Position | End:
        if move.target is None:
            end = self._end(move.branch, move.after)
            move.target = end or self._run(position.stage, move.after)
        return move.target

    def moves(self, position: Position) -> list[Move]:
        """All of an opponent's. The player's leave out the mana that seems able to wait."""
        if position.moves is None:
            assert position.passing is not None
            game, state = self.game, position.state
            while not top_task(state).startswith(_CHOOSING):
                self.steps += 1
                state = game.successors(state)[0][1]
            if position.is_ours:
                branches = (b for b in game.machine.branches(state) if not _can_wait(b))
                ways = [(branch, game.machine.apply(state, branch)) for branch in branches]
            else:
                ways = list(game.successors(state))
            actions = (Move(label_of(way[0]), *way) for way in ways if action_of(way[0]))
            position.listed, position.moves = state, [position.passing, *actions]
        return position.moves

    def _end(self, branch: Branch, after: State) -> End | None:
        if branch.illegal or branch.undecided:
            return End.ILLEGAL if branch.illegal else End.LOST
        return self._judged(after) if branch.halt else None

    def _judged(self, state: State) -> End:
        return End.WON if self._goal(state) is True else End.LOST

    def _run(self, stage: int, state: State) -> Position | End:
        left = _MOST_STEPS_IN_A_MOVE
        while left > 0:
            self.steps += 1
            if state.agenda is None:
                stage += 1
                if stage == len(self._stages):
                    return self._judged(state)
                state = self.game.machine.push(state, *self._stages[stage].tasks)
                continue
            if top_task_name(state) == _LISTING:
                return self._with_priority(stage, state)
            ways = self.game.successors(state)
            if len(ways) > 1:
                return self._known.get((stage, state)) or self._choice(stage, state, ways)
            if end := self._end(*ways[0]) if ways else End.ILLEGAL:
                return end
            state, plain = self.game.past_plain_steps(ways[0][1], (_LISTING,), left)
            self.steps += plain
            left -= plain + 1
        return End.LOST

    def _choice(self, stage: int, state: State, ways: Sequence[tuple[Branch, State]]) -> Position:
        position = self._new(
            stage, state, state, next((b.decider for b, _ in ways if b.decider), None)
        )
        position.moves = [Move(branch.chose, branch, after) for branch, after in ways]
        return position

    def _with_priority(self, stage: int, state: State) -> Position:
        assert state.agenda is not None
        # With nothing listed, the one thing on offer is to pass.
        choosing = State(state.facts, state.agenda[1])
        if known := self._known.get((stage, choosing)):
            return known
        position = self._new(stage, choosing, state, arguments(_parsed(top_task(state)))[0])
        position.passing = Move(PASS, *self.game.successors(choosing)[0])
        return position

    def _new(self, stage: int, key: State, state: State, decider: Term | None) -> Position:
        self.game.budget.count_state()
        board = self.game.board(state)
        top = board.stack[0].source if board.stack else None
        position = Position(stage, state, decider == self.seat, board.turn[1], top)
        self._known[stage, key] = position
        return position


_parsed = lru_cache(maxsize=64)(parse)


def _can_wait(branch: Branch) -> bool:
    return bool(branch.signalled(Signal.CAN_WAIT))
