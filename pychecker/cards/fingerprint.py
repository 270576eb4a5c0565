"""A digest of the code that turns card data into compiled rows."""

from __future__ import annotations

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_SOURCES = (
    "terms.py",
    "cards/compiler.py",
    "cards/model.py",
    "cards/names.py",
    "cards/rows.py",
    "cards/grammar/**/*",
    "cards/language/**/*",
    "cards/sources/fields.py",
    "cards/sources/scryfall.py",
)


@cache
def compiler_fingerprint() -> str:
    """Changes whenever a card might compile differently."""
    files = {
        path.relative_to(_PACKAGE).as_posix(): path
        for pattern in _SOURCES
        for path in _PACKAGE.glob(pattern)
        if path.suffix in {".py", ".toml", ".txt"}
    }
    digest = hashlib.sha256()
    for name, path in sorted(files.items()):
        digest.update(name.encode() + b"\0" + path.read_bytes().replace(b"\r\n", b"\n") + b"\0")
    return digest.hexdigest()[:16]
