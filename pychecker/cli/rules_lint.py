"""`pychecker rules lint`."""

from __future__ import annotations

import argparse

from pychecker.cli.common import print_json
from pychecker.cli.tool_options import add_encodings
from pychecker.lint.diagnostics import diagnose
from pychecker.solver.encodings import default_directory
from pychecker.terminal import paint


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("only", nargs="*", metavar="PART", help="only files whose path has this")
    add_encodings(parser)


def run(args: argparse.Namespace) -> int:
    directory = args.encodings or default_directory()
    findings = [
        finding
        for finding in diagnose(directory)
        if not args.only or any(part in str(directory / finding.file) for part in args.only)
    ]
    errors = sum(finding.severity == "error" for finding in findings)
    if args.json:
        print_json({"findings": [finding._asdict() for finding in findings]})
    else:
        for file, line, severity, _, cause, suggestion in findings:
            label = paint(severity, "red" if severity == "error" else "yellow")
            print(f"{file}:{line}: {label}: {cause}. {suggestion}")
        print(f"errors: {errors}, warnings: {len(findings) - errors}")
    return 2 if errors else 1 if findings else 0
