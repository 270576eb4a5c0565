"""`check`, `mana`, `orders`, `outcomes`, `facts` and `trace`, and the same as functions."""

import doctest
import io
import json
from pathlib import Path

import clingo
import pytest

import pychecker

TRIGGERS = """
name: Three triggers
players:
  Alice:
    hand: [Grizzly Bears]
    battlefield: [Forest, Angelic Chorus, Primal Forcemage, Soul Warden]
  Bob: {battlefield: [Exotic Orchard]}
play: [{cast: Grizzly Bears, free: true}]
"""
MYSTERY = """
name: Two mysteries
cards: {Riddle: {type: Enchantment, text: "Whenever a creature enters, juggle three eggs."}}
players: {Alice: {hand: [Memnite], battlefield: [2 Riddle]}, Bob: {}}
play: [cast: Memnite, resolve: 1, expect: [orders: 2]]
"""
BY_VERDICT = {
    "pass": "players: {A: {}}\nexpect: [always: {A: {life: 20}}]",
    "fail": "players: {A: {}}\nexpect: [always: {A: {life: 21}}]",
    "error": "players: {A: {hand: [Forrest]}}",
    "undecided": MYSTERY + "expect: [always: {Alice: {life: 20}}]",
}


@pytest.fixture
def file(tmp_path):
    def write(*scenarios):
        path = tmp_path / "scenario.yaml"
        path.write_text("\n---\n".join(scenarios))
        return path

    return write


@pytest.mark.parametrize(
    ("verdicts", "status"),
    [
        (["pass"], 0),
        (["undecided", "pass"], 3),
        (["undecided", "fail"], 1),
        (["error", "fail", "pass"], 2),
    ],
)
def test_check_ends_with_the_gravest_status(cli, file, verdicts, status):
    run = cli("check", file(*map(BY_VERDICT.get, verdicts)), "--json", "--jobs", 2)
    assert [scenario["verdict"] for scenario in json.loads(run.out)["scenarios"]] == verdicts
    assert run.status == status


@pytest.mark.usefixtures("without_workers")
def test_triggers_that_cannot_be_played_can_still_be_counted(cli, file):
    assert cli("check", file(MYSTERY)).status == 0
    run = cli("orders", file(MYSTERY), "--json")
    assert (run.status, json.loads(run.out)["count"]) == (0, 2)
    assert json.loads(run.out)["undecided"]
    assert cli("outcomes", file(MYSTERY)).status == 3


@pytest.mark.parametrize("effect", ["Dance.", "You gain 1 life. Dance."])
@pytest.mark.usefixtures("without_workers")
def test_an_unsupported_effect_is_not_taken_for_a_card(cli, file, effect):
    run = cli("check", file(f"players: [A]\nplay: [effect: {effect}]"))
    assert run.status == 3
    assert f"undecided: the effect “{effect}” is not supported" in run.out
    assert "Oracle wording" in run.out
    assert "ignore" not in run.out


def test_mana_reads_standard_input(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(TRIGGERS.encode())))
    last = json.loads(cli("mana", "-", "--json").out)["permanents"][-1]
    assert (last["name"], last["controller"], last["could_produce"]) == (
        "Exotic Orchard",
        "Bob",
        ["G"],
    )


def test_a_quick_question_needs_no_file(cli):
    run = cli("mana", "--you", "Forest", "--opponent", "Contamination", "--json")
    assert json.loads(run.out)["permanents"][0]["could_produce"] == ["B"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "give a file"),
        (["FILE", "--you", "Forest"], "not both"),
        (["FILE"], "holds 2 scenarios"),
        (["FILE", "-k", "nothing like it"], "0 scenarios"),
        (["FILE", "--timeout", "0"], "not above zero"),
        (["FILE", "--max-states", "1.5"], "not a whole number"),
        (["puzzle.PZL"], "`pychecker import`"),
        (["FILE", "-k", "three", "--encodings", "no-such-folder"], "no-such-folder"),
    ],
)
def test_a_badly_asked_question_is_bad_input(cli, file, arguments, message):
    path = file(TRIGGERS, MYSTERY)
    run = cli("mana", *(path if word == "FILE" else word for word in arguments))
    assert run.status == 2
    assert message in run.err


@pytest.mark.parametrize(("limit", "listed"), [("0", 0), ("4", 4), ("all", 6)])
@pytest.mark.usefixtures("without_workers")
def test_orders_lists_as_many_as_asked(cli, file, limit, listed):
    found = json.loads(cli("orders", file(TRIGGERS), "--json", "--limit", limit).out)
    assert (found["count"], len(found["orders"])) == (6, listed)
    assert [outcome["orders"] for outcome in found["outcomes"]] == [3, 3]


@pytest.mark.usefixtures("without_workers")
def test_outcomes_sums_up_which_relative_orders_matter(cli, file):
    run = cli("outcomes", file(TRIGGERS))
    assert run.status == 0
    assert "Angelic Chorus resolves after Primal Forcemage" in run.out


def test_a_limit_gives_status_3_and_is_named(cli, file):
    run = cli("outcomes", file(TRIGGERS), "--json", "--max-states", 3)
    assert (run.status, json.loads(run.out)["limit"]) == (3, "max-states")


@pytest.mark.parametrize(
    ("choices", "message"),
    [("[Alice chooses tea]", "is not on offer"), ("[a, b]", "never comes up")],
)
@pytest.mark.usefixtures("without_workers")
def test_a_choice_that_does_not_fit_is_bad_input(cli, file, choices, message):
    text = TRIGGERS if "offer" in message else BY_VERDICT["pass"]
    run = cli("check", file(f"{text}\nchoices: {choices}"))
    assert run.status == 2
    assert message in run.out


@pytest.mark.usefixtures("without_workers")
def test_stock_clingo_runs_what_facts_prints(cli, file):
    control = clingo.Control(["0"], logger=lambda *_: None)
    control.add(cli("facts", file(TRIGGERS)).out)
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        (shown,) = {frozenset(map(str, model.symbols(shown=True))) for model in models}
    assert "add(could_produce(obj(6,0),g))" in shown


@pytest.mark.usefixtures("without_workers")
def test_facts_and_trace_number_steps_alike(cli, file):
    path = file(TRIGGERS)
    assert "3. refresh" in cli("trace", path, "--tasks").out.splitlines()
    assert cli("facts", path, "--step", 3).out.startswith("task(refresh).")
    assert cli("facts", path, "--step", 99999).status == 2


@pytest.mark.usefixtures("without_workers")
def test_the_examples_of_the_api_page_run():
    page = Path(__file__).parents[2] / "docs" / "api.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False)
    assert attempted
    assert not failed


def test_every_public_name_is_there():
    assert all(getattr(pychecker, name) for name in pychecker.__all__)
    assert not hasattr(pychecker, "Path")
