"""Describes compiled terms back in the project's own words."""

from __future__ import annotations

import re

from pychecker.cards.language.sorts import construct_of
from pychecker.terms import Term, Text, arguments

# Branches and defaults that say nothing.
_NOISE = re.compile(
    r"; if (?:so|that was done) \(do nothing\)(?=, if not \(do nothing\))"
    r"|, (?:otherwise|if not) \(do nothing\)"
    r"|(?<=; )if (?:so|that was done) \(do nothing\), "
    r"| \(any time\)|, entering normally| normally|, indefinitely"
)


def describe(term: Term, sort: str) -> str:
    """What a term of this sort means, in words."""
    return _NOISE.sub("", str(_words(term, sort)))


def _words(term: Term, sort: str) -> str | int:
    if isinstance(term, Text):
        return term.value
    construct = construct_of(term, sort)
    if construct is None:
        assert isinstance(term, int)
        return term
    return construct.wording.format(*map(_words, arguments(term), construct.parameters))
