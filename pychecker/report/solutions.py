"""The result of `solve`, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pychecker.checks.games.solving import Solution
from pychecker.report import shortfalls
from pychecker.report.lines import walk_through
from pychecker.report.outline import Item, indented, outline_json, outline_text
from pychecker.report.strategies import strategy_outline
from pychecker.report.verdicts import coverage_json, coverage_outline
from pychecker.report.wording import Wording
from pychecker.search.lines import Line
from pychecker.terminal import Style, paint

_STYLES: dict[str, Style] = {"solved": "green", "impossible": "red", "undecided": "yellow"}


def solution_text(solution: Solution, verbose: bool = False) -> Iterator[str]:
    wording, strategy = Wording(solution.scenario), solution.strategy
    yield f"{paint(solution.verdict.upper(), _STYLES[solution.verdict])}  {solution.scenario.name}"
    items = [*coverage_outline(wording, solution.coverage), *map(Item, _how_far(solution))]
    if strategy:
        items.append(
            Item(f"{_heading(solution)}:", parts=tuple(strategy_outline(wording, strategy)))
        )
    if strategy and (strategy.wins or verbose) and (line := _main_line(solution)):
        items.append(Item("one such line:", parts=tuple(walk_through(wording, line))))
    yield from outline_text(items, "  ")
    yield from indented(shortfalls.advice(wording, solution.coverage.doubts))


def solution_json(solution: Solution) -> dict[str, Any]:
    wording, strategy, line = Wording(solution.scenario), solution.strategy, _main_line(solution)
    puzzle = solution.puzzle
    return {
        "name": solution.scenario.name,
        "verdict": solution.verdict,
        "player": solution.scenario.player(puzzle.player).name,
        "goal": "survive" if puzzle.survive else "win",
        "turns": puzzle.turns,
        "strategy": strategy and outline_json(strategy_outline(wording, strategy)),
        "walk_through": line and outline_json(walk_through(wording, line)),
        "progress": list(_how_far(solution)),
        "left_out": list(puzzle.left_out),
    } | coverage_json(wording, solution.coverage)


def _heading(solution: Solution) -> str:
    puzzle = solution.puzzle
    player = solution.scenario.player(puzzle.player).name
    when = "this turn" if puzzle.turns == 1 else f"{puzzle.turns} turns"
    if not puzzle.survive and puzzle.turns > 1:
        when = f"within {when}"
    verb = "survive" if puzzle.survive else "win"
    if solution.strategy and solution.strategy.wins:
        return f"how {player} {verb}s {when}"
    return f"why {player} cannot force a way to {verb} {when}"


def _main_line(solution: Solution) -> Line | None:
    return solution.strategy.points[0].line if solution.strategy else None


def _how_far(solution: Solution) -> Iterator[str]:
    coverage, (refuted, options) = solution.coverage, solution.first_moves
    if coverage.limit:
        yield f"searched {coverage.states:,} states in {coverage.seconds:.0f} s"
    if solution.lines and not solution.unpruned:
        yield "replayed against every reply, but for floating mana that is proved not to matter"
    if solution.unchecked:
        yield "a strategy was found, but its replay against every reply did not finish"
    elif options:
        yield f"of {options} first moves, {refuted} are proved to fail"
