"""A step goes the same way without the rules that earlier steps had no use for."""

from pathlib import Path
from random import Random

import pytest

from pychecker.solver import Machine, closed, trimming
from pychecker.solver.encodings import encodings_from
from pychecker.terms import parse

DECLARED = """
    #defined a/1. #defined b/1. #defined c/1.
    idle :- task(go).
    rare(X) :- task(go), a(X), b(X).
"""
RULES = [
    "add(hit(X)) :- rare(X), not c(X).",
    "rarer(X) :- rare(X), c(X). add(hit(X)) :- task(go), a(X), not rarer(X).",
    "big(X) :- c(X), X > 2. add(n(N)) :- rare(_), N = #count { X : big(X) }.",
    "add(hit(X)) :- task(go), c(X). :- rare(X), c(X).",
    "{ chose(X) : c(X) } 1 :- task(go). decider(chance) :- task(go). "
    "odd(X) :- chose(X), rare(X). add(hit(X)) :- odd(X).",
    "either(X) :- rare(X). add(hit(X)) :- task(go), c(X), either(X; X + 1).",
    "size(X) :- rare(X). most(M) :- task(go), a(X), b(X), M = #max { Y : size(Y) }. "
    "add(n(N)) :- task(go), N = #sum { M : most(M) }.",
]


def played(rule, *without):
    encodings = encodings_from(Path("rules"), {"a.lp": DECLARED + rule})
    stepper, random, found = Machine(encodings, ["reuse", *without]), Random(1), []
    for _ in range(30):
        facts = [parse(f"{name}({random.randrange(5)})") for name in "abcc"]
        branches = stepper.branches(stepper.push(stepper.start(facts), "go"))
        found.append([(branch.chose, stepper.table.program(branch.added)) for branch in branches])
    return found


@pytest.mark.parametrize("rule", RULES)
def test_a_trimmed_step_has_the_same_outputs(monkeypatch, rule):
    sizes, ground = [], closed.ground
    monkeypatch.setattr(closed, "MOST_FACTS_WRITTEN", -1)
    monkeypatch.setattr(trimming, "STEPS_BEFORE_TRIMMING", 0)
    plain = played(rule, "trimming")
    monkeypatch.setattr(closed, "ground", lambda *it: sizes.append(len(it[1])) or ground(*it))
    assert played(rule) == plain
    assert min(sizes) < max(sizes)


def test_an_open_step_leaves_no_result_for_a_trim_whose_guards_it_fails(monkeypatch):
    """The trimmed rules do not read `b`, so the last two steps look alike to them."""
    monkeypatch.setattr(trimming, "STEPS_BEFORE_TRIMMING", 0)
    monkeypatch.setattr("pychecker.solver.groups._FIRST_PRICE", 1000)
    rules = """
        #defined level/2. #defined b/1.
        grounds_open(go, level).
        low :- task(go), level(_, N), N < 6.
        add(hit(X)) :- low, b(X).
    """
    stepper = Machine(encodings_from(Path("rules"), {"a.lp": rules}))

    def added(level, b):
        state = stepper.start([parse(f"level(it,{level})"), parse(f"b({b})")])
        (branch,) = stepper.branches(stepper.push(state, "go"))
        return stepper.table.program(branch.added).strip()

    assert [added(level, 1) for level in range(12, 4, -1)] == [""] * 7 + ["hit(1)."]
    assert added(5, 2) == "hit(2)."
