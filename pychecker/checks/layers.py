"""What each permanent is, and why, as the encodings note it layer by layer (613)."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from pychecker.checks.coverage import coverage_of, doubted_boards
from pychecker.checks.outcomes import without_checks
from pychecker.checks.results import Coverage, Layers, LayerStep
from pychecker.checks.verdicts import distinct_outcomes
from pychecker.scenario.model import Scenario
from pychecker.search.game import Game
from pychecker.search.lines import Line
from pychecker.search.names import names_in
from pychecker.search.options import Options
from pychecker.search.play import Play
from pychecker.solver import State
from pychecker.terms import Term, arguments, name_of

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
    boards = tuple(ExplainedBoard(line, layers_after(play.game, line)) for line in lines)
    return BoardResult(
        scenario, boards, len(outcomes), coverage_of(play, doubted_boards(play, view))
    )


def layers_after(game: Game, line: Line) -> Layers:
    """Refreshes the board at the end of a line once more, with the layers noting what they do."""
    machine = game.machine
    asking = machine.start([("setting", "explain_layers")]).facts
    state = machine.push(State(line.end.facts | asking, None), "refresh")
    steps: dict[Term, list[LayerStep]] = defaultdict(list)
    with game.budget.lifted():
        while state.agenda and (branches := machine.branches(state)):
            notes = (pair for pair in branches[0].notes if name_of(pair[1]) == "layer_does")
            told: list[Any] = [(rule, *arguments(note)) for rule, note in notes]
            for rule, layer, _, this, what in sorted(told, key=_when):
                steps[this].append(LayerStep(layer, rule, what))
            state = machine.apply(state, branches[0])
    by_object = {this: _with_timestamps(found) for this, found in steps.items()}
    mentioned = [*by_object, *(step.what for found in steps.values() for step in found)]
    return Layers(by_object, names_in(mentioned, line.end))


def _when(told: Any) -> tuple[int, str, int, str]:
    _, _, (_, (_, timestamp, effect), place), _, what = told
    return timestamp, repr(effect), place, repr(what)


def _with_timestamps(steps: list[LayerStep]) -> tuple[LayerStep, ...]:
    """That an effect overrides others is told only where one came before it by timestamp."""
    kept: list[LayerStep] = []
    for _, group in groupby(dict.fromkeys(steps), lambda step: step.layer):
        earlier: list[Term] = []
        waited: set[Term] = set()
        for step in group:
            match step.what:
                case ("overrides", effect):
                    others = [other for other in earlier if other != effect]
                    if others and effect not in waited:
                        kept.append(step._replace(what=("later", effect, others[-1])))
                    continue
                case ("changed", effect, _):
                    earlier.append(effect)
                case ("waited", effect, _):
                    waited.add(effect)
            kept.append(step)
    return tuple(kept)
