"""The search on a toy game, in which `effect: You gain N life.` runs the test's task `go(N)`."""

from pathlib import Path

import pytest

from pychecker.checks.run import check_scenario
from pychecker.scenario.reader import read_text
from pychecker.search.options import Limits, Options
from pychecker.solver.encodings import encodings_from

TOY = """
idle :- task(begin; settle; script_resolve(_); fix_stack_order).
next(1, go(N)) :- task(within(_, script_effect(gain_life(_, N)))).
del(life(p(1), Old)) :- set(_), life(p(1), Old).
add(life(p(1), New)) :- set(New).
set(N) :- task(become(N)).
add(result(P, drew)) :- task(draw_game), seat(P).
halt :- task(draw_game).
1 { chose(T) : offer(P, T) } 1 :- offer(P, _).
decider(P) :- offer(P, _).
next(1, T) :- chose(T).
illegal("1", forbidden) :- task(wrong).
undecided(mystery) :- task(mystery).
"""
GO = "{effect: You gain 1 life.}"
GO_ON = "{effect: You gain 2 life.}"


def check(rules, play, *checks, **limits):
    text = f"players: {{A: {{}}, B: {{}}}}\nplay: [{play}]\nexpect: [{', '.join(checks)}]"
    text += "\npassive: all"
    encodings = encodings_from(Path("toy"), {"toy.lp": TOY + rules})
    (scenario,) = read_text(text)
    result = check_scenario(scenario, Options(Limits(**limits), encodings=encodings))
    assert result.error is None
    return result


def verdicts(*arguments, **limits):
    return [result.verdict for result in check(*arguments, **limits).checks]


def life(quantifier, value):
    return f"{{{quantifier}: {{A: {{life: {value}}}}}}}"


def force(player, value):
    return f"{{can_force: {{player: {player}, that: {{A: {{life: {value}}}}}}}}}"


def test_every_branch_is_a_line():
    rules = "offer(p(1), become(1..2)) :- task(go(1))."
    checks = life("possible", 2), life("always", 2), life("never", 3), life("values", "[1, 2]")
    assert verdicts(rules, GO, *checks, "{outcomes: 2}") == ["pass", "fail", "pass", "pass", "pass"]


def test_a_choice_that_can_only_end_illegally_was_never_an_option():
    rules = """
        offer(p(2), (become(1); deeper)) :- task(go(1)).
        offer(p(2), (wrong; nothing)) :- task(deeper).
        :- task(nothing).
    """
    result = check(rules, GO, force("A", 1))
    assert (result.verdict, result.coverage.dropped) == ("pass", ())


LATER_ILLEGAL = """
    offer(p(2), become(1..2)) :- task(go(1)).
    next(1, wrong) :- task(go(2)), life(p(1), 2).
"""


def test_a_line_in_which_a_later_step_is_illegal_is_dropped_and_counts_against_forcing():
    result = check(LATER_ILLEGAL, f"{GO}, {GO_ON}", life("always", 1), force("A", 1))
    assert [c.verdict for c in result.checks] == ["pass", "fail"]
    assert [d.illegal for d in result.coverage.dropped] == [(("1", "forbidden"),)]


def test_what_was_chosen_before_a_player_got_priority_is_not_taken_back():
    rules = LATER_ILLEGAL + "next(1, go(1)) :- task(go(3)). next(2, settle) :- task(go(3))."
    rules += "next(3, go(2)) :- task(go(3))."
    assert verdicts(rules, "{effect: You gain 3 life.}", force("A", 1)) == ["fail"]


def test_a_check_in_the_script_sees_lines_that_are_dropped_later():
    play = f"{GO}, {{expect: [{life('values', '[1, 2]')}]}}, {GO_ON}"
    assert verdicts(LATER_ILLEGAL, play, life("values", "[1]")) == ["pass", "pass"]


def test_a_scenario_fails_if_every_line_is_dropped():
    result = check("next(1, wrong) :- task(go(1)).", GO, life("never", 3))
    assert (result.verdict, result.coverage.no_line) == ("fail", "dropped")


@pytest.mark.parametrize(("assumed", "verdict"), [(1, "pass"), (3, "fail")])
def test_an_assumption_pins_a_choice(assumed, verdict):
    play = f"{GO}, {life('assume', assumed)}"
    assert check(LATER_ILLEGAL, play, force("A", assumed)).verdict == verdict


def test_an_unknown_line_leaves_only_witnesses_to_decide():
    rules = "offer(p(1), (become(1); mystery)) :- task(go(1))."
    checks = life("possible", 1), life("never", 1), life("always", 1), life("possible", 2)
    checks += force("A", 1), force("B", 1), force("B", 2), "{outcomes: 1}"
    expected = ["pass", "fail", "undecided", "undecided", "pass", "undecided", "fail", "undecided"]
    assert verdicts(rules, GO, *checks) == expected


@pytest.mark.parametrize(
    "loop",
    [
        "next(1, settle) :- task(go(1)). next(2, go(1)) :- task(go(1)).",
        "next(1, go(1)) :- task(go(1)).",
        "next(1..450, again; 451, go(1)) :- task(go(1)). next(1, settle) :- task(again).",
        "offer(p(1), go(2..3)) :- task(go(1)). next(1, go(1)) :- task(go(2..3)).",
        """offer(p(1), (go(2); go(3); wrong)) :- task(go(1)).
           next(1, settle) :- task(go(2..3)). next(2, go(1)) :- task(go(2..3)).""",
    ],
)
def test_a_loop_that_nobody_can_leave_is_a_draw(loop):
    assert verdicts(loop, GO, "{always: {A: {status: drew}}}") == ["pass"]


def test_a_loop_that_can_be_left_is_endless_for_whoever_cannot_end_it():
    rules = "offer(p(1), (go(1); become(1))) :- task(go(1))."
    result = check(rules, GO, life("always", 1), force("A", 1), force("B", 1))
    assert [c.verdict for c in result.checks] == ["pass", "pass", "fail"]
    assert result.coverage.endless


GROWING = """
    offer(p(1), (become(1); grow)) :- task(go(1)).
    set(N + 1) :- task(grow), life(p(1), N).
    next(1, settle) :- task(grow). next(2, grow) :- task(grow).
"""


@pytest.mark.parametrize(
    ("limits", "name"), [({"max_repeats": 5}, "max-repeats"), ({"max_states": 5}, "max-states")]
)
def test_a_limit_leaves_a_witness_standing(limits, name):
    result = check(GROWING, GO, life("possible", 1), life("always", 1), **limits)
    assert [c.verdict for c in result.checks] == ["pass", "undecided"]
    assert result.coverage.limit.name == name


def test_a_counterexample_has_the_fewest_choices():
    rules = """
        offer(p(1), (around; become(2); become(3))) :- task(go(1)).
        offer(p(2), become(1..2)) :- task(around).
    """
    (result,) = check(rules, GO, life("always", 3)).checks
    assert result.line.choices == ("A chooses become(2)",)
