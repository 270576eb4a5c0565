"""`pychecker rules mutate`."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

from pychecker.cli.common import options_from, positive, print_json
from pychecker.cli.tool_options import (
    add_rule_filter,
    add_suite,
    counting,
    encodings_of,
    percentage,
    rules_in,
    share,
    suite_of,
    warn_left_out,
)
from pychecker.errors import InputError
from pychecker.regression.mutation.campaign import Fate, Hunt, all_mutants, sample
from pychecker.regression.mutation.equivalence import Prover
from pychecker.regression.mutation.mutants import Mutant
from pychecker.solver import Encodings
from pychecker.solver.declarations import load_declarations
from pychecker.terminal import paint


def configure(parser: argparse.ArgumentParser) -> None:
    add_suite(parser)
    add_rule_filter(parser)
    parser.add_argument(
        "--sample", type=positive(int), default=300, metavar="N", help="mutants (default: 300)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="for the sample")
    parser.add_argument(
        "--survivors",
        type=Path,
        metavar="FILE",
        help="in place of a sample, the survivors of an earlier run's --json",
    )
    parser.add_argument(
        "--tries",
        type=positive(int),
        metavar="N",
        help="give up on a mutant that N scenarios have met and not noticed (default: never)",
    )
    parser.add_argument(
        "--min", type=percentage, default=0, metavar="PERCENT", help="fail if fewer are killed"
    )


def run(args: argparse.Namespace) -> int:
    encodings, suite = encodings_of(args), suite_of(args)
    mutants = _chosen_mutants(encodings, args)
    prover = Prover(encodings, load_declarations(encodings.directory).arities)
    harmless = sorted(filter(prover.changes_only_speed, mutants))
    hunt = Hunt(encodings, (mutant for mutant in mutants if mutant not in harmless), args.tries)
    for _ in counting(hunt.run(suite, options_from(args), args.jobs), len(suite), "scenarios"):
        pass
    hunt.lint_survivors()
    warn_left_out(hunt.left_out)
    rows = [_row(encodings, mutant, hunt.fates[mutant]) for mutant in sorted(hunt.fates)]
    survivors = [row for row in rows if row["killer"] is None]
    kills = [row for row in rows if row["killer"] is not None]
    if args.json:
        proved = [_row(encodings, mutant, Fate()) for mutant in harmless]
        print_json(
            {"seed": args.seed, "survivors": survivors, "killed": kills, "only_speed": proved}
        )
    else:
        for row in survivors:
            _print_survivor(row)
        ways = Counter(row["how"] for row in kills).most_common()
        by = "".join(f", {count} {how}" for how, count in ways)
        print(f"Mutants killed: {share(len(kills), len(rows))}{by}")
        if harmless:
            print(f"Counted apart, as they are proved to change only speed: {len(harmless)}")
    return 1 if 100 * len(kills) < args.min * len(rows) else 0


def _chosen_mutants(encodings: Encodings, args: argparse.Namespace) -> list[Mutant]:
    mutants = all_mutants(encodings, rules_in(encodings, args.only))
    if args.survivors is None:
        return sample(encodings, mutants, args.sample, args.seed)
    earlier = _read_survivors(args.survivors)
    return [each for each in mutants if (encodings.rules[each.rule].text, each.text) in earlier]


def _read_survivors(path: Path) -> set[tuple[str, str]]:
    advice = "Write it with `pychecker rules mutate --json`."
    try:
        return {(row["rule"], row["mutant"]) for row in json.loads(path.read_bytes())["survivors"]}
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", str(path), None, advice) from None
    except (ValueError, KeyError, TypeError):
        raise InputError("this lists no survivors", str(path), None, advice) from None


def _row(encodings: Encodings, mutant: Mutant, fate: Fate) -> dict[str, Any]:
    rule = encodings.rules[mutant.rule]
    row = {
        "file": rule.file,
        "line": rule.line,
        "rule": rule.text,
        "kind": mutant.kind,
        "part": mutant.part,
        "mutant": mutant.text,
        "tried": fate.tried,
        "killer": fate.killer,
    }
    return row | ({"how": fate.how} if fate.how else {})


def _print_survivor(row: dict[str, Any]) -> None:
    place = paint(f"{row['file']}:{row['line']}", "bold")
    change = f"{row['kind']} `{row['part']}`" if row["part"] else row["kind"]
    tried = row["tried"]
    effect = f"went unnoticed in {tried} scenario{'s' * (tried != 1)}"
    print(f"{place}: {change}: {effect if tried else 'changed no step'}")
    print(f"    {row['mutant'] or row['rule']}")
