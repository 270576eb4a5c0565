from pathlib import Path

from pychecker.disk_cache import DiskCache
from pychecker.solver.analysis import analyse
from pychecker.solver.candidates import Slicer


def test_a_value_is_kept_only_for_the_same_inputs(tmp_path):
    assert DiskCache(tmp_path, b"old").get("a", lambda: 1) == 1
    assert DiskCache(tmp_path, b"old").get("a", lambda: 2) == 1
    assert DiskCache(tmp_path, b"new").get("a", lambda: 3) == 3
    assert DiskCache(tmp_path, b"new").given(b"more").get("a", lambda: 4) == 4
    assert DiskCache(tmp_path, b"old").given(b"more").get("a", lambda: 5) == 5


def test_a_damaged_value_is_worked_out_again(tmp_path):
    DiskCache(tmp_path).write("a", "some text")
    (tmp_path / "a").write_bytes((tmp_path / "a").read_bytes()[:-2])
    assert DiskCache(tmp_path).get("a", lambda: "fresh") == "fresh"


def test_a_network_serves_other_rules_only_where_its_clauses_are_the_same(tmp_path, monkeypatch):
    def rules_for_go(source):
        analysis = analyse(Path(), {"a.lp": source}, DiskCache())
        slicer = Slicer(analysis.clauses, (), DiskCache(), networks)
        return [analysis.rules[n][2] for n in slicer.candidates("go").cut(-1).rules]

    networks, go = DiskCache(tmp_path), "idle :- task(go)."
    assert rules_for_go(go) == [go]
    networks = DiskCache(tmp_path, writes=False)
    assert rules_for_go(f"halt :- task(go). {go}") == ["halt :- task(go).", go]
    monkeypatch.setattr("pychecker.solver.candidates.network_of", None)
    assert rules_for_go(f"unrelated. {go}") == [go]


def test_a_folder_that_cannot_be_made_is_no_error(tmp_path):
    (tmp_path / "file").touch()
    assert DiskCache(tmp_path / "file" / "folder").get("a", lambda: 1) == 1


def test_unchanged_files_are_renumbered_after_an_edit(tmp_path):
    sources = {"a.lp": "p(f(X)) :- q(X).", "b.lp": "local(r). r(g(X)) :- p(f(X))."}
    analyse(Path(), sources, DiskCache(tmp_path))
    sources["a.lp"] += " q(h)."
    analysis = analyse(Path(), sources, DiskCache(tmp_path))
    assert [clause[0] for clause in analysis.clauses()] == [0, 1, 2]
    assert analysis.rules[2] == ("b.lp", 1, "r(g(X)) :- p(f(X)).")
    assert analysis.declared("local") == {"r"}
