"""A record of how the grammar read some text, for the tools that maintain it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from pychecker.compiler.ambiguity import uses_in
from pychecker.compiler.productions import Production
from pychecker.compiler.readings import Reading
from pychecker.compiler.scope import Refusal


@dataclass
class Audit:
    """The productions that were used, and why each unread paragraph was refused."""

    used: set[Production] = field(default_factory=set)
    refusals: list[Refusal] = field(default_factory=list)


_current: ContextVar[Audit | None] = ContextVar("audit", default=None)


@contextmanager
def auditing() -> Iterator[Audit]:
    """Record whatever is compiled inside the block."""
    audit = Audit()
    token = _current.set(audit)
    try:
        yield audit
    finally:
        _current.reset(token)


def note_reading(reading: Reading) -> None:
    if audit := _current.get():
        audit.used.update(use.production for use in uses_in(reading))


def note_refusal(refusal: Refusal) -> None:
    if audit := _current.get():
        audit.refusals.append(refusal)
