"""The results of `check`, as text and as JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pychecker.checks.results import CheckResult, Coverage, Dropped, ScenarioResult, Verdict
from pychecker.report import shortfalls
from pychecker.report.findings import finding_words
from pychecker.report.lines import walk_through
from pychecker.report.loops import chance_json, chance_words, loop_json, loop_outline
from pychecker.report.outline import Item, indented, outline_json, outline_text
from pychecker.report.rules import glossary
from pychecker.report.rulings import reasons_outline, rulings_of
from pychecker.report.strategies import breaks_outline, strategy_heading, strategy_outline
from pychecker.report.wording import Wording
from pychecker.scenario.model import CanLoop, CannotDecide, Cites, Count, Explains, InLayers, Moves
from pychecker.search.lines import Line
from pychecker.terminal import Style, paint

_STYLES: dict[Verdict, Style] = {
    "pass": "green",
    "fail": "red",
    "error": "red",
    "undecided": "yellow",
}
_MOST_EVENTS = 40


def scenario_text(result: ScenarioResult, verbose: bool = False) -> Iterator[str]:
    yield f"{paint(result.verdict.upper(), _STYLES[result.verdict])}  {result.name}"
    if result.error or result.scenario is None:
        yield from indented(str(result.error).splitlines())
        return
    wording = Wording(result.scenario)
    yield from outline_text(coverage_outline(wording, result.coverage), "  ")
    for check in result.checks:
        if verbose or (check.verdict != "pass" and not result.coverage.no_line):
            place = paint(f"({result.file}:{check.check.line})", "dim")
            yield f"  {paint(check.verdict, _STYLES[check.verdict])}: {check.check.text}  {place}"
            most = None if verbose else _MOST_EVENTS
            yield from outline_text(check_outline(wording, check, result.coverage, most), "    ")
    yield from indented(_advice(wording, result))


def _advice(wording: Wording, result: ScenarioResult) -> list[str]:
    doubts = [*result.coverage.doubts, *(doubt for one in result.checks for doubt in one.doubts)]
    return shortfalls.advice(wording, doubts) if result.verdict == "undecided" else []


def coverage_outline(wording: Wording, coverage: Coverage) -> Iterator[Item]:
    """What a reader must know about the lines that an answer does not cover."""
    yield from map(Item, shortfalls.ignored_words(wording))
    if coverage.no_line == "assumed away":
        yield Item("no line of play meets the assumptions")
    which = "every line is dropped" if coverage.no_line else "some lines are dropped"
    told = (_refusal(wording, dropped, f"{which}: ") for dropped in coverage.dropped)
    yield from dict.fromkeys(told)
    if coverage.unknown_unplayed:
        yield Item("unknown cards in hands are never played")
    if coverage.endless:
        yield Item("some lines can go round a loop for ever")
    yield from (
        Item(f"undecided: {why}") for why in shortfalls.doubts_words(wording, coverage.doubts)
    )


def check_outline(
    wording: Wording, result: CheckResult, coverage: Coverage, most: int | None = None
) -> Iterator[Item]:
    """The evidence for a verdict, leaving out what `coverage` says of the whole scenario."""
    findings = result.reasons.findings if result.reasons else result.findings
    yield from (Item(finding_words(wording, finding)) for finding in findings)
    yield from reasons_outline(wording, result.reasons) if result.reasons else ()
    if result.counts and isinstance(result.check, Count):
        counts = ", ".join(f"{count:,}" for count in result.counts)
        yield Item(f"{result.check.of}: found {counts}{' so far' * bool(coverage.doubts)}")
    yield from [Item(chance_words(result.chance))] if result.chance else ()
    yield from (loop_outline(wording, loop) for loop in result.loops)
    if result.verdict == "fail" and isinstance(result.check, CanLoop) and not result.loops:
        yield Item(f"it is proved that there is no loop for {result.check.gain}")
    found = ", ".join(result.found)
    if result.verdict == "fail" and isinstance(result.check, CannotDecide):
        yield Item(f"it is undecided only because of {found}" if found else "it is decided")
    if result.verdict == "fail" and isinstance(result.check, Cites):
        yield Item(f"cited: {found or 'no rule'}")
    if result.verdict == "fail" and isinstance(result.check, Explains):
        yield Item(f"explained by: {found}")
    if result.verdict == "fail" and isinstance(result.check, InLayers | Moves):
        yield Item(f"listed: {found or 'nothing'}")
    yield from (_refusal(wording, refusal) for refusal in result.refusals)
    known = shortfalls.doubts_words(wording, coverage.doubts)
    doubts = shortfalls.doubts_words(wording, result.doubts)
    yield from (Item(f"undecided: {why}") for why in doubts if why not in known)
    if result.strategy and (parts := breaks_outline(wording, result.strategy)):
        yield Item("where the script can be broken:", parts=tuple(parts))
    elif result.strategy:
        parts = strategy_outline(wording, result.strategy)
        yield Item(f"{strategy_heading(wording, result.strategy)}:", parts=tuple(parts))
    line = evidence_of(result)
    if line and (parts := walk_through(wording, line, most)):
        yield Item(f"{evidence_name(result)}:", parts=tuple(parts))


def evidence_of(result: CheckResult) -> Line | None:
    """The line that shows a verdict: for a strategy, one in which it is followed."""
    points = result.strategy.points if result.strategy else ()
    shown = result.line or next((point.line for point in points if point.line), None)
    return shown or (result.reasons.line if result.reasons else None)


def evidence_name(result: CheckResult) -> str:
    if result.strategy:
        return "one such line"
    if result.line is None:
        return "what happens" if result.reasons and result.reasons.is_only else "one line"
    return "counterexample" if result.verdict == "fail" else "witness"


def summary_text(verdicts: Sequence[Verdict]) -> str:
    counts = Counter(verdicts)
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in _STYLES if counts[verdict])


def scenario_json(result: ScenarioResult) -> dict[str, Any]:
    found: dict[str, Any] = {"name": result.name, "file": result.file, "verdict": result.verdict}
    if result.error or result.scenario is None:
        return found | {"error": str(result.error)}
    wording = Wording(result.scenario)
    checks = [_check_json(wording, check) for check in result.checks]
    for check, told, ruling in zip(result.checks, checks, rulings_of(result), strict=True):
        said = ruling._asdict() | {"facts": outline_json(ruling.facts)}
        told["ruling"] = said if check.reasons else None
    return found | {"checks": checks} | coverage_json(wording, result.coverage)


def coverage_json(wording: Wording, coverage: Coverage) -> dict[str, Any]:
    return {
        "states": coverage.states,
        "limit": coverage.limit and coverage.limit.name,
        "dropped": [_dropped_json(wording, dropped) for dropped in coverage.dropped],
        "undecided": shortfalls.doubts_words(wording, coverage.doubts),
        "unsupported": shortfalls.unsupported_cards(coverage.doubts),
        "endless": coverage.endless,
        "unknown_unplayed": coverage.unknown_unplayed,
        "ignored": list(wording.scenario.ignore),
    }


def _check_json(wording: Wording, result: CheckResult) -> dict[str, Any]:
    line, strategy = evidence_of(result), result.strategy
    return {
        "check": result.check.text,
        "line": result.check.line,
        "verdict": result.verdict,
        "findings": [finding_words(wording, finding) for finding in result.findings],
        "counts": list(result.counts),
        "odds": result.chance and chance_json(result.chance),
        "loops": [loop_json(wording, loop) for loop in result.loops],
        "illegal": [_dropped_json(wording, refusal) for refusal in result.refusals],
        "undecided": shortfalls.doubts_words(wording, result.doubts),
        "walk_through": line and outline_json(walk_through(wording, line)),
        "strategy": strategy and outline_json(strategy_outline(wording, strategy)),
        "breaks": outline_json(breaks_outline(wording, strategy)) if strategy else [],
    }


def _dropped_json(wording: Wording, dropped: Dropped) -> dict[str, Any]:
    reasons = [{"rule": rule, "text": fact} for rule, fact in shortfalls.refusals(wording, dropped)]
    step = dropped.step
    return {"step": step and step.text, "line": step and step.line, "reasons": reasons}


def _refusal(wording: Wording, dropped: Dropped, prefix: str = "") -> Item:
    rules = glossary(rule for rule, _ in dropped.illegal)
    parts = tuple(Item(f"rule {rule}: {summary}") for rule, summary in rules.items())
    return Item(prefix + shortfalls.dropped_words(wording, dropped), kind="illegal", parts=parts)
