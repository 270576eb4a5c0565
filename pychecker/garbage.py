"""Python's collector of cycles, tuned for a process of our own."""

from __future__ import annotations

import gc


def collect_seldom() -> None:
    """Rules and states are many long-lived tuples, which it would only keep scanning."""
    gc.set_threshold(1_000_000, 1, 2)
