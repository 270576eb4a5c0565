"""The comment that opens each file of the encodings, compared with what the file does."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from pychecker.lint.usage import Signature, Usage
from pychecker.solver.encodings import Rule
from pychecker.solver.protocol import OUTPUTS

# What a header may leave out: see "Headers" in encodings/README.md.
READ_EVERYWHERE = {
    *("task", "seat", "playing", "active", "step", "zone", "former", "face", "is", "has"),
    *("ability", "bound", "mentions", "mentioned", "selected", "refers", "matches", "value"),
    *("holds", "sees", "packed", "binding", "option", "picked", *OUTPUTS),
    *("footprint", "reads", "writes", "causes", "watches"),
    *("watched", "read_anywhere", "continuously_read"),
}
DERIVED_EVERYWHERE = {
    *("select", "look_up", "test", "evaluate", "ask", "watch", "pack", "pack_frame", "context"),
    *("bind", "rebind", "option", "pick_between", *OUTPUTS),
}
STORED_EVERYWHERE = {"bound"}

_VERBS = {"Tasks": "handle", "Reads": "read", "Derives": "derive", "Stores": "store"}
_LABEL = re.compile(r"% ([A-Z]\w*): +(?=\S)")
_ENTRY = re.compile(r"([a-z]\w*)(?:/(\d{1,3})|\((.+)\))?")
_COMMA = re.compile(r",(?![^()]*\))")
_FORM = 'See "Headers" in the README of the encodings.'

Table = Mapping[Signature, list[Rule]]


class Complaint(NamedTuple):
    line: int
    cause: str
    suggestion: str


class Listing(NamedTuple):
    """For one label of one file: what a header may name there, and what it has to."""

    allowed: set[Signature]
    required: set[Signature]


def interface(file: str, usage: Usage, supplied: Collection[str]) -> dict[str, Listing]:
    """A predicate is part of the interface if it is stored, or if another file shares it."""

    def here(table: Table) -> set[Signature]:
        return {key for key, rules in table.items() if any(r.file == file for r in rules)}

    def elsewhere(key: Signature, *tables: Table) -> bool:
        return any(rule.file != file for table in tables for rule in table.get(key, ()))

    handled, read, derived = here(usage.handled), here(usage.read), here(usage.derived)
    stored = here(usage.stored)
    given = _without({key for key in derived if elsewhere(key, usage.read)}, DERIVED_EVERYWHERE)
    taken = {
        key
        for key in read - stored - given
        if key.name in supplied or elsewhere(key, usage.derived, usage.stored)
    }
    return {
        "Tasks": Listing(handled, handled),
        "Reads": Listing(read, _without(taken, READ_EVERYWHERE)),
        "Derives": Listing(derived, given),
        "Stores": Listing(stored, _without(stored, STORED_EVERYWHERE)),
    }


def _without(keys: set[Signature], names: Collection[str]) -> set[Signature]:
    return {key for key in keys if key.name not in names}


def complaints(source: str, listings: Mapping[str, Listing]) -> Iterator[Complaint]:
    header = list(takewhile(lambda line: line.startswith("%"), source.splitlines()))
    if not header or not header[0].strip("% ") or _label_of(header[0]):
        yield Complaint(1, "the file does not open with a comment that says its topic", _FORM)
        return
    named: dict[str, set[Signature]] = {label: set() for label in listings}
    for line, label, text in _entries(header):
        key = _signature(text)
        if key is None:
            advice = "Write name/2, name(First, Second) or name; put a colon before an explanation."
            yield Complaint(line, f"cannot read `{text}` under {label}", advice)
        elif key in listings[label].allowed:
            named[label].add(key)
        else:
            namesakes = sorted(other for other in listings[label].allowed if other.name == key.name)
            named[label].update(namesakes[:1])
            advice = f"Did you mean {namesakes[0]}?" if namesakes else "Take it out of the header."
            cause = f"the header names {key}, which the file does not {_VERBS[label]}"
            yield Complaint(line, cause, advice)
    for label, listing in listings.items():
        if missing := ", ".join(map(str, sorted(listing.required - named[label]))):
            cause = f"the header omits {missing}, which the file {_VERBS[label]}s"
            yield Complaint(1, cause, f"Add to the list `% {label}:`. {_FORM}")


def _label_of(line: str) -> re.Match[str] | None:
    match = _LABEL.match(line)
    return match if match and match[1] in _VERBS else None


def _entries(header: list[str]) -> Iterator[tuple[int, str, str]]:
    """A list goes on in the lines aligned with it; deeper ones go on with an explanation."""
    label, column = "", 0
    for number, line in enumerate(header, 1):
        indent = len(line) - len(line.lstrip("% "))
        if match := _label_of(line):
            label, column = match[1], match.end()
        elif indent > column:
            continue
        elif indent <= len("% "):
            label = ""
        if label:
            names = line[match.end() if match else indent :].partition(":")[0]
            entries = (entry.strip() for entry in _COMMA.split(_flattened(names)))
            yield from ((number, label, entry) for entry in entries if entry)


def _flattened(text: str) -> str:
    """Without the brackets inside arguments: `is(X, paid(Name))` is `is(X, paid)`."""
    kept, depth = [], 0
    for character in text:
        depth += character == "("
        if depth < 2:
            kept.append(character)
        depth -= character == ")"
    return "".join(kept)


def _signature(entry: str) -> Signature | None:
    match = _ENTRY.fullmatch(entry)
    if match is None:
        return None
    name, arity, arguments = match.groups()
    return Signature(name, arguments.count(",") + 1 if arguments else int(arity or 0))
