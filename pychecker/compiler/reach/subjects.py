"""The objects that the subject of an unread clause might stand for."""

from __future__ import annotations

import re

from pychecker.compiler.build import both, flatten, join
from pychecker.compiler.parser import read
from pychecker.compiler.reach.terms import ANYTHING
from pychecker.compiler.scope import Refusal, Scope
from pychecker.terms import Term, arguments, name_of, subterms

# After these, further words might add objects or put them in another zone.
_WIDENS = re.compile(r"\b(and|or|cards?|spells?|battlefield|graveyards?|hands?|exile|librar)|,|'s ")
# No unread effect of a later layer can make these come out otherwise than when it applied.
_STABLE_TESTS = ("zone", "type", "subtype", "supertype", "token", "card", "spell")
_PLAYERS: tuple[Term, ...] = ("you", "opponents")


def subject_of(wording: str, scope: Scope) -> Term | None:
    """A selection with at least these objects, by the longest opening that the grammar reads."""
    words = wording.split()
    for length in range(len(words), 0, -1):
        if _WIDENS.search(" ".join(words[length:]).lower()):
            break
        try:
            selection = read("all_objects", " ".join(words[:length]), Scope(scope.source))
        except Refusal:
            continue
        # A short name may be a creature type too: "Sliver creatures".
        return widened(selection) if length == len(words) or name_of(selection) == "all" else None
    return None


def widened(selection: Term) -> Term:
    match selection:
        case "self" | "host":
            return selection
        case ("both", first, second):
            return ("both", widened(first), widened(second))
        case ("all", filter_):
            return ("all", _weakened(filter_))
    return ANYTHING


def _weakened(filter_: Term) -> Term:
    """Without the tests that read what changes in play, or in a later layer."""
    match name_of(filter_):
        case "and":
            return both(*map(_weakened, flatten("and", filter_)))
        case "or":
            sides = [_weakened(side) for side in flatten("or", filter_)]
            return "anything" if "anything" in sides else join("or", sides)
        case "non":
            (test,) = arguments(filter_)
            return filter_ if _weakened(test) == test else "anything"
        case "controlled_by" | "owned_by":
            return filter_ if arguments(filter_)[0] in _PLAYERS else "anything"
    return filter_ if name_of(filter_) in _STABLE_TESTS or filter_ == ("is", "self") else "anything"


def may_be_spells(selection: Term) -> bool:
    return selection == ANYTHING or "spell" in subterms(selection)
