"""`solve`, `moves`, and the points where a script can be broken."""

import json

import pytest

import pychecker
from pychecker.checks.games import solving
from pychecker.search.open_play.proof import Value

pytestmark = pytest.mark.usefixtures("without_workers")

TWO_ATTACKERS = """
players:
  Alice: {battlefield: [2 Memnite, Forest], hand: [Giant Growth]}
  Bob: {life: LIFE, battlefield: [Ornithopter, Plains], hand: 1}
turn: {step: begin_combat}
"""
PUZZLE = """[metadata]
Goal:{goal}
Turns:{turns}
[state]
activeplayer=human
activephase=main2
humanlife=1
ailife=2
aibattlefield=Memnite
ailibrary=Plains
{more}
"""


@pytest.fixture
def file(tmp_path):
    def write(text, name="board.yaml"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


def test_a_strategy_branches_on_the_block_and_is_saved_as_scenarios(cli, file, tmp_path):
    run = cli("solve", file(TWO_ATTACKERS.replace("LIFE", "4")), "--save", tmp_path / "lines")
    assert run.status == 0
    assert "unknown cards in hands are never played" in run.out
    assert (
        "    if Bob chooses to block Memnite #1 with Ornithopter:\n"
        "      Alice chooses to cast Giant Growth in the declare blockers step\n"
        "      Alice chooses to target Memnite #2, for Giant Growth\n"
    ) in run.out
    assert cli("check", tmp_path / "lines").out.endswith("2 pass\n")


def test_no_win_comes_with_the_defence_or_is_undecided_at_a_limit(cli, file):
    board = file(TWO_ATTACKERS.replace("LIFE", "5"))
    run = cli("solve", board)
    assert run.status == 1
    assert "Bob chooses to block Memnite #1 with Ornithopter" in run.out
    run = cli("solve", board, "--max-states", 4, "--json")
    found = json.loads(run.out)
    assert (run.status, found["verdict"], found["strategy"]) == (3, "undecided", None)
    assert found["progress"][-1] == "of 2 first moves, 0 are proved to fail"


def test_a_strategy_that_fails_its_replay_is_not_printed(cli, file, monkeypatch):
    monkeypatch.setattr(solving, "replay", lambda *_: (Value.LOST, True))
    run = cli("solve", file(TWO_ATTACKERS.replace("LIFE", "1")))
    assert run.status == 3
    assert "did not hold up" in run.out
    assert "chooses" not in run.out


@pytest.mark.parametrize(
    ("alice", "bob", "verdict"),
    [
        ("[Riddle, Shock]", "[]", "solved"),
        ("[Riddle]", "[]", "undecided"),
        ("[Shock]", "[Riddle]", "undecided"),
    ],
)
def test_an_unsupported_card_counts_only_for_the_side_that_needs_it(alice, bob, verdict):
    (scenario,) = pychecker.loads(f"""
        cards: {{Riddle: {{cost: "{{0}}", type: Instant, text: Frobnicate the wug.}}}}
        players: {{Alice: {{hand: {alice}, pool: R}}, Bob: {{life: 2, hand: {bob}}}}}
        turn: {{step: end}}
    """)
    assert pychecker.solve(scenario).verdict == verdict


@pytest.mark.parametrize(
    ("goal", "turns", "more", "status"),
    [
        ("Survive", 2, "humanbattlefield=Ornithopter", 0),
        ("Survive", 2, "", 1),
        ("Survive", 1, "", 0),
        ("Win", 1, "humanprecast=Shock", 3),
        ("Destroy Specified Creatures", 1, "", 2),
        ("Win", "soon", "", 2),
    ],
)
def test_a_forge_puzzle_is_solved_for_its_own_goal(cli, file, goal, turns, more, status):
    puzzle = file(PUZZLE.format(goal=goal, turns=turns, more=more), "puzzle.pzl")
    assert cli("solve", puzzle).status == status


def test_each_way_to_break_a_script_is_listed_and_no_idle_one(cli, file):
    board = file("""
        players:
          Alice: {battlefield: [Memnite]}
          Bob: {life: 1, battlefield: [Ornithopter, Plains], hand: [Gut Shot], pool: R}
        turn: {step: begin_combat}
        play: [{attack: {Memnite: Bob}}, {advance: end_combat}]
        expect: [{can_force: {player: Alice, that: {Alice: {status: won}}}}]
    """)
    (check,) = json.loads(cli("check", "--json", board).out)["scenarios"][0]["checks"]
    assert {at["text"]: [way["text"] for way in at["parts"]] for at in check["breaks"]} == {
        "attack: {Memnite: Bob}": ["Bob chooses to cast Gut Shot in the beginning of combat step"],
        "advance: end_combat": ["Bob chooses to block Memnite with Ornithopter"],
    }


def test_every_legal_move_is_a_step_that_can_be_taken_and_no_other_is(cli, file):
    board = {
        "players": {
            "Alice": {
                "battlefield": ["Forest", {"card": "Forest", "tapped": True}, "Memnite"],
                "hand": ["Forest", "Craw Wurm", "Naturalize", "Giant Growth"],
                "graveyard": ["Shock"],
            },
            "Bob": {"hand": ["Ornithopter", "Force of Will"]},
        }
    }
    found = json.loads(cli("moves", file(json.dumps(board)), "--json").out)
    assert {move["label"]: move["step"] for move in found["legal"]} == {
        "activate Forest for mana": {"activate": "1st Forest", "ability": 1},
        "cast Giant Growth": {"cast": "Giant Growth"},
        "play Forest": {"land": "3rd Forest"},
        "attack Bob with Memnite": {"attack": {"Memnite": "Bob"}},
        "declare any attack": {"attack": "any"},
        "pass until the beginning of combat step": {"advance": "begin_combat"},
    }
    rules = {move["label"]: move["reasons"][0].split()[-1] for move in found["illegal"]}
    assert rules == {
        "activate Forest for mana": "(107.5)",
        "cast Craw Wurm": "(601.2h)",
        "cast Naturalize": "(601.2h)",
        "cast Shock": "(601.3)",
        "cast Ornithopter": "(117.1a)",
        "cast Force of Will": "(601.2c)",
    }
    board["expect"] = [{"always": {"can": move["step"]}} for move in found["legal"][:-1]]
    board["expect"] += [{"always": {"cannot": move["step"]}} for move in found["illegal"]]
    assert cli("check", file(json.dumps(board))).status == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("play: [{open: resolve}]", 'Did you mean "resolved"?'),
        ("play: [{open: {players: [Carl]}}]", "Carl"),
        ("play: [{open: [turn]}]", "`open: turn`"),
        ("passive: [Carl]", "Carl"),
        ("play: [{tap: 2nd Forest}]", "2nd Forest"),
    ],
)
def test_bad_open_play_is_refused_with_its_line(cli, file, text, message):
    run = cli("moves", file(f"players: {{Alice: {{battlefield: [Forest]}}, Bob: {{}}}}\n{text}"))
    assert run.status == 2
    assert "board.yaml:2" in run.err
    assert message in run.err


def test_solve_refuses_recorded_choices_that_it_would_not_keep_to(cli, tmp_path):
    path = tmp_path / "pinned.yaml"
    path.write_text("players: {Alice: {}, Bob: {}}\nchoices: ['picked(p(1))']\n")
    status, _, err = cli("solve", path)
    assert status == 2
    assert "recorded `choices`" in err
