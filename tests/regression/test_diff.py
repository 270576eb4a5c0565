import json
import shutil
import subprocess

import pytest

from pychecker.cards.catalog import Catalog
from pychecker.cards.index import Index
from pychecker.cli import diff
from pychecker.regression import revisions
from pychecker.regression.drafts import read_draft
from pychecker.regression.generate import Generator, shrink
from pychecker.scenario.model import Scenario

POISONOUS_GAIN = 'add(is(p(2), counters(named("poison"), 1))) :- task(gain_life(_, _)).'


@pytest.fixture(scope="module")
def cards():
    names = ["Chaplain's Blessing", "Llanowar Elves", "Mind Stone", "Glorious Anthem", "Pacifism"]
    return [Catalog().require(name).card for name in names]


def test_diff_shows_what_is_gained_and_lost_with_a_witness(cli, gain, rules_with):
    run = cli("diff", gain, "--encodings", rules_with(POISONOUS_GAIN), "--json")
    (row,) = json.loads(run.out)["scenarios"]
    (lost,), (gained,) = row["lost"], row["gained"]
    assert run.status == 1
    assert set(gained["lines"]) - set(lost["lines"]) == {"+ Bob's poison counters: 1"}
    assert "You gain 3 life" in " ".join(gained["witness"])


def test_diff_shows_a_type_of_mana(cli, gain, rules_with):
    gain.write_text("players: {Alice: {battlefield: [Forest]}}")
    rules = rules_with("add(could_produce(Land, u)) :- task(survey), zone(Land, battlefield).")
    run = cli("diff", gain, "--encodings", rules)
    assert run.status == 1
    assert "gained mana: Alice's Forest could produce U" in run.out
    assert "lost" not in run.out


def test_diff_reads_a_git_revision(cli, gain, rules_with, tmp_path):
    rules = rules_with(POISONOUS_GAIN)
    git = ["git", "-C", tmp_path, "-c", "user.name=A", "-c", "user.email=a@example.invalid"]
    for command in ("init -q", "add rules", "-c commit.gpgsign=false commit -qm Start"):
        subprocess.run([*git, *command.split()], check=True)
    assert cli("diff", gain, "--encodings", rules, "--rev", "HEAD").status == 0
    (rules / "extra.lp").unlink()
    run = cli("diff", gain, "--encodings", rules, "--rev", "HEAD")
    assert run.status == 1
    assert "poison" in run.out.partition("gained outcome")[0]
    run = cli("diff", gain, "--encodings", rules, "--rev", "nowhere")
    assert run.status == 2
    assert "git cannot read" in run.err


def test_diff_shows_what_a_change_of_grammar_changes(cli, gain, empty_data, tmp_path, monkeypatch):
    package = tmp_path / "pychecker"
    shutil.copytree(revisions.PACKAGE, package, ignore=shutil.ignore_patterns("*.tsv", "*.pyc"))
    numbers = package / "compiler" / "grammar" / "numbers.py"
    numbers.write_text(numbers.read_text().replace('"thirty": 30', '"thirty": 31'))
    row = Index().get("chaplain's blessing").replace("gain_life(you,5)", "gain_life(you,4)")
    Index(package / "cards" / "embedded").write({"chaplain's blessing": row})
    git = ["git", "-C", tmp_path, "-c", "user.name=A", "-c", "user.email=a@example.invalid"]
    for command in ("init -q", "add pychecker", "-c commit.gpgsign=false commit -qm Start"):
        subprocess.run([*git, *command.split()], check=True)
    monkeypatch.setattr(revisions, "PACKAGE", package)
    monkeypatch.setattr(diff, "encodings_at", lambda *_: diff.load_encodings())
    monkeypatch.setattr(Index, "is_current", lambda _: True)
    gain.write_text(
        "cards: {Feast: {type: Instant, cost: 0, text: You gain thirty life.}}\n"
        "players: {Alice: {hand: [Feast, Chaplain's Blessing]}, Bob: {}}\n"
        "play: [{effect: You gain thirty life.}, {cast: Chaplain's Blessing, free: true},"
        " {cast: Feast}, {resolve: all}]"
    )
    run = cli("diff", gain, "--rev", "HEAD")
    assert run.status == 1
    assert "Compiled differently (1): Chaplain's Blessing" in run.out
    lost, gained = run.out.split("gained outcome")
    assert "life: 86" in lost
    assert "life: 85" in gained


def test_a_search_that_is_cut_short_is_not_the_same(cli, gain, rules_with):
    run = cli("diff", gain, "--encodings", rules_with(POISONOUS_GAIN), "--max-states", 1)
    assert run.status == 3


@pytest.mark.parametrize("arguments", [["a.yaml"], ["--encodings", "rules"]])
def test_diff_says_what_is_missing(cli, arguments):
    run = cli("diff", *arguments)
    assert run.status == 2
    assert "there is nothing to" in run.err


def test_generated_scenarios_are_valid_and_repeatable(cards):
    drafts = [Generator(cards).draft(7, number) for number in range(20)]
    assert all(isinstance(read_draft(draft), Scenario) for draft in drafts)
    assert drafts == [Generator(cards).draft(7, number) for number in range(20)]
    assert drafts[0]["players"] != Generator(cards).draft(8, 0)["players"]


def test_shrinking_keeps_only_what_is_needed():
    draft = {
        "players": {"A": {"life": 2, "hand": ["x", "y"]}, "B": {"hand": ["z"]}, "C": {}},
        "play": [{"cast": "x"}, {"cast": "y"}],
    }

    def shows(smaller):
        return "y" in smaller["players"]["A"].get("hand", ()) and {"cast": "y"} in smaller["play"]

    assert shrink(draft, shows) == {
        "players": {"A": {"hand": ["y"]}, "B": {"hand": []}},
        "play": [{"cast": "y"}],
    }


def test_a_random_hunt_finds_a_small_scenario(cli, rules_with, cards, monkeypatch):
    monkeypatch.setattr(diff, "full_cards", lambda: cards[:2])
    run = cli("diff", "--encodings", rules_with(POISONOUS_GAIN), "--random", 10, "--json", "-j", 1)
    (row,) = json.loads(run.out)["scenarios"]
    scenario = read_draft(row["scenario"])
    assert run.status == 1
    assert [card.name for card in scenario.cards] == ["Chaplain's Blessing"]
    assert len(scenario.play) == 1
