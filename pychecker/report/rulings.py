"""A brief ruling: the question, the answer, and the few facts and rules that decide it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pychecker.checks.results import CheckResult, Dropped, Reasons, ScenarioResult
from pychecker.report import shortfalls
from pychecker.report.english import sentence
from pychecker.report.facts import Fact, Facts
from pychecker.report.layers import layer_items
from pychecker.report.loops import chance_words
from pychecker.report.outline import Item, outline_text
from pychecker.report.questions import comparison_words, question_words, values_words
from pychecker.report.relevance import MOST_FACTS, Question, deciding
from pychecker.report.wording import Wording
from pychecker.scenario.model import (
    Can,
    CanLoop,
    Compare,
    Count,
    Force,
    PlayerReference,
    Property,
    Quantified,
    Reference,
    StackIs,
    Use,
)
from pychecker.scenario.walk import parts_of
from pychecker.terms import Term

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
    if result.coverage.no_line and result.coverage.dropped:
        source, dropped = Facts(wording), result.coverage.dropped[0]
        facts = list(_refused(source, dropped))
        why = deciding(facts, [_can(wording, source, dropped.step)])
        asked = (question_words(wording, check.check) for check in result.checks)
        return [Ruling(question, "That can't be done.", why) for question in asked]
    return [_ruling(wording, check) for check in result.checks]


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
        doubts = shortfalls.doubts_words(wording, result.doubts)[:MOST_FACTS]
        return Ruling(question, "Undecided.", tuple(map(Item, doubts)))
    return Ruling(question, _answer(wording, result), _deciding(wording, result))


def _answer(wording: Wording, result: CheckResult) -> str:
    check, passed, reasons = result.check, result.verdict == "pass", result.reasons
    findings = reasons.findings if reasons else result.findings
    if result.chance:
        return f"{sentence(chance_words(result.chance))}."
    if isinstance(check, Force | CanLoop):
        return "Yes." if passed == check.expected else "No."
    if not isinstance(check, Quantified):
        counts = (f"{count:,}" for count in result.counts)
        found = (values_words(wording, one.property, one.values) for one in findings)
        said = "; ".join((*found, *counts))
        return f"{sentence(said)}." if said else "Yes." if passed else "No."
    if passed != (check.quantifier == "never"):
        return "Yes."
    is_general = check.quantifier != "always" or (reasons and reasons.is_only)
    values = [
        comparison_words(wording, Compare(one.property, one.values[0]))
        for one in findings
        if len(one.values) == 1 and one.values[0] is not None
    ]
    if not values or (check.quantifier == "never" and not (reasons and reasons.is_only)):
        return "No." if is_general else "Not always."
    is_whole = reasons and reasons.is_only
    return f"No: {'; '.join(values)}." if is_whole else f"No. It can be that {'; '.join(values)}."


def _deciding(wording: Wording, result: CheckResult) -> tuple[Item, ...]:
    source, reasons = Facts(wording), result.reasons
    facts: list[Fact] = []
    if reasons:
        facts += source.of_line(reasons.line)
        facts += source.of_layers(reasons.layers)
        facts += (fact for line in reasons.attempts for fact in source.of_line(line))
    facts += (fact for dropped in result.refusals for fact in _refused(source, dropped))
    questions = [
        Question(wanted.name, _things(source, wanted.subject), _of_others(wording, wanted))
        for wanted in parts_of(result.check, Property)
    ]
    questions += (_can(wording, source, can.action) for can in parts_of(result.check, Can))
    questions += (Question(count.of, frozenset()) for count in parts_of(result.check, Count))
    questions += (Question("stack", frozenset()) for _ in parts_of(result.check, StackIs))
    return deciding(facts, questions)


def _of_others(wording: Wording, wanted: Property) -> frozenset[Term]:
    if wanted.name not in ("hand", "library", "graveyard") or not isinstance(
        wanted.subject, PlayerReference
    ):
        return frozenset()
    cards, seat = wording.scenario.cards, wanted.subject.number
    return frozenset(("obj", card.number) for card in cards if card.owner != seat)


def _can(wording: Wording, source: Facts, action: object) -> Question:
    """What forbids an action may be a rule for the player who takes it."""
    cards = (number for one in parts_of(action, Reference) for number in one.cards[:1])
    seats = [use.by for use in parts_of(action, Use) if use.by]
    seats += (wording.scenario.card(number).player for number in cards)
    return Question("can", _things(source, action) | {("p", seat) for seat in seats[:1]})


def _refused(source: Facts, dropped: Dropped) -> Iterator[Fact]:
    for line in (dropped.line, *dropped.other_ends):
        yield from source.of_line(line)
    yield from source.of_refusal(dropped)


def _things(source: Facts, asked: object) -> frozenset[Term]:
    """The players and cards that a part of a check names, and the tokens that go by its names."""
    found: set[Term] = {("p", player.number) for player in parts_of(asked, PlayerReference)}
    for reference in parts_of(asked, Reference):
        found.update(("obj", number) for number in reference.cards)
        if not reference.cards:
            name = reference.text.removesuffix(" token").lower()
            found.update(card for card, label in source.names.items() if name in label.lower())
    return frozenset(found)


def _subject(reasons: Reasons, wanted: Property) -> Term | None:
    cards = wanted.subject.cards if isinstance(wanted.subject, Reference) else ()
    return reasons.line.end.objects.get(cards[0]) if cards else None
