"""A step that is grounded open goes as one that is grounded on its own facts."""

from itertools import product
from pathlib import Path

import pytest

from pychecker.solver import Machine, opening
from pychecker.solver.encodings import encodings_from
from pychecker.terms import parse

RULES = """
    local(wanted). #defined wanted/1.
    big(X) :- size(X, N), N > 1.
    { chose(X) : wanted(X), big(X) } 1 :- task(go).
    decider(chance) :- task(go).
    add(total(Sum)) :- task(go), Sum = #sum { N, X : size(X, N), wanted(X) }.
    :- task(go), wanted(X), not size(X, _).
"""
BOARDS = [
    ["wanted(a)", "wanted(b)", *(f"size({x},{n})" for x, n in sizes.items() if n)]
    for sizes in (dict(zip("abcde", each, strict=True)) for each in product(range(3), repeat=5))
]


def played(source, *without):
    machine = Machine(encodings_from(Path("rules"), {"a.lp": source}), without)
    states = [machine.push(machine.start(map(parse, board)), "go") for board in BOARDS]
    found = [
        [(branch.chose, machine.table.program(branch.added)) for branch in machine.branches(state)]
        for state in states
    ]
    return found, machine.closed_steps.calls


def test_only_the_facts_that_an_output_depends_on_make_a_step_new():
    (reused, calls), (closed, closed_calls) = played(RULES), played(RULES, "reuse")
    assert reused == closed
    assert closed_calls == len(BOARDS) > 3 * calls


@pytest.mark.parametrize("limit", ["_MOST_GROUND_RULES", "_MOST_KEPT"])
def test_a_grounding_that_is_too_large_or_evicted_gives_way_to_closed_steps(monkeypatch, limit):
    closed, _ = played(RULES, "reuse")
    _, calls = played(RULES)
    monkeypatch.setattr(opening, limit, 2)
    bounded, more_calls = played(RULES)
    assert bounded == closed
    assert more_calls > calls


@pytest.mark.parametrize(
    "rule",
    [
        "#defined size/2. size(a, 2) :- size(c, 1).",
        "add(gap(1 / (N + M - 3))) :- task(go), size(X, N), size(X, M).",
    ],
)
def test_facts_that_are_also_derived_or_never_hold_together_do_no_harm(rule):
    assert played(RULES + rule)[0] == played(RULES + rule, "reuse")[0]
