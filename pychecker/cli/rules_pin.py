"""`pychecker rules pin`."""

from __future__ import annotations

import argparse
from pathlib import Path

from pychecker.cli.common import print_json
from pychecker.regression.edition import pin, read_rulebook


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rulebook", type=Path, metavar="RULEBOOK", help="Wizards' TXT edition")


def run(args: argparse.Namespace) -> int:
    edition = read_rulebook(args.rulebook)
    pin(edition)
    count = len(edition.fingerprints)
    if args.json:
        print_json({"pinned": edition.date, "rules": count})
    else:
        print(f"Pinned the edition of {edition.date}: {count} rules.")
    return 0
