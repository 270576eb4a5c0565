"""Takes the conditions out of an unread sentence. They read the game, and change nothing."""

from __future__ import annotations

import re

from pychecker.compiler.reach.predicates import VERBS

_OPENING = re.compile(
    r"(?i)otherwise, |(as long as|during|once during|once each|on each|for each|while|until|unless"
    r"|if(?! [^,]*\b(would|causes?|triggers?|for (mana|\{))\b)) [^,]*, "
)
# It ends at the first point where the main clause might go on, so that too little is dropped.
_GOES_ON = "|".join(
    (*VERBS, "can't", "can", "must", "may", "attacks?", "blocks?", "doesn't", "don't", "enters?")
)
_CLOSING = re.compile(
    r"(?i),? (as long as|for each|while|where \w is|unless|as though|any time|except by|equal to"
    r"|if(?! able| [^,]*\b(would|causes?|triggers?)\b)) .*?"
    rf"(?=[,.;]|$| and (\S+ ){{0,3}}?({_GOES_ON})\b| and [+-])"
)


def without_conditions(sentence: str) -> tuple[str, str]:
    """The opening conditions, and the rest without any later ones."""
    opening = ""
    while found := _OPENING.match(sentence):
        opening, sentence = opening + found[0], sentence[found.end() :]
    return opening, _CLOSING.sub(lambda m: " equal" * (m[1] == "equal to"), sentence)
