"""Keeps the mana of an ability that does not compile whole, so that "could produce" can be answered.

Each sentence that adds mana must compile alone. The others stay `unread`, so following the
instruction is still undecided.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from pychecker.cards.grammar.build import seq, without_unread_names
from pychecker.cards.grammar.parser import read
from pychecker.cards.grammar.scope import Refusal, Scope
from pychecker.terms import Term

_ADDS = re.compile(r"(?i)\badds?\b")
# Words by which one sentence could undo, repeat or redefine another.
_REACHES_ACROSS = re.compile(
    r"(?i)[\"•]|\b(instead|repeat|otherwise|produces?|rather than|x is|x can't|choose one)\b"
)


def with_mana_read(text: str, scope: Scope, unread: Callable[[str], Term]) -> Term | None:
    """The text's mana and, in place of each other sentence, what `unread` makes of it."""
    if not _ADDS.search(text) or _REACHES_ACROSS.search(re.sub(r", where X is", "", text)):
        return None
    steps: list[Term] = []
    for sentence in re.split(r"(?<=\.) ", text.strip()):
        if _ADDS.search(sentence):
            try:
                steps.append(without_unread_names(read("body", sentence, scope)))
            except Refusal:
                return None
        else:
            steps.append(unread(sentence))
            # A pronoun might now mean something in the unread sentence.
            scope.restore({"mentions": (), "affected": (), "that_much": None})
    return seq(*steps)
