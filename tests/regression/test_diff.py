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

EXTRA = """\
add(is(p(2), counters(named("poison"), 1))) :- task(gain_life(_, _)).
add(could_produce(Land, u)) :- task(survey), zone(Land, battlefield), has(Land, name("Bayou")).
"""


@pytest.fixture
def altered(rules_with, without_workers):
    """Rules by which gaining life is poisonous, and Bayou could produce blue."""
    return rules_with(EXTRA)


@pytest.fixture(scope="module")
def cards():
    names = ["Chaplain's Blessing", "Llanowar Elves", "Mind Stone", "Glorious Anthem", "Pacifism"]
    return [Catalog().require(name).card for name in names]


def test_diff_shows_what_is_gained_and_lost_with_a_witness(cli, gain, altered):
    run = cli("diff", gain, "--encodings", altered, "--json")
    (row,) = json.loads(run.out)["scenarios"]
    (lost,), (gained,) = row["lost"], row["gained"]
    assert run.status == 1
    assert set(gained["lines"]) - set(lost["lines"]) == {"+ Bob's poison counters: 1"}
    assert "You gain 3 life" in " ".join(gained["witness"])


def test_a_change_that_no_scenario_meets_is_no_difference(cli, gain, altered):
    gain.write_text("players: {Alice: {}, Bob: {}}")
    run = cli("diff", gain, "--encodings", altered)
    assert (run.status, run.out) == (0, "0 different, 1 the same, 0 undecided\n")


def test_diff_shows_a_type_of_mana(cli, gain, altered):
    gain.write_text("players: {Alice: {battlefield: [Bayou]}}")
    run = cli("diff", gain, "--encodings", altered)
    assert run.status == 1
    assert "gained mana: Alice's Bayou could produce U" in run.out
    assert "lost" not in run.out


def test_diff_reads_a_git_revision(cli, gain, altered, tmp_path):
    rules = shutil.copytree(altered, tmp_path / "rules")
    git = ["git", "-C", tmp_path, "-c", "user.name=A", "-c", "user.email=a@example.invalid"]
    for command in ("init -q", "add rules", "-c commit.gpgsign=false commit -qm Start"):
        subprocess.run([*git, *command.split()], check=True)
    (rules / "extra.lp").unlink()
    run = cli("diff", gain, "--encodings", rules, "--rev", "HEAD")
    assert run.status == 1
    lost, gained = run.out.split("gained outcome")
    assert "+ Bob's poison" in lost
    assert "+ Bob's poison" not in gained
    run = cli("diff", gain, "--encodings", rules, "--rev", "nowhere")
    assert run.status == 2
    assert "git cannot read" in run.err


def test_diff_shows_what_a_change_of_grammar_changes(cli, gain, empty_data, tmp_path, monkeypatch):
    package = tmp_path / "pychecker"
    ignored = shutil.ignore_patterns("*.tsv", "__pycache__")
    shutil.copytree(revisions.PACKAGE, package, ignore=ignored)
    numbers = package / "compiler" / "grammar" / "phrases" / "numbers.py"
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


def test_a_search_that_is_cut_short_is_not_the_same(cli, gain, altered):
    run = cli("diff", gain, "--encodings", altered, "--max-states", 1)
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


def test_a_random_hunt_finds_a_small_scenario(cli, altered, cards, monkeypatch):
    monkeypatch.setattr(diff, "full_cards", lambda: cards[:2])
    run = cli("diff", "--encodings", altered, "--random", 10, "--json", "-j", 1)
    (row,) = json.loads(run.out)["scenarios"]
    scenario = read_draft(row["scenario"])
    assert run.status == 1
    assert [card.name for card in scenario.cards] == ["Chaplain's Blessing"]
    assert len(scenario.play) == 1
