"""What must hold of random scripts on random boards."""

import json
import re
from random import Random

import pytest

from pychecker.checks.mana import survey_mana
from pychecker.checks.outcomes import find_outcomes
from pychecker.regression.invariants import broken_invariants
from pychecker.search.graph import Kind
from pychecker.search.options import Options
from pychecker.search.play import Play

PLAYERS = ["Alice", "Bob", "Carol"]
PRODUCERS = [
    *("Forest", "Island", "Reflecting Pool", "Exotic Orchard", "Fellwar Stone", "City of Brass"),
    *("Llanowar Elves", "Birds of Paradise", "Rainbow Vale", "Sol Ring", "Gaea's Cradle"),
]
MEDDLERS = [
    *("Blood Moon", "Urborg, Tomb of Yawgmoth", "Contamination", "Mana Reflection", "Humility"),
    *("Chromatic Lantern", "Cryptolith Rite", "Infernal Darkness"),
]
PERMANENTS = [
    *("Grizzly Bears", "Soul Warden", "Blood Artist", "Kitchen Finks", "Glorious Anthem"),
    *("Rest in Peace", "Doubling Season", "Young Pyromancer", "Phyrexian Arena", "Serra Angel"),
    *("Prodigal Pyromancer", "Midnight Reaper", "Forest", "Rainbow Vale"),
]
SPELLS = [
    *("Lightning Bolt", "Wrath of God", "Raise the Alarm", "Unsummon", "Mulldrifter"),
    *("Control Magic", "Cloudshift", "Giant Growth", "Clone", "Diabolic Edict"),
]


def random_game(seed, names=PLAYERS, prefix="card"):
    """The same game for the same seed, whatever the players and cards are called."""
    random = Random(seed)
    players, moves = {}, []
    for seat, name in enumerate(names[: random.randint(2, 3)]):
        spell = {"card": random.choice(SPELLS), "id": f"{prefix} {seat}"}
        battlefield = random.choices(PERMANENTS, k=2)
        players[name] = {
            "life": random.choice([2, 20]),
            "battlefield": battlefield,
            "hand": [spell],
        }
        moves.append({"cast": spell["id"], "free": True})
    extras = [{"advance": "end"}, {"advance": "draw"}, {"concede": name}, {"resolve": 1}]
    extras += [{"effect": "Each player sacrifices a creature."}]
    return {"players": players, "play": [moves[0], {"resolve": "all"}, *random.sample(extras, 2)]}


@pytest.mark.seeds(10)
def test_every_card_is_in_one_zone_and_no_state_is_stuck(scenario, seed):
    board = scenario(random_game(seed))
    play = Play(board, Options())
    listed = [card.number for card in board.cards]
    settled = [node for node in play.explorer.nodes[1:] if node.kind is Kind.REST]
    assert settled
    for node in settled:
        assert broken_invariants(play.game.machine, node.state, listed) == []
    assert [node.reasons for node in play.whole.unknown] == []
    assert all(play.whole.path(node)[-1][1].target.illegal for node in play.whole.dropped)


@pytest.mark.seeds(4)
def test_renaming_players_and_ids_changes_no_answer(scenario, seed):
    renamed = ["Zoe", "No", "Ann"]
    first = find_outcomes(scenario(random_game(seed)), Options())
    second = find_outcomes(scenario(random_game(seed, renamed, "thing")), Options())

    def described(result, names=(), prefix="card"):
        text = json.dumps([[repr(c).replace('"', "'") for c in o.changes] for o in result.outcomes])
        for new, old in zip(names, PLAYERS, strict=False):
            text = re.sub(rf"\b{new}\b", old, text)
        return sorted(map(sorted, json.loads(text.replace(f"({prefix} ", "(card "))))

    assert described(second, renamed, "thing") == described(first)
    assert len(second.coverage.dropped) == len(first.coverage.dropped)


@pytest.mark.seeds(12)
def test_could_produce_contains_every_type_that_tapping_gives(scenario, seed):
    random = Random(seed)
    sides = [random.sample(PRODUCERS, 2) + random.sample(MEDDLERS, seed % 3) for _ in range(2)]
    sides[0][0] = {"card": sides[0][0], "id": "source"}
    players = {name: {"battlefield": side} for name, side in zip(PLAYERS, sides, strict=False)}
    board = scenario({"players": players, "play": [{"tap": "source"}]})
    could_produce = survey_mana(board, Options()).permanents[0].could_produce
    result = find_outcomes(board, Options())
    assert [doubt.reason for doubt in result.coverage.doubts] == []
    given = {kind for outcome in result.outcomes for kind in outcome.line.end.player(("p", 1)).pool}
    assert given <= set(could_produce)
    # Only a permanent that has lost its mana ability cannot be tapped for mana here.
    assert result.outcomes or not could_produce
