"""The cards that a user has imported.

`oracle.tsv` holds their text, and is the only file that matters: replacing it commits an import.
Beside it are the caches of their compiled form.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pychecker.cards.batch import BatchCompiler, compile_rows
from pychecker.cards.cache import Cache
from pychecker.cards.fingerprint import digest_of
from pychecker.cards.names import name_key
from pychecker.cards.rows import (
    alias_target,
    decode_card,
    decode_oracle,
    encode_oracle,
    with_aliases,
)
from pychecker.cards.table import DamagedDataError, Table, format_rows
from pychecker.compiler.model import Card, OracleCard
from pychecker.files import Output, numbered
from pychecker.terminal import warn

_FORMAT = 1
_HEADER = re.compile(r"# pychecker cards, format (\d+), (\d+) bytes, digest ([0-9a-f]{16})")
_STORE = Output("a store of imported cards", rb"\A# pychecker cards, format %d," % _FORMAT)
# More damaged rows than this are too slow to compile in passing.
_MOST_MENDED = 500
# Reading the whole store takes a moment, so each state of its file is verified once.
_verified: set[tuple[int, ...]] = set()


def data_folder() -> Path:
    """`PYCHECKER_DATA`, or else the platform's place for a user's application data."""
    if chosen := os.environ.get("PYCHECKER_DATA"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("pychecker", appauthor=False)


class Store:
    """A folder of imported cards. It is empty until something is imported."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._path = self.folder / "oracle.tsv"

    def get(self, key: str) -> str | None:
        """The source row for a key."""
        with self._source() as source:
            return source.get(key) if source else None

    def __iter__(self) -> Iterator[tuple[str, str]]:
        with self._source() as source:
            yield from source or ()

    def oracle(self, key: str) -> OracleCard | None:
        with self._source() as source:
            return self._oracle(source, key) if source else None

    def oracles(self) -> list[OracleCard]:
        with self._source() as source:
            return self._oracles(source) if source else []

    def card(self, key: str) -> Card | None:
        """The compiled card. If this compiler has no cache, just this card is compiled."""
        with self._source() as source:
            if source is None or (oracle := self._oracle(source, key)) is None:
                return None
            cache = self._cache(source.header)
            if row := cache.get(key):
                return decode_card(row)
            if cache.exists():
                self._mend(cache, source)
        from pychecker.compiler.cards import compile_card

        return compile_card(oracle)

    def compiled_rows(self, compiler: BatchCompiler = compile_rows) -> dict[str, str]:
        """Every card's compiled row. If this compiler has no cache, one is made."""
        with self._source() as source:
            if source is None:
                return {}
            cache = self._cache(source.header)
            rows = cache.rows()
            if missing := self._missing(rows, source):
                if cache.exists():
                    warn(f"warning: {cache.path}: this cache is damaged, and is being rebuilt")
                rows |= compiler(missing)
                cache.write(rows)
        return rows

    def add(
        self,
        cards: Iterable[OracleCard],
        compiler: BatchCompiler = compile_rows,
        replace: bool = False,
    ) -> int:
        """Import cards over those already here, all or nothing. Returns how many are now here."""
        kept = [] if replace else self.oracles()
        merged = {name_key(card.name): card for card in (*kept, *cards)}
        rows = {key: encode_oracle(card) for key, card in merged.items()}
        header, content = _table(with_aliases(rows, merged.values()))
        self._cache(header).write(compiler(list(merged.values())))
        if not _STORE.may_replace(self._path):
            aside = next(p for p in numbered(self._path.with_suffix(".old")) if not p.exists())
            self._path.rename(aside)
            warn(f"warning: {self._path} could not be read, and is kept as {aside.name}")
        _STORE.write(self._path, content)
        return len(merged)

    def _mend(self, cache: Cache, source: Table) -> None:
        rows = cache.rows()
        missing = self._missing(rows, source)
        if len(missing) > _MOST_MENDED:
            cache.remove()
            warn(
                f"warning: {cache.path}: this cache is damaged; `pychecker cards list` rebuilds it"
            )
        else:
            cache.write(rows | compile_rows(missing))
            warn(f"warning: {cache.path}: this cache is damaged, and is being rebuilt")

    def _missing(self, rows: Mapping[str, str], source: Table) -> list[OracleCard]:
        return [self._decode(row) for key, row in source if not (key in rows or alias_target(row))]

    def _oracle(self, source: Table, key: str) -> OracleCard | None:
        row = source.get(key)
        return None if row is None or alias_target(row) else self._decode(row)

    def _oracles(self, source: Table) -> list[OracleCard]:
        return [self._decode(row) for _, row in source if not alias_target(row)]

    def _decode(self, row: str) -> OracleCard:
        try:
            return decode_oracle(row)
        except (ValueError, TypeError, KeyError):
            raise self._unusable() from None

    def _cache(self, source_header: str) -> Cache:
        return Cache(self.folder, source_header.split()[-1])

    @contextmanager
    def _source(self) -> Iterator[Table | None]:
        if not self._path.is_file():
            yield None
            return
        with Table(self._path) as table:
            if not _is_whole(table):
                raise self._unusable()
            yield table

    def _unusable(self) -> DamagedDataError:
        return DamagedDataError(
            "is damaged, or in the format of a newer pychecker",
            str(self._path),
            suggestion="It holds only imported cards. Bring them in again with `pychecker cards "
            "update --replace` or `pychecker cards import FILE --replace`.",
        )


def _table(rows: Mapping[str, str]) -> tuple[str, bytes]:
    """A table's header, and the whole of its file."""
    body = format_rows(rows)
    digest = digest_of(body)
    header = f"# pychecker cards, format {_FORMAT}, {len(body)} bytes, digest {digest}"
    return header, f"{header}\n".encode() + body


def _is_whole(table: Table) -> bool:
    header = _HEADER.fullmatch(table.header)
    if header is None or (int(header[1]), int(header[2])) != (_FORMAT, table.size):
        return False
    if table.stamp not in _verified and table.digest().startswith(header[3]):
        _verified.add(table.stamp)
    return table.stamp in _verified
