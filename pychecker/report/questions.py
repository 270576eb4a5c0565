"""A scenario's script and checks as a question in words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile

from pychecker.language.english.phrases import indefinite, listed, plural
from pychecker.report.english import sentence
from pychecker.report.findings import property_words, value_words
from pychecker.report.wording import Wording
from pychecker.scenario.model import (
    DESIGNATIONS,
    Advance,
    AllOf,
    AnyOf,
    Can,
    CanLoop,
    Check,
    Compare,
    Concede,
    Condition,
    Count,
    Declare,
    Effect,
    Expect,
    Force,
    Not,
    Odds,
    PlayerReference,
    Property,
    Quantified,
    Reference,
    Resolve,
    Step,
    Target,
    Use,
    Value,
    Values,
)
from pychecker.terms import name_of

_VERBS = {"tap": "tap", "activate": "activate", "cast": "cast", "land": "play"}
_BOUNDS = {"eq": "", "ne": "other than ", "lt": "less than ", "le": "at most "}
_BOUNDS |= {"gt": "more than ", "ge": "at least "}
_PLACES = {"battlefield": "on the battlefield", "stack": "on the stack", "exile": "in exile"}
_PLACES |= {"hand": "in its owner's hand", "gone": "gone", "command": "in the command zone"}


def question_words(wording: Wording, check: Check) -> str:
    """What has been done by the time of the check, and then what it asks."""
    before = takewhile(lambda step: not _holds(step, check), wording.scenario.play)
    told = [f"{sentence(said)}." for step in before for said in _step_words(wording, step)]
    return " ".join((*told, _asked(wording, check)))


def condition_words(wording: Wording, condition: Condition) -> str:
    match condition:
        case AllOf(parts) | AnyOf(parts):
            said = (condition_words(wording, part) for part in parts)
            return listed(said, "and" if isinstance(condition, AllOf) else "or")
        case Can(action):
            return _action_words(wording, action, "can ")
        case Not(Can(action)):
            return _action_words(wording, action, "can't ")
        case Not(part):
            return f"it is not so that {condition_words(wording, part)}"
        case Compare():
            return comparison_words(wording, condition)
    return "the stack is as listed"


def comparison_words(wording: Wording, compared: Compare) -> str:
    wanted, value = compared.property, compared.value
    who = _name(wording, wanted.subject) if wanted.subject else "the game"
    said = _BOUNDS[compared.comparison] + value_words(wording.scenario, wanted.name, value)
    match wanted.name:
        case "zone":
            return f"{who} is {_PLACES.get(said, f'in the {said}')}"
        case "life":
            return f"{who} has {said} life"
        case "status":
            return f"{who} {'is still playing' if value == 'playing' else f'has {value}'}"
        case "could_produce":
            return f"{who} could produce {said if value else 'no mana'}"
        case "controller" | "owner":
            return f"{said} {'controls' if wanted.name == 'controller' else 'owns'} {who}"
        case "tapped" | "face_down":
            return f"{who} is {'' if value else 'not '}{wanted.name.replace('_', ' ')}"
        case "is" if wanted.key:
            quality = wording.say(wanted.key, "Quality")
            quality = quality if name_of(wanted.key) == "supertype" else indefinite(quality)
            return f"{who} is {'' if value else 'not '}{quality}"
        case "damage":
            return f"{who} has {said} damage marked on it"
        case "triggered":
            return f"{who} has triggered {said} time{'s' * (value != 1)}"
        case "controls":
            return f"{who} controls {said} {wanted.words if value == 1 else plural(wanted.words)}"
        case "stack":
            return f"the stack holds {said} object{'s' * (value != 1)}"
        case "pool":
            return f"{who} has {said if value else 'no mana'} in their pool"
        case "colors" if isinstance(value, tuple):
            colors = listed(wording.say(letter, "Color") for letter in value)
            return f"{who} is {colors or 'colorless'}"
        case "attached_to":
            return f"{who} is {'not attached' if value == 'none' else f'attached to {said}'}"
        case "monarch":
            return f"{'nobody' if value == 'none' else said} is the monarch"
        case "daytime":
            return f"it is {'neither day nor night' if value == 'none' else said}"
        case "level" | "speed":
            return f"{who} has {wanted.name} {said}"
        case "city_blessing":
            return f"{who} {'has' if value else 'lacks'} the city's blessing"
        case name if name in DESIGNATIONS:
            return f"{who} is {'' if value else 'not '}{name}"
        case "has" if wanted.key:
            return f"{who} {'has' if value else 'lacks'} {wording.say(wanted.key, 'Keyword')}"
        case "counters" if wanted.key:
            return (
                f"{who} has {said} {wording.say(wanted.key, 'Counter')} counter{'s' * (value != 1)}"
            )
        case "power" | "toughness":
            return f"{who} has {wanted.name} {said}"
        case "hand" | "graveyard" | "library" | "exile" | "battlefield" | "command":
            cards = wording.say(wanted.key, "Thing") if wanted.key else f"card{'s' * (value != 1)}"
            place = {"battlefield": "on the battlefield", "exile": "in exile"}.get(wanted.name)
            return f"{who} has {said} {cards} {place or f'in their {wanted.name}'}"
    return f"{property_words(wording, wanted)} is {said}"


def _asked(wording: Wording, check: Check) -> str:
    match check:
        case Quantified(quantifier="always"):
            return f"Is it certain that {condition_words(wording, check.condition)}?"
        case Quantified():
            return f"Can it be that {condition_words(wording, check.condition)}?"
        case Force():
            player = wording.scenario.player(check.player).name
            return f"Can {player} make sure that {condition_words(wording, check.condition)}?"
        case Odds():
            player = wording.scenario.player(check.player).name
            return f"What are {player}'s odds that {condition_words(wording, check.condition)}?"
        case CanLoop():
            return f"Can {wording.scenario.player(check.player).name} loop for {check.gain}?"
        case Values():
            asked = (_quantity(wording, wanted) for wanted, _ in check.expected)
            return f"What can {listed(asked)} be?"
        case Count():
            return f"How many {check.of} are there?"
    return f"Does `{check.text}` hold?"


def _quantity(wording: Wording, wanted: Property) -> str:
    """A property as a noun phrase."""
    who = _name(wording, wanted.subject) if wanted.subject else "the game"
    what = property_words(wording, replace(wanted, subject=None))
    match wanted.name:
        case "is" | "has":
            return f"the truth of “{who} {what}”"
        case "controls":
            return f"the number of {plural(wanted.words)} that {who} controls"
        case "could_produce":
            return f"the mana that {who} could produce"
        case "triggered":
            return f"the number of times that {who} has triggered"
        case "tapped" | "face_down":
            return f"the truth of “{who} is {what}”"
        case "hand" | "graveyard" | "library" if not wanted.key:
            return f"the size of {who}'s {what}"
    return f"{who}'s {what}"


def values_words(wording: Wording, wanted: Property, values: Iterable[Value | None]) -> str:
    said = (value_words(wording.scenario, wanted.name, value) for value in values)
    return f"{_quantity(wording, wanted)} is {listed(said, 'or')}"


def _holds(step: Step, check: Check) -> bool:
    return isinstance(step, Expect) and any(inner is check for inner in step.checks)


def _step_words(wording: Wording, step: Step) -> Iterator[str]:
    match step:
        case Use() | Declare():
            yield _action_words(wording, step)
        case Effect():
            yield f"an effect says “{step.wording.rstrip('.')}”{_targets(wording, step.targets)}"
        case Concede():
            yield f"{wording.scenario.player(step.player).name} concedes"
        case Advance():
            whose = f"{wording.scenario.player(step.player).name}'s" if step.player else "the"
            yield f"play goes on to {whose} {wording.say(step.step, 'Step')}"
        case Resolve():
            yield "the stack resolves" if step.count is None else "the top of the stack resolves"
        case Expect():
            return
        case _:
            yield f"then `{step.text}`"


def _action_words(wording: Wording, action: Use | Declare, modal: str = "") -> str:
    """With no modal verb, in the present tense."""
    scenario, ending = wording.scenario, "" if modal else "s"
    if isinstance(action, Declare):
        pairs = (
            f"{_name(wording, one)} {modal}{action.verb}{ending} {_name(wording, other)}"
            for one, other in action.pairs
        )
        allowed = "illegal" if modal.startswith("can't") else "legal"
        none = (
            f"it is {allowed} not to {action.verb} at all" if modal else f"nothing {action.verb}s"
        )
        return listed(pairs, "and") or none
    numbers = action.source.cards
    seat = action.by or (scenario.card(numbers[0]).player if numbers else scenario.active_player)
    used = f"{modal}{_VERBS[action.verb]}{ending} {_name(wording, action.source)}"
    x = "" if action.x is None else f" with X = {action.x}"
    how = " kicked" if action.kicked else ""
    how += f" for its {action.cost} cost" if action.cost else ""
    return f"{scenario.player(seat).name} {used}{how}{x}{_targets(wording, action.targets)}"


def _targets(wording: Wording, targets: tuple[Target, ...] | None) -> str:
    return f", targeting {listed((_name(wording, t) for t in targets), 'and')}" if targets else ""


def _name(wording: Wording, target: Target) -> str:
    if isinstance(target, PlayerReference):
        return wording.scenario.player(target.number).name
    assert isinstance(target, Reference)
    if not target.cards:
        return target.text
    card = wording.scenario.card(target.cards[0])
    return f"{card.name} ({card.id})" if card.id else card.name
