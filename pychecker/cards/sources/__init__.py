"""Card data files in, Oracle cards out: Scryfall JSON or JSON Lines, and MTGJSON AtomicCards."""

from __future__ import annotations

import gzip
import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple

from pychecker.cards.batch import Progress
from pychecker.cards.names import name_key
from pychecker.cards.sources import mtgjson, scryfall
from pychecker.cards.sources.fields import FieldError
from pychecker.cards.sources.json_stream import JsonStream
from pychecker.compiler.model import OracleCard
from pychecker.decoding import sniff_encoding
from pychecker.errors import InputError

_GZIP = b"\x1f\x8b"
_OTHER_ARCHIVES = {b"PK\x03\x04": "zip", b"BZh": "bzip2", b"\xfd7zXZ": "xz"}
# An MTGJSON file, or a page of Scryfall's search results: an object with the cards under "data".
_ENVELOPE = re.compile(r'\{\s*"(?:meta|data|object"\s*:\s*"list)"')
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
        with path.open("rb") as raw, _text_of(raw, file) as text:
            size = path.stat().st_size
            for printing in _printings(JsonStream(text, file), file):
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


def _text_of(raw: io.BufferedReader, file: str) -> io.TextIOWrapper:
    head = raw.peek(8)
    for magic, kind in _OTHER_ARCHIVES.items():
        if head.startswith(magic):
            raise InputError(f"is a {kind} archive", file, suggestion="Unpack it first.")
    stream: IO[bytes] | gzip.GzipFile = raw
    if head.startswith(_GZIP):
        stream = gzip.GzipFile(fileobj=raw)
        head = stream.peek(64)
    return io.TextIOWrapper(stream, encoding=sniff_encoding(head))


def _printings(json: JsonStream, file: str) -> Iterator[_Printing]:
    while first := json.peek():
        if first == "[":
            for _ in json.items():
                yield _scryfall_card(json, file)
        elif json.starts_with(_ENVELOPE):
            yield from _enveloped(json, file)
        elif first == "{":
            yield _scryfall_card(json, file)
        else:
            raise InputError("is not JSON card data", file, json.line, _EXPECTED)


def _enveloped(json: JsonStream, file: str) -> Iterator[_Printing]:
    for key in json.member_names():
        if key != "data":
            json.value()
        elif json.peek() == "[":
            for _ in json.items():
                yield _scryfall_card(json, file)
        else:
            for name in json.member_names():
                line = json.line
                try:
                    yield from (_Printing(*found) for found in mtgjson.read_entry(json.value()))
                except FieldError as error:
                    cause = f'"{name}" is not an atomic card: {error}'
                    raise InputError(cause, file, line, _EXPECTED) from None


def _scryfall_card(json: JsonStream, file: str) -> _Printing:
    line, record = json.line, json.value()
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
