"""Choosing between readings of the same words, and refusing to where the grammar does not say."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from pychecker.compiler.build import flatten, seq, without_unread_names
from pychecker.compiler.productions import Production
from pychecker.compiler.scope import Refusal
from pychecker.terms import Term, chain, name_of, render, subterms

if TYPE_CHECKING:
    from pychecker.compiler.readings import Reading

#: Functions whose operands can be regrouped and reordered.
_COMMUTATIVE = ("and", "or", "both", "either", "together", "plus", "times")


class Use(NamedTuple):
    """A production, and the words that it read."""

    production: Production
    start: int
    end: int

    def claim_over(self, other: Use) -> int:
        """How strongly it displaces that use: 2 by name, 1 by being longer, or else 0."""
        own, rival = self.production, other.production
        overlaps = self.start < other.end and other.start < self.end
        is_named = rival.phrase in own.overrides or rival.name in own.overrides
        if overlaps and is_named and rival is not own:
            return 2
        starts_alike = (own.phrase, self.start) == (rival.phrase, other.start)
        return int(own.longest and starts_alike and other.end < self.end)


class Ambiguity(Refusal):
    """The words have two meanings. Unlike other refusals, it is no reason to try a third."""

    def __init__(self, words: Sequence[str], first: Reading, second: Reading) -> None:
        super().__init__("two readings differ in meaning")
        self.words = words
        self.readings = first, second

    def lines(self) -> list[str]:
        """Each meaning, with the productions that only it uses and the words that they read."""
        lines = [" ".join(self.words)]
        for reading, rival in (self.readings, self.readings[::-1]):
            lines.append(f"  {render(_as_term(reading.value))}")
            shared = set(uses_in(rival))
            for production, start, end in uses_in(reading):
                if (production, start, end) not in shared and not production.only_renames:
                    lines.append(
                        f'    {production.name}  reads "{" ".join(self.words[start:end])}"'
                    )
        return lines


def uses_in(reading: Reading) -> list[Use]:
    """The productions that a reading is made of, outermost first."""
    uses = [Use(reading.production, reading.start, reading.end)]
    for part in reading.parts:
        uses += uses_in(part)
    return uses


def surviving(readings: list[Reading]) -> list[Reading]:
    """Those that no other overrides, without repeats."""
    kept = _distinct(readings)
    if len(kept) == 1:
        return kept
    uses = [set(uses_in(reading)) for reading in readings]

    def claim(one: set[Use], other: set[Use]) -> int:
        declaring = (u for u in one - other if u.production.overrides or u.production.longest)
        rivals = other - one
        return max((use.claim_over(rival) for use in declaring for rival in rivals), default=0)

    unbeaten = [
        reading
        for reading, own in zip(readings, uses, strict=True)
        if not any(claim(other, own) > claim(own, other) for other in uses)
    ]
    return _distinct(unbeaten) or kept


def _distinct(readings: list[Reading]) -> list[Reading]:
    kept: list[Reading] = []
    for reading in readings:
        if not any(reading.value == other.value and reading.state == other.state for other in kept):
            kept.append(reading)
    return kept


def only_meaning(readings: list[Reading], words: Sequence[str]) -> Reading:
    """One of the readings of a whole text, if they all mean the same. Raises `Ambiguity`."""
    first = readings[0]
    for other in readings[1:]:
        if other.value != first.value and meaning(other.value) != meaning(first.value):
            raise Ambiguity(words, first, other)
    return first


def meaning(value: Any) -> Term:
    """A phrase's value without what makes no difference.

    That is the order and grouping of operands, the numbers of variables, and names for groups that
    nothing refers to.
    """
    term = _ordered(without_unread_names(_as_term(value)))
    variables = dict.fromkeys(part for part in subterms(term) if name_of(part) == "v")
    return _renumbered(term, {variable: n for n, variable in enumerate(variables)})


def _as_term(value: Any) -> Term:
    """Most values are terms, or lists or records of them."""
    if isinstance(value, dict):
        value = list(value.items())
    if not isinstance(value, list | tuple):
        return "none" if value is None else value
    parts = tuple(map(_as_term, value))
    return parts if type(value) is tuple and parts and isinstance(parts[0], str) else ("", *parts)


def _ordered(term: Term) -> Term:
    if not isinstance(term, tuple):
        return term
    name = name_of(term)
    if name in _COMMUTATIVE:
        operands = map(_ordered, flatten(name, term))
        return chain(name, sorted(operands, key=lambda t: render(_renumbered(t, {}))), name)
    term = (name, *map(_ordered, term[1:]))
    return seq(term) if name == "seq" else term


def _renumbered(term: Term, numbers: dict[Term, int]) -> Term:
    if not isinstance(term, tuple):
        return term
    if term[0] == "v":
        return ("v", numbers.get(term, 0))
    return (term[0], *(_renumbered(argument, numbers) for argument in term[1:]))
