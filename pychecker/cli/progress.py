"""One line on a terminal that shows a long search going on."""

from __future__ import annotations

import sys

_QUIET_SECONDS = 1.0


class ProgressLine:
    """Writes nothing unless standard error is a terminal."""

    def __init__(self) -> None:
        self._width = 0

    def __enter__(self) -> ProgressLine:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def show(self, states: int, seconds: float) -> None:
        if seconds >= _QUIET_SECONDS and sys.stderr.isatty():
            text = f"searching: {states:,} states in {seconds:.0f} s (Ctrl-C stops)"
            print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(text)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
