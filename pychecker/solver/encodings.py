"""Finding and reading a copy of the rules."""

from __future__ import annotations

import marshal
import os
import re
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pychecker.errors import EncodingError
from pychecker.solver.clauses import Clause, ClauseBuilder
from pychecker.solver.slicing import Slicer
from pychecker.solver.syntax import statements

_DECLARATION = re.compile(r"(local|steers|shared)\((.*)\)\.")


class Rule(NamedTuple):
    file: str
    line: int
    text: str


@dataclass(frozen=True)
class Encodings:
    """The rules, with what was worked out about them. `declared` are the `#defined` predicates."""

    directory: Path
    rules: tuple[Rule, ...]
    clauses: tuple[Clause, ...] = field(repr=False)
    name_bits: dict[str, int] = field(repr=False)
    local: frozenset[str]
    steering: frozenset[str]
    shared: frozenset[str]
    declared: frozenset[str]
    stand_in: Callable[[Encodings, Sequence[int], str], list[list[str]]] | None = None
    """If set, every step is solved by this, in place of `grounding.answer_sets`."""

    @cached_property
    def slicer(self) -> Slicer:
        return Slicer(self.clauses, self.declared)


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
    return _assemble(directory, _analyse(directory, read_sources(directory)))


def encodings_from(directory: Path, sources: dict[str, str]) -> Encodings:
    """Rules given as text, such as an altered copy. `directory` is only for messages."""
    return _assemble(directory, _analyse(directory, sources))


@cache
def _default_encodings() -> Encodings:
    directory = default_directory()
    return _assemble(directory, _cached_analysis(directory, read_sources(directory)))


def _assemble(directory: Path, analysis: Any) -> Encodings:
    rules, *rest = analysis
    return Encodings(directory, tuple(map(Rule._make, rules)), *rest)


def _analyse(directory: Path, sources: dict[str, str]) -> Any:
    builder = ClauseBuilder()
    rules: list[tuple[str, int, str]] = []
    clauses: list[Clause] = []
    kinds: dict[str, set[str]] = {k: set() for k in ("local", "steers", "shared", "#defined")}
    for file, source in sources.items():
        for line, text, tokens in statements(source):
            if match := _DECLARATION.fullmatch(text):
                kinds[match[1]].update(name.strip() for name in match[2].split(";"))
            elif text.startswith("#defined "):
                kinds["#defined"].add(tokens[1])
            elif text.startswith("#"):
                raise EncodingError(
                    f"{tokens[0]} cannot be used in an encoding",
                    str(directory / file),
                    line,
                    "The only directive is #defined; every .lp file in the folder is loaded.",
                )
            else:
                clauses += builder.clauses(len(rules), tokens)
                rules.append((file, line, text))
    return tuple(rules), tuple(clauses), builder.bits, *map(frozenset, kinds.values())


def _cached_analysis(directory: Path, sources: dict[str, str]) -> Any:
    """Analysis takes longer than a small question, so it is kept until an input changes."""
    from platformdirs import user_cache_path

    here = Path(__file__).parent
    code = [(here / name).read_bytes() for name in ("syntax.py", "clauses.py", "encodings.py")]
    path = user_cache_path("pychecker") / f"rules-{zlib.crc32(bytes(directory)):08x}.bin"
    with suppress(OSError, EOFError, ValueError, TypeError):
        inputs, analysis = marshal.loads(path.read_bytes())
        if inputs == (sources, code):
            return analysis
    analysis = _analyse(directory, sources)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch = path.with_suffix(f".{os.getpid()}")
        scratch.write_bytes(marshal.dumps(((sources, code), analysis)))
        scratch.replace(path)
    return analysis
