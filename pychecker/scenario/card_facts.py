"""The facts that never change in play: what is printed on a scenario's cards."""

from __future__ import annotations

from collections.abc import Iterator

from pychecker.compiler.model import Card
from pychecker.language import is_supported
from pychecker.scenario.model import Answer, Effect, ListedCard, Property, Scenario
from pychecker.scenario.text_facts import Typed, text_facts
from pychecker.scenario.walk import parts_of
from pychecker.scenario.word_facts import new_abilities, word_facts
from pychecker.terms import Term, Text, arguments, chain, name_of

_SORTS = {"printed": "Characteristic", "printed_ability": "Ability"}


def face_term(listed: ListedCard, ignore: tuple[str, ...] = ()) -> Term | None:
    """A listed card's copiable values; `None` for an unknown card."""
    if listed.card:
        # Only a permanent or a spell starts with its other face up.
        is_up = listed.zone in ("battlefield", "stack")
        return ("f", Text(listed.card.name), listed.face + 1 if is_up else 1)
    if listed.token and listed.name in ignore:
        kept = (t for t in traits(listed.token) if name_of(t) != "ability" or _is_understood(t))
        return ("token", Text(listed.name), chain("and", kept, ("name", Text(listed.name))))
    return listed.token


def traits(token: Term) -> Iterator[Term]:
    """A token's characteristics, and its `ability(N, Ability)` terms."""
    pending = [arguments(token)[1]]
    while pending:
        term = pending.pop()
        if name_of(term) == "and":
            pending += reversed(arguments(term))
        else:
            yield term


def _is_understood(numbered_ability: Term) -> bool:
    return is_supported(arguments(numbered_ability)[1])


def fixed_facts(scenario: Scenario, with_footprints: bool = True) -> list[Term]:
    """What is printed on the scenario's cards, and what is known of its terms."""
    shown = (*scenario.cards, *(listed.copy_of for listed in scenario.cards if listed.copy_of))
    cards = {listed.card.name: listed.card for listed in shown if listed.card}
    cards |= {card.name: card for card in scenario.conjured}
    facts = [f for card in cards.values() for f in _printed(card, card.name in scenario.ignore)]
    written: list[Typed] = [(arguments(fact)[-1], _SORTS[name_of(fact)]) for fact in facts]
    effects = parts_of((scenario.effects_so_far, scenario.play), Effect)
    written += ((effect.compiled, "Instruction") for effect in effects)
    asked = list(parts_of((scenario.play, scenario.expect), Property))
    written += ((p.key, "Filter") for p in asked if p.key and p.name == "controls")
    tokens = (face_term(listed, scenario.ignore) for listed in shown if listed.token)
    written += ((token, "Token") for token in tokens if token)
    named = [value for listed in scenario.cards for _, value in listed.chosen]
    named += (p.key for p in asked if p.key)
    named += (term for answer in parts_of(scenario.play, Answer) for term in answer.terms)
    table = word_facts((face for card in cards.values() for face in card.faces), written, named)
    facts += table
    facts += text_facts(dict.fromkeys((*written, *new_abilities(table))), with_footprints)
    commanders = [card for player in scenario.players for card in player.commanders]
    for card in commanders:
        facts += _printed(card, ignored=True)
        facts += (("listed_identity", Text(card.name), color) for color in card.color_identity)
        facts += (("text_color", Text(card.name), color) for color in card.text_colors)
    facts += (("layout", Text(c.name), Text(c.layout)) for c in (*cards.values(), *commanders))
    facts += (("mentioned_quality", term) for term in named if name_of(term) == "subtype")
    return list(dict.fromkeys(facts))


def _printed(card: Card, ignored: bool) -> Iterator[Term]:
    for index, face in enumerate(card.faces, 1):
        term = ("f", Text(card.name), index)
        yield from (("printed", term, value) for value in face.characteristics)
        for number, ability in enumerate(face.abilities, 1):
            if not ignored or is_supported(ability):
                yield ("printed_ability", term, number, ability)
