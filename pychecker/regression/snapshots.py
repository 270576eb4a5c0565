"""Every outcome of a scenario, kept in a file so that any change is noticed."""

from __future__ import annotations

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from pychecker.checks.results import ScenarioResult, gravest
from pychecker.checks.run import Inspector, check_scenario, lost_result
from pychecker.checks.workers import in_workers
from pychecker.errors import InputError
from pychecker.report.verdicts import scenario_text
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import SUFFIXES, Unreadable, read_file
from pychecker.search.options import Options

Update: TypeAlias = Literal["all", "existing"] | None

_LONGEST_NAME = 60


class Checked(NamedTuple):
    """A result whose verdict takes the snapshot into account, and what there is to say of that."""

    result: ScenarioResult
    remarks: tuple[str, ...] = ()

    def text(self, verbose: bool = False) -> Iterator[str]:
        yield from scenario_text(self.result, verbose)
        yield from (f"  {line}" for line in self.remarks)


def snapshot_path(scenario: Scenario | Unreadable) -> Path | None:
    """Beside the scenario's file. Each has its own, so that parallel runs never share one."""
    if not scenario.file or not Path(scenario.file).is_file():
        return None
    words = "-".join(re.findall("[a-z0-9]+", scenario.name.lower()))[:_LONGEST_NAME]
    mark = zlib.crc32(scenario.name.encode(errors="replace")) & 0xFFFFFF
    return _folder(Path(scenario.file)) / f"{words}-{mark:06x}.txt".lstrip("-")


def match_snapshots(
    scenarios: Sequence[Scenario | Unreadable], recording: bool = False
) -> tuple[list[Scenario | Unreadable], list[Path]]:
    """Given all the scenarios of a file, refuse those that would share a snapshot.

    Also gives the snapshots that belong to no scenario, as after a renaming.
    """
    files = {Path(scenario.file) for scenario in scenarios if scenario.file}
    files = {f for f in files if f.is_file() and (recording or _folder(f).is_dir())}
    owners: dict[Path | None, list[Scenario | Unreadable]] = defaultdict(list)
    # `a.yaml` and `a.json` have one folder of snapshots.
    namesakes = {file.with_suffix(suffix) for file in files for suffix in SUFFIXES} - files
    others = [found for file in sorted(namesakes) if file.is_file() for found in read_file(file)]
    for scenario in (*scenarios, *others):
        owners[snapshot_path(scenario)].append(scenario)

    def alone(scenario: Scenario | Unreadable) -> Scenario | Unreadable:
        path = snapshot_path(scenario)
        rival = next(
            (o for o in owners[path] if o is not scenario and isinstance(o, Scenario)), None
        )
        if isinstance(scenario, Scenario) and path and rival and (recording or path.exists()):
            cause = f"the scenario at {rival.file}:{rival.line} has this name, and so this snapshot"
            error = InputError(cause, scenario.file, scenario.line, "Give each a name of its own.")
            return Unreadable(scenario.name, error)
        return scenario

    recorded = {path for file in files for path in _folder(file).glob("*.txt")}
    return list(map(alone, scenarios)), sorted(path for path in recorded if path not in owners)


def _folder(file: Path) -> Path:
    return file.with_suffix(".snapshots")


def check_suite(
    scenarios: Iterable[Scenario | Unreadable], options: Options, jobs: int, update: Update
) -> Iterator[Checked]:
    """`check_with_snapshot` for each scenario, in worker processes."""
    check = partial(check_with_snapshot, update=update)
    return in_workers(check, scenarios, options, jobs, lambda *lost: Checked(lost_result(*lost)))


def check_with_snapshot(
    scenario: Scenario | Unreadable,
    options: Options,
    update: Update = None,
    inspect: Inspector = None,
) -> Checked:
    """Run the checks, and compare with the snapshot if there is one. `update` writes it instead."""
    result = check_scenario(scenario, options, inspect)
    path = snapshot_path(scenario)
    if path is None or result.scenario is None or result.verdict == "error":
        return Checked(result)
    if update != "all" and not path.exists():
        return Checked(result)
    # Few scenarios have a snapshot, and what it takes to find every outcome is slow to import.
    from pychecker.regression.snapshot_files import against

    try:
        verdict, remarks = against(path, result.scenario, options, update is not None)
        return Checked(replace(result, verdict=gravest([result.verdict, verdict])), remarks)
    except InputError as error:
        return Checked(replace(result, verdict="error", error=error))
    except OSError as error:
        problem = InputError(error.strerror or str(error), str(path))
        return Checked(replace(result, verdict="error", error=problem))
