"""The tasks of a script's steps where players may do more than the script says."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pychecker.language.footprints import footprint
from pychecker.scenario.facts import player_term
from pychecker.scenario.model import (
    Concede,
    Declare,
    Effect,
    Happening,
    Open,
    Resolve,
    Scenario,
    Step,
    Use,
)
from pychecker.scenario.tasks import step_task, within
from pychecker.search.options import Widening
from pychecker.terms import Term, arguments, name_of

SETTLE = "settle"
_EVERY_STAGE = 999_999


class Rivals(NamedTuple):
    """Who plays a real game against the `player`: the `active` ones act whenever they like."""

    player: int
    active: frozenset[int]

    @staticmethod
    def of(scenario: Scenario, player: int) -> Rivals:
        everyone = {each.number for each in scenario.players}
        passive = everyone if scenario.passive == "all" else set(scenario.passive)
        return Rivals(player, frozenset(everyone - passive - {player}))


class Freedom(NamedTuple):
    """What holds during one step. `encodings/script/open-play.lp` has the meanings."""

    free_player: Collection[int] = ()
    floating: Collection[int] = ()
    unpruned: Collection[int] = ()
    skipping: bool = False

    def around(self, *tasks: Term) -> tuple[Term, ...]:
        return (self._task(), *tasks, Freedom()._task()) if any(self) else tasks

    def _task(self) -> Term:
        options: list[tuple[Term, Term]] = [("skipping", "yes")] if self.skipping else []
        for option in ("free_player", "floating", "unpruned"):
            options += ((option, player_term(number)) for number in sorted(getattr(self, option)))
        return within(options, "set_freedom")


_NO_FREEDOM = Freedom()


def scripted_tasks(
    scenario: Scenario, step: Happening, later: Sequence[Step], more: Freedom = _NO_FREEDOM
) -> tuple[Term, ...]:
    """A step as what happened: only `open` and `any` leave anything to the players.

    Within `open`, the players that `more` names are spared those prunings.
    """
    freedom = Freedom(skipping=isinstance(step, Declare) and step.unrestricted)
    if isinstance(step, Open):
        free = [p.number for p in scenario.players] if step.players is None else step.players
        # Mana that is floated now might outlast its source, and pay for a later step.
        keeps_mana = step.until == "resolved" and any(isinstance(s, Use | Effect) for s in later)
        freedom = Freedom(free, free if keeps_mana else more.floating, more.unpruned)
    return freedom.around(step_task(step), SETTLE)


def contested_tasks(
    rivals: Rivals, scenario: Scenario, step: Happening, later: Sequence[Step]
) -> tuple[Term, ...]:
    """A step of a real game: the rivals may respond, and if it has become illegal it is skipped."""
    free = set(rivals.active)
    if isinstance(step, Open):
        free.update([rivals.player] if step.players is None else step.players)
    # By wasting mana, a player can get out of a step of their own.
    floating = free & set(_users(scenario, (step, *later)))
    tasks = [step_task(step)]
    match step:
        case Use():
            awaiting = ("within", arguments(tasks[0])[0], "await_priority")
            tasks = [awaiting, ("or_skip", tasks[0])]
        case Effect() | Concede():
            tasks = [("or_skip", tasks[0])]
        case Resolve(count) if free:
            tasks = [("script_pass", count) if count else step_task(Open("resolved"))]
    return Freedom(free, floating, skipping=True).around(*tasks, SETTLE)


def any_payments(scenario: Scenario) -> Widening:
    """Every payment that could matter, in every stage.

    A mana ability that a payment does not need can be activated before or after it instead. That
    differs only in which things happen together, so only if its cost uses something up.
    """
    spare = (
        listed.number
        for listed in scenario.cards
        for face in (listed.card.faces if listed.card else ())
        for causes in (
            footprint(ability, "Ability").causes
            for ability in face.abilities
            if name_of(ability) == "activated"
        )
        if "production" in causes and "leaving" in causes
    )
    return Widening(_EVERY_STAGE, tuple(sorted(set(spare))))


def _users(scenario: Scenario, steps: Iterable[Step]) -> Iterable[int]:
    """Who is to take those of the steps that use a card."""
    for step in steps:
        if isinstance(step, Use) and step.by:
            yield step.by
        elif isinstance(step, Use) and step.source.token is None:
            yield from (scenario.card(number).player for number in step.source.cards)
        elif isinstance(step, Use):
            yield from (player.number for player in scenario.players)
