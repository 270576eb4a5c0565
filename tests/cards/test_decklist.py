import pytest

from pychecker.cards.catalog import Catalog
from pychecker.cards.decklist import read_decklist
from pychecker.errors import InputError


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "deck").write_bytes(text.encode(encoding))
        entries = read_decklist(str(tmp_path / "deck"), Catalog().find)
        return [(entry.copies, entry.name) for entry in entries]

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "About\nName Ramp\n\nDeck\n2 Forest (XLN) 277\n\nSideboard\n1 Sol Ring (PDOM) 6p\n",
        "2 Forest\r\n\r\n1 Sol Ring\r\n",
        "2 Forest (PLST) XLN-277 *F* #!Lands\n\nSIDEBOARD:\n1 Sol Ring (C21) 263★ *E*\n",
        "2x Forest (xln) 277 [Land] ^Have,#37d67a^\n1x Sol Ring [Ramp{top}]\n",
        "[metadata]\nName=2 Islands\nDeck Type=x\n[Main]\n2  Forest+|ZEN|1\n[Ramp]\n1 Sol Ring+",
        "NAME:Ramp\n2 [RTR:270] Forest\nSB: 1 [C21:263] Sol Ring\nLAYOUT MAIN:(1,1)|([RTR:270])",
        "// Lands\nLands (2)\n\tForest x2\n24 LANDS\n- Sol Ring\nTokens\n1 Goblin",
    ],
    ids=["Arena", "MTGO", "Moxfield", "Archidekt", "Forge", "XMage", "typed"],
)
def test_formats(read, text, encoding):
    assert read(text, encoding) == [(2, "Forest"), (1, "Sol Ring")]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("1996 World Champion", (1, "1996 World Champion")),
        ("2 1996 World Champion", (2, "1996 World Champion")),
        ("2 Hazmat Suit (Used)", (2, "Hazmat Suit (Used)")),
        ("2 Hazmat Suit (Used) (UST) 57", (2, "Hazmat Suit (Used)")),
        ("2 +2 Mace", (2, "+2 Mace")),
        ("3 Fire/Ice", (3, "Fire/Ice")),
        ("Conspiracy", (1, "Conspiracy")),
        ("4 Frest (XLN) 277", (4, "Frest")),
    ],
)
def test_awkward_names(read, line, expected):
    assert read(line) == [expected]


@pytest.mark.parametrize(
    ("text", "message"),
    [("Deck\n", "lists no cards"), ("<?xml", "not a text decklist"), ("x" * 501, ":1: this line")],
)
def test_other_files_are_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("sample", "size"),
    [("arena.txt", 15), ("forge-Eldrazi_Arisen.dck", 41), ("xmage-Melira_Pod.dck", 75)],
)
def test_real_samples(shared_data, sample, size):
    catalog = Catalog()
    entries = read_decklist(str(shared_data / "samples" / "decks" / sample), catalog.find)
    assert sum(entry.copies for entry in entries if catalog.find(entry.name)) == size
