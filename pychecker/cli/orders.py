"""`pychecker orders`."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import islice

from pychecker.checks.outcomes import OrdersResult, find_orders
from pychecker.checks.tally import orders_of
from pychecker.cli import common
from pychecker.report.batches import Labels
from pychecker.report.orders import order_words, orders_json, orders_text
from pychecker.report.wording import Wording
from pychecker.search.orders.batches import Batch, Trigger

_DEFAULT_LIMIT = 24

_Listed = tuple[Batch, tuple[Trigger, ...], tuple[int, ...]]


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_question_arguments(parser)
    parser.add_argument(
        "--limit",
        type=_limit,
        default=_DEFAULT_LIMIT,
        metavar="N",
        help=f"list at most N orders, or `all` of them (default: {_DEFAULT_LIMIT})",
    )


def _limit(text: str) -> int | None:
    if text != "all" and not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is neither a whole number nor `all`")
    # `islice` takes no number that is larger than a machine word.
    return None if text == "all" else min(int(text), sys.maxsize)


def run(args: argparse.Namespace) -> int:
    result = common.answer(find_orders, args)
    listed = islice(_every_order(result), args.limit)
    if args.json:
        _print_json(result, listed)
    else:
        _print_text(result, listed)
    return common.exit_status(result.played.coverage, result.decided)


def _every_order(result: OrdersResult) -> Iterator[_Listed]:
    diagrams = {tally.batch: tally.diagram for tally in result.played.tallies}
    for batch in filter(None, result.batches):
        yield from ((batch, *order) for order in orders_of(batch, diagrams.get(batch, 0)))


def _print_text(result: OrdersResult, listed: Iterator[_Listed]) -> None:
    print("\n".join(orders_text(result)))
    shown = 0
    wording = Wording(result.played.scenario)
    labels = {batch: Labels(wording, batch) for batch in result.batches if batch}
    for shown, (batch, order, outcomes) in enumerate(listed, 1):
        if shown == 1:
            print("\nEach order, from the first trigger to resolve:")
        print(f"  {order_words(labels[batch], order, outcomes)}")
    if more := sum(batch.count for batch in result.batches if batch) - shown:
        print(f"{more:,} orders are not listed; --limit lists more.")


def _print_json(result: OrdersResult, listed: Iterator[_Listed]) -> None:
    """Orders are printed as they come, so that a long list takes no memory."""
    print(common.json_text(orders_json(result)).removesuffix("\n}") + ',\n  "orders": [', end="")
    separator = ""
    for batch, order, outcomes in listed:
        triggers = [trigger for group in batch.groups for trigger in group.triggers]
        # Copies of a trigger are equal, but each has a place of its own.
        places = {id(trigger): place for place, trigger in enumerate(triggers)}
        entry = {
            "batch": [known for known in result.batches if known].index(batch),
            "triggers": [places[id(trigger)] for trigger in order],
            "outcomes": outcomes,
        }
        print(f"{separator}\n    {json.dumps(entry)}", end="")
        separator = ","
    print("\n  ]\n}")
