import json
from random import Random

import pytest

from pychecker.cards.catalog import Catalog
from pychecker.regression.playout import play_out
from pychecker.regression.stock import drafts_for
from pychecker.scenario.reader import read_one
from pychecker.search.options import Options
from pychecker.solver import load_encodings

FAULTS = [
    ("add(life(p(1), 5))", "invariant", "not exactly one life"),
    ("add(zone(obj(1, 7), exile))", "invariant", "a card is in two zones"),
    ("del(zone(obj(1, 0), hand))", "invariant", "a card is in no zone"),
    ("add(pool(p(1), g, plain, 0))", "invariant", "mana is not positive"),
    ("add(is(obj(1, 0), tapped))", "invariant", "off the battlefield has the status tapped"),
    ("{chose(twice)}", "crash", "lacks a decider"),
    ("undecided(puzzled)", "undecided", "puzzled in gain_life"),
    ("add(life(Who, Who / 2))", "crash", "extra.lp:8"),
]


@pytest.fixture(scope="module")
def rules(rules_with):
    """Gaining N life sets off the Nth fault."""
    heads = enumerate((head for head, *_ in FAULTS), 1)
    lines = (f"{head} :- task(gain_life(Who, {number}))." for number, head in heads)
    return load_encodings(rules_with("\n".join(lines)))


@pytest.mark.parametrize("number", range(1, len(FAULTS) + 1))
def test_a_playout_notices_faulty_rules(gain, rules, number):
    _, kind, cause = FAULTS[number - 1]
    text = gain.read_text().replace("3 life", f"{number} life")
    gain.write_text(text.replace("Alice: {},", "Alice: {hand: [Forest]},"))
    fault = play_out(read_one(gain), Options(encodings=rules), Random(0)).fault
    assert fault.kind == kind
    assert cause in fault.cause


def test_a_card_gets_a_line_for_each_use():
    card = Catalog().require("Mind Stone").card
    names = [draft["name"] for draft in drafts_for(card)]
    assert names == ["Mind Stone: played (1)", "Mind Stone: ability 1", "Mind Stone: ability 2"]


def last_line(name):
    return list(drafts_for(Catalog().require(name).card))[-1]


def test_the_board_holds_only_what_the_card_speaks_of():
    assert last_line("Grizzly Bears")["cards"] == {}
    line = last_line("Goblin Grenade")
    assert line["cards"]["Stock Creature"]["type"] == "Creature — Goblin"
    assert set(line["players"]["Bob"]) == {"battlefield"}
    assert "Stock Artifact" in last_line("Argivian Find")["players"]["Alice"]["graveyard"]


@pytest.mark.parametrize(
    ("name", "step"),
    [
        ("Blood Artist", {"effect": "Destroy all permanents."}),
        ("Lotus Cobra", {"land": "my land"}),
        ("Hypnotic Specter", {"attack": {"subject": "Bob"}}),
        ("Counterspell", {"cast": "their spell", "free": True}),
    ],
)
def test_a_card_is_given_what_it_waits_for(name, step):
    assert step in last_line(name)["play"]


def test_the_parts_of_a_sweep_share_out_the_cards(cli):
    cards = ["Forest", "Island", "Swamp", "--json", "--jobs", 1]
    parts = [json.loads(cli("rules", "sweep", *cards, "--part", k).out) for k in ("1/2", "2/2")]
    assert [part["cards"] for part in parts] == [1, 2]


def test_the_sweep_passes_sound_rules(cli):
    run = cli("rules", "sweep", "Lightning Bolt", "--json", "--jobs", 1)
    found = json.loads(run.out)
    assert (run.status, found["lines"], found["faults"], found["refusals"]) == (0, 1, {}, {})


def test_the_sweep_saves_a_scenario_that_gets_stuck(cli, rules_with, tmp_path):
    rules = rules_with(":- task(draw(_, _)).")
    run = cli("rules", "sweep", "Divination", "--encodings", rules, "--save", tmp_path / "faults")
    assert run.status == 1
    assert "stuck: draw has no answer set" in run.out
    assert read_one(tmp_path / "faults" / "divination-played-1.json").name.startswith("Divination")
