"""What a scenario cannot assert: the rule that an illegal step cites, and undecided answers."""

import pytest

CARDS = """
cards:
  Bear: {cost: "{2}", type: Creature, pt: 2/2}
  Cub: {cost: "{1}", type: Creature, pt: 1/1}
  Wall: {cost: "{1}", type: Creature, pt: 0/4, text: Defender}
  Bird: {cost: "{1}", type: Creature, pt: 1/1, text: Flying}
  Brute: {cost: "{1}", type: Creature, pt: 1/1, text: Menace}
  Rhino: {cost: "{1}", type: Creature, pt: 4/4, text: Trample}
  Guard:
    {cost: "{1}", type: Creature, pt: 0/4, text: This creature can block any number of creatures.}
  Zealot: {cost: "{1}", type: Creature, pt: 1/1, text: This creature attacks each combat if able.}
  Loner: {cost: "{1}", type: Creature, pt: 1/1, text: This creature can't attack alone.}
  Riddle: {cost: "{1}", type: Enchantment, text: Creatures that rhyme can't attack.}
  Urge: {cost: "{1}", type: Enchantment, text: Creatures that rhyme attack if able.}
  Siege: {cost: "{1}", type: Battle}
  Toll:
    cost: "{1}"
    type: Enchantment
    text: Creatures can't attack you unless their controller pays {1} for each of those creatures.
"""


@pytest.fixture
def combat(answer):
    """The answer for two battlefields and a script."""
    return lambda alice, bob, play: answer(f"battlefield: [{alice}]", play, f"battlefield: [{bob}]")


@pytest.mark.parametrize(
    ("alice", "bob", "play", "rule", "culprit"),
    [
        ("{card: Bear, tapped: true}", "", "{attack: {Bear: Bob}}", "508.1a", "Bear"),
        ("{card: Bear, summoning_sick: true}", "", "{attack: {Bear: Bob}}", "302.6", "Bear"),
        ("Wall", "", "{attack: {Wall: Bob}}", "702.3b", "Wall"),
        ("Bear", "Cub", "{attack: {Bear: Cub}}", "508.1b", "Cub"),
        ("Loner", "", "{attack: {Loner: Bob}}", "508.1c", "Loner"),
        ("Bear, Zealot", "", "{attack: {Bear: Bob}}", "508.1d", "Zealot"),
        ("Bear", "Toll", "{attack: {Bear: Bob}}", "508.1j", "1"),
        ("Bear", "", "{advance: main2}, {attack: {Bear: Bob}}", "500.1", "attackers"),
        ("Bird", "Bear", "{attack: {Bird: Bob}}, {block: {Bear: Bird}}", "702.9b", "flying"),
        ("Brute", "Bear", "{attack: {Brute: Bob}}, {block: {Bear: Brute}}", "702.111b", "menace"),
        ("Cub", "Bear", "{block: {Bear: Cub}}", "508.8", "attack"),
    ],
)
def test_an_illegal_declaration_names_its_rule(combat, alice, bob, play, rule, culprit):
    verdict, text = combat(alice, bob, play)
    assert verdict == "fail"
    assert any(rule in line and culprit in line for line in text.splitlines()), text


@pytest.mark.parametrize(
    ("alice", "bob", "play"),
    [
        ("Bear", "Riddle", "{attack: {Bear: Bob}}"),
        ("Bear", "Urge", "{advance: main2}"),
        ("Zealot", "Riddle", "{advance: main2}"),
        ("Bear", "Siege", "{attack: {Bear: Siege}}"),
        ("Zealot", "Siege", "{advance: main2}"),
        ("{card: Bear, tapped: true}", "Riddle", "{attack: {Bear: Bob}}"),
        ("14 Zealot, Loner", "", "{advance: main2}"),
        (
            "{card: Rhino, id: a}, {card: Rhino, id: b}",
            "Guard",
            "{attack: {a: Bob, b: Bob}}, {block: [{Guard: a}, {Guard: b}]}, {advance: damage}",
        ),
    ],
)
def test_what_cannot_be_played_is_undecided(combat, alice, bob, play):
    assert combat(alice, bob, play).verdict == "undecided"


@pytest.mark.parametrize(
    ("alice", "bob", "play"),
    [
        ("", "Urge, Bear", "{advance: main2}"),
        ("Bear", "Riddle", "{advance: main2}"),
        ("14 Zealot, Loner", "", f"{{attack: [{', '.join(['{Zealot: Bob}'] * 14)}]}}"),
    ],
)
def test_what_cannot_matter_blocks_no_answer(combat, alice, bob, play):
    assert combat(alice, bob, play).verdict == "pass"
