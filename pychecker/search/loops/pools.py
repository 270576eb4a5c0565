"""Pays as an earlier round did, although the mana that has piled up since would do (601.2g)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable

from pychecker.search.game import Game, top_task
from pychecker.search.paying.payments import Ways
from pychecker.solver import State
from pychecker.terms import Term

_PAYING = "pay_mana"

Pool = Counter[tuple[Term, ...]]
"""How much there is of each player, type and rider."""


def spent_from_pool(game: Game, payments: Iterable[tuple[State, State]]) -> Pool:
    """Each payment is given by the states before and after it."""
    return sum((_pool(game, before) - _pool(game, after) for before, after in payments), Pool())


def spending_at_most(game: Game, most: Pool) -> Callable[[State], Ways]:
    """The successors, with the rest of the pool set aside during each payment.

    That is a legal way to pay if no text reads unspent mana.
    """

    def successors(state: State) -> Ways:
        if top_task(state) != _PAYING or not (aside := _pool(game, state) - most):
            return game.successors(state)
        ways = game.successors(_with_pool(game, state, _pool(game, state) - aside))
        return [(way, _with_pool(game, after, _pool(game, after) + aside)) for way, after in ways]

    return successors


def _pool(game: Game, state: State) -> Pool:
    return Pool({row[:-1]: row[-1] for row in game.board(state).rows("pool")})


def _with_pool(game: Game, state: State, pool: Pool) -> State:
    fresh = game.machine.start(("pool", *kind, size) for kind, size in pool.items()).facts
    return state._replace(facts=state.facts & ~game.machine.table.by_predicate["pool"] | fresh)
