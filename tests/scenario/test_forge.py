import pytest

from pychecker.errors import InputError
from pychecker.scenario.forge import import_forge

PUZZLE = """\
[metadata]
Name:Two: a puzzle
Goal:Win
[state]
ActivePlayer=AI
ActivePhase=COMBAT_BEGIN
HumanLife=4
humancounters=POISON=2
humanmanapool=G G U
humanlandsplayed=1
humanhand=Shock|Set:M21; No Such Card;
humanlibrary=Opt;Opt
humanbattlefield=Grizzly Bears|Tapped|Id:7|Counters:P1P1=2,M1M1=1|Damage:1|Owner:AI|Monstrous;\
Chrome Mox|Imprinting:8;Delver of Secrets|Transformed|SummonSick;Willbender|FaceDown
humanexile=Lightning Helix|Id:8
aibattlefield=Flight|AttachedTo:7;Curse of Vengeance|EnchantingPlayer:HUMAN;\
Caged Sun|ChosenColor:Red;t:Elf,P:1,T:1,Cost:no cost,Color:G,Types:Creature-Elf,Keywords:Reach;\
T:w_1_1_spirit_flying;T:c_a_treasure_sac;T:mystery
aiprecast=Opt
"""
EXPECTED = """
name: "Two: a puzzle"
cards:
  Elf: {type: Creature — Elf, pt: 1/1, colors: G, text: Reach}
  Spirit: {type: Creature — Spirit, pt: 1/1, colors: W, text: Flying}
players:
  Human:
    life: 4
    counters: {poison: 2}
    pool: GGU
    lands_played: 1
    hand: [Shock, unknown]
    library: [2 Opt]
    battlefield:
      - {card: Grizzly Bears, id: card7, tapped: true, counters: {+1/+1: 2, -1/-1: 1}, damage: 1,
         owner: AI}
      - {card: Chrome Mox, exiled: [Lightning Helix]}
      - {card: Insectile Aberration, summoning_sick: true}
  AI:
    library: 0
    battlefield:
      - {card: Flight, attached_to: card7}
      - {card: Curse of Vengeance, attached_to: Human}
      - {card: Caged Sun, chosen: {color: R}}
      - token: Elf
      - token: Spirit
      - token: Treasure
turn: {player: AI, step: begin_combat}
"""


def test_a_puzzle_is_carried_over_with_a_warning_for_each_loss(cli, read, tmp_path):
    path = tmp_path / "p.pzl"
    path.write_text(PUZZLE, encoding="utf-16")
    run = cli("import", path)
    assert run.status == 0 and read(run.out) == read(EXPECTED)
    lost = ["Win", "No Such Card", "Willbender", "monstrous", "w_1_1", "mystery", "aiprecast"]
    warnings = run.err.splitlines()
    assert all(word in warning for word, warning in zip(lost, warnings, strict=True))
    assert warnings[1].startswith(f"warning: {path}:11: ")


def test_output_never_overwrites(cli, tmp_path):
    path = tmp_path / "p.pzl"
    path.write_text(PUZZLE)
    assert cli("import", path, "-o", path).status == 2
    assert path.read_text() == PUZZLE


def test_a_saved_state_has_no_headings_and_any_number_of_players():
    imported = import_forge("p0life=3\np2life=5\nactiveplayer=p2\nturn=4", "state.txt")
    assert [player.life for player in imported.scenario.players] == [3, 20, 5]
    assert (imported.scenario.active_player, imported.warnings) == (3, ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4 Forest", "f: this is not a Forge puzzle"),
        ("p0life=lots", "f:1: `life` must be a whole number"),
        ("p0life=1\np0life=2", "f:2: duplicate key"),
        ("p0hand=Opt;\nShock", "f:2: expected `key=value`"),
    ],
)
def test_faults(text, message):
    with pytest.raises(InputError, match=message):
        import_forge(text, "f")


def test_real_puzzles_lose_only_their_goals_and_scripts(cli, read, shared_data):
    paths = sorted((shared_data / "samples" / "forge").glob("*.pzl"))
    assert paths
    for path in paths:
        run = cli("import", path)
        assert len(read(run.out).cards) > 10
        assert all("the goal" in line or "precast" in line for line in run.err.splitlines())
