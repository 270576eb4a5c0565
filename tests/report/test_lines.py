"""Walk-throughs, strategies, refusals and saved lines."""

import json
import re

import pytest

WRONG_ABOUT_LIFE = """
    name: Chorus
    players:
      Alice: {battlefield: [Primal Forcemage, Angelic Chorus], hand: [Grizzly Bears], pool: GG}
      Bob: {}
    play: [cast: Grizzly Bears]
    expect:
      - outcomes: 2
      - always: {Alice: {life: 22}}
"""
# What a term would look like if it got through unworded.
RAW = re.compile(r"\b(?:obj|p|env|item|bag|key|event)\s?\(\d|\w+_\w+\(")


def test_a_counterexample_reads_as_a_walk_through(cli, written):
    run = cli("check", written(WRONG_ABOUT_LIFE))
    assert [line[4:] for line in run.out.splitlines()[2:-1]] == [
        "Alice, life: found 25",
        "counterexample:",
        "  cast: Grizzly Bears",
        "    Alice casts Grizzly Bears (601.2i)",
        "    Grizzly Bears resolves (608.2)",
        "      Grizzly Bears enters under Alice's control (603.6a)",
        "      Primal Forcemage triggers for Alice, as Grizzly Bears enters:"
        " “it gets +3/+3 until end of turn” (603.2)",
        "      Angelic Chorus triggers for Alice, as Grizzly Bears enters:"
        " “you gain life equal to its toughness” (603.2)",
        "    Alice puts 2 triggered abilities on the stack (603.3b)",
        "    Alice chooses to have Primal Forcemage resolve next (603.3b)",
        "    the ability of Primal Forcemage resolves for Alice (608.2)",
        "      Grizzly Bears gets +3/+3 until end of turn (611.2)",
        "    the ability of Angelic Chorus resolves for Alice (608.2)",
        "      Alice goes from 20 to 25 life (119.3)",
    ]


def test_a_saved_counterexample_replays_just_that_line(cli, written, tmp_path):
    source = written(WRONG_ABOUT_LIFE)
    for _ in range(2):
        assert cli("check", source, "--save", tmp_path / "lines").status == 1
    saved = sorted(path.name for path in (tmp_path / "lines").iterdir())
    assert saved == ["chorus-counterexample-2.yaml", "chorus-counterexample.yaml"]
    path = tmp_path / "lines" / saved[1]
    assert "#     Alice goes from 20 to 25 life (119.3)\n" in path.read_text(encoding="utf-8")
    [replayed] = json.loads(cli("check", path, "--json").out)["scenarios"]
    assert [check["findings"] for check in replayed["checks"]] == [["Alice, life: found 25"]]
    assert json.loads(cli("outcomes", path, "--json").out)["count"] == 1


def test_a_saved_line_keeps_the_checks_that_tell_its_objects_apart(cli, written, tmp_path):
    source = written("""
        players: {Alice: {battlefield: [{card: Forest, id: one}, {card: Forest, id: two}]}}
        play: [effect: Destroy target land.]
        expect:
          - possible: {two: {zone: graveyard}}
          - possible: {one: {zone: graveyard}}
    """)
    cli("check", source, "--save", tmp_path / "lines")
    runs = [cli("check", "-v", path) for path in (tmp_path / "lines").iterdir()]
    assert len(runs) == 2
    assert all("witness:" in run.out for run in runs)


def test_each_saved_outcome_replays_to_itself(cli, example, tmp_path):
    run = cli("outcomes", example("mana-replacement"), "--json", "--save", tmp_path)
    replays = [json.loads(cli("outcomes", p, "--json").out) for p in sorted(tmp_path.iterdir())]
    assert [[outcome["changes"] for outcome in replay["outcomes"]] for replay in replays] == [
        [outcome["changes"]] for outcome in json.loads(run.out)["outcomes"]
    ]


def test_a_strategy_and_a_refutation(cli, example):
    out = cli("check", "-v", example("blood-artists")).out
    replies = "\n      Bob chooses to target Alice, for Bob's"
    assert f"how Bob forces it:{replies}" in out
    assert f"how Alice can be stopped:{replies}" in out


def test_a_strategy_has_a_case_for_each_move_that_needs_its_own_reply(cli, written):
    path = written("""
        players: {Alice: {battlefield: [Forest, Island]}, Bob: {}}
        play:
          - {effect: Tap target land., by: Bob}
          - {effect: Tap target land., by: Alice}
        expect: [can_force: {player: Alice, that: {Forest: {tapped: true}, Island: {tapped: true}}}]
    """)
    [check] = json.loads(cli("check", path, "--json").out)["scenarios"][0]["checks"]
    assert {case["text"]: case["parts"][0]["text"] for case in check["strategy"]} == {
        "if Bob chooses to target Forest:": "Alice chooses to target Island",
        "if Bob chooses to target Island:": "Alice chooses to target Forest",
    }


@pytest.mark.parametrize(
    ("alice", "bob", "step", "rule", "fact"),
    [
        ("{card: Forest, tapped: true}", "", "tap: Forest", "107.5", "Forest is already tapped"),
        (
            "Forest",
            "",
            "cast: Grizzly Bears",
            "601.2h",
            "Alice can't get {1}{G} from their pool and mana abilities",
        ),
        (
            "Sol Ring",
            "Stony Silence",
            "tap: Sol Ring",
            "602.5",
            "that ability of Sol Ring can't be activated, because of Stony Silence",
        ),
        (
            "Serra Angel",
            "{card: Pacifism, attached_to: Serra Angel}",
            "attack: {Serra Angel: Bob}",
            "508.1c",
            "Serra Angel can't attack, because of Pacifism",
        ),
        ("Forest", "", "tap: Forest, ability: 7", "602.1", "Forest has no such activated ability"),
    ],
)
def test_an_illegal_step_names_the_rule_and_the_fact(cli, written, alice, bob, step, rule, fact):
    path = written(f"""
        players:
          Alice: {{battlefield: [{alice}], hand: [Grizzly Bears]}}
          Bob: {{battlefield: [{bob}]}}
        play: [{{{step}}}]
    """)
    assert f"every line is dropped: `{step}` is illegal: {fact} ({rule})" in cli("check", path).out
    [dropped] = json.loads(cli("check", path, "--json").out)["scenarios"][0]["dropped"]
    assert dropped["reasons"] == [{"rule": rule, "text": fact}]


def test_orders_name_each_trigger_and_what_decides_the_outcome(cli, example):
    out = cli("orders", example("trigger-order")).out
    assert "Angelic Chorus, as Grizzly Bears enters: “you gain life equal to its toughness”" in out
    assert (
        "  Alice: life 20 → 25\n"
        "  in 1 of the 2 orders of the triggers; in each,\n"
        "    Angelic Chorus resolves after Primal Forcemage\n"
    ) in out


@pytest.mark.parametrize(
    ("command", "name"),
    [("check", "rainbow-vale"), ("outcomes", "doubling-counters"), ("orders", "blood-artists")],
)
def test_json_holds_no_internal_term(cli, example, command, name):
    out = cli(command, example(name), "--json").out
    assert '"kind": "choice"' in out
    assert not RAW.findall(out)
