"""Finding and reading a copy of the rules."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pychecker.errors import EncodingError
from pychecker.solver.analysis import Summary, analyse, clauses_of
from pychecker.solver.clauses import Clause
from pychecker.solver.shelf import Shelf, cache_folder
from pychecker.solver.slicing import Slicer


class Rule(NamedTuple):
    file: str
    line: int
    text: str


@dataclass(frozen=True)
class Encodings:
    """The rules, with what was worked out about them.

    `declared` are the `#defined` predicates; `varying`, the arguments of `grounds_open`.
    """

    directory: Path
    rules: tuple[Rule, ...]
    clauses: Sequence[Clause] = field(repr=False)
    name_bits: dict[str, int] = field(repr=False)
    local: frozenset[str]
    steering: frozenset[str]
    shared: frozenset[str]
    varying: frozenset[str]
    declared: frozenset[str]
    stand_in: Callable[[Encodings, Sequence[int], str], list[list[str]]] | None = None
    """If set, every step is solved by this, in place of `grounding.answer_sets`."""

    @cached_property
    def slicer(self) -> Slicer:
        clauses = self.clauses
        shelf = clauses.shelf if isinstance(clauses, _ShelvedClauses) else Shelf()
        return Slicer(clauses, self.declared, shelf)


def default_directory() -> Path:
    """The wheel's copy, or in a checkout the top-level folder, so that edits apply at once."""
    package = Path(__file__).resolve().parents[1]
    shipped = package / "encodings"
    return shipped if shipped.is_dir() else package.parent / "encodings"


def read_sources(directory: Path) -> dict[str, str]:
    """The text of every `.lp` file, by its path within the folder."""
    paths = sorted(directory.rglob("*.lp"))
    if not paths:
        raise EncodingError(
            "there are no .lp files here",
            str(directory),
            suggestion="Name a copy of the project's encodings folder.",
        )
    try:
        return {
            path.relative_to(directory).as_posix(): path.read_text("utf-8-sig", "replace")
            for path in paths
        }
    except OSError as error:
        raise EncodingError(f"cannot be read: {error.strerror}", error.filename) from error


def load_encodings(directory: Path | None = None) -> Encodings:
    """Read the rules in a folder; by default, the project's own."""
    if directory is None:
        return _default_encodings()
    return encodings_from(directory, read_sources(directory))


def encodings_from(directory: Path, sources: dict[str, str]) -> Encodings:
    """Rules given as text, such as an altered copy. `directory` is only for messages."""
    summary, clauses = analyse(directory, sources, Shelf())
    return _assemble(directory, summary, clauses)


def _assemble(directory: Path, summary: Summary, clauses: Sequence[Clause]) -> Encodings:
    rules, bits, (local, steering, shared, varying, declared) = summary
    return Encodings(
        directory,
        tuple(map(Rule._make, rules)),
        clauses,
        bits,
        local,
        steering,
        shared,
        varying,
        declared,
    )


@cache
def _default_encodings() -> Encodings:
    directory, folder = default_directory(), cache_folder()
    code = sys.version.encode() + _stamp(Path(__file__).parent, ".py")
    stamp = code + _stamp(directory, ".lp")

    def shelf_for(summary: Summary) -> Shelf:
        # Names get their bits in the order they were met, which the rules alone do not determine.
        return Shelf(folder, stamp + " ".join(summary[1]).encode())

    summary = Shelf(folder, stamp).read("summary")
    if summary is None:
        summary, clauses = analyse(directory, read_sources(directory), Shelf(folder, code))
        shelf_for(summary).write("clauses", clauses)
        Shelf(folder, stamp).write("summary", summary)
    return _assemble(directory, summary, _ShelvedClauses(summary, shelf_for(summary)))


def _stamp(directory: Path, suffix: str) -> bytes:
    """Changes whenever a file with this suffix does."""
    seen = []
    for folder, _, names in os.walk(directory):
        for name in names:
            if name.endswith(suffix):
                status = Path(folder, name).stat()
                seen.append((folder, name, status.st_mtime_ns, status.st_size))
    return ascii(sorted(seen)).encode()


class _ShelvedClauses(Sequence[Clause]):
    """Loaded only on demand: a task whose candidates are on the shelf does not need them all."""

    def __init__(self, summary: Summary, shelf: Shelf) -> None:
        self.shelf = shelf
        self._summary = summary

    @cached_property
    def _clauses(self) -> tuple[Clause, ...]:
        return self.shelf.get("clauses", lambda: clauses_of(self._summary))

    def __len__(self) -> int:
        return len(self._clauses)

    def __iter__(self) -> Iterator[Clause]:
        return iter(self._clauses)

    def __getitem__(self, index: Any) -> Any:
        return self._clauses[index]
