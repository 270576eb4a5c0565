import json

import pytest

import pychecker

pytestmark = pytest.mark.usefixtures("without_workers")


@pytest.mark.parametrize(
    ("text", "zones"),
    [
        ("you may cast spells from your graveyard.", {"graveyard": ["Lightning Bolt"]}),
        ("activated abilities cost {4} less to activate.", {"battlefield": ["Rod of Ruin"]}),
        ('lands you control have "{T}: This land deals 3 damage to any target."', {}),
        ("if a creature would deal damage, it howls instead.", {"battlefield": ["Grizzly Bears"]}),
    ],
)
def test_no_win_is_not_claimed_where_unread_text_might_give_one(text, zones):
    battlefield = ["Moon Spur", "Mountain", *zones.get("battlefield", ())]
    scenario = {
        "cards": {"Moon Spur": {"type": "Enchantment", "text": f"As long as it howls, {text}"}},
        "players": {"Alice": zones | {"battlefield": battlefield}, "Bob": {"life": 3}},
        "expect": [{"cannot_force": {"player": "Alice", "that": {"Bob": {"status": "lost"}}}}],
    }
    (result,) = pychecker.check(*pychecker.loads(json.dumps(scenario)))
    assert result.verdict == "undecided"
