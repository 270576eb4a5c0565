"""Where a script has got to, and the first choice that it has left open."""

from __future__ import annotations

from dataclasses import dataclass

from pychecker.checks.changes import Change, changes_between
from pychecker.checks.coverage import coverage_of
from pychecker.checks.decisions import possible_outcomes
from pychecker.checks.outcomes import without_checks
from pychecker.checks.results import Coverage
from pychecker.checks.verdicts import distinct_outcomes
from pychecker.scenario.model import Scenario
from pychecker.search.board import Board
from pychecker.search.choices import labels, preamble
from pychecker.search.graph import Node
from pychecker.search.lines import Choice, choice_of
from pychecker.search.options import Options
from pychecker.search.paying.widening import past_dead_ends
from pychecker.search.play import Play
from pychecker.solver.facts import members


@dataclass(frozen=True, slots=True)
class Option:
    """With `choices` as its `choices:`, the scenario takes this option, and has these outcomes."""

    choice: Choice
    choices: tuple[str, ...]
    outcomes: tuple[tuple[Change, ...], ...]


@dataclass(frozen=True, slots=True)
class Position:
    """`board` is the first of the `count` in which the script can end, with the stack as it is.

    Unless it is `surveyed`, what its permanents could produce is undecided.
    """

    board: Board | None
    surveyed: bool
    count: int
    options: tuple[Option, ...]
    coverage: Coverage


def find_position(scenario: Scenario, options: Options) -> Position:
    play = past_dead_ends(Play(without_checks(scenario), options))
    view = play.scripted
    ends = [nodes[0].state for nodes in distinct_outcomes(play, view)]
    survey = play.judge.survey(ends[0]) if ends else None
    board = survey if isinstance(survey, Board) else play.game.board(ends[0]) if ends else None
    fork = next((node for node, edges in view.edges.items() if len(edges) > 1), None)
    with play.game.budget.lifted():
        offered = _options(play, fork) if fork else ()
    return Position(board, isinstance(survey, Board), len(ends), offered, coverage_of(play))


def _options(play: Play, fork: Node) -> tuple[Option, ...]:
    game, view, start = play.game, play.scripted, play.starting_board()
    groups = distinct_outcomes(play, play.whole)
    changes = [changes_between(start, game.board(nodes[0].state)) for nodes in groups]
    numbers = {node: number for number, nodes in enumerate(groups) for node in nodes}
    possible = possible_outcomes(play.whole, numbers)
    so_far = play.line(view, fork).choices or preamble(game.options)
    texts = labels(game, fork.state, [branch for branch, _ in game.ways(fork.state)])
    edges = view.edges[fork]
    return tuple(
        Option(
            choice_of(game, fork.state, edge.branch, len(edges)),
            (*so_far, texts[edge.successor]),
            tuple(changes[number] for number in members(possible.get(edge.target, 0))),
        )
        for edge in edges
        if edge.branch
    )
