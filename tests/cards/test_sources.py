import gzip
import json

import pytest

from pychecker.cards.sources import read_cards
from pychecker.compiler.model import OracleCard, OracleFace
from pychecker.errors import InputError

RELIC = {"name": "Dûl Relic", "mana_cost": "{2}", "type_line": "Artifact", "oracle_text": ""}
IDOL = {**RELIC, "name": "Idol", "edhrec_rank": 12345}
CARDS = [
    OracleCard("Dûl Relic", "normal", (OracleFace("Dûl Relic", "{2}", "Artifact", ""),)),
    OracleCard("Idol", "normal", (OracleFace("Idol", "{2}", "Artifact", ""),), None, 12345),
]
ATOMIC = {"name": "Dûl Relic", "manaCost": "{2}", "type": "Artifact"}
FORMS = {
    "array": json.dumps([RELIC, IDOL], indent=1, ensure_ascii=False),
    "lines": f"{json.dumps(RELIC)}\r\n\r\n{json.dumps(IDOL)}",
    "search page": json.dumps({"object": "list", "total_cards": 1234567, "data": [RELIC, IDOL]}),
    "atomic": json.dumps(
        {
            "meta": {},
            "data": {"A": [ATOMIC], "B": [{**ATOMIC, "name": "Idol", "edhrecRank": 12345}]},
        }
    ),
}


@pytest.fixture
def read(tmp_path):
    def read(content):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        (tmp_path / "cards").write_bytes(data)
        return read_cards(tmp_path / "cards")

    return read


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_every_form_gives_the_same_cards(read, form, encoding, pack):
    assert read(pack(FORMS[form].encode(encoding))).cards == CARDS


@pytest.mark.parametrize(
    "impostor",
    [
        {"layout": "token"},
        {"type_line": "Token Artifact"},
        {"type_line": "Card"},
        {"layout": "art_series", "name": "Idol // Idol", "card_faces": [IDOL, IDOL]},
        {"layout": "reversible_card", "name": "Idol // Idol", "card_faces": [IDOL, IDOL]},
        {"set_type": "funny", "legalities": {"vintage": "not_legal"}},
        {"oracle_text": None},
    ],
)
def test_nothing_shadows_a_real_card(read, impostor):
    other = {**IDOL, "mana_cost": "{9}", "edhrec_rank": 1, **impostor}
    assert read([other, IDOL, other]).cards == CARDS[1:]


@pytest.mark.parametrize(("written", "rank"), [(12.0, 12), ("12", 12), ("nan", None), ("", None)])
def test_a_rank_that_has_been_through_a_data_frame(read, written, rank):
    assert read([{**IDOL, "edhrec_rank": written}]).cards[0].edhrec_rank == rank


def test_half_of_a_reversible_card_is_left_out(read):
    half = {**IDOL, "layout": "adventure"}
    found = read([RELIC, {"name": "Idol", "layout": "reversible_card", "card_faces": [half, half]}])
    assert (found.cards, found.left_out) == (CARDS[:1], 1)


@pytest.mark.parametrize(
    "content",
    [
        [{"name": "Idol // Back", "card_faces": [IDOL, {"name": "Back"}]}],
        {"data": {"Idol": [{**ATOMIC, "name": "Idol // Back", "faceName": "Idol", "side": "a"}]}},
    ],
)
def test_a_missing_face_is_unknown_not_blank(read, content):
    assert read(content).cards[0].faces == (*CARDS[1].faces, OracleFace("Back", None, None, None))


def test_a_meld_card_stands_alone(read):
    front = {**ATOMIC, "name": "Idol // Whole", "faceName": "Idol", "side": "a", "layout": "meld"}
    assert read({"data": {"Idol // Whole": [front]}}).cards[0].name == "Idol"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "holds no cards"),
        (b"4 Forest", ":1: is not JSON card data"),
        (b"PK\x03\x04", "is a zip archive"),
        (b"[\xff\xfe\xfd]", "is not UTF-8"),
        (f"{FORMS['array']}{FORMS['lines']}".encode(), "is not valid JSON: trailing garbage"),
        (b'["' + b"x" * 17_000_000, "too long"),
        (b"[" * 100_000, "too deeply nested"),
        (FORMS["lines"][:-9].encode(), ":3: is not valid JSON"),
        (FORMS["array"][:-1].encode(), "is not valid JSON: premature EOF"),
        (gzip.compress(FORMS["lines"].encode())[:-4], "is cut short"),
        ([RELIC, 7], "something that is not a card"),
        ([{"name": "Forest", "comment": "A ruling."}], "something that is not a card"),
        ([{**IDOL, "oracle_text": ["x"]}], 'card "Idol": "oracle_text" is not a string'),
        ([{**IDOL, "edhrec_rank": 1.5}], '"edhrec_rank" is not a whole number'),
        ([{**IDOL, "name": None}], 'a card: "name" is missing'),
        ([{**IDOL, "colors": "G"}], '"colors" is not a list'),
        ([{**IDOL, "card_faces": []}], '"card_faces" is not a list'),
        ({"meta": {}, "data": {"LEA": {"cards": []}}}, '"LEA" is not an atomic card'),
        ({"object": "bulk_data", "name": "Oracle Cards"}, "describes a Scryfall download"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("sample", "name", "faces"),
    [
        ("scryfall/mtg_ssm-cards.json", "Doubling Cube", 1),
        ("scryfall/mtg_ssm-cards.json", "Boom // Bust", 2),
        ("scryfall/scooze-test_cards.jsonl", "Zndrsplt, Eye of Wisdom", 1),
        ("mtgjson/AtomicCards-subset.json", "Giant Killer // Chop Down", 2),
    ],
)
def test_real_samples(shared_data, sample, name, faces):
    cards = {card.name: card for card in read_cards(shared_data / "samples" / sample).cards}
    assert len([face for face in cards[name].faces if face.text]) == faces
    assert not cards.keys() & {"Goblin", "Snake"}
