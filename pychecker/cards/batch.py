"""Compiling many cards, on every core."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence

from pychecker.cards.model import OracleCard
from pychecker.cards.names import name_key
from pychecker.cards.rows import encode_card

# Told how much is done, and of how much if that is known.
Progress = Callable[[int, int | None], None]

_CHUNK = 500


def compile_rows(cards: Sequence[OracleCard], progress: Progress | None = None) -> dict[str, str]:
    """The compiled row of each card, by key."""
    rows: dict[str, str] = {}
    for chunk in _compiled_chunks(cards):
        rows.update(chunk)
        if progress:
            progress(len(rows), len(cards))
    return rows


def _compiled_chunks(cards: Sequence[OracleCard]) -> Iterator[dict[str, str]]:
    chunks = [cards[start : start + _CHUNK] for start in range(0, len(cards), _CHUNK)]
    workers = min(os.cpu_count() or 1, len(chunks) // 2)
    if workers < 2 or multiprocessing.current_process().daemon:
        yield from map(_compile_chunk, chunks)
        return
    # Ctrl-C reaches the whole process group; the parent alone acts on it, by ending the pool.
    context = multiprocessing.get_context("spawn")
    with context.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(_compile_chunk, chunks)


def _compile_chunk(cards: Sequence[OracleCard]) -> dict[str, str]:
    from pychecker.cards.compiler import compile_card

    return {name_key(card.name): encode_card(compile_card(card)) for card in cards}
