"""The most that each ability could add to the life that a player loses in one turn.

`encodings/1-concepts/priority/damage-bound.lp` adds them up. It finds no bound where an ability
without a `threat` fact could come into play, so all that is not known here is safe.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pychecker.language.footprints import footprint
from pychecker.scenario.card_facts import face_term, traits
from pychecker.scenario.model import Scenario
from pychecker.terms import Term, arguments, name_of

# To write or cause only these takes nobody's life, and gives no card, attacker or second use.
_HARMLESS = frozenset(
    {"targeting", "countering", "leaving", "moving", "tapping", "attaching", "searching"}
    | {"life_gain", "payment", "production", "chance", "life", "pool", "tapped", "marked_damage"}
    | {"battlefield", "stack", "graveyard", "library", "attachments", "combatants"}
)
# With these, a creature deals no more damage to a player than if it were unblocked.
_HARMLESS_KEYWORDS = frozenset(
    {"deathtouch", "defender", "first_strike", "flash", "flying", "hexproof", "indestructible"}
    | {"lifelink", "menace", "reach", "shroud", "vigilance", "named"}
)
_EVASION = frozenset({"cant_block", "cant_block_any", "cant_be_blocked", "cant_be_blocked_by"})
_SACRIFICING_ITSELF = ("perform", ("sacrifice", "you", "self"))


class Threat(NamedTuple):
    """Life lost outright, power for one creature, and power for each."""

    damage: int = 0
    for_one: int = 0
    for_each: int = 0


_NONE = Threat()


def threat_facts(scenario: Scenario) -> list[Term]:
    faces = (face for listed in scenario.cards if listed.card for face in listed.card.faces)
    abilities = [ability for face in faces for ability in face.abilities]
    for listed in scenario.cards:
        if listed.token and (token := face_term(listed, scenario.ignore)):
            abilities += (arguments(t)[1] for t in traits(token) if name_of(t) == "ability")
    # On the stack, an ability is just its instruction.
    abilities += [("spell", arguments(a)[1]) for a in abilities if name_of(a) == "activated"]
    threats = {ability: _of_ability(ability) for ability in abilities}
    return [("threat", ability, *found) for ability, found in threats.items() if found is not None]


def _of_ability(ability: Term) -> Threat | None:
    match ability:
        case ("keyword", _) | ("enchant", _) | ("protection", _):
            return _NONE
        case ("spell", instruction):
            return _of_instruction(instruction, frozenset())
        case ("static", effect):
            return _of_effect(effect, frozenset())
        case ("activated", cost, instruction, _) if _is_harmless(cost, "Cost"):
            found = _of_instruction(instruction, frozenset())
            once = not {"tap_symbol", _SACRIFICING_ITSELF}.isdisjoint(_parts(cost))
            return found if once or found == _NONE else None
        case ("triggered", _, instruction) if _of_instruction(instruction, frozenset()) == _NONE:
            return _NONE
    return None


def _of_instruction(instruction: Term, single: frozenset[Term]) -> Threat | None:
    """`single` are the targets that are one object."""
    match instruction:
        case ("targeting", number, quantity, _, inner):
            is_one = quantity in (("exactly", 1), ("up_to", 1))
            return _of_instruction(inner, single | {("target", number)} if is_one else single)
        case ("seq" | "together", first, second):
            return _total(_of_instruction(first, single), _of_instruction(second, single))
        case ("deal_damage", "self", _, int(amount)) | ("lose_life", _, int(amount)):
            return Threat(damage=max(0, amount))
        case ("apply", effect, "end_of_turn"):
            return _of_effect(effect, single)
    return _NONE if _is_harmless(instruction, "Instruction") else None


def _of_effect(effect: Term, single: frozenset[Term]) -> Threat | None:
    match effect:
        case ("and", first, second):
            return _total(_of_effect(first, single), _of_effect(second, single))
        case ("modify", selection, ("and", first, second)):
            parts = (("modify", selection, change) for change in (first, second))
            return _of_effect(("and", *parts), single)
        case ("modify", selection, ("boost", int(power), _)) if power >= 0:
            is_one = selection in ("self", "host") or selection in single
            return Threat(for_one=power) if is_one else Threat(for_each=power)
        case ("modify", _, ("gain", ("keyword", word))) if name_of(word) in _HARMLESS_KEYWORDS:
            return _NONE
        case ("rule", _, rule) if name_of(rule) in _EVASION:
            return _NONE
        case ("replace", _, "prevent_all" | ("arrive", "tapped")):
            return _NONE
    return None


def _total(first: Threat | None, second: Threat | None) -> Threat | None:
    if first is None or second is None:
        return None
    return Threat(*map(sum, zip(first, second, strict=True)))


def _is_harmless(term: Term, sort: str) -> bool:
    found = footprint(term, sort)
    return found.writes | found.causes <= _HARMLESS


def _parts(cost: Term) -> Iterator[Term]:
    if name_of(cost) == "and":
        yield from (part for half in arguments(cost) for part in _parts(half))
    else:
        yield cost
