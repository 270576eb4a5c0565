"""A digest of the code that turns card data into compiled rows."""

from __future__ import annotations

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_SOURCES = (
    "terms.py",
    "cards/names.py",
    "cards/rows.py",
    "compiler/**/*",
    "language/**/*",
    "cards/sources/fields.py",
    "cards/sources/scryfall.py",
)


@cache
def compiler_fingerprint() -> str:
    """Changes whenever a card might compile differently."""
    return digest_of(
        b"".join(name.encode() + b"\0" + source + b"\0" for name, source in _sources())
    )


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _sources() -> list[tuple[str, bytes]]:
    files = {
        path.relative_to(_PACKAGE).as_posix(): path
        for pattern in _SOURCES
        for path in _PACKAGE.glob(pattern)
        if path.suffix in {".py", ".toml", ".txt"}
    }
    return [(name, files[name].read_bytes().replace(b"\r\n", b"\n")) for name in sorted(files)]
