"""Keeps the mana of an ability that does not compile whole, for "could produce".

Each sentence that adds mana must compile alone, its condition aside. The others stay `unread`, so
following the instruction is still undecided.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress

from pychecker.compiler.build import seq, without_unread_names
from pychecker.compiler.parser import read
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term, Text, name_of

_ADDS = re.compile(r"(?i)\badds?\b")
# Words by which one sentence could undo, repeat or redefine another.
_REACHES_ACROSS = re.compile(
    r"(?i)[\"•—]|\b(repeat|otherwise|produces?|rather than|(?<!where )x is|x can't)\b"
    r"|\binstead\b(?! of putting)"
)
_CONDITIONAL = re.compile(r"(?:Then if|If) (?!you do)[^,]*, (?P<then>(?:instead |you may )?add .*)")

_COLOR_CHOSEN = re.compile(r"Choose a color\. (Add \w+ mana of )that color")
_UNLESS_PAID = re.compile(r" unless [\w ]+ pays [^ ]*\.$")


def with_mana_read(text: str, scope: Scope, unread: Callable[[str], Term]) -> Term | None:
    """The text's mana and, in place of each other sentence, what `unread` makes of it."""
    if not _ADDS.search(text):
        return None
    text = _COLOR_CHOSEN.sub(r"\1any one color", text)
    steps: list[Term] = []
    for sentence in re.split(r"(?<=\.) ", text.strip()):
        if _ADDS.search(sentence):
            try:
                steps.append(_adding(sentence, scope, steps))
            except Refusal:
                return None
        elif _REACHES_ACROSS.search(sentence):
            return None
        else:
            steps.append(unread(sentence))
            # A pronoun might now mean something in the unread sentence.
            scope.restore({"mentions": (), "affected": (), "that_much": None})
    return seq(*steps)


def _adding(sentence: str, scope: Scope, steps: list[Term]) -> Term:
    """A sentence that adds mana. One that says "instead" takes the place of the last step."""
    with suppress(Refusal):
        return without_unread_names(read("body", sentence, scope))
    if unless := _UNLESS_PAID.search(sentence):
        # Nobody need pay (118.12a), so the mana could be produced.
        mana = read("body", sentence[: unless.start()] + ".", scope)
        return seq(("unread", Text(scope.source.name), scope.line, "harmless"), mana)
    found = _CONDITIONAL.fullmatch(sentence)
    if not found:
        raise Refusal("the mana is not understood")
    then = read("body", found["then"].replace("instead ", "").replace(" instead", ""), scope)
    condition: Term = ("unread_condition", Text(scope.source.name), scope.line)
    if "instead" not in found["then"]:
        return ("if", condition, then, "nothing")
    require(steps and name_of(steps[-1]) == "add_mana", "not clear what is replaced")
    return ("if", condition, then, steps.pop())
