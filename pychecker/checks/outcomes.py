"""Every distinct outcome of a scenario, and the trigger orders that lead to each."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from pychecker.checks.alike import Alike, Group, NotCountable, groups_of, in_any_order
from pychecker.checks.changes import Change, changes_between
from pychecker.checks.coverage import coverage_of, doubted_boards
from pychecker.checks.decisions import Point, decision_graph
from pychecker.checks.results import Coverage
from pychecker.checks.tally import Tally, tally_of
from pychecker.checks.verdicts import distinct_outcomes
from pychecker.scenario.model import Expect, Scenario
from pychecker.search.board import Board
from pychecker.search.budget import LimitReached
from pychecker.search.chances import outcome_chances
from pychecker.search.game import Resources
from pychecker.search.graph import View
from pychecker.search.lines import Line
from pychecker.search.options import Options
from pychecker.search.orders.batches import Batch
from pychecker.search.orders.ordering import Batches
from pychecker.search.paying.widening import past_dead_ends
from pychecker.search.play import Play
from pychecker.search.reductions.abstraction import Abstraction, TooCoarse

_MOST_BATCHES_TALLIED = 8
_MOST_LISTED = 200
_MOST_PAST_A_LIMIT = 300


@dataclass(frozen=True, slots=True)
class Outcome:
    """What has changed since the start, and a shortest line that gets there.

    It stands for `count` outcomes, which differ only in cards that are `alike`, and in the order of
    a library if they are `reordered`.
    """

    changes: tuple[Change, ...]
    line: Line
    count: int = 1
    alike: tuple[Alike, ...] = ()
    probability: Fraction | None = None
    """Of them all together, where only chance decides."""
    reordered: bool = False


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
    def count(self) -> int:
        return sum(outcome.count for outcome in self.outcomes)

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


def find_outcomes(
    scenario: Scenario, options: Options, most_listed: int = _MOST_LISTED
) -> OutcomesResult:
    """Of more than `most_listed` outcomes, those that differ only in hidden cards are one entry."""
    shared = Resources(options)
    with suppress(NotCountable):
        if result := _with_veiled_cards(scenario, options, shared, most_listed):
            return result
    play = _play(scenario, options, shared)
    return _with_largest_batch(scenario, play, _one_by_one(play), most_listed)


def _with_veiled_cards(
    scenario: Scenario, options: Options, shared: Resources, most_listed: int
) -> OutcomesResult | None:
    abstraction = Abstraction(Abstraction.coarsest(without_checks(scenario), options).veil)
    # Every end counts, so none may be merged with another or left out.
    options = replace(options, without=options.without | {"renaming", "alike-payments"})
    while abstraction.veil.cards:
        try:
            play = _play(scenario, options, shared, abstraction)
            groups = groups_of(play, _to_be_told(play))
            if sum(group.outcomes for group in groups) > most_listed or shared.budget.reached:
                return _with_largest_batch(scenario, play, groups, most_listed)
            break
        except TooCoarse as found:
            abstraction = abstraction.refined(found.needs)
    return None


def _with_largest_batch(
    scenario: Scenario, play: Play, groups: list[Group], most_listed: int
) -> OutcomesResult:
    """The orders that are tallied are those of the batch that has the most different ones."""
    if len(groups) > most_listed and "hidden-cards" not in play.game.options.without:
        groups = in_any_order(play, groups)
    batches = Batches(play.game, play.whole)
    largest = sorted(batches.every(), key=lambda batch: (-batch.variety, -batch.count))[:1]
    return _result(scenario, play, groups, batches, [it for it in largest if it.count > 1])


def _one_by_one(play: Play) -> list[Group]:
    return list(map(Group, distinct_outcomes(play, _to_be_told(play))))


def _to_be_told(play: Play) -> View:
    """To tell an outcome takes longer than to find it, so past a limit only some are told."""
    view, is_cut_short = play.whole, play.game.budget.reached and play.whole.unknown
    return replace(view, arrived=view.arrived[:_MOST_PAST_A_LIMIT]) if is_cut_short else view


def find_orders(scenario: Scenario, options: Options) -> OrdersResult:
    play = _play(scenario, options)
    batches = Batches(play.game, play.whole)
    latest = batches.latest()
    wanted = filter(None, latest[:_MOST_BATCHES_TALLIED])
    result = _result(scenario, play, _one_by_one(play), batches, wanted)
    scripted = not play.scripted.unknown and not result.coverage.limit and None not in latest
    return OrdersResult(tuple(latest), result.complete or scripted, result)


def without_checks(scenario: Scenario) -> Scenario:
    """Recorded choices may rely on the checks inside the script, so with those they stay."""
    steps = (step for step in scenario.play if scenario.choices or not isinstance(step, Expect))
    return replace(scenario, play=tuple(steps), expect=())


def _play(
    scenario: Scenario,
    options: Options,
    shared: Resources | None = None,
    abstraction: Abstraction | None = None,
) -> Play:
    settings = ["count_orders", "label_orders"]
    return past_dead_ends(Play(without_checks(scenario), options, settings, shared, abstraction))


def _result(
    scenario: Scenario, play: Play, groups: list[Group], batches: Batches, wanted: Iterable[Batch]
) -> OutcomesResult:
    view, start = play.whole, play.starting_board()
    lines = [play.line(view, group.nodes[0]) for group in groups]
    found = [
        (Outcome(changes_between(start, line.end), line, count, alike, None, reordered), nodes)
        for line, (nodes, count, alike, reordered) in zip(lines, groups, strict=True)
    ]
    found.sort(key=lambda pair: _rank(pair[0].changes))
    numbers = {node: number for number, (_, nodes) in enumerate(found) for node in nodes}
    outcomes = tuple(outcome for outcome, _ in found)
    chances = outcome_chances(view, numbers)
    outcomes = tuple(replace(it, probability=chances.get(n)) for n, it in enumerate(outcomes))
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
