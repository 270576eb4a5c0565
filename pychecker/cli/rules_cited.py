"""`pychecker rules cited`."""

from __future__ import annotations

import argparse
from pathlib import Path

from pychecker.cli.common import print_json
from pychecker.regression.citations import Place, changes, citations, own_files
from pychecker.regression.edition import pinned_edition, read_rulebook

_MOST_PLACES = 5


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rulebook",
        nargs="?",
        type=Path,
        metavar="NEWER_RULEBOOK",
        help="list the cited rules that this edition changed or moved",
    )
    parser.add_argument(
        "--in",
        dest="paths",
        action="append",
        type=Path,
        metavar="PATH",
        help="look for citations here, instead of in the project's own files (repeatable)",
    )


def run(args: argparse.Namespace) -> int:
    pinned = pinned_edition()
    newer = read_rulebook(args.rulebook) if args.rulebook else None
    cited = citations(args.paths or own_files())
    missing = [number for number in cited if number not in pinned.fingerprints]
    changed = changes(cited, pinned, newer) if newer else []
    if args.json:
        places = {number: [place._asdict() for place in cited[number]] for number in cited}
        document = {
            "pinned": pinned.date,
            "newer": newer.date if newer else None,
            "cited": len(cited),
            "missing": [{"number": number, "places": places[number]} for number in missing],
            "changes": [
                {**change._asdict(), "places": places[change.number]} for change in changed
            ],
        }
        print_json(document)
    else:
        for number in missing:
            print(f"{number} does not exist\n  {_listed(cited[number])}")
        for number, kind, _, detail in changed:
            print(f"{number} {kind}: {detail}\n  {_listed(cited[number])}")
        print(f"Rules cited: {len(cited)}. Not in the edition of {pinned.date}: {len(missing)}.")
        if newer:
            print(f"Changed, moved or removed in the edition of {newer.date}: {len(changed)}.")
    return 1 if missing or changed else 0


def _listed(places: list[Place]) -> str:
    more = len(places) - _MOST_PLACES
    return ", ".join(map(str, places[:_MOST_PLACES])) + (f" and {more} more" if more > 0 else "")
