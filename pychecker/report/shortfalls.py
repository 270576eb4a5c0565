"""Why an answer falls short, in words: limits, unsupported text and illegal steps."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from pychecker.checks.doubt import Doubt, reason_name
from pychecker.language.english.phrases import listed
from pychecker.language.footprints import ASPECTS, EVENTS, events_watched
from pychecker.report.wording import Wording
from pychecker.scenario.facts import referenced_cards
from pychecker.scenario.model import Effect, Scenario
from pychecker.search.budget import Limit
from pychecker.terms import Term, Text, arguments, chain, name_of

if TYPE_CHECKING:
    from pychecker.checks.moves import Candidate
    from pychecker.checks.results import Dropped


def ignored_words(wording: Wording) -> list[str]:
    """What every answer says if the scenario has `ignore`."""
    ignored = "; ".join(wording.scenario.ignore)
    return [f"treated as blank: the unsupported abilities of {ignored}"] if ignored else []


def limit_words(limit: Limit) -> str:
    words = f"the limit --{limit.name} {limit.value:.10g} was reached"
    if limit.name != "max-repeats":
        return words
    return f"{words}: a loop keeps growing, with {', '.join(limit.repeating) or 'no end in sight'}"


def doubts_words(wording: Wording, doubts: Iterable[Doubt]) -> list[str]:
    """One sentence for each reason, but all that one unread line might affect together."""
    alike: dict[object, list[Doubt]] = {}
    for number, doubt in enumerate(doubts):
        alike.setdefault(_unread_line(doubt) or number, []).append(doubt)
    return list(dict.fromkeys(_doubt_words(wording, some) for some in alike.values()))


def _doubt_words(wording: Wording, doubts: list[Doubt]) -> str:
    reason = doubts[0].reason
    if isinstance(reason, Limit):
        return limit_words(reason)
    unread = _unread_line(doubts[0])
    if not unread:
        return wording.say(reason, "Undecided", doubts[0].names)
    if unread[0].value in _effects(wording):
        return f"the effect “{unread[0].value}” is not supported"
    unsupported = wording.say(("unsupported", ("line", *unread)), "Undecided")
    stakes: dict[str, dict[str, None]] = {}
    for verb, what in (_at_stake(wording, doubt.reason) for doubt in doubts):
        stakes.setdefault(verb, {})[what] = None
    said = (f"{verb} {listed(what, 'or')}" for verb, what in stakes.items())
    return f"{unsupported}, and {listed(said, 'and')}"


def _at_stake(wording: Wording, reason: Term | Limit) -> tuple[str, str]:
    match reason:
        case ("unread_reach", _, _, str(aspect)):
            return "might affect", wording.say(aspect, "GameAspect")
        case ("unread_event" | "unread_trigger" as kind, _, _, watched):
            events = events_watched(watched, "Watched")
            named = listed((ASPECTS[event] for event in sorted(events)), "or")
            verb = "affect" if kind == "unread_event" else "trigger on"
            return f"might {verb}", "any event" if events == EVENTS else named
        case ("unread_cost", *_):
            return "its cost", "would have to be paid"
        case ("unread_text", *_):
            return "might affect", "anything"
        case ("unread_casting", *_):
            return "might affect", "how the card is played"
    return "would have to be", "followed"


def unsupported_cards(doubts: Iterable[Doubt]) -> list[str]:
    lines = filter(None, map(_unread_line, doubts))
    return list(dict.fromkeys(face.value for face, _ in lines))


def advice(wording: Wording, doubts: Iterable[Doubt], asked: Collection[str] = ()) -> list[str]:
    """What the user can do about unknown cards and unsupported text.

    Blanking a card that the scenario names, or one of those `asked` about, would beg the question.
    """
    doubts = list(doubts)
    unread = [(face.value, line) for face, line in filter(None, map(_unread_line, doubts))]
    on_cards = [(name, line) for name, line in unread if name not in _effects(wording)]
    hints = []
    if any(doubt.reason == "unknown_card" for doubt in doubts):
        hints.append(
            "Name the cards, as in `library: [3 Forest]`; by default it is 40 unknown ones."
        )
    if len(on_cards) < len(unread):
        hints.append("Write an `effect` in whole sentences of Oracle wording, as on a sorcery.")
    in_question = {*asked, *_faces_named(wording.scenario)}
    bystanders = (name for name, _ in on_cards if name not in in_question)
    if names := dict.fromkeys(f'"{name}"' if "," in name else name for name in bystanders):
        hints.append(
            f"To treat unsupported abilities as blank, add `ignore: [{', '.join(names)}]`."
        )
    if any(line and not wording.text_of(name, line) for name, line in on_cards):
        hints.append("After `pychecker cards update`, the card's own words are quoted here.")
    return hints


def refusals(wording: Wording, dropped: Dropped | Candidate) -> list[tuple[str, str]]:
    """Each rule that forbids a step, and the fact that breaks it."""
    return [(rule, text) for rule, _, text in refusal_terms(wording, dropped)]


def refusal_terms(wording: Wording, dropped: Dropped | Candidate) -> list[tuple[str, Term, str]]:
    # The parts of an unpaid cost come as terms of their own, and are told as one.
    owed = [("mana", *arguments(why)) for _, why in dropped.illegal if name_of(why) == "owes"]
    cost = chain("and", sorted(owed, key=lambda part: "generic" not in arguments(part)), "free")
    # With convoke and the like, each way of paying leaves another cost.
    is_one_cost = len({symbol for _, symbol, _ in owed}) == len(owed) > 0
    said: dict[tuple[str, str], Term] = {}
    for rule, why in dropped.illegal:
        short = is_one_cost and name_of(why) == "not_enough_mana"
        fact = ("cannot_get", *arguments(why), cost) if short else why
        if name_of(fact) != "owes":
            said[rule, wording.say(fact, "Illegal", dropped.names)] = fact
    return [(rule, fact, text) for (rule, text), fact in said.items()]


def dropped_words(wording: Wording, dropped: Dropped) -> str:
    reasons = "; ".join(f"{fact} ({rule})" for rule, fact in refusals(wording, dropped))
    step = f"`{dropped.step.text}`" if dropped.step and dropped.step.text else "the step"
    if not any(moment.step for moment in dropped.line.moments) and dropped.step is None:
        step = "the starting board"
    return f"{step} is illegal: {reasons or 'no legal way to take it fits its options'}"


def _faces_named(scenario: Scenario) -> set[str]:
    cards = (scenario.card(number).card for number in referenced_cards(scenario))
    return {face.name for card in cards if card for face in card.faces}


def _effects(wording: Wording) -> set[str]:
    """An `effect` step has no card, so its wording stands where a card's name would."""
    steps = (*wording.scenario.earlier, *wording.scenario.play)
    return {step.wording for step in steps if isinstance(step, Effect)}


def _unread_line(doubt: Doubt) -> tuple[Text, int] | None:
    reason: Term | Limit = doubt.reason
    match reason:
        case (str(name), Text() as face, int(line), *_) if reason_name(name) == "unsupported":
            return face, line
    return None
