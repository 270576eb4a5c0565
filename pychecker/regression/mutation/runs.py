"""One scenario against some mutants.

The scenario is run once under the sound rules. A mutant that changes none of its steps would play
the same game, so only the few that do change one need a run of their own.
"""

from __future__ import annotations

import time
from dataclasses import replace
from typing import NamedTuple

from pychecker.checks.results import ScenarioResult
from pychecker.errors import EncodingError
from pychecker.regression.audit import check_audited
from pychecker.regression.mutation.mutants import Mutant, allowing_for
from pychecker.regression.probing import TooManySteps, Transcript
from pychecker.regression.writes import WriteAudit
from pychecker.scenario.model import Scenario
from pychecker.search.budget import Budget, LimitReached
from pychecker.search.game import encodings_of
from pychecker.search.options import Options
from pychecker.solver import Encodings
from pychecker.solver.declarations import load_declarations

# A mutant has run away if it needs this many times the steps or seconds of the original, and more.
_SLACK = 3
_SPARE_STEPS = 1000
_SPARE_SECONDS = 4
# The original's steps may have been remembered, and taken no time.
_SECONDS_FOR_A_STEP = 0.01


class Run(NamedTuple):
    """The slices allow for all the `mutants` but those that are `confined` to their rule's."""

    scenario: Scenario
    mutants: list[Mutant]
    confined: frozenset[Mutant] = frozenset()


class Meeting(NamedTuple):
    """How many steps had a mutant's rule, whether it changed one, and how that was noticed."""

    mutant: Mutant
    steps: int
    changed: bool = False
    failure: str | None = None


class Score(NamedTuple):
    """`passed` is whether the scenario does under the sound rules."""

    run: Run
    passed: bool
    meetings: tuple[Meeting, ...] = ()
    untried: tuple[Mutant, ...] = ()


def try_mutants(run: Run, options: Options) -> Score:
    sound, started = Transcript(mutants=run.mutants), time.monotonic()
    if _checked(run.scenario, options, encodings_of(options), sound).verdict != "pass":
        return Score(run, passed=False)
    seconds = max(time.monotonic() - started, _SECONDS_FOR_A_STEP * sound.length)
    limits = replace(options.limits, timeout=_SLACK * seconds + _SPARE_SECONDS)
    options = replace(options, limits=limits)
    loads = sound.loads()
    meetings = []
    untried = [mutant for mutant in run.mutants if loads[mutant.rule]]
    # A grounding that was given up on runs on, and would use up the next mutant's memory.
    while untried and not (options.guard and options.guard.gave_up):
        mutant = untried.pop()
        meeting = Meeting(mutant, loads[mutant.rule])
        try:
            if (steps := sound.suspects[mutant]) and _changes(mutant, steps, sound, options):
                failure = _noticed(mutant, run, sound, options)
                meeting = meeting._replace(changed=True, failure=failure)
        except (LimitReached, MemoryError):
            # All earlier steps were the same, so its own run would come to this one too.
            meeting = meeting._replace(changed=True, failure="limit")
        meetings.append(meeting)
    return Score(run, True, tuple(meetings), tuple(untried))


def _changes(mutant: Mutant, steps: list[int], sound: Transcript, options: Options) -> bool:
    encodings = encodings_of(options)
    try:
        return Budget(options).guarded(lambda: sound.differs(encodings, mutant, steps))
    except EncodingError:
        return True


def _noticed(mutant: Mutant, run: Run, sound: Transcript, options: Options) -> str | None:
    """How the scenario stops passing, if it does."""

    def failure(encodings: Encodings) -> str | None:
        transcript = Transcript(_SLACK * sound.length + _SPARE_STEPS)
        try:
            result = _checked(run.scenario, options, mutant.applied_to(encodings), transcript)
        except (TooManySteps, MemoryError):
            return "limit"
        except Exception:
            # Faulty rules can make states that the search never expects.
            return "error"
        if result.verdict == "pass":
            return None
        return "limit" if result.coverage.limit else result.verdict

    found = failure(encodings_of(options))
    if found and mutant in run.confined:
        # In slices that are too narrow for it, that was not quite this mutant.
        return failure(allowing_for(encodings_of(options), [mutant]))
    return found


def _checked(
    scenario: Scenario, options: Options, encodings: Encodings, transcript: Transcript
) -> ScenarioResult:
    watched = replace(encodings, stand_in=transcript)
    writes = WriteAudit(load_declarations(encodings.directory))
    transcript.observer = writes.note
    return check_audited(scenario, replace(options, encodings=watched), writes).result
