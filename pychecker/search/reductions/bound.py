"""Ends a search once its lines have all the ends that an upper bound allows.

The bound is a second search, in which the payments that differ only in what they tap are one
(`tapping.py`). Where it is not tight, the search simply runs to its end.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property

from pychecker.scenario.model import Can, Check, Declare, Property, Quantified, Values
from pychecker.scenario.walk import parts_of
from pychecker.search.budget import Limit
from pychecker.search.conditions import Judge
from pychecker.search.explorer import Explorer
from pychecker.search.graph import Kind, Node, View, predecessors, reach, view_at
from pychecker.search.reductions.tapping import NoBound
from pychecker.search.stages import Plan
from pychecker.search.unknown import Unknown

_SHOWING_WHAT_IS_TAPPED = ("tapped", "controls")
# A smaller search is over before its bound would be.
FEWEST_NODES = 40
_GROWTH_BETWEEN_LOOKS = 1.2


def can_be_bounded(plan: Plan) -> bool:
    """Whether no check or assumption could tell which sources are tapped."""
    steps = tuple(stage.step for stage in plan.stages)
    if any(declared.unrestricted for declared in parts_of(steps, Declare)):
        # What is on offer there also depends on what would turn out illegal.
        return False
    if plan.has_pins:
        # Only a whole search shows that a pinned answer is never offered.
        return False
    written = plan.checks, steps
    asked = (wanted.name for wanted in parts_of(written, Property))
    return not any(parts_of(written, Can)) and set(asked).isdisjoint(_SHOWING_WHAT_IS_TAPPED)


class Bound:
    """`search_above` makes the second search, which may raise `NoBound`."""

    def __init__(
        self,
        plan: Plan,
        explorer: Explorer,
        judge: Judge,
        search_above: Callable[[], tuple[Explorer, Judge]],
    ) -> None:
        self.is_met = False
        self._plan = plan
        self._explorer = explorer
        self._judge = judge
        self._search_above = search_above
        self._next_look: float = FEWEST_NODES

    def is_met_at(self, node: Node) -> bool:
        """If so, the lines that have not been followed are left out."""
        nodes = self._explorer.nodes
        is_end = node.kind is Kind.OVER or node.stage == len(self._plan.stages)
        if is_end and len(nodes) >= self._next_look and self._explorer.game.has_alike_payments:
            self._next_look = _GROWTH_BETWEEN_LOOKS * len(nodes)
            self.is_met = bool(self._above) and self._above == self._ends(
                self._explorer, self._judge
            )
            for unexplored in nodes if self.is_met else ():
                if unexplored.edges is None:
                    unexplored.kind, unexplored.edges = Kind.EXCLUDED, []
        return self.is_met

    @cached_property
    def _above(self) -> object:
        try:
            explorer, judge = self._search_above()
        except NoBound:
            return None
        # A line that was cut short could hide any end.
        reasons = (reason for node in explorer.nodes for reason in node.reasons)
        if explorer.game.budget.reached or any(isinstance(why, Limit) for why in reasons):
            return None
        return self._ends(explorer, judge)

    def _ends(self, explorer: Explorer, judge: Judge) -> object:
        """All that the verdicts rest on."""
        last, checks = len(self._plan.stages), self._plan.checks
        views = {at: view_at(explorer.root, at) for at in {last - 1, last, *dict(checks)}}
        return (
            {(at, node.kind is Kind.UNKNOWN) for at, view in views.items() for node in _over(view)},
            [seen_in(judge, views[at].arrived, check) for at, check in checks],
            self._choices_before_actions(explorer, views[last]),
        )

    def _choices_before_actions(self, explorer: Explorer, view: View) -> set[Hashable]:
        """Those that some line goes on from. If one led nowhere, other payments would be tried."""
        stages = self._plan.stages
        last = max((at for at, stage in enumerate(stages) if stage.may_be_illegal), default=0)
        going_on = reach(_over(view), predecessors(view.edges.items()).__getitem__)
        return {
            (node.stage, edge.branch.chose)
            for node in going_on
            if node.stage < last and not explorer.game.is_paying(node.state)
            for edge in view.edges[node]
            if edge.branch and edge.target in going_on
        }


def _over(view: View) -> list[Node]:
    return view.arrived + [node for node in view.unknown if node.kind is Kind.UNKNOWN]


def seen_in(judge: Judge, nodes: list[Node], check: Check) -> set[Hashable]:
    """The values that a check finds in them."""
    states = [node.state for node in nodes]
    if isinstance(check, Quantified):
        return {_known(judge.holds(check.condition, state)) for state in states}
    assert isinstance(check, Values)
    return {(it, _known(judge.value(it, state))) for state in states for it, _ in check.expected}


def _known(value: Hashable) -> Hashable:
    return Unknown if isinstance(value, Unknown) else value
