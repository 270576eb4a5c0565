"""Asks the encodings to prove that the order of the topmost triggers cannot matter."""

from __future__ import annotations

from collections.abc import Callable

from pychecker.search.board import item_of
from pychecker.search.paying.payments import Ways
from pychecker.solver import Branch, Machine, State
from pychecker.solver.protocol import Signal
from pychecker.terms import Term

# Only when everything will resolve, since a check that came in between could tell orders apart.
RESOLVING_ALL = "script_resolve(all)"
# Trying both orders of two triggers is cheaper than a proof.
_FEWEST_TRIGGERS = 3


class Commutation:
    """Asks for a proof only if each of the triggers passes the cheap test `may_commute`."""

    def __init__(self, machine: Machine, step: Callable[[State], Ways]) -> None:
        self._machine = machine
        self._step = step
        self._additive: dict[Term, bool] = {}
        self._copies: dict[Branch, int] = {}

    def one_order(self, state: State, ways: Ways) -> Ways | None:
        """In place of a choice of what resolves next, a step that fixes the whole order."""
        copies = [self._copies_if_additive(state, branch) for branch, _ in ways]
        if not all(copies) or sum(copies) < _FEWEST_TRIGGERS:
            return None
        ordered = self._step(self._machine.push(state, "order_commuting"))
        return ordered if len(ordered) == 1 and Signal.COMMUTES in ordered[0][0].signals else None

    def _copies_if_additive(self, state: State, branch: Branch) -> int:
        """How many alike triggers the branch picks among; 0 if they may not commute."""
        if branch not in self._copies:
            match branch.chose:
                case (("resolves_next", item, int(copies)), *_) if self._is_additive(state, item):
                    self._copies[branch] = copies
                case _:
                    self._copies[branch] = 0
        return self._copies[branch]

    def _is_additive(self, state: State, item: Term) -> bool:
        instruction = item_of(item).instruction
        if instruction not in self._additive:
            ways = self._step(self._machine.push(state, ("may_commute", instruction)))
            self._additive[instruction] = any(Signal.MAY_COMMUTE in way.signals for way, _ in ways)
        return self._additive[instruction]
