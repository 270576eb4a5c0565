"""Every word of a file is understood or is an error, and valid YAML is read as it stands."""

import json
from pathlib import Path

import pytest

from pychecker.scenario.reader import read_file

INPUTS = Path(__file__).parents[1] / "fixtures" / "inputs"


def test_notes_counts_and_wrapped_names():
    tapped, bars, lands, wrapped = read_file(INPUTS / "annotations-dropped.yaml")
    assert [card.tapped for card in tapped.cards] == [True, True, False]
    assert '"Plains | Mountain | Forest"' in bars.error.cause
    assert '"5 lands"' in lands.error.cause
    assert [card.name for card in wrapped.cards] == ["Fire // Ice", "Forest", "Swamp", "Island"]


def test_a_comma_that_could_mean_two_things_is_an_error(read, refusal):
    assert "one value or several" in read_file(INPUTS / "values-comma.yaml")[0].error.cause
    assert "one value or several" in refusal("{players: [A], expect: [values: {stack: [1,000]}]}")
    board = """
        cards: {Orim: {type: Artifact}, "Orim, Forest": {type: Artifact}}
        players: {A: {hand: [%s]}}"""
    assert '"Orim, Forest" could be one card or two' in refusal(board % "Orim, Forest")
    assert len(read(board % '"Orim, Forest"').cards) == 1
    assert len(read(board % '"Orim", "Forest"').cards) == 2


def zone(*rows, style="|"):
    return f"players:\n  A:\n    battlefield: {style}\n" + "".join(f"      {r}\n" for r in rows)


@pytest.mark.parametrize(
    ("entry", "count", "tapped"),
    [
        ("Swamp (x3)", 3, False),
        ("Swamp (2)", 2, False),
        ("Swamp [2x]", 2, False),
        ("Swamp (XLN) x3", 3, False),
        ("2 Swamp [Tapped]", 2, True),
        ("Swamp (tapped) x2", 2, True),
        ("Swamp (tapped), Swamp (tapped)", 2, True),
        ("2x Swamp (m21) 267 *F* [Land,Mana{top}] ^Have,#37d67a^", 2, False),
        ("2 Swamp|M21|1", 2, False),
    ],
)
def test_what_follows_a_name_is_understood(read, entry, count, tapped):
    assert [(c.name, c.tapped) for c in read(zone(entry)).cards] == [("Swamp", tapped)] * count


@pytest.mark.parametrize(
    "note",
    ["(stolen)", "(TAP)", "[from Bob]", "<2 damage>", "*tapped*", "|Tapped", "(XLN) tapped"],
)
def test_or_it_is_quoted_in_an_error(refusal, note):
    assert note in refusal(zone(f"Swamp {note}"))


@pytest.mark.parametrize(
    "rows",
    [
        ["1 Swamp [attacking]"],
        ["2 Swamp (x3)"],
        ["1 Grizzly Bears [+1/+1]"],
        ["3 Lands", "2 Swamp"],
        ["Swamp", "Creatures"],
        ["Swamp", "1 Fire", "// Ice"],
    ],
)
def test_nothing_in_a_pasted_block_is_dropped(refusal, rows):
    assert "test.yaml:" in refusal(zone(*rows))


def test_headings_that_add_up_are_headings(read):
    rows = ("Deck", "2 Lands", "2 Swamp", "Creatures (1)", "1 Grizzly Bears")
    assert len(read(zone(*rows)).cards) == 3


@pytest.mark.parametrize(
    "name", ["a\u00a0b \uff21", "“Quoted”", "one\n// two\n– three\n```", "a,b: >= 3", "x\ty"]
)
def test_valid_yaml_is_not_repaired(read, name):
    text = "name: |\n" + "".join(f"  {row}\n" for row in name.split("\n")) + "players: [A]"
    assert read(text).name == " ".join(name.split())


def test_a_repair_does_not_take_a_choice_for_part_of_an_effect(read):
    step = "{effect: Draw a card., choose: yes}"
    [effect] = read(f"players: {{A: {{pool: {{G}}{{G}}}}}}\nplay: [{step}]").play
    assert effect.wording == "Draw a card."


def test_a_wrapped_name_survives_the_repair_of_something_else(read):
    scenario = read("players:\n  A:\n    pool: {G}{G}\n    hand: [Fire\n      // Ice, Forest]")
    assert [card.name for card in scenario.cards] == ["Fire // Ice", "Forest"]


@pytest.mark.parametrize(("file", "count"), [("tokens-category.txt", 4), ("export-lines.txt", 4)])
def test_every_card_of_a_decklist_is_counted(cli, file, count):
    found = json.loads(cli("cards", "coverage", INPUTS / file, "--json").out)
    assert (len(found["cards"]), found["unknown"]) == (count, [])
