"""Proofs that a mutant changes only speed."""

from pathlib import Path
from random import Random

import clingo
import pytest

from pychecker.regression.mutation.campaign import all_mutants
from pychecker.regression.mutation.equivalence import Prover
from pychecker.solver.encodings import encodings_from

SUPPLIED = ("task", "a", "b")


def proved(text):
    """The rules, and those of their mutants that are proved to be harmless."""
    encodings = encodings_from(Path("toy"), {"toy.lp": text})
    prover = Prover(encodings, SUPPLIED)
    mutants = all_mutants(encodings, range(len(encodings.rules)))
    return encodings.rules, [m for m in mutants if prover.changes_only_speed(m) and m.loads()]


@pytest.mark.parametrize(
    ("readers", "is_harmless"),
    [
        ("add(X) :- task(go), h(X).", True),
        ("add(X) :- task(go), b(X), not h(X).", True),
        ("add(N) :- task(go), N = #count { X : h(X) }.", True),
        ("k(X) :- h(X). k(f(X)) :- k(X), b(X). add(X) :- task(go), k(X).", True),
        ("on(X) :- task(go), b(X). on(Y) :- on(X), b(X), a(Y). add(X) :- on(X), h(X).", True),
        ("add(X) :- h(X).", False),
        ("add(X) :- task(stop), h(X).", False),
        ("add(X) :- task(go), h(X). del(X) :- b(X), not h(X).", False),
        ("on :- task(go; stop). add(X) :- on, h(X).", False),
        ("on :- task(go). on :- b(_). add(X) :- on, h(X).", False),
        ("{ chose(X) : h(X) } :- b(_).", False),
        (":- h(1).", False),
    ],
)
def test_a_guard_can_go_only_if_every_reader_implies_it(readers, is_harmless):
    _, mutants = proved(f"h(X) :- task(go), a(X).\n{readers}")
    assert any(m.rule == 0 and m.part == "task(go)" for m in mutants) == is_harmless


@pytest.mark.parametrize(
    ("readers", "is_harmless"),
    [
        ("wanted(X) :- b(X). add(X) :- b(X), h(X).", True),
        ("wanted(X) :- b(X). add(X) :- b(_), h(X).", False),
        ("wanted(X + 1) :- b(X). add(X) :- b(X), h(X).", False),
        # The guard would be true only because of the atom that it guards.
        ("wanted(X) :- h(X). add(X) :- h(X).", False),
    ],
)
def test_a_guard_may_be_derived_from_what_the_reader_knows(readers, is_harmless):
    _, mutants = proved(f"h(X) :- wanted(X), a(X).\n{readers}")
    assert any(m.rule == 0 and m.part == "wanted(X)" for m in mutants) == is_harmless


def random_program(random):
    """Each predicate is recursive only through itself, and never through negation."""
    names = ["a", "b", "p", "q", "r", "add"]
    rules = []
    for place, head in enumerate(names[2:], 2):
        for _ in range(random.choice((1, 1, 2))):
            body = [f"{random.choice(names[: place + (head != 'add')])}(X)"]
            for name in random.choices(names[:place], k=random.choice((1, 2))):
                sign = random.choice(("", "", "not "))
                body.append(f"{sign}{name}({random.choice('XX_1')})")
            rules.append(f"{head}(X) :- {', '.join(body)}.")
    return "\n".join(rules)


def outputs(program):
    """What is shown, for each set of supplied facts."""
    control = clingo.Control(["0", "--warn=none"])
    control.add(f"{program} {{ a(1..2); b(1..2) }}. #show a/1. #show b/1. #show add/1.")
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        return {frozenset(model.symbols(shown=True)) for model in models}


def test_no_proved_mutant_changes_what_a_random_program_shows():
    random, checked = Random(0), 0
    for _ in range(12):
        text = random_program(random)
        rules, mutants = proved(text)
        for mutant in mutants:
            altered = [mutant.text if n == mutant.rule else r.text for n, r in enumerate(rules)]
            assert outputs("\n".join(altered)) == outputs(text), (text, mutant)
        checked += len(mutants)
    assert checked > 20
