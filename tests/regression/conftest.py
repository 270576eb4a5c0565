import shutil
from functools import cache

import pytest

from pychecker.solver.encodings import default_directory

GAIN = """\
name: Gaining life
players: {Alice: {}, Bob: {}}
play:
  - effect: You gain 3 life.
expect:
  - always: {Alice: {life: 23}}
"""


@pytest.fixture
def gain(tmp_path):
    """A file with one quick scenario that passes."""
    (tmp_path / "suite").mkdir()
    path = tmp_path / "suite" / "gain.yaml"
    path.write_text(GAIN)
    return path


@pytest.fixture(scope="session")
def rules_with(tmp_path_factory):
    """A copy of the encodings with one more file, `extra.lp`. Tests share it, and so its slices."""

    @cache
    def copy(text):
        folder = shutil.copytree(default_directory(), tmp_path_factory.mktemp("copy") / "rules")
        (folder / "extra.lp").write_text(text)
        return folder

    return copy
