"""The facts that never change in play: what is printed on a scenario's cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pychecker.compiler.model import Card
from pychecker.language import is_supported
from pychecker.scenario.model import Effect, ListedCard, Property, Scenario
from pychecker.scenario.walk import parts_of
from pychecker.terms import Term, Text, arguments, chain, name_of, subterms

# What these hold outlives the frame that made it, so the encodings ask which bindings it needs.
_OUTLIVING = frozenset({"triggered", "delayed", "reflexive", "apply", "instead", "also"})
# What a continuous effect or a copy must keep, or work out for each object.
_CONTINUOUS = frozenset(
    {"modify", "defining", "while", "rule", "replace", "boost", "set_power", "set_toughness"}
    | {"enter_as_copy", "create_copy", "become_copy", "as_it_enters"}
)
# The encodings judge mana abilities, and what they could produce, by the words that these hold.
_INSPECTED = frozenset(
    {"activated", "static", "if", "intervening", "for_each", "repeat", "let_number", "choose"}
    | {"add_mana", "add_marked_mana", "produce", "one_type", "any_mix"}
)
# Announcing looks for X in a cost, and for targets that depend on earlier ones.
_ANNOUNCED = frozenset({"perform", "targeting"})
_SPELLED_OUT = _OUTLIVING | _CONTINUOUS | _INSPECTED | _ANNOUNCED
_VARIABLES = frozenset({"v", "target", "event"})


def face_term(listed: ListedCard, ignore: tuple[str, ...] = ()) -> Term | None:
    """A listed card's copiable values; `None` for an unknown card."""
    if listed.card:
        # Only a permanent starts with its other face up.
        return ("f", Text(listed.card.name), listed.face + 1 if listed.zone == "battlefield" else 1)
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


def fixed_facts(scenario: Scenario) -> list[Term]:
    """What is printed on the scenario's cards, and the words that they and its effects use."""
    cards = {listed.card.name: listed.card for listed in scenario.cards if listed.card}
    facts = [f for card in cards.values() for f in _printed(card, card.name in scenario.ignore)]
    written = [arguments(fact)[-1] for fact in facts]
    written += (step.compiled for step in scenario.play if isinstance(step, Effect))
    tokens = (face_term(listed, scenario.ignore) for listed in scenario.cards if listed.token)
    written += filter(None, tokens)
    facts += _vocabulary(dict.fromkeys(written))
    if ("mentioned", "shares_commander_type") in facts:
        commanders = (card for player in scenario.players for card in player.commanders)
        facts += (fact for card in commanders for fact in _printed(card, ignored=True))
    for card in (*cards.values(), *(c for player in scenario.players for c in player.commanders)):
        facts.append(("layout", Text(card.name), Text(card.layout)))
        facts += (("color_identity", Text(card.name), color) for color in card.color_identity)
    named = [value for listed in scenario.cards for _, value in listed.chosen]
    named += (p.key for p in parts_of((scenario.play, scenario.expect), Property) if p.key)
    facts += (("mentioned_quality", term) for term in named if name_of(term) == "subtype")
    return list(dict.fromkeys(facts))


def _printed(card: Card, ignored: bool) -> Iterator[Term]:
    for index, face in enumerate(card.faces, 1):
        term = ("f", Text(card.name), index)
        yield from (("printed", term, value) for value in face.characteristics)
        for number, ability in enumerate(face.abilities, 1):
            if not ignored or is_supported(ability):
                yield ("printed_ability", term, number, ability)


def _vocabulary(written: Iterable[Term]) -> Iterator[Term]:
    for root in written:
        yield from (("mentioned", word) for word in _words(root))
        for term in subterms(root):
            name = name_of(term)
            if name in ("modify", "while"):
                scope = arguments(term)[0]
                yield from (("scoped_by", scope, word) for word in _words(scope))
            if name in ("add_mana", "add_marked_mana"):
                mana = arguments(term)[1]
                yield from (("mana_word", mana, word) for word in _words(mana))
            if name in _SPELLED_OUT:
                yield from (("mentions", a, word) for a in arguments(term) for word in _words(a))
            if name in ("static", "defining"):
                yield ("mentioned_static", *arguments(term))
            elif name == "subtype":
                yield ("mentioned_quality", term)
            elif name == "past":
                yield ("recalled", *arguments(term))


@lru_cache(maxsize=4096)
def _words(root: Term) -> tuple[Term, ...]:
    name = name_of(root)
    own = (name, root) if name in _VARIABLES else (name,) if name else ()
    return tuple(dict.fromkeys(sum(map(_words, arguments(root)), own)))
