import json
from dataclasses import replace
from pathlib import Path

import pytest

from pychecker.regression import coverage
from pychecker.regression.constructs import Readers
from pychecker.regression.mutation.campaign import Hunt, all_mutants
from pychecker.regression.mutation.mutants import allowing_for, mutants_of
from pychecker.regression.probing import Probe, Transcript
from pychecker.regression.record import Trace
from pychecker.solver import Machine, load_encodings
from pychecker.solver.encodings import encodings_from

EXTRA = """\
% 119.3
undecided(no_gain) :- task(gain_life(_, _)), not gaining.
gaining :- task(gain_life(_, Amount)), Amount > 0.

% 100.1
note("100.2", never) :- task(gain_life(_, 99)).
"""


def toy(text):
    return encodings_from(Path("toy"), {"toy.lp": text})


def choices(encodings):
    machine = Machine(encodings)
    return [branch.chose for branch in machine.branches(machine.push(machine.start([]), "go"))]


def test_a_rule_fires_only_if_its_body_holds_in_an_answer_set():
    encodings = toy("""
        1 {chose(1..3)} 1 :- task(go).
        :- chose(3).
        :- chose(1), chose(2).
        halt :- chose(2); task(X) : task(X).
        halt :- chose(3).
        halt :- task(go), not task(go).
        halt :- task(stop).
        decider(chance) :- task(go).
    """)
    probe = Probe(encodings)
    assert choices(replace(encodings, stand_in=probe)) == choices(encodings) == [(1,), (2,)]
    assert probe.fired == {0, 1, 3, 7}


def test_a_remembered_step_still_shows_the_rules_that_were_not_watched():
    encodings = toy("chose(1) :- task(go). halt :- task(go).")
    probe = Probe(encodings)
    probe.fired.add(0)
    choices(replace(encodings, stand_in=probe))
    probe.fired.clear()
    choices(replace(encodings, stand_in=probe))
    assert probe.fired == {0, 1}


def test_mutants_alter_one_part_each():
    rule = 'a(X) :- b(X, "c, d"), not e, X <= 2, f(Y) : g(Y), h; i.'
    texts = {(m.kind, m.part): m.text for m in mutants_of(0, rule) if m.loads()}
    assert texts["drop literal", "f(Y) : g(Y), h"] == 'a(X) :- b(X, "c, d"), not e, X <= 2, i.'
    assert texts["negate literal", "not e"] == 'a(X) :- b(X, "c, d"); e; X <= 2; f(Y) : g(Y), h; i.'
    assert texts["shift comparison", "<="] == rule.replace("<=", "<")
    assert ("drop literal", 'b(X, "c, d")') not in texts
    assert len(texts) == 10


@pytest.mark.parametrize(
    ("literal", "negated"),
    [("b(1; 2)", "not b(1), not b(2)"), ("not b((1; 2), X)", "b(1,X), b(2,X)")],
)
def test_a_pool_is_negated_as_a_whole(literal, negated):
    texts = {(m.kind, m.part): m.text for m in mutants_of(0, f"a :- c(X), {literal}.")}
    assert texts["negate literal", literal] == f"a :- c(X), {negated}."


def test_only_steps_that_a_mutant_cannot_change_are_passed_over():
    encodings = toy("""
        number(1..3) :- task(go).
        1 {chose(N) : number(N)} 1 :- task(go).
        :- chose(N), number(N + 1), N >= 2.
        add(odd(N)) :- chose(N), number(N), not number(N * 2), N != 7.
        add(least(N)) :- number(N), N <= M : number(M).
        add(some(N)) :- chose(N), chose(1; 3), N / (N + 1) < 9.
        halt :- task(go), number(4).
        decider(chance).
    """)
    mutants = [m for m in all_mutants(encodings, range(len(encodings.rules))) if m.loads()]
    wide, sound = allowing_for(encodings, mutants), Transcript(mutants=mutants)
    choices(replace(wide, stand_in=sound))
    loaded = [mutant for mutant in mutants if sound.loads()[mutant.rule]]
    passed_over = [mutant for mutant in loaded if not sound.suspects[mutant]]
    assert {"N != 7", "number(N)"} <= {mutant.part for mutant in passed_over}
    assert not any(sound.differs(wide, mutant, [0]) for mutant in passed_over)


def test_a_mutant_is_sliced_as_what_it_has_become():
    encodings = toy("chose(1) :- task(go), absent. chose(2) :- task(go).")
    mutant = next(m for m in mutants_of(0, encodings.rules[0].text) if m.part == "absent")
    wide = allowing_for(encodings, [mutant])
    assert choices(mutant.applied_to(wide)) == [(1, 2)]
    assert choices(wide) == choices(encodings) == [(2,)]


def test_every_construct_is_read_by_a_rule():
    # A sort whose values are only ever compared belongs in the labels of regression/constructs.py.
    assert [str(construct) for construct in Readers(load_encodings()).unread()] == []


def test_a_construct_is_read_only_inside_an_atom_and_with_its_arity():
    rules = toy("halt :- task(X), X = gain_life(_, _), task(draw(_)), flying.")
    unread = {construct.name for construct in Readers(rules).unread()}
    assert {"draw", "flying"} <= unread
    assert "Instruction.gain_life/2" not in map(str, Readers(rules).unread())


@pytest.fixture
def measure(cli, gain, rules_with, without_workers):
    options = ["--encodings", rules_with(EXTRA), "--only", "extra.lp", "--jobs", 1]
    return lambda action, *more: cli("rules", action, gain, *options, *more)


def test_coverage_lists_what_did_not_fire(measure):
    run = measure("coverage", "--json", "--min", 33)
    found = json.loads(run.out)
    assert run.status == 0
    assert [rule["line"] for rule in found["unfired"]] == [2, 6]
    assert found["numbers"] == {"exercised": ["119.3"], "unexercised": ["100.1", "100.2"]}
    assert "Instruction.draw/2" in found["constructs"]["unexercised"]


def test_a_record_saves_running_again_and_minimums_fail(measure, tmp_path, monkeypatch):
    record = ["--record", tmp_path / "record.json"]
    first = measure("coverage", *record, "--min", 34)
    assert first.status == 1
    assert "Rules fired: 1 of 3 (33.3%)" in first.out
    monkeypatch.setattr(
        coverage, "in_workers", lambda _, new, *__: [pytest.fail("ran") for _ in new]
    )
    assert measure("coverage", *record, "--all-constructs")[:2] == first[:2]


def test_a_record_does_not_rely_on_a_scenario_that_is_left_out(measure, gain, tmp_path):
    text = gain.read_text()
    gain.write_text(text + "---\n" + text.replace("Gaining life", "Once more"))
    record = tmp_path / "record.json"
    measure("coverage", "--record", record)
    rows = json.loads(record.read_text())["scenarios"].values()
    assert sorted(bool(Trace.from_row(row).unwatched) for row in rows) == [False, True]
    alone = ["--json", "-k", "Once more"]
    assert measure("coverage", *alone, "--record", record) == measure("coverage", *alone)


def test_another_file_is_not_overwritten_as_a_record(measure, gain):
    before = gain.read_text()
    run = measure("coverage", "--record", gain)
    assert (run.status, gain.read_text()) == (2, before)


def test_a_scenario_that_fails_covers_nothing(measure, gain):
    gain.write_text(gain.read_text().replace("23", "24"))
    run = measure("coverage")
    assert "Rules fired: 0 of 3" in run.out
    assert "Gaining life" in run.err


def test_mutation_lists_the_survivors(measure, gain, tmp_path):
    run = measure("mutate", "--json", "--min", 90)
    found = json.loads(run.out)
    killed, survivors = (
        {(row["kind"], row["part"]) for row in found[key] if row["line"] == 3}
        for key in ("killed", "survivors")
    )
    assert killed == {("drop rule", ""), ("negate literal", "Amount > 0")}
    assert survivors == {("drop literal", "Amount > 0"), ("shift comparison", ">")}
    assert run.status == 1

    (tmp_path / "earlier.json").write_text(run.out)
    gain.write_text(gain.read_text().replace("3 life", "0 life").replace("23", "20"))
    run = measure("mutate", "--survivors", tmp_path / "earlier.json")
    assert f"Mutants killed: 0 of {len(found['survivors'])} " in run.out
    assert "do not pass (1): Gaining life" in run.err


def test_a_mutant_that_never_ends_is_killed(cli, gain, rules_with):
    rules = rules_with("""
        next(99, count_to(1)) :- task(gain_life(_, _)).
        next(1, count_to(N + 1)) :- task(count_to(N)), N < 3.
    """)
    run = cli(
        "rules", "mutate", gain, "--encodings", rules, "--only", "extra.lp", "--json", "--jobs", 1
    )
    kills = {(row["kind"], row["part"]): row["how"] for row in json.loads(run.out)["killed"]}
    assert kills["drop literal", "N < 3"] == "limit"


def test_a_mutant_that_only_the_lint_finds_is_killed(tmp_path):
    (tmp_path / "state.toml").write_text('[transient]\n"task(Term)" = { supplied = true }')
    text = "idle :- task(go), not busy. busy :- task(go). busy :- task(stop)."
    encodings = encodings_from(tmp_path, {"toy.lp": text})
    hunt = Hunt(encodings, [m for m in all_mutants(encodings, [0, 1]) if "drop" in m.kind])
    hunt.lint_survivors()
    assert {(m.rule, m.part): fate.killer for m, fate in hunt.fates.items() if fate.killer} == {
        (0, ""): "unread",
        (0, "not busy"): "unread",
        (0, "task(go)"): "unguarded",
    }
