"""The results of `outcomes`, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from pychecker.checks.outcomes import Outcome, OutcomesResult
from pychecker.report import shortfalls
from pychecker.report.batches import Labels
from pychecker.report.changes import Changed, changed, shared_changes
from pychecker.report.english import counted
from pychecker.report.independent import independent_parts
from pychecker.report.lines import choices_made, walk_through
from pychecker.report.loops import fraction_words
from pychecker.report.outline import indented, outline_json, outline_text
from pychecker.report.verdicts import coverage_json, coverage_outline
from pychecker.report.wording import Wording
from pychecker.search.lines import Line
from pychecker.terminal import paint

# More outcomes than this are told in groups or parts, where they have any.
MOST_TO_READ = 24
_MOST_NAMES = 3
_MOST_CHOICES = 12
_MOST_PAIRS = 8


@dataclass(frozen=True, slots=True)
class Orders:
    """`count` of a batch's `total` orders can lead to an outcome; `always` is true of them all."""

    count: int
    total: int
    always: list[str]

    def __str__(self) -> str:
        if self.count == self.total:
            return "in any order of the triggers"
        return f"in {self.count:,} of the {self.total:,} orders of the triggers"


@dataclass(frozen=True, slots=True)
class Told:
    """One outcome in words. `changes` leaves out what all outcomes share."""

    number: int
    changes: list[Changed]
    orders: list[Orders]
    choices: list[str]
    line: Line
    probability: str = ""


class Outcomes:
    """What there is to say about all the outcomes of a scenario."""

    def __init__(self, result: OutcomesResult) -> None:
        self.result = result
        self.wording = Wording(result.scenario)
        self._shared = shared_changes([outcome.changes for outcome in result.outcomes])
        self._tallies = [
            (tally, Labels(self.wording, tally.batch))
            for tally in result.tallies
            if tally.batch.count > 1
        ]
        self.shared = changed(self.wording, self._shared)
        self.sensitive = [
            said for tally, labels in self._tallies for said in labels.rivals(tally.sensitive)
        ]
        count = counted(result.count, "outcome")
        so_far = f"At least {count}" if result.outcomes else "No outcome is known"
        self.heading = count if result.complete else so_far
        self.shared_heading = "In all of them" if result.complete else "In those that are known"

    def parts(self) -> list[list[list[Changed]]]:
        """The alternatives of each part that varies on its own, if there is much to read."""
        found = self.result.outcomes
        if len(found) <= MOST_TO_READ or len(found) != self.result.count or self._tallies:
            return []
        if found[0].probability is not None:
            return []
        own = [[c for c in outcome.changes if c not in self._shared] for outcome in found]
        return [[changed(self.wording, it) for it in part] for part in independent_parts(own)]

    def __iter__(self) -> Iterator[Told]:
        for index, outcome in enumerate(self.result.outcomes):
            own = changed(self.wording, (c for c in outcome.changes if c not in self._shared))
            if outcome.count > 1:
                own.append(_alike_words(self.wording, outcome))
            orders = [
                Orders(share.count, tally.batch.count, labels.all_after(share.always))
                for tally, labels in self._tallies
                if (share := tally.shares.get(index))
            ]
            choices = choices_made(self.wording, outcome.line)
            chance = "" if outcome.probability is None else fraction_words(outcome.probability)
            yield Told(index + 1, own, orders, choices, outcome.line, chance)


def outcomes_text(
    result: OutcomesResult, detail: Literal["none", "choices", "lines"]
) -> Iterator[str]:
    """`detail` is how much to tell of one line of play to each outcome."""
    outcomes = Outcomes(result)
    wording = outcomes.wording
    yield paint(outcomes.heading, "bold")
    yield from outline_text(coverage_outline(wording, result.coverage), "  ")
    yield from indented(shortfalls.advice(wording, result.coverage.doubts))
    yield from _section(f"{outcomes.shared_heading}:", list(map(str, outcomes.shared)))
    yield from _section("Where the order matters:", _few(outcomes.sensitive, _MOST_PAIRS))
    if detail != "lines" and (parts := outcomes.parts()):
        yield from _parts_text(parts)
        return
    for told in outcomes:
        yield ""
        yield paint(f"Outcome {told.number}", "bold")
        yield from indented([f"with probability {told.probability}"] if told.probability else [])
        yield from indented(list(map(str, told.changes)) or [unchanged_words(outcomes)])
        for orders in told.orders if len(result.outcomes) > 1 else ():
            yield f"  {orders}; in each," if orders.always else f"  {orders}"
            yield from indented(_few(orders.always, _MOST_PAIRS), 2)
        if detail == "lines":
            yield "  one line of play:"
            yield from outline_text(walk_through(wording, told.line), "    ")
        elif detail == "choices" and told.choices and len(result.outcomes) > 1:
            yield "  for example, if"
            yield from indented(_few(told.choices, _MOST_CHOICES), 2)


def _parts_text(parts: list[list[list[Changed]]]) -> Iterator[str]:
    yield ""
    yield f"They are all the combinations of {len(parts)} independent parts."
    for number, part in enumerate(parts, 1):
        yield ""
        yield paint(f"Part {number}: one of {len(part):,}", "bold")
        yield from indented(["; ".join(map(str, it)) or "nothing changes" for it in part])


def _alike_words(wording: Wording, outcome: Outcome) -> Changed:
    said = []
    for picked, cards, traits, zone in outcome.alike:
        kind = " ".join([*(wording.say(trait, "Characteristic") for trait in traits), "cards"])
        names = list(dict.fromkeys(cards))
        some = ", ".join(names[:_MOST_NAMES]) + ("..." if len(names) > _MOST_NAMES else "")
        said.append(f"any {picked} of {len(cards)} {kind} from the {zone} ({some})")
    said += ["the library in another order"] * outcome.reordered
    return Changed(f"one of {outcome.count:,} alike outcomes", 1, "with " + " and ".join(said))


def unchanged_words(outcomes: Outcomes) -> str:
    return "nothing else changes" if outcomes.shared else "nothing changes on the board"


def outcomes_json(result: OutcomesResult) -> dict[str, Any]:
    outcomes = Outcomes(result)
    wording = outcomes.wording
    listed = [
        {
            "changes": [
                {"subject": change.subject, "count": change.copies, "text": change.text}
                for change in changed(wording, outcome.changes)
            ],
            "count": outcome.count,
            "probability": None if outcome.probability is None else str(outcome.probability),
            "choices": told.choices,
            "orders": told.orders[0].count if told.orders else None,
            "always": [pair for orders in told.orders for pair in orders.always],
            "walk_through": outline_json(walk_through(wording, told.line)),
        }
        for outcome, told in zip(result.outcomes, outcomes, strict=True)
    ]
    found = {"count": result.count, "complete": result.complete, "outcomes": listed}
    return found | coverage_json(wording, result.coverage)


def _section(heading: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield from ("", heading, *indented(lines))


def _few(lines: list[str], most: int) -> list[str]:
    return lines if len(lines) <= most + 1 else [*lines[:most], f"and {len(lines) - most:,} more"]
