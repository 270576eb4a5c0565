"""Plays every supported card on a stock board, to find what no scenario thought of."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from pychecker.checks.workers import WorkerDied, in_workers
from pychecker.compiler.model import Card
from pychecker.regression.drafts import Draft, read_draft
from pychecker.regression.playout import Fault, play_out
from pychecker.regression.stock import drafts_for
from pychecker.scenario.reader import Unreadable
from pychecker.search.options import Options


class Attempt(NamedTuple):
    """One line played with a card. `draft` is its scenario, to look into a fault."""

    draft: Draft
    fault: Fault | None
    refusal: str | None = None
    """Why the card could not be used as the line meant to. The stock board may be the reason."""


def sweep(cards: Iterable[Card], options: Options, seed: int, jobs: int) -> Iterator[list[Attempt]]:
    """The attempts of each card."""
    return in_workers(partial(_try_card, seed=seed), cards, options, jobs, _died)


def _try_card(card: Card, options: Options, seed: int) -> list[Attempt]:
    attempts = []
    for draft in drafts_for(card):
        scenario = read_draft(draft)
        if isinstance(scenario, Unreadable):
            attempts.append(Attempt(draft, Fault("crash", scenario.error.cause)))
        else:
            fault, refusals = play_out(scenario, options, Random(f"{seed} {scenario.name}"))
            attempts.append(Attempt(draft, fault, refusals[0] if refusals else None))
    return attempts


def _died(card: Card, error: WorkerDied) -> list[Attempt]:
    return [Attempt({"name": card.name}, Fault("crash", str(error)))]
