from pathlib import Path

import pytest

from pychecker.errors import EncodingError
from pychecker.solver import Machine
from pychecker.solver.encodings import encodings_from
from pychecker.terms import parse, render


def machine_for(source, *without):
    return Machine(encodings_from(Path("rules"), {"a.lp": source}), without)


def run(machine, facts, *tasks):
    """The facts at the end of every line."""
    pending = [machine.push(machine.start(map(parse, facts)), *map(parse, tasks))]
    ends = []
    while pending:
        state = pending.pop()
        if state.agenda is None:
            ends.append(sorted(machine.table.program(state.facts).replace(".", "").split()))
        else:
            pending += [machine.apply(state, branch) for branch in machine.branches(state)]
    return sorted(ends)


def test_tasks_run_in_order_of_rank():
    machine = machine_for("""
        #const late = 10.
        next(late, double) :- task(go). next(late - 1, bump) :- task(go).
        del(n(N)) :- task(bump; double), n(N).
        add(n(N+1)) :- task(bump), n(N). add(n(N*2)) :- task(double), n(N).
    """)
    assert run(machine, ["n(3)"], "go") == [["n(8)"]]


def test_a_step_is_cached_by_the_facts_that_it_reads():
    machine = machine_for("""
        add(big) :- task(go), has(_, power(N)), N > 2.
        add(red) :- task(other), has(_, color(r)).
    """)
    run(machine, ["has(a,power(3))", "has(a,color(r))"], "go")
    assert "big" in run(machine, ["has(a,power(3))", "has(a,color(g))"], "go")[0]
    assert machine.closed_steps.calls == 1
    assert "big" not in run(machine, ["has(a,power(1))"], "go")[0]


@pytest.mark.parametrize("without", ["", "slicing"])
@pytest.mark.parametrize(
    "body",
    [
        "not blocked",
        "#count{X : bar(f(X))} = 0",
        "{bar(f(_))} 0",
        "X > 5 : bar(f(X))",
        "Y = #max{f(X) : bar(f(X)); none}, Y = none",
    ],
)
def test_a_slice_grows_when_a_fact_of_a_new_shape_appears(body, without):
    machine = machine_for(f"blocked :- bar(f(1; 2)). add(ok) :- task(go), {body}.", without)
    assert run(machine, [], "go") == [["ok"]]
    assert run(machine, ["bar(f(2))"], "go") == [["bar(f(2))"]]


def test_a_frame_hides_and_restores_local_facts():
    machine = machine_for("""
        local(v).
        open_frame :- task(call). add(v(2)) :- task(call). next(1, look) :- task(call).
        add(saw(X)) :- task(look), v(X).
    """)
    assert run(machine, ["v(1)"], "call") == [["saw(2)", "v(1)"]]


def test_only_objects_that_could_be_swapped_are_twins():
    machine = machine_for("add(alike(A, B)) :- task(go), twin(A, B).")
    facts = [f"zone(obj({n},0),hand)" for n in (2, 9, 10)] + ["is(obj(9,0),tapped)"]
    [end] = run(machine, facts, "go")
    assert [fact for fact in end if "alike" in fact] == ["alike(obj(2,0),obj(10,0))"]


def test_former_objects_are_kept_only_while_something_refers_to_them():
    kept = ["former(obj(1,0),hand)", "former(obj(2,0),hand)"]
    kept += ["is(obj(1,0),became(obj(2,0)))", "waiting(1,obj(1,0))"]
    unused = ["former(obj(3,0),hand)", "is(obj(3,0),became(obj(1,0)))"]
    assert run(machine_for("collect :- task(go)."), kept + unused, "go") == [kept]


def test_a_number_that_might_wrap_is_undecided():
    machine = machine_for("add(n(1000*1000)) :- task(go).")
    [branch] = machine.branches(machine.push(machine.start([]), "go"))
    assert list(map(render, branch.undecided)) == ["number_too_large"]


@pytest.mark.parametrize("rule", ["add(X) :- task(go).", "add(a+1) :- task(go)."])
def test_a_faulty_rule_is_reported_with_its_line(rule):
    with pytest.raises(EncodingError) as raised:
        run(machine_for(f"% A comment. With stops.\n\n{rule}"), [], "go")
    assert (Path(raised.value.file).name, raised.value.line) == ("a.lp", 3)


def test_a_task_that_no_rule_reads_is_a_fault():
    with pytest.raises(EncodingError, match="no rule reads the task fly"):
        run(machine_for("next(1, fly) :- task(go)."), [], "go")


@pytest.mark.parametrize(
    ("deciders", "message"),
    [
        ("", "lacks a decider"),
        ("decider(p(1)) :- chose(a).", "lacks a decider"),
        ("decider(p(1; 2)) :- task(go).", r"has decider\(p\(1\)\) and decider\(p\(2\)\)"),
        ("decider(p(1)) :- chose(a). decider(p(2)) :- chose(b).", " and "),
    ],
)
def test_a_choice_has_exactly_one_decider(deciders, message):
    with pytest.raises(EncodingError, match=message):
        run(machine_for("1 { chose(a; b) } 1 :- task(go). " + deciders), [], "go")


@pytest.mark.parametrize(("fact", "indifferent"), [("tapped(a)", False), ("tapped(b)", True)])
def test_a_step_is_indifferent_only_to_facts_that_change_nothing(fact, indifferent):
    machine = machine_for("#defined tapped/1. add(hit) :- task(go), tapped(X), X != b.")
    state = machine.push(machine.start([]), "go")
    assert machine.is_indifferent(state, machine.start([parse(fact)]).facts) is indifferent
