"""The command line. Each command is a module here, with `configure(parser)` and `run(args)`."""

from __future__ import annotations

import argparse
import gc
import os
import sys
from collections.abc import Collection, Sequence
from importlib import import_module
from typing import Any, NoReturn

from pychecker.errors import InputError, PycheckerError
from pychecker.garbage import collect_seldom
from pychecker.terminal import guarded_output, harmless, warn

# Name: (module, summary). A module is imported only when its command is used.
COMMANDS = {
    "check": ("check", "run the checks of scenario files"),
    "mana": ("mana", "say what mana each permanent could produce"),
    "why": ("why", "explain why a permanent could produce a type of mana, or could not"),
    "board": ("board", "say what each permanent is at the end of the script, and why"),
    "orders": ("orders", "count and list the orders of the latest batch of triggers"),
    "outcomes": ("outcomes", "list every distinct outcome, with the choices that lead to it"),
    "solve": ("solve", "find a way to win this turn against any defence, or prove there is none"),
    "moves": ("moves", "list every legal action, and say why other cards cannot be played"),
    "loops": ("loops", "find what a player can repeat at will, and prove that it goes on"),
    "report": ("report", "write one page with the board, the verdicts and every outcome"),
    "serve": ("serve", "open a local page on which to build a board, play, ask and see why"),
    "facts": ("facts", "print a scenario and the rules as a program for stock clingo"),
    "trace": ("trace", "print every step of the encodings along one line of play"),
    "cards": ("cards", "look up cards, measure coverage, and bring in fresh card data"),
    "diff": ("diff", "show what a change to the encodings or the grammar changes"),
    "export": ("export", "write checked scenarios and all their outcomes as JSON"),
    "rules": ("rules", "lint the encodings, and measure how well scenarios test them"),
    "init": ("init", "write a commented scenario to start from"),
    "import": ("import_", "print a Forge puzzle or saved game state as a scenario"),
    "schema": ("schema", "print the JSON Schema of scenario files, for editors"),
    "completion": ("completion", "print a completion script for bash, zsh or fish"),
}

EXIT_STATUS = {"pass": 0, "fail": 1, "error": 2, "undecided": 3}
BAD_INPUT = EXIT_STATUS["error"]
# As a shell reports death by SIGINT and by SIGPIPE.
INTERRUPTED = 130
BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    collect_seldom()
    if "_ARGCOMPLETE" in os.environ:
        from argcomplete import autocomplete

        autocomplete(build_parser())
    try:
        with guarded_output():
            status = _dispatch(list(sys.argv[1:] if argv is None else argv))
            sys.stdout.flush()
    except PycheckerError as error:
        warn(f"error: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        warn("interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        return BROKEN_PIPE
    except OSError as error:
        warn(f"error: {InputError(error.strerror or str(error), error.filename)}")
        return BAD_INPUT
    if argv is None:
        # The process is about to end, and a last collection would only delay that.
        gc.freeze()
    return status


def build_parser(configured: Collection[str] = COMMANDS) -> argparse.ArgumentParser:
    """The parser of these commands. With none, one that only lists them all."""
    parser = _Parser(
        prog="pychecker",
        description="An exhaustive rules checker for Magic: The Gathering.",
        epilog="Exit status: 0 all good, 1 a check failed, 2 bad input, 3 undecided.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in configured or COMMANDS:
        module_name, summary = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=summary)
        if configured:
            module = import_module(f"{__name__}.{module_name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def _dispatch(argv: list[str]) -> int:
    parser = build_parser([word for word in argv[:1] if word in COMMANDS])
    if not argv:
        parser.print_help(sys.stderr)
        return BAD_INPUT
    try:
        if argv[0] not in COMMANDS and not argv[0].startswith("-"):
            parser.error(_unknown_command(argv[0]))
        args, rest = parser.parse_known_args(argv)
        # argparse leaves the positional arguments that follow an option unread.
        if "words" in args and not any(word.startswith("-") for word in rest):
            args.words += rest
        elif rest:
            parser.error(f"unrecognized arguments: {' '.join(rest)}")
    except SystemExit as stop:
        return int(stop.code or 0)
    return int(args.run(args))


def _unknown_command(word: str) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word.lower(), COMMANDS, n=1)
    hint = f'Did you mean "{close[0]}"?' if close else "`pychecker --help` lists them."
    return f'there is no command "{word}". {hint}'


class _Parser(argparse.ArgumentParser):
    """Its messages quote what was typed, which must not steer the terminal."""

    def error(self, message: str) -> NoReturn:
        super().error(harmless(message))


class _Version(argparse.Action):
    """Looks versions up only when asked, since that is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        from pychecker.version import VERSION

        print(f"pychecker {VERSION} (clingo {version('clingo')})")
        parser.exit()
