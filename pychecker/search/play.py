"""One whole search of a scenario."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from math import factorial, prod

from pychecker.scenario.model import Can, Count, Property, Scenario
from pychecker.scenario.walk import parts_of
from pychecker.search.board import Board
from pychecker.search.choices import Replay, options_for
from pychecker.search.conditions import Judge
from pychecker.search.explorer import Explorer
from pychecker.search.game import SUPPOSING, Game, Resources
from pychecker.search.graph import Kind, Node, View
from pychecker.search.lines import Line, line_of
from pychecker.search.options import Options
from pychecker.search.paying.one_line import one_line, pays_in_many_ways
from pychecker.search.reductions.abstraction import Abstraction, only_ends_matter
from pychecker.search.reductions.bound import Bound, can_be_bounded
from pychecker.search.reductions.concrete import concrete_line
from pychecker.search.reductions.renaming import Renaming
from pychecker.search.reductions.settling import Settling
from pychecker.search.rollouts import Rollouts, only_seeks_witnesses
from pychecker.search.stages import plan_of
from pychecker.terms import Term

_MOST_SUPPOSED = 2000


class Play:
    """Explores the scenario's script at once, as far as the budget allows.

    A play with an `abstraction` may raise `TooCoarse`.
    """

    def __init__(
        self,
        scenario: Scenario,
        options: Options,
        settings: Iterable[str] = (),
        earlier: Game | Resources | None = None,
        abstraction: Abstraction | None = None,
    ) -> None:
        options = options_for(scenario, options)
        self.plan = plan_of(scenario, options.widening)
        counts = parts_of((scenario.play, scenario.expect), Count)
        if any(count.of == "orders" for count in counts):
            settings = [*settings, "count_orders"]
        self.game = Game(scenario, options, settings, earlier, abstraction)
        self.judge = Judge(self.game)
        replay = Replay(self.game) if scenario.choices else None
        for_ends = abstraction is not None and only_ends_matter(scenario)
        renames = for_ends and options.without.isdisjoint({"renaming", "merging"})
        renaming = Renaming(self.game, self.plan) if renames else None
        self.explorer = Explorer(
            self.game, self.plan.stages, self.game.start, self.judge.holds, replay, renaming
        )
        judging = abstraction is not None and not scenario.choices
        stops = judging and "early-verdicts" not in options.without
        self._settling = Settling(self.plan, self.judge) if stops else None
        bounds = for_ends and "alike-payments" not in options.without and can_be_bounded(self.plan)
        self._bound = Bound(self.plan, self.explorer, self.judge, self._above) if bounds else None
        self._may_try_one_line = bounds and "free-payments" not in options.without
        self._is_one_line = False
        checks = self.plan.checks
        self._attempts = [(stage, can) for stage, check in checks for can in parts_of(check, Can)]
        self._surveyed = {
            stage
            for stage, check in checks
            if any(wanted.name == "could_produce" for wanted in parts_of(check, Property))
        }
        rolls = stops and only_seeks_witnesses(self.plan)
        if rolls and (witnesses := Rollouts(self.game, self.plan, self.judge).witnesses()):
            self.explorer = witnesses
        else:
            self.explorer.explore(self._judge_early)
        if replay:
            replay.require_all_used()
        elif self.plan.has_pins and self.whole.arrived and not self.whole.unknown:
            self.explorer.pins.require_all_used()

    @property
    def whole(self) -> View:
        """The lines to the very end."""
        return self.explorer.at(len(self.plan.stages))

    @property
    def scripted(self) -> View:
        """The lines to the script's last step, before the stack is left to resolve."""
        return self.explorer.at(len(self.plan.stages) - 1)

    @property
    def met_its_bound(self) -> bool:
        """Whether some payments were left out, as they could have added nothing."""
        return self._is_one_line or (self._bound is not None and self._bound.is_met)

    def starting_board(self) -> Board:
        """The board as listed, with its characteristics."""
        game = self._concrete_game if self.game.is_abstract else self.game
        state = game.machine.push(game.start, "set_up", "refresh")
        begun = self.explorer.at(1).arrived
        while begun and state.agenda and (ways := game.ways(state)):
            state = ways[0][1]
        return game.board(state)

    def line(self, view: View, node: Node) -> Line:
        if self.game.is_abstract:
            with self.game.budget.lifted():
                return concrete_line(self.explorer, view.path(node), self._concrete_game)
        return line_of(self.explorer, view.path(node))

    @cached_property
    def _concrete_game(self) -> Game:
        game = self.game
        settings = game.settings - game.abstraction.settings
        return Game(game.scenario, game.options, settings, game, game.abstraction.for_lines())

    def _judge_early(self, node: Node) -> bool:
        """Do the searches that checks need while there is budget, so that a witness counts."""
        if node.kind is Kind.REST:
            if node.stage in self._surveyed:
                self.judge.survey(node.state)
            for stage, can in self._attempts:
                if stage == node.stage:
                    self.judge.holds(can, node.state)
        if SUPPOSING in self.game.settings:
            # Such a play is of use only if it is whole.
            return node.kind is Kind.UNKNOWN or len(self.explorer.nodes) > _MOST_SUPPOSED
        if self._settling and self._settling.is_done_at(node):
            return True
        if self._may_try_one_line and pays_in_many_ways(self.game):
            self._may_try_one_line = False
            if line := one_line(self.game, self.plan, self.judge):
                self.explorer, self._is_one_line = line, True
                return True
        return self._bound is not None and self._bound.is_met_at(node)

    def _above(self) -> tuple[Explorer, Judge]:
        game = self.game
        without = game.options.without | {"early-verdicts", "alike-payments"}
        options, meets = (
            replace(game.options, without=without),
            replace(game.abstraction, meets=True),
        )
        play = Play(game.scenario, options, game.settings, game, meets)
        return play.explorer, play.judge


def order_count(board: Board) -> int:
    """In how many orders the latest batch of triggers could go on the stack (603.3b)."""
    sizes: dict[Term, int] = defaultdict(int)
    for part, player, _, copies in board.rows("batch_member"):
        sizes[part, player] += copies
    return prod(map(factorial, sizes.values()))
