"""Sorted text files that are searched without being loaded.

A table is one header line, then a line for each row: its key, a tab, and its value.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Self

from pychecker.errors import InputError


class DamagedDataError(InputError):
    """Stored card data is not what this version writes."""

    def placed(self, file: str, line: int | None = None) -> InputError:
        """The fault is not in the file that was being read when it showed."""
        return self


class Table:
    """An open table. It goes on reading the same rows even if its file is replaced."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("rb")
        # Git may check text out with Windows line ends, so all are stripped.
        self.header = self._file.readline().decode(errors="replace").rstrip("\r\n")
        self._start = self._file.tell()
        status = os.fstat(self._file.fileno())
        self.size = status.st_size - self._start
        self.stamp = (status.st_dev, status.st_ino, status.st_size, status.st_ctime_ns)
        """It differs for a file that has been written to since."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def get(self, key: str) -> str | None:
        """The value for a key, by binary search over byte offsets."""
        prefix = f"{key}\t".encode()
        low, high = self._start, self._start + self.size
        while low < high:
            middle = (low + high) // 2
            line = self._line_from(middle)
            if line and line < prefix:
                low = middle + 1
            else:
                high = middle
        line = self._line_from(low)
        return self._row(line)[1] if line.startswith(prefix) else None

    def __iter__(self) -> Iterator[tuple[str, str]]:
        return map(self._row, self.lines())

    def digest(self) -> str:
        """The SHA-256 of all that follows the header."""
        self._file.seek(self._start)
        return hashlib.file_digest(self._file, "sha256").hexdigest()

    def lines(self) -> Iterator[bytes]:
        """The rows as they are stored, damaged or not."""
        self._file.seek(self._start)
        return self._file

    def _line_from(self, offset: int) -> bytes:
        """The first whole line that starts at or after an offset."""
        self._file.seek(offset - 1)
        self._file.readline()
        return self._file.readline()

    def _row(self, line: bytes) -> tuple[str, str]:
        try:
            key, value = line.decode().rstrip("\r\n").split("\t", 1)
        except ValueError:
            raise DamagedDataError("is damaged", self._file.name) from None
        return key, value


def format_rows(rows: Mapping[str, str]) -> bytes:
    """The part of a table that follows its header."""
    return b"".join(sorted(f"{key}\t{value}\n".encode() for key, value in rows.items()))
