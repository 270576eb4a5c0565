"""Whether the bounds of unread text cover every ability that does compile.

    python -m benchmarks.withholding ../shared/data/oracle-cards.jsonl.gz [--every N] [--jobs N]

The exit status is 1 if some bound is too narrow.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from pychecker.cards.batch import in_parallel
from pychecker.cards.catalog import Catalog
from pychecker.cards.sources import read_cards
from pychecker.cards.support import support_of
from pychecker.compiler.model import OracleCard
from pychecker.regression.withholding import TooNarrow, too_narrow


def withhold(cards: Sequence[OracleCard]) -> dict[str, list[TooNarrow]]:
    """For each `full` card, what its bounds leave out."""
    catalog = Catalog()
    compiled = ((oracle, catalog.require(oracle.name).card) for oracle in cards)
    return {
        oracle.name: list(too_narrow(oracle, card))
        for oracle, card in compiled
        if support_of(card) == "full" and card.name == oracle.name
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("cards", type=Path, help="the card data")
    parser.add_argument("--every", type=int, default=1, help="try only every Nth card")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    found = in_parallel(withhold, read_cards(args.cards).cards[:: args.every], jobs=args.jobs)
    for name, text, missed in (miss for misses in found.values() for miss in misses):
        print(f"{name}: {missed}: {text}")
    failures = sum(map(bool, found.values()))
    print(f"{failures} of {len(found)} supported cards have a bound that is too narrow")
    return int(failures > 0)


if __name__ == "__main__":
    raise SystemExit(main())
