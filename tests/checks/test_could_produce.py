"""Where "could produce" is undecided, and how far that spreads."""

import json

import pytest

from pychecker import loads
from pychecker.checks.mana import survey_mana
from pychecker.checks.run import check_scenario
from pychecker.language import constructs
from pychecker.search.options import Options
from pychecker.solver import load_encodings


def scenario(text, alice, bob=(), **more):
    """A board on which `Odd Well` is a land with this text."""
    players = {"Alice": {"battlefield": list(alice)}, "Bob": {"battlefield": list(bob)}}
    cards = {"Odd Well": {"type": "Land", "text": text}}
    (found,) = loads(json.dumps({"cards": cards, "players": players, **more}))
    return found


def survey(*arguments, **more):
    permanents = survey_mana(scenario(*arguments, **more), Options()).permanents
    return {
        each.name: None if each.could_produce is None else "".join(each.could_produce).upper()
        for each in permanents
    }


UNREAD = "{T}: Add one mana of the color of your hat."


def test_unsupported_mana_spreads_only_to_what_depends_on_it():
    found = survey(
        UNREAD,
        ["Odd Well", "Reflecting Pool", "Forest", "Fellwar Stone"],
        ["Sylvok Explorer", "Island", "Star Compass"],
    )
    assert found == {
        "Odd Well": None,
        "Reflecting Pool": None,
        "Sylvok Explorer": None,
        "Forest": "G",
        "Fellwar Stone": "U",
        "Island": "U",
        "Star Compass": "U",
    }


def test_it_does_not_spread_to_what_already_has_every_type_that_it_could_get():
    found = survey(UNREAD, ["Odd Well", "City of Brass", "Reflecting Pool"], ["Fellwar Stone"])
    assert (found["Fellwar Stone"], found["Reflecting Pool"]) == ("WUBRG", None)


def test_a_replacement_effect_bounds_unsupported_mana():
    found = survey(UNREAD, ["Odd Well", "Swamp", "Reflecting Pool", "Contamination"])
    assert (found["Odd Well"], found["Reflecting Pool"]) == (None, "B")


@pytest.mark.parametrize(
    "text",
    [
        "{T}: If you are wearing a hat, add {G}.",
        "{T}: Add {G}. If you are wearing a hat, add {U} instead.",
        "{T}: Add {G}. Hum a tune instead if you like.",
        "{T}: Add {G} for each card in target opponent's hand.",
        "{T}: Target creature gets +1/+1 until end of turn. If it is red, add {R}.",
        "{T}: Create a Food token. Add {G} for each artifact you control.",
        "{T}: Draw a card. If you have no cards in hand, add {G}.",
        "{T}: Hum a tune. Add one mana of the chosen color.",
        "When this land enters, if you are wearing a hat, draw a card. Add {G}.",
        "Whenever a creature dies, add an amount of {G} equal to its power.",
    ],
)
def test_mana_that_only_resolving_would_settle_is_undecided(text):
    assert survey(text, ["Odd Well"]) == {"Odd Well": None}


def test_a_count_of_unknown_cards_is_undecided():
    text = "{T}: Add {B} for each creature card in your graveyard."
    players = {"Alice": {"battlefield": ["Odd Well", "Forest"], "graveyard": 2}}
    assert survey(text, [], players=players) == {"Odd Well": None, "Forest": "G"}


def test_text_about_play_leaves_the_board_decided_and_play_undecided():
    text = "{T}: Add {G}.\nIf you would hum a tune, whistle it instead."
    assert survey(text, ["Odd Well"]) == {"Odd Well": "G"}
    tapped = scenario(text, ["Odd Well"], play=[{"tap": "Odd Well"}], expect=[{"outcomes": 1}])
    assert check_scenario(tapped, Options()).verdict == "undecided"


@pytest.mark.parametrize(
    "text",
    [
        "If a land would produce mana, it hums instead.",
        "Lands are hats and can't be sacrificed.",
        "You may play hats, and lands you control are Islands.",
    ],
)
def test_text_that_might_change_lands_or_their_mana_leaves_lands_undecided(text):
    assert survey(text, ["Odd Well", "Forest"])["Forest"] is None


@pytest.mark.parametrize(
    ("board", "step"),
    [
        (["Odd Well", "Reflecting Pool"], {"tap": "Reflecting Pool"}),
        (["Odd Well", "Forest"], {"effect": "Destroy each land that could produce {G}."}),
        (["Odd Well", "Forest", {"card": "Mana Web", "owner": "Bob"}], {"tap": "Odd Well"}),
    ],
)
def test_play_that_reads_an_undecided_type_is_undecided(board, step):
    played = scenario(UNREAD, board, play=[step], expect=[{"outcomes": 1}])
    assert check_scenario(played, Options()).verdict == "undecided"


def test_every_instruction_that_holds_another_is_searched_for_mana():
    """One that was left out would hide its mana from 106.7 and 605.1a without a word."""
    not_followed_now = {"delayed", "reflexive", "for_next_spell", "intend"}
    not_followed_now |= {"in_extra_turn", "in_extra_phase"}
    rules = "".join(
        r.text for r in load_encodings().rules if r.text.startswith("inner_instruction(")
    )
    holders = {
        each.name
        for each in constructs()
        if each.sort in ("Instruction", "Modes") and {"Instruction", "Modes"} & {*each.parameters}
    }
    assert {name for name in holders if f"examined({name}(" not in rules} == not_followed_now
