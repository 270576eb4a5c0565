"""The tense of a sentence that says what happens."""

from __future__ import annotations

import re
from typing import Literal

Tense = Literal["present", "past", "would"]

# The verb follows the first role, or else is the first of these.
_VERB = re.compile(r"(?<=> )(?:[a-z]+s)\b(?!')|\b(?:is|are|begins)\b")
_PAST = {"is": "was", "are": "were", "has": "had", "casts": "cast", "deals": "dealt"}
_PAST |= {"loses": "lost", "draws": "drew", "leaves": "left", "goes": "went", "wins": "won"}
_PAST |= {"becomes": "became", "begins": "began", "spends": "spent", "takes": "took"}
_PAST |= {"puts": "put", "taps": "tapped", "commits": "committed", "scries": "scried"}
_PLAIN = {"is": "be", "are": "be", "has": "have", "goes": "go", "scries": "scry"}


def in_tense(sentence: str, tense: Tense) -> str:
    """The sentence is in the present, with its roles still to be filled in."""
    if tense == "present":
        return sentence
    return _VERB.sub(lambda verb: _form(verb[0], tense), sentence, count=1)


def _form(verb: str, tense: Tense) -> str:
    plain = _PLAIN.get(verb) or re.sub(r"(?<=ch|sh)es$|s$", "", verb)
    if tense == "would":
        return f"would {plain}"
    return _PAST.get(verb) or f"{plain.removesuffix('e')}ed"
