"""`pychecker check`."""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import replace

from pychecker.checks.results import EXIT_STATUS, ScenarioResult, Verdict, gravest
from pychecker.checks.run import check_all
from pychecker.checks.workers import usable_cores
from pychecker.cli import common
from pychecker.cli.progress import ProgressLine
from pychecker.errors import InputError
from pychecker.report.verdicts import scenario_json, scenario_text, summary_text
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable, read_file, scenario_files


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files, folders, or - for input")
    common.add_name_filter(parser)
    parser.add_argument("-v", "--verbose", action="store_true", help="show passing checks too")
    parser.add_argument("-q", "--quiet", action="store_true", help="hide passing scenarios")
    parser.add_argument(
        "-j",
        "--jobs",
        type=common.positive(int),
        default=usable_cores(),
        metavar="N",
        help="how many scenarios to check at once (default: one for each core)",
    )
    common.add_json_argument(parser)
    common.add_search_arguments(parser)


def run(args: argparse.Namespace) -> int:
    scenarios = (
        scenario
        for file in scenario_files(args.paths)
        for scenario in read_file(file)
        if common.is_wanted(scenario, args)
    )
    verdicts: list[Verdict] = []
    documents = []
    for result in _results(scenarios, args):
        verdicts.append(result.verdict)
        if args.json:
            documents.append(scenario_json(result))
        elif result.verdict != "pass" or not args.quiet:
            print("\n".join(scenario_text(result, args.verbose)), flush=True)
    if not verdicts:
        raise InputError(f"no scenario has {args.name!r} in its name")
    if args.json:
        common.print_json({"scenarios": documents})
    else:
        print(summary_text(verdicts))
    return EXIT_STATUS[gravest(verdicts)]


def _results(
    scenarios: Iterable[Scenario | Unreadable], args: argparse.Namespace
) -> Iterator[ScenarioResult]:
    with ProgressLine() as line:
        options = replace(common.options_from(args), progress=line.show)
        for result in check_all(scenarios, options, args.jobs):
            line.clear()
            yield result
