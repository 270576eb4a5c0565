"""Reads `.lp` text into rules, clauses and declarations, as plain data that can be cached."""

from __future__ import annotations

import marshal
import re
import zlib
from pathlib import Path
from typing import NamedTuple, TypeAlias

from pychecker.disk_cache import DiskCache
from pychecker.errors import EncodingError
from pychecker.solver.clauses import Clause, ClauseBuilder
from pychecker.solver.shapes import STRING
from pychecker.solver.syntax import statements

_DECLARATIONS = ("local", "slices_by", "shared", "grounds_open", "asked_by_card", "seldom")
_DECLARATION = re.compile(rf"({'|'.join(_DECLARATIONS)})\((.*)\)\.")
CONSTANT = re.compile(r"#const ([a-z][a-z_0-9]*) ?= ?(0|-?[1-9][0-9]{0,5})\.")

# One file's (line, text) rules, its clauses numbered from 0, and its (kind, name) declarations.
_File: TypeAlias = tuple[list[tuple[int, str]], list[Clause], list[tuple[str, str]]]


class Analysis(NamedTuple):
    """`rules` are (file, line, text). The clauses stay packed, since most runs need none."""

    rules: list[tuple[str, int, str]]
    name_bits: dict[str, int]
    declarations: list[tuple[str, str]]
    packed_clauses: bytes

    def clauses(self) -> list[Clause]:
        found: list[Clause] = marshal.loads(zlib.decompress(self.packed_clauses))
        return found

    def declared(self, kind: str) -> frozenset[str]:
        return frozenset(name for each, name in self.declarations if each == kind)

    def by_task(self, kind: str) -> dict[str, frozenset[str]]:
        """For declarations of a task and a predicate."""
        pairs = [pair.replace(" ", "").partition(",")[::2] for pair in self.declared(kind)]
        return {task: frozenset(name for of, name in pairs if of == task) for task, _ in pairs}


def analyse(directory: Path, sources: dict[str, str], disk: DiskCache) -> Analysis:
    """A file whose text is cached is not read again."""
    builder = ClauseBuilder()
    # Each file stays marshalled unless it is among these.
    cached: tuple[dict[str, int], dict[str, bytes]] = disk.read("files") or ({}, {})
    builder.bits, known = cached
    files: dict[str, _File] = {
        source: marshal.loads(known[source])
        if source in known
        else _analyse_file(directory / file, source, builder)
        for file, source in sources.items()
    }
    if disk.writes and files.keys() != known.keys():
        kept = {source: known.get(source) or marshal.dumps(files[source]) for source in files}
        disk.write("files", (builder.bits, kept))
    rules: list[tuple[str, int, str]] = []
    clauses: list[Clause] = []
    declarations: list[tuple[str, str]] = []
    for file, source in sources.items():
        own_rules, own_clauses, own_declarations = files[source]
        clauses += [(len(rules) + clause[0], *clause[1:]) for clause in own_clauses]
        rules += [(file, line, text) for line, text in own_rules]
        declarations += own_declarations
    constants = dict(name.split("=") for kind, name in declarations if kind == "#const")
    if constants:
        # A step is given only its slice of the rules, so each rule must stand alone.
        names = re.compile(rf"{STRING.pattern}|\b(?:{'|'.join(constants)})\b(?!\()")
        rules = [
            (file, line, names.sub(lambda found: constants.get(found[0], found[0]), text))
            for file, line, text in rules
        ]
    return Analysis(rules, builder.bits, declarations, zlib.compress(marshal.dumps(clauses), 1))


def _analyse_file(path: Path, source: str, builder: ClauseBuilder) -> _File:
    found: _File = ([], [], [])
    rules, clauses, declarations = found
    for line, text, tokens in statements(source):
        if match := _DECLARATION.fullmatch(text):
            declarations += [(match[1], name.strip()) for name in match[2].split(";")]
        elif constant := CONSTANT.fullmatch(text):
            declarations.append(("#const", f"{constant[1]}={constant[2]}"))
        elif text.startswith("#defined "):
            declarations.append(("#defined", tokens[1]))
        elif text.startswith("#"):
            raise EncodingError(
                f"{tokens[0]} cannot be used in an encoding",
                str(path),
                line,
                "The only directives are #defined and #const of a number; every file is loaded.",
            )
        else:
            clauses += builder.clauses(len(rules), tokens)
            rules.append((line, text))
    return found
