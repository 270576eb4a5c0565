"""Files that a released version wrote still open whole, and mean what they meant."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import pychecker
from pychecker.regression.record import Record, Trace
from pychecker.regression.snapshots import snapshot_path
from pychecker.solver import load_encodings

RELEASED = Path(__file__).parent / "fixtures" / "0.1.0"

pytestmark = pytest.mark.usefixtures("without_workers")


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "released")


@pytest.mark.parametrize("path", sorted((RELEASED / "saved").iterdir()), ids=lambda path: path.stem)
def test_saved_choices_replay_just_their_line(path):
    (scenario,) = pychecker.load(path)
    assert scenario.choices
    # What was possible in the open scenario is certain in its witness.
    certain = tuple(replace(check, quantifier="always") for check in scenario.expect)
    (result,) = pychecker.check(replace(scenario, expect=certain))
    assert (result.verdict, result.error) == ("pass", None)


def test_a_snapshot_is_found_and_agrees(cli, released):
    file = released / "outcomes.yaml"
    assert cli("check", file) == (0, "PASS  Two triggers\n1 pass\n", "")
    snapshot = snapshot_path(pychecker.load(file)[0])
    snapshot.write_text(snapshot.read_text("utf-8").replace("life: 25", "life: 26"), "utf-8")
    assert cli("check", file).status == 1


def holds(new, old):
    """Whether the new data says all that the old did. It may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_the_scenario_of_an_export_is_exported_the_same(cli, released):
    (old,) = json.loads((released / "export.json").read_text("utf-8"))["scenarios"]
    (released / "again.json").write_text(json.dumps(old["scenario"]), "utf-8")
    assert cli("export", released / "again.json", "-o", released / "export.json").status == 0
    (new,) = json.loads((released / "export.json").read_text("utf-8"))["scenarios"]
    for case in (old, new):
        case["outcomes"].sort(key=lambda outcome: outcome["changes"])
        for outcome in case["outcomes"]:
            # These are English, for people.
            assert outcome.pop("choices")
    assert holds(new, old)


def test_a_coverage_record_opens_and_keeps_its_traces_while_the_rules_are_the_same(released):
    path, encodings = released / "coverage.json", load_encodings()
    old = json.loads(path.read_text("utf-8"))
    Record(path, encodings).save()
    same_rules = old | {"rules": json.loads(path.read_text("utf-8"))["rules"]}
    path.write_text(json.dumps(same_rules), "utf-8")
    ((key, row),) = old["scenarios"].items()
    fired = int(row.split()[0], 16)
    assert fired.bit_count() == 501
    assert Record(path, encodings).traces == {key: Trace(True, fired, 0)}


IMPORTED = """
players:
  Alice:
    battlefield: [Mossy Milestone, Puzzling Trinket]
    hand: ["Aelf, Keeper of Lanterns", Hither // Yon]
  Bob: {}
ignore: [Puzzling Trinket]
play:
  - {cast: Yon, free: true}
  - resolve: all
  - {cast: "Aelf, Keeper of Lanterns", free: true}
expect:
  - always: {Alice: {life: 23}, Bob: {life: 18}, Mossy Milestone: {could_produce: UG}}
"""


def test_imported_cards_are_found_played_and_quoted(cli, released, monkeypatch):
    monkeypatch.setenv("PYCHECKER_DATA", str(released / "store"))
    (result,) = pychecker.check(*pychecker.loads(IMPORTED))
    assert (result.verdict, result.error) == ("pass", None)
    assert "Zorble twice" in cli("cards", "show", "Puzzling Trinket").out


def test_an_import_adds_to_the_imported_cards(cli, released, monkeypatch):
    monkeypatch.setenv("PYCHECKER_DATA", str(released / "store"))
    card = {"name": "Plain Pebble", "mana_cost": "{1}", "type_line": "Artifact", "oracle_text": ""}
    (released / "card.json").write_text(json.dumps(card))
    assert json.loads(cli("cards", "import", released / "card.json", "--json").out)["stored"] == 5
