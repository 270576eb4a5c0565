"""The second pass of reading: running the builders of every derivation against a `Scope`.

A builder sees one value for each slot. Where a slot has several readings, the builder is run again
for each, so builders must keep all their state in the scope.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pychecker.compiler.ambiguity import Ambiguity, surviving
from pychecker.compiler.chart import Chart
from pychecker.compiler.productions import TERMINALS, Ending, Production
from pychecker.compiler.scope import Refusal, Scope
from pychecker.compiler.templates import fill

# Far above any real card's needs; it keeps absurd input from taking for ever.
_MOST_BUILDS = 50_000

#: The fields of a `Scope` at some point.
State = dict[str, Any]


class TooManyReadings(Exception):
    """Reading was given up. No builder may take this for a refusal and go on."""


class _NoReading(Refusal):
    """A deferred slot has no reading. The reason lies within it."""


class Reading(NamedTuple):
    """A meaning of some words, the scope that it leaves, and how it was derived."""

    value: Any
    state: State
    production: Production
    start: int
    end: int
    parts: tuple[Reading, ...]


class _Deferred(NamedTuple):
    phrase: str
    start: int
    end: int


#: A value, the readings of the slots that went into it, and the state that they leave.
_Step = tuple[Any, tuple[Reading, ...], State]


class Reader:
    """Builds the readings of one text."""

    def __init__(self, chart: Chart, scope: Scope) -> None:
        #: Why the reading that got furthest was refused.
        self.reason = "no wording matches"
        self._refused_at = 0
        self._chart = chart
        self._scope = scope
        self._known: dict[tuple[str, int, int], list[tuple[State, list[Reading]]]] = {}
        self._builds = 0

    def readings(self, phrase: str, start: int, end: int, state: State) -> list[Reading]:
        """The distinct readings that are neither refused nor overridden. It disturbs the scope."""
        known = self._known.setdefault((phrase, start, end), [])
        for earlier, found in known:
            if earlier is state or earlier == state:
                return found
        found = []
        for ending, bounds in self._chart.match(phrase, start).get(end, ()):
            for values, parts, before in self._arguments(ending, bounds, state):
                for value, deferred, after in self._results(ending, values, before, end):
                    found.append(
                        Reading(value, after, ending.production, start, end, parts + deferred)
                    )
        if len(found) > 1:
            found = surviving(found)
        known.append((state, found))
        return found

    def _arguments(self, ending: Ending, bounds: tuple[int, ...], state: State) -> list[_Step]:
        """Each way to fill the slots from left to right, with a `_Deferred` for a `<@slot>`."""
        ways: list[_Step] = [([slot.default for slot in ending.slots], (), state)]
        for position, index in enumerate(ending.filled):
            phrase, is_deferred, _ = ending.slots[index]
            start, end = bounds[2 * position : 2 * position + 2]
            if is_deferred or phrase in TERMINALS:
                found = self._chart.match(phrase, start)[end]
                for values, _, _ in ways:
                    values[index] = _Deferred(phrase, start, end) if is_deferred else found
                continue
            ways = [
                ([*values[:index], part.value, *values[index + 1 :]], (*parts, part), part.state)
                for values, parts, before in ways
                for part in self.readings(phrase, start, end, before)
            ]
        return ways

    def _results(self, ending: Ending, values: list[Any], state: State, end: int) -> list[_Step]:
        """What the builder makes of these values, for each reading of its deferred slots."""
        self._builds += 1
        if self._builds > _MOST_BUILDS:
            raise TooManyReadings
        builder = ending.production.builder
        if isinstance(builder, str):
            return [(fill(builder, values, state), (), state)]
        results: list[_Step] = []
        untried: list[list[int]] = [[]]
        while untried:
            parts: list[Reading] = []
            try:
                results.append(self._run(builder, values, state, untried, parts))
            except Ambiguity:  # in a quoted ability
                raise
            except _NoReading:
                continue
            except Refusal as refusal:
                built = {part.start for part in parts}
                unbuilt = (v.start for v in values if type(v) is _Deferred and v.start not in built)
                if (reached := min(unbuilt, default=end)) >= self._refused_at:
                    self.reason, self._refused_at = str(refusal), reached
        return results

    def _run(
        self,
        builder: Callable[..., Any],
        values: list[Any],
        state: State,
        untried: list[list[int]],
        parts: list[Reading],
    ) -> _Step:
        """Run a builder on one choice of readings for its deferred slots, and note the others."""
        scope, choices = self._scope, untried.pop()

        def built(phrase: str, start: int, end: int) -> Any:
            if phrase in TERMINALS:
                return self._chart.match(phrase, start)[end]
            options = self.readings(phrase, start, end, scope.saved())
            if not options:
                raise _NoReading
            if len(parts) == len(choices):
                untried.extend([*choices, other] for other in range(1, len(options)))
                choices.append(0)
            parts.append(options[choices[len(parts)]])
            scope.restore(parts[-1].state)
            return _unshared(parts[-1].value)

        given = [partial(built, *v) if type(v) is _Deferred else _unshared(v) for v in values]
        scope.restore(state)
        takes_scope = builder.__code__.co_varnames[:1] == ("scope",)
        value = builder(scope, *given) if takes_scope else builder(*given)
        return value, tuple(parts), scope.saved() if takes_scope or parts else state


def _unshared(value: Any) -> Any:
    """Other derivations use the same value, so a builder gets its own copy of a list."""
    return value.copy() if type(value) is list else value
