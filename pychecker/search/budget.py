"""What one scenario has used of its limits."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, TypeVar

from pychecker.search.options import Options

Result = TypeVar("Result")

_SECONDS_BETWEEN_LOOKS = 0.1
_MEGABYTE = 1 << 20


@dataclass(frozen=True)
class Limit:
    """The limit that was reached. For a growing loop, `repeating` says what went round."""

    name: Literal["timeout", "max-states", "memory", "max-repeats"]
    value: float
    repeating: tuple[str, ...] = ()


class LimitReached(Exception):
    """Unwinds a search, which keeps what it has found."""

    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit


class Budget:
    """Shared by every search that one scenario needs. Once spent, it stays spent."""

    def __init__(self, options: Options) -> None:
        self.limits = options.limits
        self.states = 0
        self.reached: Limit | None = None
        self.enforced = True
        self._guard = options.guard
        self._progress = options.progress
        self._megabytes_before = resident_megabytes()
        self._started = time.monotonic()
        self._next_look = self._started + min(_SECONDS_BETWEEN_LOOKS, self.limits.timeout)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    def count_state(self) -> None:
        self.states += 1
        if self.states > self.limits.max_states:
            self.reached = self.reached or Limit("max-states", self.limits.max_states)

    def check(self) -> None:
        """Raise `LimitReached` if nothing is left."""
        if time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
            self._look()
            if self._progress:
                self._progress(self.states, self.seconds)
        if self.reached and self.enforced:
            raise LimitReached(self.reached)

    @contextmanager
    def lifted(self) -> Iterator[None]:
        """For going over what was explored before, whatever is left."""
        was, self.enforced = self.enforced, False
        try:
            yield
        finally:
            self.enforced = was

    def guarded(self, call: Callable[[], Result]) -> Result:
        """Make a call that cannot check the budget itself, abandoning it in a worker if need be."""
        return self._guard(call, self.check) if self._guard and self.enforced else call()

    def _look(self) -> None:
        """Read the clock and the memory in use."""
        if self.reached is None and self.enforced:
            if self.seconds >= self.limits.timeout:
                self.reached = Limit("timeout", self.limits.timeout)
            elif resident_megabytes() - self._megabytes_before > self.limits.memory_mb:
                self.reached = Limit("memory", self.limits.memory_mb)


def resident_megabytes() -> float:
    """The memory that this process holds."""
    import psutil

    return psutil.Process().memory_info().rss / _MEGABYTE
