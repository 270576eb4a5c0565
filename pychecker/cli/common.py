"""What the commands that play scenarios share: their arguments, and what is made of those."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from pychecker.checks.workers import in_worker, usable_cores
from pychecker.cli import EXIT_STATUS
from pychecker.cli.progress import ProgressLine
from pychecker.errors import InputError
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable, read_file
from pychecker.search.options import REDUCTIONS, Limits, Options

if TYPE_CHECKING:
    from pychecker.checks.results import Coverage

Number = TypeVar("Number", int, float)
Job = TypeVar("Job")
Result = TypeVar("Result")

UNDECIDED = EXIT_STATUS["undecided"]
JSON_VERSION = 1


def add_question_arguments(parser: argparse.ArgumentParser) -> None:
    """All that a command needs to ask one question of one scenario."""
    add_scenario_arguments(parser)
    add_json_argument(parser)
    add_search_arguments(parser)


def answer(question: Callable[[Scenario, Options], Result], args: argparse.Namespace) -> Result:
    """Ask it of the scenario that the arguments give."""
    return ask(question, scenario_from(args), args)


def ask(question: Callable[[Job, Options], Result], job: Job, args: argparse.Namespace) -> Result:
    """Ask it in a worker process, showing progress."""
    with ProgressLine() as line:
        return in_worker(question, job, replace(options_from(args), progress=line.show))


def exit_status(coverage: Coverage, decided: bool) -> int:
    """For a question without checks, which fails only if the script cannot be played at all."""
    if coverage.no_line:
        return EXIT_STATUS["fail"]
    return EXIT_STATUS["pass" if decided else "undecided"]


def add_scenario_arguments(parser: argparse.ArgumentParser) -> None:
    """One scenario: from a file, standard input, or the command line itself."""
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a scenario, or - for standard input"
    )
    add_name_filter(parser)
    for flag, whose in (("--you", "your"), ("--opponent", "the opponent's")):
        help_text = f"instead of a file: a permanent on {whose} battlefield (repeat for more)"
        parser.add_argument(flag, action="append", default=[], metavar="CARD", help=help_text)


def add_name_filter(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-k", dest="name", default="", metavar="TEXT", help="only scenarios whose name holds TEXT"
    )


def add_jobs(parser: argparse.ArgumentParser) -> None:
    help_text = "how many scenarios to run at once (default: one for each core)"
    parser.add_argument(
        "-j", "--jobs", type=positive(int), default=usable_cores(), metavar="N", help=help_text
    )


def add_save_argument(parser: argparse.ArgumentParser, what: str) -> None:
    help_text = f"write {what} there, as a scenario that replays just that line"
    parser.add_argument("--save", type=Path, metavar="DIR", help=help_text)


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_search_arguments(parser: argparse.ArgumentParser) -> None:
    """Limits, reductions, and another copy of the rules."""
    group = parser.add_argument_group("search")
    defaults = Limits()
    for flag, kind, default, metavar, what in (
        ("--timeout", float, defaults.timeout, "SECONDS", "time for each scenario"),
        ("--max-states", int, defaults.max_states, "N", "states for each scenario"),
        ("--memory", int, defaults.memory_mb, "MB", "memory for each scenario"),
        ("--max-repeats", int, defaults.max_repeats, "N", "rounds of a loop that only grows"),
    ):
        help_text = f"the most {what} (default: {default:.10g})"
        group.add_argument(
            flag, type=positive(kind), default=default, metavar=metavar, help=help_text
        )
    group.add_argument(
        "--without",
        action="append",
        default=[],
        choices=[*REDUCTIONS],
        metavar="REDUCTION",
        help=f"switch off one of: {', '.join(REDUCTIONS)}",
    )
    group.add_argument("--encodings", type=Path, metavar="DIR", help="another copy of the rules")


def positive(kind: Callable[[str], Number]) -> Callable[[str], Number]:
    """An argument type for a number above zero."""

    def number(text: str) -> Number:
        try:
            value = kind(text)
        except ValueError:
            wanted = "a whole number" if kind is int else "a number"
            raise argparse.ArgumentTypeError(f"{text!r} is not {wanted}") from None
        if not value > 0:
            raise argparse.ArgumentTypeError(f"{text} is not above zero")
        return value

    return number


def options_from(args: argparse.Namespace) -> Options:
    limits = Limits(args.timeout, args.max_states, args.memory, args.max_repeats)
    return Options(limits, frozenset(args.without), args.encodings)


def scenario_from(args: argparse.Namespace) -> Scenario:
    """The one scenario of the flags, or of the file with `-k`. A whole name beats a part."""
    if bool(args.you or args.opponent) == bool(args.file):
        cause = "give a file or --you and --opponent" + (", not both" if args.file else "")
        example = 'For example: --you Forest --you Island --opponent "Blood Moon"'
        raise InputError(cause, suggestion=example)
    if not args.file:
        from pychecker.scenario.flags import from_flags

        return from_flags(args.you, args.opponent)
    everything = read_file(args.file)
    found = [s for s in everything if s.name.casefold() == args.name.casefold()]
    found = found or [s for s in everything if is_wanted(s, args)]
    if len(found) != 1:
        cause = f"{len(found)} scenarios have {args.name!r} in their name"
        names = "; ".join(scenario.name for scenario in (found or everything)[:5])
        raise InputError(
            cause if args.name else f"this file holds {len(found)} scenarios, but one is needed",
            everything[0].file,
            suggestion=f"Pick one with -k and part of its name: {names}",
        )
    if isinstance(found[0], Unreadable):
        raise found[0].error
    return found[0]


def is_wanted(scenario: Scenario | Unreadable, args: argparse.Namespace) -> bool:
    """Whether `-k` lets a scenario through. What cannot be read is never hidden as a whole file."""
    whole_file = (
        isinstance(scenario, Unreadable) and Path(scenario.file or "").stem == scenario.name
    )
    return whole_file or args.name.casefold() in scenario.name.casefold()


def print_json(document: dict[str, Any]) -> None:
    print(json_text(document))


def json_text(document: dict[str, Any]) -> str:
    # A count of orders can have more digits than Python prints by default.
    sys.set_int_max_str_digits(0)
    return json.dumps({"version": JSON_VERSION} | document, indent=2)
