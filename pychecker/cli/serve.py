"""`pychecker serve`."""

from __future__ import annotations

import argparse
import threading
import webbrowser

from pychecker.cli import common
from pychecker.scenario.puzzles import is_forge_puzzle
from pychecker.scenario.reader import file_label, load_text
from pychecker.web.documents import from_forge, text_of
from pychecker.web.server import serving

# Always the same, since the browser keeps the board by address, and links hold it.
_DEFAULT_PORT = 8613
_HIGHEST_PORT = 65535


def configure(parser: argparse.ArgumentParser) -> None:
    help_text = "a scenario or Forge puzzle to start from; it is never written to"
    parser.add_argument("file", nargs="?", metavar="FILE", help=help_text)
    common.add_name_filter(parser)
    help_text = f"the port on this computer; 0 takes a free one (default: {_DEFAULT_PORT})"
    parser.add_argument("--port", type=_port, default=_DEFAULT_PORT, metavar="N", help=help_text)
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    common.add_search_arguments(parser)
    parser.set_defaults(you=[], opponent=[])


def run(args: argparse.Namespace) -> int:
    with serving(args.port, _first_text(args), common.options_from(args)) as server:
        print(f"The page is at {server.address} (Ctrl-C stops).", flush=True)
        if not args.no_browser:
            # A browser in the terminal would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.run()
    return 0


def _first_text(args: argparse.Namespace) -> str | None:
    if not args.file:
        return None
    if is_forge_puzzle(args.file):
        return from_forge(load_text(args.file), file_label(args.file))
    scenario = common.scenario_from(args)
    return text_of(scenario, "" if args.file == "-" else load_text(args.file))


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= _HIGHEST_PORT):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to {_HIGHEST_PORT}")
    return int(text)
