import io
import json

import pytest
import yaml

from pychecker.errors import InputError
from pychecker.scenario.flags import from_flags
from pychecker.scenario.model import (
    Advance,
    Compare,
    Declare,
    PlayerReference,
    Property,
    Reference,
    Resolve,
    Scenario,
    Use,
)
from pychecker.scenario.reader import Unreadable, read_file, read_one, read_text, scenario_files
from pychecker.terms import Text


def test_defaults(read):
    scenario = read("players: {Alice: {}, Bob: }")
    assert (scenario.name, scenario.active_player, scenario.step) == ("test", 1, "main1")
    assert [(p.name, p.life, len(p.library)) for p in scenario.players] == [
        ("Alice", 20, 40),
        ("Bob", 20, 40),
    ]


def test_a_null_name_is_no_name(read):
    assert read('{"name": null, "players": ["A"]}').name == "test"


def test_the_board(read, everything):
    scenario = read(everything)
    alice, bob = scenario.players
    assert (alice.life, bob.life, alice.pool) == (7, 40, ("u", "g", "g"))
    assert scenario.card(alice.library[2]).name == "Shock"
    assert (alice.library[:2], bob.library) == ((None, None), ())
    bear = scenario.card(4)
    assert (bear.player, bear.owner, bear.counters) == (1, 2, ((("pt", 1, 1), 2),))
    assert scenario.card(5).attached_to == Reference((4,))
    helix = scenario.card(7)
    assert (helix.name, helix.zone, helix.exiled_with) == ("Lightning Helix", "exile", 6)
    hand = [card.name for card in scenario.cards if card.zone == "hand"]
    assert hand == ["Bonecrusher Giant", "unknown", "unknown", "Island"]


def test_permanents_with_a_timestamp_come_last(read, everything):
    permanents = [card for card in read(everything).cards if card.timestamp]
    by_age = [card.name for card in sorted(permanents, key=lambda card: card.timestamp)]
    assert by_age[:3] == ["Forest", "Forest", "Grizzly Bears"]
    assert by_age[-3:] == ["Curse of Vengeance", "Flight", "Blood Moon"]


def test_steps(read, everything):
    play = read(everything).play
    assert play[0] == Use("tap", Reference((1, 2)), by=1, ability=1, produces=("g",))
    assert (play[1].face, play[1].targets, play[1].kicked) == (1, (PlayerReference(2),), False)
    assert isinstance(play[4], Declare) and len(play[4].pairs) == 2
    assert play[7:10] == (Resolve(2), Resolve(None), Advance("end", 1))
    assert (play[3].line, play[3].text) == (44, "land: Island")


def test_conditions(read, everything):
    checks, bear = read(everything).expect, Reference((4,))
    assert checks[0].condition.parts[:4] == (
        Compare(Property(bear, "power"), 2, "ge"),
        Compare(Property(bear, "is", ("type", "creature")), True),
        Compare(Property(bear, "is", ("subtype", "creature", Text("Bear"))), True),
        Compare(Property(bear, "is", ("supertype", "legendary")), False),
    )
    assert [values for _, values in checks[3].expected] == [(("w",), ("u", "b")), (2, 4)]


def test_a_bare_name_prefers_a_card_without_an_id(read):
    scenario = read("""
        players: {A: {battlefield: [{card: Forest, id: forest}, Forest]}}
        play: [tap: Forest, tap: forest]""")
    assert [step.source.cards for step in scenario.play] == [(2,), (1,)]


def test_a_name_without_its_comma_refers_to_the_listed_card(read):
    scenario = read("""
        players: {A: {battlefield: [Forest, "Urborg, Tomb of Yawgmoth"]}}
        play: [tap: Urborg Tomb of Yawgmoth]""")
    assert scenario.play[0].source.cards == (2,)


@pytest.mark.parametrize(("step", "cards"), [("land: Forest", (2,)), ("tap: Forest, by: B", (3,))])
def test_a_first_step_can_say_which_card_it_means(read, step, cards):
    scenario = read(f"""
        players: {{A: {{battlefield: [Forest], hand: [Forest]}}, B: {{battlefield: [Forest]}}}}
        play: [{{{step}}}]""")
    assert scenario.play[0].source.cards == cards


def test_a_token_to_come_is_referred_to_by_name(read):
    scenario = read("""
        players: {A: {hand: [Raise the Alarm]}, B: }
        play: [cast: Raise the Alarm, attack: {soldier token: B}]""")
    assert scenario.play[1].pairs == ((Reference((), "Soldier"), PlayerReference(2)),)


def test_a_faces_name_selects_that_face(read):
    scenario = read("""
        players: {A: {battlefield: [Insectile Aberration, Bala Ged Recovery], hand: [Curious Pair]}}
        play: [cast: Treats to Share, cast: Curious Pair]""")
    assert [(card.name, card.face) for card in scenario.cards[:2]] == [
        ("Insectile Aberration", 1),
        ("Bala Ged Sanctuary", 1),
    ]
    assert [step.face for step in scenario.play] == [1, None]


def test_one_bad_scenario_does_not_stop_the_rest():
    text = (
        "name: a\nplayers: [A\n---\nname: b\nplayers: {A: {hand: [Forrest]}}\n---\nplayers: [A]\n"
    )
    broken, misspelt, good = read_text(text, "f.yaml")
    assert [(r.name, r.error.line) for r in (broken, misspelt)] == [("a", 2), ("b", 5)]
    assert (good.name, good.line) == ("f (3)", 7)


def test_json_holds_one_scenario_or_a_list(read, everything):
    data = yaml.safe_load(everything) | {"name": "😀"}
    expected = read(everything.replace("Every key", "😀"))
    assert read(json.dumps(data, indent="\t")) == expected
    assert read_text(json.dumps([data, data], separators=(",", ":"))) == [expected] * 2


def test_anchors_and_merges(read):
    scenario = read("""
        players:
          A: &a {life: 5, battlefield: &lands [2 Forest]}
          B: {<<: *a, battlefield: [*lands, Island]}""")
    assert scenario.players[1].life == 5
    assert [card.name for card in scenario.cards if card.player == 2] == [*["Forest"] * 2, "Island"]


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"players: [Alice]")))
    assert read_one("-").file == "<stdin>"


def test_folders(tmp_path):
    for name in ("b.yaml", "sub/a.YML", "c.json", ".hidden/d.yaml", "._b.yaml", "notes.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("players: [A]")
    found = scenario_files([tmp_path, tmp_path / "b.yaml"])
    assert found == [str(tmp_path / name) for name in ("b.yaml", "c.json", "sub/a.YML")]
    assert isinstance(read_file(found[0])[0], Scenario)


def test_a_missing_file_or_empty_folder_is_an_error(tmp_path):
    (empty,) = read_file(*scenario_files([tmp_path]))
    assert isinstance(empty, Unreadable) and "holds no scenario file" in empty.error.cause
    (tmp_path / "board.yaml").write_text("players: [A]\n---\nplayers: [B]")
    with pytest.raises(InputError, match=r'no such file\n  Did you mean "board.yaml"'):
        read_one(tmp_path / "bord.yaml")
    with pytest.raises(InputError, match="holds 2 scenarios"):
        read_one(tmp_path / "board.yaml")


def test_flags():
    scenario = from_flags(
        ["2x forest", "Urborg, Tomb of Yawgmoth"], ["{card: Wild Growth, attached_to: You}"]
    )
    assert [(card.name, card.player) for card in scenario.cards] == [
        ("Forest", 1),
        ("Forest", 1),
        ("Urborg, Tomb of Yawgmoth", 1),
        ("Wild Growth", 2),
    ]
    with pytest.raises(InputError, match=r'^unknown card "Forrest"\n  Did you mean "Forest"'):
        from_flags(["Forrest"])
