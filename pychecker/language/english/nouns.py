"""A filter as a noun phrase: "another nontoken creature you control"."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from pychecker.language.english.phrases import Noun, listed
from pychecker.terms import Term, arguments, name_of

_HEADS = ("subtype", "type", "permanent", "token", "spell", "card", "player", "commander")
_HEADS_TOO = ("stack_ability", "triggered_ability", "activated_ability")
_ADJECTIVES = frozenset(
    {"supertype", "color", "colorless", "monocolored", "multicolored", "tapped", "marked"}
    | {"attacking", "blocking", "blocked", "unblocked"}
)
_NEGATED = {"tapped": "untapped", "blocked": "unblocked"}
_PLAYERS = {"opponents": "opponent", "players": "player"}
_OWNED_ZONES = (("zone", "hand"), ("zone", "graveyard"), ("zone", "library"))
_ON_BATTLEFIELD = ("zone", "battlefield")


def noun_for(wanted: Term, say: Callable[[Term], str]) -> Noun:
    """`say` words a single test."""
    tests = list(_joined("and", wanted))
    before: list[str] = []
    heads: list[tuple[int, str]] = []
    after: list[str] = []
    referent = ""
    for test in _without_redundancy(tests):
        name, inner = name_of(test), next(iter(arguments(test)), "")
        if name == "is" and inner in _PLAYERS:
            heads.append((0, _PLAYERS[str(inner)]))
        elif name == "is":
            referent = say(test)
        elif test == ("non", ("is", "self")):
            before.insert(0, "another")
        elif (rank := _rank(test)) is not None:
            heads.append((rank, listed(map(say, _joined("or", test)), "or")))
        elif all(name_of(part) in _ADJECTIVES for part in _joined("or", test)):
            before.append(listed(map(say, _joined("or", test)), "or"))
        elif name == "non" and (name_of(inner) in _ADJECTIVES or _rank(inner) is not None):
            word = say(inner)
            before.append(_NEGATED.get(word) or f"non{'-' * word[0].isupper()}{word}")
        elif name == "or":
            options = [noun_for(part, say) for part in _joined("or", test)]
            if len(tests) == 1 and not any(option.definite for option in options):
                return Noun("", listed((n for one in options for n in _nouns(one)), "or"), "")
            either = listed((_as_complement(option) for option in options), "or")
            if len(tests) == 1:
                return Noun("", either, "", definite=True)
            after.append(f"that is {either}")
        else:
            after.append(say(test))
    head = " ".join(word for _, word in sorted(heads, key=lambda pair: pair[0]))
    if referent:
        conditions = " ".join([*before, head, *after]).strip()
        if head and referent.startswith(("those ", "them")):
            return Noun(" ".join(before), head, " ".join([*after, "among them"]))
        return Noun("", referent, f"(if {conditions})" if conditions else "", definite=True)
    head = head or _implied_head(tests)
    return Noun(" ".join(before), head, " ".join(after))


def _without_redundancy(tests: list[Term]) -> Iterator[Term]:
    """Leave out what goes without saying, and make one test of a zone and its owner."""
    names = {name_of(test) for test in tests}
    zone = next((test for test in tests if test in _OWNED_ZONES), None)
    for test in tests:
        if zone and name_of(test) == "owned_by":
            yield ("zone_of", *arguments(zone), *arguments(test))
        elif not (
            test in (_ON_BATTLEFIELD, "anything")
            or (test == zone and "owned_by" in names)
            or (test == ("zone", "stack") and "spell" in names)
            or (test == "player" and "is" in names)
        ):
            yield test


def _nouns(noun: Noun) -> list[str]:
    return [noun.said()] if noun.before or noun.after else re.split(", | or ", noun.said())


def _as_complement(noun: Noun) -> str:
    return noun.said("a") if noun.head else f"{noun.before} {noun.after}".strip()


def _implied_head(tests: list[Term]) -> str:
    if ("zone", "stack") in tests:
        return ""
    zones = [test for test in tests if name_of(test) == "zone"]
    return "" if not zones else "permanent" if _ON_BATTLEFIELD in zones else "card"


def _rank(test: Term) -> int | None:
    """Where a test stands among the nouns of a phrase, if it is one or a choice of several."""
    names = [name_of(part) for part in _joined("or", test)]
    order = (*_HEADS, *_HEADS_TOO)
    return order.index(names[0]) if all(name in order for name in names) else None


def _joined(connective: str, term: Term) -> Iterator[Term]:
    if name_of(term) != connective:
        yield term
        return
    for part in arguments(term):
        yield from _joined(connective, part)
