"""Calls that can be given up on, though they cannot be stopped."""

from __future__ import annotations

import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

Result = TypeVar("Result")

_SECONDS_BETWEEN_CHECKS = 0.05
_STACK_BYTES = 64 << 20


class Impatience:
    """Makes calls in a thread. One that was given up on runs on, so the process must then end."""

    def __init__(self) -> None:
        self.gave_up = False
        self._calls: SimpleQueue[Callable[[], Any]] = SimpleQueue()
        self._answers: SimpleQueue[tuple[Any, BaseException | None]] = SimpleQueue()
        threading.stack_size(_STACK_BYTES)
        threading.Thread(target=self._serve, daemon=True).start()

    def __call__(self, call: Callable[[], Result], check: Callable[[], None]) -> Result:
        """The result of `call`, unless `check` raises first."""
        check()
        self._calls.put(call)
        self.gave_up = True
        while True:
            try:
                result, error = self._answers.get(timeout=_SECONDS_BETWEEN_CHECKS)
            except Empty:
                check()
                continue
            self.gave_up = False
            if error is not None:
                raise error
            answer: Result = result
            return answer

    def _serve(self) -> None:
        while True:
            call = self._calls.get()
            try:
                self._answers.put((call(), None))
            except Exception as error:
                self._answers.put((None, error))
