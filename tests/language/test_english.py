import pytest

from pychecker.cards.catalog import Catalog
from pychecker.language import describe
from pychecker.terms import Text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Soul Warden", "when another creature enters: you gain 1 life"),
        ("Blood Moon", "each nonbasic land is a Mountain"),
        ("Murder", "destroy target creature"),
        ("Divination", "you draw 2 cards"),
        ("Azorius Signet", "{1}, {T}: add {W}{U}"),
        ("Ashnod's Altar", "sacrifice a creature you control: add {C}{C}"),
        ("Giant Growth", "target creature gets +3/+3 until end of turn"),
        ("Phyrexian Arena", "when your upkeep begins: you draw a card; you lose 1 life"),
        ("Raise Dead", "put target creature card in your graveyard into its owner's hand"),
        (
            "Callous Giant",
            "if a source would deal damage to this, the amount being at most 3, prevent it",
        ),
        (
            "Rhystic Study",
            "when an opponent casts a spell: that player may pay {1}; if not, you may draw a card",
        ),
    ],
)
def test_abilities_read_as_a_player_would_say_them(name, words):
    [ability] = Catalog().require(name).card.faces[0].abilities
    assert describe(ability, "Ability") == words


def test_a_shape_without_an_idiom_gets_its_literal_wording():
    assert (
        describe(("fight", "self", ("obj", 2, 0)), "Instruction", {("obj", 2, 0): "Ox"})
        == "this fights Ox"
    )


def test_each_of_two_conditions_says_who_controls_what():
    giant, wizard = (
        ("exists", ("all", ("and", ("subtype", "creature", Text(name)), ("controlled_by", "you"))))
        for name in ("Giant", "Wizard")
    )
    words = describe(("or", giant, wizard), "Condition")
    assert "you control a Giant or you control a Wizard" in words


def test_a_delayed_trigger_speaks_of_its_own_event():
    subject = ("event", "subject")
    copy = ("copy_spell", "you", subject, 1, "new_targets")
    later = ("delayed", ("where", "subject", "spell", "casts"), ("once", "end_of_turn"), copy)
    hit = ("where", "subject", "player", "combat_damage")
    words = describe(("triggered", hit, ("seq", later, ("draw", subject, 1))), "Ability")
    assert "you copy it" in words
    assert words.endswith("that player draws a card")
