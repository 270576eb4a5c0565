"""What a check found a property to be, in words."""

from __future__ import annotations

from pychecker.checks.results import Finding
from pychecker.language.english.phrases import listed
from pychecker.report.wording import Wording, mana_symbols
from pychecker.scenario.model import (
    PLAYER_VALUED,
    PlayerReference,
    Property,
    Reference,
    Scenario,
    Value,
)
from pychecker.terms import Text

_KEY_SORTS = {"counters": "Counter", "is": "Quality", "has": "Keyword"}
_MOST_VALUES = 12


def finding_words(wording: Wording, finding: Finding) -> str:
    def values(found: tuple[Value | None, ...]) -> str:
        said = [value_words(wording.scenario, finding.property.name, value) for value in found]
        if len(said) > _MOST_VALUES:
            said[_MOST_VALUES:] = [f"{len(said) - _MOST_VALUES} others"]
        return listed(said, "or")

    parts = {
        "found": finding.values,
        "never": finding.missing,
        "did not expect": finding.unexpected,
    }
    said = "; ".join(f"{label} {values(found)}" for label, found in parts.items() if found)
    return f"{property_words(wording, finding.property)}: {said}"


def value_words(scenario: Scenario, name: str, value: Value | None) -> str:
    match value:
        case None:
            return "undefined"
        case bool():
            return "yes" if value else "no"
        case tuple():
            return mana_symbols(value) or "none"
        case PlayerReference(number):
            return scenario.player(number).name
        case Reference():
            return value.text
        case int() if name in PLAYER_VALUED:
            return scenario.player(value).name
    return str(value)


def property_words(wording: Wording, wanted: Property) -> str:
    name, subject = wanted.name.replace("_", " "), wanted.subject
    if wanted.words:
        name = f"{name} {wanted.words}"
    elif wanted.key is not None:
        key = wording.say(wanted.key, _KEY_SORTS.get(wanted.name, "Thing"))
        if isinstance(wanted.key, Text):
            name = f"{key} in {name}"
        else:
            name = f"{name} {key}" if name in ("is", "has") else f"{key} {name}"
    if isinstance(subject, PlayerReference):
        return f"{wording.scenario.player(subject.number).name}, {name}"
    return f"{subject.text}, {name}" if subject else name
