from textwrap import dedent

import pytest

from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable, read_text

EVERYTHING = """
version: 1
name: Every key
source: Made up
rules: ["702.10", "603.7e"]
starting_life: 40
cards:
  Test Relic: {cost: "{2}", type: Artifact, text: "{T}: Add {G}.\\n{T}: Zorble."}
  Wisp: {type: Creature — Spirit, pt: 1/1, colors: W, text: Flying}
ignore: [Test Relic]
players:
  Alice:
    life: 7
    pool: GGU
    commanders: ["Kinnan, Bonder Prodigy"]
    lands_played: 1
    counters: {poison: 3}
    this_turn: {spells_cast: 2, cards_drawn: 1, life_gained: 3, life_lost: 1}
    commander_casts: {"Kinnan, Bonder Prodigy": 2}
    speed: 2
    city_blessing: true
    battlefield:
      - 2 Forest
      - {card: Blood Moon, timestamp: 2}
      - {card: Grizzly Bears, id: bear, tapped: true, damage: 1, counters: {+1/+1: 2}, owner: Bob}
      - {card: Flight, attached_to: bear, timestamp: 1}
      - {card: Chrome Mox, exiled: [Lightning Helix], summoning_sick: true}
      - {card: Cavern of Souls, chosen: {color: R, type: Elf, player: Bob}}
      - {token: Wisp, count: 2}
      - Test Relic
    hand: [Bonecrusher Giant, 2 unknown, Island]
    library: [2 unknown, Shock]
  Bob:
    battlefield: [Jace Beleren, Insectile Aberration,
                  {card: Curse of Vengeance, attached_to: Alice}]
    graveyard: 1
    command: [Fire // Ice]
    library: 0
turn: {player: Bob, step: upkeep}
play:
  - {tap: Forest, for: G, ability: 1, by: Alice}
  - {cast: Bonecrusher Giant, face: Stomp, targets: [Bob], x: 0, kicked: false, cost: normal}
  - {activate: Jace Beleren, modes: [1, 2], free: true}
  - land: Island
  - attack: [{Wisp: Bob}, {Wisp: Jace Beleren}]
  - block: {Insectile Aberration: bear}
  - {effect: Destroy target creature., by: Bob, targets: [bear]}
  - resolve: 2
  - resolve: all
  - advance: {player: Alice, step: end}
  - assume: {stack: [{source: bear, controller: Bob}, Shock]}
  - expect: [{orders: 2}]
  - concede: Bob
choices: ["Alice: green"]
expect:
  - always:
      bear: {power: ">= 2", is: [Creature, Bear], is_not: [Legendary], has: [first strike]}
      Alice: {pool: none, hand: 3, battlefield: {Wisp: 2}, counters: {poison: 3}, status: playing}
      cannot: {attack: {}}
      turn: {player: Bob, step: end}
  - possible: {any: [{can: {tap: Forest}}, {not: {stack: 0, bear: {tapped: true}}}]}
  - never: {bear: {zone: gone, colors: none, controller: Alice, lacks: [prowess]}}
  - values: {Cavern of Souls: {could_produce: [W, UB]}, bear: {counters: {+1/+1: [2, 4]}}}
  - can_force: {player: Alice, that: {Bob: {life: "< 0"}}}
  - cannot_force: {player: Bob, that: {Bob: {life: 1}}}
  - outcomes: 2
"""


@pytest.fixture
def everything():
    """The text of a scenario that uses every key of the format."""
    return EVERYTHING


@pytest.fixture
def read():
    """The one scenario in some text."""

    def read_one(text):
        (result,) = read_text(dedent(text), "test.yaml")
        assert isinstance(result, Scenario), str(result.error)
        return result

    return read_one


@pytest.fixture
def refusal():
    """The message for the one scenario in some text, which must be faulty."""

    def message(text):
        (result,) = read_text(dedent(text), "test.yaml")
        assert isinstance(result, Unreadable)
        return str(result.error)

    return message
