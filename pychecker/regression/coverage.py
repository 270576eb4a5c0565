"""Which rules of the encodings, and of the rulebook, a suite of scenarios exercises."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from pychecker.checks.workers import WorkerDied, in_workers
from pychecker.language import Construct
from pychecker.regression.audit import check_audited
from pychecker.regression.citations import numbers_in
from pychecker.regression.constructs import Readers, used_by
from pychecker.regression.probing import Probe
from pychecker.regression.record import Record, Trace, key_of
from pychecker.regression.snapshots import Checked, Update
from pychecker.regression.writes import WriteAudit
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable
from pychecker.search.options import Options
from pychecker.solver import Encodings
from pychecker.solver.declarations import load_declarations
from pychecker.solver.encodings import read_sources
from pychecker.solver.facts import members


class Covered:
    """The rules that have fired, and the constructs exercised, in scenarios that passed."""

    def __init__(self, encodings: Encodings, traces: Iterable[tuple[Scenario, Trace]] = ()) -> None:
        self.rules: set[int] = set()
        self.constructs: set[Construct] = set()
        self._readers = Readers(encodings)
        for scenario, trace in traces:
            self.add(scenario, trace)

    def add(self, scenario: Scenario, trace: Trace) -> None:
        if trace.passed:
            fired = set(members(trace.fired))
            self.rules |= fired
            self.constructs |= self._readers.exercised(scenario, fired)

    def settled(self, scenario: Scenario) -> set[int]:
        """The rules whose firing in this scenario would add nothing."""
        return self.rules.difference(*map(self._readers.of, used_by(scenario) - self.constructs))


class Tracer:
    """Checks scenarios while watching the rules that could add to what they have covered so far."""

    def __init__(self, encodings: Encodings) -> None:
        self._encodings = encodings

    def check(
        self, scenario: Scenario | Unreadable, options: Options, update: Update = None
    ) -> tuple[Checked, Trace]:
        probe, encodings = self._probed
        unwatched = self._covered.settled(scenario) if isinstance(scenario, Scenario) else set()
        probe.fired = set(unwatched)
        audit = WriteAudit(load_declarations(encodings.directory))
        probe.observer = audit.note
        checked = check_audited(scenario, replace(options, encodings=encodings), audit, update)
        passed = checked.result.verdict == "pass"
        trace = Trace(passed, _mask(probe.fired - unwatched), _mask(unwatched))
        if isinstance(scenario, Scenario):
            self._covered.add(scenario, trace)
        return checked, trace

    def traces(
        self, suite: Sequence[Scenario], options: Options, jobs: int, record: Record
    ) -> Iterator[tuple[Scenario, Trace]]:
        """Each scenario with its trace. Only those that the record cannot speak for are run."""
        keyed = [(key_of(scenario), scenario) for scenario in suite]
        recorded = [(s, record.traces[key]) for key, s in keyed if key in record.traces]
        covered = Covered(self._encodings, recorded)
        new = []
        for key, scenario in keyed:
            kept = record.traces.get(key)
            # It may have relied on a scenario that has changed, or that this suite leaves out.
            if kept and covered.settled(scenario).issuperset(members(kept.unwatched)):
                yield scenario, kept
            else:
                new.append((key, scenario))
        options = replace(options, encodings=self._encodings)
        traces = in_workers(self._trace, [scenario for _, scenario in new], options, jobs, _died)
        try:
            for (key, scenario), trace in zip(new, traces, strict=True):
                if trace.passed:
                    record.traces[key] = trace
                yield scenario, trace
        finally:
            if new:
                record.save()

    @cached_property
    def _covered(self) -> Covered:
        return Covered(self._encodings)

    @cached_property
    def _probed(self) -> tuple[Probe, Encodings]:
        probe = Probe(self._encodings)
        return probe, replace(self._encodings, stand_in=probe)

    def _trace(self, scenario: Scenario, options: Options) -> Trace:
        return self.check(scenario, options)[1]


def _died(_: Scenario, __: WorkerDied) -> Trace:
    return Trace(passed=False)


def _mask(rules: Iterable[int]) -> int:
    return sum(1 << number for number in rules)


def cited_by_rule(encodings: Encodings) -> list[set[str]]:
    """For each rule, the numbers in it and in the comment that opens its paragraph."""
    comments = {
        file: list(_comments_in_force(source))
        for file, source in read_sources(encodings.directory).items()
    }
    return [
        set(numbers_in(f"{comments[rule.file][rule.line - 1]} {rule.text}"))
        for rule in encodings.rules
    ]


def _comments_in_force(source: str) -> Iterator[str]:
    """For each line, the comment last seen since a blank line, with any at the line's own end."""
    comment, after_code = "", False
    for line in map(str.strip, source.split("\n")):
        is_comment = line.startswith("%")
        if not line or (is_comment and after_code):
            comment = ""
        if is_comment:
            comment += line
        after_code = bool(line) and not is_comment
        yield f"{comment} {line.partition('%')[2]}"
