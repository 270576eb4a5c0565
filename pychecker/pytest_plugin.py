"""Collects scenario files as tests, in a project that sets `pychecker_scenarios`.

pytest loads this in every project of the environment, so the checker is imported only when used.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from pychecker.regression.snapshots import Checked
    from pychecker.scenario.model import Scenario
    from pychecker.scenario.reader import Unreadable
    from pychecker.search.options import Options

_FILES = pytest.StashKey[frozenset[Path]]()
_CHECK = pytest.StashKey["Callable[[Scenario | Unreadable], Checked]"]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("pychecker_scenarios", "files and folders of scenarios to collect", type="paths")
    parser.addini("pychecker_timeout", "the most seconds for each scenario")
    group = parser.getgroup("pychecker")
    group.addoption(
        "--pychecker-encodings", type=Path, metavar="DIR", help="another copy of the rules"
    )
    group.addoption(
        "--pychecker-update", action="store_true", help="accept changes to existing snapshots"
    )


def pytest_configure(config: pytest.Config) -> None:
    config.stash[_FILES] = frozenset()
    if paths := config.getini("pychecker_scenarios"):
        from pychecker.errors import InputError
        from pychecker.scenario.reader import scenario_files

        config.addinivalue_line("markers", "scenario: a scenario collected by pychecker")
        try:
            if absent := [path for path in paths if not path.exists()]:
                raise InputError("pychecker_scenarios names this, but it is absent", str(absent[0]))
            config.stash[_FILES] = frozenset(Path(file).resolve() for file in scenario_files(paths))
            config.stash[_CHECK] = _checker(config)
        except InputError as error:
            raise pytest.UsageError(str(error)) from None


def _checker(config: pytest.Config) -> Callable[[Scenario | Unreadable], Checked]:
    """Checks run in a process of their own, where limits hold even while clingo grounds."""
    from pychecker.checks.workers import kept_worker
    from pychecker.regression.snapshots import Update, check_with_snapshot

    update: Update = "existing" if config.getoption("pychecker_update") else None
    cleanup = ExitStack()
    config.add_cleanup(cleanup.close)
    check = partial(check_with_snapshot, update=update)
    return cleanup.enter_context(kept_worker(check, _options(config)))


def _options(config: pytest.Config) -> Options:
    from pychecker.search.options import Limits, Options

    timeout = config.getini("pychecker_timeout")
    try:
        limits = Limits(timeout=float(timeout)) if timeout else Limits()
    except ValueError:
        raise pytest.UsageError(f"pychecker_timeout is {timeout}, not a number") from None
    return Options(limits, encodings=config.getoption("pychecker_encodings"))


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> ScenarioFile | None:
    if file_path.resolve() in parent.config.stash[_FILES]:
        return ScenarioFile.from_parent(parent, path=file_path)
    return None


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[ScenarioItem]:
        from pychecker.scenario.reader import read_file

        seen: Counter[str] = Counter()
        for scenario in read_file(self.path):
            # pytest splits an id at `::`, and puts it in an environment variable.
            name = " ".join(scenario.name.replace("::", ":").replace("\0", "").split())
            seen[name] += 1
            name += f" ({seen[name]})" if seen[name] > 1 else ""
            yield ScenarioItem.from_parent(self, name=name, scenario=scenario)


class ScenarioItem(pytest.Item):
    """Fails unless the verdict is `pass`: undecided is a failure too."""

    def __init__(self, *, scenario: Scenario | Unreadable, **node: Any) -> None:
        super().__init__(**node)
        self._scenario = scenario
        self.add_marker("scenario")

    def runtest(self) -> None:
        from pychecker.terminal import harmless

        checked = self.config.stash[_CHECK](self._scenario)
        if checked.result.verdict != "pass":
            pytest.fail(harmless("\n".join(checked.text())), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        from pychecker.scenario.reader import Unreadable

        scenario = self._scenario
        line = scenario.error.line if isinstance(scenario, Unreadable) else scenario.line
        return self.path, (line or 1) - 1, self.name
