"""Rules reduced to what slicing needs: which names must be present, and where names flow.

A set of function names is a bit mask. Everything here is a plain tuple, so that `marshal` can cache
it and load it in milliseconds.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple, TypeAlias

from pychecker.solver.syntax import Argument, Atom, Tokens, equated, is_number, read_rule

ANY_NAME = -1

# The predicate; the outermost name of each argument; the names that each argument must contain.
Literal: TypeAlias = tuple[str, tuple[str, ...], tuple[int, ...]]
# An argument's own names, and for each of its variables the (predicate, argument)s that bind it.
Flow: TypeAlias = tuple[int, tuple[tuple[tuple[str, int], ...], ...]]
Derived: TypeAlias = tuple[str, tuple[str, ...], tuple[Flow, ...]]
# The rule's number; what it derives; what it requires; what else it reads; whether it constrains.
Clause: TypeAlias = tuple[int, tuple[Derived, ...], tuple[Literal, ...], tuple[Literal, ...], bool]


class _Body(NamedTuple):
    binders: list[Atom]
    other: list[Atom]
    equated: dict[str, list[Argument | None]]


class ClauseBuilder:
    """Turns rules into clauses, giving each function name a bit."""

    def __init__(self) -> None:
        self.bits: dict[str, int] = {}

    def clauses(self, number: int, tokens: Tokens) -> Iterator[Clause]:
        """One clause for each way of unpooling the rule's body."""
        heads, body, constrains = read_rule(tokens)
        equations = equated(tokens)
        other = list(body.other)
        for _, condition in heads:
            other += [atom for pooled in condition.required for atom in pooled] + condition.other
        for required in product(*body.required):
            derived = []
            for atoms, condition in heads:
                binders = [*required, *(one[0] for one in condition.required if len(one) == 1)]
                derived += [self._derived(atom, _Body(binders, other, equations)) for atom in atoms]
            yield (
                number,
                tuple(derived),
                self._literals(required),
                self._literals(other),
                constrains,
            )

    def _literals(self, atoms: Iterable[Atom]) -> tuple[Literal, ...]:
        return tuple(
            (atom.predicate, _tops(atom), tuple(self._mask(part.names) for part in atom.arguments))
            for atom in atoms
        )

    def _derived(self, atom: Atom, body: _Body) -> Derived:
        flows = tuple(self._flow(argument, body) for argument in atom.arguments)
        return atom.predicate, _tops(atom), flows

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


def _tops(atom: Atom) -> tuple[str, ...]:
    return tuple(argument.top for argument in atom.arguments)


def _places(variable: str, atoms: list[Atom]) -> tuple[tuple[str, int], ...]:
    return tuple(
        (atom.predicate, position)
        for atom in atoms
        for position, part in enumerate(atom.arguments)
        if variable in part.variables
    )
