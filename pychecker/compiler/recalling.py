"""Turns the pattern of an event into a question about the past.

An event is judged as it happens, when only "you" and the players are known. So a test that refers
to anything else is lifted out of the pattern, and made when the question is asked.
"""

from __future__ import annotations

from pychecker.compiler.build import both, flatten, parts_of, substitute, uses
from pychecker.compiler.patterns import kinds_of
from pychecker.compiler.scope import require
from pychecker.language import constructs
from pychecker.terms import Term, arguments, name_of

_KNOWN_THEN = {"you", "opponents", "players"}
_BOUND_LATER = ("v", "x", "event_amount", "has_chosen")


def has_references(term: Term) -> bool:
    """Whether it needs something that is not known as the event happens."""
    references = {each.name for each in constructs() if each.sort == "Reference"} - _KNOWN_THEN
    return uses(term, *references, *_BOUND_LATER)


def history_of(pattern: Term, turn: str = "this") -> Term:
    """The `History` of such events in `this` turn or the `last`."""
    early, late = _split(pattern)
    require(not has_references(early), "history holds no references")
    # A scenario says how many lands were played before it starts, and only one pattern finds them.
    require(not late or "plays_land" not in kinds_of(pattern), "whose lands?")
    history: Term = ("past", early) if turn == "this" else ("last_turn", ("past", early))
    for role, test in reversed(late):
        history = ("whose", role, test, history)
    return history


def took_part(pattern: Term) -> Term:
    """The test for what could stand at the `_` of a pattern that has been seen this turn."""
    history = history_of(substitute(pattern, "_", "anything"))
    lifted = (arguments(part)[1] for part in parts_of(history) if name_of(part) == "whose")
    require(all(name_of(test) == "is" for test in lifted), "a test takes only a reference")
    return ("took_part", arguments(pattern)[0], history)


def _split(pattern: Term) -> tuple[Term, list[tuple[Term, Term]]]:
    if name_of(pattern) != "where":
        return pattern, []
    role, filter_, inner = arguments(pattern)
    tests = flatten("and", filter_)
    early = both(*(test for test in tests if not has_references(test)))
    late = [_asked_later(role, test, inner) for test in tests if has_references(test)]
    inner, more = _split(inner)
    if (role, early, inner) == ("subject", "spell", "casts"):
        early = "anything"
    return inner if early == "anything" else ("where", role, early, inner), late + more


def _asked_later(role: Term, test: Term, event: Term) -> tuple[Term, Term]:
    """Only who took part stays the same. The event's player is who then controlled its subject."""
    holder = (
        "owned_by" if kinds_of(event) == [("moves", "anywhere", "graveyard")] else "controlled_by"
    )
    if name_of(test) == holder and role == "subject" and name_of(event) == "moves":
        return "player", ("is", *arguments(test))
    identity = arguments(test)[0] if name_of(test) == "non" else test
    require(name_of(identity) == "is", "history holds no references")
    return role, test
