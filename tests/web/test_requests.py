"""The server's guards and the page's actions, without a browser."""

import html
import json
import re
import socket

import pytest

from pychecker.search.options import Options
from pychecker.web import documents
from pychecker.web.actions import ACTIONS, perform
from pychecker.web.edits import edited
from pychecker.web.messages import Request
from pychecker.web.server import create_app

OWN = "http://127.0.0.1:8613"
BOARD = """# mine
players:
  Alice: {battlefield: [2 Grizzly Bears, Rancor], hand: [Shock]}
  Bob: {}
"""


class InThisProcess:
    def answer(self, _, request):
        return perform(request, Options())


def post(action, body, base_url=OWN, **more):
    client = create_app(8613, None, InThisProcess()).test_client()
    return client.post(f"/jobs/1/{action}", json=body, base_url=base_url, **more)


def do(action, text, **fields):
    return perform(Request(action, text, {k: str(v) for k, v in fields.items()}), Options())


def words(reply, part):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", reply["parts"][part])).split())


def changed(text, action, **fields):
    request = Request(action, text, {key: str(value) for key, value in fields.items()})
    return documents.rewritten(edited(documents.read(text), request), text)


@pytest.mark.parametrize(
    ("how", "status"),
    [
        ({"headers": {"Origin": OWN}}, 200),
        ({"base_url": "http://localhost:8613"}, 200),
        ({"base_url": "http://elsewhere.invalid:8613"}, 403),
        ({"headers": {"Origin": "http://127.0.0.1:8614"}}, 403),
        ({"headers": {"Origin": "null"}}, 403),
        ({"content_type": "text/plain"}, 415),
    ],
)
def test_only_the_page_itself_is_answered(how, status):
    assert post("inspect", {"text": BOARD, "fields": {"card": "1"}}, **how).status_code == status


def test_requests_have_the_limits_of_files():
    assert post("show", {"text": 3}).status_code == 400
    for size in (4_000_001, 12_000_001):
        assert "4 MB" in post("show", {"text": "#" * size, "fields": {}}).json["error"]
    assert "10,000" in do("add-card", BOARD, card="9999 Forest", player=1, zone="hand")["error"]


def test_no_file_that_a_request_names_is_read(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("4 Forest")
    for zone in (str(deck), {"decklist": str(deck)}):
        text = json.dumps({"players": {"Alice": {"library": zone}}})
        assert "no file is read here" in do("show", text)["error"]


@pytest.mark.parametrize("value", ["", "-1", "[[", "1"])
def test_no_field_gives_a_traceback(value):
    names = "card player zone step choices check host deck content played name verb kind"
    for action in (name for name, action in ACTIONS.items() if action.worker == "board"):
        reply = do(action, BOARD, **dict.fromkeys(names.split(), value))
        assert reply.keys() & {"error", "parts", "text"}, action


def test_cards_are_changed_moved_and_removed():
    place = {"player": 1, "zone": "battlefield", "damage": 0}
    text = changed(BOARD, "change-card", card=3, host=2, **place)
    text = changed(text, "change-card", card=2, tapped="on", kind="+1/+1", count=2, **place)
    shown = words(do("show", text), "start")
    assert "Grizzly Bears Creature — Bear 2/2" in shown
    assert "Creature — Bear 6/4 tapped, 2 +1/+1 counters" in shown
    text = changed(text, "remove-card", card=1)
    assert documents.read(text).card(2).attached_to.cards == (1,)
    text = changed(text, "move-card", card=1, player=2, zone="library")
    scenario = documents.read(text)
    assert (scenario.card(1).attached_to, scenario.player(2).library[:2]) == (None, (3, None))
    assert text.startswith("# mine\n")
    assert "110.4" in do("move-card", text, card=2, player=1, zone="battlefield")["error"]


def test_a_pasted_deck_takes_the_place_of_an_unknown_library():
    deck = "Deck\n2 Forest\n1 Sol Ring (C21) 263\n\nSideboard\n1 Shock"
    text = changed(BOARD, "add-deck", deck=deck, player=2, zone="library")
    assert "library: [2 Forest, Sol Ring]" in text
    error = do("add-deck", BOARD, deck="1 Forest\n1 Shokc", player=1, zone="hand")["error"]
    assert error.startswith('Line 2: unknown card "Shokc"')


def test_triggers_are_ordered_by_hand():
    text = next(text for text in documents.examples().values() if "Primal Forcemage" in text)
    assert "2 triggers, 2 orders" in words(do("orders", text), "answer")
    text = changed(text, "add-step", step='{"resolve": "all"}')
    offer = do("position", text)
    assert re.findall(r"life 20 → (\d+)", words(offer, "choice")) in (["22", "25"], ["25", "22"])
    lives = [
        re.search(r"(\d+) life", words(do("position", changed(text, "choose", choices=c)), "now"))
        for c in re.findall(r"data-choices='([^']*)'", offer["parts"]["choice"])
    ]
    assert [life[1] for life in lives] == re.findall(r"life 20 → (\d+)", words(offer, "choice"))


def test_why_a_card_cannot_be_cast():
    assert re.search(
        r"✗ no Alice: cast Shock .*mana", words(do("why-not", BOARD, card=4), "answer")
    )


def test_loops_and_odds():
    text = """
        cards: {Spring: {type: Artifact, text: "{0}: You gain 1 life."}}
        players: {Alice: {battlefield: [Spring]}, Bob: {}}
    """
    assert "1 loop for Alice ✓ yes" in words(do("loops", text), "answer")
    flip = "Flip a coin. If you win the flip, you gain 1 life."
    text = changed(documents.EMPTY, "add-effect", effect=flip, player=1)
    text = changed(text, "add-check", kind="odds", subject="Alice", property="life", value=21)
    said = "What are Alice's odds that Alice has 21 life? The odds are 1/2 (50%)."
    assert said in words(do("rulings", text), "answer")


@pytest.mark.parametrize("question", ["win", "rulings"])
def test_a_real_game_does_not_drop_choices_made_by_hand(question):
    text = changed(BOARD, "add-check", kind="can_force", subject="Bob", property="life", value=18)
    text = changed(text, "choose", choices='["Alice chooses picked(p(1))"]')
    assert "Leave open" in do(question, text)["error"]


def test_every_example_opens():
    assert len([documents.read(text) for text in documents.examples().values()]) > 10


def test_a_port_that_is_taken_is_an_error(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert run.status == 2
    assert "--port" in run.err
