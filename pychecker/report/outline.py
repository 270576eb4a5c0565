"""Nested statements with rule numbers, which every format can show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Literal

from pychecker.terminal import paint

Kind = Literal["step", "choice", "event", "illegal", "fact"]


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    rule: str | None = None
    kind: Kind = "fact"
    parts: tuple[Item, ...] = ()


def outline_text(items: Iterable[Item], indent: str = "") -> Iterator[str]:
    for item in items:
        text = paint(item.text, "cyan") if item.kind == "choice" else item.text
        yield f"{indent}{text}{paint(f' ({item.rule})', 'dim') if item.rule else ''}"
        yield from outline_text(item.parts, f"{indent}  ")


def outline_json(items: Iterable[Item]) -> list[dict[str, Any]]:
    return [
        {"kind": item.kind, "text": item.text, "rule": item.rule, "parts": outline_json(item.parts)}
        for item in items
    ]


def merged(items: Iterable[Item]) -> list[Item]:
    """Each run of equal items as one, with a count."""
    runs = ((item, len(list(alike))) for item, alike in groupby(items))
    return [item if n == 1 else replace(item, text=f"{item.text} (×{n:,})") for item, n in runs]


def flattened(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from flattened(item.parts)


def indented(lines: Iterable[str], levels: int = 1) -> Iterator[str]:
    return (f"{'  ' * levels}{line}" for line in lines)
