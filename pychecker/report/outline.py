"""Nested statements with rule numbers, which every format can show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, Literal, NamedTuple

from pychecker.report.english import times
from pychecker.terminal import paint

Kind = Literal["step", "choice", "event", "illegal", "fact"]


class Item(NamedTuple):
    """A statement, the number of the rule behind it, and the statements under it."""

    text: str
    rule: str | None = None
    kind: Kind = "fact"
    parts: tuple[Item, ...] = ()
    also: str | None = None
    """In a brief ruling, the rule of the keyword or mechanism that is at work."""

    @property
    def citation(self) -> str:
        return ", ".join(filter(None, (self.rule, self.also)))


def outline_text(items: Iterable[Item], indent: str = "") -> Iterator[str]:
    for item in items:
        text = paint(item.text, "cyan") if item.kind == "choice" else item.text
        citation = paint(f" ({item.citation})", "dim") if item.rule else ""
        yield f"{indent}{text}{citation}"
        yield from outline_text(item.parts, f"{indent}  ")


def outline_json(items: Iterable[Item]) -> list[dict[str, Any]]:
    return [
        {"kind": item.kind, "text": item.text, "rule": item.rule, "parts": outline_json(item.parts)}
        | ({"also": item.also} if item.also else {})
        for item in items
    ]


def merged(items: Iterable[Item]) -> list[Item]:
    """Each run of equal items as one, with a count."""
    return [item._replace(text=times(item.text, len(list(run)))) for item, run in groupby(items)]


def flattened(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from flattened(item.parts)


def indented(lines: Iterable[str], levels: int = 1) -> Iterator[str]:
    return (f"{'  ' * levels}{line}" for line in lines)
