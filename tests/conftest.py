import gc
import os
import pickle
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest

from pychecker.cli import main

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"

# These go card by card, and take minutes. They run when they are named, as `.ci/run` does.
CARD_BY_CARD = ("casting", "judge", "layers", "play", "rulings", "wordings")
collect_ignore = [f"scenarios/{folder}" for folder in CARD_BY_CARD]


@pytest.fixture(scope="session")
def shared_data():
    """The outside data (card text, rulings, rulebook, samples), which the project cannot hold."""
    if not SHARED_DATA.is_dir():
        pytest.skip("needs ../shared/data beside the checkout")
    return SHARED_DATA


def pytest_configure(config):
    """Keep the user's imported cards out of the tests, unless PYCHECKER_TEST_DATA names some.

    It is not a fixture, since scenario files are read as they are collected.
    """
    empty = tempfile.TemporaryDirectory()
    config.add_cleanup(empty.cleanup)
    os.environ["PYCHECKER_DATA"] = os.environ.get("PYCHECKER_TEST_DATA") or empty.name
    gc.set_threshold(50_000)


def pytest_collection_finish():
    """Thousands of scenarios now last until the end, and every full collection would walk them."""
    gc.freeze()


@pytest.fixture
def empty_data(tmp_path, monkeypatch):
    """A data folder of this test's own, for tests that import cards."""
    monkeypatch.setenv("PYCHECKER_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def without_workers(monkeypatch):
    """Search in this process, so that later tests reuse the steps that it solves."""

    def in_this_process(function, jobs, options, *_, **__):
        # A result must still survive the way back from a worker.
        return (pickle.loads(pickle.dumps(function(job, options))) for job in jobs)

    # Its own module is last, lest one that is first imported here keep the stand-in.
    users = ("checks.run", "cli.diff", "regression.coverage", "regression.snapshots")
    for module in (*users, "checks.workers"):
        monkeypatch.setattr(f"pychecker.{module}.in_workers", in_this_process)


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Run the command line in this process: `cli("cards", "show", "Forest").out`."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def wordings(monkeypatch):
    """Like `rules`, but the productions last only for the test."""
    from pychecker.compiler import cards, parser, productions  # noqa: F401

    def forget():
        for cached in (productions.tree, productions._starts, parser._chart):
            cached.cache_clear()

    copied = {phrase: list(known) for phrase, known in productions._productions.items()}
    monkeypatch.setattr(productions, "_productions", copied)
    forget()
    yield productions.rules
    forget()
