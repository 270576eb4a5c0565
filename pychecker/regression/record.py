"""A file that keeps which rules each passing scenario fired, so that it need not run again."""

from __future__ import annotations

import json
from hashlib import blake2s
from pathlib import Path
from typing import NamedTuple

from pychecker.errors import InputError
from pychecker.files import replace_file
from pychecker.regression.snapshots import snapshot_path
from pychecker.scenario.model import Effect, Scenario
from pychecker.scenario.walk import parts_of
from pychecker.scenario.writer import to_data
from pychecker.solver import Encodings

_FORMAT = "pychecker rule coverage"
_VERSION = 3


class Trace(NamedTuple):
    """One scenario's run. The masks have a bit for each rule."""

    passed: bool
    fired: int = 0
    unwatched: int = 0
    """The rules that may have fired too, but that other scenarios had already covered."""

    def row(self) -> str:
        """A passing trace as JSON."""
        return f"{self.fired:x} {self.unwatched:x}"

    @classmethod
    def from_row(cls, row: str) -> Trace:
        fired, unwatched = row.split()
        return cls(True, int(fired, 16), int(unwatched, 16))


class Record:
    """`traces` is keyed by `key_of`. Those that were taken under other rules are dropped."""

    def __init__(self, path: Path | None, encodings: Encodings) -> None:
        self._path = path
        self._rules = _digest([rule.text for rule in encodings.rules], sorted(encodings.local))
        self.traces = self._read(path) if path and path.is_file() and path.stat().st_size else {}

    def save(self) -> None:
        if self._path:
            rows = {key: trace.row() for key, trace in sorted(self.traces.items())}
            header = {"format": _FORMAT, "version": _VERSION, "rules": self._rules}
            replace_file(self._path, json.dumps(header | {"scenarios": rows}).encode())

    def _read(self, path: Path) -> dict[str, Trace]:
        try:
            document = json.loads(path.read_bytes())
            if document["format"] != _FORMAT:
                raise ValueError(document["format"])
            if (document["version"], document["rules"]) != (_VERSION, self._rules):
                return {}
            return {key: Trace.from_row(row) for key, row in document["scenarios"].items()}
        except (ValueError, KeyError, TypeError, AttributeError):
            advice = "Name another file, or delete this one."
            raise InputError("this is not a record of coverage", str(path), None, advice) from None


def key_of(scenario: Scenario) -> str:
    """It changes with the scenario, with what its cards compile to, and with its snapshot."""
    cards = [(listed.card, listed.token) for listed in scenario.cards]
    effects = [step.compiled for step in parts_of(scenario.play, Effect)]
    path = snapshot_path(scenario)
    snapshot = path.read_bytes() if path and path.exists() else None
    return _digest(to_data(scenario), cards, effects, snapshot)


def _digest(*parts: object) -> str:
    return blake2s(repr(parts).encode(), digest_size=12).hexdigest()
