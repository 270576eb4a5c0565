import json
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"

pytestmark = pytest.mark.usefixtures("without_workers")


@pytest.fixture
def brief(cli, tmp_path):
    def run(text):
        (tmp_path / "question.yaml").write_text(text)
        return cli("check", "--brief", tmp_path / "question.yaml").out.splitlines()

    return run


def test_a_ruling_has_the_question_the_answer_and_what_decides_it(brief):
    question, answer, *facts = brief("""
players:
  Alice: {hand: [Divination], library: [5 Island]}
  Bob: {battlefield: [Spirit of the Labyrinth]}
play: [{cast: Divination, free: true}]
expect: [{always: {Alice: {hand: 2}}}]
""")
    assert (
        question == "Q: Alice casts Divination. Is it certain that Alice has 2 cards in their hand?"
    )
    assert answer == "A: No: Alice has 1 card in their hand."
    assert facts[1].endswith("a card, but Spirit of the Labyrinth doesn't allow it (121.2b)")
    assert not any("casts" in fact for fact in facts)


def test_a_ruling_says_why_a_script_is_illegal(brief):
    _, answer, fact, _ = brief("""
players: {Alice: {hand: [Shock]}, Bob: {battlefield: [Gladecover Scout]}}
play: [{cast: Shock, free: true, targets: [Gladecover Scout]}]
expect: [{always: {Gladecover Scout: {zone: graveyard}}}]
""")
    assert answer == "A: That can't be done."
    assert "hexproof" in fact


def test_a_passing_check_gives_its_layers(cli):
    out = cli("check", "-v", EXAMPLES / "humility-opalescence.yaml").out
    assert "Opalescence has a later timestamp than Humility, so it prevails (613.7)" in out


def test_board_tells_a_dependency_and_not_a_timestamp(cli):
    status, out, _ = cli("board", EXAMPLES / "blood-moon-urborg.yaml", "Urborg")
    assert status == 0
    assert "depends on that of Blood Moon, so it waits, whatever the timestamps (613.8a)" in out
    assert "later timestamp" not in out
    assert "Ancient Tomb" not in out


def test_board_goes_through_the_layers_in_order(cli, tmp_path):
    (tmp_path / "board.yaml").write_text("""
players:
  Alice: {battlefield: [Glorious Anthem], hand: [Clone], graveyard: [Forest]}
  Bob: {battlefield: [Tarmogoyf]}
play:
  - {cast: Clone, free: true}
  - resolve: all
  - assume: {Clone: {is: [Lhurgoyf]}}
  - effect: Put a +1/+1 counter on target creature. It gets +2/+0 until end of turn.
    targets: [Clone]
""")
    (board,) = json.loads(cli("board", tmp_path / "board.yaml", "Clone", "--json").out)["boards"]
    (clone,) = board["permanents"]
    assert (clone["power"], clone["toughness"]) == (5, 4)
    rules = [step["rule"] for step in clone["why"]]
    assert rules == ["707.2", "613.1", "613.4a", *["613.4c"] * 3]


def test_board_suggests_a_name(cli):
    status, _, err = cli("board", EXAMPLES / "blood-moon-urborg.yaml", "Blod Moon")
    assert status == 2
    assert 'Did you mean "Blood Moon"?' in err


def test_a_pinned_choice_is_not_told_as_forced(cli, tmp_path):
    (tmp_path / "pinned.yaml").write_text("""
players: {Alice: {}, Bob: {}}
play: [{effect: You may gain 1 life., choose: no}]
expect: [{always: {Alice: {life: 20}}}]
""")
    out = cli("check", "-v", tmp_path / "pinned.yaml").out
    assert "Alice chooses to decline" in out
    assert "impossible" not in out


def test_a_ruling_does_not_count_triggers_that_an_if_clause_stops(brief):
    facts = brief("""
players: {Alice: {this_turn: {life_gained: 1}, battlefield: [Attended Healer]}, Bob: {}}
play: [{effect: You gain 2 life.}]
expect: [{always: {triggered: {Attended Healer: 0}}}]
""")
    assert facts[1] == "A: Yes."
    assert not any("triggers once" in fact for fact in facts)


def test_a_ruling_names_the_spell_whose_effect_prevents_damage(brief):
    facts = brief("""
players: {Alice: {battlefield: [{card: Hill Giant, attacking: Bob}]}, Bob: {hand: [Fog]}}
play: [{cast: Fog, free: true}, {advance: end_combat}]
expect: [{always: {Bob: {life: 20}}}]
""")
    assert any("to Bob, but Fog applies" in fact and "615.1" in fact for fact in facts)
