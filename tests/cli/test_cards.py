import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from pychecker.cards.index import Index

pytestmark = pytest.mark.usefixtures("empty_data")


def relic(name, text, rank=None):
    card = {"name": name, "mana_cost": "{2}", "type_line": "Artifact", "oracle_text": text}
    return card | {"edhrec_rank": rank}


CARDS = [
    relic("Test Relic", "{T}: Add {G}.", rank=1000),
    relic("Test Idol", "{T}: Add {G}.\nFrobnicate Test Idol for mana 3 times.", rank=1001),
    relic("Test Urn", "Frobnicate Test Urn for mana two times. (Really.)", rank=5),
    relic("Test Bell", "Whenever you frobnicate, draw a card."),
]
LINES = "".join(json.dumps(card) + "\n" for card in CARDS).encode()


@pytest.fixture
def card_file(tmp_path):
    (tmp_path / "cards.jsonl").write_bytes(LINES)
    return tmp_path / "cards.jsonl"


@pytest.fixture
def cards(cli):
    """Run an action with --json, and give what it prints."""
    return lambda *arguments: json.loads(cli("cards", *arguments, "--json").out)


@pytest.fixture
def small_pool(cards, card_file, monkeypatch):
    """The four cards above are the only ones that are listed."""
    monkeypatch.setattr(Index, "__iter__", lambda _: iter(()))
    assert cards("import", card_file)["imported"] == 4


def test_show_an_embedded_card(cards, cli):
    shown = cards("show", "grizzly", "bears")
    assert (shown["name"], shown["support"], shown["source"]) == (
        "Grizzly Bears",
        "full",
        "embedded",
    )
    assert "power 2, toughness 2" in cli("cards", "show", "Grizzly Bears").out


def test_show_quotes_what_was_not_understood(small_pool, cards, cli):
    understood, other = cards("show", "Test Idol")["faces"][0]["abilities"][:2]
    assert (understood["supported"], other["supported"]) == (True, False)
    assert 'in line 2: "Frobnicate Test Idol' in cli("cards", "show", "Test Idol").out


def test_list(small_pool, cards, cli):
    assert cards("list")["cards"] == [
        {"name": "Test Bell", "support": "partial"},
        {"name": "Test Idol", "support": "partial"},
        {"name": "Test Relic", "support": "full"},
        {"name": "Test Urn", "support": "partial"},
    ]
    assert cli("cards", "list", "--support", "full").out == "full    Test Relic\n"


def test_coverage_of_the_pool(small_pool, cards, cli):
    assert cards("coverage", "--top", 1) == {
        "cards": {"supported": 1, "total": 4},
        "popular_cards": {"supported": 1, "total": 2},
        "trigger_conditions": {"supported": 0, "total": 1},
        "mana_wordings": {"supported": 0, "total": 2},
        "unsupported": [
            {
                "wording": "Frobnicate ~ for mana N times.",
                "cards": 2,
                "examples": ["Test Urn", "Test Idol"],
            }
        ],
    }
    assert "25.0%  1 of 4" in cli("cards", "coverage").out


def test_coverage_of_a_deck(small_pool, cards, cli, tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("2 Test Relic\n1 Test Urn\n\n1 test relic\n")
    listed = [(c["name"], c["count"], c["support"]) for c in cards("coverage", deck)["cards"]]
    assert listed == [("Test Relic", 3, "full"), ("Test Urn", 1, "partial")]
    status, out, _ = cli("cards", "coverage", deck)
    assert status == 0
    assert "1 of 2 different cards" in out
    assert '"Frobnicate Test Urn' in out


def test_a_misspelt_card_does_not_stop_the_rest_of_a_deck(cli, tmp_path):
    (tmp_path / "deck.txt").write_text("1 Grizzly Bears\n1 Sol Rnig\n")
    status, out, err = cli("cards", "coverage", tmp_path / "deck.txt")
    assert (status, out) == (2, "1 of 1 different cards have full support; 1 more not found.\n")
    assert 'deck.txt:2: unknown card "Sol Rnig"\n  Did you mean "Sol Ring"' in err


def test_build_and_check(cli, card_file, tmp_path):
    build = ("cards", "build", card_file, "--index", tmp_path / "index")
    assert cli(*build, "--check").status == 1
    assert cli(*build, "--spot-check", "0").status == 2
    assert not (tmp_path / "index").exists()
    assert cli(*build).status == 0
    assert cli(*build, "--check").status == cli(*build, "--spot-check", "1").status == 0
    assert "Frobnicate" not in (tmp_path / "index" / "t.tsv").read_text()
    card_file.write_bytes(LINES.replace(b"{G}", b"{U}"))
    for check in (["--check"], ["--spot-check", "1"]):
        status, out, _ = cli(*build, *check)
        assert (status, out.splitlines()[0]) == (1, "The index is stale: t.tsv")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_an_interrupted_import_leaves_the_old_data(cli, card_file, empty_data, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    cli("cards", "import", card_file)
    before = contents(empty_data)
    card_file.write_bytes(LINES.replace(b"{G}", b"{U}"))
    monkeypatch.setattr("pychecker.compiler.cards.compile_card", interrupt)
    assert cli("cards", "import", card_file, "--replace").status == 130
    assert contents(empty_data) == before


def test_a_data_folder_that_cannot_be_written(cli, card_file, empty_data):
    empty_data.write_text("a file")
    status, _, err = cli("cards", "import", card_file)
    assert status == 2
    assert "cannot be written" in err


class Scryfall(BaseHTTPRequestHandler):
    """Serves `server.pages`: a status, a body, and how many promised bytes never come."""

    def do_GET(self):
        self.server.requests.append(self.headers)
        status, body, missing = self.server.pages[self.path]
        self.send_response(status)
        self.send_header("Content-Length", str(len(body) + missing))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def scryfall(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Scryfall) as server:
        server.address = f"http://127.0.0.1:{server.server_port}"
        server.requests = []
        server.pages = {
            "/bulk-data": listing(jsonl_download_uri=f"{server.address}/cards"),
            "/cards": (200, gzip.compress(LINES), 0),
        }
        monkeypatch.setenv("PYCHECKER_SCRYFALL_URL", f"{server.address}/bulk-data")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def listing(**entry):
    entries = [{"type": "art_tags"}, {"type": "oracle_cards", **entry}]
    return 200, json.dumps({"object": "list", "data": entries}).encode(), 0


def test_update(scryfall, cards):
    assert cards("update")["imported"] == 4
    assert cards("show", "Test Relic")["source"] == "imported"
    assert len(scryfall.requests) == 2
    for headers in scryfall.requests:
        assert headers["User-Agent"].startswith("mtg-pychecker/")
        assert "application/json" in headers["Accept"]


def test_update_shows_progress_on_a_terminal(scryfall, cli, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    status, _, err = cli("cards", "update")
    assert status == 0
    assert "Downloading" in err
    assert "100%" in err


@pytest.mark.parametrize(
    ("path", "page", "message"),
    [
        ("/bulk-data", (429, b"", 0), "Wait 30 seconds"),
        ("/bulk-data", (200, b"<html>", 0), "does not list Scryfall's Oracle cards"),
        ("/bulk-data", listing(), "does not list Scryfall's Oracle cards"),
        ("/bulk-data", listing(jsonl_download_uri="data:,[]"), "not an http or https address"),
        ("/cards", (503, b"", 0), "answered 503"),
        ("/cards", (200, LINES, 100), "broke off"),
        ("/cards", (200, gzip.compress(LINES)[:-20], 0), "/cards: is cut short"),
        ("/cards", (200, b"<html>", 0), "is not JSON card data"),
    ],
)
def test_a_failed_update_leaves_the_old_data(scryfall, cli, empty_data, path, page, message):
    assert cli("cards", "update").status == 0
    before = contents(empty_data)
    scryfall.pages[path] = page
    status, _, err = cli("cards", "update", "--replace")
    assert status == 2
    assert message in err
    assert contents(empty_data) == before


def test_audit(cards, cli, card_file, empty_data, tmp_path):
    assert "no text" in cli("cards", "audit").err
    cards("build", card_file, "--index", tmp_path / "index")
    card_file.write_bytes(LINES.replace(b"you frobnicate", b"you attack"))
    cards("import", card_file)
    audit = ("audit", "--index", tmp_path / "index")
    found = cards(*audit, "--support", "partial")
    assert (found["cards"], found["gained"], found["lost"]) == (3, ["Test Bell"], [])
    assert list(found["obstacles"].values()) == [["Test Idol", "Test Urn"]]
    assert "+ triggered(" in cli("cards", *audit, "--match", "bell", "--changes").out
    assert cli("cards", *audit, "--match", "(").status == 2


def test_an_ambiguous_card_fails_the_build(cli, card_file, tmp_path, wordings):
    wordings("trigger_event", {"you frobnicate": "attacks"})
    wordings("trigger_event", {"you (frobnicate|fidget)": "blocks"})
    status, out, _ = cli("cards", "build", card_file, "--index", tmp_path / "index")
    assert status == 1
    assert "AMBIGUOUS  Test Bell" in out
    assert "trigger_event: you (frobnicate|fidget)" in out
    assert not (tmp_path / "index").exists()
