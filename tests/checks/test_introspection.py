from dataclasses import replace

import pytest

from pychecker.checks.run import check_scenario
from pychecker.report.verdicts import scenario_text
from pychecker.scenario.reader import read_text
from pychecker.scenario.writer import write
from pychecker.search.options import Limits, Options

SEARCH = "Search your library for a land card, put it into your hand, then shuffle."
ODD_LAND = '{Odd Land: {type: Land, text: "{T}: Add one mana of any color you can smell."}}'


def scenario(effect, *checks):
    (found,) = read_text(
        f"cards: {ODD_LAND}\n"
        "players: {Alice: {battlefield: [Odd Land, Forest], hand: [Island]}, Bob: {}}\n"
        f"play: [{{effect: '{effect}'}}]\n"
        f"expect: [{', '.join(f'{{{check}}}' for check in checks)}]\n",
        "doubt.yaml",
    )
    return found


@pytest.mark.parametrize(
    ("effect", "check", "verdict", "words"),
    [
        (SEARCH, "unknown_card", "pass", "what an unknown card is"),
        (SEARCH, "unsupported", "fail", "it is undecided only because of unknown_card"),
        ("You gain 1 life.", "unknown_card", "fail", "it is decided"),
        (
            "You gain 1 life.",
            "{because: unsupported, that: {Alice: {life: 21}}}",
            "fail",
            "decided",
        ),
        (
            "You gain 1 life.",
            "{because: unsupported, that: {Odd Land: {could_produce: G}}}",
            "pass",
            "PASS",
        ),
    ],
)
def test_only_the_named_reason_satisfies_it(effect, check, verdict, words):
    asked = scenario(effect, f"cannot_decide: {check}")
    result = check_scenario(asked, Options())
    assert result.verdict == verdict
    assert words in "\n".join(scenario_text(result))
    assert read_text(write(asked), "again.yaml")[0].expect == asked.expect


def test_it_does_not_excuse_the_other_checks():
    both = scenario(SEARCH, "cannot_decide: unknown_card", "always: {Alice: {library: 40}}")
    assert check_scenario(both, Options()).verdict == "undecided"


def test_a_limit_leaves_it_undecided():
    asked = scenario(SEARCH, "cannot_decide: unknown_card")
    assert check_scenario(asked, Options(Limits(timeout=0))).verdict == "undecided"


@pytest.mark.parametrize(
    ("effect", "check", "verdict", "words"),
    [
        ("You gain 1 life.", "cites: [119.3]", "pass", "PASS"),
        ("You gain 1 life.", "cites: [119.3, 121.1]", "fail", "cited: 119.3"),
        ("You gain 1 life.", "never_cites: [121.1]", "pass", "PASS"),
        ("You gain 1 life.", "never_cites: [121.1, 119.3]", "fail", "cited: 119.3"),
        (SEARCH, "never_cites: [119.3]", "undecided", "unknown card"),
        ("You gain 1 life.", "states: '<= 4'", "pass", "PASS"),
        ("You may gain 1 life.", "states: '<= 4'", "fail", "states: found 7"),
        (SEARCH, "states: '<= 40'", "undecided", "unknown card"),
    ],
)
def test_citations_and_states_are_counted_over_all_lines(effect, check, verdict, words):
    asked = scenario(effect, check)
    result = check_scenario(asked, Options())
    assert result.verdict == verdict
    assert words in "\n".join(scenario_text(result))
    assert read_text(write(asked), "again.yaml")[0].expect == asked.expect


def test_states_are_not_judged_without_a_reduction():
    asked = scenario("You gain 1 life.", "states: '<= 40'")
    assert check_scenario(asked, Options(without=frozenset({"merging"}))).verdict == "undecided"


@pytest.mark.parametrize(
    ("check", "verdict", "words"),
    [
        ("card: Forest, by: [Could  106.7, has 305.6]", "pass", "PASS"),
        ("card: Forest, for: U, by: [could 106.7]", "fail", "by: could_not 106.7, has 305.6, only"),
        ("card: Odd Land, by: [nothing 106.7]", "undecided", "line 1 of Odd Land"),
    ],
)
def test_an_explanation_must_match_reason_for_reason(check, verdict, words):
    asked = scenario("You gain 1 life.", f"explains: {{{check}}}")
    result = check_scenario(asked, Options())
    assert result.verdict == verdict
    assert words in "\n".join(scenario_text(result))
    assert read_text(write(asked), "again.yaml")[0].expect == asked.expect


def test_only_a_permanent_is_explained():
    asked = scenario("You gain 1 life.", "explains: {card: Island, by: [could 106.7]}")
    assert "a permanent of the starting board" in str(asked.error)


@pytest.mark.parametrize(
    ("check", "verdict", "words"),
    [
        ("layers: {card: Forest, by: []}", "pass", "PASS"),
        ("layers: {card: Forest, by: [changed 613.1d]}", "fail", "listed: nothing"),
        (
            "moves: [land Island]",
            "fail",
            "activate Forest, activate Odd Land, land Island",
        ),
        ("cannot_decide: 707.10", "fail", "it is decided"),
    ],
)
def test_a_listing_must_match_entry_for_entry(check, verdict, words):
    asked = scenario("You gain 1 life.", check)
    result = check_scenario(asked, Options())
    assert result.verdict == verdict
    assert words in "\n".join(scenario_text(result))
    assert read_text(write(asked), "again.yaml")[0].expect == asked.expect


def test_a_scenario_may_switch_off_a_reduction_that_exists():
    asked = scenario("You gain 1 life.", "states: '<= 40'")
    (again,) = read_text(write(replace(asked, without=("merging",))), "again.yaml")
    assert check_scenario(again, Options()).verdict == "undecided"
    misspelt = check_scenario(replace(asked, without=("merjing",)), Options())
    assert "Did you mean" in str(misspelt.error)
