import marshal
from pathlib import Path

from pychecker.solver.analysis import analyse
from pychecker.solver.disk_cache import DiskCache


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


def test_a_folder_that_cannot_be_made_is_no_error(tmp_path):
    (tmp_path / "file").touch()
    assert DiskCache(tmp_path / "file" / "folder").get("a", lambda: 1) == 1


def test_unchanged_files_are_renumbered_after_an_edit(tmp_path):
    sources = {"a.lp": "p(f(X)) :- q(X).", "b.lp": "local(r). r(g(X)) :- p(f(X))."}
    analyse(Path(), sources, DiskCache(tmp_path), keep=True)
    sources["a.lp"] += " q(h)."
    analysis = analyse(Path(), sources, DiskCache(tmp_path), keep=True)
    assert [clause[0] for clause in marshal.loads(analysis.clauses)] == [0, 1, 2]
    assert analysis.rules[2] == ("b.lp", 1, "r(g(X)) :- p(f(X)).")
    assert analysis.declared("local") == {"r"}
