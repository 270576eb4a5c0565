"""The reach of a keyword or a quoted ability that objects have, or are given."""

from __future__ import annotations

from pychecker.compiler.build import join, uses
from pychecker.compiler.keyword_table import KEYWORDS
from pychecker.compiler.reach.terms import ANYTHING, OWN_ENTERING, concerns, governs, touches
from pychecker.language.footprints.derive import kinds_watched
from pychecker.terms import Term, arguments, name_of, parse


def reaches_named(name: str) -> list[Term]:
    """A reach as the table of keywords writes it."""
    match name.split(":"):
        case ["everything" | "own_casting"]:
            return [name]
        case ["own_entering"]:
            return [OWN_ENTERING]
        case ["self", aspects]:
            return touches("self", *aspects.split(","))
        case ["damage" | "destroyed"]:
            return concerns(name)
    return governs(name)


def granted_keyword(name: str, bearer: Term) -> list[Term]:
    """What comes of giving some objects a keyword, or taking it from them."""
    found = touches(bearer, "keywords")
    for kind, _zone, *detail in KEYWORDS.get(name, ()):
        if kind == "activated":
            found += touches(bearer, "activated_abilities")
        elif kind == "triggered":
            found += concerns(_whoever(parse(detail[0])))
        else:
            found += (moved for r in reaches_named(detail[0]) for moved in _moved_to(bearer, r))
    # 702.189a: the one keyword that adds mana.
    return found + touches(bearer, "mana_abilities") * (name == "firebending")


def given_to(bearer: Term, abilities: list[Term]) -> list[Term]:
    """What comes of giving some objects these unread abilities."""
    found = touches(bearer, "keywords")
    for ability in abilities:
        if uses(ability, "adds_mana", "announces_and_adds_mana", "add_mana", "add_marked_mana"):
            found += touches(bearer, "mana_abilities")
        match arguments(ability)[1] if name_of(ability) == "from" else ability:
            case ("activated", *_):
                found += touches(bearer, "activated_abilities")
            case ("triggered", trigger, _):
                found += concerns(_whoever(trigger))
            case ("static", ("unread_effect", _, _, reach)):
                found += _moved_to(bearer, reach)
    return found


def _moved_to(bearer: Term, reach: Term) -> list[Term]:
    """The reach of an object's own ability, as seen from the one that grants it."""
    match reach:
        case _ if bearer == "self":
            return [reach]
        case "own_casting":
            return governs("casting", "permission")
        case ("concerns", watched):
            return concerns(_whoever(watched))
        case ("touches", selection, str(aspect)):
            is_relative = uses(selection, "self", "host", "you", "opponents")
            others = ANYTHING if is_relative else selection
            return touches(bearer if selection == "self" else others, aspect)
    return [reach]


def _whoever(trigger: Term) -> Term:
    """The kinds of event that it watches, whoever takes part."""
    kinds = kinds_watched(trigger, "Watched" if trigger == "any_event" else "Trigger")
    return join("either", kinds) if kinds and "any_event" not in kinds else "any_event"
