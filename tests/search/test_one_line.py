"""One line stands for all only where no way of paying could change a verdict."""

from dataclasses import replace
from random import Random

import pytest

from pychecker.checks.run import check_scenario
from pychecker.search import play
from pychecker.search.options import Options
from pychecker.search.paying import one_line

PLAIN = Options(without=frozenset({"alike-payments", "free-payments", "early-verdicts"}))
SOURCES = ["Llanowar Wastes", "City of Brass", "Ancient Tomb", "Llanowar Elves", "Sol Ring"]
SOURCES += ["Lotus Petal", "Izzet Signet"]
UNHARMED = {"always": {"Alice": {"life": 20}}}
CHECKS = [
    {"always": {"Alice": {"life": ">= 19"}}},
    {"never": {"Alice": {"graveyard": 1}}},
    {"values": {"Alice": {"life": [20]}}},
    {"possible": {"Alice": {"life": 17}}},
]


@pytest.fixture
def proofs(monkeypatch):
    """Whether each attempt at one line succeeded."""
    found = []

    def attempt(*arguments):
        found.append(one_line.one_line(*arguments))
        return found[-1]

    monkeypatch.setattr(one_line, "FEWEST_WAYS_TO_PAY", 1)
    monkeypatch.setattr(play, "one_line", attempt)
    return found


def paying(sources, expect, *later, text=""):
    cards = {"Idol": {"type": "Artifact", "text": text}} if text else {}
    alice = {"battlefield": ["2 Forest", *sources, *cards], "hand": ["Mind Stone"]}
    script = [{"cast": "Mind Stone"}, {"resolve": "all"}, *later]
    players = {"Alice": alice, "Bob": {}}
    return {"cards": cards, "players": players, "play": script, "expect": expect}


@pytest.mark.seeds(2)
def test_one_line_gives_the_verdicts_that_all_do(scenario, proofs, seed):
    random = Random(seed)
    board = scenario(paying(random.sample(SOURCES, 2), random.sample(CHECKS, 1 + seed % 2)))
    reduced, plain = check_scenario(board, Options()), check_scenario(board, PLAIN)
    assert len(proofs) == 1
    assert [it.verdict for it in reduced.checks] == [it.verdict for it in plain.checks]


def test_it_stands_for_payments_that_cost_life_and_can_be_replayed(scenario, proofs):
    expect = [{"always": {"Alice": {"life": ">= 18"}}}, {"possible": {"Alice": {"hand": 0}}}]
    document = paying(SOURCES[:2], expect)
    # With so many hidden cards, the line is found among the simplest payments.
    document["players"]["Bob"] = {"hand": ["8 Island"]}
    board = scenario(document)
    result = check_scenario(board, Options())
    assert result.verdict == "pass"
    assert proofs[0].game.few_payments
    again = replace(board, choices=result.checks[1].line.choices)
    assert check_scenario(again, Options()).verdict == "pass"


@pytest.mark.parametrize(
    ("source", "text", "later"),
    [
        ("City of Brass", "", []),
        ("Llanowar Elves", "Whenever a creature becomes tapped, you lose 1 life.", []),
        ("Llanowar Elves", "Whenever you tap a creature for mana, you lose 1 life.", []),
        ("Llanowar Elves", "", [{"effect": "You lose 1 life for each tapped creature."}]),
    ],
)
def test_a_payment_that_shows_is_not_hidden_by_the_first(scenario, proofs, source, text, later):
    board = scenario(paying([source], [UNHARMED], *later, text=text))
    assert check_scenario(board, Options()).verdict == "fail"
    assert proofs == [None]
