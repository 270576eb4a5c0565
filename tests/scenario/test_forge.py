from pathlib import Path

import pytest

from pychecker.checks.mana import survey_mana
from pychecker.errors import InputError
from pychecker.scenario.forge import import_forge
from pychecker.scenario.reader import load_text
from pychecker.scenario.writer import write
from pychecker.search.options import Options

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
aiprecast=Giant Growth->7;Opt:Mystery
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
         owner: AI, monstrous: true}
      - {card: Chrome Mox, exiled: [Lightning Helix]}
      - {card: Insectile Aberration, summoning_sick: true}
      - {card: Willbender, face_down: true}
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
earlier: [{card: Giant Growth, by: AI, targets: [card7]}]
"""


def test_a_puzzle_is_carried_over_with_a_warning_for_each_loss(cli, read, tmp_path):
    path = tmp_path / "p.pzl"
    path.write_text(PUZZLE, encoding="utf-16")
    run = cli("import", path)
    assert run.status == 0 and read(run.out) == read(EXPECTED)
    lost = ["Win", "No Such Card", "Spirit", "mystery", "Opt:Mystery"]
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


COMBAT = """\
activeplayer=human
activephase=COMBAT_DECLARE_BLOCKERS
humanbattlefield=Serra Angel|Attacking:3;Grizzly Bears|Attacking|Tapped;\
Oblivion Ring|ExecuteScript:TrigExile->4;\
t:Goblin,P:1,T:1,Cost:no cost,Types:Creature-Goblin,Keywords:,Image:r_1_1_goblin_noblock_SOM
aibattlefield=Jace Beleren|Id:3;Hill Giant|Id:4|Tapped
aiprecast=Trespasser's Curse;Deeproot Waters:TrigToken
aiputonstack=Shock->human
"""


def test_combat_exile_and_spells_are_carried_over(read):
    imported = import_forge(COMBAT, "f")
    assert imported.warnings == ()
    assert imported.scenario == read("""
        name: f
        cards:
          Goblin: {type: Creature — Goblin, pt: 1/1, colors: R, text: This token can't block.}
        players:
          Human:
            library: 0
            battlefield:
              - {card: Serra Angel, attacking: card3, tapped: false}
              - {card: Grizzly Bears, attacking: AI, tapped: true}
              - {card: Oblivion Ring, exiled: [{card: Hill Giant, owner: AI}]}
              - token: Goblin
          AI:
            library: 0
            battlefield:
              - {card: Jace Beleren, id: card3}
              - {card: Trespasser's Curse, attached_to: Human}
              - token: 1/1 blue Merfolk creature with hexproof
        stack: [{card: Shock, controller: AI, targets: [Human]}]""")


@pytest.mark.usefixtures("without_workers")
@pytest.mark.parametrize(
    ("file", "mana"), [("token-hides-card", [("g",), ("g",)]), ("token-loses-ability", [("c",)])]
)
def test_tokens_keep_their_abilities(file, mana):
    text = (Path(__file__).parents[1] / "fixtures" / "inputs" / f"{file}.pzl").read_text()
    survey = survey_mana(import_forge(text, file).scenario, Options())
    assert [permanent.could_produce for permanent in survey.permanents] == mana


def test_real_puzzles_lose_only_their_goals(read, shared_data):
    paths = sorted((shared_data / "puzzles").glob("*.pzl"))
    imports = [import_forge(load_text(path), path.name) for path in paths]
    assert all(read(write(it.scenario)) == it.scenario for it in imports)
    assert sum(all("the goal" in line for line in it.warnings) for it in imports) >= 44
