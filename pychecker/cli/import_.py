"""`pychecker import`: a Forge puzzle or saved game state as a scenario."""

from __future__ import annotations

import argparse
from pathlib import Path

from pychecker.files import write_new
from pychecker.scenario.forge import import_forge
from pychecker.scenario.reader import file_label, load_text
from pychecker.scenario.writer import write
from pychecker.terminal import warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a .pzl file or a saved state; - reads standard input")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="write a new file instead of printing"
    )


def run(args: argparse.Namespace) -> int:
    imported = import_forge(load_text(args.file), file_label(args.file))
    for warning in imported.warnings:
        warn(f"warning: {warning}")
    if args.output:
        write_new(args.output, write(imported.scenario).encode())
    else:
        print(write(imported.scenario), end="")
    return 0
