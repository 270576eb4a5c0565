"""What each ability could do towards a win this turn, and when it could be used.

`encodings/1-concepts/priority/threats.lp` says what these facts mean. A construct that is not known
here may do anything, so nothing need be added for a new one.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import inf

from pychecker.language.sorts import typed_parts
from pychecker.scenario.card_facts import face_term
from pychecker.scenario.model import Scenario
from pychecker.scenario.text_facts import LAND_ABILITIES, Typed
from pychecker.scenario.threats.occasions import occasions_of
from pychecker.scenario.threats.reading import threats_of
from pychecker.scenario.threats.sums import UNBOUNDED
from pychecker.terms import Term, arguments

_MOST_TEXTS_KEPT = 4096


def threat_facts(scenario: Scenario) -> list[Term]:
    faces = (face for listed in scenario.cards if listed.card for face in listed.card.faces)
    texts: list[Typed] = [(ability, "Ability") for face in faces for ability in face.abilities]
    tokens = (face_term(listed, scenario.ignore) for listed in scenario.cards if listed.token)
    texts += ((token, "Token") for token in tokens if token)
    found = (fact for text in dict.fromkeys([*texts, *LAND_ABILITIES]) for fact in _within(*text))
    return list(dict.fromkeys(found))


@lru_cache(_MOST_TEXTS_KEPT)
def _within(text: Term, sort: str) -> tuple[Term, ...]:
    """Of the abilities that it gives, too."""
    facts: list[Term] = []
    for term, construct in typed_parts(text, sort):
        if construct.sort == "Ability":
            facts += _about(term)
            # On the stack, an ability is just its instruction.
            if construct.name in ("activated", "triggered"):
                facts += _about(("spell", arguments(term)[1]))
    return tuple(facts)


def _about(ability: Term) -> Iterator[Term]:
    for occasion, times in occasions_of(ability):
        yield ("threatens_on", ability, occasion, times)
    threats = threats_of(ability)
    for (whom, kind), most in (
        UNBOUNDED if UNBOUNDED.keys() <= threats.keys() else threats
    ).items():
        yield ("threat", ability, whom, kind, "any" if most == inf else int(most))
