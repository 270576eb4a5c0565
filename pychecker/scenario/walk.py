"""Finds the parts of one kind inside steps, checks and conditions."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import TypeVar

Part = TypeVar("Part")


def parts_of(value: object, kind: type[Part]) -> Iterator[Part]:
    """Every instance of a class in a piece of the model, or in a tuple of pieces."""
    pending = [value]
    while pending:
        current = pending.pop()
        if isinstance(current, kind):
            yield current
        if isinstance(current, tuple):
            pending += reversed(current)
        elif is_dataclass(current):
            pending += (getattr(current, field.name) for field in reversed(fields(current)))
