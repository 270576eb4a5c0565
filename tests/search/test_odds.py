"""Odds against the hypergeometric formula, and against an enumeration of every shuffle."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from math import comb

import pytest

from pychecker import InputError, Options
from pychecker.checks.outcomes import find_outcomes
from pychecker.checks.run import check_scenario

SHUFFLE = {"effect": "Shuffle your library."}
DRAW = {1: "Draw a card.", 2: "Draw two cards.", 3: "Draw three cards."}


def odds(scenario, alice, play, that, claim="1/2", without=()):
    check = {"odds": {"player": "Alice", "that": that, "is": claim}}
    data = {"players": {"Alice": alice, "Bob": {}}, "play": play, "expect": [check]}
    [result] = check_scenario(scenario(data), Options(without=frozenset(without))).checks
    return result


@pytest.mark.seeds(2)
def test_draws_are_hypergeometric(scenario, seed):
    chance = random.Random(seed)
    hits, others, unknown = chance.randint(2, 4), chance.randint(2, 3), chance.randint(1, 50)
    draws = 2
    wanted, size = chance.randint(0, 2), hits + others + unknown
    library = [f"{hits} Island", f"{others} Forest", f"{unknown} unknown"]
    play = [SHUFFLE, {"effect": DRAW[draws]}]
    that = {"any": [{"Alice": {"hand": {"Island": wanted}}}]}
    found = odds(scenario, {"library": library[:2]}, play, that).chance
    known = hits + others
    assert set(found) == {
        Fraction(comb(hits, wanted) * comb(others, draws - wanted), comb(known, draws))
    }
    library = ["Sol Ring", *library]
    found = odds(scenario, {"library": library}, play, {"Sol Ring": {"zone": "hand"}}).chance
    assert set(found) == {Fraction(draws, size + 1)}


@pytest.mark.seeds(2)
def test_outcomes_agree_with_every_shuffle_and_discard(scenario, seed):
    chance = random.Random(seed)
    library = chance.choices(["Forest", "Island", "Swamp"], k=5)
    hand = chance.choices(["Forest", "Plains"], k=2)
    counted = Counter(
        (
            tuple(sorted(held[n] for n in range(4) if n not in gone)),
            tuple(sorted(held[n] for n in gone)),
        )
        for order in permutations(library)
        for held in [[*hand, *order[:2]]]
        for gone in combinations(range(4), 2)
    )
    play = [SHUFFLE, {"effect": DRAW[2]}, {"effect": "Discard two cards at random."}]
    data = {"players": {"Alice": {"hand": hand, "library": library}, "Bob": {}}, "play": play}
    found = Counter()
    for outcome in find_outcomes(scenario(data), Options()).outcomes:
        board = outcome.line.end
        zones = (board.in_zone(("p", 1), zone) for zone in ("hand", "graveyard"))
        found[tuple(tuple(sorted(map(board.name, cards))) for cards in zones)] += (
            outcome.probability
        )
    assert found == {key: Fraction(count, counted.total()) for key, count in counted.items()}
    assert found.total() == 1


@pytest.mark.parametrize("without", [(), ("symmetry", "merging")])
def test_best_play_agrees_with_every_shuffle(scenario, without):
    library = ["Island", "Forest", "Forest", "Swamp"]
    # With both on the bottom, the third card is drawn.
    orders = list(permutations(library))
    expected = Fraction(sum("Island" in order[:3] for order in orders), len(orders))
    play = [SHUFFLE, {"effect": "Scry 2."}, {"effect": DRAW[1]}]
    result = odds(
        scenario, {"library": library}, play, {"Island": {"zone": "hand"}}, "1/2", without
    )
    assert (set(result.chance), result.verdict) == ({expected}, "fail")


@pytest.mark.parametrize(
    ("claim", "verdict"), [("1/4", "undecided"), ("<= 1/2", "pass"), (1, "fail")]
)
def test_an_undecided_line_gives_bounds(scenario, claim, verdict):
    play = [{"effect": "Flip a coin. If you win the flip, draw a card."}]
    result = odds(
        scenario,
        {},
        [*play, {"effect": "Exile all creature cards from your hand."}],
        {"Alice": {"hand": 1}},
        claim,
    )
    assert (result.chance, result.verdict) == ((0, Fraction(1, 2)), verdict)


def test_a_choice_leaves_outcomes_without_probabilities(scenario):
    play = [{"effect": "Flip a coin. If you win the flip, target player gains 1 life."}]
    found = find_outcomes(scenario({"players": {"Alice": {}, "Bob": {}}, "play": play}), Options())
    assert [outcome.probability for outcome in found.outcomes] == [None] * 3


@pytest.mark.parametrize("claim", ["3/0", "5/4", "-1/2", "likely", "1e9", "75", [1]])
def test_a_bad_chance_is_refused(scenario, claim):
    with pytest.raises(InputError, match="`is`"):
        odds(scenario, {}, [], {"Alice": {"life": 20}}, claim)


def test_a_recorded_line_pins_the_other_checks_only(scenario):
    play = [{"effect": "Flip a coin. If you win the flip, you gain 1 life."}]
    that = {"Alice": {"life": 21}}
    data = {"players": {"Alice": {}, "Bob": {}}, "play": play, "expect": [{"possible": that}]}
    [witness] = check_scenario(scenario(data), Options()).checks
    expect = [{"always": that}, {"odds": {"player": "Alice", "that": that, "is": "1/2"}}]
    pinned = scenario(data | {"choices": list(witness.line.choices), "expect": expect})
    assert [check.verdict for check in check_scenario(pinned, Options()).checks] == ["pass"] * 2
