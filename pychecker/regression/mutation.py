"""Mutation testing: would the suite notice a small fault in a rule?"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, zip_longest
from random import Random
from typing import NamedTuple, TypeVar

from pychecker.checks.workers import WorkerDied, in_workers
from pychecker.regression.record import Trace
from pychecker.regression.snapshots import check_with_snapshot
from pychecker.scenario.model import Scenario
from pychecker.search.options import Options
from pychecker.solver import Encodings
from pychecker.solver.mutants import Mutant, mutants_of
from pychecker.solver.probing import Memo, TooManySteps

Item = TypeVar("Item")

# A mutant has run away if it needs this many times the steps or seconds of the original, and more.
_SLACK = 20
_SPARE_STEPS = 200
_SPARE_SECONDS = 30
_BROAD_SCENARIOS = 3


class Fate(NamedTuple):
    """`killer` names the scenario that stopped passing, and `how` is its verdict or limit."""

    mutant: Mutant
    killer: str | None
    how: str | None
    candidates: int
    """How many scenarios might have killed it."""


def sample(encodings: Encodings, rules: Sequence[int], size: int, seed: int) -> list[Mutant]:
    """Mutants that load, drawn evenly from all the mutants of these rules."""
    mutants = [each for rule in rules for each in mutants_of(rule, encodings.rules[rule].text)]
    Random(seed).shuffle(mutants)
    return list(islice(filter(Mutant.loads, mutants), size))


@dataclass(frozen=True)
class Hunt:
    """Runs mutants against scenarios that pass, at most `tries` of them for each."""

    encodings: Encodings
    options: Options
    passing: Sequence[tuple[Scenario, Trace]]
    tries: int | None = None
    _memo: Memo = field(default_factory=Memo)

    def fates(self, mutants: Sequence[Mutant], jobs: int) -> Iterator[Fate]:
        options = replace(self.options, encodings=self.encodings)
        results = in_workers(self._first_kill, mutants, options, jobs, _died)
        for mutant, (killer, how) in zip(mutants, results, strict=True):
            yield Fate(mutant, killer, how, len(self._candidates(mutant)))

    def _candidates(self, mutant: Mutant) -> list[tuple[Scenario, Trace]]:
        """Those in which the rule fires, and those in which only the mutant might."""
        bit = 1 << mutant.rule
        firing = [entry for entry in self.passing if entry[1].fired & bit]
        loading = [entry for entry in self.passing if entry[1].loaded & ~entry[1].fired & bit]
        random = Random(mutant.text)
        firing = _cheap_and_varied(firing, random)
        if mutant.kind == "drop rule":
            return firing
        # Without one of its conditions, a rule may be loaded where it never was.
        others = [entry for entry in self.passing if not entry[1].loaded & bit]
        others = sorted(others, key=lambda entry: (-entry[1].fired.bit_count(), entry[0].name))
        return _interleaved(firing, _cheap_and_varied(loading, random), others[:_BROAD_SCENARIOS])

    def _first_kill(self, mutant: Mutant, options: Options) -> tuple[str | None, str | None]:
        altered = replace(mutant.applied_to(self.encodings), stand_in=self._memo)
        for scenario, trace in self._candidates(mutant)[: self.tries]:
            seconds = _SLACK * trace.seconds + _SPARE_SECONDS
            self._memo.steps_left = _SLACK * trace.steps + _SPARE_STEPS
            limits = replace(options.limits, timeout=seconds)
            try:
                result = check_with_snapshot(
                    scenario, replace(options, encodings=altered, limits=limits)
                ).result
            except (TooManySteps, MemoryError):
                return scenario.name, "limit"
            except Exception:
                # Faulty rules can make states that the search never expects.
                return scenario.name, "error"
            if result.verdict != "pass":
                return scenario.name, "limit" if result.coverage.limit else result.verdict
        return None, None


def _died(_: Mutant, error: WorkerDied) -> tuple[str | None, str | None]:
    return f"unknown: {error}", "error"


def _cheap_and_varied(
    entries: list[tuple[Scenario, Trace]], random: Random
) -> list[tuple[Scenario, Trace]]:
    """Cheapest first; but the cheapest are much alike, so every other one is picked at random."""
    ranked = sorted(entries, key=lambda entry: (entry[1].steps, entry[0].name))
    places = range(len(ranked))
    order = dict.fromkeys(_interleaved(places, random.sample(places, len(places))))
    return [ranked[place] for place in order]


def _interleaved(*groups: Sequence[Item]) -> list[Item]:
    return [item for row in zip_longest(*groups) for item in row if item is not None]
