"""Values, choices, doubts and refusals in words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from pychecker.cards.language.english.phrases import listed
from pychecker.checks.results import Doubt, Dropped, Finding
from pychecker.report.wording import Wording, mana_symbols
from pychecker.scenario.model import PlayerReference, Property, Scenario, Value
from pychecker.search.budget import Limit
from pychecker.search.lines import Choice
from pychecker.search.names import EFFECT
from pychecker.terms import Term, Text, arguments, chain, name_of

_KEY_SORTS = {"counters": "Counter", "is": "Quality", "has": "Keyword"}
_SHARED_VERB = re.compile(r"to (?:assign|tap|target|find|keep|pay with) ")
_MOST_VALUES = 12
_MOST_OPTIONS = 3


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def tallied(parts: Iterable[str]) -> list[str]:
    """Each different part once, with how many there are of it."""
    return [part if n == 1 else f"{part} (×{n:,})" for part, n in Counter(parts).items()]


def any_of(options: Iterable[str]) -> str:
    """A few alternatives, and how many more there are."""
    distinct = list(dict.fromkeys(options))
    more = len(distinct) - _MOST_OPTIONS
    return ", or ".join(distinct[:_MOST_OPTIONS] + [f"{more} more"] * (more > 0))


def value_words(scenario: Scenario, name: str, value: Value | None) -> str:
    if isinstance(value, tuple):
        return mana_symbols(value) or "none"
    if name in ("controller", "owner", "active_player") and isinstance(value, int):
        return scenario.player(value).name
    return {"True": "yes", "False": "no", "None": "undefined"}.get(str(value), str(value))


def property_words(wording: Wording, wanted: Property) -> str:
    name, subject = wanted.name.replace("_", " "), wanted.subject
    if wanted.key is not None:
        key = wording.say(wanted.key, _KEY_SORTS.get(wanted.name, "Thing"))
        name = f"{name} {key}" if name in ("is", "has") else f"{key} {name}"
        name = f"{key} in {wanted.name}" if isinstance(wanted.key, Text) else name
    if isinstance(subject, PlayerReference):
        return f"{wording.scenario.player(subject.number).name}, {name}"
    return f"{subject.text}, {name}" if subject else name


def finding_words(wording: Wording, finding: Finding) -> str:
    def values(found: tuple[Value | None, ...]) -> str:
        said = [value_words(wording.scenario, finding.property.name, value) for value in found]
        more = [f"{len(said) - _MOST_VALUES} others"] * (len(said) > _MOST_VALUES)
        return listed(said[:_MOST_VALUES] + more, "or")

    parts = (("found", finding.values), ("never", finding.missing))
    parts_said = [f"{label} {values(found)}" for label, found in parts if found]
    if finding.unexpected:
        parts_said.append(f"did not expect {values(finding.unexpected)}")
    return f"{property_words(wording, finding.property)}: {'; '.join(parts_said)}"


def chooser_words(wording: Wording, choice: Choice) -> str:
    return wording.say(choice.decider or "chance", "Thing", choice.names)


def option_words(wording: Wording, choice: Choice) -> str:
    """What was chosen, to follow "chooses"."""
    labels = choice.chose or ("nothing",)
    parts = tallied(
        wording.say_within(("asked", choice.task, label), label, "Chose", choice.names)
        for label in labels
    )
    verb = _SHARED_VERB.match(parts[0])
    return listed([parts[0], *(part.removeprefix(verb[0] if verb else "") for part in parts[1:])])


def choice_words(wording: Wording, choice: Choice) -> str:
    verb = "picks" if choice.decider in (None, "chance") else "chooses"
    option, source = option_words(wording, choice), source_words(wording, choice)
    about = f", for {source}" if source and source not in option else ""
    return f"{chooser_words(wording, choice)} {verb} {option}{about}"


def source_words(wording: Wording, choice: Choice) -> str:
    """The spell or ability that offers the choice, if one does."""
    name = wording.say(choice.source, "Thing", choice.names) if choice.source else ""
    return "" if name == EFFECT else name


def limit_words(limit: Limit) -> str:
    words = f"the limit --{limit.name} {limit.value:.10g} was reached"
    if limit.name != "max-repeats":
        return words
    return f"{words}: a loop keeps growing, with {', '.join(limit.repeating) or 'no end in sight'}"


def doubt_words(wording: Wording, doubt: Doubt) -> str:
    reason = doubt.reason
    if isinstance(reason, Limit):
        return limit_words(reason)
    if unread := _unread_line(doubt):
        reason = ("unsupported", ("line", *unread))
    return wording.say(reason, "Undecided", doubt.names)


def doubts_words(wording: Wording, doubts: Iterable[Doubt]) -> list[str]:
    return list(dict.fromkeys(doubt_words(wording, doubt) for doubt in doubts))


def unsupported_cards(doubts: Iterable[Doubt]) -> list[str]:
    lines = filter(None, map(_unread_line, doubts))
    return list(dict.fromkeys(face.value for face, _ in lines))


def advice(wording: Wording, doubts: Iterable[Doubt]) -> list[str]:
    """What the user can do about unsupported text."""
    doubts = list(doubts)
    names = [f'"{name}"' if "," in name else name for name in unsupported_cards(doubts)]
    if not names:
        return []
    hints = [f"To treat unsupported abilities as blank, add `ignore: [{', '.join(names)}]`."]
    lines = filter(None, map(_unread_line, doubts))
    if any(line and not wording.text_of(face.value, line) for face, line in lines):
        hints.append("After `pychecker cards update`, the card's own words are quoted here.")
    return hints


def refusals(wording: Wording, dropped: Dropped) -> list[tuple[str, str]]:
    """Each rule that forbids a step, and the fact that breaks it."""
    owed = [("mana", *arguments(why)) for _, why in dropped.illegal if name_of(why) == "owes"]
    cost = chain("and", sorted(owed, key=lambda part: "generic" not in arguments(part)), "free")
    said: dict[tuple[str, str], None] = {}
    for rule, why in dropped.illegal:
        short = owed and name_of(why) == "not_enough_mana"
        fact = ("cannot_get", *arguments(why), cost) if short else why
        if name_of(fact) != "owes":
            said[rule, wording.say(fact, "Illegal", dropped.names)] = None
    return list(said)


def dropped_words(wording: Wording, dropped: Dropped) -> str:
    reasons = "; ".join(f"{fact} ({rule})" for rule, fact in refusals(wording, dropped))
    step = f"`{dropped.step.text}`" if dropped.step and dropped.step.text else "the step"
    return f"{step} is illegal: {reasons or 'no legal way to take it fits its options'}"


def _unread_line(doubt: Doubt) -> tuple[Text, int] | None:
    reason: Term | Limit = doubt.reason
    match reason:
        case (str(name), Text() as face, int(line), *_) if name.startswith("unread"):
            return face, line
    return None
