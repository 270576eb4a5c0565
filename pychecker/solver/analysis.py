"""Reads `.lp` text into rules, clauses and declarations, as plain data that can be shelved."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TypeAlias

from pychecker.errors import EncodingError
from pychecker.solver.clauses import Clause, ClauseBuilder
from pychecker.solver.shelf import Shelf
from pychecker.solver.syntax import statements

DECLARATIONS = ("local", "steers", "shared", "grounds_open", "#defined")
_DECLARATION = re.compile(r"(local|steers|shared|grounds_open)\((.*)\)\.")

# The rules as (file, line, text); the bit of each name; the names of each kind of declaration.
Summary: TypeAlias = tuple[list[tuple[str, int, str]], dict[str, int], list[frozenset[str]]]
# One file's (line, text) rules, its clauses numbered from 0, and its (kind, name) declarations.
_File: TypeAlias = tuple[list[tuple[int, str]], list[Clause], list[tuple[str, str]]]


def analyse(
    directory: Path, sources: dict[str, str], shelf: Shelf
) -> tuple[Summary, tuple[Clause, ...]]:
    """A file whose text is on the shelf is not read again."""
    builder = ClauseBuilder()
    shelved: tuple[dict[str, int], dict[str, _File]] = shelf.read("files") or ({}, {})
    builder.bits, known = shelved
    files: dict[str, _File] = {
        source: known.get(source) or _analyse_file(directory / file, source, builder)
        for file, source in sources.items()
    }
    if files.keys() != known.keys():
        shelf.write("files", (builder.bits, files))
    rules: list[tuple[str, int, str]] = []
    clauses: list[Clause] = []
    declared: list[tuple[str, str]] = []
    for file, source in sources.items():
        own_rules, own_clauses, declarations = files[source]
        clauses += [(len(rules) + clause[0], *clause[1:]) for clause in own_clauses]
        rules += [(file, line, text) for line, text in own_rules]
        declared += declarations
    kinds = [frozenset(name for kind, name in declared if kind == each) for each in DECLARATIONS]
    return (rules, builder.bits, kinds), tuple(clauses)


def clauses_of(summary: Summary) -> tuple[Clause, ...]:
    """The clauses of rules that were analysed before, with the same bits."""
    builder = ClauseBuilder()
    rules, builder.bits, _ = summary
    return tuple(
        clause
        for number, (_, _, text) in enumerate(rules)
        for statement in statements(text)
        for clause in builder.clauses(number, statement.tokens)
    )


def _analyse_file(path: Path, source: str, builder: ClauseBuilder) -> _File:
    found: _File = ([], [], [])
    rules, clauses, declarations = found
    for line, text, tokens in statements(source):
        if match := _DECLARATION.fullmatch(text):
            declarations += [(match[1], name.strip()) for name in match[2].split(";")]
        elif text.startswith("#defined "):
            declarations.append(("#defined", tokens[1]))
        elif text.startswith("#"):
            raise EncodingError(
                f"{tokens[0]} cannot be used in an encoding",
                str(path),
                line,
                "The only directive is #defined; every .lp file in the folder is loaded.",
            )
        else:
            clauses += builder.clauses(len(rules), tokens)
            rules.append((line, text))
    return found
