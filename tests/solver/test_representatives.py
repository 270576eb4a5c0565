"""A few facts of a predicate stand for all, but only where the rules cannot tell."""

from pathlib import Path
from random import Random

import pytest

from pychecker.solver import Machine
from pychecker.solver.encodings import encodings_from
from pychecker.terms import parse

TOP = "top(N, X) :- N = #max { L : pile(L, _) }, pile(N, X). "
TAKING = "del(pile(N, X)) :- task(go), top(N, X). "
REPRESENTED = [
    "add(some) :- task(go), pile(_, _).",
    "add(pile(1, a)) :- task(go), not pile(_, _).",
    TOP + TAKING,
    TOP + TAKING + "add(none) :- task(go), not pile(_, _).",
]
READ_WHOLE = [
    "add(n(N)) :- task(go), N = #count { L : pile(L, _) }.",
    "add(many) :- task(go), 2 { pile(_, _) }.",
    "del(pile(N, X)) :- task(go), pile(N, X).",
    TOP + TAKING + "add(low) :- task(go), pile(1, _).",
    TOP + TAKING + "add(twice) :- top(N, X), pile(M, X), M < N.",
    "top(N, X) :- N = #max { L : pile(L, _) }, pile(M, X). " + TAKING,
    "top(N, X) :- N = #min { L : pile(L, _) }, pile(N, X). " + TAKING,
    "top(N, X) :- N = #max { L : pile(L, a) }, pile(N, X). " + TAKING,
]


def played(rules, *without):
    source = f"#defined pile/2. idle :- task(go). {rules}"
    machine = Machine(encodings_from(Path("rules"), {"a.lp": source}), ["reuse", *without])
    random, written, found = Random(0), machine.table.program, []
    facts = [f"pile({level},{item})" for level in (1, 2, 9, 10) for item in "ab"]
    for _ in range(60):
        state = machine.start(map(parse, random.sample(facts, random.randrange(5))))
        (branch,) = machine.branches(machine.push(state, "go"))
        found.append((written(branch.added), written(branch.deleted)))
    return found, machine.closed_steps.calls


@pytest.mark.parametrize("rules", REPRESENTED + READ_WHOLE)
def test_a_step_has_the_same_outputs_with_only_the_representatives(rules):
    plain, plain_calls = played(rules, "narrowing")
    narrowed, calls = played(rules)
    assert narrowed == plain
    assert (calls < plain_calls) == (rules in REPRESENTED)
