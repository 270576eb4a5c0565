"""The compiled form of the imported cards. It only saves time, and is mended where damaged."""

from __future__ import annotations

import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pychecker.cards.fingerprint import compiler_fingerprint
from pychecker.cards.table import DamagedDataError, Table, format_rows
from pychecker.files import replace_file

_FORMAT = 2
_HEADER = b"# pychecker compiled cards, each with a checksum\n"
_NAME = re.compile(r"compiled-[\w-]+-[0-9a-f]{16}\.tsv")
_KEPT = 4


class Cache:
    """A file named for one compiler and one content of the store, so that none reads another's.

    Each row has a checksum of its own, so that a look-up need not read the others.
    """

    def __init__(self, folder: Path, source_digest: str) -> None:
        self.path = folder / f"compiled-{_FORMAT}-{compiler_fingerprint()}-{source_digest}.tsv"

    def exists(self) -> bool:
        return self.path.is_file()

    def get(self, key: str) -> str | None:
        """The row, if it is there and whole."""
        with suppress(OSError, DamagedDataError), Table(self.path) as table:
            return _verified(key, table.get(key) or "")
        return None

    def rows(self) -> dict[str, str]:
        """The rows that are whole."""
        with suppress(OSError), Table(self.path) as table:
            lines = (line.decode(errors="replace").rstrip("\r\n") for line in table.lines())
            pairs = (line.partition("\t")[::2] for line in lines)
            return {key: row for key, value in pairs if (row := _verified(key, value))}
        return {}

    def write(self, rows: Mapping[str, str]) -> None:
        """Also removes the oldest caches. A read-only folder is no reason to fail."""
        summed = {key: f"{row}\t{_checksum(key, row)}" for key, row in rows.items()}
        with suppress(OSError):
            replace_file(self.path, _HEADER + format_rows(summed))
            caches = [path for path in self.path.parent.iterdir() if _NAME.fullmatch(path.name)]
            for path in sorted(caches, key=lambda path: path.stat().st_mtime_ns)[:-_KEPT]:
                path.unlink()

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def _checksum(key: str, row: str) -> str:
    return f"{zlib.crc32(row.encode(), zlib.crc32(key.encode())):08x}"


def _verified(key: str, value: str) -> str | None:
    row, _, checksum = value.rpartition("\t")
    return row if checksum == _checksum(key, row) else None
