"""Card names as people type them."""

from __future__ import annotations

import re
import unicodedata

_SPELLINGS = str.maketrans(
    dict.fromkeys("‘’‛ʼ`´′", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("®™", "")
    | {"꞉": ":", "æ": "ae"}
)
_SLASHES = re.compile(r" ?/+ ?")
_INVISIBLE = {"Mn", "Cc", "Cf", "Cs"}


def name_key(name: str) -> str:
    """What is left of a name without letter case, accents, typography and spacing.

    `Fire // Ice`, `fire/ice` and `Fire /// Ice` have one key.
    """
    key = " ".join(name.casefold().translate(_SPELLINGS).split())
    if not (key.isascii() and key.isprintable()):
        letters = unicodedata.normalize("NFKD", key).casefold()
        key = "".join(c for c in letters if unicodedata.category(c) not in _INVISIBLE).strip()
    return _SLASHES.sub("/", key)
