"""`pychecker diff`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from pychecker.cards.audit import Change
from pychecker.cards.index import Index
from pychecker.cards.store import Store
from pychecker.checks.workers import in_worker, in_workers
from pychecker.cli import common
from pychecker.cli.cards_output import compile_with_bar
from pychecker.cli.tool_options import add_suite, counting, encodings_of, full_cards, suite_of
from pychecker.errors import InputError
from pychecker.regression.diff import Comparison, Versions
from pychecker.regression.generate import Generator, changed_words
from pychecker.regression.revisions import compiler_at, encodings_at
from pychecker.scenario.model import Scenario
from pychecker.scenario.writer import to_data, write
from pychecker.search.options import Options
from pychecker.solver import load_encodings
from pychecker.terminal import paint

# A random board that needs more is passed over: the next is likely to be cheaper.
_MOST_RANDOM_STATES = 5000
_MOST_NAMED = 20
_CHANGES = {"lost": "No longer full", "gained": "Now full", "changed": "Compiled differently"}


def configure(parser: argparse.ArgumentParser) -> None:
    add_suite(parser, nargs="*")
    parser.add_argument(
        "--rev", metavar="GIT_REV", help="compare with this revision's rules and cards"
    )
    parser.add_argument(
        "--random",
        type=common.positive(int),
        metavar="N",
        help="try up to N generated scenarios too, and shrink the first that differs",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="for --random")
    common.add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    if not args.encodings and not args.rev:
        hint = "Add --encodings or --rev."
        raise InputError("there is nothing to compare with", suggestion=hint)
    with_grammar = not args.encodings
    if not args.paths and not args.random and not with_grammar:
        raise InputError("there is nothing to run", suggestion="Name scenarios, or add --random.")
    suite, new = suite_of(args), encodings_of(args)
    old = encodings_at(args.rev, new.directory) if args.rev else load_encodings()
    versions = Versions(old, new)
    options = replace(common.options_from(args), encodings=new)
    old_suite, cards = _old_grammar(args.rev, suite) if with_grammar else (suite, {})
    compared = in_workers(versions.compare, zip(old_suite, suite, strict=True), options, args.jobs)
    given = list(counting(compared, len(suite), "scenarios"))
    generated = list(_hunt(versions, options, args)) if args.random else []
    found = [comparison for comparison in generated if comparison.difference]
    differing = sum(bool(comparison.difference) for comparison in given)
    undecided = sum(bool(c.doubts) and not c.difference for c in given)
    passed_over = sum(bool(c.doubts) and not c.difference for c in generated)
    if args.json:
        rows = [*map(_row, given), *(_row(c) | {"scenario": to_data(c.scenario)} for c in found)]
        random = {"tried": len(generated), "undecided": passed_over}
        common.print_json({"scenarios": rows, "random": random, "cards": cards})
    else:
        if with_grammar:
            _print_cards(cards)
        for comparison in [*given, *found]:
            _print(comparison, in_full=comparison in found)
        if given:
            same = len(given) - differing - undecided
            print(f"{differing} different, {same} the same, {undecided} undecided")
        if args.random:
            tried = len(generated)
            print(f"Random: {tried} tried, {len(found)} different, {passed_over} undecided")
    if differing or found:
        return 1
    return common.UNDECIDED if undecided or (args.random and passed_over == len(generated)) else 0


def _old_grammar(revision: str, suite: list[Scenario]) -> tuple[list[Scenario], dict[str, Change]]:
    """The scenarios as that revision compiled them, and the cards that now compile differently."""
    index = Index()
    with compiler_at(revision) as compiler:
        rows = dict(index) if index.is_current() else Store().compiled_rows(compile_with_bar)
        if not rows:
            cause = "the compiler has changed since the index was built, and no card has its text"
            advice = "Run `pychecker cards update`, or compare only rules with --encodings."
            raise InputError(cause, suggestion=advice)
        return compiler.recompiled(suite), compiler.changed_cards(rows)


def _print_cards(cards: dict[str, Change]) -> None:
    for change, words in _CHANGES.items():
        if names := [name for name in cards if cards[name] == change]:
            more = "; ... (--json has all)" if len(names) > _MOST_NAMED else ""
            print(f"{words} ({len(names):,}): {'; '.join(names[:_MOST_NAMED])}{more}")
    if not cards:
        print("Every card compiles as it did.")


def _hunt(versions: Versions, options: Options, args: argparse.Namespace) -> Iterator[Comparison]:
    """Comparisons of generated scenarios, up to the first that differs, which is shrunk."""
    limits = replace(options.limits, max_states=min(args.max_states, _MOST_RANDOM_STATES))
    options = replace(options, limits=limits)
    generator = Generator(full_cards(), changed_words(versions.old, versions.new))
    drafts = (generator.draft(args.seed, number) for number in range(1, args.random + 1))
    results = in_workers(versions.compare_draft, drafts, options, args.jobs)
    for number, comparison in enumerate(counting(results, args.random, "random scenarios"), 1):
        if comparison and comparison.difference:
            draft = generator.draft(args.seed, number)
            yield in_worker(versions.smallest, draft, options) or comparison
            return
        if comparison:
            yield comparison


def _row(comparison: Comparison) -> dict[str, Any]:
    scenario, (lost, gained), doubts = comparison
    return {
        "name": scenario.name,
        "file": scenario.file,
        "verdict": "different" if lost or gained else "undecided" if doubts else "same",
        "lost": [asdict(entry) for entry in lost],
        "gained": [asdict(entry) for entry in gained],
        "undecided": doubts,
    }


def _print(comparison: Comparison, in_full: bool) -> None:
    scenario, difference, doubts = comparison
    if difference or doubts:
        label = paint("DIFFERENT", "red") if difference else paint("UNDECIDED", "yellow")
        print(f"{label}  {scenario.name}")
        lines = [*difference.text(), *(f"undecided: {doubt}" for doubt in doubts)]
        print("\n".join(f"  {line}" for line in lines))
    if in_full:
        print(f"\n---\n{write(scenario)}---\n")
