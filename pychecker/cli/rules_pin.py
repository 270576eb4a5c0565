"""`pychecker rules pin`."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from pychecker.regression.edition import pin, read_rulebook


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rulebook", type=Path, metavar="RULEBOOK", help="Wizards' TXT edition")


def run(args: argparse.Namespace) -> int:
    edition = read_rulebook(args.rulebook)
    pin(edition)
    count = len(edition.fingerprints)
    summary = f"Pinned the edition of {edition.date}: {count} rules."
    print(json.dumps({"pinned": edition.date, "rules": count}) if args.json else summary)
    return 0
