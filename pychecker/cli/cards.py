"""`pychecker cards`: its arguments, and which function carries out each action."""

from __future__ import annotations

import argparse
import json
import os
from collections.abc import Callable
from pathlib import Path

from pychecker.cards.index import EMBEDDED
from pychecker.cli import cards_audit, cards_coverage, cards_data, cards_show
from pychecker.cli.cards_output import Answer

SCRYFALL = "https://api.scryfall.com/bulk-data"


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(
        name: str, act: Callable[[argparse.Namespace], Answer], summary: str
    ) -> argparse.ArgumentParser:
        child = actions.add_parser(name, help=summary, description=summary)
        child.add_argument("--json", action="store_true", help="print JSON")
        child.set_defaults(act=act)
        return child

    show = action("show", cards_show.show, "say what was understood of each ability of a card")
    show.add_argument("name", nargs="+", metavar="NAME", help="a card's name, or a face's")

    listing = action("list", cards_show.list_cards, "list every card with its support")
    listing.add_argument("--support", choices=["full", "partial"], help="only these cards")

    coverage = action("coverage", cards_coverage.coverage, "measure support, or check a decklist")
    coverage.add_argument("decklist", nargs="?", metavar="DECKLIST", help="a file, or - for stdin")
    coverage.add_argument(
        "--top", type=_count, default=20, metavar="N", help="how many unsupported wordings to list"
    )

    update = action("update", cards_data.update, "download and compile Scryfall's Oracle cards")
    update.add_argument(
        "--url",
        default=os.environ.get("PYCHECKER_SCRYFALL_URL") or SCRYFALL,
        help="the bulk-data listing (default: PYCHECKER_SCRYFALL_URL, or else Scryfall's)",
    )

    load = action("import", cards_data.import_file, "compile cards from a Scryfall or MTGJSON file")
    for child in (update, load):
        child.add_argument("--replace", action="store_true", help="drop cards imported earlier")

    build = action("build", cards_data.build, "rebuild the embedded index (for developers)")
    build.add_argument("--check", action="store_true", help="write nothing; exit 1 if it is stale")
    build.add_argument(
        "--spot-check",
        type=_interval,
        metavar="N",
        help="as --check, but recompile only every Nth card",
    )
    build.add_argument("--index", type=Path, default=EMBEDDED, metavar="DIR", help="build it here")

    audit = action("audit", cards_audit.audit, "try the grammar on imported cards (for developers)")
    audit.add_argument(
        "--match",
        type=cards_audit.pattern,
        metavar="REGEX",
        help="only cards whose name or text has this",
    )
    audit.add_argument(
        "--support", choices=["full", "partial"], help="only cards that are so in the index"
    )
    audit.add_argument("--changes", action="store_true", help="show what differs from the index")
    audit.add_argument("--index", type=Path, default=EMBEDDED, metavar="DIR", help="another index")
    audit.add_argument(
        "--top", type=_count, default=20, metavar="N", help="how many obstacles to list"
    )
    audit.add_argument(
        "--rare",
        type=_count,
        default=-1,
        metavar="N",
        help="list the productions that serve at most N cards",
    )
    audit.add_argument("--jobs", type=_interval, metavar="N", help="processes (default: all cores)")

    for child in (load, build):
        child.add_argument("file", type=Path, metavar="FILE", help="JSON or JSON Lines, or gzipped")


def run(args: argparse.Namespace) -> int:
    answer: Answer = args.act(args)
    if args.json:
        print(json.dumps(answer.data, indent=2))
    elif answer.lines:
        print("\n".join(answer.lines))
    return answer.status


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text} is not a whole number")
    return int(text)


def _interval(text: str) -> int:
    if _count(text) == 0:
        raise argparse.ArgumentTypeError(f"{text} is not above zero")
    return int(text)
