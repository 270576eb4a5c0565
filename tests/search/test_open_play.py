"""Open play against a minimax that shares no code with it, and against itself with less pruning.

The minimax plays one turn with plain creatures, burn, pump and counterspells. Player 0 is active.
Both players get priority in every step, and may aim a spell at anything.
"""

import random
from functools import cache
from itertools import product
from typing import NamedTuple

import pytest

from pychecker.checks.run import check_scenario
from pychecker.search.open_play import damage_bound
from pychecker.search.options import Options

CREATURES = {
    "Grizzly Bears": (2, 2, False),
    "Hill Giant": (3, 3, False),
    "Wind Drake": (2, 2, True),
}
# The land that pays for each, and how many.
SPELLS = {
    "Shock": ("Mountain", 1),
    "Lightning Bolt": ("Mountain", 1),
    "Giant Growth": ("Forest", 1),
    "Counterspell": ("Island", 2),
}
BURN = {"Shock": 2, "Lightning Bolt": 3}
STEPS = ("main1", "begin_combat", "attackers", "blockers", "damage", "end_combat", "main2", "end")


class Creature(NamedTuple):
    player: int
    power: int
    toughness: int
    flies: bool
    damage: int = 0
    attacks: bool = False
    blocked: bool = False
    blocks: int | None = None


class Game(NamedTuple):
    """A creature that has died is `None`. A spell is (player, place in hand, name, target)."""

    creatures: tuple
    hands: tuple
    lands: tuple
    stack: tuple = ()
    step: str = "main1"


def most_damage(battlefields, hands):
    """How much life player 0 can take from player 1, however that player defends."""
    creatures = tuple(
        Creature(player, *CREATURES[name])
        for player, names in enumerate(battlefields)
        for name in names
        if name in CREATURES
    )
    lands = tuple(tuple(sorted(n for n in names if n not in CREATURES)) for names in battlefields)
    return priority(
        Game(creatures, tuple(tuple(enumerate(hand)) for hand in hands), lands), 0, False
    )


@cache
def priority(game, player, other_has_passed):
    values = [all_pass(game) if other_has_passed else priority(game, 1 - player, True)]
    values += (priority(after, player, False) for after in casts(game, player))
    return min(values) if player else max(values)


def casts(game, player):
    for card in game.hands[player]:
        land, count = SPELLS[card[1]]
        lands = list(game.lands[player])
        if lands.count(land) < count:
            continue
        for _ in range(count):
            lands.remove(land)
        hand = tuple(other for other in game.hands[player] if other != card)
        paid = game._replace(
            hands=put(game.hands, player, hand), lands=put(game.lands, player, tuple(lands))
        )
        targets = [index for index, it in enumerate(game.creatures) if it]
        if card[1] == "Counterspell":
            targets = [spell[:2] for spell in game.stack]
        elif card[1] in BURN:
            targets += ["attacker", "defender"]
        for target in targets:
            yield paid._replace(stack=(*game.stack, (player, *card, target)))


def all_pass(game):
    if game.stack:
        return resolve(game._replace(stack=game.stack[:-1]), *game.stack[-1][2:])
    if game.step == "end":
        return 0
    game = game._replace(step=STEPS[STEPS.index(game.step) + 1])
    return {"attackers": attack, "blockers": block, "damage": fight}.get(game.step, go_on)(game)


def go_on(game):
    alive = tuple(it if it and it.damage < it.toughness else None for it in game.creatures)
    return priority(game._replace(creatures=alive), 0, False)


def resolve(game, name, target):
    if name == "Counterspell":
        return go_on(game._replace(stack=tuple(s for s in game.stack if s[:2] != target)))
    if target in ("attacker", "defender"):
        return BURN[name] * (target == "defender") + go_on(game)
    if it := game.creatures[target]:
        pumped = it._replace(power=it.power + 3, toughness=it.toughness + 3)
        it = it._replace(damage=it.damage + BURN[name]) if name in BURN else pumped
    return go_on(game._replace(creatures=put(game.creatures, target, it)))


def attack(game):
    ways = [
        [it, it._replace(attacks=True)] if it and not it.player else [it] for it in game.creatures
    ]
    return max(go_on(game._replace(creatures=way)) for way in product(*ways))


def block(game):
    def ways(it):
        yield it
        for index, attacker in enumerate(game.creatures):
            if it and it.player and attacker and attacker.attacks and it.flies >= attacker.flies:
                yield it._replace(blocks=index)

    def declared(way):
        blocked = {it.blocks for it in way if it}
        return tuple(it and it._replace(blocked=n in blocked) for n, it in enumerate(way))

    every = product(*(list(ways(it)) for it in game.creatures))
    return min(go_on(game._replace(creatures=declared(way))) for way in every)


def fight(game):
    """Damage to creatures is left out: no spell here can turn it into damage to a player."""
    unblocked = (it for it in game.creatures if it and it.attacks and not it.blocked)
    return sum(it.power for it in unblocked) + go_on(game)


def put(values, index, value):
    return (*values[:index], value, *values[index + 1 :])


WINS = {"player": "Alice", "that": {"Alice": {"status": "won"}}}
PRUNINGS = ("listing", "floating", "damage-bound", "sure-damage")
# Each can make it matter when a source is tapped, or hides an action from a careless listing.
TRICKS = [
    (["Quirion Ranger", "Forest"], ["Grizzly Bears"], {"Grizzly Bears": {"zone": "battlefield"}}),
    (
        ["Forest", "Island"],
        ["Twiddle", "Grizzly Bears"],
        {"Grizzly Bears": {"zone": "battlefield"}},
    ),
    (["Zuran Orb", "Mountain"], ["Shock"], {"Alice": {"life": 22}, "Bob": {"life": 18}}),
    (["Mountain", "Mountain"], ["Fireblast", "Shock"], {"Bob": {"life": "<= 14"}}),
    (["Llanowar Elves", "Mountain"], ["Shock", "Giant Growth"], {"Alice": {"hand": 0}}),
    (["Mountain"], ["Gut Shot", "Lava Dart"], {"Bob": {"life": "<= 17"}}),
]


def dealt(seed):
    """Alice has two spells and Bob one, each with the lands for it."""
    chance = random.Random(seed)
    battlefields, hands = [], []
    for creatures, spells in ((chance.randint(1, 2), 2), (chance.randint(0, 2), 1)):
        hand = chance.choices(list(SPELLS), k=spells)
        lands = [land for land, count in map(SPELLS.get, hand) for _ in range(count)]
        battlefields.append(chance.choices(list(CREATURES), k=creatures) + lands)
        hands.append(hand)
    return battlefields, hands


def verdict(scenario, battlefields, hands, life, check, without=(), step="main1"):
    players = {
        name: {"battlefield": battlefield, "hand": hand}
        for name, battlefield, hand in zip(("Alice", "Bob"), battlefields, hands, strict=True)
    }
    players["Bob"]["life"] = life
    asked = scenario({"players": players, "turn": {"step": step}, "expect": [{"can_force": check}]})
    return check_scenario(asked, Options(without=frozenset(without))).verdict


@pytest.mark.seeds(1)
def test_lethal_is_exactly_what_minimax_finds(scenario, seed, monkeypatch):
    # These searches are too short to reach the bound that counts blocks, so it comes at once.
    monkeypatch.setattr(damage_bound, "STATES_BEFORE_BLOCKING", 0)
    board = dealt(1 + seed)
    most = most_damage(*board)
    assert most == 0 or verdict(scenario, *board, most, WINS) == "pass"
    assert verdict(scenario, *board, most + 1, WINS) == "fail"


@pytest.mark.seeds(1)
@pytest.mark.parametrize("pruning", PRUNINGS)
def test_minimax_agrees_without_a_pruning(scenario, seed, pruning):
    battlefields, hands = dealt(101 + seed)
    board = battlefields, [hand[:1] for hand in hands]
    most = most_damage(*board)
    assert most == 0 or verdict(scenario, *board, most, WINS, [pruning]) == "pass"
    assert verdict(scenario, *board, most + 1, WINS, [pruning]) == "fail"


@pytest.mark.seeds(1)
def test_pruning_changes_no_verdict_where_mana_must_be_timed(scenario, seed):
    battlefield, hand, goal = TRICKS[seed % len(TRICKS)]
    theirs = random.Random(seed).choice([[], ["Strip Mine"], ["Rishadan Port", "Plains"]])
    board = [battlefield, theirs], [hand, []]
    check = {"player": "Alice", "that": goal}
    pruned = verdict(scenario, *board, 20, check, step="main2")
    assert pruned != "undecided"
    assert pruned == verdict(scenario, *board, 20, check, PRUNINGS, step="main2")
