"""Every distinct outcome of a scenario, and the trigger orders that lead to each."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from pychecker.checks.changes import Change, changes_between
from pychecker.checks.coverage import coverage_of, doubted_boards
from pychecker.checks.decisions import Point, decision_graph
from pychecker.checks.results import Coverage
from pychecker.checks.tally import Tally, tally_of
from pychecker.checks.verdicts import distinct_outcomes
from pychecker.scenario.model import Expect, Scenario
from pychecker.search.batches import Batch
from pychecker.search.board import Board
from pychecker.search.budget import LimitReached
from pychecker.search.lines import Line
from pychecker.search.options import Options
from pychecker.search.ordering import Batches
from pychecker.search.play import Play
from pychecker.search.widening import past_dead_ends

_MOST_BATCHES_TALLIED = 8


@dataclass(frozen=True, slots=True)
class Outcome:
    """What has changed since the start, and a shortest line that gets there."""

    changes: tuple[Change, ...]
    line: Line


@dataclass(frozen=True, slots=True)
class OutcomesResult:
    """`tallies` count orders by the index of an outcome; there are none unless it is `complete`.

    `decisions` are the choices that narrow down the outcome, starting with the first point.
    """

    scenario: Scenario
    start: Board
    outcomes: tuple[Outcome, ...]
    tallies: tuple[Tally, ...]
    decisions: tuple[Point, ...]
    coverage: Coverage

    @property
    def complete(self) -> bool:
        return not self.coverage.doubts and not self.coverage.limit


@dataclass(frozen=True, slots=True)
class OrdersResult:
    """The latest batch of each line (`None` if it has had none), and the outcomes that follow.

    It is `decided` if all that is unknown is what unsupported text does after the script's end.
    """

    batches: tuple[Batch | None, ...]
    decided: bool
    played: OutcomesResult

    @property
    def count(self) -> int | None:
        """The number of orders, if it is the same in every line."""
        counts = {batch.count if batch else 1 for batch in self.batches}
        return counts.pop() if len(counts) == 1 else None


def find_outcomes(scenario: Scenario, options: Options) -> OutcomesResult:
    """The orders that are tallied are those of the batch that has the most different ones."""
    play = _play(scenario, options)
    batches = Batches(play.game, play.whole)
    largest = sorted(batches.every(), key=lambda batch: (-batch.variety, -batch.count))[:1]
    return _result(scenario, play, batches, [batch for batch in largest if batch.count > 1])


def find_orders(scenario: Scenario, options: Options) -> OrdersResult:
    play = _play(scenario, options)
    batches = Batches(play.game, play.whole)
    latest = batches.latest()
    result = _result(scenario, play, batches, filter(None, latest[:_MOST_BATCHES_TALLIED]))
    scripted = not play.scripted.unknown and not result.coverage.limit and None not in latest
    return OrdersResult(tuple(latest), result.complete or scripted, result)


def without_checks(scenario: Scenario) -> Scenario:
    """Recorded choices may rely on the checks inside the script, so with those they stay."""
    steps = (step for step in scenario.play if scenario.choices or not isinstance(step, Expect))
    return replace(scenario, play=tuple(steps), expect=())


def _play(scenario: Scenario, options: Options) -> Play:
    return past_dead_ends(Play(without_checks(scenario), options, ["count_orders", "label_orders"]))


def _result(
    scenario: Scenario, play: Play, batches: Batches, wanted: Iterable[Batch]
) -> OutcomesResult:
    view, start = play.whole, play.starting_board()
    groups = distinct_outcomes(play, view)
    changes = [changes_between(start, play.game.board(nodes[0].state)) for nodes in groups]
    ranked = sorted(zip(changes, groups, strict=True), key=lambda pair: _rank(pair[0]))
    numbers = {node: number for number, (_, nodes) in enumerate(ranked) for node in nodes}
    outcomes = tuple(Outcome(changed, play.line(view, nodes[0])) for changed, nodes in ranked)
    tallies = []
    if not view.unknown:
        with suppress(LimitReached):
            for batch in wanted:
                tallies.append(tally_of(batch, batches.diagram(batch, numbers)))
    decisions = decision_graph(play, view, numbers)
    coverage = coverage_of(play, doubted_boards(play, view))
    return OutcomesResult(scenario, start, outcomes, tuple(tallies), decisions, coverage)


def _rank(changes: tuple[Change, ...]) -> list[tuple[str, str, int, str]]:
    """An order for outcomes that does not depend on how the search went."""
    return [
        (c.subject, c.aspect, c.after if isinstance(c.after, int) else 0, repr(c)) for c in changes
    ]
