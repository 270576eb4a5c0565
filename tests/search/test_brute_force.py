"""Enters triggers, against a model that shares nothing with the checker and tries every order."""

from collections import Counter
from itertools import permutations, product
from random import Random
from typing import NamedTuple

import pytest

from pychecker.checks.outcomes import find_orders
from pychecker.checks.tally import orders_of
from pychecker.search.options import Options


class Table(NamedTuple):
    lives: tuple[int, int]
    counters: int = 0
    boost: int = 0

    def change(self, player, amount):
        return self._replace(
            lives=tuple(n + amount * (p == player) for p, n in enumerate(self.lives))
        )

    @property
    def toughness(self):
        return 2 + self.counters + self.boost


# What each does when a 2/2 enters: its wording, and the tables that its controller can choose from.
WATCHERS = {
    "Healer": ("you gain 2 life", lambda t, you: [t.change(you, 2)]),
    "Leech": ("each opponent loses 2 life", lambda t, you: [t.change(1 - you, -2)]),
    "Tithe": ("you lose 3 life", lambda t, you: [t.change(you, -3)]),
    "Offer": ("you may gain 1 life", lambda t, you: [t, t.change(you, 1)]),
    "Archer": ("target player loses 1 life", lambda t, _: [t.change(0, -1), t.change(1, -1)]),
    "Chorus": (
        "you gain life equal to its toughness",
        lambda t, you: [t.change(you, t.toughness)],
    ),
    "Trainer": (
        "put a +1/+1 counter on that creature",
        lambda t, _: [t._replace(counters=t.counters + 1)],
    ),
    "Mage": (
        "that creature gets +3/+3 until end of turn",
        lambda t, _: [t._replace(boost=t.boost + 3)],
    ),
}


def results_of(table, order):
    """Each way for the triggers to resolve, as who lost, or else the table."""
    if min(table.lives) <= 0:
        return {table.lives[0] <= 0}
    if not order:
        return {table}
    (name, you), *rest = order
    return {end for after in WATCHERS[name][1](table, you) for end in results_of(after, rest)}


def result_on(board):
    if lost := [player for player, result in board.rows("result") if result == "lost"]:
        return lost == [("p", 1)]
    (bears,) = (this for this in board.objects.values() if board.name(this) == "Bears")
    counters = sum(board.object(bears).counters.values())
    boost = board.object(bears).number("toughness") - 2 - counters
    return Table(tuple(player.life for player in board.players), counters, boost)


def board_for(sides, lives):
    cards = {
        name: {"type": "Enchantment", "text": f"Whenever a creature enters, {wording}."}
        for name, (wording, _) in WATCHERS.items()
    }
    cards["Bears"] = {"type": "Creature", "cost": "{0}", "pt": "2/2"}
    players = {
        "Alice": {"life": lives[0], "battlefield": sides[0], "hand": ["Bears"]},
        "Bob": {"life": lives[1], "battlefield": sides[1]},
    }
    return {"cards": cards, "players": players, "play": [{"cast": "Bears"}]}


@pytest.mark.seeds(8)
def test_each_order_leads_to_the_outcomes_that_the_model_gives(scenario, seed):
    random = Random(seed)
    sides = [random.choices(list(WATCHERS), k=count) for count in (4, random.randint(0, 2))]
    lives = random.choice([2, 3, 4, 20]), random.choice([2, 3, 20])
    # Bob's triggers go on the stack last, so they resolve first (603.3b).
    groups = [permutations((name, you) for name in sides[you]) for you in (1, 0)]
    orders = [first + second for first, second in product(*groups)]
    expected = Counter((order, frozenset(results_of(Table(lives), order))) for order in orders)

    result = find_orders(scenario(board_for(sides, lives)), Options())
    (tally,) = result.played.tallies
    ends = [result_on(outcome.line.end) for outcome in result.played.outcomes]
    listed = list(orders_of(tally.batch, tally.diagram))
    found = Counter(
        (tuple((t.name, t.controller[1] - 1) for t in order), frozenset(ends[n] for n in outcomes))
        for order, outcomes in listed
    )

    assert result.count == len(orders)
    assert found == expected
    survivals = [end for end in ends if isinstance(end, Table)]
    assert len(survivals) == len(set(survivals))
    counts = Counter(number for _, outcomes in listed for number in outcomes)
    assert {number: share.count for number, share in tally.shares.items()} == counts
    for number, share in tally.shares.items():
        for group, first, second in share.always:
            owner = tally.batch.groups[group].controller
            for order in (order for order, outcomes in listed if number in outcomes):
                kinds = [
                    t.kind for t in order if t.controller == owner and t.kind in (first, second)
                ]
                assert kinds == sorted(kinds, key=[first, second].index)
