import io

import pytest

from pychecker.decoding import decode, read_text
from pychecker.errors import InputError

TEXT = "name: Lim-Dûl’s Vault\nhand: [Forest]\n"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_with_or_without_a_mark(encoding, mark):
    assert decode((mark + TEXT).encode(encoding)) == TEXT


def test_windows_1252():
    assert decode(TEXT.encode("cp1252")) == TEXT


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n"])
def test_line_ends(end):
    assert decode(TEXT.replace("\n", end).encode() + b"\x1a") == TEXT


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", TEXT.encode("utf-16")[:-1]])
def test_other_bytes_are_refused(data):
    with pytest.raises(InputError, match=r"board\.yaml: is not a text file"):
        decode(data, "board.yaml")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big").write_text("x" * 11)
    assert read_text(tmp_path / "big", 11) == "x" * 11
    with pytest.raises(InputError, match="limit of 10 bytes"):
        read_text(tmp_path / "big", 10)


def test_a_dash_reads_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode("utf-16"))))
    assert read_text("-", 1000) == TEXT


@pytest.mark.parametrize("text", ["Dandân", "1 Déjà Vu\n", "1 Barad-dûr\n"])
def test_a_short_line_from_windows_is_not_taken_for_utf_16(text):
    assert decode(text.encode("cp1252")) == text
