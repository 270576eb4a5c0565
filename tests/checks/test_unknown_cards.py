"""Only what holds for every library is decided about an unknown one."""

import pytest

from pychecker import loads
from pychecker.checks.run import check_scenario
from pychecker.search.options import Options

REVEAL = "Reveal the top card of your library. If it's a land card, you gain 2 life."
FETCH = "Search your library for a basic land card, put it onto the battlefield, then shuffle."


def verdicts(effect, *checks, board="[]"):
    (scenario,) = loads(f"""
        players: {{Alice: {{battlefield: {board}}}}}
        play: [effect: "{effect}"]
        expect: [{", ".join(checks)}]""")
    return [check.verdict for check in check_scenario(scenario, Options()).checks]


@pytest.mark.parametrize(
    ("check", "verdict"),
    [
        ("always: {Alice: {life: 20}}", "undecided"),
        ("possible: {Alice: {life: 22}}", "undecided"),
        ("values: {Alice: {life: [20, 22]}}", "undecided"),
        ("possible: {Alice: {life: 21}}", "fail"),
        ("always: {Alice: {life: 21}}", "fail"),
        ("never: {Alice: {life: 21}}", "pass"),
    ],
)
def test_a_supposed_card_is_no_witness(check, verdict):
    assert verdicts(REVEAL, check) == [verdict]


def test_every_basic_land_is_tried():
    checks = ("never: {Alice: {controls: {snow Island: 1}}}", "never: {Alice: {life: 22}}")
    assert verdicts(FETCH, *checks, board="[Jaddi Offshoot]") == ["undecided", "pass"]


def test_any_other_land_might_do_anything():
    assert verdicts(FETCH.replace("basic land", "Forest"), "always: {Alice: {life: 20}}") == [
        "undecided"
    ]
