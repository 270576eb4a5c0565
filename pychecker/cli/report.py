"""`pychecker report`."""

from __future__ import annotations

import argparse
from pathlib import Path

from pychecker.checks.outcomes import find_outcomes
from pychecker.checks.results import gravest
from pychecker.checks.run import check_with_reasons
from pychecker.checks.why import explain_mana
from pychecker.cli import EXIT_STATUS, common
from pychecker.errors import InputError
from pychecker.report.page import PAGE, Findings, Format, render

_FORMATS: dict[str, Format] = {
    ".html": "html",
    ".htm": "html",
    ".md": "markdown",
    ".markdown": "markdown",
}


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_scenario_arguments(parser)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="PAGE", help="a .html or .md file (default: print it)"
    )
    parser.add_argument(
        "--format",
        choices=["html", "markdown"],
        help="default: by the file's ending, and Markdown when printing",
    )
    common.add_search_arguments(parser)


def run(args: argparse.Namespace) -> int:
    form, scenario = _format(args), common.scenario_from(args)
    checked = common.ask(check_with_reasons, scenario, args)
    if checked.error:
        raise checked.error
    played = common.ask(find_outcomes, scenario, args)
    mana = common.ask(explain_mana, scenario, args)
    page = render(Findings(checked, mana, played), form)
    if args.output:
        PAGE.write(args.output, page.encode(errors="replace"))
        print(f"Wrote {args.output}.")
    elif form == "html":
        # The page declares UTF-8, which standard output may not be.
        print(page.encode("ascii", "xmlcharrefreplace").decode(), end="")
    else:
        print(page, end="")
    decided = played.complete and mana.survey.decided
    return EXIT_STATUS[gravest([checked.verdict, "pass" if decided else "undecided"])]


def _format(args: argparse.Namespace) -> Format:
    """Also refuses, before any search, a file that must not or cannot be written."""
    output: Path | None = args.output
    if output is None:
        return args.format or "markdown"
    PAGE.check(output)
    if not output.parent.is_dir():
        raise InputError("there is no such folder", str(output.parent))
    form: Format | None = args.format or _FORMATS.get(output.suffix.lower())
    if form is None:
        hint = "End its name in .html or .md, or give --format."
        raise InputError("the page's format is not clear", str(output), suggestion=hint)
    return form
