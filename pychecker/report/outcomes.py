"""The results of `outcomes` and `orders`, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from pychecker.checks.changes import Change
from pychecker.checks.outcomes import OrdersResult, Outcome, OutcomesResult
from pychecker.checks.tally import Pair, Tally
from pychecker.report import words
from pychecker.report.verdicts import coverage_json, coverage_text
from pychecker.search.batches import Batch, Trigger
from pychecker.terms import arguments

_MOST_CHOICES_SHOWN = 12


def outcomes_text(result: OutcomesResult) -> Iterator[str]:
    count = len(result.outcomes)
    yield f"{'' if result.complete else 'At least '}{count} outcome{'s' * (count != 1)}"
    yield from coverage_text(result.scenario, result.coverage)
    shared = _shared_changes(result)
    if shared:
        yield "In all of them:"
        yield from (f"  {line}" for line in _changes_text(shared))
    for tally in result.tallies:
        if tally.sensitive:
            yield "The order matters between:"
            yield from (f"  {_pair_words(tally.batch, p, 'and')}" for p in tally.sensitive)
    for number, outcome in enumerate(result.outcomes):
        yield f"Outcome {number + 1}"
        own = [change for change in outcome.changes if change not in shared]
        yield from (f"  {line}" for line in _changes_text(own) or ["nothing else changes"])
        for tally in (tally for tally in result.tallies if number in tally.shares):
            yield f"  in {tally.shares[number].count:,} of {tally.batch.count:,} orders"
            yield from (f"    {line}" for line in always_words(tally, number))
        choices = _choices(outcome)
        if choices:
            yield "  for example:"
            yield from (f"    {line}" for line in choices[:_MOST_CHOICES_SHOWN])
        if len(choices) > _MOST_CHOICES_SHOWN:
            yield f"    and {len(choices) - _MOST_CHOICES_SHOWN} more choices"


def outcomes_json(result: OutcomesResult) -> dict[str, Any]:
    outcomes = [
        {
            "changes": _changes_text(outcome.changes),
            "choices": _choices(outcome),
            "replay": list(outcome.line.choices),
            "orders": next(
                (t.shares[number].count for t in result.tallies if number in t.shares), None
            ),
            "always": [
                line for t in result.tallies if number in t.shares for line in always_words(t, number)
            ],
        }
        for number, outcome in enumerate(result.outcomes)
    ]
    found = {"count": len(outcomes), "complete": result.complete, "outcomes": outcomes}
    return found | coverage_json(result.scenario, result.coverage)


def orders_text(result: OrdersResult) -> Iterator[str]:
    if len(result.batches) > 1:
        yield "The latest batch of triggers depends on the line of play."
    for batch in result.batches:
        if batch is None:
            yield "Nothing triggers."
            continue
        yield f"{batch.count:,} order{'s' * (batch.count != 1)}. From the top of the stack:"
        for group in batch.groups:
            yield f"  {batch.names[group.controller]} orders"
            yield from (f"    {trigger_words(batch, trigger)}" for trigger in group.triggers)
    yield from outcomes_text(result.played)


def orders_json(result: OrdersResult) -> dict[str, Any]:
    batches = [
        {
            "count": batch.count,
            "triggers": [
                {
                    "source": trigger.name,
                    "controller": batch.names[trigger.controller],
                    "cause": _cause_words(batch, trigger),
                }
                for group in batch.groups
                for trigger in group.triggers
            ],
        }
        for batch in result.batches
        if batch
    ]
    return outcomes_json(result.played) | {"count": result.count, "batches": batches}


def order_words(batch: Batch, order: Iterable[Trigger], outcomes: tuple[int, ...]) -> str:
    """One order, from the first to resolve."""
    listed = ", ".join(_short_label(batch, trigger) for trigger in order)
    return f"{listed} -> outcome {', '.join(str(n + 1) for n in outcomes)}" if outcomes else listed


def trigger_words(batch: Batch, trigger: Trigger) -> str:
    return f"{trigger.name} ({batch.names[trigger.controller]}), on {_cause_words(batch, trigger)}"


def _cause_words(batch: Batch, trigger: Trigger) -> str:
    parts = [part for part in arguments(trigger.cause)[:2] if part != "none"]
    return ": ".join(words.term_words(part, batch.names) for part in parts) or "its condition"


def _short_label(batch: Batch, trigger: Trigger) -> str:
    namesakes = [t for group in batch.groups for t in group.triggers if t.name == trigger.name]
    if len({(t.controller, t.kind) for t in namesakes}) == 1:
        return trigger.name
    return f"{trigger.name} #{list(dict.fromkeys(namesakes)).index(trigger) + 1}"


def _pair_words(batch: Batch, pair: Pair, relation: str) -> str:
    triggers = batch.groups[pair[0]].triggers
    first, second = (next(t for t in triggers if t.kind == kind) for kind in pair[1:])
    return f"{_short_label(batch, first)} {relation} {_short_label(batch, second)}"


def always_words(tally: Tally, outcome: int) -> list[str]:
    pairs = tally.shares[outcome].always
    return [_pair_words(tally.batch, (g, b, a), "resolves after") for g, a, b in pairs]


def _choices(outcome: Outcome) -> list[str]:
    made = (moment.choice for moment in outcome.line.moments)
    return [words.choice_words(choice) for choice in made if choice and choice.alternatives > 1]


def _shared_changes(result: OutcomesResult) -> list[Change]:
    first, *others = [outcome.changes for outcome in result.outcomes] or [()]
    return [change for change in first if others and all(change in other for other in others)]


def _changes_text(changes: Iterable[Change]) -> list[str]:
    subjects: dict[str, list[str]] = {}
    for change in changes:
        subject = f"{change.copies} {change.subject}" if change.copies > 1 else change.subject
        aspect = (
            f"{change.aspect} {words.term_words(change.key, None)}" if change.key else change.aspect
        )
        values = " -> ".join(map(_value, (change.before, change.after)))
        subjects.setdefault(subject, []).append(f"{aspect} {values}")
    return [f"{subject}: {', '.join(parts)}" for subject, parts in subjects.items()]


def _value(value: Any) -> str:
    if isinstance(value, tuple) and all(isinstance(part, str) and not part[1:] for part in value):
        return "".join(value).upper() or "none"
    return "none" if value is None else "yes" if value is True else words.term_words(value, None)
