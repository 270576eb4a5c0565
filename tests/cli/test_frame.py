import os
import shutil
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
    assert not loaded & {"rich", "rapidfuzz", "jinja2", *needless}


COMPLETE = {
    "bash": "COMP_WORDS=({line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))\n{script}\n"
    '_pychecker; printf "%s\\n" "${{COMPREPLY[@]}}"',
    "zsh": "compdef() {{ :; }}; compadd() {{ shift; print -l -- ${{(M)@:#$PREFIX*}}; }}\n{script}\n"
    "words=({line}); CURRENT=$#words; PREFIX=$words[-1]; _pychecker",
    "fish": "{script}\ncomplete -C '{line}' | cut -f1",
}


@pytest.mark.parametrize("shell", COMPLETE)
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("pychecker car", "cards"),
        ("pychecker cards cov", "coverage"),
        ("pychecker cards build --che", "--check"),
        ("pychecker cards list --json --support fu", "full"),
        ("pychecker completion fi", "fish"),
    ],
)
def test_completion(cli, tmp_path, shell, line, expected):
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    code = COMPLETE[shell].format(script=cli("completion", shell).out, line=line)
    out = subprocess.check_output([shell, "-c", code], cwd=tmp_path, text=True)
    assert out.split() == [expected]
