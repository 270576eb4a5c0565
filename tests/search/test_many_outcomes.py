"""Thousands of outcomes are counted exactly, and told in few words."""

from math import comb

import pytest

from pychecker.checks import outcomes
from pychecker.checks.outcomes import find_outcomes
from pychecker.report.outcomes import outcomes_text
from pychecker.search.options import Limits, Options

CARDS = ["Forest", "Island", "Grizzly Bears", "Hill Giant", "Shock", "Memnite", "Soul Warden"]
CARDS += ["Ornithopter", "Opt", "Glorious Anthem", "Craw Wurm", "Sol Ring"]


@pytest.mark.parametrize(
    "effect",
    [
        "Search your library for up to two creature cards, put them into your hand, then shuffle.",
        "Search your library for a card, then shuffle and put that card on top. Discard a card.",
    ],
)
def test_alike_outcomes_are_counted_exactly(scenario, effect):
    library = ["2 Memnite", "Ornithopter", "Hill Giant", "2 Forest"]
    alice = {"library": library, "hand": ["Shock", "Opt"]}
    board = scenario({"players": {"Alice": alice, "Bob": {}}, "play": [{"effect": effect}]})
    grouped, listed = find_outcomes(board, Options(), 1), find_outcomes(board, Options())
    assert len(grouped.outcomes) < grouped.count == len(listed.outcomes)
    assert "alike outcomes: with any 1 of" in "\n".join(outcomes_text(grouped, "none"))


def with_library(scenario, library, effect):
    players = {"Alice": {"library": library}, "Bob": {}}
    return scenario({"players": players, "play": [{"effect": effect}]})


BURYING = (
    "Look at the top four cards of your library. Put one of them into your hand and the rest on the"
    " bottom of your library in any order."
)


@pytest.mark.parametrize("size", [6, 12])
def test_outcomes_that_differ_in_the_order_of_a_library_are_one_entry(scenario, size):
    result = find_outcomes(with_library(scenario, CARDS[:size], BURYING), Options(), 10)
    assert [outcome.count for outcome in result.outcomes] == [6] * 4
    assert "6 alike outcomes: with the library in another order" in "\n".join(
        outcomes_text(result, "none")
    )


def test_cards_that_move_up_together_are_told_in_one_line(scenario):
    result = find_outcomes(with_library(scenario, CARDS[:7], "Draw a card."), Options())
    told = [line.strip() for line in outcomes_text(result, "none") if "from the top" in line]
    assert told == ["the 6 cards from Island to Soul Warden: cards 1 to 6 from the top"]


def test_a_line_is_shown_without_listing_every_pick_that_was_not_made(scenario):
    """Two of the cards are not veiled, so a pick with both stands for few others."""
    library = [*CARDS, "Narcomoeba", "Creeping Chill"]
    effect = "Search your library for three cards, exile them, then shuffle."
    result = find_outcomes(with_library(scenario, library, effect), Options(), 1)
    picks = [m.choice for it in result.outcomes for m in it.line.moments if m.choice]
    assert result.count == comb(14, 3)
    assert max(pick.alternatives for pick in picks) < result.count


def test_the_time_that_it_takes_to_tell_outcomes_leaves_them_complete(scenario, monkeypatch):
    def late(play, groups):
        play.game.budget._started -= 100
        play.game.budget._next_look = 0
        return groups

    monkeypatch.setattr(outcomes, "in_any_order", late)
    assert find_outcomes(with_library(scenario, CARDS[:6], BURYING), Options(), 1).complete


def test_past_a_limit_only_some_outcomes_are_told(scenario, monkeypatch):
    monkeypatch.setattr(outcomes, "_MOST_PAST_A_LIMIT", 3)
    board = with_library(scenario, CARDS[:6], BURYING)
    result = find_outcomes(board, Options(Limits(max_states=30)))
    assert (result.count, result.complete) == (3, False)


def test_independent_choices_are_told_apart(scenario):
    names = ["Memnite", "Ornithopter", "Hill Giant"]
    wording = "You may put a +1/+1 counter on target creature."
    play = [{"effect": wording, "targets": [name]} for name in names * 2]
    board = scenario({"players": {"Alice": {"battlefield": names}, "Bob": {}}, "play": play})
    text = list(outcomes_text(find_outcomes(board, Options()), "choices"))
    assert text[0] == "27 outcomes"
    assert [line for line in text if "Part" in line] == [f"Part {n}: one of 3" for n in (1, 2, 3)]
