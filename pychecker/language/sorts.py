"""The sorts and constructs of the language, and the type check."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pychecker.disk_cache import toml_tables
from pychecker.errors import PycheckerError
from pychecker.terms import Term, Text, arguments, name_of, render

_PRIMITIVES = {"Number": int, "Text": Text}
_ASPECTS = Path(__file__).parent / "footprints" / "aspects.toml"


class IllTyped(PycheckerError):
    """A term is not of the sort that its place requires."""


class Construct(NamedTuple):
    """One way to build a term of a sort. `wording` has a `{0}` for each parameter."""

    sort: str
    name: str
    parameters: tuple[str, ...]
    wording: str

    def __str__(self) -> str:
        return f"{self.sort}.{self.name}/{len(self.parameters)}"


@cache
def _tables() -> dict[str, dict[str, str]]:
    merged: dict[str, dict[str, str]] = {}
    paths = sorted(Path(__file__).parent.glob("*.toml"))
    aspects, *files = toml_tables("constructs", [_ASPECTS, *paths])
    for file in files:
        for sort, entries in file.items():
            merged.setdefault(sort, {}).update(entries)
    tables = (aspects[name] for name in ("characteristics", "state", "records", "events"))
    merged["GameAspect"] = {name: words for table in tables for name, words in table.items()}
    return merged


@cache
def constructs() -> tuple[Construct, ...]:
    """Every construct, under the sort that declares it."""
    return tuple(construct for sort in _tables() for construct in _declared_by(sort))


@cache
def _declared_by(sort: str) -> list[Construct]:
    found = []
    for key, wording in _tables().get(sort, {}).items():
        if not key[0].isupper():
            name, _, rest = key.partition("(")
            parameters = tuple(rest.rstrip(")").replace(",", " ").split())
            found.append(Construct(sort, name, parameters, wording))
    return found


def included_sorts() -> list[tuple[str, str]]:
    """Each sort with each that it includes whole."""
    return [(sort, key) for sort, keys in _tables().items() for key in keys if key[0].isupper()]


@cache
def _included(sort: str) -> tuple[str, ...]:
    """The sort itself, then the sorts that it includes."""
    keys = () if sort in _PRIMITIVES else _tables()[sort]
    return (sort, *(inner for key in keys if key[0].isupper() for inner in _included(key)))


@cache
def _members(sort: str) -> dict[tuple[str, int], Construct]:
    # Reversed, so that a sort's own construct hides an included one of the same name.
    return {
        (construct.name, len(construct.parameters)): construct
        for inner in reversed(_included(sort))
        for construct in _declared_by(inner)
    }


def construct_of(term: Term, sort: str) -> Construct | None:
    """The outermost construct of a term of this sort; None for a number or a text."""
    construct = _members(sort).get((name_of(term), len(arguments(term))))
    if construct is None and not any(
        type(term) is kind and name in _included(sort) for name, kind in _PRIMITIVES.items()
    ):
        raise IllTyped(f"{render(term)} is not of the sort {sort}")
    return construct


def typed_parts(term: Term, sort: str) -> Iterator[tuple[Term, Construct]]:
    """The term and each term inside it with its construct, outermost first."""
    pending = [(term, sort)]
    while pending:
        term, sort = pending.pop()
        if construct := construct_of(term, sort):
            yield term, construct
            pending += zip(arguments(term)[::-1], construct.parameters[::-1], strict=True)


def constructs_in(term: Term, sort: str) -> set[Construct]:
    """The constructs that a term uses."""
    return {construct for _, construct in typed_parts(term, sort)}


def check(term: Term, sort: str) -> None:
    """Raise `IllTyped` unless the term is of the sort."""
    constructs_in(term, sort)
