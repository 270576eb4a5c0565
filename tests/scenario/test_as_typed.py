"""Files as people really type and save them read the same as clean ones."""

import re
import unicodedata

import pytest

from pychecker.scenario.reader import read_file

CLEAN = """\
name: As typed
rules: ["702.10"]
cards:
  Test Relic: {cost: "{2}", type: Artifact, text: "{1}, {T}: Add {G}, then draw a card."}
  Test Urn:
    type: Artifact
    text: "Sacrifice this artifact: Add {G}."
players:
  "No":
    pool: GGU
    battlefield:
      - 2 Forest
      - Sol Ring
      - Gaea's Cradle
      - Lim-Dûl's Cohort
      - "Circle of Protection: Red"
    hand: ["Urborg, Tomb of Yawgmoth", "Summon: Bahamut", Fire // Ice]
  Bob:
    battlefield:
      - card: "Ashaya, Soul of the Wild"
        summoning_sick: true
turn: {player: "No", step: main1}
play:
  - {tap: Forest, for: G}
  - {effect: "Draw a card, then add {G}.", by: Bob}
expect:
  - always: {"Ashaya, Soul of the Wild": {power: ">= 1", colors: G, has: [first strike]}}
  - always:
      "Circle of Protection: Red": {tapped: false}
      "No": {pool: [G, U]}
"""
ZONE = CLEAN[CLEAN.index("\n      - 2 Forest") : CLEAN.index("\n    hand")]
DECKLIST = [
    "2 Forest (M21) 274 *F*",
    "1 Sol Ring (C21) 263",
    "1x Gaea's Cradle",
    "1 Lim-Dul's Cohort",
    "1 Circle of Protection: Red",
]


def pasted(header, indent, lines=DECKLIST):
    return header + "".join(f"\n{' ' * indent}{line}" for line in lines)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("Sol Ring", "sOL  rING"),
        ("Gaea's", "Gaea’s"),
        ("Dûl", "Dul"),
        ("Fire // Ice", "fire/ice"),
        ("2 Forest", "2x Forest"),
        ("2 Forest", "2 x Forest"),
        ("2 Forest", "Forest x2"),
        ("2 Forest", "2 Forests"),
        ("2 Forest", "{card: Forest, count: 2}"),
        ("2 Forest\n      - Sol Ring", "2 Forest\n      - 1 Sol\n        Ring"),
        ("Sol Ring", "1 Sol Ring (C21) 263"),
        (ZONE, pasted(" |", 6)),
        (ZONE, pasted(" >", 6)),
        (ZONE, pasted("", 6)),
        (ZONE, pasted("", 0)),
        (ZONE, pasted(" |", 4)),
        (ZONE, pasted(" |", 6, ["Deck", "// lands", *DECKLIST[:1], "", *DECKLIST[1:]])),
        (ZONE, pasted("", 6, [line.replace("1 ", "• ", 1) for line in DECKLIST])),
        (ZONE, " " + ", ".join(DECKLIST)),
        ('"Urborg, Tomb of Yawgmoth"', "Urborg, Tomb of Yawgmoth"),
        ('"Urborg, Tomb of Yawgmoth"', "1 urborg,tomb of yawgmoth"),
        ('"Urborg, Tomb of Yawgmoth"', "“Urborg, Tomb of Yawgmoth”"),
        ('"', ""),
        ("for: G", "for: {G}"),
        ("for: G", "for: Green"),
        ("pool: GGU", "pool: {G}{U}{G}"),
        ("pool: GGU", "pool: green, green and blue"),
        ("pool: GGU", "pool:ugg".upper()),
        ("pool: GGU", "pool: ＧＧＵ"),
        ("[G, U]", "[{G}, {U}]"),
        ("main1", "precombat main"),
        ("main1", "First main phase"),
        ("summoning_sick: true", "Summoning sick: Yes"),
        ("colors", "colours"),
        ("first strike", "First-Strike"),
        ('">= 1"', "≥1"),
        ("by: Bob", "BY: bob"),
        ("      - ", "      – "),
        ("Sol Ring", "Sol\u00a0Ring\u200b"),
    ],
)
def test_spellings(read, clean, typed):
    assert clean in CLEAN
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


def with_tabs(width):
    return re.sub(r"(?m)^ +", lambda m: m[0].replace(" " * width, "\t"), CLEAN).encode()


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        *(CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r", " \t\n", "\n\n")),
        *map(with_tabs, (2, 4, 8)),
        unicodedata.normalize("NFD", CLEAN).encode(),
        CLEAN.replace(": [", ":\t[").encode(),
        CLEAN.encode() + b"\x1a",
        f"```yaml\n{CLEAN}```\n".encode(),
        f"%YAML 1.2\n---\n{CLEAN}...\n---\n".encode(),
    ],
    ids=lambda data: str(len(data)),
)
def test_ways_of_saving(read, tmp_path, data):
    (tmp_path / "f.yaml").write_bytes(data)
    assert read_file(tmp_path / "f.yaml") == [read(CLEAN)]


def test_yaml_does_not_retype_names_or_rules(read):
    scenario = read("{rules: [702.10, 106], players: {No: {life: 010}, null: , 1.50: }}")
    assert [player.name for player in scenario.players] == ["No", "null", "1.50"]
    assert (scenario.rules, scenario.players[0].life) == (("702.10", "106"), 10)


@pytest.mark.parametrize(
    ("entries", "names"),
    [
        ("Forest, Forest Bear", ["Forest", "Forest Bear"]),
        ("Urborg, Forest", ["Urborg", "Forest"]),
        ("Borrowing 100,000 Arrows", ["Borrowing 100,000 Arrows"]),
        ("Shock *F*, Opt", ["Shock", "Opt"]),
    ],
)
@pytest.mark.parametrize("form", ["[{}]", "{}"])
def test_commas_join_only_what_is_one_name(read, form, entries, names):
    scenario = read(f"players:\n  A:\n    hand: {form.format(entries)}")
    assert [card.name for card in scenario.cards] == names
