"""What a search leaves out never changes the values that lines end with."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from pychecker.checks.run import check_scenario
from pychecker.search.game import Game
from pychecker.search.options import Options
from pychecker.search.play import Play
from pychecker.search.reductions import bound
from pychecker.search.reductions.abstraction import Abstraction
from pychecker.solver import closed, trimming

ABSTRACTIONS = frozenset(
    {"hidden-cards", "spare-damage", "renaming", "early-verdicts", "alike-payments"}
)
NO_VALUE = [999]

CARDS = ["Forest", "Island", "Grizzly Bears", "Hill Giant", "Shock", "Memnite", "Soul Warden"]
CARDS += ["Ornithopter", "Opt", "Glorious Anthem", "Craw Wurm", "Sol Ring"]
LIBRARY_EFFECTS = [
    "Search your library for a card, put that card into your hand, then shuffle.",
    "Search your library for a land card, put it onto the battlefield, then shuffle.",
    "Search your library for a green creature card, put it into your graveyard, then shuffle.",
    "Mill two cards.",
    "Shuffle your library. Draw a card.",
    "Scry 1. Draw a card.",
    "Discard a card.",
]
READERS = [
    "You gain 1 life for each creature card in your graveyard.",
    "You gain 1 life for each land card in your hand.",
    "Return all artifact cards from your graveyard to the battlefield.",
    "You gain 1 life for each card in your hand.",
]
ATTACKERS = ["Craw Wurm", "Hill Giant", "Trampler", "Stinger", "Duelist"]
BLOCKERS = ["Grizzly Bears", "Memnite", "Ornithopter", "Hill Giant", "Grumbler"]
AFTER_COMBAT = [
    "You gain 1 life.",
    "Creatures your opponents control get -1/-1 until end of turn.",
]
CUSTOM = {
    name: {"type": "Creature — Beast", "pt": f"{power}/3", "text": text}
    for name, power, text in [
        ("Trampler", 5, "Trample"),
        ("Stinger", 2, "Deathtouch"),
        ("Duelist", 3, "First strike"),
        ("Grumbler", 1, "Whenever Grumbler is dealt damage, you gain that much life."),
    ]
}


def found(result):
    assert not result.coverage.doubts and not result.coverage.limit
    return [(finding.property, finding.values) for finding in result.checks[0].findings]


def assert_agrees_with_the_plain_search(board):
    reduced = check_scenario(board, Options())
    assert found(reduced) == found(check_scenario(board, Options(without=ABSTRACTIONS)))
    # The line that is shown is one line of the plain game.
    line = reduced.checks[0].line
    again = check_scenario(replace(board, choices=line.choices), Options())
    assert all(len(values) == 1 for _, values in found(again))
    assert again.checks[0].line.end.rows("life") == line.end.rows("life")


def values_of(player, *properties):
    return [{"values": {player: dict.fromkeys(properties, NO_VALUE)}}]


@pytest.mark.seeds(3)
def test_veiled_cards_give_the_values_that_listed_ones_do(scenario, seed):
    random = Random(seed)
    alice = {"library": random.choices(CARDS, k=7), "hand": random.choices(CARDS, k=2)}
    effects = [random.choice(LIBRARY_EFFECTS), random.choice(READERS)]
    effects[1:1] = random.sample(LIBRARY_EFFECTS[3:], seed % 2)
    play = [{"effect": effect} for effect in effects]
    expect = values_of("Alice", "life", "hand", "graveyard", "battlefield", "library")
    board = {"players": {"Alice": alice, "Bob": {}}, "play": play, "expect": expect}
    assert_agrees_with_the_plain_search(scenario(board))


def combat(attackers, blockers, *after):
    """The blockers are dealt out among the attackers."""
    ours = [{"card": name, "id": f"a{n}"} for n, name in enumerate(attackers)]
    theirs = [{"card": name, "id": f"b{n}"} for n, name in enumerate(blockers)]
    play = [
        {"attack": {it["id"]: "Bob" for it in ours}},
        {"block": {it["id"]: f"a{n % len(ours)}" for n, it in enumerate(theirs)}},
        {"advance": "main2"},
        *({"effect": effect} for effect in after),
    ]
    players = {"Alice": {"battlefield": ours}, "Bob": {"battlefield": theirs}}
    expect = values_of("Bob", "life", "graveyard")
    return {"cards": CUSTOM, "players": players, "play": play, "expect": expect}


@pytest.mark.seeds(3)
def test_spare_damage_gives_the_values_that_every_division_does(scenario, seed):
    random = Random(seed)
    attackers, blockers = random.choices(ATTACKERS, k=1 + seed % 2), random.choices(BLOCKERS, k=3)
    after = random.choice(AFTER_COMBAT)
    assert_agrees_with_the_plain_search(scenario(combat(attackers, blockers, after)))


def states(board, *without):
    return check_scenario(board, Options(without=frozenset(without))).coverage.states


def test_spare_damage_and_renaming_save_states(scenario):
    board = scenario(combat(["Hill Giant"], ["Memnite"] * 3))
    assert states(board) < states(board, "renaming") < states(board, "renaming", "spare-damage")


def test_a_gang_block_takes_about_one_division_for_each_set_that_can_die(scenario):
    toughnesses = {"Memnite": 1, "Grizzly Bears": 2, "Hill Giant": 3, "Craw Wurm": 4}
    toughnesses |= {"Gray Ogre": 2, "Ironroot Treefolk": 5}
    board = scenario(combat(["Scaled Wurm"], list(toughnesses)))
    options = Options()
    play = Play(board, options, abstraction=Abstraction.coarsest(board, options))
    ends = [play.game.board(node.state) for node in play.whole.arrived]
    dead = {
        frozenset(end.plain_name(it) for it, zone in end.rows("zone") if zone == "graveyard")
        for end in ends
    }
    every = (some for size in range(7) for some in combinations(toughnesses, size))
    assert dead == {
        frozenset({"Scaled Wurm", *some}) for some in every if sum(map(toughnesses.get, some)) <= 7
    }
    assert len(ends) < 1.2 * len(dead)


def test_alike_double_blocks_take_states_in_proportion(scenario):
    few, many = (scenario(combat(["Craw Wurm"] * n, ["Hill Giant"] * 2 * n)) for n in (3, 6))
    assert states(many) < 3.5 * states(few)


def test_a_search_stops_once_its_checks_are_settled(scenario):
    play = [{"effect": "Flip a coin. If you win the flip, you gain 1 life."}] * 9
    board = {"players": {"Alice": {}, "Bob": {}}, "play": play}
    board = scenario(board | {"expect": [{"possible": {"Alice": {"life": ">= 21"}}}]})
    assert check_scenario(board, Options()).verdict == "pass"
    assert states(board) < states(board, "early-verdicts")


def test_the_weights_of_a_draw_add_up_to_the_library(scenario):
    library = ["3 Forest", "Island", "5 unknown"]
    game = Game(scenario({"players": {"Alice": {"library": library}, "Bob": {}}}), Options())
    shuffled = ("within", ("env", "you", ("p", 1), "empty"), ("shuffle", "you"))
    state = game.machine.push(game.start, "refresh", shuffled, ("expose", ("p", 1), 1))
    while len(ways := game.successors(state)) == 1:
        state = ways[0][1]
    assert sorted(branch.weight for branch, _ in ways) == [1, 3, 5]


SOURCES = ["Forest", "Swamp", "Bayou", "Llanowar Elves", "Llanowar Wastes", "Sol Ring", "Island"]
AFTER_PAYING = [
    {"effect": "You gain 1 life."},
    {"effect": "You gain 1 life for each untapped creature you control."},
    {"attack": {"Birds of Paradise": "Bob"}},
]


def two_spells(sources, last_step, expect):
    hand = ["Grizzly Bears", "Mind Stone"]
    play = [step for card in hand for step in ({"cast": card}, {"resolve": "all"})]
    alice = {"battlefield": ["Birds of Paradise", *sources], "hand": hand}
    return {"players": {"Alice": alice, "Bob": {}}, "play": [*play, last_step], "expect": expect}


@pytest.mark.seeds(3)
def test_a_bound_on_payments_loses_no_value(scenario, monkeypatch, seed):
    monkeypatch.setattr(bound, "FEWEST_NODES", 0)
    sources, last_step = Random(seed).sample(SOURCES, 4), AFTER_PAYING[seed % 3]
    board = two_spells(sources, last_step, values_of("Alice", "life", "battlefield"))
    assert_agrees_with_the_plain_search(scenario(board))


def test_a_bound_on_payments_saves_states(scenario):
    sources = ["Forest", "Swamp", "Bayou", "Island", "Plains"]
    board = scenario(two_spells(sources, AFTER_PAYING[0], [{"always": {"Alice": {"life": 21}}}]))
    assert check_scenario(board, Options()).verdict == "pass"
    assert states(board, "free-payments") < states(board, "alike-payments")


@pytest.mark.seeds(2)
def test_reduced_steps_give_the_values_that_whole_ones_do(scenario, monkeypatch, seed):
    monkeypatch.setattr(trimming, "STEPS_BEFORE_TRIMMING", 0)
    monkeypatch.setattr(closed, "PRICE_OF_NARROWING", 0)
    monkeypatch.setattr(closed, "PRICE_OF_SEPARATING", 0)
    random = Random(seed)
    board = combat(random.choices(ATTACKERS, k=1), random.choices(BLOCKERS, k=2), *READERS[2:])
    alice = board["players"]["Alice"]
    alice["battlefield"] += ["Glorious Anthem", "Boon Reflection", "Soul Warden"]
    alice |= {zone: random.choices(CARDS, k=3) for zone in ("hand", "graveyard")}
    board = scenario(board | {"expect": values_of("Alice", "life", "battlefield")})
    whole = Options(without=frozenset({"narrowing", "trimming", "separation", "footprints"}))
    assert found(check_scenario(board, Options())) == found(check_scenario(board, whole))
