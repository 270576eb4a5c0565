"""What a scenario lists beyond the state itself, for `encodings/script/set-up/` to bring about."""

from __future__ import annotations

from collections.abc import Iterator

from pychecker.language.sorts import typed_parts
from pychecker.scenario.card_facts import face_term, traits
from pychecker.scenario.facts import object_term, player_term, target_term
from pychecker.scenario.model import ListedCard, Pin, Player, Property, Reference, Scenario
from pychecker.scenario.tasks import designators, listed_environment, listed_task
from pychecker.scenario.walk import parts_of
from pychecker.terms import Term, Text, arguments, name_of

_SORTS_OF_PARTS = frozenset({"Instruction", "Effect"})
_OTHER_PARTS = frozenset({"zone", "v", "x"})


def set_up_facts(scenario: Scenario) -> Iterator[Term]:
    for player in scenario.players:
        yield from (("listed_as", player_term(player.number), it) for it in _of_player(player))
    for listed in scenario.cards:
        this = object_term(listed.number)
        yield from (("listed_as", this, it) for it in _of_card(listed, scenario.ignore))
    if scenario.first_turn:
        yield ("listed_as", "game", "first_turn")
    for number, effect in enumerate(scenario.effects_so_far, 1):
        yield ("listed_as", "game", ("earlier", number, listed_task(effect)))
    for level, spell in enumerate(reversed(scenario.stack), 1):
        yield ("listed_as", target_term(spell.source), ("cast", level, listed_environment(spell)))
    yield from _parts(scenario)
    yield from _watched(scenario)


def _of_player(player: Player) -> Iterator[Term]:
    yield from (("did", "this_turn", deed, count) for deed, count in player.this_turn)
    yield from (("did", "last_turn", deed, count) for deed, count in player.last_turn)
    yield from (("commander_casts", Text(name), count) for name, count in player.commander_casts)


def _of_card(listed: ListedCard, ignore: tuple[str, ...]) -> Iterator[Term]:
    if listed.face_down:
        yield "face_down"
    if listed.manifested:
        yield "manifested"
    if listed.copy_of and (face := face_term(listed.copy_of, ignore)):
        yield ("copy", face)
    if listed.level > 1:
        yield ("level", listed.level)
    if listed.attacking:
        yield ("attacking", target_term(listed.attacking))
    if listed.untapped:
        yield "untapped"
    yield from (("blocking", target_term(attacker)) for attacker in listed.blocking)


def _parts(scenario: Scenario) -> Iterator[Term]:
    """Setting up looks into the abilities of what is linked to another card, or is on the stack."""
    exilers = {listed.exiled_with for listed in scenario.cards}
    abilities = (
        ability
        for listed in scenario.cards
        if listed.number in exilers
        or listed.attached_to
        or listed.copy_of
        or listed.zone == "stack"
        for ability in _abilities(listed)
    )
    for ability in dict.fromkeys(abilities):
        for part, construct in typed_parts(ability, "Ability"):
            if construct.sort in _SORTS_OF_PARTS or construct.name in _OTHER_PARTS:
                yield ("has_part", ability, part)


def _abilities(listed: ListedCard) -> Iterator[Term]:
    if listed.card:
        yield from listed.card.faces[listed.face].abilities
    if listed.token:
        yield from (arguments(t)[1] for t in traits(listed.token) if name_of(t) == "ability")
    if listed.copy_of:
        yield from _abilities(listed.copy_of)


def _watched(scenario: Scenario) -> Iterator[Term]:
    for wanted in parts_of((scenario.play, scenario.expect), Property):
        if wanted.name == "triggered" and isinstance(wanted.subject, Reference):
            yield from (("counts_triggers", number) for number in wanted.subject.cards)
    for pin in parts_of(scenario.play, Pin):
        yield from (("pinned", it) for it in (designators(pin.source) if pin.source else ()))
