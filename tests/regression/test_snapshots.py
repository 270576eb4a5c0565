import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from pychecker.regression.behaviour import observe
from pychecker.scenario.reader import read_one
from pychecker.search.options import REDUCTIONS, Options

pytestmark = pytest.mark.usefixtures("without_workers")

EXAMPLE = Path(__file__).parents[2] / "examples" / "trigger-order.yaml"
UNREADABLE_TEXT = """\
name: Mystery
cards: {Enigma: {cost: "{1}", type: Sorcery, text: Frobnicate the stars.}}
players: {Alice: {hand: [Enigma]}, Bob: {}}
play: [{cast: Enigma, free: true}]
"""


@pytest.fixture
def snapshot(cli, gain):
    assert cli("check", gain, "--update").status == 0
    (path,) = gain.with_suffix(".snapshots").iterdir()
    return path


def test_a_snapshot_fails_on_a_change_until_it_is_accepted(cli, gain, snapshot):
    assert "+ Alice's life: 23" in snapshot.read_text()
    assert cli("check", gain.parent).status == 0
    gain.write_text(gain.read_text().replace("3 life.", "3 life. Each opponent loses 1 life."))
    before = snapshot.read_text()
    run = cli("check", gain)
    assert (run.status, snapshot.read_text()) == (1, before)
    assert "+ Bob's life: 19" in run.out.partition("gained outcome")[2]
    assert cli("check", gain, "--update").status == cli("check", gain).status == 0


def test_a_snapshot_survives_windows_but_not_another_version(cli, gain, snapshot):
    text = snapshot.read_text()
    snapshot.write_text(text, "utf-8-sig", newline="\r\n")
    assert cli("check", gain).status == 0
    snapshot.write_text(text.replace("version 2", "version 9"))
    run = cli("check", gain)
    assert run.status == 2
    assert f"{snapshot}:1" in run.out


def test_renaming_a_scenario_does_not_silently_drop_its_snapshot(cli, gain, snapshot):
    gain.write_text(gain.read_text().replace("Gaining", "Winning"))
    assert snapshot.name in cli("check", gain).err


def test_what_is_undecided_is_not_recorded(cli, gain):
    gain.write_text(UNREADABLE_TEXT)
    assert cli("check", gain, "--update").status == 3
    assert not gain.with_suffix(".snapshots").exists()


def test_what_is_recorded_does_not_depend_on_the_search():
    scenario = read_one(EXAMPLE)
    plain = Options(without=frozenset(REDUCTIONS) - {"slicing"})
    entries = observe(scenario, Options()).entries
    assert observe(scenario, plain).entries == entries
    assert [entry.heading for entry in entries].count("orders: 1 of 2 lead to") == 2


def test_junit_counts_undecided_as_a_failure(cli, gain, tmp_path):
    text = gain.read_text()
    wrong = text.replace("23", "24").replace("Gaining life", '"<Wrong> \\x01"')
    gain.write_text("---\n".join([text, wrong, UNREADABLE_TEXT, "players: 7\n"]))
    assert cli("check", gain, "--junit", tmp_path / "out" / "junit.xml").status == 2
    root = ElementTree.parse(tmp_path / "out" / "junit.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["4", "2", "1"]
    assert [failure.get("type") for failure in root.iter("failure")] == ["fail", "undecided"]
    assert "23" in next(root.iter("failure")).text


@pytest.mark.parametrize("other", ["gain.yaml", "gain.json"])
def test_two_scenarios_never_share_a_snapshot(cli, gain, snapshot, other):
    recorded = snapshot.read_text()
    with gain.with_name(other).open("a") as file:
        file.write('---\n{"name": "Gaining life", "players": {"Alice": {}}}')
    for flags in ([], ["--update"]):
        run = cli("check", gain, *flags)
        assert run.status == 2 and "Give each a name of its own" in run.out
    assert snapshot.read_text() == recorded


def test_scenarios_without_snapshots_may_share_a_name(cli, gain):
    gain.write_text(f"{gain.read_text()}---\n{gain.read_text()}")
    assert cli("check", gain).status == 0
    assert cli("check", gain, "--update").status == 2


def test_an_update_overwrites_only_a_snapshot(cli, gain, snapshot):
    snapshot.write_text("my notes")
    assert (cli("check", gain, "--update").status, snapshot.read_text()) == (2, "my notes")


def test_export_gives_whole_outcomes_of_passing_scenarios_only(cli, gain, tmp_path):
    gain.write_text(gain.read_text().replace("23", "24"))
    run = cli("export", EXAMPLE, gain)
    suite = json.loads(run.out)
    assert (run.status, suite["version"]) == (1, 1)
    assert suite["left_out"] == [{"name": "Gaining life", "verdict": "fail"}]
    (case,) = suite["scenarios"]
    alice = [outcome["state"]["players"]["Alice"] for outcome in case["outcomes"]]
    assert [side["life"] for side in alice] == [22, 25]
    assert [card.get("power") for card in alice[0]["battlefield"]] == [None, 5, 2]
    assert (case["orders"], [outcome["orders"] for outcome in case["outcomes"]]) == (2, [1, 1])
    (tmp_path / "again.json").write_text(json.dumps(case["scenario"]))
    assert read_one(tmp_path / "again.json") == read_one(EXAMPLE)


def test_a_snapshot_has_all_that_counts_in_an_outcome(cli, gain):
    gain.write_text(
        "players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}\n"
        "play: [{effect: Regenerate target creature. It becomes night.}]\n"
    )
    assert cli("check", gain, "--update").status == 0
    (path,) = gain.with_suffix(".snapshots").iterdir()
    gained = [line for line in path.read_text().splitlines() if line.startswith("  +")]
    assert ["regeneration" in gained[0], "night" in gained[1]] == [True, True]
