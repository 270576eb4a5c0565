"""A step that is evaluated without clingo has clingo's answer sets, or is left to it."""

from itertools import combinations
from pathlib import Path

import pytest

import pychecker
from pychecker.datalog import relations
from pychecker.errors import EncodingError
from pychecker.solver import load_encodings
from pychecker.solver.encodings import encodings_from
from pychecker.solver.evaluating import EvaluatingMachine, Evaluation
from pychecker.solver.grounding import answer_sets, program_text
from pychecker.terms import parse

FACTS = ["edge(a,b)", "edge(b,c)", "edge(c,a)", "size(a,-7)", "size(b,2)", 'item(f(1,"x"))']
BOARDS = [board for size in range(len(FACTS) + 1) for board in combinations(FACTS, size)]
EVALUATED = {
    "recursion": """
        path(X, Y) :- edge(X, Y). path(X, Z) :- path(X, Y), path(Y, Z).
        add(cycle(X)) :- task(go), path(X, X). add(end(Y)) :- task(go), path(_, Y), not path(Y, _).
    """,
    "arithmetic": r"""
        add(n(N / 2, N \ 2, -N * 3 - 1, |N|, 2 ** 3 ** 1, N & 3, N + 1..N + 2)) :-
            task(go), size(_, N).
        add(next(X)) :- task(go), size(_, N), size(X, N + 9), not size(_, N - 1).
    """,
    "order": """
        term(#inf; -1; 3; b; aa; "a"; "B"; z(1); a(1, 2); (1, 2); z(a); #sup).
        add(below(X, N)) :- task(go), term(X), N = #count { Y : term(Y), Y < X }.
        next(X, go) :- task(go), term(X), 0 <= X < a.
    """,
    "pools": """
        add(one(1; 2, 3); two((X; Y))) :- task(go), edge((X; c), Y; Y, X), edge(X, _).
        add(inner(Text)) :- task(go), item(Item), Item = f(_, Text), not edge((a; b), c).
    """,
    "aggregates": """
        add(all(Sum, Least, Most)) :- task(go), Sum = #sum { N, X : size(X, N); 1 : edge(_, _) },
            Least = #min { N : size(_, N) }, Most = #max { 0; N : size(_, N) }.
        add(odd) :- task(go), not 1 <= #count { X : edge(X, _) } <= 2.
        add(first(X)) :- task(go), edge(X, _), X <= Y : edge(Y, _); size(Z, _) : edge(Z, X).
    """,
    "choices": """
        decider(chance) :- task(go). chose(X) :- picked(X). picked(c) :- task(go), item(_).
        1 { picked(none); picked(X) : edge(X, _) } 2 :- task(go).
        { chose(with(X, 1..2)) } = 1 :- picked(X), size(X, _).
        :- picked(a), picked(b).
    """,
    "negation on a path": """
        wins(X) :- edge(X, Y), Y != a, not wins(Y). add(won(X)) :- task(go), wins(X).
    """,
}
DECLINED = {
    "an even loop": """
        decider(chance) :- task(go).
        chose(a) :- task(go), not chose(b). chose(b) :- task(go), not chose(a).
    """,
    "recursion through an aggregate": """
        big(1) :- task(go). big(2) :- task(go), #count { X : big(X) } > 0. add(big(X)) :- big(X).
    """,
    "many choices": "decider(chance) :- task(go). { chose(1..9) } :- task(go). :- not chose(1).",
    "unlabelled choices": "decider(chance) :- task(go). { add(one) } :- task(go).",
    "other syntax": "add(one) :- task(go), not not edge(a, b).",
}


def played(source, boards, evaluated):
    machine = EvaluatingMachine(encodings_from(Path("rules"), {"a.lp": source}), reuse=False)
    if evaluated:
        machine.evaluate()
    states = [machine.push(machine.start(map(parse, board)), "go") for board in boards]
    found = [
        [
            (branch.chose, machine.table.program(branch.added), len(branch.tasks))
            for branch in machine.branches(state)
        ]
        for state in states
    ]
    return found, machine.solver_calls


@pytest.mark.parametrize("source", EVALUATED.values(), ids=EVALUATED)
def test_a_stratified_step_needs_no_call_to_clingo(source):
    assert played(source, BOARDS, True) == (played(source, BOARDS, False)[0], 0)


@pytest.mark.parametrize("source", DECLINED.values(), ids=DECLINED)
def test_any_other_step_is_left_to_clingo(source):
    assert played(source, [FACTS], True) == (played(source, [FACTS], False)[0], 1)


def test_undefined_arithmetic_is_still_an_error():
    with pytest.raises(EncodingError, match="undefined"):
        played("add(n(X + 1)) :- task(go), edge(X, _).", [FACTS], True)


def test_an_evaluator_that_is_full_gives_way_to_a_new_one(monkeypatch):
    monkeypatch.setattr(relations, "_MOST_ATOMS", 4)
    found, calls = played(EVALUATED["recursion"], BOARDS, True)
    assert found == played(EVALUATED["recursion"], BOARDS, False)[0]
    assert 0 < calls < len(BOARDS)


@pytest.mark.usefixtures("without_workers")
def test_each_kind_of_step_in_open_play_has_the_answer_sets_that_clingo_finds(monkeypatch):
    encodings, evaluate, agreed = load_encodings(), Evaluation.answers, {}

    def compared(self, task, rules, read):
        found = evaluate(self, task, rules, read)
        if found is not None and task.name not in agreed:
            facts = f"task({task.text}).\n{self._table.program(read)}"
            expected = answer_sets(encodings, rules, program_text(encodings, rules) + facts)
            agreed[task.name] = sorted(found) == sorted(expected)
        return found

    monkeypatch.setattr(Evaluation, "answers", compared)
    (scenario,) = pychecker.loads("""
        players:
          Alice: {battlefield: [Mountain, Memnite, Glorious Anthem], hand: [Shock]}
          Bob: {life: 4}
    """)
    assert pychecker.solve(scenario).verdict == "solved"
    assert len(agreed) > 40
    assert all(agreed.values())
