"""Reads the option `choose`, by which a step answers the choices that follow from it."""

from __future__ import annotations

import re
from contextlib import suppress

from pychecker.compiler.printed import COLORS
from pychecker.errors import InputError
from pychecker.scenario import nodes, vocabulary
from pychecker.scenario.model import Answer, Pin, Reference, Target
from pychecker.scenario.names import Names
from pychecker.scenario.nodes import Node, Pairs
from pychecker.terms import Term, Text, subterms

_WORDS = {"yes": "yes", "true": "yes", "no": "no", "false": "no", "none": "none", "nothing": "none"}
_NUMBERED = re.compile(r"(?:(mode|option)_)?([0-9]{1,6})")


def read_pins(node: Node, own: Reference | None, names: Names) -> tuple[Pin, ...]:
    """`own` is the step's card, whose choices a plain list answers."""
    if isinstance(node, Pairs):
        return tuple(Pin(names.likeliest(key), _answers(body, names)) for key, body in node.pairs)
    return (Pin(own, _answers(node, names)),)


def _answers(node: Node, names: Names) -> tuple[Answer, ...]:
    if not nodes.items(node):
        raise nodes.wrong_type(node, "`choose`", "some answers, such as [yes, Bob]")
    return tuple(_answer(item, names) for item in nodes.items(node))


def _answer(node: Node, names: Names) -> Answer:
    """`Forest` may be a card, a land type or a name: the choice that comes up tells which."""
    typed = nodes.scalar(node, "an answer")
    word = nodes.keyword(typed.text)
    terms: list[Term] = [_WORDS[word]] if word in _WORDS else []
    if numbered := _NUMBERED.fullmatch(word):
        kind, number = numbered[1], int(numbered[2])
        terms.append(("mode" if kind == "mode" else "alternative", number) if kind else number)
    if (letter := COLORS.get(word, word)) in COLORS.values():
        terms.append(("color", letter))
    with suppress(InputError):
        terms += vocabulary.qualities(typed, names.lookup.own_subtypes)
    if match := names.lookup.find(typed.text):
        terms.append(("name", Text(match.card.faces[match.face].name)))
    anchor_word = ("word", Text(typed.text.lower()))
    faces = (face for listed in names.cards if listed.card for face in listed.card.faces)
    if any(anchor_word in subterms(ability) for face in faces for ability in face.abilities):
        terms.append(anchor_word)
    thing: Target | None = None
    try:
        thing = names.player_or(typed, names.likeliest)
    except InputError:
        if not terms or names.is_spelt(typed.text):
            raise
    return Answer(typed.text, thing, tuple(terms), typed.line)
