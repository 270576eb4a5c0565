"""Which rules of the encodings, and of the rulebook, a suite of scenarios exercises."""

from __future__ import annotations

import json
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from hashlib import blake2s
from pathlib import Path
from typing import NamedTuple

from pychecker.cards.table import replace_file
from pychecker.checks.workers import WorkerDied, in_workers
from pychecker.errors import InputError
from pychecker.regression.citations import numbers_in
from pychecker.regression.snapshots import check_with_snapshot, snapshot_path
from pychecker.scenario.model import Scenario
from pychecker.scenario.writer import write
from pychecker.search.options import Options
from pychecker.solver import Encodings
from pychecker.solver.encodings import read_sources
from pychecker.solver.facts import members
from pychecker.solver.probing import Probe

_FORMAT = {"format": "pychecker rule coverage", "version": 1}


class Trace(NamedTuple):
    """One scenario's run. `loaded` and `fired` are masks with a bit for each rule."""

    passed: bool
    seconds: float = 0.0
    steps: int = 0
    loaded: int = 0
    fired: int = 0


class Tracer:
    """Traces scenarios. With a `record` file, none is run again under the same rules and cards."""

    def __init__(self, encodings: Encodings, options: Options, record: Path | None = None) -> None:
        self._encodings, self._record = encodings, record
        self._options = replace(options, encodings=encodings)
        texts = [rule.text for rule in encodings.rules]
        self._rules = _digest(repr((texts, sorted(encodings.local))))
        self._known = self._read(record) if record and record.exists() else {}

    def traces(self, suite: Sequence[Scenario], jobs: int) -> Iterator[tuple[Scenario, Trace]]:
        """Each scenario with its trace."""
        new = []
        for scenario in suite:
            if known := self._known.get(_key(scenario)):
                yield scenario, known
            else:
                new.append(scenario)
        try:
            traces = in_workers(self._trace, new, self._options, jobs, _died)
            for scenario, trace in zip(new, traces, strict=True):
                if trace.passed:
                    self._known[_key(scenario)] = trace
                yield scenario, trace
        finally:
            if self._record and new:
                self._write(self._record)

    @cached_property
    def _probed(self) -> tuple[Probe, Encodings]:
        probe = Probe(self._encodings)
        return probe, replace(self._encodings, stand_in=probe)

    def _trace(self, scenario: Scenario, options: Options) -> Trace:
        probe, encodings = self._probed
        probe.reset()
        started = time.process_time()
        passed = (
            check_with_snapshot(scenario, replace(options, encodings=encodings)).result.verdict
            == "pass"
        )
        seconds = round(time.process_time() - started, 3)
        return Trace(passed, seconds, probe.steps, _mask(probe.loaded), _mask(probe.fired))

    def _read(self, record: Path) -> dict[str, Trace]:
        try:
            document = json.loads(record.read_bytes())
            if document["format"] != _FORMAT["format"]:
                raise ValueError(document["format"])
            if (document["version"], document["rules"]) != (_FORMAT["version"], self._rules):
                return {}
            return {
                key: Trace(True, float(seconds), int(steps), int(loaded, 16), int(fired, 16))
                for key, (seconds, steps, loaded, fired) in document["scenarios"].items()
            }
        except (ValueError, KeyError, TypeError, AttributeError):
            advice = "Name another file, or delete this one."
            raise InputError(
                "this is not a record of coverage", str(record), None, advice
            ) from None

    def _write(self, record: Path) -> None:
        rows = {
            k: (t.seconds, t.steps, hex(t.loaded), hex(t.fired)) for k, t in self._known.items()
        }
        replace_file(
            record, json.dumps({**_FORMAT, "rules": self._rules, "scenarios": rows}).encode()
        )


def _died(_: Scenario, __: WorkerDied) -> Trace:
    return Trace(passed=False)


def _digest(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=12).hexdigest()


def _key(scenario: Scenario) -> str:
    compiled = [(listed.card, listed.token) for listed in scenario.cards]
    effects = [getattr(step, "compiled", None) for step in scenario.play]
    path = snapshot_path(scenario)
    snapshot = path and path.exists() and path.read_bytes()
    return _digest(write(scenario) + repr((compiled, effects, snapshot)))


def _mask(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def fired_rules(traces: Iterable[Trace]) -> set[int]:
    """The rules that fired in a scenario that passed."""
    mask = 0
    for trace in traces:
        mask |= trace.fired if trace.passed else 0
    return set(members(mask))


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
