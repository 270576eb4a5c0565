"""Rules reduced to what slicing needs: which names must be present, and where names flow.

A *place* is a predicate (`has`), one of its arguments (`has/1`), or an argument of a function that
stands there (`has/1/subtype/0`). A set of function names is a bit mask. Everything here is a plain
tuple, so that `marshal` can cache it and load it in milliseconds.
"""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple, TypeAlias

from pychecker.solver.syntax import Argument, Atom, Tokens, equated, is_number, read_rule

ANY_NAME = -1
# What the place of a predicate itself holds, if the predicate has any atom.
PRESENT = 1

# The names in each of some places.
Shape: TypeAlias = tuple[tuple[str, int], ...]
# The predicate; the outermost name of each argument; the names that its places must hold.
Literal: TypeAlias = tuple[str, tuple[str, ...], Shape]
# An argument's own names, and for each of its variables the places that bind it.
Flow: TypeAlias = tuple[int, tuple[tuple[str, ...], ...]]
Derived: TypeAlias = tuple[str, tuple[str, ...], tuple[Flow, ...]]
# The rule's number; what it derives; what it requires; what else it reads; whether it constrains.
Clause: TypeAlias = tuple[int, tuple[Derived, ...], tuple[Literal, ...], tuple[Literal, ...], bool]


class _Read(NamedTuple):
    """An atom of a body, and the places of each of its variables."""

    literal: Literal
    places: dict[str, list[str]]


class _Body(NamedTuple):
    binders: list[_Read]
    other: list[_Read]
    equated: dict[str, list[Argument | None]]


class ClauseBuilder:
    """Turns rules into clauses, giving each function name a bit."""

    def __init__(self, bits: Mapping[str, int] | None = None) -> None:
        self.bits = dict(bits or {})

    def clauses(self, number: int, tokens: Tokens) -> Iterator[Clause]:
        """One clause for each way of unpooling the rule's body."""
        heads, body, constrains = read_rule(tokens)
        equations = equated(tokens)
        other = list(map(self._read, body.other))
        conditions = []
        for _, condition in heads:
            pools = [list(map(self._read, pooled)) for pooled in condition.required]
            conditions.append([pool[0] for pool in pools if len(pool) == 1])
            other += [read for pool in pools for read in pool]
            other += map(self._read, condition.other)
        for required in product(*(map(self._read, pooled) for pooled in body.required)):
            derived = [
                self._derived(atom, _Body([*required, *binders], other, equations))
                for (atoms, _), binders in zip(heads, conditions, strict=True)
                for atom in atoms
            ]
            yield (
                number,
                tuple(derived),
                tuple(read.literal for read in required),
                tuple(read.literal for read in other),
                constrains,
            )

    def pattern(self, atom: Atom) -> tuple[str, Shape]:
        """Its predicate, and the names that a fact must hold to match it."""
        predicate, _, shape = self._read(atom).literal
        return predicate, shape

    def _read(self, atom: Atom) -> _Read:
        tops, needed, places = [], [], defaultdict(list)
        for position, argument in enumerate(atom.arguments):
            top, parts = argument.as_function()
            tops.append(top)
            whole = sys.intern(f"{atom.predicate}/{position}")
            inner = {sys.intern(f"{whole}/{top}/{n}"): part for n, part in enumerate(parts)}
            if inner:
                needed.append((whole, self._mask([top])))
            for place, part in (inner or {whole: argument}).items():
                if part.names:
                    needed.append((place, self._mask(part.names)))
                for variable in part.variables:
                    places[variable].append(place)
        return _Read((sys.intern(atom.predicate), tuple(tops), tuple(needed)), places)

    def _derived(self, atom: Atom, body: _Body) -> Derived:
        tops = tuple(argument.as_function()[0] for argument in atom.arguments)
        flows = tuple(self._flow(argument, body) for argument in atom.arguments)
        return sys.intern(atom.predicate), tops, flows

    def _flow(self, argument: Argument, body: _Body) -> Flow:
        if is_number(argument.tokens):
            return 0, ()
        names, sources = set(argument.names), []
        variables = sorted(argument.variables)
        for variable in variables:
            if binders := _places(variable, body.binders):
                sources.append(binders)
            elif variable in body.equated:
                for other_side in body.equated[variable]:
                    if other_side is None:
                        return ANY_NAME, ()
                    names |= other_side.names
                    variables += sorted(other_side.variables.difference(variables))
            elif variable in argument.variables:
                return ANY_NAME, ()
            else:
                # It is local to an aggregate, and any one of its places may bind it.
                sources += [(place,) for place in _places(variable, body.other)]
        return self._mask(names), tuple(sources)

    def _mask(self, names: Iterable[str]) -> int:
        return sum(1 << self.bits.setdefault(name, len(self.bits)) for name in sorted(names))


def _places(variable: str, reads: list[_Read]) -> tuple[str, ...]:
    return tuple(place for read in reads for place in read.places.get(variable, ()))
