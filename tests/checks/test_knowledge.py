"""A win that needs a hidden card is undecided. No scenario can expect that verdict of a check."""

import pytest

from pychecker.checks.run import check_scenario
from pychecker.scenario.reader import read_text
from pychecker.search.options import Options

MATCHED = (
    "{any: [{Forest: {zone: graveyard}, Island: {zone: graveyard}},"
    " {Shock: {zone: graveyard}, Opt: {zone: graveyard}}]}"
)
PEEKS = {
    "a face-down discard": f"""
players: {{Alice: {{hand: [Forest, Shock]}}, Bob: {{hand: [Island, Opt]}}}}
play: [{{effect: Each player discards a card.}}]
expect: [{{can_force: {{player: Bob, that: {MATCHED}}}}}]
""",
    "a face-down pile": """
players: {Alice: {hand: [Riddles in the Dark], library: [Lightning Bolt, Forest]}, Bob: {}}
play: [{cast: Riddles in the Dark, free: true}]
expect: [{can_force: {player: Bob, that: {Lightning Bolt: {zone: graveyard}}}}]
""",
    "a top card that only its owner may look at": """
players: {Alice: {battlefield: [Mystic Forge], library: [Forest, Shock]}, Bob: {}}
play:
  - effect: Shuffle your library.
  - {effect: You may have target player mill a card., by: Bob, targets: [Alice]}
  - effect: Draw a card.
expect: [{can_force: {player: Bob, that: {Forest: {zone: hand}}}}]
""",
    "the order in which cards were put back": """
players: {Alice: {library: [Forest, Shock]}, Bob: {}}
play:
  - {effect: Scry 2.}
  - {effect: You may have target player mill a card., by: Bob, targets: [Alice]}
  - effect: Draw a card.
expect: [{can_force: {player: Bob, that: {Forest: {zone: hand}}}}]
""",
    "a card that was exiled face down": """
players: {Alice: {library: [Forest, Shock]}, Bob: {}}
play:
  - effect: Shuffle your library. Exile the top card of your library face down.
  - effect: You may draw a card.
expect:
  - can_force:
      player: Alice
      that: {any: [{Shock: {zone: hand}}, {Shock: {zone: exile}, Alice: {hand: 0}}]}
""",
    "which of two face-down creatures is which": """
players: {Alice: {library: [Forest, Shock]}, Bob: {}}
play:
  - effect: Shuffle your library. Manifest the top two cards of your library.
  - {effect: Destroy target creature., by: Bob}
expect: [{can_force: {player: Bob, that: {Shock: {zone: graveyard}}}}]
""",
}


@pytest.mark.parametrize("secret", PEEKS)
def test_a_win_that_needs_a_hidden_card_is_undecided(secret):
    [scenario] = read_text(PEEKS[secret], "peek.yaml")
    [forcing] = check_scenario(scenario, Options()).checks
    assert forcing.verdict == "undecided"
    assert [doubt.reason for doubt in forcing.doubts] == ["hidden_information"]
