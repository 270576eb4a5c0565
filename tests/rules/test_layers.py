"""What a scenario cannot assert: what a refresh leaves in the state, and undecided answers."""

import pytest

from pychecker.search.game import Game
from pychecker.search.options import Options

CARDS = """
cards:
  Bear: {type: Creature, pt: 2/2}
  Riddle: {type: Creature, pt: 1/1, text: All permanents are their own anagrams.}
  Maze: {type: Land, text: All permanents are their own anagrams.}
  Course: {type: Enchantment — Class, text: "{0}: Level 2\\nAll permanents are their own anagrams."}
  Mask: {cost: "{9}", type: Creature, pt: 5/5, text: "Morph {0}"}
  Moon: {type: Enchantment, text: Nonbasic lands are Mountains.}
  Mire: {type: Land, text: Each land is a Swamp in addition to its other land types.}
  Hush: {type: Enchantment, text: All creatures lose all abilities.}
  Banner: {type: Enchantment, text: Creatures you control get +1/+1.}
"""
MANIFEST = "{effect: Manifest the top card of your library.}"
COPY = "effect: Target creature becomes a copy of another target creature."


@pytest.mark.parametrize(
    ("alice", "play", "reason"),
    [
        ("battlefield: [Riddle]", "", "Riddle"),
        ("battlefield: [Hush, Riddle]", "", "Riddle"),
        ("battlefield: [Course]", "{activate: Course}", "Course"),
        ("battlefield: [{card: Bear, counters: {shadow: 1}}]", "", "shadow"),
        (
            "battlefield: [Hush], hand: [Mask]",
            "{cast: Mask, cost: morph, free: true}, {resolve: all}, {activate: Mask}",
            "abilities can be removed",
        ),
        ("", f"{MANIFEST}, {{effect: Turn target face-down creature face up.}}", "unknown"),
        (
            "battlefield: [{card: Bear, owner: Carol}]",
            "{effect: All creatures phase out.}, {concede: Alice}, {advance: upkeep}",
            "phased out",
        ),
    ],
)
def test_what_is_not_played_is_undecided_and_named(answer, alice, play, reason):
    verdict, text = answer(alice, play, carol="")
    assert verdict == "undecided"
    assert reason in text


@pytest.mark.parametrize(
    "alice", ["battlefield: [Maze, Moon]", "battlefield: [Course]", "hand: [Riddle]"]
)
def test_unread_text_that_cannot_apply_blocks_nothing(answer, alice):
    assert answer(alice).verdict == "pass"


def refreshed(scenario):
    game = Game(scenario, Options())
    state = game.machine.push(game.start, "refresh")
    while state.agenda:
        ((_, state),) = game.successors(state)
    return game, state


def test_a_refresh_leaves_none_of_its_working(scenario):
    board = "battlefield: [Mire, Moon, Hush, Banner, {card: Bear, counters: {flying: 1}}]"
    game, state = refreshed(scenario(board))
    masks = game.machine.table.by_predicate
    stored = {name for name, mask in masks.items() if mask & state.facts}
    given = {name for name, mask in masks.items() if mask & game.start.facts}
    assert stored - given == {"has", "ability", "under_way"}


def test_only_timestamps_that_can_matter_are_kept_and_as_ranks(scenario):
    game, state = refreshed(scenario("battlefield: [Bear, Banner, Mire, Bear, Moon]"))
    assert sorted(game.machine.read(state, "timestamp")) == [
        ("timestamp", ("obj", 3, 0), 1),
        ("timestamp", ("obj", 5, 0), 2),
    ]
