"""One whole search of a scenario."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from math import factorial, prod

from pychecker.scenario.model import Can, Count, Property, Scenario
from pychecker.scenario.walk import parts_of
from pychecker.search.board import Board
from pychecker.search.budget import Budget
from pychecker.search.choices import Replay, options_for
from pychecker.search.conditions import Judge
from pychecker.search.explorer import Explorer
from pychecker.search.game import Game
from pychecker.search.graph import Kind, Node, View
from pychecker.search.lines import Line, line_of
from pychecker.search.options import Options
from pychecker.search.stages import plan_of
from pychecker.terms import Term


class Play:
    """Explores the scenario's script at once, as far as the budget allows."""

    def __init__(
        self,
        scenario: Scenario,
        options: Options,
        settings: Iterable[str] = (),
        budget: Budget | None = None,
    ) -> None:
        self.plan = plan_of(scenario)
        counts = parts_of((scenario.play, scenario.expect), Count)
        if any(count.of == "orders" for count in counts):
            settings = [*settings, "count_orders"]
        self.game = Game(scenario, options_for(scenario, options), settings, budget)
        self.judge = Judge(self.game)
        replay = Replay(self.game) if scenario.choices else None
        self.explorer = Explorer(
            self.game, self.plan.stages, self.game.start, self.judge.holds, replay
        )
        self._costly = [
            (stage, part)
            for stage, check in self.plan.checks
            for kind in (Can, Property)
            for part in parts_of(check, kind)
            if isinstance(part, Can) or part.name == "could_produce"
        ]
        self.explorer.explore(self._judge_early)
        if replay:
            replay.require_all_used()

    @property
    def whole(self) -> View:
        """The lines to the very end."""
        return self.explorer.at(len(self.plan.stages))

    def line(self, view: View, node: Node) -> Line:
        return line_of(self.explorer, view.path(node))

    def _judge_early(self, node: Node) -> bool:
        """Do the searches that checks need while there is budget, so that a witness counts."""
        for stage, part in self._costly:
            if node.kind is Kind.OVER or (node.kind is Kind.REST and node.stage == stage):
                if isinstance(part, Can):
                    self.judge.holds(part, node.state)
                else:
                    self.judge.survey(node.state)
        return False


def order_count(board: Board) -> int:
    """In how many orders the latest batch of triggers could go on the stack (603.3b)."""
    sizes: dict[Term, int] = defaultdict(int)
    for part, player, _, copies in board.rows("batch_member"):
        sizes[part, player] += copies
    return prod(map(factorial, sizes.values()))
