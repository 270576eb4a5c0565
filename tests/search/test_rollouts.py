"""A witness among very many lines is found by a few of them, and is a real line."""

from dataclasses import replace

import pytest

from pychecker import loads
from pychecker.checks.run import check_scenario
from pychecker.search.options import Limits, Options

FEW_STATES = Options(Limits(max_states=4000))


def storm(copies, *lives):
    checks = ", ".join(f"possible: {{Bob: {{life: {life}}}}}" for life in lives)
    (scenario,) = loads(f"""
        players:
          Alice: {{hand: [Grapeshot], this_turn: {{spells_cast: {copies}}}}}
          Bob: {{battlefield: [Wall of Stone]}}
        play: [{{cast: Grapeshot, free: true, targets: [Bob]}}]
        expect: [{checks}]""")
    return scenario


def test_each_witness_plays_again():
    scenario = storm(6, 13, 15)
    result = check_scenario(scenario, FEW_STATES)
    assert result.verdict == "pass"
    assert result.coverage.states < 3**6
    for check in result.checks:
        (again,) = loads(f"players: {{A: {{}}}}\nchoices: {list(check.line.choices)!r}")
        pinned = replace(scenario, choices=again.choices, expect=(check.check,))
        assert check_scenario(pinned, FEW_STATES).verdict == "pass"


@pytest.mark.parametrize(("life", "verdict"), [(16, "pass"), (15, "fail")])
def test_the_whole_search_takes_over(monkeypatch, life, verdict):
    monkeypatch.setattr("pychecker.search.rollouts._FEWEST_LINES", 2)
    monkeypatch.setattr("pychecker.search.rollouts._MOST_ROLLOUTS", 2)
    assert check_scenario(storm(3, 18, life), Options()).verdict == verdict
