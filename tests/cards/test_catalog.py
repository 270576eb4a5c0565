import io
import os

import pytest

from pychecker.cards.batch import compile_rows, in_parallel
from pychecker.cards.catalog import Catalog
from pychecker.cards.index import Index
from pychecker.cards.rows import decode_card, decode_oracle, encode_card, encode_oracle
from pychecker.cards.store import Store
from pychecker.compiler.cards import compile_card
from pychecker.compiler.model import OracleCard, OracleFace
from pychecker.errors import InputError, PycheckerError


def relic(*names, text="{T}: Add {G}.", rank=None):
    faces = tuple(OracleFace(name, "{2}", "Artifact", text) for name in names)
    return OracleCard(" // ".join(names), "modal_dfc" if names[1:] else "normal", faces, (), rank)


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def test_the_embedded_index_was_built_by_this_compiler():
    assert Index().is_current(), "run `pychecker cards build FILE`"


@pytest.mark.parametrize(
    ("typed", "name", "face"),
    [
        ("  fOREST ", "Forest", 0),
        ("lim-dul’s  vault", "Lim-Dûl's Vault", 0),
        ("Lim-Du\u0302l's Vault", "Lim-Dûl's Vault", 0),
        ("Æther Vial", "Aether Vial", 0),
        ("Sol\u00a0Ring\u200b", "Sol Ring", 0),
        ("Jace the Mind Sculptor", "Jace, the Mind Sculptor", 0),
        ("gaeas cradle", "Gaea's Cradle", 0),
        ("Thieves Auction", "Thieves' Auction", 0),
        ("fire/ice", "Fire // Ice", 0),
        ("Commit /// Memory", "Commit // Memory", 0),
        ("Ice", "Fire // Ice", 1),
        ("Stomp", "Bonecrusher Giant // Stomp", 1),
        ("Bonecrusher Giant", "Bonecrusher Giant // Stomp", 0),
        ("+2 mace", "+2 Mace", 0),
        ("SP//dr, Piloted by Peni", "SP//dr, Piloted by Peni", 0),
    ],
)
def test_names_as_typed(store, typed, name, face):
    match = Catalog(store).find(typed)
    assert (match.card.name, match.face) == (name, face)


@pytest.mark.parametrize("name", ["", " ", "Fores", "Forest\tForest", "\ud800", "../a", "zzzzzz"])
def test_unknown_names(store, name):
    assert Catalog(store).find(name) is None


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Reflectng Pol", "Reflecting Pool"),
        ("Urborg Tomb of Yawgmot", "Urborg, Tomb of Yawgmoth"),
        ("ashaya", "Ashaya, Soul of the Wild"),
    ],
)
def test_suggestions(store, typed, meant):
    with pytest.raises(InputError, match=f'board:3: unknown card "{typed}"\n.*mean "{meant}"'):
        Catalog(store).require(typed, "board", 3)


def test_imported_cards_come_first_and_embedded_ones_stay(store):
    store.add([relic("Sol Ring"), relic("Test Relic")])
    catalog = Catalog(store)
    assert catalog.find("sol ring").card == compile_card(relic("Sol Ring"))
    assert catalog.oracle_line("Test Relic", 1) == "{T}: Add {G}."
    assert catalog.oracle_line("Test Relic", 0) is None
    assert catalog.oracle_line("Forest", 1) is None
    assert catalog.find("Forest").card.name == "Forest"
    assert catalog.suggest("Test Relik") == ["Test Relic"]


def test_iteration_gives_each_whole_card_once(store, tmp_path):
    index = Index(tmp_path / "index")
    index.write(compile_rows([relic("Old"), relic("Both")]))
    newer = [relic("Both", text=""), relic("Day", "Night")]
    store.add(newer)
    assert list(Catalog(store, index)) == [*map(compile_card, [*newer, relic("Old")])]


def test_a_whole_card_beats_a_face_even_an_imported_one(store):
    store.add([relic("Test Front", "Forest")])
    assert Catalog(store).find("Forest").card.name == "Forest"


def test_a_shared_face_name_goes_to_the_most_played_card(store):
    store.add([relic("Test A", "Test Back"), relic("Test B", "Test Back", rank=7)])
    assert Catalog(store).find("Test Back").card.name == "Test B // Test Back"


def test_imports_add_up_unless_they_replace(store):
    store.add([relic("One")])
    assert store.add([relic("Two")]) == 2
    assert store.add([relic("Three")], replace=True) == 1
    assert store.oracles() == [relic("Three")]


def test_another_compilers_output_is_never_read(store, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("pychecker.cards.cache.compiler_fingerprint", lambda: "other")
        store.add([relic("One")], lambda _: compile_rows([relic("One", text="")]))
        assert store.card("one").faces[0].abilities == ()
    assert store.card("one") == compile_card(relic("One"))
    assert len(list(store.folder.glob("compiled-*"))) == 1
    assert store.compiled_rows() == compile_rows([relic("One")])
    assert store.compiled_rows(pytest.fail) == compile_rows([relic("One")])


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-9],
        lambda data: data.replace(b"artifact", b"creature"),
        lambda data: data.replace(b"\none\t", b"\nonf\t"),
        lambda data: data.replace(b"One", b"\xffne"),
        lambda data: b"",
    ],
)
def test_a_damaged_cache_is_named_and_rebuilt(store, damage, capsys):
    store.add([relic("Another"), relic("One")])
    (cache,) = store.folder.glob("compiled-*")
    whole = cache.read_bytes()
    for read in (lambda: store.card("one"), lambda: decode_card(store.compiled_rows()["one"])):
        cache.write_bytes(damage(whole))
        assert read() == compile_card(relic("One"))
        assert cache.name in capsys.readouterr().err
        assert cache.read_bytes() == whole


def test_a_cache_that_is_slow_to_rebuild_is_dropped(store, monkeypatch, capsys):
    monkeypatch.setattr("pychecker.cards.store._MOST_MENDED", 0)
    store.add([relic("One")])
    (cache,) = store.folder.glob("compiled-*")
    cache.write_bytes(b"")
    assert store.card("one") == compile_card(relic("One"))
    assert not cache.exists() and "cards list" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [["check", "-"], ["mana", "--you", "Forest"]])
def test_a_damaged_store_is_not_blamed_on_the_scenario(cli, empty_data, monkeypatch, arguments):
    Store().add([relic("One")])
    path = empty_data / "oracle.tsv"
    path.write_bytes(path.read_bytes().replace(b"{G}", b"{U}"))
    typed = io.BytesIO(b"players: {A: {hand: [Forest]}}")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(typed))
    status, out, err = cli(*arguments)
    assert status == 2 and f"{path}: is damaged" in out + err


def test_a_file_that_is_no_store_is_kept_when_the_cards_are_replaced(store):
    (store.folder / "oracle.tsv").write_text("my own table")
    store.add([relic("One")], replace=True)
    assert (store.folder / "oracle.old").read_text() == "my own table"


def test_old_caches_are_removed(store):
    for number in range(7):
        store.add([relic(f"Relic {number}")])
    assert len(list(store.folder.glob("compiled-*"))) == 4


@pytest.mark.parametrize(
    ("old", "new"), [(b"format 1", b"format 2"), (b"Artifact", b"Art"), (b"{G}", b"{U}")]
)
def test_unusable_data_is_refused_until_replaced(store, old, new):
    store.add([relic("One")])
    path = store.folder / "oracle.tsv"
    path.write_bytes(path.read_bytes().replace(old, new))
    with pytest.raises(InputError, match=r"oracle\.tsv: is damaged"):
        store.card("one")
    store.add([relic("One")], replace=True)
    assert store.card("one").name == "One"


def test_rows_round_trip():
    oracle = relic('Dûl, "the" \\ One', "Back", text="Flying\nFrobnicate (twice).", rank=3)
    assert decode_oracle(encode_oracle(oracle)) == oracle
    assert decode_card(encode_card(compile_card(oracle))) == compile_card(oracle)


def test_parallel_compilation_gives_the_same_rows(monkeypatch):
    monkeypatch.setattr("pychecker.cards.batch._WORTH_A_PROCESS", 5)
    monkeypatch.setattr("pychecker.cards.batch._CHUNK", 4)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    cards, reports = [relic(f"Relic {number}") for number in range(10)], []
    assert in_parallel(compile_rows, cards, lambda *at: reports.append(at)) == compile_rows(cards)
    assert reports == [(4, 10), (8, 10), (10, 10)]


class Fatal:
    """Ends the process that unpickles it."""

    def __reduce__(self):
        return os._exit, (1,)


def test_the_death_of_a_compiling_process_is_a_plain_error(monkeypatch):
    monkeypatch.setattr("pychecker.cards.batch._WORTH_A_PROCESS", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    with pytest.raises(PycheckerError, match="ended from outside"):
        in_parallel(compile_rows, [Fatal(), Fatal()])


def test_a_name_with_a_slash_is_found_after_many_misses(store, monkeypatch):
    monkeypatch.setattr("pychecker.cards.catalog._MANY_MISSES", 0)
    assert Catalog(store=store).find("SP//dr, Piloted by Peni")
