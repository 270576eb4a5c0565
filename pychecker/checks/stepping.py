"""One line of play, with the board after each thing that happens in it."""

from __future__ import annotations

from pychecker.errors import InputError
from pychecker.scenario.model import Scenario
from pychecker.search.board import Board
from pychecker.search.graph import Kind
from pychecker.search.lines import Moment, moment_of, steps_of
from pychecker.search.options import Options
from pychecker.search.paying.widening import past_dead_ends
from pychecker.search.play import Play


def step_through(scenario: Scenario, options: Options) -> list[tuple[Moment, Board]]:
    """The line that the scenario's `choices` pin."""
    play = past_dead_ends(Play(scenario, options))
    game, view = play.game, play.whole
    if not view.arrived:
        raise InputError("this line could not be played to its end")
    moments: list[Moment] = []
    # An event is noted before all its consequences are in, so it is shown as the next one begins.
    boards: list[Board] = []
    for node, edge in view.path(view.arrived[0]):
        if node.kind is Kind.REST and (step := play.explorer.stages[node.stage].step):
            moments.append(Moment(step=step))
            boards.append(game.board(node.state))
        for number, (before, branch, after) in enumerate(steps_of(play.explorer, node, edge)):
            count = len(view.edges[node]) if node.kind is Kind.CHOICE and number == 0 else None
            if count == 1 and scenario.choices:
                count = len(game.ways(before))
            if moment := moment_of(game, before, branch, after, count):
                moments.append(moment)
                boards.append(game.board(before))
    boards.append(game.board(view.arrived[0].state))
    return list(zip(moments, boards[1:], strict=True))
