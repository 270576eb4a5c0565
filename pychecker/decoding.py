"""The bytes of a user's text file, however an editor saved them, as text."""

from __future__ import annotations

import re
import sys
from pathlib import Path

from pychecker.errors import InputError

STANDARD_INPUT = "-"

# Any line break or punctuation in a wide encoding has a zero byte, and no narrow text has one.
_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
# Mana symbols and YAML's punctuation look like noise to the library, which must not give up.
_MOST_NOISE = 100.0


def decode(data: bytes, file: str | None = None) -> str:
    """Decode UTF-8, UTF-16, UTF-32 or Windows-1252, with every line end as ``\\n``."""
    from charset_normalizer import from_bytes

    encodings = _NARROW + _WIDE * (b"\0" in data)
    found = from_bytes(
        data, cp_isolation=encodings, threshold=_MOST_NOISE, preemptive_behaviour=False
    ).best()
    # Joined files carry marks in the middle, and DOS tools end a file with Ctrl-Z.
    text = str(found).replace("\ufeff", "").rstrip("\x1a\0")
    if found is None or "\0" in text:
        raise InputError("is not a text file", file, suggestion="Save it as plain text, in UTF-8.")
    return re.sub(r"\r{1,2}\n|\r", "\n", text)


def read_text(path: str | Path, max_bytes: int) -> str:
    """Read and decode a file, or standard input for ``-``."""
    file = str(path)
    try:
        if file == STANDARD_INPUT:
            data = sys.stdin.buffer.read(max_bytes + 1)
        else:
            with Path(path).open("rb") as stream:
                data = stream.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", file) from None
    if len(data) > max_bytes:
        raise InputError(f"is larger than the limit of {max_bytes:,} bytes", file)
    return decode(data, file)
