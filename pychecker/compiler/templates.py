"""The notation that productions are written in. docs/wordings.md has examples.

A wording is a sequence of:

    word            that word, in any letter case; `cards?` matches "card" and "cards"
    (a|b c)         one of the alternatives
    [a|b c]         one of the alternatives, or nothing
    <phrase>        a slot: anything that the productions of that phrase match
    <phrase=term>   a slot whose value is that term when it is left out (otherwise None)
    <phrase+>       a list of one or more; `<phrase+and>` and `<phrase+or>` are lists in English
    <@phrase>       a slot that the builder evaluates itself, by calling it

A meaning is a term in which `$1` is the first slot, and `$actor` an attribute of the scope.
Without a name in front, `(a,b)` is a plain Python tuple.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, cast

from pychecker.compiler import tokenizer
from pychecker.terms import Term, parse

_PART = re.compile(r"<[^<>]+>|[()\[\]|]|[^<()\[\]|]+")
_NO_FIELDS: Mapping[str, Any] = {}


class Slot(NamedTuple):
    """A place in a wording that another phrase fills."""

    phrase: str
    deferred: bool
    default: Term | None


#: Words, and indexes into the wording's slots.
Expansion = tuple[str | int, ...]


def expand(wording: str) -> tuple[list[Slot], list[Expansion]]:
    """The slots of a wording, and every sequence that it can stand for."""
    slots: list[Slot] = []
    return slots, _alternatives(iter(_PART.findall(wording)), slots)


def _alternatives(parts: Iterator[str], slots: list[Slot]) -> list[Expansion]:
    finished: list[Expansion] = []
    current: list[Expansion] = [()]
    for part in parts:
        if part in ")]":
            break
        if part == "|":
            finished += current
            current = [()]
            continue
        options: list[Expansion]
        if part in "([":
            options = _alternatives(parts, slots) + ([()] if part == "[" else [])
        elif part[0] == "<":
            phrase, _, default = part.strip("<@>").partition("=")
            options = [(len(slots),)]
            slots.append(Slot(phrase, part[1] == "@", parse(default) if default else None))
        else:
            options = _spellings(part)
        current = [start + option for start in current for option in options]
    return finished + current


@cache
def _spellings(text: str) -> list[Expansion]:
    spellings: list[Expansion] = [()]
    for word in tokenizer.split(text.lower()):
        if word == "?":
            spellings += [(*spelling[:-1], str(spelling[-1])[:-1]) for spelling in spellings]
        else:
            spellings = [(*spelling, word) for spelling in spellings]
    return spellings


def fill(meaning: str, values: Sequence[Any], scope: Mapping[str, Any] = _NO_FIELDS) -> Term:
    """The term that a meaning stands for, given the values of its slots and the scope's fields."""
    if meaning == "$1":
        return cast("Term", values[0])

    def filled(term: Term) -> Any:
        if isinstance(term, tuple):
            return tuple(map(filled, term if term[0] else term[1:]))
        if isinstance(term, str) and term.startswith("#"):
            key = term[1:]
            return values[int(key) - 1] if key.isdigit() else scope[key]
        return term

    term: Term = filled(_skeleton(meaning))
    return term


@cache
def _skeleton(meaning: str) -> Term:
    return parse(meaning.replace("$", "#"))
