"""A step goes the same way without the facts about cards that its rules cannot come upon."""

from pathlib import Path
from random import Random

import pytest

from pychecker.solver import Machine, bulk, machine, narrowing
from pychecker.solver.encodings import encodings_from
from pychecker.terms import parse

DECLARED = """
    #defined aim/1. #defined big/1. #defined red/1. #defined on/2. #defined number/1.
    #defined wide/0. seldom(anywhere).
    idle :- task(go).
"""
LOOKUPS = [
    "add(hit(X)) :- task(go), aim(X), big(X), not red(X).",
    "add(hit(Y)) :- task(go), aim(X), on(X, Y), big(Y).",
    "both(X) :- big(X), red(X). add(hit(X)) :- task(go), aim(X), not both(X).",
    "add(n(N)) :- task(go), N = #count { X : aim(X), big(X) }.",
    "add(all) :- task(go), big(X) : aim(X).",
    "add(hit(N)) :- task(go), aim(obj(Card, _)), big(obj(Card, N)).",
    "{ chose(X) : aim(X), red(X) } 1 :- task(go). decider(chance) :- task(go).",
]
SCANS = [
    "add(some) :- task(go), big(X), not red(X).",
    "add(none) :- task(go), not on(_, _).",
    "add(hit(Y)) :- task(go), aim(X), on(Y, X), red(Y).",
    "both(X) :- big(X), red(X). add(n(N)) :- task(go), N = #count { X : both(X) }.",
    "add(all) :- task(go), big(X) : red(X).",
    "add(hit(N)) :- task(go), number(N), big(obj(N, 0)).",
    "it(obj(N, 0)) :- number(N). add(hit(X)) :- task(go), it(X), not big(X).",
    "it(X) :- number(N), X = obj(N, 1). add(some) :- task(go), it(X), red(X).",
    "it(X; Y) :- on(X, Y). add(some) :- task(go), it(X), big(X).",
    "it(X) :- aim(X). it(X) :- red(X). add(some) :- task(go), it(X), big(X).",
    ":- task(go), on(X, Y), red(X), big(Y).",
    "anywhere :- task(go), wide. add(hit(X)) :- anywhere, big(X), red(X).",
]


def board(random):
    objects = [f"obj({card},{random.randrange(2)})" for card in range(1, 7)]
    facts = [f"{name}({it})" for name in ("big", "red") for it in random.sample(objects, 3)]
    facts += [f"aim({random.choice(objects[:2])})", f"number({random.randrange(1, 7)})"]
    facts += ["on({},{})".format(*random.sample(objects, 2))] * random.randrange(2)
    return facts + ["wide"] * (random.random() < 0.2)


def played(rule, narrowed):
    encodings = encodings_from(Path("rules"), {"a.lp": DECLARED + rule})
    stepper, random = Machine(encodings, reuse=False, narrowed=narrowed), Random(0)
    states = [stepper.push(stepper.start(map(parse, board(random))), "go") for _ in range(25)]
    found = [
        [(branch.chose, stepper.table.program(branch.added)) for branch in stepper.branches(state)]
        for state in states
    ]
    return found, stepper.solver_calls


@pytest.mark.parametrize("rule", LOOKUPS + SCANS)
def test_a_narrowed_step_has_the_same_outputs(monkeypatch, rule):
    plain, plain_calls = played(rule, narrowed=False)
    monkeypatch.setattr(narrowing, "FEWEST_FACTS", 0)
    monkeypatch.setattr(narrowing, "MISSES_BEFORE_ANALYSIS", 0)
    narrowed, calls = played(rule, narrowed=True)
    assert narrowed == plain
    assert calls < plain_calls or rule in SCANS


def test_facts_that_are_passed_as_symbols_are_the_same_facts(monkeypatch):
    rule = "".join(SCANS[:5])
    written = played(rule, narrowed=False)
    monkeypatch.setattr(machine, "_MOST_FACTS_WRITTEN", 0)
    monkeypatch.setattr(bulk, "_SHORTEST_LIST", 2)
    assert played(rule, narrowed=False) == written
