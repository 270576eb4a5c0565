"""Finds the most mana that a player could get, by trying their mana abilities and coming back."""

from __future__ import annotations

from collections.abc import Callable

from pychecker.search.paying.payments import Ways
from pychecker.solver import Branch, Machine, State
from pychecker.solver.protocol import Signal


def count_mana(machine: Machine, state: State, start: State, step: Callable[[State], Ways]) -> Ways:
    """In place of the step from `state` to `start` that begins a count, one with its result."""
    after_count = machine.apply(state, Branch())
    most, seen, pending = 0, {start}, [start]
    while pending:
        for branch, after in step(pending.pop()):
            if branch.illegal or branch.halt:
                continue
            if branch.undecided:
                return [(Branch(undecided=branch.undecided), after_count)]
            if ends := branch.signalled(Signal.MANA_AT_MOST):
                most = max(most, *(amount for (amount,) in ends if isinstance(amount, int)))
            elif after not in seen:
                seen.add(after)
                pending.append(after)
    return [(Branch(), machine.push(after_count, ("mana_counted", most)))]
