import os
import sys
from contextlib import contextmanager

import pytest

from pychecker.files import replace_file, write_new, write_numbered

SCENARIO = "players: {Alice: {}}\n"
WRITERS = {
    "junit": ("check", "--junit"),
    "export": ("export", "-o"),
    "html": ("report", "--format", "html", "-o"),
    "markdown": ("report", "--format", "markdown", "-o"),
}

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, pipes and size limits")


def test_an_interrupted_write_leaves_only_the_old_file(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    replace_file(tmp_path / "file", b"old")
    monkeypatch.setattr("os.fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        replace_file(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_an_error_names_the_file_and_not_its_draft(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(OSError, match="folder") as raised:
        replace_file(tmp_path / "folder", b"new")
    assert raised.value.filename == str(tmp_path / "folder")


@pytest.mark.parametrize("kind", WRITERS)
def test_a_command_overwrites_only_its_own_kind_of_output(cli, tmp_path, without_workers, kind):
    first, second, output = (tmp_path / name for name in ("a.yaml", "b.yaml", "output"))
    for path in (first, second):
        path.write_text(SCENARIO)
    # As the shell expands `--junit *.yaml`.
    run = cli(*WRITERS[kind], first, second)
    assert (run.status, run.out, first.read_text()) == (2, "", SCENARIO)
    assert f"{first}: this file is not" in run.err
    output.touch()
    assert [cli(*WRITERS[kind], output, second).status for _ in range(2)] == [0, 0]
    written = output.read_bytes()
    other = WRITERS["export" if kind == "junit" else "junit"]
    assert (cli(*other, output, second).status, output.read_bytes()) == (2, written)


def test_building_an_index_overwrites_no_other_table(cli, tmp_path):
    (tmp_path / "cards.json").write_text('{"name": "Pebble", "type_line": "Artifact"}')
    (tmp_path / "z.tsv").write_text("mine")
    assert cli("cards", "build", tmp_path / "cards.json", "--index", tmp_path).status == 2
    assert {path.name: path.read_text() for path in tmp_path.glob("*.tsv")} == {"z.tsv": "mine"}


@posix
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_is_written_through_and_the_mode_is_kept(tmp_path, link):
    real = tmp_path / "real"
    real.write_bytes(b"older and longer")
    real.chmod(0o600)
    link(real, tmp_path / "link")
    replace_file(tmp_path / "link", b"new")
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o600)
    assert real.samefile(tmp_path / "link")


@posix
@pytest.mark.parametrize("write", [replace_file, write_new])
def test_a_pipe_and_a_link_to_no_file_are_written_through(tmp_path, write):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write(tmp_path / "pipe", b"new")
        assert reader.read() == b"new" and (tmp_path / "pipe").is_fifo()
    (tmp_path / "link").symlink_to("real")
    write(tmp_path / "link", b"new")
    assert (tmp_path / "real").read_bytes() == b"new"


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/stdout to be a link")
def test_redirected_output_is_added_to(tmp_path, capfd):
    (tmp_path / "stdout").symlink_to("/dev/stdout")
    print("before", flush=True)
    replace_file(tmp_path / "stdout", b"new")
    assert capfd.readouterr().out == "before\nnew"


@contextmanager
def room_for(size):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@posix
@pytest.mark.parametrize(
    ("write", "name"),
    [
        (replace_file, "old"),
        (replace_file, "linked"),
        (replace_file, "new"),
        (write_new, "new"),
        (write_numbered, "old"),
    ],
)
def test_a_failed_write_changes_nothing_and_names_the_path(tmp_path, write, name):
    before = dict.fromkeys(("old", "linked", "link"), b"old")
    for old in ("old", "linked"):
        (tmp_path / old).write_bytes(b"old")
    os.link(tmp_path / "linked", tmp_path / "link")
    with pytest.raises(OSError, match="too large") as raised, room_for(5):
        write(tmp_path / name, b"far too long")
    assert raised.value.filename == str(tmp_path / name)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_path_through_a_missing_folder_reaches_no_file(tmp_path):
    (tmp_path / "a.yaml").write_text("mine")
    with pytest.raises(FileNotFoundError):
        replace_file(tmp_path / "missing" / ".." / "a.yaml", b"new")
    assert (tmp_path / "a.yaml").read_text() == "mine"
