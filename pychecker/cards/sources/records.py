"""The records of a JSON or JSON Lines file, one at a time, as it may not fit in memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from pychecker.errors import InputError

_LONGEST_RECORD = 16 << 20
_DEEPEST = 100
_NESTING = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


class Records:
    """ijson knows no line numbers, so it is fed a line at a time. `line` is the latest."""

    def __init__(self, text: TextIO, file: str) -> None:
        self._text, self._file = text, file
        self._length = 0
        self._at_line_start = True
        self.line = 0

    def under(self, prefix: str, *, keyed: bool = False) -> Iterator[Any]:
        """The values at one of ijson's prefixes; if `keyed`, the members of the object there."""
        import ijson

        events = ijson.parse(self._shallow(ijson.basic_parse(self, multiple_values=not prefix)))
        try:
            for record in (ijson.kvitems if keyed else ijson.items)(events, prefix):
                self._length = 0
                yield record
        except UnicodeError:
            raise
        except (ijson.JSONError, ValueError, ArithmeticError) as error:
            raise self._invalid(str(error).partition("\n")[0].rpartition("error: ")[2]) from None

    def read(self, size: int) -> bytes:
        if piece := self._text.readline(size):
            self.line += self._at_line_start
            self._at_line_start = piece.endswith("\n")
        self._length += len(piece)
        if self._length > _LONGEST_RECORD:
            raise self._invalid("a value is too long")
        return piece.encode()

    def _shallow(self, events: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
        """ijson's memory grows with the square of the depth."""
        depth = 0
        for event in events:
            depth += _NESTING.get(event[0], 0)
            if depth > _DEEPEST:
                raise self._invalid("a value is too deeply nested")
            yield event

    def _invalid(self, cause: str) -> InputError:
        hint = "If it was cut short, download it again."
        return InputError(f"is not valid JSON: {cause}", self._file, self.line, hint)
