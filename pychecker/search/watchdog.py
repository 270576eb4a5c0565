"""Calls that can be given up on, though they cannot be stopped."""

from __future__ import annotations

import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any, TypeAlias, TypeVar

Result = TypeVar("Result")
_Calls: TypeAlias = SimpleQueue[Callable[[], Any]]
_Answers: TypeAlias = SimpleQueue[tuple[Any, BaseException | None]]

_SECONDS_BETWEEN_CHECKS = 0.05
_STACK_BYTES = 64 << 20


class Watchdog:
    """Makes calls in a thread. One that was given up on runs on, so the process must then end."""

    def __init__(self) -> None:
        self.gave_up = False
        self._start()

    def __call__(self, call: Callable[[], Result], check: Callable[[], None]) -> Result:
        """The result of `call`, unless `check` raises first."""
        check()
        self._calls.put(call)
        while True:
            try:
                result, error = self._answers.get(timeout=_SECONDS_BETWEEN_CHECKS)
            except Empty:
                self._check_or_give_up(check)
                continue
            if error is not None:
                raise error
            answer: Result = result
            return answer

    def _check_or_give_up(self, check: Callable[[], None]) -> None:
        try:
            check()
        except BaseException:
            # A job may go on to another search, which must not get the late answer.
            self.gave_up = True
            self._start()
            raise

    def _start(self) -> None:
        self._calls: _Calls = SimpleQueue()
        self._answers: _Answers = SimpleQueue()
        threading.stack_size(_STACK_BYTES)
        threading.Thread(target=_serve, args=(self._calls, self._answers), daemon=True).start()


def _serve(calls: _Calls, answers: _Answers) -> None:
    while True:
        call = calls.get()
        try:
            answers.put((call(), None))
        except Exception as error:
            answers.put((None, error))
