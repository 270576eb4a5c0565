"""Lets one line of play stand for all, where no way of paying could change a verdict.

The proof is a second search in which mana is free (`free-payments.lp`). It has every end that a
real line has, and is given up at the first one that would make a difference.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from pychecker.scenario.model import Check, Property, Quantified
from pychecker.scenario.walk import parts_of
from pychecker.search.budget import Limit
from pychecker.search.conditions import Judge
from pychecker.search.explorer import Explorer
from pychecker.search.game import Game
from pychecker.search.graph import Edge, Kind, Node, reach, targets, view_at
from pychecker.search.open_play.lazy import LazyExplorer
from pychecker.search.pruning import mark_failures
from pychecker.search.reductions.bound import seen_in
from pychecker.search.reductions.renaming import Renaming
from pychecker.search.reductions.tapping import NoBound
from pychecker.search.rollouts import DECLINING
from pychecker.search.stages import Plan
from pychecker.search.unknown import Unknown

# A search with fewer is over before the second would be.
FEWEST_WAYS_TO_PAY = 20
_MOST_NODES_FOR_A_LINE = 400


def pays_in_many_ways(game: Game) -> bool:
    return game.ways_to_pay >= FEWEST_WAYS_TO_PAY


def one_line(game: Game, plan: Plan, judge: Judge) -> Explorer | None:
    """The graph of a line, if it is proved to give the verdicts that all lines would.

    The plan must be one that `can_be_bounded`.
    """
    written = plan.checks, tuple(stage.step for stage in plan.stages)
    if any(it.name == "pool" for it in parts_of(written, Property)):
        return None
    # The line of an abstract game is played again before it is shown, and then has every option.
    for few in (True, False) if game.is_abstract else (False,):
        game.few_payments = few
        line = LazyExplorer(game, plan.stages, game.start, judge.holds)
        if end := _dive(line):
            break
    else:
        return None
    mark_failures(line.nodes)
    for node in reach([line.root], lambda node: targets(node.edges)):
        if node.edges is None:
            node.kind, node.edges = Kind.EXCLUDED, []
    with suppress(NoBound):
        if _Proof(plan, line, judge, end.kind is Kind.UNKNOWN).holds():
            return line
    game.few_payments = False
    return None


def _dive(explorer: LazyExplorer) -> Node | None:
    """Depth-first, until a line is over or undecided."""
    pending = [explorer.root]
    for _ in range(_MOST_NODES_FOR_A_LINE):
        if not pending or _is_cut_short(node := pending.pop()):
            break
        if node.kind in (Kind.OVER, Kind.UNKNOWN) or node.stage == len(explorer.stages):
            return node
        if node.edges is None:
            pending += (edge.target for edge in sorted(explorer.expand(node), key=_does)[::-1])
    return None


def _does(edge: Edge) -> int:
    """To do less leaves more for later steps."""
    return sum(label != DECLINING for label in edge.branch.chose) if edge.branch else 0


def _is_cut_short(node: Node) -> bool:
    return any(isinstance(reason, Limit) for reason in node.reasons)


def _settling_value(check: Check) -> bool | None:
    return check.quantifier != "always" if isinstance(check, Quantified) else None


class _Proof:
    """With a line that `is_undecided`, only a witness or a counterexample makes a difference."""

    def __init__(self, plan: Plan, line: Explorer, judge: Judge, is_undecided: bool) -> None:
        self._plan = plan
        self._game = line.game
        self._is_undecided = is_undecided
        views = [(at, check, view_at(line.root, at)) for at, check in plan.checks]
        self._open = [
            (at, check, seen, bool(view.unknown))
            for at, check, view in views
            if _settling_value(check) not in (seen := seen_in(judge, view.arrived, check))
        ]

    def holds(self) -> bool:
        if {unknown for *_, unknown in self._open} != {self._is_undecided}:
            return False
        real, plan = self._game, self._plan
        free = replace(real.abstraction, free_payments=True)
        game = Game(real.scenario, real.options, real.settings, real, free)
        judge = Judge(game)
        renames = real.options.without.isdisjoint({"renaming", "merging"})
        renaming = Renaming(game, plan) if renames else None
        explorer = Explorer(game, plan.stages, game.start, judge.holds, None, renaming)
        explorer.explore(lambda node: self._differs(node, judge))
        # Closing the graph may have made nodes, or changed them.
        ends = (node.edges is None or self._differs(node, judge) for node in explorer.nodes)
        return not game.budget.reached and not any(ends)

    def _differs(self, node: Node, judge: Judge) -> bool:
        if node.kind is Kind.UNKNOWN:
            return _is_cut_short(node) or not self._is_undecided
        for at, check, seen, _ in self._open:
            is_over = node.kind is Kind.OVER and node.stage < at
            if is_over or (node.kind is Kind.REST and node.stage == at):
                allowed = seen
                if self._is_undecided and isinstance(check, Quantified):
                    allowed = {not _settling_value(check), Unknown}
                if not seen_in(judge, [node], check) <= allowed:
                    return True
        return False
