"""Reading and writing a game in the middle, and refusing one that cannot be."""

from pathlib import Path

import pytest

from pychecker.checks.run import check_scenario
from pychecker.report.verdicts import scenario_text
from pychecker.scenario.reader import read_file, read_one
from pychecker.scenario.writer import write
from pychecker.search.options import Options

SCENARIOS = Path(__file__).parents[1] / "scenarios" / "script"


@pytest.mark.parametrize("file", ["starting-in-the-middle.yaml", "naming-and-choosing.yaml"])
def test_it_is_written_back_the_same(read, file):
    for scenario in read_file(SCENARIOS / file):
        assert read(write(scenario)) == scenario


@pytest.mark.parametrize(
    ("alice", "rest", "message"),
    [
        ("battlefield: [{card: Gray Ogre, attacking: B}]", "turn: main2", "cannot be attacking"),
        ("battlefield: [{card: Gray Ogre, blocking: Forest}, Forest]", "", "is not attacking"),
        ("hand: [{card: Gray Ogre, face_down: true}]", "", "can be face down only"),
        ("battlefield: [{card: Clone, copy_of: Shock}]", "", "not a permanent card"),
        ("battlefield: [{token: 1/1 green Zorble with zest}]", "", "unknown token"),
        ("commander_casts: {Gray Ogre: 1}", "", "not among this player's `commanders`"),
        ("hand: [Opt], commander_damage: {Opt: 1}", "", "not among its owner's"),
        ("this_turn: {spells: 1}", "", 'Did you mean "spells_cast"'),
        ("last_turn: {life_lost: 1}", "first_turn: true", "no `last_turn`"),
        ("library: deck.txt", "", "deck.txt"),
        ("library: {decklist: notes.md}", "", "must be a file (.txt"),
        ("", "stack: [Forest]", "cannot be a spell"),
        ("", "earlier: [{card: Shock}]", "does without its source"),
        ("", "expect: [always: {A: {controls: {zesty thing: 1}}}]", "is not understood"),
        ("hand: [Opt]", "play: [{cast: Opt, choose: maybe}]", '"maybe"'),
        ("battlefield: [Mind Stone]", "play: [{activate: Mind Stone, ability: mill}]", "draw a"),
        ("battlefield: [Mind Stone]", "play: [{activate: Mind Stone, ability: T}]", "fits 2"),
    ],
)
def test_refusals(refusal, alice, rest, message):
    assert message in refusal(f"players: {{A: {{{alice}}}, B: {{}}}}\n{rest}")


@pytest.mark.parametrize(
    ("alice", "rest", "message"),
    [
        ("{card: Forest, attacking: B}", "", "the starting board is illegal"),
        ("{card: Gray Ogre, attacking: A}", "", "(508.1b)"),
        ("{card: Gray Ogre, attacking: B}, {card: Bog Rats, blocking: Gray Ogre}", "", "(509.1a)"),
        ("", "stack: [{card: Shock, kicked: true}]", "(118.9)"),
        ("", "play: [{effect: Draw a card., choose: no}]", 'no choice offers the answer "no"'),
    ],
)
def test_what_only_play_shows_to_be_wrong(read, alice, rest, message):
    text = f"players: {{A: {{battlefield: [{alice}]}}, B: {{}}}}\nexpect: [outcomes: 1]\n{rest}"
    result = check_scenario(read(text), Options())
    assert result.verdict in ("fail", "error") and message in "\n".join(scenario_text(result))


def test_a_library_can_be_a_decklist_beside_the_scenario(tmp_path):
    deck = "Commander\n1 Isamaru, Hound of Konda\n\nDeck\n2 Plains\n1 Opt\n\nSideboard\n1 Shock\n"
    (tmp_path / "deck.txt").write_text(deck)
    (tmp_path / "s.yaml").write_text("players: {A: {library: deck.txt}}")
    assert [card.name for card in read_one(tmp_path / "s.yaml").cards] == ["Plains"] * 2 + ["Opt"]
    (tmp_path / "deck.txt").write_text("2 Plains\n1 Optt\n")
    assert 'deck.txt:2: unknown card "Optt"' in str(read_file(tmp_path / "s.yaml")[0].error)
