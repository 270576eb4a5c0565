"""Reads the footprint that is declared for each construct."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from pychecker.disk_cache import toml_tables
from pychecker.language.footprints.aspects import (
    FILE,
    BadFootprint,
    Footprint,
    clauses_of,
    declared,
)
from pychecker.language.sorts import Construct
from pychecker.terms import Term, arguments, name_of, parse

# How the footprint of an argument counts, where it is not simply part of the whole.
_TREATMENTS = ("skips", "changes", "governs", "grants")
_VERBS = {"reads", "writes", "causes", "explicit", *_TREATMENTS}


class Declaration(NamedTuple):
    """What a construct does by itself, and the treatment of its arguments, numbered from 1."""

    own: Footprint
    treatments: dict[int, str]


@cache
def entries() -> dict[tuple[str, str], list[tuple[Term, str]]]:
    """By sort and name, each pattern with its declaration, in the order of the files."""
    found: dict[tuple[str, str], list[tuple[Term, str]]] = {}
    for file in toml_tables("footprints", sorted(set(FILE.parent.glob("*.toml")) - {FILE})):
        for sort, table in file.items():
            for keys, text in table.items():
                for key in keys.split():
                    pattern = parse(key) if "(" in key else key
                    found.setdefault((sort, name_of(pattern)), []).append((pattern, text))
    return found


def declaration_of(term: Term, construct: Construct) -> Declaration | None:
    """The first entry that fits, or else the one for the whole sort."""
    table = entries()
    for pattern, text in table.get((construct.sort, construct.name), ()):
        if pattern == construct.name or _fits(term, pattern):
            return read_declaration(text)
    whole_sort = table.get((construct.sort, "*"))
    return read_declaration(whole_sort[0][1]) if whole_sort else None


@cache
def read_declaration(text: str) -> Declaration:
    clauses = clauses_of(text)
    if unknown := clauses.keys() - _VERBS:
        raise BadFootprint(f'"{text}": a clause cannot begin with {min(unknown)}')
    treatments = {int(n): verb for verb in _TREATMENTS for n in clauses.get(verb, ())}
    return Declaration(declared(clauses), treatments)


def _fits(term: Term, pattern: Term) -> bool:
    if not isinstance(pattern, tuple):
        return pattern in ("_", term)
    parts, wanted = arguments(term), arguments(pattern)
    same_shape = (name_of(term), len(parts)) == (pattern[0], len(wanted))
    return same_shape and all(map(_fits, parts, wanted))
