"""Finds the activated ability that a step names by its words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from pychecker.compiler.model import Face
from pychecker.language import describe
from pychecker.scenario import nodes
from pychecker.scenario.model import ListedCard, Reference
from pychecker.scenario.names import Names
from pychecker.scenario.nodes import Scalar, quoted
from pychecker.scenario.text_facts import LAND_ABILITIES
from pychecker.terms import Term, Text, arguments, name_of, subterms

_WORD = re.compile(r"[+-]?\w+")


def abilities_called(words: Scalar, source: Reference, names: Names) -> tuple[Term, ...]:
    """The source's own ability with these words; or else all that it might be given."""
    listed = [names.cards[number - 1] for number in source.cards]
    own = dict(_activated(listed, names))
    found = [term for term, texts in own.items() if _has_words(texts, words.text)]
    if len(found) > 1:
        cause = f"{quoted(words.text)} fits {len(found)} abilities of {quoted(source.text)}"
        raise nodes.error(words, cause, _listing(found))
    if not found:
        others = dict(_activated(names.cards, names))
        loose = (*(term for term, _ in LAND_ABILITIES), *names.tokens.effects)
        others |= {term: [describe(term, "Ability")] for root in loose for term in _within(root)}
        found = [term for term, texts in others.items() if _has_words(texts, words.text)]
    if not found:
        cause = f"no activated ability of {quoted(source.text)} has the words {quoted(words.text)}"
        raise nodes.error(words, cause, _listing(own) if own else None)
    return tuple(found)


def _listing(abilities: Iterable[Term]) -> str:
    return (
        "Choose among: " + "; ".join(f'"{describe(term, "Ability")}"' for term in abilities) + "."
    )


def _has_words(texts: list[str], words: str) -> bool:
    """Whether they all stand in one of the texts, in this order."""
    wanted = _stems(words)
    rests = (iter(_stems(text)) for text in texts)
    return bool(wanted) and any(all(word in rest for word in wanted) for rest in rests)


def _stems(text: str) -> list[str]:
    return [word.removesuffix("s") for word in _WORD.findall(text.casefold().replace("−", "-"))]


def _activated(cards: Sequence[ListedCard], names: Names) -> Iterator[tuple[Term, list[str]]]:
    """Each activated ability that these have or give, with the ways to put it."""
    for listed in (*cards, *(card.copy_of for card in cards if card.copy_of)):
        for term in _within(listed.token or "nothing"):
            yield term, [describe(term, "Ability")]
        for face in listed.card.faces if listed.card else ():
            yield from _on_face(face, names.lookup.lines(face.name))


def _on_face(face: Face, lines: list[str]) -> Iterator[tuple[Term, list[str]]]:
    """An ability also goes by the keyword that stands for it, and by its line of Oracle text."""
    terms = [term for ability in face.abilities for term in _within(ability)]
    with_cost = [line for line in lines if ":" in re.sub(r"\(.*?\)", "", line)]
    printed = dict(zip(terms, with_cost, strict=True)) if len(terms) == len(with_cost) else {}
    for before, ability in zip(("nothing", *face.abilities), face.abilities, strict=False):
        named = subterms(arguments(before)[0]) if name_of(before) == "keyword" else ()
        keywords = [part.value for part in named if isinstance(part, Text)]
        for term in _within(ability):
            yield term, [describe(term, "Ability"), printed.get(term, ""), *keywords]


def _within(root: Term) -> list[Term]:
    return [term for term in subterms(root) if name_of(term) == "activated" and arguments(term)[2:]]
