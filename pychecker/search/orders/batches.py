"""A batch of simultaneous triggers (603.3b), as read from the step that puts it on the stack."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import factorial, prod
from typing import Any

from pychecker.search.board import Board, Item, item_of
from pychecker.search.game import Game
from pychecker.search.names import Names, names_in
from pychecker.solver import State
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, arguments, name_of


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

    def kind_of(self, item: Term) -> int | None:
        """Which of the items this is, now that it may have targets and modes.

        If several could have become it, it is the one that has the most in common with it.
        """
        now = item_of(item)
        fitting = [
            (len(_bindings(before)), kind)
            for kind, before in enumerate(map(item_of, self.items))
            if before._replace(environment=now.environment) == now
            and _bindings(before) <= _bindings(now)
        ]
        return max(fitting)[1] if fitting else None


@dataclass(frozen=True, slots=True)
class Batch:
    """The groups, from the top of the stack down."""

    groups: tuple[Group, ...]
    names: Names = field(compare=False)

    @property
    def count(self) -> int:
        """The number of orders, with every trigger counted as distinct."""
        return prod(factorial(sum(group.copies)) for group in self.groups)

    @property
    def variety(self) -> int:
        """The number of orders that could differ."""
        return self.count // prod(factorial(n) for group in self.groups for n in group.copies)


def batch_at(game: Game, state: State) -> Batch:
    """The batch that the top task is about to stack. It needs the setting `label_orders`."""
    board = game.board(state)
    turns: list[Any] = game.ways(state)[0][0].signalled(Signal.STACKS)
    groups = tuple(_group(board, part, player) for part, _, player in sorted(turns, reverse=True))
    terms = [term for g in groups for t in g.triggers for term in (t.source, t.controller, t.cause)]
    return Batch(groups, names_in(terms, board))


def _group(board: Board, part: int, player: Term) -> Group:
    """A player's triggers in one of the two parts of 603.3b."""
    waiting = [
        (item, copies)
        for its_part, item, copies in board.rows("waiting")
        if (its_part, item_of(item).controller) == (part, player)
    ]
    items, copies = zip(*sorted(waiting, key=lambda pair: repr(pair[0][2:])), strict=True)
    triggers = tuple(
        Trigger(name.value, source, player, instruction, cause, kind)
        for kind, wanted in enumerate(items)
        for item, (_, source, name, instruction, cause), count in board.rows("waiting_label")
        if item == wanted
        for _ in range(count)
    )
    return Group(player, items, copies, triggers)


def _bindings(item: Item) -> set[tuple[Term, Term]]:
    found = set()
    environment = item.environment
    while name_of(environment) == "env":
        variable, value, environment = arguments(environment)
        found.add((variable, value))
    return found
