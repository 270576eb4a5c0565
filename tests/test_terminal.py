import io
import json

import pytest

from pychecker.terminal import guarded_output, harmless, paint


class Console(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def shown(monkeypatch):
    """What a console gets when the text that a function makes is printed."""
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")

    def show(make_text, encoding="utf-8"):
        console = Console(io.BytesIO(), encoding, write_through=True)
        monkeypatch.setattr("sys.stdout", console)
        with guarded_output():
            print(make_text(), end="")
        return console.buffer.getvalue().decode(encoding)

    return show


def test_control_characters_are_spelt_out():
    assert harmless("a\x1b[2J\r\x9b\u202e\tû\n") == "a\\u001b[2J\\u000d\\u009b\\u202e\tû\n"


def test_only_our_own_styles_reach_the_console(shown):
    assert shown(lambda: paint("a\x1b[2Jb", "red")) == "\x1b[31ma\\u001b[2Jb\x1b[0m"


def test_no_color(shown, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert shown(lambda: paint("a", "red") + "\x1b[31m") == "a\\u001b[31m"


def test_json_keeps_its_meaning(shown):
    assert json.loads(shown(lambda: json.dumps("a\x9b\x1b", ensure_ascii=False))) == "a\x9b\x1b"


@pytest.mark.parametrize(
    ("encoding", "expected"), [("ascii", "Lim-Dul's -> ?"), ("cp1252", "Lim-Dûl’s -> ?")]
)
def test_a_console_without_unicode_gets_lookalikes(shown, encoding, expected):
    assert shown(lambda: "Lim-Dûl’s → 森", encoding) == expected
