"""What the lint reports."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple

from pychecker.errors import EncodingError
from pychecker.lint.usage import Signature
from pychecker.solver.encodings import Rule


class Finding(NamedTuple):
    """An error can make a step fail or go wrong; a warning marks what is dead, slow or stale."""

    file: str
    line: int
    severity: Literal["error", "warning"]
    kind: str
    cause: str
    suggestion: str

    def as_error(self, directory: Path) -> EncodingError:
        return EncodingError(self.cause, str(directory / self.file), self.line, self.suggestion)


def error(rule: Rule, kind: str, cause: str, suggestion: str) -> Finding:
    return Finding(rule.file, rule.line, "error", kind, cause, suggestion)


def warning(rule: Rule, kind: str, cause: str, suggestion: str) -> Finding:
    return Finding(rule.file, rule.line, "warning", kind, cause, suggestion)


def first_in_each_file(rules: list[Rule]) -> Iterable[Rule]:
    return {rule.file: rule for rule in reversed(rules)}.values()


def did_you_mean(wanted: Signature, known: Collection[Signature]) -> str:
    """The question, with a space after it; empty if no name is near."""
    names = get_close_matches(wanted.name, {other.name for other in known}, 1, 0.8)
    near = sorted(str(other) for other in known if other.name in names)
    return f"Did you mean {' or '.join(near)}? " if near else ""
