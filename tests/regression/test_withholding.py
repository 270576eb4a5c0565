import pytest

from benchmarks.withholding import withhold
from pychecker.cards.sources import read_cards
from pychecker.compiler.abilities import read_paragraph
from pychecker.compiler.scope import Source
from pychecker.regression.withholding import missed

BEAR = Source("Test Bear", (("type", "creature"),))


@pytest.mark.parametrize(
    ("text", "meaning", "expected"),
    [
        ("Creatures you control get +1/+1.", "Creatures get +1/+1.", "size of"),
        ("Creatures get +1/+1.", "Creatures get -1/-1.", "state_based of"),
        ("Lands have flying.", 'Lands have "{T}: Add {G}."', "an activated ability"),
        ("Creatures can't block.", "Players can't gain life.", "cant_gain_life changes life_gain"),
        ("{T}: Draw a card.", "{T}: Add {G}.", "adds mana"),
        ("When ~ enters, draw a card.", "When ~ dies, draw a card.", "the event moves"),
    ],
)
def test_a_bound_that_is_too_narrow_is_found(text, meaning, expected):
    assert not missed(text, BEAR, read_paragraph(text, BEAR, 1))
    assert missed(text, BEAR, read_paragraph(meaning, BEAR, 1))[0].startswith(expected)


def test_the_bounds_cover_a_sample_of_the_supported_cards(shared_data):
    found = withhold(read_cards(shared_data / "oracle-cards.jsonl.gz").cards[::60])
    assert len(found) > 300
    assert [miss for misses in found.values() for miss in misses] == []
