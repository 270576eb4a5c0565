"""Reading text by the productions that the families register. This is all that a family imports.

Reading has two passes. Matching (`chart.py`) is context-free and finds every derivation. Building
(`readings.py`) runs the builders of each, from left to right, against a `Scope`, and drops those
that raise `Refusal` or are overridden. What is left must have one meaning (`ambiguity.py`).
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pychecker.compiler import tokenizer
from pychecker.compiler.ambiguity import Ambiguity, only_meaning
from pychecker.compiler.audit import note_reading
from pychecker.compiler.chart import Chart
from pychecker.compiler.productions import rule, rules, terminal
from pychecker.compiler.readings import Reader, TooManyReadings
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term

__all__ = ["Ambiguity", "Deferred", "read", "rule", "rules", "terminal"]

#: What a `<@slot>` gives a builder.
Deferred = Callable[[], Term]

# Far above any real card's needs; it keeps absurd input from taking for ever.
_MOST_WORDS = 300
_WORDS_QUOTED = 3


def read(phrase: str, text: str, scope: Scope) -> Any:
    """The meaning of the whole text as that phrase.

    Raises `Refusal` if it has none, or `Ambiguity` if it has two, and leaves the scope as it was.
    """
    chart = _chart(text)
    words = chart.written[:-1]
    require(len(words) <= _MOST_WORDS, "too long")
    before = scope.saved()
    reader = Reader(chart, scope)
    try:
        if len(words) not in chart.match(phrase, 0):
            rest = " ".join(words[chart.reached :][:_WORDS_QUOTED]).lower()
            raise Refusal(f'no wording goes on with "{rest}"')
        readings = reader.readings(phrase, 0, len(words), before)
    except (RecursionError, TooManyReadings):
        raise Refusal("too deeply nested") from None
    finally:
        scope.restore(before)
    require(readings, reader.reason)
    reading = only_meaning(readings, words)
    note_reading(reading)
    scope.restore(reading.state)
    return reading.value


@lru_cache(maxsize=256)
def _chart(text: str) -> Chart:
    """One text is read as several phrases, and a keyword's wording for each card that has it."""
    return Chart(tokenizer.split(text))
