"""Which of the color words and subtypes in a card's abilities its text spells out (612.2).

A keyword's definition is no part of the text: Mind Bend does not change fear.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from pychecker.compiler.grammar.phrases.nouns import noun
from pychecker.compiler.printed import COLORS
from pychecker.language.words import words_in
from pychecker.terms import Term, render

_REMINDER = re.compile(r"\([^()]*\)")
_WORD = re.compile(r"\b(?:[Nn]on-?)?((?:Time )?[A-Za-z][a-z]*(?:-[A-Z][a-z]+|'tan)?)")
_OF_A_TYPE = re.compile(r"(?:walk|cycling)$")


def implied_and_unclear(
    name: str, text: str, abilities: Iterable[Term]
) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    """The words that only the abilities have, and those that the two have unequally often."""
    used = Counter(word for ability in abilities for word in words_in(ability))
    written = Counter(_written(_REMINDER.sub("", text).replace(name, "~")))
    unequal = sorted((word for word in used | written if used[word] != written[word]), key=render)
    return (
        tuple(word for word in unequal if not written[word]),
        tuple(word for word in unequal if written[word]),
    )


def _written(text: str) -> Iterator[Term]:
    for word in _WORD.findall(text):
        stem = _OF_A_TYPE.sub("", word)
        if word.lower() in COLORS:
            yield ("color", COLORS[word.lower()])
        elif stem and (word[0].isupper() or stem != word):
            for _, found in noun(stem.split()):
                yield from words_in(found.meaning)
