"""`pychecker rules mutate`."""

from __future__ import annotations

import argparse
from collections import Counter
from typing import Any

from pychecker.cli.common import options_from, positive, print_json
from pychecker.cli.rules_coverage import add_traced_suite, passing_traces
from pychecker.cli.tool_options import counting, encodings_of, percentage, rules_in, share
from pychecker.regression.mutation import Fate, Hunt, sample
from pychecker.solver import Encodings
from pychecker.terminal import paint


def configure(parser: argparse.ArgumentParser) -> None:
    add_traced_suite(parser)
    parser.add_argument(
        "--sample", type=positive(int), default=300, metavar="N", help="mutants (default: 300)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="for the sample")
    parser.add_argument(
        "--tries",
        type=positive(int),
        metavar="N",
        help="the most scenarios for one mutant (default: all that might kill it)",
    )
    parser.add_argument(
        "--min", type=percentage, default=0, metavar="PERCENT", help="fail if fewer are killed"
    )


def run(args: argparse.Namespace) -> int:
    encodings = encodings_of(args)
    mutants = sample(encodings, rules_in(encodings, args.only), args.sample, args.seed)
    hunt = Hunt(encodings, options_from(args), passing_traces(args, encodings), args.tries)
    fates = sorted(counting(hunt.fates(mutants, args.jobs), len(mutants), "mutants"))
    rows = [_row(encodings, fate, args.tries) for fate in fates]
    survivors = [row for row in rows if row["killer"] is None]
    kills = [row for row in rows if row["killer"] is not None]
    if args.json:
        print_json({"seed": args.seed, "survivors": survivors, "killed": kills})
    else:
        for row in survivors:
            place = paint(f"{row['file']}:{row['line']}", "bold")
            change = f"{row['kind']} `{row['part']}`" if row["part"] else row["kind"]
            tried = (
                f"survived {row['tried']} of the {row['candidates']} scenarios that might kill it"
            )
            print(f"{place}: {change}: {tried}\n    {row['mutant'] or row['rule']}")
        ways = Counter(row["how"] for row in kills).most_common()
        by = "".join(f", {count} {how}" for how, count in ways)
        print(f"Mutants killed: {share(len(kills), len(rows))}{by}")
    return 1 if 100 * len(kills) < args.min * len(rows) else 0


def _row(encodings: Encodings, fate: Fate, tries: int | None) -> dict[str, Any]:
    rule = encodings.rules[fate.mutant.rule]
    row = {
        "file": rule.file,
        "line": rule.line,
        "rule": rule.text,
        "kind": fate.mutant.kind,
        "part": fate.mutant.part,
        "mutant": fate.mutant.text,
        "candidates": fate.candidates,
        "killer": fate.killer,
    }
    tried = min(fate.candidates, tries or fate.candidates)
    return row | ({"tried": tried} if fate.killer is None else {"how": fate.how})
