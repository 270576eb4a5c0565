"""Loops are replayed without shortcuts, and shortcuts are compared with playing every round."""

import json
from pathlib import Path

import pytest

from pychecker import InputError, Limits, Options, load, loads
from pychecker.checks.loops import played, survey_loops
from pychecker.checks.outcomes import find_outcomes
from pychecker.checks.run import check_scenario
from pychecker.cli import main
from pychecker.scenario.model import CanLoop
from pychecker.scenario.writer import write
from pychecker.search.game import Resources

FOLDER = Path(__file__).parents[1] / "scenarios" / "open"
CASES = [each for name in ("loops", "odds", "shortcuts") for each in load(FOLDER / f"{name}.yaml")]
LOOPING = [
    (each, check)
    for each in CASES
    for check in each.expect
    if isinstance(check, CanLoop) and check.expected
]
ROUNDS = 25


def board(text, bob=None, **more):
    cards = {"Engine": {"type": "Artifact", "text": text}}
    return {
        "cards": cards,
        "players": {"Alice": {"battlefield": ["Engine"]}, "Bob": bob or {}},
    } | more


@pytest.mark.parametrize(("case", "check"), LOOPING, ids=[each.name for each, _ in LOOPING])
def test_a_loop_lasts_without_shortcuts(case, check):
    options = Options(Limits(timeout=600), without=frozenset({"loop-shortcuts"}))
    play = played(case, check.player, options, Resources(options))
    survey = survey_loops(play.game, play.whole.arrived[0].state, check.player, [check.gain])
    assert check.gain in survey.gains
    for search, loop in survey.found:
        # Twenty life runs out first.
        rounds = min(ROUNDS, loop.drift.rounds_left or ROUNDS)
        assert search.replayed(loop, rounds) == rounds


@pytest.mark.parametrize(
    ("text", "gain"),
    [
        ("{0}: You gain 1 life. Activate only if you have 60 or less life.", "life"),
        ("Pay 1 life: Add {G}.", "mana"),
        (
            "{0}: Put a charge counter on this artifact. "
            "You gain 1 life for each charge counter on this artifact.\n"
            "When you have 5000 or more life, sacrifice this artifact.",
            "life",
        ),
        (
            "{0}: Create a 1/1 green Saproling creature token.\n"
            "When you control fifty or more creatures, sacrifice this artifact.",
            "tokens",
        ),
    ],
)
def test_rounds_that_come_to_an_end_are_no_loop(scenario, text, gain):
    data = board(text, expect=[{"can_loop": {"player": "Alice", "for": gain}}])
    result = check_scenario(scenario(data), Options(Limits(max_states=20)))
    assert result.verdict != "pass"
    assert not result.error
    assert not result.checks[0].loops


def test_a_mandatory_loop_ends_as_it_does_round_by_round(scenario):
    players = {
        "Alice": {"battlefield": ["Sanguine Bond", "Exquisite Blood"]},
        "Bob": {"life": 48},
        "Carol": {"life": 9},
    }
    read = scenario({"players": players, "play": [{"effect": "You gain 2 life."}]})
    short, long = (
        find_outcomes(read, Options(without=frozenset(without)))
        for without in ((), {"loop-shortcuts"})
    )
    assert [each.changes for each in short.outcomes] == [each.changes for each in long.outcomes]
    assert long.complete
    assert short.coverage.states < long.coverage.states / 2


def test_the_command_tells_one_round(tmp_path, capsys):
    file = tmp_path / "engine.json"
    file.write_text(json.dumps(board("{0}: You gain 2 life.")), encoding="utf-8")
    assert main(["loops", str(file), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    [loop] = found["loops"]
    assert (loop["for"], loop["nets"], loop["needs"]) == (
        ["life"],
        ["+2 life for Alice"],
        ["Engine"],
    )
    assert found["complete"]
    assert main(["loops", str(file), "--player", "Bob", "--max-states", "1"]) == 3
    assert "No loop is known for Bob" in capsys.readouterr().out
    assert main(["loops", str(file), "--player", "Eve"]) == 2


def test_a_loop_that_grows_says_so(tmp_path, capsys):
    text = "{0}: Put a charge counter on this artifact. Add {G} for each charge counter on it."
    file = tmp_path / "engine.json"
    file.write_text(json.dumps(board(text)), encoding="utf-8")
    assert main(["loops", str(file)]) == 0
    assert "each round nets at least" in capsys.readouterr().out


def test_the_cases_are_written_as_they_were_read():
    for case in CASES:
        assert loads(write(case)) == [case]


@pytest.mark.parametrize(
    ("repeat", "cause"),
    [
        ({"steps": ["resolve"]}, "needs `times` or `until`"),
        ({"times": 2}, "steps"),
        ({"times": 2, "steps": []}, "one or more steps"),
        ({"times": -1, "steps": ["resolve"]}, "`times`"),
        ({"times": 2, "steps": [{"open": "turn"}]}, "cannot be repeated"),
        (3, "`repeat`"),
    ],
)
def test_a_bad_repeat_is_refused(scenario, repeat, cause):
    with pytest.raises(InputError, match=cause):
        scenario({"players": {"Alice": {}}, "play": [{"repeat": repeat}]})
