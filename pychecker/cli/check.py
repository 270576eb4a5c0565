"""`pychecker check`."""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pychecker.checks.results import ScenarioResult, Verdict, gravest
from pychecker.cli import EXIT_STATUS, common
from pychecker.cli.progress import ProgressLine
from pychecker.errors import InputError
from pychecker.regression.snapshots import Checked, check_suite, match_snapshots
from pychecker.report.rulings import brief_text
from pychecker.report.verdicts import scenario_json, summary_text
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable, read_file, scenario_files
from pychecker.terminal import warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files, folders, or - for input")
    common.add_name_filter(parser)
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="give the reasons for passing checks too"
    )
    parser.add_argument("--brief", action="store_true", help="print a short ruling for each check")
    parser.add_argument("-q", "--quiet", action="store_true", help="hide passing scenarios")
    parser.add_argument(
        "--update", action="store_true", help="record each scenario's outcomes as its snapshot"
    )
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write JUnit XML too")
    common.add_save_argument(parser, "each witness and counterexample")
    common.add_jobs(parser)
    common.add_json_argument(parser)
    common.add_search_arguments(parser)


def run(args: argparse.Namespace) -> int:
    verdicts: list[Verdict] = []
    documents = []
    junit = None
    if args.junit:
        from pychecker.regression.junit import JUNIT, JUnitReport

        JUNIT.check(args.junit)
        junit = JUnitReport()
    for checked in _results(_scenarios(args), args):
        result = checked.result
        verdicts.append(result.verdict)
        if junit:
            junit.add(result, checked.text())
        if args.json:
            documents.append(scenario_json(result) | {"snapshot": checked.remarks})
        elif args.brief:
            print("\n".join(brief_text(result)), flush=True)
        elif result.verdict != "pass" or checked.remarks or not args.quiet:
            print("\n".join(checked.text(args.verbose)), flush=True)
        if args.save:
            _save(result, args)
    if not verdicts:
        raise InputError(f"no scenario has {args.name!r} in its name")
    if junit:
        junit.write(args.junit)
    if args.json:
        common.print_json({"scenarios": documents})
    elif not args.brief:
        print(summary_text(verdicts))
    return EXIT_STATUS[gravest(verdicts)]


def _save(result: ScenarioResult, args: argparse.Namespace) -> None:
    from pychecker.report.saving import save_evidence

    for path in save_evidence(result, common.options_from(args), args.save):
        warn(f"saved {path}")


def _scenarios(args: argparse.Namespace) -> Iterator[Scenario | Unreadable]:
    for file in scenario_files(args.paths):
        scenarios, orphans = match_snapshots(read_file(file), recording=args.update)
        for path in orphans:
            warn(f"warning: no scenario has this snapshot; was one renamed? {path}")
        yield from (scenario for scenario in scenarios if common.is_wanted(scenario, args))


def _results(
    scenarios: Iterable[Scenario | Unreadable], args: argparse.Namespace
) -> Iterator[Checked]:
    with ProgressLine() as line:
        options = replace(
            common.options_from(args), progress=line.show, reasons=args.verbose or args.brief
        )
        for result in check_suite(scenarios, options, args.jobs, "all" if args.update else None):
            line.clear()
            yield result
