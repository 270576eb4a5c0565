"""The proof search against plain fixed points, on random graphs with loops and unknown ends."""

import random
from types import SimpleNamespace

import pytest

from pychecker.search.graph import Edge, Kind, Node, reach, targets
from pychecker.search.open_play.proof import ProofSearch, Value
from pychecker.search.unknown import Unknown
from pychecker.solver import Branch, State

US, THEM = ("p", 1), ("p", 2)
SIZE = 14


def graph(chance):
    """Who chooses at each node and where they can go, or else the truth of the goal there."""
    ends = [True, True, False, Unknown(("mystery",))]
    return [
        chance.choice(ends)
        if number and chance.random() < 0.3
        else (chance.choice([US, THEM]), chance.choices(range(SIZE), k=chance.randint(1, 3)))
        for number in range(SIZE)
    ]


def is_end(entry):
    return not isinstance(entry, tuple)


def wins(entries, is_goal):
    won = {number for number, entry in enumerate(entries) if is_end(entry) and is_goal(entry)}
    for _ in entries:
        for number, entry in enumerate(entries):
            if not is_end(entry) and (any if entry[0] == US else all)(n in won for n in entry[1]):
                won.add(number)
    return 0 in won


def search_of(entries, chance, they_act=False):
    """As in play, each option has a node of its own. A draw is never the goal."""
    nodes = [
        Node(Kind.OVER, 0, State(n, None), [])
        if is_end(e)
        else Node(Kind.CHOICE, 0, State(n, None))
        for n, e in enumerate(entries)
    ]

    def expand(node):
        number = node.state.facts
        if node.edges is None and node.kind is Kind.CHOSEN:
            node.edges = [Edge(nodes[number], None, 0, 1, True)]
        elif node.edges is None:
            player, onward = entries[number]
            options = (Node(Kind.CHOSEN, 0, State(other, None)) for other in onward)
            acts = (("takes", "action"),) if they_act and player == THEM else ()
            branch = Branch(decider=player, signals=acts)
            node.edges = [Edge(to, branch, 0, 0, False) for to in options]

    game = SimpleNamespace(
        budget=SimpleNamespace(check=lambda: None),
        machine=SimpleNamespace(push=lambda *_: State(-1, None)),
    )
    guide = SimpleNamespace(
        options=lambda node: [(chance.random(), edge) for edge in node.edges],
        distance=lambda _: chance.random(),
        learn=lambda *_: None,
    )
    explorer = SimpleNamespace(game=game, expand=expand, shortcuts=SimpleNamespace(openings=[]))
    return ProofSearch(explorer, US, lambda s: s.facts >= 0 and entries[s.facts], guide), nodes[0]


@pytest.mark.seeds(2)
def test_a_win_is_always_found_and_a_loss_is_never_wrong(seed):
    chance = random.Random(seed)
    found = set()
    for _ in range(100):
        entries = graph(chance)
        search, root = search_of(entries, chance)
        value = search.decide(root)
        found.add(value)
        assert (value is Value.WON) == wins(entries, lambda truth: truth is True)
        assert value is not Value.LOST or not wins(entries, lambda truth: truth is not False)
        assert value is not Value.UNKNOWN or any(isinstance(e, Unknown) for e in entries)
    assert found == {Value.WON, Value.LOST, Value.UNKNOWN}


@pytest.mark.seeds(2)
def test_a_win_by_waiting_leaves_the_others_no_way_out_but_to_act_for_ever(seed):
    chance = random.Random(seed)
    by_waiting = 0
    for _ in range(100):
        entries = graph(chance)
        search, root = search_of(entries, chance, they_act=True)
        won, outright = search.decide(root) is Value.WON, wins(entries, lambda t: t is True)
        assert won or not outright
        by_waiting += won and not outright

        def followed(node, search=search):
            return [search.moves[node]] if search.is_ours(node) else node.edges

        def idly(node, search=search):
            return targets(e for e in followed(node) if not (e.branch and e.branch.signals))

        for node in reach([root] if won else [], lambda node: targets(followed(node))):
            assert node.edges or entries[node.state.facts] is True
            assert node not in reach(idly(node), idly)
    assert by_waiting
