"""The results of `orders`, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from pychecker.checks.outcomes import OrdersResult
from pychecker.language.english.phrases import listed
from pychecker.report.batches import Labels
from pychecker.report.english import counted, tallied
from pychecker.report.outcomes import outcomes_json, outcomes_text
from pychecker.report.outline import indented
from pychecker.report.wording import Wording
from pychecker.search.orders.batches import Batch, Trigger
from pychecker.terminal import paint


def orders_text(result: OrdersResult) -> Iterator[str]:
    wording = Wording(result.played.scenario)
    if not result.decided:
        yield "In the lines of play that are known:"
    if len(result.batches) > 1:
        yield "The latest batch of triggers depends on the line of play."
    for batch in result.batches:
        yield from _batch_text(Labels(wording, batch), batch) if batch else ["Nothing triggers."]
        yield ""
    yield from outcomes_text(result.played, "none")


def orders_json(result: OrdersResult) -> dict[str, Any]:
    wording = Wording(result.played.scenario)
    batches = [_batch_json(Labels(wording, batch), batch) for batch in result.batches if batch]
    return outcomes_json(result.played) | {"count": result.count, "batches": batches}


def order_words(labels: Labels, order: Iterable[Trigger], outcomes: tuple[int, ...]) -> str:
    """One order, from the first trigger to resolve."""
    said = "; ".join(labels[trigger] for trigger in order)
    return f"{said} → outcome {listed((str(n + 1) for n in outcomes), 'or')}" if outcomes else said


def _batch_json(labels: Labels, batch: Batch) -> dict[str, Any]:
    triggers = [
        {
            "source": trigger.name,
            "controller": labels.controller(trigger),
            "cause": labels.cause(trigger),
            "effect": labels.effect(trigger).strip("“”"),
        }
        for trigger in labels.triggers
    ]
    return {"count": batch.count, "triggers": triggers}


def _batch_text(labels: Labels, batch: Batch) -> Iterator[str]:
    count = f"{counted(len(labels.triggers), 'trigger')}, {counted(batch.count, 'order')}"
    yield f"{paint(count, 'bold')} (603.3b)"
    for place, group in enumerate(batch.groups):
        turn = "" if len(batch.groups) == 1 else ", to resolve " + ("next" if place else "first")
        yield f"  {batch.names[group.controller]}'s{turn}:"
        said = (f"{t.name}, as {labels.cause(t)}: {labels.effect(t)}" for t in group.triggers)
        yield from indented(tallied(said), 2)
