"""The result of `mana`, as text and as JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pychecker.checks.mana import ManaResult, Producer
from pychecker.checks.results import Coverage
from pychecker.report.verdicts import coverage_text
from pychecker.report.words import doubt_words


def mana_text(result: ManaResult) -> Iterator[str]:
    width = max((len(permanent.name) for permanent in result.permanents), default=0) + 4
    for player in result.scenario.players:
        rows = Counter(
            (p.name, _answer(p)) for p in result.permanents if p.controller == player.name
        )
        if rows:
            yield player.name
        for (name, answer), count in rows.items():
            yield f"  {f'{count} {name}' if count > 1 else name:{width}} {answer}"
    if not result.permanents:
        yield "There are no permanents."
    yield from coverage_text(result.scenario, Coverage())


def mana_json(result: ManaResult) -> dict[str, Any]:
    permanents = [
        {
            "name": permanent.name,
            "controller": permanent.controller,
            "could_produce": None if types is None else [letter.upper() for letter in types],
            "undecided": [doubt_words(doubt) for doubt in permanent.doubts],
        }
        for permanent in result.permanents
        for types in [permanent.could_produce]
    ]
    return {"permanents": permanents, "ignored": list(result.scenario.ignore)}


def _answer(permanent: Producer) -> str:
    if permanent.could_produce is None:
        return "undecided: " + "; ".join(map(doubt_words, permanent.doubts))
    return "".join(f"{{{letter.upper()}}}" for letter in permanent.could_produce) or "nothing"
