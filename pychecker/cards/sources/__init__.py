"""Card data files in, Oracle cards out: Scryfall JSON or JSON Lines, and MTGJSON AtomicCards."""

from __future__ import annotations

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pychecker.cards.batch import Progress
from pychecker.cards.names import name_key
from pychecker.cards.sources import mtgjson, scryfall
from pychecker.cards.sources.fields import FieldError
from pychecker.cards.sources.records import Records
from pychecker.compiler.model import OracleCard
from pychecker.errors import InputError

_GZIP = b"\x1f\x8b"
_OTHER_ARCHIVES = {b"PK\x03\x04": "zip", b"BZh": "bzip2", b"\xfd7zXZ": "xz"}
_MTGJSON = re.compile(r'\{\s*"(?:meta"|data"\s*:\s*\{)')
_EXPECTED = "Give Scryfall's cards as JSON or JSON Lines, or MTGJSON's AtomicCards."


@dataclass(frozen=True)
class CardFile:
    """A file's cards, one for each name, and the number of tokens and the like left out."""

    cards: list[OracleCard]
    left_out: int


class _Printing(NamedTuple):
    """A card as one record gives it. A `casual` one is a joke or playtest card."""

    card: OracleCard
    casual: bool
    reversible: bool = False

    @property
    def standing(self) -> tuple[bool, ...]:
        """Of two printings with one name, the greater stands for it."""
        complete = all(face.text is not None for face in self.card.faces)
        return not self.casual, not self.reversible, complete


def read_cards(path: Path, progress: Progress | None = None, label: str | None = None) -> CardFile:
    """Read a whole file, gzipped or not, or refuse it. Errors call the file `label` if given."""
    file = label or str(path)
    best: dict[str, _Printing] = {}
    left_out = 0
    try:
        with path.open("rb") as raw:
            size = path.stat().st_size
            for printing in _printings(_unpacked(raw, file), file):
                key = name_key(printing.card.name)
                if not (key and scryfall.is_card(printing.card)):
                    left_out += 1
                elif key not in best or printing.standing > best[key].standing:
                    best[key] = printing
                if progress and size:
                    progress(raw.tell(), size)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise InputError("is cut short or damaged", file, suggestion="Download it again.") from None
    except UnicodeError:
        raise InputError("is not UTF-8 text", file, suggestion=_EXPECTED) from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", file) from None
    if not best:
        raise InputError("holds no cards", file, suggestion=_EXPECTED)
    return CardFile([printing.card for printing in best.values()], left_out)


def _unpacked(raw: io.BufferedReader, file: str) -> io.BufferedReader | gzip.GzipFile:
    head = raw.peek(8)
    for magic, kind in _OTHER_ARCHIVES.items():
        if head.startswith(magic):
            raise InputError(f"is a {kind} archive", file, suggestion="Unpack it first.")
    return gzip.GzipFile(fileobj=raw) if head.startswith(_GZIP) else raw


def _printings(stream: io.BufferedReader | gzip.GzipFile, file: str) -> Iterator[_Printing]:
    head = stream.peek(1024)
    encoding = json.detect_encoding(head)
    start = head.decode(encoding, "ignore").lstrip()
    with io.TextIOWrapper(stream, encoding) as text:
        records = Records(text, file)
        if _MTGJSON.match(start):
            for name, entry in records.under("data", keyed=True):
                yield from _atomic_cards(name, entry, file, records.line)
        elif start.startswith(("[", "{")):
            for record in records.under("item" if start[0] == "[" else ""):
                yield from (_scryfall_card(card, file, records.line) for card in _cards_in(record))
        elif start:
            raise InputError("is not JSON card data", file, 1, _EXPECTED)


def _atomic_cards(name: str, entry: Any, file: str, line: int) -> list[_Printing]:
    try:
        return [_Printing(*found) for found in mtgjson.read_entry(entry)]
    except FieldError as error:
        cause = f'"{name}" is not an atomic card: {error}'
        raise InputError(cause, file, line, _EXPECTED) from None


def _cards_in(record: Any) -> list[Any]:
    """A page of Scryfall's search results holds its cards under "data"."""
    page = record.get("data") if isinstance(record, dict) else None
    return page if isinstance(page, list) else [record]


def _scryfall_card(record: Any, file: str, line: int) -> _Printing:
    if isinstance(record, dict) and record.get("object") == "bulk_data":
        hint = "Run `pychecker cards update`, or import the file that it points to."
        raise InputError("describes a Scryfall download, and holds no cards", file, line, hint)
    if not (isinstance(record, dict) and scryfall.looks_like_card(record)):
        raise InputError("holds something that is not a card", file, line, _EXPECTED)
    try:
        reversible = record.get("layout") == "reversible_card"
        return _Printing(scryfall.read_card(record), scryfall.is_casual(record), reversible)
    except FieldError as error:
        card = f'card "{record["name"]}"' if record["name"] else "a card"
        raise InputError(f"{card}: {error}", file, line, _EXPECTED) from None
