"""Keeps what was worked out about the rules and the language from one run to the next.

Analysing the rules takes longer than answering a small question. Nothing here is needed: what
cannot be read or written is worked out again.
"""

from __future__ import annotations

import marshal
import os
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pychecker.files import replace_file

Value = TypeVar("Value")

_CHECK_BYTES = 4


class DiskCache:
    """Values that hold for one `stamp` of their inputs. Without a folder, nothing is kept."""

    def __init__(self, folder: Path | None = None, stamp: bytes = b"", writes: bool = True) -> None:
        self._folder = folder
        self.writes = writes
        self._seed = zlib.crc32(stamp)

    @property
    def is_kept(self) -> bool:
        return self._folder is not None

    def given(self, stamp: bytes) -> DiskCache:
        """The cache for values that depend on further inputs too."""
        return DiskCache(self._folder, self._check(stamp), self.writes)

    def get(self, name: str, compute: Callable[[], Value]) -> Value:
        value: Value | None = self.read(name)
        if value is None:
            value = compute()
            self.write(name, value)
        return value

    def read(self, name: str) -> Any:
        """`None` if it is missing, damaged, or was written for other inputs."""
        if self._folder is not None:
            with suppress(OSError):
                data = memoryview((self._folder / name).read_bytes())
                if data[:_CHECK_BYTES] == self._check(data[_CHECK_BYTES:]):
                    return marshal.loads(data[_CHECK_BYTES:])
        return None

    def write(self, name: str, value: Any) -> None:
        if self._folder is not None and self.writes:
            data = marshal.dumps(value)
            with suppress(OSError):
                replace_file(self._folder / name, self._check(data) + data, durable=False)

    def _check(self, data: bytes | memoryview) -> bytes:
        return zlib.crc32(data, self._seed).to_bytes(_CHECK_BYTES)


def toml_tables(name: str, paths: Iterable[Path]) -> list[dict[str, Any]]:
    """The content of each of the package's own files, which takes long to parse."""
    return parsed_toml(name, [path.read_text(encoding="utf-8") for path in paths])


def parsed_toml(name: str, texts: list[str]) -> list[dict[str, Any]]:
    """Raises `ValueError` if one is not TOML."""

    def parsed() -> list[dict[str, Any]]:
        import tomllib

        return list(map(tomllib.loads, texts))

    stamp = "\0".join([sys.version, *texts]).encode()
    return DiskCache(cache_folder(), stamp).get(f"toml-{name}", parsed)


def cache_folder() -> Path:
    """Beside the package, like its bytecode; or if that is read-only, in the user's cache."""
    package = Path(__file__).parent
    if os.access(package, os.W_OK):
        return package / "__pycache__" / "rules"
    from platformdirs import user_cache_path

    return user_cache_path("pychecker") / f"rules-{zlib.crc32(bytes(package)):08x}"
