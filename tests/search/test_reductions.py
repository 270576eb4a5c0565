"""No reduction changes an outcome, a count of orders or a `can_force` verdict."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from pychecker.checks.outcomes import find_outcomes
from pychecker.checks.run import check_scenario
from pychecker.search.game import Game, top_task
from pychecker.search.options import REDUCTIONS, Options
from pychecker.search.stages import plan_of
from pychecker.search.tracing import trace
from pychecker.solver.facts import members
from pychecker.terms import parse

ADDITIVE = ["Soul Warden", "Corpse Knight", "Impact Tremors", "Good-Fortune Unicorn", "Tithe"]
OTHERS = ["Angelic Chorus", "Primal Forcemage", "Suture Priest", "Archer", "Gambler", "Butcher"]
BYSTANDERS = ["2 Memnite", "Ajani's Pridemate", "Boon Reflection", "Glorious Anthem"]
CUSTOM = {
    "Tithe": "you lose 2 life",
    "Archer": "target player loses 1 life",
    "Gambler": "flip a coin. If you win the flip, that creature gets +1/+1 until end of turn",
    "Butcher": "sacrifice a creature",
}


def enters(*battlefields, lives=(20, 20, 20), **more):
    """Alice's Grizzly Bears enter."""
    players = {
        name: {"life": life, "battlefield": cards}
        for name, life, cards in zip(("Alice", "Bob", "Carol"), lives, battlefields, strict=False)
    }
    players["Alice"]["hand"] = ["Grizzly Bears"]
    cards = {
        name: {"type": "Enchantment", "text": f"Whenever a creature enters, {text}."}
        for name, text in CUSTOM.items()
    }
    play = [{"cast": "Grizzly Bears", "free": True}]
    return {"cards": cards, "players": players, "play": play} | more


def random_board(seed):
    random = Random(seed)
    watchers = ADDITIVE + OTHERS * (seed % 2)
    battlefields = [random.choices(watchers, k=3) + random.sample(BYSTANDERS, seed % 3 // 2)]
    battlefields += [random.choices(watchers, k=1), []][: random.randint(1, 2)]
    lives = random.choices([1, 2, 3, 4, 20, 20], k=3)
    goals = [
        {"Alice": {"life": f">= {lives[0] + random.randint(0, 4)}"}},
        {"Bob": {"status": "lost"}},
    ]
    expect = [{"can_force": {"player": p, "that": g}} for p in ("Alice", "Bob") for g in goals]
    return enters(*battlefields, lives=lives, expect=expect)


def answers(scenario, *without):
    options = Options(without=frozenset(without))
    result = find_outcomes(scenario, options)
    assert result.complete
    shares = result.tallies[0].shares if result.tallies else {}
    outcomes = Counter(
        (
            tuple(sorted(outcome.line.end.rows("result"))),
            tuple(player.life for player in outcome.line.end.players if player.status == "playing"),
            shares[number].count if number in shares else None,
        )
        for number, outcome in enumerate(result.outcomes)
    )
    return outcomes, [check.verdict for check in check_scenario(scenario, options).checks]


@pytest.mark.seeds(8)
def test_the_reduced_search_agrees_with_the_plain_one(scenario, seed):
    board = scenario(random_board(seed))
    searching = [name for name in REDUCTIONS if name != "slicing"]
    reduced = answers(board)
    assert answers(board, *searching) == reduced
    assert answers(board, searching[seed % len(searching)]) == reduced


@pytest.mark.seeds(2)
def test_a_sliced_step_goes_as_it_does_with_every_rule_and_fact(scenario, seed):
    board = scenario(random_board(seed))
    sliced, whole = (Game(board, Options(without=frozenset(off))) for off in ([], ["slicing"]))
    steps = list(trace(sliced, plan_of(board).stages, []))
    # A step with every rule takes about as long as a whole sliced search, so only a few are tried.
    for step in Random(seed).sample([s for s in steps if s.ways[0][0].added], 2):
        state = whole.machine.start(map(parse, facts_of(sliced, step.state.facts)))
        state = whole.machine.push(state, parse(top_task(step.state)))
        assert effects(whole, state) == effects(sliced, step.state)


def facts_of(game, mask):
    return sorted(game.machine.table.texts[number] for number in members(mask))


def effects(game, state):
    return [
        (facts_of(game, b.added), facts_of(game, b.deleted), [t.text for t in b.tasks], b.notes)
        for b in game.machine.branches(state)
    ]


def test_objects_that_the_scenario_tells_apart_are_not_interchangeable(scenario):
    twins = [{"card": "Memnite", "id": name} for name in ("left", "right")]
    expect = [{"possible": {name: {"zone": "graveyard"}}} for name in ("left", "right")]
    board = enters(["Butcher", *twins], [], expect=[*expect, {"outcomes": 2}])
    assert check_scenario(scenario(board), Options()).verdict == "pass"


DRAINS = ["Soul Warden", "Corpse Knight", "Tithe", "Impact Tremors"]


@pytest.mark.parametrize(
    ("bystanders", "lives", "proved"),
    [
        ([], (20, 20), True),
        (["Glorious Anthem"], (3, 3), True),
        ([], (2, 20), False),
        ([], (20, 2), False),
        (["Ajani's Pridemate"], (20, 20), False),
        (["Boon Reflection"], (20, 20), False),
        (["Serra Ascendant"], (20, 20), False),
    ],
)
def test_one_order_is_tried_only_where_that_is_proved_enough(scenario, bystanders, lives, proved):
    result = find_outcomes(scenario(enters(DRAINS + bystanders, [], lives=lives)), Options())
    assert (result.outcomes[0].line.choices == ()) == proved


@pytest.mark.parametrize(
    ("reduction", "battlefield"),
    [
        ("merging", ["Angelic Chorus", "Soul Warden", "Essence Warden", "Verdant Sun's Avatar"]),
        ("lazy-order", ["Angelic Chorus", "Soul Warden", "Essence Warden", "Verdant Sun's Avatar"]),
        ("commutation", DRAINS),
        ("symmetry", ["Butcher", "3 Memnite"]),
    ],
)
def test_each_reduction_saves_states(scenario, reduction, battlefield):
    board = scenario(enters(battlefield, []))
    # These two would leave the others nothing to save.
    also = {"commutation", "renaming"} - {reduction}
    reduced, plain = (
        check_scenario(board, Options(without=frozenset(off))) for off in (also, {reduction, *also})
    )
    assert reduced.coverage.states < plain.coverage.states


def test_an_orderer_gets_no_hindsight(scenario):
    # Knowing how the coin fell, Alice could put Chorus before or after Forcemage to suit.
    goal = {
        "any": [{"Alice": {"life": 23}}, {"Alice": {"life": 25}, "Grizzly Bears": {"power": 5}}]
    }
    expect = [{"possible": goal}, {"cannot_force": {"player": "Alice", "that": goal}}]
    board = enters(["Gambler", "Angelic Chorus", "Primal Forcemage"], [], expect=expect)
    assert check_scenario(scenario(board), Options()).verdict == "pass"


@pytest.mark.seeds(3)
def test_the_choices_of_a_line_replay_just_that_line(scenario, seed):
    board = scenario(random_board(2 * seed + 1))
    outcome = find_outcomes(board, Options()).outcomes[-1]
    again = find_outcomes(replace(board, choices=outcome.line.choices), Options())
    assert [found.changes for found in again.outcomes] == [outcome.changes]
