"""Whether a condition is true of an idle state."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from pychecker.scenario.facts import player_term
from pychecker.scenario.model import (
    Action,
    AllOf,
    AnyOf,
    Can,
    Compare,
    Comparison,
    Condition,
    Not,
    PlayerReference,
    Property,
    Reference,
    StackIs,
    Value,
)
from pychecker.search.board import Board
from pychecker.search.doubted import doubts_about
from pychecker.search.explorer import Explorer
from pychecker.search.game import Game
from pychecker.search.graph import Kind, Node, Reason, View
from pychecker.search.properties import objects_for, read_property, stack_is
from pychecker.search.stages import Stage, attempt_of
from pychecker.search.unknown import Truth, Unknown, all_of, any_of, negated
from pychecker.solver import State
from pychecker.terms import Term

SURVEY = "survey"


class Judge:
    """Reads conditions off states. `can` and `could_produce` take small searches of their own."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._surveys: dict[State, Board | Unknown] = {}
        self._attempts: dict[tuple[Action, State], Truth] = {}
        self._latest: tuple[State, Board] | None = None

    def holds(self, condition: Condition, state: State) -> Truth:
        match condition:
            case Compare(wanted, expected, comparison):
                value = self.value(wanted, state)
                return value if isinstance(value, Unknown) else compare(value, comparison, expected)
            case StackIs(entries):
                return stack_is(self._board(state), entries)
            case Can(action):
                if (action, state) not in self._attempts:
                    self._attempts[action, state] = self._can(action, state)
                return self._attempts[action, state]
            case AllOf(parts):
                return all_of(self.holds(part, state) for part in parts)
            case AnyOf(parts):
                return any_of(self.holds(part, state) for part in parts)
            case Not(part):
                return negated(self.holds(part, state))

    def value(self, wanted: Property, state: State) -> Value | Unknown | None:
        """`None` where the property has none, as for a land's power."""
        if wanted.name == "controls":
            return self._controlled(wanted, state)
        if wanted.name != "could_produce":
            reasons = doubts_about(self._board(state), wanted)
            return Unknown(reasons) if reasons else read_property(self._board(state), wanted)
        board = self.survey(state)
        if isinstance(board, Unknown):
            return board
        assert isinstance(wanted.subject, Reference)
        doubts = [doubt for it in objects_for(board, wanted.subject) for doubt in it.doubts]
        return Unknown(tuple(doubts)) if doubts else read_property(board, wanted)

    def survey(self, state: State, *first: Term) -> Board | Unknown:
        """The board with its `could_produce` facts, after the tasks that must come `first`."""
        if state not in self._surveys:
            view = self._play(Stage((*first, SURVEY)), state).at(1)
            self._surveys[state] = (
                Unknown(reasons_of(self._game, view))
                if view.unknown
                else self._game.board(view.arrived[0].state)
            )
        return self._surveys[state]

    def attempt(self, action: Action, state: State) -> tuple[Explorer, View]:
        """Look for a legal way to take an action, stopping at the first."""
        explorer = self._play(attempt_of(action), state)
        return explorer, explorer.at(1)

    def _controlled(self, wanted: Property, state: State) -> int | Unknown:
        assert isinstance(wanted.subject, PlayerReference) and wanted.key
        task = ("count_controlled", player_term(wanted.subject.number), wanted.key)
        view = self._play(Stage((task,)), state).at(1)
        if view.unknown:
            return Unknown(reasons_of(self._game, view))
        [(count,)] = self._game.board(view.arrived[0].state).rows("controlled_count")
        return int(count)

    def _can(self, action: Action, state: State) -> Truth:
        if self._board(state).is_over:
            return False
        _, view = self.attempt(action, state)
        if view.arrived:
            return True
        return Unknown(reasons_of(self._game, view)) if view.unknown else False

    def _play(self, stage: Stage, state: State) -> Explorer:
        explorer = Explorer(self._game, [stage], state, self.holds)
        explorer.explore(lambda node: node.stage == 1 or node.kind is Kind.OVER)
        return explorer

    def _board(self, state: State) -> Board:
        if self._latest is None or self._latest[0] is not state:
            self._latest = state, self._game.board(state)
        return self._latest[1]


def compare(value: Value | None, comparison: Comparison, expected: Value) -> bool:
    relation: Callable[[Any, Any], bool] = getattr(operator, comparison)
    return value is not None and relation(value, expected)


def reasons_of(game: Game, view: View) -> tuple[Reason, ...]:
    """Why the unknown lines of a view are unknown."""
    reasons = (reason for node in view.unknown for reason in reasons_at(game, node))
    return tuple(dict.fromkeys(reasons))


def reasons_at(game: Game, node: Node) -> tuple[Reason, ...]:
    return node.reasons or ((game.budget.reached,) if game.budget.reached else ())
