"""Notices during a search that single lines have settled every check."""

from __future__ import annotations

from pychecker.scenario.model import Quantified
from pychecker.search.conditions import Judge
from pychecker.search.graph import Kind, Node
from pychecker.search.stages import Plan

# A small search goes on to its end, so that the line that is shown is a shortest one.
_FEWEST_NODES = 60


class Settling:
    """A witness settles `possible`, and a counterexample `always` or `never`."""

    def __init__(self, plan: Plan, judge: Judge) -> None:
        self._judge = judge
        self._last = len(plan.stages)
        self._open = [(at, check) for at, check in plan.checks if isinstance(check, Quantified)]
        self._can_end = bool(plan.checks) and len(self._open) == len(plan.checks)
        # Only a whole search shows that a pinned answer is never offered.
        self._can_end &= not plan.has_pins
        self._nodes = 0
        self._has_whole_line = False

    def is_done_at(self, node: Node) -> bool:
        """To be told of each node once."""
        self._nodes += 1
        if self._can_end and node.kind in (Kind.REST, Kind.OVER):
            self._has_whole_line |= node.stage == self._last or node.kind is Kind.OVER
            self._open = [pair for pair in self._open if not self._settles(node, *pair)]
        return self._has_whole_line and not self._open and self._nodes >= _FEWEST_NODES

    def _settles(self, node: Node, stage: int, check: Quantified) -> bool:
        arrived = node.stage < stage if node.kind is Kind.OVER else node.stage == stage
        sought = check.quantifier != "always"
        return arrived and self._judge.holds(check.condition, node.state) is sought
