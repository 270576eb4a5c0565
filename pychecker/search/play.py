"""One whole search of a scenario."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from math import factorial, prod

from pychecker.scenario.model import Can, Count, Property, Scenario
from pychecker.scenario.walk import parts_of
from pychecker.search.board import Board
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
        earlier: Game | None = None,
    ) -> None:
        self.plan = plan_of(scenario)
        counts = parts_of((scenario.play, scenario.expect), Count)
        if any(count.of == "orders" for count in counts):
            settings = [*settings, "count_orders"]
        self.game = Game(scenario, options_for(scenario, options), settings, earlier)
        self.judge = Judge(self.game)
        replay = Replay(self.game) if scenario.choices else None
        self.explorer = Explorer(
            self.game, self.plan.stages, self.game.start, self.judge.holds, replay
        )
        checks = self.plan.checks
        self._attempts = [(stage, can) for stage, check in checks for can in parts_of(check, Can)]
        self._surveyed = {
            stage
            for stage, check in checks
            if any(wanted.name == "could_produce" for wanted in parts_of(check, Property))
        }
        self.explorer.explore(self._judge_early)
        if replay:
            replay.require_all_used()

    @property
    def whole(self) -> View:
        """The lines to the very end."""
        return self.explorer.at(len(self.plan.stages))

    @property
    def scripted(self) -> View:
        """The lines to the script's last step, before the stack is left to resolve."""
        return self.explorer.at(len(self.plan.stages) - 1)

    def starting_board(self) -> Board:
        """The board as listed, with its characteristics."""
        game = self.game
        state = game.machine.push(game.start, "refresh")
        begun = self.explorer.at(1).arrived
        while begun and state.agenda and (ways := game.ways(state)):
            state = ways[0][1]
        return game.board(state)

    def line(self, view: View, node: Node) -> Line:
        return line_of(self.explorer, view.path(node))

    def _judge_early(self, node: Node) -> bool:
        """Do the searches that checks need while there is budget, so that a witness counts."""
        if node.kind is Kind.REST:
            if node.stage in self._surveyed:
                self.judge.survey(node.state)
            for stage, can in self._attempts:
                if stage == node.stage:
                    self.judge.holds(can, node.state)
        return False


def order_count(board: Board) -> int:
    """In how many orders the latest batch of triggers could go on the stack (603.3b)."""
    sizes: dict[Term, int] = defaultdict(int)
    for part, player, _, copies in board.rows("batch_member"):
        sizes[part, player] += copies
    return prod(map(factorial, sizes.values()))
