"""The result of `loops`, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pychecker.checks.loops import LoopsResult
from pychecker.language.english.phrases import listed
from pychecker.report import shortfalls
from pychecker.report.english import counted
from pychecker.report.loops import loop_json, loop_outline
from pychecker.report.outline import Item, indented, outline_text
from pychecker.report.verdicts import coverage_json, coverage_outline
from pychecker.report.wording import Wording
from pychecker.terminal import paint


def loops_text(result: LoopsResult) -> Iterator[str]:
    wording = Wording(result.scenario)
    yield paint(loops_heading(result), "bold")
    items = [*loops_outline(wording, result), *coverage_outline(wording, result.coverage)]
    yield from outline_text(items, "  ")
    yield from indented(shortfalls.advice(wording, result.coverage.doubts))


def loops_heading(result: LoopsResult) -> str:
    player = result.scenario.player(result.player).name
    if result.loops:
        return f"{counted(len(result.loops), 'loop')} for {player}"
    return f"No loop {'is known ' * bool(result.undecided)}for {player}"


def loops_outline(wording: Wording, result: LoopsResult) -> list[Item]:
    items = [loop_outline(wording, loop) for loop in result.loops]
    if result.ruled_out and (result.loops or result.undecided):
        items.append(Item(f"there is none for {listed(result.ruled_out, 'or')}"))
    if result.undecided and result.loops:
        items.append(Item(f"none was found for {listed(result.undecided, 'or')}, but there may be"))
    return items


def loops_json(result: LoopsResult) -> dict[str, Any]:
    wording = Wording(result.scenario)
    return {
        "name": result.scenario.name,
        "player": result.scenario.player(result.player).name,
        "loops": [loop_json(wording, loop) for loop in result.loops],
        "ruled_out": list(result.ruled_out),
        "not_found": list(result.undecided),
        "complete": not result.undecided,
    } | coverage_json(wording, result.coverage)
