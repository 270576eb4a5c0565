"""The cards that a user has imported.

`oracle.tsv` holds their text, and is the only file that matters: replacing it commits an import.
`compiled-*.tsv` files are caches, each named for one compiler and one content of `oracle.tsv`, so
that several versions and processes can share a folder and none reads another's output.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from pychecker.cards.batch import BatchCompiler, compile_rows
from pychecker.cards.fingerprint import compiler_fingerprint, digest_of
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
from pychecker.files import replace_file

_FORMAT = 1
_HEADER = re.compile(r"# pychecker cards, format (\d+), (\d+) bytes, digest (\w+)")
_CACHES_KEPT = 4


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
            with self._cache(source.header) as cache:
                if cache and (row := cache.get(key)):
                    return decode_card(row)
        from pychecker.compiler.cards import compile_card

        return compile_card(oracle)

    def compiled_rows(self, compiler: BatchCompiler = compile_rows) -> dict[str, str]:
        """Every card's compiled row. If this compiler has no cache, one is made."""
        with self._source() as source:
            if source is None:
                return {}
            with self._cache(source.header) as cache:
                if cache:
                    return dict(cache)
            cards = self._oracles(source)
        return self._compile(cards, source.header, compiler)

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
        self._compile(list(merged.values()), header, compiler)
        replace_file(self._path, content)
        return len(merged)

    def _compile(
        self, cards: list[OracleCard], source_header: str, compiler: BatchCompiler
    ) -> dict[str, str]:
        rows = compiler(cards)
        # A cache only saves time, so a read-only folder is no reason to fail.
        with suppress(OSError):
            replace_file(self._cache_path(source_header), _table(rows)[1])
            caches = sorted(self.folder.glob("compiled-*.tsv"), key=lambda p: p.stat().st_mtime_ns)
            for path in caches[:-_CACHES_KEPT]:
                path.unlink()
        return rows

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

    def _cache_path(self, source_header: str) -> Path:
        return self.folder / f"compiled-{compiler_fingerprint()}-{source_header.split()[-1]}.tsv"

    @contextmanager
    def _source(self) -> Iterator[Table | None]:
        if not self._path.is_file():
            yield None
            return
        with Table(self._path) as table:
            if not _is_whole(table):
                raise self._unusable()
            yield table

    @contextmanager
    def _cache(self, source_header: str) -> Iterator[Table | None]:
        try:
            table = Table(self._cache_path(source_header))
        except OSError:
            yield None
            return
        with table:
            yield table if _is_whole(table) else None

    def _unusable(self) -> DamagedDataError:
        return DamagedDataError(
            "is damaged, or in the format of a newer pychecker",
            str(self._path),
            suggestion="Run `pychecker cards update --replace`, or delete the file.",
        )


def _table(rows: Mapping[str, str]) -> tuple[str, bytes]:
    """A table's header, and the whole of its file."""
    body = format_rows(rows)
    digest = digest_of(body)
    header = f"# pychecker cards, format {_FORMAT}, {len(body)} bytes, digest {digest}"
    return header, f"{header}\n".encode() + body


def _is_whole(table: Table) -> bool:
    header = _HEADER.fullmatch(table.header)
    return header is not None and (int(header[1]), int(header[2])) == (_FORMAT, table.size)
