"""A batch of simultaneous triggers (603.3b), as read from the step that puts it on the stack."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import factorial, prod
from typing import Any

from pychecker.search.board import Board
from pychecker.search.game import Game
from pychecker.search.names import Names, names_in
from pychecker.solver import State
from pychecker.terms import Term, name_of


@dataclass(frozen=True, slots=True)
class Trigger:
    """One triggered ability. `cause` is an `event`; `kind` indexes its group's `items`."""

    name: str
    source: Term
    controller: Term
    instruction: Term
    cause: Term
    kind: int


@dataclass(frozen=True, slots=True)
class Group:
    """The triggers that one player orders. Those of one item do just the same."""

    controller: Term
    items: tuple[Any, ...]
    copies: tuple[int, ...]
    triggers: tuple[Trigger, ...] = field(compare=False)

    def kind_of(self, item: Any) -> int | None:
        """Which of the items this is, now that it may have targets and modes."""
        fitting = (
            (len(_bindings(mine[4])), kind)
            for kind, mine in enumerate(self.items)
            if (*mine[:4], mine[5]) == (*item[:4], item[5])
            and _bindings(mine[4]) <= _bindings(item[4])
        )
        return max(fitting, default=(0, None))[1]


@dataclass(frozen=True, slots=True)
class Batch:
    """The groups, from the top of the stack down."""

    groups: tuple[Group, ...]
    names: Names = field(compare=False)

    @property
    def count(self) -> int:
        return prod(factorial(sum(group.copies)) for group in self.groups)

    @property
    def variety(self) -> int:
        """The number of orders that could differ."""
        return self.count // prod(factorial(n) for group in self.groups for n in group.copies)


def batch_at(game: Game, state: State) -> Batch:
    """The batch that the top task is about to stack. It needs the setting `label_orders`."""
    board = game.board(state)
    notes: list[Any] = [what for _, what in game.ways(state)[0][0].notes]
    turns = sorted(
        (note[1:4] for note in notes if name_of(note) == "stacks_triggers"), reverse=True
    )
    groups = tuple(_group(board, part, player) for part, _, player in turns)
    terms = [term for g in groups for t in g.triggers for term in (t.source, t.controller, t.cause)]
    return Batch(groups, names_in(terms, board))


def _group(board: Board, part: int, player: Term) -> Group:
    waiting = [(item, n) for p, item, n in board.rows("waiting") if (p, item[3]) == (part, player)]
    items, copies = zip(*sorted(waiting, key=lambda pair: repr(pair[0][2:])), strict=True)
    triggers = tuple(
        Trigger(name.value, source, player, instruction, cause, kind)
        for kind, wanted in enumerate(items)
        for item, (_, source, name, instruction, cause), count in board.rows("waiting_label")
        if item == wanted
        for _ in range(count)
    )
    return Group(player, items, copies, triggers)


def _bindings(environment: Any) -> set[tuple[Term, Term]]:
    found = set()
    while name_of(environment) == "env":
        _, variable, value, environment = environment
        found.add((variable, value))
    return found
