"""Terms, values and lines of play in words."""

from __future__ import annotations

from collections.abc import Iterator

from pychecker.checks.results import Doubt, Dropped, Finding
from pychecker.scenario.model import PlayerReference, Property, Scenario, Value
from pychecker.search.budget import Limit
from pychecker.search.lines import Choice, Line, Names
from pychecker.terms import Term, Text, arguments, name_of


def term_words(term: Term, names: Names | None) -> str:
    if names and term in names:
        return names[term]
    if isinstance(term, tuple):
        inner = ", ".join(term_words(part, names) for part in arguments(term))
        return f"{name_of(term).replace('_', ' ')}({inner})"
    return term.value if isinstance(term, Text) else str(term).replace("_", " ")


def value_words(scenario: Scenario, name: str, value: Value | None) -> str:
    if isinstance(value, tuple):
        return "".join(value).upper() or "none"
    if name in ("controller", "owner", "active_player") and isinstance(value, int):
        return scenario.player(value).name
    return str(value).lower()


def property_words(scenario: Scenario, wanted: Property) -> str:
    subject = wanted.subject
    words = wanted.name if wanted.key is None else f"{wanted.name} {term_words(wanted.key, None)}"
    if isinstance(subject, PlayerReference):
        return f"{scenario.player(subject.number).name}: {words}"
    return f"{subject.text}: {words}" if subject else words


def finding_words(scenario: Scenario, finding: Finding) -> str:
    parts = {"is": finding.values, "never": finding.missing, "not expected:": finding.unexpected}
    listed = (
        f"{label} {', '.join(value_words(scenario, finding.property.name, v) for v in values)}"
        for label, values in parts.items()
        if values
    )
    return f"{property_words(scenario, finding.property)} {'; '.join(listed)}"


def choice_words(choice: Choice) -> str:
    what = ", ".join(term_words(term, choice.names) for term in choice.chose) or "nothing"
    return f"{term_words(choice.decider or 'chance', choice.names)} chooses {what}"


def limit_words(limit: Limit) -> str:
    words = f"the limit --{limit.name} {limit.value:.10g} was reached"
    if limit.name != "max-repeats":
        return words
    return f"{words}: a loop keeps growing, with {', '.join(limit.repeating) or 'no end in sight'}"


def doubt_words(doubt: Doubt) -> str:
    reason = doubt.reason
    return limit_words(reason) if isinstance(reason, Limit) else term_words(reason, doubt.names)


def dropped_words(dropped: Dropped) -> str:
    reasons = (f"{term_words(why, dropped.names)} ({rule})" for rule, why in dropped.illegal)
    step = dropped.step.text if dropped.step else "the step"
    return f"{step} is illegal: {'; '.join(reasons) or 'no way to take it fits its options'}"


def line_words(line: Line) -> Iterator[str]:
    for moment in line.moments:
        if moment.step:
            yield moment.step.text
        if moment.choice and moment.choice.alternatives > 1:
            yield f"  {choice_words(moment.choice)}"
        for rule, what in moment.notes + moment.illegal:
            yield f"  {term_words(what, moment.names)} ({rule})"
