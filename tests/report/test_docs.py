import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "explanations.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "excerpt"),
    re.findall(r"```console\n\$ pychecker ([^\n]*)\n(.*?)```", PAGE, re.DOTALL),
    ids=lambda text: text.split()[0],
)
def test_the_manual_quotes_real_output(cli, monkeypatch, command, excerpt):
    monkeypatch.chdir(ROOT)
    assert excerpt in cli(*shlex.split(command)).out
