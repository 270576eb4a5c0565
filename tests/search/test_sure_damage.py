"""One block stands for all only where every block lets lethal damage through."""

from itertools import product
from random import Random

import pytest

from pychecker.checks.games.solving import solve_puzzle
from pychecker.checks.run import check_scenario
from pychecker.language.footprints import events_watched
from pychecker.language.sorts import constructs
from pychecker.report.solutions import solution_text
from pychecker.scenario.puzzles import Puzzle
from pychecker.search.game import top_task_name
from pychecker.search.open_play.sure_damage import SureDamage
from pychecker.search.options import Options

WINS = {"can_force": {"player": "Alice", "that": {"Alice": {"status": "won"}}}}
# Power, toughness and keywords.
CREATURES = {
    "Grizzly Bears": (2, 2),
    "Hill Giant": (3, 3),
    "Craw Wurm": (6, 4),
    "Wind Drake": (2, 2, "flying"),
    "Serra Angel": (4, 4, "flying"),
    "Giant Spider": (2, 4, "reach"),
    "War Mammoth": (3, 3, "trample"),
    "Colossal Dreadmaw": (6, 6, "trample"),
    "Boggart Brute": (3, 2, "menace"),
    "Child of Night": (2, 1, "lifelink"),
}


def attack(scenario, attackers, bob, ours=(), after=({"advance": "main2"},)):
    listed = [{"card": name, "id": f"a{n}"} for n, name in enumerate(attackers)]
    play = [{"attack": {entry["id"]: "Bob" for entry in listed}}, *after]
    players = {"Alice": {"battlefield": [*listed, *ours]}, "Bob": bob}
    return scenario({"players": players, "play": play, "expect": [WINS]})


def verdict(board):
    return check_scenario(board, Options()).verdict


def least_life_lost(attackers, blockers):
    """Over every legal block, by a model that shares no code with the search."""
    ours, theirs = [CREATURES[name] for name in attackers], [CREATURES[name] for name in blockers]

    def choices(blocker):
        reaches = "flying" in blocker or "reach" in blocker
        return [None, *(n for n, it in enumerate(ours) if reaches or "flying" not in it)]

    def losses():
        for block in product(*map(choices, theirs)):
            lost = 0
            for n, attacker in enumerate(ours):
                gang = [it for it, blocked in zip(theirs, block, strict=True) if blocked == n]
                if "menace" in attacker and len(gang) == 1:
                    break
                if not gang or "trample" in attacker:
                    lost += max(0, attacker[0] - sum(it[1] for it in gang))
                lost -= sum(it[0] for it in gang if "lifelink" in it)
            else:
                yield lost

    return min(losses())


@pytest.mark.seeds(3)
def test_lethal_is_exactly_what_the_best_block_lets_through(scenario, seed):
    random = Random(seed)
    attackers, blockers = random.sample(list(CREATURES), 5), random.sample(list(CREATURES), 2)
    least = least_life_lost(attackers, blockers)
    for life, expected in (least, "pass"), (least + 1, "fail"):
        assert (
            verdict(attack(scenario, attackers, {"life": life, "battlefield": blockers}))
            == expected
        )


def test_thousands_of_blocks_take_few_states(scenario):
    names = list(CREATURES)
    bob = {"life": 2, "battlefield": [*names[:3], "Giant Spider", "Gray Ogre"]}
    result = check_scenario(attack(scenario, names[:8], bob), Options())
    assert result.verdict == "pass"
    assert result.coverage.states < 100


@pytest.fixture
def proofs(monkeypatch):
    """For each choice of a block in turn, whether it was proved to be in vain."""
    found, ask = [], SureDamage.is_lethal

    def noted(self, node):
        is_lethal = ask(self, node)
        if top_task_name(node.state) == "declare_next":
            found.append(is_lethal)
        return is_lethal

    monkeypatch.setattr(SureDamage, "is_lethal", noted)
    return found


GIANTS = ["Hill Giant", "Colossal Dreadmaw"]
# A 2/2 leaves 6 damage, by blocking the Giant.
BEARS = "Grizzly Bears"


@pytest.mark.parametrize(
    "bob",
    [
        {"battlefield": [BEARS]},
        {"battlefield": [BEARS, {"card": "Forest", "tapped": True}], "hand": ["Fog"]},
        {"battlefield": [BEARS, "2 Swamp"], "hand": ["Murder", "Wrath of God"]},
        {"battlefield": [BEARS, "Soul Warden"], "life": 3},
        {"battlefield": [BEARS, "Blood Artist"], "life": 3},
        {"battlefield": [BEARS, "Glorious Anthem"]},
        {"battlefield": [BEARS, "Caves of Koilos", "Sol Ring", "Orzhov Signet"]},
        {"battlefield": [BEARS], "library": ["Goblin Oriflamme", "Scoria Cat", "Bloodghast"]},
        {"battlefield": ["Youthful Knight"], "life": 3},
        {"battlefield": ["Youthful Knight", "Glorious Anthem"], "life": 3},
    ],
)
def test_text_that_could_do_nothing_in_time_leaves_the_proof(scenario, proofs, bob):
    bob = {"life": 6} | bob
    assert verdict(attack(scenario, GIANTS, bob)) == "pass"
    assert proofs[0]


@pytest.mark.parametrize(
    "bob",
    [
        {"hand": ["Fog"], "battlefield": [BEARS, "Forest"]},
        {
            "hand": ["Gut Shot", "Snuff Out"],
            "battlefield": [BEARS, {"card": "Swamp", "tapped": True}],
        },
        {"graveyard": ["Moment's Peace"], "battlefield": [BEARS, "3 Forest"]},
        {"battlefield": [BEARS, "Zuran Orb", {"card": "Forest", "tapped": True}]},
        {"battlefield": [BEARS, "Pristine Talisman"]},
        {"battlefield": [BEARS, "Worship"]},
        {"battlefield": [BEARS, "Urza's Armor"]},
        {"battlefield": ["Platinum Angel"], "life": 5},
        {"battlefield": [BEARS, "Phyrexian Unlife"]},
        {"battlefield": ["Perimeter Captain"], "life": 5},
        {"battlefield": ["Giant Badger"]},
        {"battlefield": ["Child of Night"]},
        {"battlefield": ["Benalish Hero"], "life": 4},
        {"battlefield": ["Thornweald Archer", "Knighthood"], "life": 4},
        {"battlefield": ["Scoria Cat", "Mountain"]},
    ],
)
def test_what_could_save_the_defender_leaves_no_proof(scenario, proofs, bob):
    assert verdict(attack(scenario, GIANTS, {"life": 6} | bob)) == "fail"
    assert not proofs[0]


def test_one_that_can_block_two_leaves_no_proof(scenario, proofs):
    bob = {"life": 2, "battlefield": ["Foriysian Brigade"]}
    assert verdict(attack(scenario, ["Hill Giant", BEARS], bob)) == "fail"
    assert not proofs[0]


def test_a_lord_that_may_die_to_first_strike_leaves_no_proof(scenario, proofs):
    bob = {"life": 6, "battlefield": ["Youthful Knight"]}
    elves = ["Elvish Archdruid", "Elvish Warrior", "Llanowar Elves", "Elvish Mystic"]
    assert verdict(attack(scenario, elves, bob)) == "fail"
    assert not proofs[0]


def test_a_script_that_ends_after_the_first_strike_leaves_no_proof(scenario, proofs):
    bob = {"life": 3, "battlefield": ["Youthful Knight"]}
    assert verdict(attack(scenario, GIANTS, bob, after=[{"advance": "damage"}])) == "fail"
    assert not any(proofs)


def test_a_scripted_action_before_the_damage_is_played_out(scenario, proofs):
    after = [{"block": "any"}, {"effect": "Destroy all attacking creatures."}, {"advance": "main2"}]
    assert (
        verdict(attack(scenario, GIANTS, {"life": 1, "battlefield": [BEARS]}, after=after))
        == "fail"
    )
    assert not any(proofs)


def test_the_encodings_name_every_event_of_blocking():
    kinds = (each.name for each in constructs() if each.sort == "Kind" and not each.parameters)
    in_combat = {kind for kind in kinds if "combat" in events_watched(kind, "Pattern")}
    named = {"blocks", "blocks_creature", "becomes_blocked", "blocked_by", "unblocked"}
    assert in_combat - named == {"attacks", "exerted", "loses_control"}


def test_a_solution_is_replayed_against_every_block(scenario):
    bob = {"life": 4, "battlefield": [BEARS, "Memnite"]}
    board = scenario({"players": {"Alice": {"battlefield": GIANTS}, "Bob": bob}})
    solution = solve_puzzle(Puzzle(board, 1), Options())
    text = "\n".join(solution_text(solution, False))
    assert (solution.verdict, solution.unpruned) == ("solved", True)
    assert "as much damage as possible tramples over" in text
    assert "if Bob" not in text
