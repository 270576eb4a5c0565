"""All that a scenario does under one set of rules, in words that do not depend on the search."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pychecker.checks.mana import ManaResult, survey_mana
from pychecker.checks.outcomes import OrdersResult, OutcomesResult, find_orders
from pychecker.regression.states import changed_lines, state_lines
from pychecker.report import shortfalls
from pychecker.report.batches import Labels
from pychecker.report.lines import line_text
from pychecker.report.wording import Wording
from pychecker.scenario.model import Scenario
from pychecker.search.options import Options

VERSION = 2


@dataclass(frozen=True, order=True)
class Entry:
    """One thing that is so. `witness` is a line of play that shows it."""

    heading: str
    lines: tuple[str, ...] = ()
    witness: tuple[str, ...] = field(default=(), compare=False)

    def text(self) -> list[str]:
        return [self.heading, *(f"  {line}" for line in self.lines)]


class Behaviour(NamedTuple):
    """With `doubts`, there may be more outcomes; if `cut_short`, which were found is chance."""

    entries: list[Entry]
    doubts: list[str]
    cut_short: bool


class Difference(NamedTuple):
    lost: list[Entry]
    gained: list[Entry]

    def __bool__(self) -> bool:
        return bool(self.lost or self.gained)

    def text(self) -> Iterator[str]:
        for label, entries in zip(self._fields, self, strict=True):
            for entry in entries:
                heading, *lines = entry.text()
                yield from (f"{label} {heading}", *lines)
                if entry.witness:
                    yield from ("  for example:", *(f"    {line}" for line in entry.witness))


def difference(before: Iterable[Entry], after: Iterable[Entry]) -> Difference:
    old, new = Counter(before), Counter(after)
    return Difference(list((old - new).elements()), list((new - old).elements()))


def observe(scenario: Scenario, options: Options, version: int = VERSION) -> Behaviour:
    """In the words of that version of snapshots."""
    mana, orders = survey_mana(scenario, options), find_orders(scenario, options)
    played = orders.played
    board = [Entry(f"start: {line}") for line in state_lines(played.start, version)]
    groups = (
        board,
        _mana(mana),
        _batches(orders),
        _outcomes(played, version),
        _orders(played, version),
    )
    entries = [entry for group in groups for entry in sorted(map(_on_one_line, group))]
    doubts = set(shortfalls.doubts_words(Wording(played.scenario), played.coverage.doubts))
    if limit := played.coverage.limit:
        doubts.add(shortfalls.limit_words(limit))
    return Behaviour(entries, sorted(doubts), limit is not None)


def _on_one_line(entry: Entry) -> Entry:
    heading, *lines = (" ".join(text.split()) for text in (entry.heading, *entry.lines))
    return Entry(heading, tuple(lines), entry.witness)


def _mana(result: ManaResult) -> Iterator[Entry]:
    for permanent in result.permanents:
        subject = f"mana: {permanent.controller}'s {permanent.name}"
        if permanent.could_produce is None:
            yield Entry(f"{subject} is undecided")
        for letter in permanent.could_produce or ():
            yield Entry(f"{subject} could produce {letter.upper()}")


def _batches(result: OrdersResult) -> Iterator[Entry]:
    for batch in filter(None, result.batches):
        triggers = (
            f"{trigger.name} ({batch.names[trigger.controller]})"
            for group in batch.groups
            for trigger in group.triggers
        )
        heading = f"triggers: {batch.count} order{'s' * (batch.count != 1)} of"
        yield Entry(heading, tuple(sorted(triggers)))


def _outcomes(result: OutcomesResult, version: int) -> Iterator[Entry]:
    for outcome in result.outcomes:
        yield Entry(
            "outcome:",
            changed_lines(result.start, outcome.line.end, version),
            line_text(outcome.line),
        )
    # Which rule is blamed can depend on the order of the search, so only the step is compared.
    for step, drop in {drop.step: drop for drop in result.coverage.dropped}.items():
        witness = (*line_text(drop.line), shortfalls.dropped_words(Wording(result.scenario), drop))
        yield Entry(f"dropped line: at {step.text if step else 'the end'}", witness=witness)
    if result.coverage.endless:
        yield Entry("endless line")


def _orders(result: OutcomesResult, version: int) -> Iterator[Entry]:
    """How many orders lead to each outcome that not all of them do."""
    for tally in result.tallies:
        labels = Labels(Wording(result.scenario), tally.batch)
        for number, share in tally.shares.items():
            if share.count < tally.batch.count:
                outcome = result.outcomes[number]
                yield Entry(
                    f"orders: {share.count} of {tally.batch.count} lead to",
                    changed_lines(result.start, outcome.line.end, version)
                    + tuple(sorted(f"in each, {labels.after(pair)}" for pair in share.always)),
                    line_text(outcome.line),
                )
