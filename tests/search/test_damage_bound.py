"""The most life that the bound allows Alice to take, on boards where the true amount is plain."""

from random import Random

import pytest

from pychecker.cards.catalog import Catalog
from pychecker.checks.games.solving import solve_puzzle
from pychecker.language.footprints import footprint
from pychecker.report.solutions import solution_text
from pychecker.scenario.puzzles import Puzzle
from pychecker.scenario.threats.reading import threats_of
from pychecker.search.game import Game
from pychecker.search.open_play import damage_bound
from pychecker.search.options import Options
from pychecker.solver.protocol import Signal
from pychecker.terms import name_of, subterms

ALICE, BOB = ("p", 1), ("p", 2)
BEARS, GIANT, WALL = "Grizzly Bears", "Hill Giant", "Wall of Stone"
# Alice's battlefield and hand, Bob's battlefield, and the bound if he blocks. None is no bound.
BOARDS = [
    ([BEARS, GIANT], [], [], 5),
    ([BEARS, GIANT], [], [WALL], 2),
    ([BEARS, GIANT], [], [{"card": WALL, "tapped": True}], 5),
    ([BEARS, GIANT], [], ["Hulking Goblin"], 5),
    ([BEARS, "Wind Drake"], [], [WALL, WALL], 2),
    ([BEARS, "Boggart Brute"], [], [WALL], 3),
    ([BEARS, "Phantom Warrior"], [], [WALL, WALL], 2),
    ([BEARS, GIANT], ["Giant Growth"], [WALL], 5),
    ([BEARS, GIANT], ["Giant Growth"], [WALL, WALL], 0),
    ([BEARS, GIANT], ["Murder"], [WALL, WALL], 2),
    ([BEARS, GIANT], ["Shock"], [WALL, WALL], 4),
    ([BEARS, GIANT], ["Jump"], [WALL, WALL], 5),
    ([BEARS, GIANT], ["Falter"], [WALL, WALL], 5),
    ([BEARS, GIANT], ["Murder"], [BEARS, BEARS, "Glorious Anthem"], 5),
    ([BEARS, GIANT], ["Trumpet Blast"], [], 9),
    ([BEARS], ["Double Cleave"], [], 4),
    ([BEARS], ["Raging Goblin", GIANT], [], 3),
    ([BEARS], ["Viashino Pyromancer"], [], 4),
    ([BEARS, "Viashino Pyromancer"], [], [], 4),
    ([BEARS, "Prodigal Pyromancer"], [], [], 4),
    ([BEARS], [], ["Rod of Ruin"], 2),
    (["Fiery Hellhound", "3 Mountain"], ["Mountain"], [], 6),
    (["Fiery Hellhound", "Sol Ring", "Mountain"], ["Dark Ritual"], [], 8),
    (["Nantuko Husk", BEARS], [], [WALL], 2),
    (["Nantuko Husk", BEARS], [], [], None),
    (["Prodigal Pyromancer"], ["Twiddle"], [], None),
    ([BEARS, "Blood Artist"], [], [WALL], None),
    ([BEARS], ["Raise the Alarm", "Fervor"], [], None),
    ([BEARS], ["Act of Treason"], [GIANT], None),
    ([BEARS], ["Relentless Assault"], [], None),
    ([BEARS], ["Ancestral Recall"], [], None),
    (["Glistener Elf"], [], [], None),
]


def outlasts(scenario, life, ours, hand, theirs, library=()):
    alice = {"battlefield": ours, "hand": hand, "library": list(library)}
    board = scenario({"players": {"Alice": alice, "Bob": {"life": life, "battlefield": theirs}}})
    game = Game(board, Options(), ["open_play"])
    machine = game.machine
    free = machine.start([("acts_freely", BOB)]).facts
    state = machine.push(game.start._replace(facts=game.start.facts | free), "begin")
    while state.agenda:
        state = game.successors(state)[0][1]
    (branch,) = machine.branches(machine.push(state, ("bound_damage", ALICE, "blocking")))
    return bool(branch.signalled(Signal.OUTLASTS))


@pytest.mark.parametrize(("ours", "hand", "theirs", "most"), BOARDS)
def test_only_more_life_than_the_bound_outlasts_it(scenario, ours, hand, theirs, most):
    if most != 0:
        assert not outlasts(scenario, most or 999, ours, hand, theirs)
    if most is not None:
        assert outlasts(scenario, most + 1, ours, hand, theirs)


@pytest.mark.parametrize(
    ("ours", "hand"),
    [
        (["Severed Legion"], []),
        (["Soltari Foot Soldier"], []),
        (["Shu Cavalry"], []),
        (["Bladetusk Boar"], []),
        (["Bog Wraith"], []),
        (["Mistral Charger"], []),
        (["Thorn Elemental"], []),
        (["Juggernaut"], []),
        ([BEARS], ["Predator's Strike"]),
        ([BEARS], ["Rancor"]),
        ([BEARS], ["Artful Dodge"]),
        ([BEARS, "Bedlam"], []),
        ([BEARS, "Goblin War Drums"], []),
    ],
)
def test_a_block_is_not_taken_for_granted_against_evasion(scenario, ours, hand):
    assert not outlasts(scenario, 1, ours, hand, ["Wall of Ice", "Swamp"])


def test_a_card_in_the_library_counts_only_if_it_could_be_drawn(scenario):
    assert outlasts(scenario, 1, [], [BEARS], [], ["Shock"])
    assert not outlasts(scenario, 2, [], ["Opt"], [], ["Shock"])
    assert outlasts(scenario, 3, [], ["Opt"], [], ["Shock"])


def test_a_refutation_says_so_if_it_takes_blocks_for_granted(scenario, monkeypatch):
    def last_words(life):
        bob = {"life": life, "battlefield": [WALL]}
        board = scenario({"players": {"Alice": {"battlefield": [BEARS]}, "Bob": bob}})
        return "\n".join(solution_text(solve_puzzle(Puzzle(board, 1), Options()), False))

    assert "needs no answer" in last_words(3)
    monkeypatch.setattr(damage_bound, "STATES_BEFORE_BLOCKING", 0)
    assert "needs only that the strongest attackers are blocked" in last_words(2)


# For an event that a footprint says an ability may cause, the threats of which it must have one.
THREATS_FOR = {
    "life_loss": {"life", "defence"},
    "drawing": {"draws"},
    "untapping": {"reuse"},
    "production": {"mana"},
}
# These may come only of an ability that has no bound.
THREATS_FOR |= {
    e: set() for e in ("losing", "casting", "copying", "turning", "designating", "steps")
}


def test_threats_leave_out_nothing_that_footprints_know():
    abilities = [it for card in Catalog() for face in card.faces for it in face.abilities]
    for ability in Random(1).sample(abilities, 4000):
        kinds = {name_of(kind) for _, kind in threats_of(ability)}
        # The footprint of a payment has all that mana abilities could do.
        if "unbounded" not in kinds and "pay" not in map(name_of, subterms(ability)):
            for event in footprint(ability, "Ability").causes & THREATS_FOR.keys():
                assert kinds & THREATS_FOR[event], (event, ability)
