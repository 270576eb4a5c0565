"""Compiling many cards, in this process or on every core."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import TypeVar

from pychecker.cards.names import name_key
from pychecker.cards.rows import encode_card
from pychecker.compiler.model import OracleCard
from pychecker.errors import PycheckerError

# Told how much is done, and of how much if that is known.
Progress = Callable[[int, int | None], None]
# Gives the compiled row of each card, by key.
BatchCompiler = Callable[[Sequence[OracleCard]], dict[str, str]]

_Result = TypeVar("_Result")

_CHUNK = 200
_WORTH_A_PROCESS = 1000


def compile_rows(cards: Sequence[OracleCard]) -> dict[str, str]:
    from pychecker.compiler.cards import compile_card

    return {name_key(card.name): encode_card(compile_card(card)) for card in cards}


def in_parallel(
    work: Callable[[Sequence[OracleCard]], dict[str, _Result]],
    cards: Sequence[OracleCard],
    progress: Progress | None = None,
    jobs: int | None = None,
) -> dict[str, _Result]:
    """For the command line only: a worker may import, and so run, its caller's main module."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    workers = min(jobs or os.cpu_count() or 1, len(cards) // _WORTH_A_PROCESS)
    if workers < 2:
        return work(cards)
    chunks = [cards[start : start + _CHUNK] for start in range(0, len(cards), _CHUNK)]
    rows: dict[str, _Result] = {}
    pool = ProcessPoolExecutor(workers, initializer=_follow_parent)
    try:
        for compiled in pool.map(work, chunks):
            rows |= compiled
            if progress:
                progress(len(rows), len(cards))
    except BrokenExecutor:
        cause = "compiling was ended from outside, perhaps for want of memory"
        raise PycheckerError(f"{cause}. Your cards are unchanged.") from None
    finally:
        pool.shutdown(cancel_futures=True)
    return rows


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    import multiprocessing
    import signal
    import threading

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
