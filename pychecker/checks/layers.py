"""What each permanent is, and why, layer by layer, in each outcome."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pychecker.checks.coverage import coverage_of, doubted_boards
from pychecker.checks.layer_steps import layers_after
from pychecker.checks.outcomes import without_checks
from pychecker.checks.results import Coverage, Layers
from pychecker.checks.verdicts import distinct_outcomes
from pychecker.scenario.model import Scenario
from pychecker.search.doers import makers_of
from pychecker.search.lines import Line
from pychecker.search.options import Options
from pychecker.search.play import Play

MOST_BOARDS = 12


class ExplainedBoard(NamedTuple):
    """One outcome: a line that ends in it, and what the layers do there."""

    line: Line
    layers: Layers


@dataclass(frozen=True)
class BoardResult:
    """The `boards` are those of the first outcomes, of `count` in all."""

    scenario: Scenario
    boards: tuple[ExplainedBoard, ...]
    count: int
    coverage: Coverage

    @property
    def complete(self) -> bool:
        return not self.coverage.doubts and not self.coverage.limit


def explain_board(scenario: Scenario, options: Options) -> BoardResult:
    play = Play(without_checks(scenario), options)
    view = play.whole
    outcomes = distinct_outcomes(play, view)
    lines = (play.line(view, nodes[0]) for nodes in outcomes[:MOST_BOARDS])
    boards = tuple(
        ExplainedBoard(line, layers_after(play.game, line.end, makers_of(line))) for line in lines
    )
    return BoardResult(
        scenario, boards, len(outcomes), coverage_of(play, doubted_boards(play, view))
    )
