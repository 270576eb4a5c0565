"""What the compiler makes of a card's frame, and the language's own checks."""

import pytest

from pychecker.compiler.cards import compile_card, predefined_token
from pychecker.compiler.model import OracleCard, OracleFace
from pychecker.language import IllTyped, check, constructs_in, describe, is_supported
from pychecker.terms import parse, render


def compiled(layout="normal", **fields):
    face = {"name": "Test", "mana_cost": "", "type_line": "Artifact", "text": ""} | fields
    return compile_card(OracleCard("Test", layout, (OracleFace(**face),)))


def characteristics(**fields):
    return set(map(render, compiled(**fields).faces[0].characteristics))


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"mana_cost": "{X}{2/W}{G/U/P}"}, {"mana_value(3)", "color(w)", "color(u)", "color(g)"}),
        ({"mana_cost": "{0}"}, {"symbol(generic,0)", "mana_value(0)"}),
        ({"colors": ("G",)}, {"color(g)"}),
        ({"type_line": "Basic Snow Land - Forest"}, {"supertype(snow)", 'subtype(land,"Forest")'}),
        ({"type_line": "Kindred Instant — Time Lord"}, {'subtype(creature,"Time Lord")'}),
    ],
)
def test_characteristics(fields, expected):
    assert expected <= characteristics(**fields)


@pytest.mark.parametrize(
    "fields",
    [
        {"text": None},
        {"mana_cost": None},
        {"mana_cost": "{½}"},
        {"type_line": None},
        {"type_line": "Plane — Zendikar"},
        {"layout": "host"},
        {"type_line": "Creature", "power": "*", "toughness": "1"},
        {"type_line": "Creature"},
    ],
)
def test_an_unknown_frame_is_unsupported_rather_than_blank(fields):
    assert not all(map(is_supported, compiled(**fields).faces[0].abilities))


def test_a_star_is_supported_once_an_ability_defines_it():
    text = "Test's power is equal to the number of cards in your hand."
    face = compiled(type_line="Creature", power="*", toughness="1", text=text).faces[0]
    assert list(map(render, face.abilities)) == ["defining(set_power(stat_of(hand_size,you)))"]


@pytest.mark.parametrize(("printed", "power"), [("*", 0), ("1+*", 1), ("*+1", 1), ("7-*", 7)])
def test_a_star_is_zero_and_the_number_beside_it_is_kept(printed, power):
    text = "Test's power is equal to the number of cards in your hand."
    face = compiled(type_line="Creature", power=printed, toughness="1", text=text).faces[0]
    assert ("power", power) in face.characteristics


@pytest.mark.parametrize("name", ["Treasure", "food", "CLUE", "Blood", "Gold", "Walker"])
def test_predefined_tokens(name):
    token = predefined_token(name)
    check(token, "Token")
    assert is_supported(token)
    assert token[1].value == name.capitalize()


def test_an_undefined_token():
    assert predefined_token("Bear") is None


@pytest.mark.parametrize("term", ["draw(you)", "draw(1,you)", "fly", 'draw(you,"two")'])
def test_the_type_check_refuses(term):
    with pytest.raises(IllTyped):
        check(parse(term), "Instruction")


def test_constructs_are_told_apart_by_sort():
    found = constructs_in(parse("and(tapped,type(land))"), "Filter")
    assert set(map(str, found)) == {
        "Filter.and/2",
        "Test.tapped/0",
        "Quality.type/1",
        "CardType.land/0",
    }


def test_descriptions_leave_out_empty_branches():
    term = parse("may(you,draw(you,1),nothing,nothing)")
    assert "nothing" not in describe(term, "Instruction")
    assert "draw" in describe(term, "Instruction")
