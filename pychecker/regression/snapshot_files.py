"""Reads and writes the file of a snapshot, and compares a scenario's outcomes with it."""

from __future__ import annotations

from pathlib import Path

from pychecker.checks.results import Verdict
from pychecker.decoding import decode
from pychecker.errors import InputError
from pychecker.files import Output
from pychecker.regression.behaviour import VERSION, Entry, difference, observe
from pychecker.scenario.model import Scenario
from pychecker.search.options import Options

_HEADER = "pychecker snapshot, version"
_VERSIONS = {f"{_HEADER} {version}": version for version in range(1, VERSION + 1)}
_SNAPSHOT = Output("a snapshot", rb"\A(?:\xef\xbb\xbf)?%s \d+\s" % _HEADER.encode())


def against(
    path: Path, scenario: Scenario, options: Options, update: bool
) -> tuple[Verdict, tuple[str, ...]]:
    """The snapshot's verdict, and what there is to say of it. With `update`, it is written."""
    version, recorded = (VERSION, []) if update else _read(path)
    behaviour = observe(scenario, options, version)
    if behaviour.doubts:
        return "undecided", (
            f"not every outcome is known, as a snapshot needs: {behaviour.doubts[0]}",
        )
    if update:
        text = _written(scenario.name, behaviour.entries)
        if path.exists() and decode(path.read_bytes(), str(path)) == text:
            return "pass", ()
        _SNAPSHOT.write(path, text.encode(errors="replace"))
        return "pass", (f"snapshot written: {path}",)
    changed = difference(recorded, behaviour.entries)
    if not changed:
        return "pass", ()
    remarks = (f"differs from {path}:", *(f"  {line}" for line in changed.text()))
    return "fail", (*remarks, "`check --update` accepts this.")


def _written(name: str, entries: list[Entry]) -> str:
    lines = [line for entry in entries for line in entry.text()]
    return "\n".join([f"{_HEADER} {VERSION}", f"# {' '.join(name.split())}", *lines, ""])


def _read(path: Path) -> tuple[int, list[Entry]]:
    """A snapshot is compared in the words of the version that wrote it."""
    header, *lines = decode(path.read_bytes(), str(path)).split("\n")
    if header.strip() not in _VERSIONS:
        advice = "Move it away, and record it again with `check --update`."
        raise InputError(f'this does not start with "{_HEADER} {VERSION}"', str(path), 1, advice)
    blocks: list[list[str]] = []
    for line in lines:
        if line[:1].isspace() and line.strip() and blocks:
            blocks[-1].append(line.strip())
        elif line.strip() and not line.startswith("#"):
            blocks.append([line.strip()])
    return _VERSIONS[header.strip()], [Entry(heading, tuple(rest)) for heading, *rest in blocks]
