"""Reads `state.toml`, which declares each kind of fact that a state can hold."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pychecker.disk_cache import parsed_toml
from pychecker.errors import EncodingError
from pychecker.solver.encodings import default_directory
from pychecker.terms import Term, arguments, name_of, parse, render

FILE = "state.toml"

_FIELDS = {"outcome": bool, "ignoring": str, "aspect": str, "supplied": bool, "exported": bool}
_PLACE = re.compile(r"(.*) \(at line (\d+), column \d+\)")


class Lifetime(StrEnum):
    FIXED = "fixed"
    LASTING = "lasting"
    REFRESHED = "refreshed"
    TRANSIENT = "transient"


class Kind(NamedTuple):
    """A predicate, or one `status` of it: the name of its last argument, as in `is(_, tapped)`."""

    predicate: str
    status: str = ""

    def __str__(self) -> str:
        return f"{self.status} of {self.predicate}" if self.status else self.predicate


@dataclass(frozen=True)
class Declared:
    """One kind of fact. `pattern` is the fact with a sort's name for each argument."""

    pattern: Term
    lifetime: Lifetime
    line: int
    outcome: bool = False
    ignoring: str = ""
    aspect: str = ""
    supplied: bool = False
    exported: bool = False

    @cached_property
    def kind(self) -> Kind:
        last = name_of(arguments(self.pattern)[-1]) if arguments(self.pattern) else ""
        return Kind(name_of(self.pattern), last if last[:1].islower() else "")

    @cached_property
    def sorts(self) -> tuple[Term, ...]:
        """Of its arguments, with those of the status in place of the status."""
        parts = arguments(self.pattern)
        return (*parts[:-1], *arguments(parts[-1])) if self.kind.status else parts


@dataclass(frozen=True, eq=False)
class Declarations:
    """`sorts` has the members of each sort, and `derived` the patterns of some other predicates."""

    path: Path
    facts: Mapping[Kind, Declared]
    sorts: Mapping[str, tuple[Term, ...]]
    derived: tuple[Term, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return load_declarations, (self.path.parent,)

    @cached_property
    def arities(self) -> dict[str, int]:
        return {kind.predicate: len(arguments(it.pattern)) for kind, it in self.facts.items()}

    @cached_property
    def with_statuses(self) -> frozenset[str]:
        """The predicates that are declared one status at a time."""
        return frozenset(kind.predicate for kind in self.facts if kind.status)

    @cached_property
    def never_counted(self) -> frozenset[str]:
        """The predicates with no part in an outcome."""
        counted = {kind.predicate for kind, declared in self.facts.items() if declared.outcome}
        return frozenset(self.arities.keys() - counted)

    def kind_of(self, fact: Term) -> Kind:
        predicate = name_of(fact)
        has_status = predicate in self.with_statuses and arguments(fact)
        return Kind(predicate, name_of(arguments(fact)[-1]) if has_status else "")

    def require(self, predicate: str, status: str = "") -> None:
        """For Python that reads the state, where a misspelt name would read as an empty table."""
        if (predicate, status) in self.facts if status else predicate in self.arities:
            return
        from difflib import get_close_matches

        names = {kind.status if status else kind.predicate for kind in self.facts}
        near = "".join(
            f"Did you mean {n}?" for n in get_close_matches(status or predicate, names, 1)
        )
        cause = f"Python reads {Kind(predicate, status)}, which is not declared"
        raise EncodingError(cause, str(self.path), suggestion=near or "Declare it there.")


def load_declarations(directory: Path) -> Declarations:
    """Those of a copy of the encodings, or the project's if it has none."""
    path = directory / FILE if (directory / FILE).is_file() else default_directory() / FILE
    try:
        return _read(path, path.read_text("utf-8-sig", "replace"))
    except OSError as error:
        raise EncodingError(f"cannot be read: {error.strerror}", str(path)) from error


@lru_cache(maxsize=4)
def _read(path: Path, text: str) -> Declarations:
    try:
        (tables,) = parsed_toml("state", [text])
    except ValueError as error:
        place = _PLACE.fullmatch(str(error))
        cause, line = (place[1], int(place[2])) if place else (str(error), None)
        raise EncodingError(cause, str(path), line, "The file is TOML.") from error
    reader = _Reader(path, text, tables)
    return Declarations(path, reader.facts(), reader.sorts(), reader.derived())


class _Reader:
    def __init__(self, path: Path, text: str, tables: dict[str, Any]) -> None:
        self._path = path
        self._tables = tables
        starts = (line.partition(" = ")[0].strip('"[]') for line in text.splitlines())
        self._lines = {key: number for number, key in enumerate(starts, 1)}
        known = [*Lifetime, "sorts", "derived"]
        for name, table in tables.items():
            if name not in known or not isinstance(table, dict):
                raise self._fault(name, "is no table", f"The tables are {', '.join(known)}.")

    def facts(self) -> dict[Kind, Declared]:
        found: dict[Kind, Declared] = {}
        for declared in self._declared():
            if first := found.get(declared.kind):
                cause = f"{declared.kind} is also declared at line {first.line}"
                raise EncodingError(cause, str(self._path), declared.line, "Keep one of the two.")
            found[declared.kind] = declared
        return found

    def sorts(self) -> dict[str, tuple[Term, ...]]:
        found = {}
        for sort, members in self._tables.get("sorts", {}).items():
            if not isinstance(members, list):
                raise self._fault(sort, "is not a list", 'Write Sort = ["name(Sort, Sort)"].')
            found[sort] = tuple(self._pattern(member, sort) for member in members)
        return found

    def derived(self) -> tuple[Term, ...]:
        return tuple(self._pattern(key, key) for key in self._tables.get("derived", ()))

    def _declared(self) -> Iterator[Declared]:
        for lifetime in Lifetime:
            for key, fields in self._tables.get(lifetime, {}).items():
                if not isinstance(fields, dict) or any(
                    type(value) is not _FIELDS.get(name) for name, value in fields.items()
                ):
                    listed = ", ".join(f"{n} ({kind.__name__})" for n, kind in _FIELDS.items())
                    raise self._fault(key, "has a wrong field", f"The fields are {listed}.")
                if ("outcome" in fields) != (lifetime in (Lifetime.LASTING, Lifetime.REFRESHED)):
                    advice = "Give `outcome` for each lasting or refreshed fact, and for no other."
                    raise self._fault(key, f"does not fit [{lifetime}]", advice)
                fields = {"supplied": lifetime is Lifetime.FIXED, **fields}
                yield Declared(self._pattern(key, key), lifetime, self._lines.get(key, 1), **fields)

    def _pattern(self, text: object, key: str) -> Term:
        written = str(text).replace(" ", "")
        if re.fullmatch(r"[A-Za-z][\w(),]*", written):
            try:
                if render(pattern := parse(written)) == written:
                    return pattern
            except IndexError:
                pass
        raise self._fault(key, f"has `{text}`, which is no pattern", "Write name(Sort, Sort).")

    def _fault(self, key: str, problem: str, advice: str) -> EncodingError:
        return EncodingError(f"{key} {problem}", str(self._path), self._lines.get(key), advice)
