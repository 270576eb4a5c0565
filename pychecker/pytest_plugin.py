"""Collects scenario files as tests, in a project that sets `pychecker_scenarios`.

pytest loads this in every project of the environment, so the checker is imported only when used.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from pychecker.regression.record import Trace
    from pychecker.regression.snapshots import Checked, Update
    from pychecker.scenario.model import Scenario
    from pychecker.scenario.reader import Unreadable
    from pychecker.search.options import Options

_FILES = pytest.StashKey[frozenset[Path]]()
_RUNNER = pytest.StashKey["_Runner"]()
_TRACE = pytest.StashKey[tuple[str, str]]()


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
    group.addoption(
        "--pychecker-record",
        type=Path,
        metavar="FILE",
        help="record which rules fire, for `pychecker rules coverage`",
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
            config.stash[_RUNNER] = _Runner(config)
            config.pluginmanager.register(config.stash[_RUNNER])
        except InputError as error:
            raise pytest.UsageError(str(error)) from None


class _Runner:
    """Checks scenarios in a process of their own, where limits hold even while clingo grounds."""

    def __init__(self, config: pytest.Config) -> None:
        from pychecker.checks.workers import kept_worker
        from pychecker.regression.coverage import Tracer
        from pychecker.regression.record import Record
        from pychecker.search.game import encodings_of

        options = _options(config)
        encodings = encodings_of(options)
        path = config.getoption("pychecker_record")
        update: Update = "existing" if config.getoption("pychecker_update") else None
        check = partial(Tracer(encodings).check if path else _untraced, update=update)
        cleanup = ExitStack()
        config.add_cleanup(cleanup.close)
        self.check = cleanup.enter_context(
            kept_worker(check, replace(options, encodings=encodings))
        )
        self._record = Record(path, encodings)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Traces travel in reports, which xdist brings to the one process that saves them."""
        from pychecker.regression.record import Trace

        if found := getattr(report, "pychecker_trace", None):
            self._record.traces[found[0]] = Trace.from_row(found[1])

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        report = yield
        if report.when == "call":
            report.pychecker_trace = item.stash.get(_TRACE, None)
        return report

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if not hasattr(session.config, "workerinput"):
            self._record.save()


def _untraced(
    scenario: Scenario | Unreadable, options: Options, update: Update
) -> tuple[Checked, Trace | None]:
    from pychecker.regression.snapshots import check_with_snapshot

    return check_with_snapshot(scenario, options, update), None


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
        from pychecker.regression.snapshots import match_snapshots
        from pychecker.scenario.reader import read_file

        seen: Counter[str] = Counter()
        for scenario in match_snapshots(read_file(self.path))[0]:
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
        from pychecker.regression.record import key_of
        from pychecker.terminal import harmless

        checked, trace = self.config.stash[_RUNNER].check(self._scenario)
        if checked.result.verdict != "pass":
            pytest.fail(harmless("\n".join(checked.text())), pytrace=False)
        if trace and checked.result.scenario:
            self.stash[_TRACE] = key_of(checked.result.scenario), trace.row()

    def reportinfo(self) -> tuple[Path, int, str]:
        from pychecker.scenario.reader import Unreadable

        scenario = self._scenario
        line = scenario.error.line if isinstance(scenario, Unreadable) else scenario.line
        return self.path, (line or 1) - 1, self.name
