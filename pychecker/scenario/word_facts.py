"""What each ability of a scenario becomes when one word is replaced with another (612).

The encodings cannot rewrite a term, so they are given a table. They are undecided where an ability
has a word and the table lacks the change.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pychecker.compiler.model import Face
from pychecker.language.sorts import typed_parts
from pychecker.language.words import BASIC_LAND_TYPES, reworded, words_in
from pychecker.scenario.text_facts import Typed
from pychecker.terms import Term, Text, arguments, name_of, render, subterms

# Each further change multiplies the versions of an ability.
_MOST_VERSIONS = 60


class _Notes(NamedTuple):
    """The words of an ability that no effect changes, and those of which that is not known."""

    implied: frozenset[Term]
    unclear: frozenset[Term]


def word_facts(faces: Iterable[Face], texts: Sequence[Typed], named: Iterable[Term]) -> list[Term]:
    """`named` are the qualities that the scenario names outside its cards."""
    changes = (p for term, _ in texts for p in subterms(term) if name_of(p) == "change_text")
    choices = {name_of(arguments(change)[1]) for change in changes}
    if not choices:
        return []
    known = {word for term in (*(term for term, _ in texts), *named) for word in words_in(term)}
    vocabularies = [_vocabulary(choice, known) for choice in sorted(choices)]
    notes = _notes(faces, texts)
    facts = (fact for ability in notes for fact in _versions(ability, notes, vocabularies))
    return list(dict.fromkeys(facts))


def new_abilities(facts: Iterable[Term]) -> Iterator[Typed]:
    """The abilities that the table adds to the game."""
    return ((arguments(fact)[-1], "Ability") for fact in facts if name_of(fact) == "reworded")


def _vocabulary(choice: str, known: set[Term]) -> list[Term]:
    if choice == "color":
        return [("color", color) for color in "wubrg"]
    if choice == "basic_land_type":
        return [("subtype", "land", Text(name)) for name in BASIC_LAND_TYPES]
    types = sorted((word for word in known if arguments(word)[0] == "creature"), key=render)
    return [*types, ("subtype", "creature", Text("another type"))]


def _abilities(term: Term, sort: str) -> Iterator[Term]:
    return (part for part, construct in typed_parts(term, sort) if construct.sort == "Ability")


def _notes(faces: Iterable[Face], texts: Sequence[Typed]) -> dict[Term, _Notes]:
    notes: dict[Term, _Notes] = {}
    for face in faces:
        for ability in (each for top in face.abilities for each in _abilities(top, "Ability")):
            implied = frozenset(face.implied_words) & set(words_in(ability))
            other = notes.get(ability, _Notes(implied, frozenset()))
            # Two cards may say the same thing, one with a keyword and one in words.
            unclear = other.unclear | (implied ^ other.implied) | set(face.unclear_words)
            notes[ability] = _Notes(implied & other.implied, unclear)
    for ability in (each for text in texts for each in _abilities(*text)):
        notes.setdefault(ability, _Notes(frozenset(), frozenset(words_in(ability))))
    return notes


def _versions(
    printed: Term, notes: dict[Term, _Notes], vocabularies: list[list[Term]]
) -> Iterator[Term]:
    """The facts about an ability and about what it may become, nearest first."""
    implied, unclear = notes[printed]
    versions = [printed]
    for ability in versions:
        yield from (("has_word", ability, word) for word in sorted(unclear, key=render))
        has_room = len(versions) < _MOST_VERSIONS
        for words in vocabularies:
            for old in (word for word in words if word not in implied | unclear):
                others = [word for word in words if word != old]
                if not others or reworded(ability, old, others[0]) == ability:
                    continue
                yield ("has_word", ability, old)
                for new in (word for word in others if has_room and word not in implied):
                    result = reworded(ability, old, new)
                    if notes.get(result, notes[printed]).implied == implied:
                        yield ("reworded", ability, old, new, result)
                        versions += [] if result in versions else [result]
