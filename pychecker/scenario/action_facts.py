"""Facts by which open play can leave out actions, from the footprints of a scenario's text.

`encodings/1-concepts/priority/` reads them. Each errs towards offering more.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pychecker.language import is_supported
from pychecker.language.footprints import ASPECTS, RECORDS, footprint, own_footprint
from pychecker.language.sorts import Construct, construct_of
from pychecker.scenario.card_facts import face_term
from pychecker.scenario.model import (
    Can,
    Declare,
    Effect,
    Expect,
    Force,
    Odds,
    Property,
    Quantified,
    Scenario,
    Values,
)
from pychecker.scenario.threats import threat_facts
from pychecker.scenario.walk import parts_of
from pychecker.terms import Term, Text, arguments, name_of

ANYTHING = "anything"
CREATURES = ("type", "creature")

_EVERYTHING = ASPECTS.keys() - RECORDS
# These do nothing for a card that is not yet a permanent or a resolving spell.
_INERT_UNTIL_CAST = frozenset({"activated", "triggered", "spell", "enchant", "protection"})
_CASTING = frozenset({"casting", "payment", "land_play"})
# What happens when a source is tapped for mana, or the mana is lost.
_OF_TAPPING = frozenset({"tapping", "untapping", "production", "emptying", "pool"})
_OF_MANA_RULES = frozenset({"production", "emptying", "activating", "payment"})
# What decides whether a permanent is a player's source of mana.
_OF_A_SOURCE = frozenset({"control", "types", "land_types", "abilities", "mana_abilities"})
_OF_SURVIVAL = frozenset({"size", "keywords"})
_OF_TAKING = frozenset({"leaving", "untapping", "counter_change", "turning", "control"})
_OFF_THE_BATTLEFIELD = frozenset({"hand", "library", "graveyard", "exile", "stack", "command"})


def action_facts(scenario: Scenario, with_footprints: bool) -> list[Term]:
    """Without footprints, any text may bear on any action."""
    if not with_footprints:
        names = {Text(listed.card.name) for listed in scenario.cards if listed.card}
        permits: list[Term] = [("may_permit", name) for name in sorted(names)]
        return [("exposed", ANYTHING), "bends_all_casting", *permits]
    facts: list[Term] = [("exposed", what) for what in _exposed_by_checks(scenario)]
    for card in {c.card.name: c.card for c in scenario.cards if c.card}.values():
        for ability in (ability for face in card.faces for ability in face.abilities):
            if card.name not in scenario.ignore or is_supported(ability):
                facts += _own_casting(Text(card.name), ability)
                facts += _within(ability, "Ability", ())
    for listed in scenario.cards:
        if listed.token and (token := face_term(listed, scenario.ignore)):
            facts += _within(token, "Token", ())
    for step in parts_of(scenario.play, Effect):
        facts += _within(step.compiled, "Instruction", ())
    return [*dict.fromkeys(facts), *threat_facts(scenario)]


def _exposed_by_checks(scenario: Scenario) -> Iterator[Term]:
    """With no check, it is every outcome that is asked for."""
    written = scenario.play, scenario.expect
    checks = [*scenario.expect, *(c for step in parts_of(written, Expect) for c in step.checks)]
    of_values = all(isinstance(check, Quantified | Values | Force | Odds) for check in checks)
    asked = {wanted.name for wanted in parts_of(written, Property)}
    if (
        not (checks and of_values)
        or asked & {"tapped", "pool", "controls"}
        or any(parts_of(written, Can))
    ):
        yield ANYTHING
    if any(step.pairs for step in parts_of(scenario.play, Declare)):
        # To tap a creature is a way out of declaring it.
        yield CREATURES


def _own_casting(name: Text, ability: Term) -> Iterator[Term]:
    """Whether a card's own ability might change when, for what, or from where it is played."""
    working = arguments(ability)[1] if name_of(ability) == "from" else ability
    understood = is_supported(ability)
    if name_of(working) in _INERT_UNTIL_CAST or name_of(ability) == "keyword":
        return
    if name_of(ability) == "static" and understood:
        return
    writes = footprint(ability, "Ability").writes
    if writes & _CASTING:
        yield ("bends_casting", name)
    if "permission" in writes and not understood:
        yield ("may_permit", name)


def _within(term: Term, sort: str, above: tuple[tuple[Term, Construct], ...]) -> Iterator[Term]:
    """The facts about a term and its parts. `above` are the terms that hold it, outermost first."""
    construct = construct_of(term, sort)
    if construct is None:
        return
    yield from (("exposed", what) for what in _exposed_by(term, construct, above))
    if construct.sort == "Cost" and above[-1][1].sort != "Cost" and above[-1][1].name != "pay":
        payer = term if above[-1][1].name == "activated" else "spell"
        yield from (("cost_takes", payer, what) for what in _taken_by(term))
    if construct.name == "modify" and _bends_spells(*arguments(term)):
        yield "bends_all_casting"
    for argument, parameter in zip(arguments(term), construct.parameters, strict=True):
        yield from _within(argument, parameter, (*above, (term, construct)))


def _bends_spells(selection: Term, change: Term) -> bool:
    changed = footprint(change, "Change").writes
    reaches = footprint(selection, "Selection").reads & _OFF_THE_BATTLEFIELD
    return bool(reaches and changed & (_CASTING | {"keywords", "types", "mana_cost"}))


def _exposed_by(
    term: Term, construct: Construct, above: tuple[tuple[Term, Construct], ...]
) -> Iterable[Term]:
    """The sources of mana of which this one construct could make it matter when they tap."""
    own = own_footprint(term, construct)
    if own.reads >= _EVERYTHING:
        # A construct such as "cast it" reads only what other text does, which is judged by itself.
        return [ANYTHING] if own.reads >= RECORDS or not is_supported(term) else []
    if construct.sort == "Test" and "tapped" in own.reads:
        # A cost needs a permanent untapped, and what it untaps is taken.
        in_cost = any(outer.sort == "Cost" for _, outer in above)
        return [] if in_cost else _bound(_whole_filter(term, above))
    if construct.sort == "Rule" and "requirements" in own.writes:
        return [CREATURES]
    if construct.name == "modify" and any(outer.name == "static" for _, outer in above):
        return _changed_by(*arguments(term))
    noticed = construct.sort != "Cost" and own.reads & _OF_TAPPING
    ruled = construct.sort in ("Rule", "Effect") and own.writes & _OF_MANA_RULES
    return [ANYTHING] if noticed or ruled else []


def _changed_by(selection: Term, change: Term) -> list[Term]:
    """The encodings see for themselves whether a source has static abilities or attachments."""
    writes = footprint(change, "Change").writes
    if selection in ("self", "host"):
        return []
    if writes & _OF_A_SOURCE:
        return _bound(arguments(selection)[0]) if name_of(selection) == "all" else [ANYTHING]
    return [CREATURES] if writes & _OF_SURVIVAL else []


def _taken_by(cost: Term) -> Iterator[Term]:
    """The permanents that paying might remove or untap: `self`, those of a quality, or any."""
    if name_of(cost) == "and":
        yield from (what for part in arguments(cost) for what in _taken_by(part))
        return
    found = footprint(cost, "Cost")
    if not _OF_TAKING & (found.causes | found.writes):
        return
    yield "self"
    pending = [cost]
    for part in pending:
        if name_of(part) in ("choose", "choose_at_random", "all"):
            yield from _bound(arguments(part)[-1])
        else:
            pending += arguments(part)


def _whole_filter(test: Term, above: tuple[tuple[Term, Construct], ...]) -> Term:
    for outer, construct in reversed(above):
        if construct.sort != "Filter":
            break
        test = outer
    return test


def _bound(filter_: Term) -> list[Term]:
    """Qualities of which each permanent that passes the filter has one."""
    match filter_:
        case ("and", left, right):
            return min(_bound(left), _bound(right), key=lambda some: (ANYTHING in some, len(some)))
        case ("or", left, right):
            return _bound(left) + _bound(right)
        case ("zone", zone) if zone != "battlefield":
            return []
        case ("type", _) | ("subtype", "land" | "artifact", _):
            return [filter_]
        case ("subtype", "creature", _):
            return [CREATURES, ("type", "kindred")]
    return [ANYTHING]
