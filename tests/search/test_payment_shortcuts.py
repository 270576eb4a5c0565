"""No shortcut in paying changes an outcome or a verdict."""

from dataclasses import replace
from random import Random

import pytest

from pychecker.checks.outcomes import find_outcomes
from pychecker.checks.run import check_scenario
from pychecker.search.options import Options
from pychecker.search.play import Play

SHORTCUTS = ["mana-batching", "mana-order", "mana-bound", "spare-mana", "cost-order"]
PLAIN = ["Forest", "Bayou", "Sol Ring", "Lotus Petal", "Llanowar Elves"]
INTERFERING = [
    ["Ancient Tomb", "Pristine Talisman", "Worship", "Memnite"],
    ["Phyrexian Tower", "Magus of the Moon"],
    ["Ashnod's Altar", "Gaea's Cradle", "Memnite"],
    ["Omnath, Locus of Mana", "Viridian Joiner"],
    ["Springleaf Drum", "Dimir Signet", "Memnite"],
    ["Mana Confluence", "Llanowar Wastes"],
    ["Krark-Clan Ironworks", "Chromatic Lantern"],
    ["Wirewood Elf", "Elves of Deep Shadow", "Exotic Orchard"],
]
COSTS = [
    "{1}{G}",
    "{B}, {T}, Pay 1 life",
    "{1}, Sacrifice a creature",
    "{1}, Tap an untapped creature you control, Sacrifice ~",
]


def random_board(seed):
    random = Random(seed)
    engine = {"type": "Artifact", "text": f"{random.choice(COSTS)}: Destroy all Forests."}
    permanents = ["Engine", *INTERFERING[seed % len(INTERFERING)], *random.sample(PLAIN, 2)]
    alice = {"life": random.choice([2, 20]), "battlefield": permanents, "hand": ["Juggernaut"]}
    return {
        "cards": {"Engine": engine},
        "players": {"Alice": alice | {"pool": random.choice(["", "G"])}, "Bob": {}},
        "play": [{"activate": "Engine"}],
        "expect": [{"possible": {"can": {"cast": "Juggernaut"}}}],
    }


def answers(board, *without):
    options = Options(without=frozenset(without))
    found = find_outcomes(board, options)
    assert found.complete
    changes = sorted(repr(outcome.changes) for outcome in found.outcomes)
    return changes, check_scenario(board, options).verdict


@pytest.mark.seeds(2)
def test_payments_go_as_they_do_without_the_shortcuts(scenario, seed):
    board = scenario(random_board(seed))
    assert answers(board, *SHORTCUTS) == answers(board)


def test_a_line_that_needed_another_payment_is_replayed_by_its_choices(scenario):
    alice = {"battlefield": ["Forest"], "pool": "B", "hand": ["Sol Ring", "Carrion Feeder"]}
    play = [{"cast": "Sol Ring"}, "resolve", {"cast": "Carrion Feeder"}]
    board = scenario({"players": {"Alice": alice, "Bob": {}}, "play": play})
    (outcome,) = find_outcomes(board, Options()).outcomes
    again = find_outcomes(replace(board, choices=outcome.line.choices), Options())
    assert [found.changes for found in again.outcomes] == [outcome.changes]
    assert not again.coverage.dropped


def test_a_rule_that_is_not_about_paying_leaves_sources_in_one_batch(scenario):
    def steps_paying(*others):
        alice = {"battlefield": ["Forest", "Bayou", "Taiga", "Savannah", *others]}
        players = {"Alice": alice | {"hand": ["Centaur Courser"]}, "Bob": {}}
        board = scenario({"players": players, "play": [{"cast": "Centaur Courser"}]})
        return Play(board, Options()).game.steps_paying

    assert steps_paying("Panharmonicon") == steps_paying()
