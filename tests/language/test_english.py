import pytest

from pychecker.cards.catalog import Catalog
from pychecker.language import describe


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
