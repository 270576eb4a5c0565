"""A step goes the same way without the facts about cards that its rules cannot come upon."""

from pathlib import Path
from random import Random

import pytest

from pychecker.solver import Machine, bulk, closed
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
    "add(hit(X)) :- task(go), aim(X), not on(_, _), red(_).",
    "add(hit(N)) :- task(go), aim(obj(Card, _)), big(obj(Card, N)).",
    "{ chose(X) : aim(X), red(X) } 1 :- task(go). decider(chance) :- task(go).",
]
SCANS = [
    "add(some) :- task(go), big(X), not red(X).",
    "add(none) :- task(go), not on(_, _), 3 { big(_) }.",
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

EACH_CARD = [
    "add(hit(X)) :- task(go), big(X), not red(X).",
    "both(X) :- big(X), red(X). del(big(X)) :- task(go), both(X).",
    "add(pair(X, Y)) :- task(go), on(X, Y), big(Y), not red(X).",
    "add(n(X, N)) :- task(go), big(X), N = #count { Y : on(X, Y), red(Y) }.",
    "asked_by_card(go, ask). ask(N) :- task(go), red(obj(_, N)). twice(N, 2 * N) :- ask(N). "
    "add(n(obj(Card, N), M)) :- red(obj(Card, N)), twice(N, M).",
]
SEVERAL_CARDS = [
    "add(pair(X, Y)) :- task(go), big(X), red(Y).",
    "it(pair(X, Y)) :- big(X), red(Y). add(Pair) :- task(go), it(Pair).",
    "add(hit(X)) :- task(go), big(X), on(_, X).",
    "add(first(X)) :- task(go), big(X), X <= Y : big(Y).",
    "some :- red(X), big(X). add(hit(X)) :- task(go), big(X), not some.",
    "add(hit(obj(N, 0))) :- task(go), N = 1..6, not big(obj(N, 0)).",
    "add(hit(X)) :- task(go), big(X). next(1, go) :- task(go), big(X), red(X).",
    "it(X) :- big(X), red(X). add(hit(X)) :- task(go), big(X), not it(X). :- it(X), on(X, _).",
    "{ chose(X) : aim(X) } 1 :- task(go). decider(chance) :- task(go). "
    "add(hit(X)) :- chose(_), big(X).",
]


def board(random):
    objects = [f"obj({card},{random.randrange(2)})" for card in range(1, 7)]
    facts = [f"{name}({it})" for name in ("big", "red") for it in random.sample(objects, 3)]
    facts += [f"aim({random.choice(objects[:2])})", f"number({random.randrange(1, 7)})"]
    facts += ["on({},{})".format(*random.sample(objects, 2))] * random.randrange(2)
    return facts + ["wide"] * (random.random() < 0.2)


def played(rule, *without):
    encodings = encodings_from(Path("rules"), {"a.lp": DECLARED + rule})
    stepper, random = Machine(encodings, ["reuse", *without]), Random(0)
    states = [stepper.push(stepper.start(map(parse, board(random))), "go") for _ in range(80)]
    written = stepper.table.program
    found = [
        [(b.chose, written(b.added), written(b.deleted), len(b.tasks)) for b in stepper.branches(s)]
        for s in states
    ]
    return found, stepper.closed_steps.calls


@pytest.mark.parametrize("rule", LOOKUPS + SCANS)
def test_a_narrowed_step_has_the_same_outputs(monkeypatch, rule):
    plain, plain_calls = played(rule, "narrowing", "separation")
    monkeypatch.setattr(closed, "PRICE_OF_NARROWING", 0)
    narrowed, calls = played(rule, "separation")
    assert narrowed == plain
    assert calls < plain_calls or rule in SCANS


@pytest.mark.parametrize("rule", EACH_CARD + SEVERAL_CARDS + SCANS)
def test_a_step_that_is_solved_card_by_card_has_the_same_outputs(monkeypatch, rule):
    plain, plain_calls = played(rule, "narrowing", "separation")
    monkeypatch.setattr(closed, "PRICE_OF_SEPARATING", 0)
    separated, calls = played(rule, "narrowing")
    assert separated == plain
    assert calls < plain_calls or rule not in EACH_CARD


def test_facts_that_are_passed_as_symbols_are_the_same_facts(monkeypatch):
    rule = "".join(SCANS[:5])
    written = played(rule, "narrowing", "separation")
    monkeypatch.setattr(closed, "MOST_FACTS_WRITTEN", 0)
    monkeypatch.setattr(bulk, "_SHORTEST_LIST", 2)
    assert played(rule, "narrowing", "separation") == written
