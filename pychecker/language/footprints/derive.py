"""The footprint of a whole term, from those of its constructs."""

from __future__ import annotations

from functools import lru_cache

from pychecker.language.footprints.aspects import EVENTS, EVERYTHING, Footprint
from pychecker.language.footprints.declarations import declaration_of
from pychecker.language.sorts import Construct, construct_of
from pychecker.terms import Term, arguments, name_of

_NOTHING = Footprint()
_GIVES = {"activated": "activated_abilities", "triggered": "triggered_abilities"}


@lru_cache(maxsize=1 << 15)
def footprint(term: Term, sort: str) -> Footprint:
    """A construct with no declaration may do anything."""
    construct = construct_of(term, sort)
    if construct is None:
        return _NOTHING
    declaration = declaration_of(term, construct)
    if declaration is None:
        return EVERYTHING
    found = declaration.own
    pairs = zip(arguments(term), construct.parameters, strict=True)
    for place, (argument, parameter) in enumerate(pairs, 1):
        inner = _treated(argument, parameter, declaration.treatments.get(place))
        if inner != _NOTHING:
            found = found.union(inner)
    return found


def own_footprint(term: Term, construct: Construct) -> Footprint:
    """That of the outermost construct alone."""
    declaration = declaration_of(term, construct)
    return declaration.own if declaration else EVERYTHING


def _treated(term: Term, sort: str, treatment: str | None) -> Footprint:
    inner = footprint(term, sort)
    match treatment:
        case "skips":
            return Footprint(explicit=inner.explicit)
        case "changes":
            return Footprint(writes=inner.reads, explicit=inner.explicit)
        case "governs":
            return inner._replace(writes=inner.writes | events_watched(term, sort))
        case "grants":
            return _granted(term)._replace(explicit=inner.explicit)
    return inner


def _granted(ability: Term) -> Footprint:
    """A static ability takes effect at once. Any other only waits to be used."""
    whole = footprint(ability, "Ability")
    while name_of(ability) == "from":
        ability = arguments(ability)[1]
    if name_of(ability) not in _GIVES:
        return whole
    adds_mana = {"mana_abilities"} if "production" in whole.causes else set()
    return Footprint(writes=frozenset({_GIVES[name_of(ability)], *adds_mana}))


def kinds_watched(term: Term, sort: str) -> list[Term]:
    """The kinds of event in a trigger or pattern, leaving out any that its conditions recall."""
    construct = construct_of(term, sort)
    if construct is None or construct.sort == "Kind" or term == "any_event":
        return [term] if construct else []
    return [
        kind
        for argument, parameter in zip(arguments(term), construct.parameters, strict=True)
        if parameter in ("Trigger", "Watched", "Pattern")
        for kind in kinds_watched(argument, parameter)
    ]


def events_watched(term: Term, sort: str) -> frozenset[str]:
    """The aspects that those kinds belong to."""
    kinds = kinds_watched(term, sort)
    return EVENTS & {aspect for kind in kinds for aspect in footprint(kind, "Watched").reads}
