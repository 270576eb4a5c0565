"""`solve`: a strategy that reaches a puzzle's goal, or the proof that there is none."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from pychecker.checks.coverage import coverage_of
from pychecker.checks.doubt import Doubt
from pychecker.checks.games.contest import Answer, decide
from pychecker.checks.games.open_strategies import OpenStrategy
from pychecker.checks.games.replay import replay
from pychecker.checks.results import Coverage, Strategy
from pychecker.errors import InputError
from pychecker.scenario.model import Expect, Open, Quantified, Scenario
from pychecker.scenario.puzzles import Puzzle
from pychecker.search.graph import Kind
from pychecker.search.lines import Line
from pychecker.search.open_play.open_stages import Rivals, any_payments
from pychecker.search.open_play.proof import Value
from pychecker.search.options import Options
from pychecker.search.planning import Experience
from pychecker.search.play import Play
from pychecker.search.stages import plan_of

_MOST_LINES = 200


@dataclass(frozen=True)
class Solution:
    """`scenario` is the puzzle with its open steps, and with its goal as its only check.

    A `strategy` of an undecided puzzle is for the board without what the file's reader `left_out`.
    """

    puzzle: Puzzle
    scenario: Scenario
    verdict: Literal["solved", "impossible", "undecided"]
    coverage: Coverage
    strategy: Strategy | None = None
    lines: tuple[Line, ...] = ()
    """Between them they take every branch of a winning strategy, if they were asked for."""
    first_moves: tuple[int, int] = (0, 0)
    """If it is undecided: how many of the player's first options are refuted, and of how many."""
    unchecked: bool = False
    """A win was found, but a limit ended its replay."""
    unpruned: bool = False
    """The replay also had the others float mana at every chance."""


def solve_puzzle(puzzle: Puzzle, options: Options, every_line: bool = False) -> Solution:
    if puzzle.scenario.choices:
        cause = "`solve` lets the others respond, so it cannot keep to recorded `choices`"
        hint = "Take them out, and give the steps their `targets` or `choose` instead."
        raise InputError(cause, puzzle.scenario.file, suggestion=hint)
    rivals = Rivals.of(puzzle.scenario, puzzle.player)
    scenario = _opened(puzzle, rivals)
    payments = any_payments(scenario)
    stages = plan_of(scenario, payments).stages
    widened = replace(options, widening=payments)
    answer = decide(scenario, stages, puzzle.player, puzzle.goal, widened, experience=Experience())
    budget, doubts = answer.contest.game.budget, answer.doubts
    if answer.wins is None and not doubts:
        script = replace(puzzle.scenario, expect=())
        return Solution(puzzle, scenario, "impossible", coverage_of(Play(script, options)))
    replayed, unpruned = replay(answer, rivals) if answer.wins else (None, False)
    if answer.wins and replayed is not Value.WON:
        doubts = (Doubt(budget.reached or "replay_failed"),)
    coverage = Coverage(
        budget.states,
        budget.seconds,
        budget.reached if doubts else None,
        doubts=doubts,
        unknown_unplayed=answer.contest.game.unknown_unplayed,
    )
    if doubts:
        unchecked = bool(answer.wins and budget.reached)
        first_moves = _first_moves(answer)
        return Solution(puzzle, scenario, "undecided", coverage, None, (), first_moves, unchecked)
    found = OpenStrategy(answer)
    lines = tuple(islice(found.lines(), _MOST_LINES if every_line and answer.wins else 1))
    solution = Solution(puzzle, scenario, "impossible", coverage, found.strategy(lines[0]))
    if answer.wins:
        solution = replace(solution, verdict="solved", lines=lines, unpruned=unpruned)
    if puzzle.left_out:
        coverage = replace(coverage, doubts=(Doubt("puzzle_incomplete"),))
        return replace(solution, verdict="undecided", coverage=coverage)
    return solution


def _opened(puzzle: Puzzle, rivals: Rivals) -> Scenario:
    """The script is what has happened, and the rest of the turn is open."""
    scenario = puzzle.scenario
    free = tuple(sorted({puzzle.player, *rivals.active}))
    players = None if len(free) == len(scenario.players) else free
    steps = [step for step in scenario.play if not isinstance(step, Expect)]
    if steps and steps[-1] == Open("turn"):
        steps.pop()
    steps += [Open("upkeep", text="open: upkeep")] * puzzle.starts_next_turn
    for turn in range(puzzle.turns):
        steps += [Open("upkeep", text="open: upkeep")] * (turn > 0)
        steps.append(Open("turn", text="open: turn"))
    play = tuple(
        replace(step, players=players) if isinstance(step, Open) and step.players is None else step
        for step in steps
    )
    return replace(scenario, play=play, expect=(Quantified("always", puzzle.goal),))


def _first_moves(answer: Answer) -> tuple[int, int]:
    search, node = answer.search, answer.contest.root
    while node.kind is not Kind.CHOICE and node.edges:
        node = node.edges[0].target
    options = search.options(node) if search.is_ours(node) and not answer.wins else []
    return sum(search.value_of(edge) is Value.LOST for edge in options), len(options)
