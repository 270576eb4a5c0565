"""A script's steps as the tasks that `encodings/README.md` describes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from pychecker.scenario.facts import player_term
from pychecker.scenario.model import (
    MANA_TYPES,
    Advance,
    Concede,
    Declare,
    Effect,
    Happening,
    Open,
    PlayerReference,
    Resolve,
    Target,
    Use,
)
from pychecker.terms import Term, Text

_Given = tuple[Term, Term]


def step_task(step: Happening) -> Term:
    """The task that takes a step, up to but not including the `settle` after it."""
    match step:
        case Use():
            return within(_use_options(step), f"script_{step.verb}")
        case Declare():
            return within(_pairs(step), f"script_{step.verb}")
        case Effect():
            return within(_player_and_targets(step), ("script_effect", step.compiled))
        case Concede():
            return ("script_concede", player_term(step.player))
        case Resolve():
            return ("script_resolve", "all" if step.count is None else step.count)
        case Open("turn" | "resolved"):
            return ("script_open", step.until)
        case Open():
            return step_task(Advance(step.until, step.player))
        case Advance():
            player = "anyone" if step.player is None else player_term(step.player)
            return ("script_advance", player, step.step)


def designators(target: Target) -> list[Term]:
    """Each thing that a reference may stand for."""
    if isinstance(target, PlayerReference):
        return [player_term(target.number)]
    found: list[Term] = [("card", number) for number in target.cards]
    if target.token is not None:
        found.append(("copy_named" if target.is_copy else "named", Text(target.token)))
    return found


def listed_task(effect: Effect) -> Term:
    """The task for an effect that has happened before play starts."""
    options = (("listed", "yes"), *_player_and_targets(effect))
    return within(options, ("script_effect", effect.compiled))


def listed_environment(spell: Use) -> Term:
    """What was announced for a spell that is on the stack as play starts."""
    return _environment((("listed", "yes"), *_use_options(spell)))


def within(options: Iterable[_Given], task: Term) -> Term:
    return ("within", _environment(options), task)


def _environment(options: Iterable[_Given]) -> Term:
    """It binds each `given(Option)`."""
    environment: Term = "empty"
    for option, value in reversed(list(options)):
        environment = ("env", ("given", option), value, environment)
    return environment


def _use_options(step: Use) -> Iterator[_Given]:
    yield from (("source", designator) for designator in designators(step.source))
    yield from _player_and_targets(step)
    if step.x is not None:
        yield "x", step.x
    if step.ability is not None:
        yield "ability", step.ability
    yield from (("worded", ability) for ability in step.abilities)
    if step.source.unlike:
        yield "unlike", "yes"
    for mode, times in Counter(step.modes or ()).items():
        yield "mode", mode
        if times > 1:
            yield ("times", mode), times
    if step.face is not None:
        yield "face", step.face + 1
    if step.cost is not None:
        yield "cost", Text(step.cost)
    if step.kicked is not None:
        yield "kicked", "yes" if step.kicked else "no"
    if step.produces is not None:
        yield "mana", ("bag", *map(step.produces.count, MANA_TYPES))
    yield "free", "yes" if step.free else "no"


def _player_and_targets(step: Use | Effect) -> Iterator[_Given]:
    if step.by is not None:
        yield "by", player_term(step.by)
    if step.targets is not None:
        yield "targets", len(step.targets)
    for number, target in enumerate(step.targets or (), 1):
        yield from ((("target", number), designator) for designator in designators(target))


def _pairs(step: Declare) -> Iterator[_Given]:
    if step.unrestricted:
        yield "any_declaration", "yes"
    for number, pair in enumerate(step.pairs, 1):
        for role, target in zip(("creature", "against"), pair, strict=True):
            yield from ((("pair", number, role), designator) for designator in designators(target))
