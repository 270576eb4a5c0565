import os
import subprocess
import sys
from pathlib import Path

import pytest

from pychecker.cli import COMMANDS
from pychecker.version import VERSION

ROOT = Path(__file__).parents[2]


def test_version(cli):
    status, out, _ = cli("--version")
    assert status == 0
    assert out.startswith(f"pychecker {VERSION} (clingo 5.")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(cli, command):
    status, out, _ = cli(command, "--help")
    assert status == 0
    assert f"usage: pychecker {command}" in out


@pytest.mark.parametrize("arguments", [[], ["chek"], ["cards"], ["cards", "list", "\x1b[2J"]])
def test_bad_usage(cli, arguments):
    status, out, err = cli(*arguments)
    assert (status, out) == (2, "")
    assert "usage: pychecker" in err
    assert "\x1b[2J" not in err


def test_a_misspelt_command_gets_a_suggestion(cli):
    assert 'there is no command "chek". Did you mean "check"?' in cli("chek", "a.yaml").err


def test_an_error_is_a_harmless_message(cli):
    status, _, err = cli("cards", "show", "Frest\x1b[2J")
    assert status == 2
    assert err.startswith('error: unknown card "Frest\\u001b[2J"')


def test_interrupt(cli, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("pychecker.cards.catalog.Catalog.find", interrupt)
    assert cli("cards", "show", "Forest") == (130, "", "interrupted\n")


def test_a_closed_pipe_is_silent():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "pychecker", "cards", "show", "Forest"]
    result = subprocess.run(command, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("arguments", "needless"),
    [
        (["--help"], {"clingo", "yaml", "pychecker.cli.cards"}),
        (
            ["mana", "--you", "Forest"],
            {"pychecker.compiler.cards", "pychecker.checks.results", "pychecker.search.lines"},
        ),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, needless):
    code = f"import sys, pychecker.cli as c; c.main({arguments}); print(*sys.modules)"
    environment = os.environ | {"PYCHECKER_DATA": "no-such-folder"}
    out = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT, env=environment, text=True
    )
    loaded = set(out.splitlines()[-1].split())
    assert "pychecker.cli" in loaded
    assert not loaded & {"rich", "rapidfuzz", "jinja2", "ijson", "argcomplete", *needless}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("init - >&-", 0, ""),
        ("init - >/dev/full", 2, "error: standard output: No space left on device\n"),
        ("schema >/dev/full", 2, "No space left on device\n"),
        ("cards show Frest 2>&-", 2, ""),
        ("cards coverage - <&-", 2, "`4 Forest`.\n"),
    ],
)
def test_a_stream_that_is_closed_or_full(command, status, message):
    line = f'"$0" -m pychecker {command}'
    result = subprocess.run(["sh", "-c", line, sys.executable], cwd=ROOT, capture_output=True)
    assert (result.returncode, result.stdout) == (status, b"")
    assert result.stderr.decode().endswith(message) and b"Error" not in result.stderr


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_a_completion_script_calls_the_command(cli, shell):
    assert "_ARGCOMPLETE" in cli("completion", shell).out


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("pychecker cards list --json --support fu", "full"),
        ("pychecker check examples/could-pro", "examples/could-produce.yaml"),
    ],
)
def test_completion(tmp_path, line, expected):
    asked = {"_ARGCOMPLETE": "1", "COMP_LINE": line, "COMP_POINT": str(len(line))}
    asked["_ARGCOMPLETE_STDOUT_FILENAME"] = str(tmp_path / "words")
    subprocess.check_call([sys.executable, "-m", "pychecker"], cwd=ROOT, env=os.environ | asked)
    assert (tmp_path / "words").read_text().split() == [expected]
