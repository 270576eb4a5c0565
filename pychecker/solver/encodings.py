"""Finding and reading a copy of the rules."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple, TypeAlias

from pychecker.disk_cache import DiskCache, cache_folder
from pychecker.errors import EncodingError
from pychecker.solver.analysis import Analysis, analyse
from pychecker.solver.candidates import Slicer
from pychecker.solver.shapes import Shapes
from pychecker.solver.variables import ParsedRules

# The shown atoms of each answer set.
Answers: TypeAlias = list[list[str]]


class Rule(NamedTuple):
    file: str
    line: int
    text: str


@dataclass(frozen=True)
class Encodings:
    """The rules, with what was worked out about them and what they declare."""

    directory: Path
    rules: tuple[Rule, ...] = field(repr=False)
    name_bits: dict[str, int] = field(repr=False)
    slicer: Slicer
    parsed: ParsedRules
    local: frozenset[str]
    steering: frozenset[str]
    shared: frozenset[str]
    varying: dict[str, frozenset[str]]
    """By task, the predicates that `grounds_open` gives."""
    asked_by_card: dict[str, frozenset[str]]
    seldom: frozenset[str]
    declared: frozenset[str]
    """The `#defined` predicates."""
    stand_in: Callable[[Encodings, Sequence[int], str], Answers] | None = None
    """If set, every step is solved by this, in place of `grounding.answer_sets`."""

    @cached_property
    def shapes(self) -> Shapes:
        return Shapes(self.name_bits, self.slicer.places)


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
    shared = _code_cache(writes=False)
    analysis = analyse(directory, sources, shared)
    return _assemble(directory, analysis, DiskCache(), shared)


def _assemble(directory: Path, analysis: Analysis, disk: DiskCache, shared: DiskCache) -> Encodings:
    declared = analysis.declared("#defined")
    return Encodings(
        directory,
        tuple(map(Rule._make, analysis.rules)),
        analysis.name_bits,
        Slicer(analysis.clauses, declared, disk, shared),
        ParsedRules(analysis.rules, disk),
        local=analysis.declared("local"),
        steering=analysis.declared("slices_by"),
        shared=analysis.declared("shared"),
        varying=analysis.by_task("grounds_open"),
        asked_by_card=analysis.by_task("asked_by_card"),
        seldom=analysis.declared("seldom"),
        declared=declared,
    )


@cache
def _default_encodings() -> Encodings:
    directory = default_directory()
    for_rules = _code_cache().given(_stamp(directory, ".lp"))

    def analysed() -> tuple[object, ...]:
        return tuple(analyse(directory, read_sources(directory), _code_cache()))

    analysis = Analysis._make(for_rules.get("rules", analysed))
    # Names get their bits in the order they were met, which the rules alone do not determine.
    for_bits = for_rules.given(" ".join(analysis.name_bits).encode())
    return _assemble(directory, analysis, for_bits, _code_cache())


@cache
def _code_cache(writes: bool = True) -> DiskCache:
    """For what holds as long as the solver's code is the same."""
    stamp = sys.version.encode() + _stamp(Path(__file__).parent, ".py")
    return DiskCache(cache_folder(), stamp, writes)


def _stamp(directory: Path, suffix: str) -> bytes:
    """Changes whenever a file with this suffix does."""
    seen = []
    for folder, _, names in os.walk(directory):
        for name in names:
            if name.endswith(suffix):
                status = Path(folder, name).stat()
                seen.append((folder, name, status.st_mtime_ns, status.st_size))
    return ascii(sorted(seen)).encode()
