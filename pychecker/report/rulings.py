"""A brief ruling: the question, the answer, and the few facts and rules that decide it."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pychecker.checks.results import CheckResult, Finding, Reasons, ScenarioResult
from pychecker.report import shortfalls
from pychecker.report.english import sentence
from pychecker.report.findings import finding_words
from pychecker.report.layers import layer_items
from pychecker.report.lines import BETWEEN_RESOLUTIONS, RESOLUTIONS, told
from pychecker.report.loops import chance_words
from pychecker.report.outline import Item, outline_text
from pychecker.report.questions import comparison_words, question_words
from pychecker.report.wording import Wording
from pychecker.scenario.model import CanLoop, Compare, Force, PlayerReference, Property, Quantified
from pychecker.search.lines import Line
from pychecker.terms import Term, arguments, subterms

_MOST_FACTS = 3
_GENERAL_RULES = ("603.2", "614.1", "614.12")
# What is told of the very thing that is asked about counts for this much more.
_ABOUT_THE_SUBJECT = 2
# The layers that bear on a property. Any may, through what applies to what.
_LAYERS = {
    "controller": ("control",),
    "colors": ("copiable", "colors"),
    "is": ("copiable", "types"),
    "has": ("copiable", "types", "abilities"),
    "could_produce": ("copiable", "types", "abilities"),
    **dict.fromkeys(("power", "toughness"), ("copiable", "base_sizes", "boosts", "switches")),
}


class Ruling(NamedTuple):
    question: str
    answer: str
    facts: tuple[Item, ...]


def rulings_of(result: ScenarioResult) -> list[Ruling]:
    """One for each check."""
    if result.scenario is None:
        return []
    wording = Wording(result.scenario)
    dropped = result.coverage.dropped[:1] if result.coverage.no_line else ()
    illegal = [Item(f, rule) for one in dropped for rule, f in shortfalls.refusals(wording, one)]
    return [
        Ruling(question_words(wording, check.check), "That can't be done.", tuple(illegal))
        if illegal
        else _ruling(wording, check)
        for check in result.checks
    ]


def brief_text(result: ScenarioResult) -> Iterator[str]:
    if result.error:
        yield f"error: {result.error}"
    for ruling in rulings_of(result):
        yield f"Q: {ruling.question}"
        yield f"A: {ruling.answer}"
        yield from outline_text(ruling.facts, "- ")
        yield ""
    if result.scenario:
        yield from shortfalls.ignored_words(Wording(result.scenario))


def reasons_outline(wording: Wording, reasons: Reasons) -> Iterator[Item]:
    """How the layers make each object that a check asks about what it is."""
    asked: dict[Term, set[str]] = {}
    for wanted in (finding.property for finding in reasons.findings):
        if (this := _subject(reasons, wanted)) and wanted.name in _LAYERS:
            asked.setdefault(this, set()).update(_LAYERS[wanted.name])
    for this, layers in asked.items():
        if parts := layer_items(wording, reasons.layers, this, layers):
            yield Item(f"{reasons.layers.names[this]}:", parts=tuple(parts))


def _ruling(wording: Wording, result: CheckResult) -> Ruling:
    question = question_words(wording, result.check)
    if result.verdict == "undecided":
        doubts = shortfalls.doubts_words(wording, result.doubts)[:_MOST_FACTS]
        return Ruling(question, "Undecided.", tuple(map(Item, doubts)))
    refusals = [pair for one in result.refusals for pair in shortfalls.refusals(wording, one)]
    weighed = [(_weights()["illegal"], Item(fact, rule)) for rule, fact in refusals]
    weighed += _weighed(wording, result.reasons) if result.reasons else ()
    return Ruling(question, _answer(wording, result), _deciding(weighed))


def _answer(wording: Wording, result: CheckResult) -> str:
    check, passed, reasons = result.check, result.verdict == "pass", result.reasons
    findings = reasons.findings if reasons else result.findings
    if result.chance:
        return f"{sentence(chance_words(result.chance))}."
    if isinstance(check, Force | CanLoop):
        return "Yes." if passed == check.expected else "No."
    if not isinstance(check, Quantified):
        counts = (f"{count:,}" for count in result.counts)
        found = (Finding(one.property, one.values) for one in findings)
        said = "; ".join((*(finding_words(wording, one) for one in found), *counts))
        return f"{sentence(said)}." if said else "Yes." if passed else "No."
    if passed != (check.quantifier == "never"):
        return "Yes."
    is_general = check.quantifier != "always" or (reasons and reasons.is_only)
    values = [
        comparison_words(wording, Compare(one.property, one.values[0]))
        for one in findings
        if len(one.values) == 1 and one.values[0] is not None
    ]
    if not values:
        return "No." if is_general else "Not always."
    is_whole = reasons and reasons.is_only
    return f"No: {'; '.join(values)}." if is_whole else f"No. It can be that {'; '.join(values)}."


def _weighed(wording: Wording, reasons: Reasons) -> Iterator[tuple[int, Item]]:
    """Each thing that happened or applies, in order, with how likely it is to be the point."""
    weights = _weights()
    subjects = {_subject(reasons, finding.property) for finding in reasons.findings}
    cards = {_card_of(subject) for subject in subjects if subject}
    for topic, about, item in _events(wording, reasons.line):
        if item.rule and (weight := weights.get(item.rule, weights.get(topic, 1))):
            is_about = not cards.isdisjoint(map(_card_of, about))
            yield weight + _ABOUT_THE_SUBJECT * is_about, item
    for whose in reasons_outline(wording, reasons):
        for item in whose.parts:
            if weight := weights.get(item.rule or "", weights["layer"]):
                text = f"{whose.text.removesuffix(':')}, in {item.text}"
                yield weight + _ABOUT_THE_SUBJECT, item._replace(text=text)


def _events(wording: Wording, line: Line) -> Iterator[tuple[str, set[Term], Item]]:
    """Each event and choice with its topic and whom it concerns. It names what was resolving."""
    doer = ""
    for moment in line.moments:
        names = moment.names or {}
        doer = "" if moment.step else doer
        for topic, term, item in told(wording, moment):
            if topic in RESOLUTIONS:
                doer = names.get(arguments(term)[0]) or wording.say(arguments(term)[0], "Thing")
            elif topic in BETWEEN_RESOLUTIONS:
                doer = ""
            text = item.text if doer in item.text else f"{doer}: {item.text}"
            about = names.keys() & set(subterms(term))
            if item.text:
                yield topic, about, Item(text, _keyword_rule(item) or item.rule)


def _keyword_rule(item: Item) -> str | None:
    """Where the ability that is quoted is a keyword, that has a rule of its own."""
    quoted = re.search(r"“([^“]*)”$", item.text)
    if not quoted or item.rule not in _GENERAL_RULES:
        return None
    words = re.split(r"[ —{]", quoted[1].lower())
    starts = (" ".join(words[:length]) for length in range(3, 0, -1))
    return next(filter(None, map(_table("keywords").get, starts)), None)


def _deciding(weighed: list[tuple[int, Item]]) -> tuple[Item, ...]:
    """The weightiest, in the order in which they happened. Each rule is cited once if possible."""
    weights = {item._replace(kind="fact"): weight for weight, item in weighed}
    ranked = sorted(weights, key=lambda item: -weights[item])
    firsts = list({item.rule: item for item in reversed(ranked)}.values())
    chosen = sorted(ranked, key=lambda item: (item not in firsts, -weights[item]))[:_MOST_FACTS]
    return tuple(item for item in weights if item in chosen)


def _subject(reasons: Reasons, wanted: Property) -> Term | None:
    if isinstance(wanted.subject, PlayerReference):
        return ("p", wanted.subject.number)
    cards = wanted.subject.cards if wanted.subject else ()
    return reasons.line.end.objects.get(cards[0]) if cards else None


def _card_of(thing: Term) -> Term:
    """The same for all the objects that one card has been."""
    return thing[:2] if isinstance(thing, tuple) else thing


@cache
def _weights() -> dict[str, int]:
    return {n: int(weight) for weight, names in _table("salience").items() for n in names.split()}


@cache
def _table(name: str) -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))
