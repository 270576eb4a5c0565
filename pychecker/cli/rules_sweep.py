"""`pychecker rules sweep`."""

from __future__ import annotations

import argparse
import json
import re
from collections import defaultdict
from pathlib import Path
from random import Random

from pychecker.cards.catalog import Catalog
from pychecker.cli.common import add_jobs, add_search_arguments, options_from, positive, print_json
from pychecker.cli.tool_options import counting, full_cards
from pychecker.compiler.model import Card
from pychecker.files import write_numbered
from pychecker.regression.sweep import Attempt, sweep
from pychecker.terminal import warn

_EXAMPLES = 4


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="CARD", help="default: every `full` card")
    parser.add_argument("--top", type=positive(int), metavar="N", help="only EDHREC ranks up to N")
    parser.add_argument("--sample", type=positive(int), metavar="N", help="only N cards, at random")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="for sample and choices")
    parser.add_argument(
        "--part", type=_part, metavar="K/N", help="only the Kth of N equal parts, to share the work"
    )
    parser.add_argument("--save", type=Path, metavar="DIR", help="write each fault's scenario here")
    parser.add_argument("--refusals", action="store_true", help="list the illegal steps too")
    add_jobs(parser)
    add_search_arguments(parser)


def run(args: argparse.Namespace) -> int:
    cards = _chosen_cards(args)
    faults: dict[str, list[str]] = defaultdict(list)
    refusals: dict[str, list[str]] = defaultdict(list)
    lines = faulty = 0
    for attempts in counting(
        sweep(cards, options_from(args), args.seed, args.jobs), len(cards), "cards"
    ):
        lines += len(attempts)
        faulty += any(attempt.fault for attempt in attempts)
        for attempt in attempts:
            if attempt.refusal:
                refusals[attempt.refusal].append(attempt.draft["name"])
            if attempt.fault:
                cause = ": ".join(attempt.fault)
                if cause not in faults:
                    # A sweep is long, so each new kind of fault is told at once.
                    warn(f"{cause} ({attempt.draft['name']})")
                faults[cause].append(attempt.draft["name"])
                if args.save:
                    _save(attempt, args.save)
    if args.json:
        totals = {"cards": len(cards), "lines": lines, "faulty_cards": faulty}
        groups = {"faults": _ranked(faults), "refusals": _ranked(refusals)}
        print_json(totals | groups)
    else:
        listed = {f"refused: {why}": names for why, names in refusals.items() if args.refusals}
        for cause, names in (_ranked(faults) | _ranked(listed)).items():
            print(f"{len(names):5}  {cause}\n       {'; '.join(names[:_EXAMPLES])}")
        refused = sum(map(len, refusals.values()))
        print(f"Cards: {len(cards)}, with a fault: {faulty}.", end=" ")
        print(f"Lines: {lines}, with a step that was illegal on the stock board: {refused}.")
    return 1 if faults else 0


def _chosen_cards(args: argparse.Namespace) -> list[Card]:
    catalog = Catalog()
    cards = [catalog.require(name).card for name in args.names]
    cards = cards or full_cards()
    if args.top:
        cards = [card for card in cards if card.edhrec_rank and card.edhrec_rank <= args.top]
    if args.sample:
        cards = Random(args.seed).sample(cards, min(args.sample, len(cards)))
    # Cards that are alike share most of their steps, which a worker remembers for a while.
    cards.sort(key=lambda card: repr(card.faces[0].abilities))
    part, parts = args.part or (1, 1)
    return cards[len(cards) * (part - 1) // parts : len(cards) * part // parts]


def _part(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]+)/([0-9]+)", text)
    if match is None or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"{text} is not a part, such as 2/8")
    return int(match[1]), int(match[2])


def _ranked(groups: dict[str, list[str]]) -> dict[str, list[str]]:
    commonest_first = sorted(groups, key=lambda cause: (-len(groups[cause]), cause))
    return {cause: sorted(groups[cause]) for cause in commonest_first}


def _save(attempt: Attempt, folder: Path) -> None:
    name = "-".join(re.findall(r"\w+", attempt.draft["name"].lower()))
    write_numbered(folder / f"{name}.json", f"{json.dumps(attempt.draft, indent=1)}\n".encode())
