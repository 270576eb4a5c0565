"""`pychecker export`."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from pychecker.checks.results import gravest
from pychecker.checks.workers import in_workers
from pychecker.cli import EXIT_STATUS
from pychecker.cli.common import options_from
from pychecker.cli.tool_options import add_suite, counting, suite_of
from pychecker.regression.export import EXPORT, export_scenario, suite_document
from pychecker.terminal import warn


def configure(parser: argparse.ArgumentParser) -> None:
    add_suite(parser)
    parser.add_argument("-o", dest="output", type=Path, metavar="FILE", help="default: print it")
    parser.add_argument("--json", action="store_true", help="(the output is always JSON)")


def run(args: argparse.Namespace) -> int:
    if args.output:
        EXPORT.check(args.output)
    suite = suite_of(args)
    results = in_workers(export_scenario, suite, options_from(args), args.jobs)
    exported = list(counting(results, len(suite), "scenarios"))
    for name, verdict, case in exported:
        if case is None:
            warn(f"left out ({verdict}): {name}")
    text = json.dumps(suite_document(exported), indent=1)
    if args.output:
        EXPORT.write(args.output, f"{text}\n".encode())
    else:
        print(text)
    return EXIT_STATUS[gravest([result.verdict for result in exported])]
