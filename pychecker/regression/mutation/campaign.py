"""Mutation testing: would the suite notice a small fault in a rule?"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2s
from itertools import islice
from random import Random

from pychecker.checks.workers import WorkerDied, in_workers
from pychecker.lint.diagnostics import loose_ends
from pychecker.regression.mutation.mutants import Mutant, allowing_for, mutants_of
from pychecker.regression.mutation.runs import Run, Score, try_mutants
from pychecker.scenario.model import Scenario, Use
from pychecker.search.options import Options
from pychecker.solver import Encodings

# Living mutants widen the slices, so the rules are sliced anew after rounds of growing length.
_FIRST_ROUND = 8
_ROUND_GROWTH = 4
# Loose mutants widen them most, and many die at once, so a few at a time go first.
_LOOSE_AT_A_TIME = 8
# One that has been in this many steps is everywhere, and is then tried only where its rule is.
_MOST_LOOSE_STEPS = 150


@dataclass
class Fate:
    """`killer` names the scenario that stopped passing, and `how` is its verdict, or `limit`.

    If `how` is `lint`, no scenario did, and `killer` is the kind of the finding.
    """

    steps: int = 0
    tried: int = 0
    """In how many scenarios the mutant changed a step."""
    killer: str | None = None
    how: str | None = None


def all_mutants(encodings: Encodings, rules: Iterable[int]) -> list[Mutant]:
    return [each for rule in rules for each in mutants_of(rule, encodings.rules[rule].text)]


def sample(encodings: Encodings, mutants: Iterable[Mutant], size: int, seed: int) -> list[Mutant]:
    """An even draw of those that load. It goes by their text, so an edit elsewhere keeps it."""

    def lot(mutant: Mutant) -> bytes:
        rule = encodings.rules[mutant.rule]
        return blake2s(f"{seed} {rule.text} {mutant.text}".encode()).digest()

    return list(islice(filter(Mutant.loads, sorted(mutants, key=lot)), size))


class Hunt:
    """Runs scenarios against mutants. One that has survived `tries` runs is given up on."""

    def __init__(
        self, encodings: Encodings, mutants: Iterable[Mutant], tries: int | None = None
    ) -> None:
        self.fates = {mutant: Fate() for mutant in mutants}
        self.left_out: list[Scenario] = []
        self._encodings = encodings
        self._tries = tries or float("inf")
        self._loose = [mutant for mutant in self.fates if mutant.is_loose(encodings)]

    def run(self, suite: Sequence[Scenario], options: Options, jobs: int) -> Iterator[Scenario]:
        """Fills in `fates`, giving each scenario when it is done with."""
        # Neighbours are much alike, so a mixed order kills sooner.
        mixed = sorted(suite, key=lambda scenario: Random(scenario.name).random())
        opening = _varied(mixed)
        for start in range(0, len(self._loose), _LOOSE_AT_A_TIME):
            few = self._loose[start : start + _LOOSE_AT_A_TIME]
            list(self._round([Run(each, few) for each in opening], options, 1))
        everyone = list(self.fates)
        tight = [mutant for mutant in everyone if mutant not in self._loose]
        runs = [Run(each, tight if each in opening else everyone) for each in mixed]
        start, length = 0, _FIRST_ROUND
        while start < len(runs):
            yield from self._round(runs[start : start + length], options, jobs)
            start, length = start + length, length * _ROUND_GROWTH

    def lint_survivors(self) -> None:
        """A fault that `rules lint` finds would not get past the tests either."""
        survivors = [mutant for mutant, fate in self.fates.items() if fate.killer is None]
        known = loose_ends(self._encodings) if survivors else set()
        for mutant in survivors:
            rules = tuple(rule for rule in mutant.applied_to(self._encodings).rules if rule.text)
            if new := loose_ends(replace(self._encodings, rules=rules)) - known:
                self.fates[mutant].killer, self.fates[mutant].how = min(new).kind, "lint"

    def _round(self, runs: list[Run], options: Options, jobs: int) -> Iterator[Scenario]:
        while living := self._living(dict.fromkeys(m for run in runs for m in run.mutants)):
            confined = frozenset(m for m in self._loose if self.fates[m].steps > _MOST_LOOSE_STEPS)
            wide = allowing_for(self._encodings, (m for m in living if m not in confined))
            due = (
                Run(run.scenario, left, confined)
                for run in runs
                if (left := self._living(run.mutants))
            )
            unfinished = []
            for score in in_workers(
                try_mutants, due, replace(options, encodings=wide), jobs, _died
            ):
                self._note(score)
                if score.untried:
                    unfinished.append(Run(score.run.scenario, list(score.untried)))
                else:
                    yield score.run.scenario
            runs = unfinished

    def _living(self, mutants: Iterable[Mutant]) -> list[Mutant]:
        fates = self.fates
        return [m for m in mutants if fates[m].killer is None and fates[m].tried < self._tries]

    def _note(self, score: Score) -> None:
        scenario = score.run.scenario
        if not score.passed and scenario not in self.left_out:
            self.left_out.append(scenario)
        for meeting in score.meetings:
            if self._living([meeting.mutant]):
                fate = self.fates[meeting.mutant]
                fate.steps += meeting.steps
                fate.tried += meeting.changed
                if meeting.failure:
                    fate.killer, fate.how = scenario.name, meeting.failure


def _varied(suite: Sequence[Scenario]) -> list[Scenario]:
    """A few small scenarios that have between them each kind of step and check."""
    kinds = [
        {part.verb if isinstance(part, Use) else type(part) for part in (*each.play, *each.expect)}
        for each in suite
    ]
    chosen: list[Scenario] = []
    while any(kinds):
        best = max(range(len(suite)), key=lambda n: (len(kinds[n]), -len(suite[n].cards)))
        chosen.append(suite[best])
        kinds = [some - kinds[best] for some in kinds]
    return chosen


def _died(run: Run, _: WorkerDied) -> Score:
    return Score(run, passed=False)
