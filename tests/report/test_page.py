import html
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from pychecker.checks.outcomes import find_outcomes
from pychecker.checks.results import ScenarioResult
from pychecker.checks.why import explain_mana
from pychecker.report.page import Findings, render
from pychecker.scenario.reader import read_one
from pychecker.search.options import Options

# 70 outcomes, and names that would be markup.
CROWDED = """
    name: "<script>document.title = 'run'</script> & *stars*"
    source: "[link](https://example.invalid) </title>"
    cards:
      Prism <b>: {type: Artifact, text: "{T}: Add four mana in any combination of colors."}
    players:
      <img src=x>: {battlefield: [Prism <b>, Reflecting Pool, Forest]}
      A|B: {}
    play: [tap: Prism <b>]
"""
CHROMIUM_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)


def test_the_page_has_every_part_and_loads_nothing(cli, example, tmp_path):
    path = tmp_path / "page.html"
    assert cli("report", example("rainbow-vale"), "-o", path).status == 0
    page = path.read_text(encoding="utf-8")
    sections = re.findall(r'<section id="(\w+)"', page)
    assert sections == ["board", "decisions", "mana", "verdicts", "outcomes", "rules"]
    assert "Carol now controls Rainbow Vale" in page
    assert not re.search(r"src=|url\(|@import|<link", page)
    assert set(re.findall(r'href="#?([^"]*)"', page)) <= set(re.findall(r'id="([^"]*)"', page))


def test_markdown_says_who_feeds_whom(cli, example):
    out = cli("report", example("could-produce")).out
    row = next(line for line in out.splitlines() if line.startswith("| Reflecting Pool"))
    assert row == "| Reflecting Pool | Alice | {U}{B}{R} | Exotic Orchard {U}{B}{R} |"


def test_users_text_stays_text_in_markdown(cli, written):
    out = cli("report", written(CROWDED.replace("four mana", "two mana"))).out
    assert out.startswith(r"# \<script\>document.title = 'run'\</script\> \& \*stars\*")
    assert r"\[link\](https\://example.invalid)" in out
    assert not re.search(r"(?<!\\)<", out)


@pytest.mark.parametrize(
    ("name", "message"),
    [("scenario.yaml", "not overwritten"), ("a.pdf", "--format"), ("no/a.md", "folder")],
)
def test_an_unfit_output_is_refused(cli, written, tmp_path, name, message):
    source = written(CROWDED)
    run = cli("report", source, "-o", tmp_path / name)
    assert (run.status, source.read_text(encoding="utf-8")) == (2, CROWDED)
    assert message in run.err


def test_a_failed_check_is_on_the_page_and_in_the_exit_status(cli, written):
    run = cli("report", written("{players: {Alice: {}}, expect: [always: {Alice: {life: 3}}]}"))
    assert run.status == 1
    assert "- **FAIL** always: {Alice: {life: 3}}\n  - Alice, life: found 20" in run.out


def test_70_outcomes_on_a_phone(written, tmp_path):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("needs chromium on the PATH")
    scenario = read_one(written(CROWDED))
    unchecked = ScenarioResult(scenario.name, None, "pass", scenario)
    played, mana = find_outcomes(scenario, Options()), explain_mana(scenario, Options())
    page = render(Findings(unchecked, mana, played), "html")
    (tmp_path / "page.html").write_text(page, encoding="utf-8")
    probe = Path(shutil.copy(Path(__file__).with_name("probe.html"), tmp_path))
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    command = [chromium, *CHROMIUM_FLAGS, *["--no-sandbox"] * as_root]
    command += [f"--user-data-dir={tmp_path / 'profile'}", "--allow-file-access-from-files"]
    command += ["--virtual-time-budget=5000", "--dump-dom", probe.as_uri()]
    dump = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    assert json.loads(html.unescape(re.search(r"<output>(.*)</output>", dump)[1])) == {
        "title": "<script>document.title = 'run'</script> & *stars*",
        "foreignElements": 0,
        "outcomes": 70,
        "openAtFirst": 0,
        "styled": True,
        "scrollsSideways": False,
        "linkOpensOutcome": True,
        "stepped": "tap: Prism <b>",
        "filtered": 1,
    }
