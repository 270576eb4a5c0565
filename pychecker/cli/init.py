"""`pychecker init`: a commented scenario to start from."""

from __future__ import annotations

import argparse
import shlex
from importlib.resources import files
from pathlib import Path

from pychecker.decoding import STANDARD_INPUT
from pychecker.files import write_new

DEFAULT_NAME = "scenario.yaml"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default=DEFAULT_NAME,
        help="a file that does not exist yet, or - to print it (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    starter = files("pychecker.scenario").joinpath("starter.yaml").read_text(encoding="utf-8")
    if args.file == STANDARD_INPUT:
        print(starter, end="")
        return 0
    path = Path(args.file)
    if path.is_dir():
        path /= DEFAULT_NAME
    write_new(path, starter.encode())
    print(f"Wrote {path}. Try: pychecker check {shlex.quote(str(path))}")
    return 0
