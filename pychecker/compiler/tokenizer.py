"""Splits Oracle text into the words that productions match."""

from __future__ import annotations

import re

#: Stands for the card's own name.
NAME = "~"

_WORD = re.compile(
    r"""
      "[^"]*"                                    # a quoted ability
    | \{[^{}]*\}                                 # a symbol
    | [+-]?(?:\d+|x|\*)/[+-]?(?:\d+|x|\*)(?!\w)  # +1/+1
    | (?:it|that|he|she|there)'s\b | and/or
    | 's\b | (?<=s)'(?!\w)                       # a possessive
    | \w+(?:-\w+|'(?!s\b)\w+)*
    | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_TYPOGRAPHY = str.maketrans("’‘“”−–\xa0", "''\"\"-— ")
_REMINDER = re.compile(r" ?\([^()]*\)")


def plain(text: str) -> str:
    """The text without reminder text (207.2a) or typographic variants."""
    text = re.sub(r"(?<= )--?(?= )", "—", text.translate(_TYPOGRAPHY))
    while (shorter := _REMINDER.sub("", text)) != text:
        text = shorter
    return text.strip()


def split(text: str) -> list[str]:
    """Words, symbols and punctuation. A quoted ability is one word."""
    found = _WORD.findall(text)
    words = []
    for word, following in zip(found, [*found[1:], "End"], strict=False):
        words.append("'s" if word == "'" else word)
        # Punctuation inside the closing quote also serves the sentence around it.
        if word.endswith(',"'):
            words.append(",")
        elif word.endswith(('."', ".'\"")) and (following[0].isupper() or following == "•"):
            words.append(".")
    return words
