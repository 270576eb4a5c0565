"""Faulty scenarios get the file, the line, the cause and a way forward."""

import pytest

from pychecker.scenario import limits
from pychecker.scenario.reader import read_file, read_text

BOARD = """\
players:
  Alice: {battlefield: [2 Forest, Grizzly Bears, Island], hand: [Curious Pair]}
  Bob: {battlefield: [Island]}
"""


@pytest.mark.parametrize(
    ("entry", "cause", "suggestion"),
    [
        ("battlefield: [Lanowar Elves]", 'unknown card "Lanowar Elves"', '"Llanowar Elves"'),
        ("battlefield: [2 Forrest]", 'unknown card "Forrest"', '"Forest"'),
        ("battlefield: Ashaya, Soul of the Wilde", "unknown card", '"Ashaya, Soul of the Wild"'),
        ("battlefield: [Ashaya, Soul of the Wilde]", "unknown card", '"Ashaya, Soul of the Wild"'),
        ("batlefield: [Forest]", 'unknown key "batlefield"', '"battlefield"'),
        ("life: 3", 'duplicate key "life" (first on line 3)', "Merge"),
        ("Life: 3", 'duplicate key "Life"', "Merge"),
        ("lands_played: many", '`lands_played` must be a whole number, but is "many"', ""),
        ("lands_played: -1", "at least 0", ""),
        ("pool: 2G", "must be mana", "a letter for each"),
        ("pool: gren", "must be mana", '"green"'),
        ("counters: {poisen: 1}", "unknown kind of counter", '"poison"'),
        ("hand: {Forest: 2}", "used as a key", "`2 Forest`"),
        ("hand: [{card: Forest, tapped: true}]", "`tapped` is for permanents", ""),
        ("battlefield: [{card: Forest, taped: true}]", 'unknown key "taped"', '"tapped"'),
        ("battlefield: [{card: Forest, tapped: maybe}]", "true or false", ""),
        ("battlefield: [{card: Forest, owner: Alise}]", 'unknown player "Alise"', '"Alice"'),
        ("battlefield: [{token: Soldier}]", 'unknown token "Soldier"', "`cards:`"),
        ("battlefield: [Shock]", "not a permanent card", "`hand`"),
        ("battlefield: 3", "an unknown card cannot be on the battlefield", ""),
        ("battlefield: [{card: Flight, attached_to: Flight}]", "attached to itself", ""),
        ("hand: [{card: Forest, id: a}, {card: Island, id: A}]", 'duplicate id "A"', ""),
        ("hand: [{card: Forest, id: alice}]", "is a player's name", ""),
        ("hand: [{card: Forest, id: stack}]", "a key of conditions", ""),
        ("hand: [Forest", "not valid YAML", "is not closed"),
        ("hand: !!python/object:os.system x", "YAML tag", ""),
        ("hand: *nowhere", "has no anchor", ""),
        ("hand: [\x07]", "control character U+0007", ""),
        ("hand: [999999999 Forest]", "at most 10,000", ""),
        ("hand: 99999999999999999999", "at most 10,000", ""),
        ("hand: [9000 Forest, 9000 Island]", "limit of 10,000 cards", ""),
        ("counters: {energy: 4294967297}", "at most 1,000,000", ""),
        pytest.param("lands_played: " + "9" * 5000, "limit of 4,000 digits", "", id="digits"),
        pytest.param("hand: " + "[" * 50_000, "limit of 40 levels", "", id="nesting"),
    ],
)
def test_faults_on_the_board(refusal, entry, cause, suggestion):
    first, _, second = refusal(f"players:\n  Alice:\n    life: 5\n    {entry}\n").partition("\n")
    assert first.startswith("test.yaml:4: ") and cause in first
    assert suggestion in second


@pytest.mark.parametrize(
    ("line", "cause", "suggestion"),
    [
        ("expct: []", 'unknown key "expct"', '"expect"'),
        ("version: 2", "format version 2", "Upgrade"),
        ("turn: {step: upkep}", 'unknown step "upkep"', '"upkeep"'),
        ("rules: [soon]", "a number such as 603.7e", ""),
        ("cards: {X: {type: Creature}}", "needs the key `pt`", ""),
        ("cards: {X: {type: Artefact}}", 'unknown card type "Artefact"', '"Artifact"'),
        ("cards: {X: {type: Artifact, cost: two}}", "a mana cost", ""),
        ("play: [tap: Island]", '"Island" is ambiguous: 2 cards', "id: mine"),
        ("play: [tap: Forrest]", 'is called "Forrest"', '"Forest"'),
        ("play: [tap: Swamp]", '"Swamp" is not on the board', "List it"),
        ("play: [tap: Bob]", "is a player, but a card is needed", ""),
        ("play: [tap Forest]", "a step must be a mapping", "colon"),
        ("play: [{tap: Forest, advance: end}]", "both `tap` and `advance`", "its own `- `"),
        ("play: [{tap: Forest, kicked: true}]", "does not take the option `kicked`", "for, "),
        ("play: [{cast: Curious Pair, target: Bob}]", 'unknown key "target"', '"targets"'),
        ("play: [{cast: Curious Pair, face: Treats}]", "unknown face", "Treats to Share"),
        ("play: [attack: {Forest: Bob, Forest: Bob}]", 'duplicate key "Forest"', "a list"),
        ("play: [resolve: some]", "`all` or a number", ""),
        ("expect: [allways: {stack: 0}]", 'unknown key "allways"', '"always"'),
        ("expect: [always: ]", "a condition must be a mapping", ""),
        ("expect: [always: {Forest: {tapped: true}}]", '"Forest" is ambiguous', "id: mine"),
        ("expect: [always: {Grizzly Bears: }]", "must be a mapping", ""),
        ("expect: [always: {Alise: {life: 1}}]", 'is called "Alise"', '"Alice"'),
        ("expect: [always: {Bob: {life: 1}, bob: {life: 2}}]", 'duplicate key "bob"', ""),
        ("expect: [always: {Bob: {power: 1}}]", 'unknown key "power"', "life, pool"),
        ("expect: [always: {Bob: {hand: {Forrest: 0}}}]", "unknown card", '"Forest"'),
        ("expect: [always: {Grizzly Bears: {zone: grave}}]", "unknown zone", '"graveyard"'),
        ("expect: [always: {Grizzly Bears: {lacks: [flyng]}}]", "unknown keyword", '"flying"'),
        ("expect: [always: {Grizzly Bears: {is_not: [Creatur]}}]", "unknown type", '"Creature"'),
        ("expect: [always: {can: {resolve: 1}}]", "`can` takes one of", ""),
        ("expect: [values: {Bob: {pool: []}}]", "at least one value", "`none`"),
        ("expect: [can_force: {player: Bob}]", "needs the key `that`", ""),
    ],
)
def test_faults_after_the_board(refusal, line, cause, suggestion):
    first, _, second = refusal(BOARD + line).partition("\n")
    assert first.startswith("test.yaml:4: ") and cause in first
    assert suggestion in second


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing", "holds no scenario"),
        pytest.param("players: [" + "A, " * 30_000, "limit of 20,000 lines and commas", id="long"),
        pytest.param("---\n" * 20_000, "limit of 10,000 scenarios", id="many"),
        pytest.param("\n" * 400_000, "limit of 300,000 lines", id="lines"),
        ("name: x", "needs the key `players`"),
        ("players: [A, B, C, D, E, F, G, H, I]", "1 to 8 players"),
        ("players:\n  A:\n  hand: [Forest]", "Indent it under the player"),
        ("name: a\nplayers: [A]\nname: b\nplayers: [A]", "Put a line `---` between"),
        ("players:\n  A:\n    library: |\n      1 Forest\n      Sideboard", ":5: a decklist's"),
        ("players: {Fog: {hand: [Fog]}}\nexpect: [always: {Fog: {life: 1}}]", "both a player"),
    ],
)
def test_faults_of_the_whole(refusal, text, cause):
    assert cause in refusal(text)


def test_cards_that_differ_are_not_interchangeable(refusal):
    enchanted = "[{card: Forest, id: a}, {card: Forest, id: b}, {card: Flight, attached_to: a}]"
    text = f"{{players: {{P: {{battlefield: {enchanted}}}}}, play: [tap: Forest]}}"
    assert "Refer to it by its id: a, b." in refusal(text)


def test_aliases_cannot_expand_without_bound(refusal):
    rows = [f"k{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12)]
    assert "with aliases expanded" in refusal("\n".join(["k0: &a0 [x]", *rows]))


def test_aliases_cannot_nest_without_bound(refusal):
    rows = [f"k{n + 1}: &a{n + 1} [[[*a{n}]]]" for n in range(100)]
    assert "limit of 40 levels" in refusal("\n".join(["k0: &a0 [x]", *rows]))


def test_a_files_scenarios_share_a_limit_on_cards(monkeypatch):
    monkeypatch.setattr(limits, "CARDS_PER_FILE", 25)
    *read, refused = read_text("players: {A: {hand: 10}}\n---\n" * 5)
    assert len(read) == 2 and "limit of 25 cards" in refused.error.cause


def test_a_large_or_binary_file_is_refused(tmp_path):
    path = tmp_path / "f.yaml"
    path.write_bytes(b"#" * (limits.FILE_BYTES + 1))
    assert "larger than the limit" in read_file(path)[0].error.cause
    path.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert "not a text file" in read_file(path)[0].error.cause
