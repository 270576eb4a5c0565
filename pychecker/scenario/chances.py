"""Reads a chance: `3/4`, `0.75` or `75%`, perhaps after a sign of comparison."""

from __future__ import annotations

import re
from fractions import Fraction

from pychecker.scenario import nodes, vocabulary
from pychecker.scenario.model import Comparison
from pychecker.scenario.nodes import Node

_DIGITS = "[0-9]{1,90}"
_CHANCE = re.compile(rf"({_DIGITS}) ?/ ?({_DIGITS})|({_DIGITS}(?:\.{_DIGITS})?|\.{_DIGITS}) ?(%?)")
_HINT = 'Write 3/4, 0.75 or 75%, or a comparison in quotes: ">= 1/2".'


def compared_chance(node: Node, what: str) -> tuple[Comparison, Fraction]:
    text = nodes.scalar(node, what).text.strip()
    sign = next((sign for sign in vocabulary.COMPARISONS if text.startswith(sign)), "")
    found = _CHANCE.fullmatch(text.removeprefix(sign).strip())
    if found is None or (found[2] and not int(found[2])):
        raise nodes.wrong_type(node, what, "a chance", _HINT)
    if found[1]:
        chance = Fraction(int(found[1]), int(found[2]))
    else:
        chance = Fraction(found[3]) / (100 if found[4] else 1)
    if chance > 1:
        raise nodes.wrong_type(node, what, "a chance from 0 to 1", _HINT)
    return vocabulary.COMPARISONS.get(sign, "eq"), chance
