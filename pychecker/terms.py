"""Ground ASP terms as plain Python values.

A constant is a `str`, a number an `int`, a quoted string a `Text`, and a function a tuple of its
name and arguments: `gain_life(you,3)` is `("gain_life", "you", 3)`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True, order=True)
class Text:
    """A quoted string: the only way in which users' words enter a program."""

    value: str


Term: TypeAlias = "str | int | Text | tuple[Term, ...]"

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|-?\d+|[#\w]+\(?|[()]')
_ESCAPE = re.compile(r"\\(.)")
_UNWRITABLE = re.compile("[\0\ud800-\udfff]")


def quote(text: str) -> str:
    """Quote as clingo does. It cannot hold NUL or a lone surrogate, so those are replaced."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + _UNWRITABLE.sub("\ufffd", escaped) + '"'


def render(term: Term) -> str:
    """Write a term exactly as clingo prints it."""
    if isinstance(term, tuple):
        return f"{term[0]}({','.join(map(render, term[1:]))})"
    return quote(term.value) if isinstance(term, Text) else str(term)


def parse(text: str) -> Term:
    """Read one term as clingo prints it. A bare tuple gets the name ``""``."""
    open_functions: list[list[Term]] = [[]]
    for token in _TOKEN.findall(text):
        if token[0] == '"':
            value = _ESCAPE.sub(lambda m: "\n" if m[1] == "n" else m[1], token[1:-1])
            open_functions[-1].append(Text(value))
        elif token[-1] == "(":
            open_functions.append([token[:-1]])
        elif token == ")":
            finished = tuple(open_functions.pop())
            open_functions[-1].append(finished)
        else:
            open_functions[-1].append(int(token) if token[0] in "-0123456789" else token)
    return open_functions[0][0]


def name_of(term: Term) -> str:
    """The name of a function or constant; empty for numbers and strings."""
    head = term[0] if isinstance(term, tuple) else term
    return head if isinstance(head, str) else ""


def arguments(term: Term) -> tuple[Term, ...]:
    """The arguments of a function; none for anything else."""
    return term[1:] if isinstance(term, tuple) else ()


def subterms(term: Term) -> Iterator[Term]:
    """The term and everything inside it, outermost first."""
    pending = [term]
    while pending:
        current = pending.pop()
        yield current
        pending.extend(reversed(arguments(current)))


def chain(name: str, parts: Iterable[Term], empty: Term) -> Term:
    """Nest parts to the right under a binary function: `and(a,and(b,c))`."""
    items = list(parts)
    result = items.pop() if items else empty
    for item in reversed(items):
        result = (name, item, result)
    return result
