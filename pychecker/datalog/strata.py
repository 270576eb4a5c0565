"""Puts the rules of a program in an order in which each comes after those that it reads."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from pychecker.datalog.relations import Pattern, Table
from pychecker.datalog.symbols import Declined


class Input(NamedTuple):
    """A literal of a rule: the place of its relation, its pattern, and what could derive it."""

    place: int
    pattern: Pattern
    suppliers: set[Clause]


class Clause:
    """A rule that is ready to run. `results` has what it derives from the atoms of its inputs.

    `place` is that of its head's relation, and is negative for a constraint or a choice. The first
    so many of the `others` are plain `negations`, and the rest stand in conditions.
    """

    __slots__ = ("chooses", "needed", "negations", "number", "others", "place", "results")

    def __init__(
        self,
        number: int,
        place: int,
        chooses: bool,
        needed: list[Input],
        others: list[Input],
        negations: int,
        join: Callable[[tuple[int, ...]], Any],
    ) -> None:
        self.number = number
        self.place = place
        self.chooses = chooses
        self.needed = needed
        self.others = others
        self.negations = negations
        self.results: Table[tuple[int, ...], Any] = Table(join)


class Stratum(NamedTuple):
    """Clauses to run in turn: once, or if it is `recursive` until they derive nothing new.

    The `negating` ones read their own stratum through a negation, and the `unstratified` ones
    through a condition or a choice.
    """

    clauses: list[Clause]
    recursive: bool = False
    negating: frozenset[Clause] = frozenset()
    unstratified: frozenset[Clause] = frozenset()


def stratified(clauses: list[Clause]) -> list[Stratum]:
    """What no choice bears on comes first, so that it is run once. A choice stands alone."""
    present = set(clauses)
    before = {clause: set[Clause]().union(*_suppliers(clause, present)) for clause in clauses}
    early: list[Stratum] = []
    late: list[Stratum] = []
    chosen: set[Clause] = set()
    # Constraints first, so that they rule a choice out before more is derived from it.
    roots = sorted(clauses, key=lambda clause: clause.place >= 0)
    for component in _components(roots, before):
        first, strata = component[0], early
        if any(each.chooses or not chosen.isdisjoint(before[each]) for each in component):
            chosen.update(component)
            strata = late
        if len(component) > 1 or first in before[first]:
            strata.append(_recursive(component))
        elif first.chooses or not strata or strata[-1].recursive or strata[-1].clauses[0].chooses:
            strata.append(Stratum(component))
        else:
            strata[-1].clauses.append(first)
    return early + late


def _suppliers(clause: Clause, present: set[Clause]) -> Iterator[set[Clause]]:
    return (each.suppliers & present for each in clause.needed + clause.others)


def _recursive(component: list[Clause]) -> Stratum:
    within = set(component)

    def recurs(inputs: list[Input]) -> bool:
        return any(not each.suppliers.isdisjoint(within) for each in inputs)

    negating = (c for c in component if recurs(c.others[: c.negations]))
    unstratified = (c for c in component if c.chooses or recurs(c.others[c.negations :]))
    return Stratum(component, True, frozenset(negating), frozenset(unstratified))


def _components(roots: Iterable[Clause], before: dict[Clause, set[Clause]]) -> list[list[Clause]]:
    """Tarjan's strongly connected components, each after those that it reads."""
    found: list[list[Clause]] = []
    lowest: dict[Clause, int] = {}
    stack: list[Clause] = []
    finished = len(before)

    def visit(clause: Clause) -> None:
        lowest[clause] = depth = len(stack)
        stack.append(clause)
        for other in sorted(before[clause], key=lambda each: each.number):
            if other not in lowest:
                visit(other)
            lowest[clause] = min(lowest[clause], lowest[other])
        if lowest[clause] == depth:
            found.append(stack[depth:][::-1])
            lowest.update(dict.fromkeys(found[-1], finished))
            del stack[depth:]

    try:
        for root in roots:
            if root not in lowest:
                visit(root)
    except RecursionError as error:
        raise Declined("too long a chain of rules") from error
    return found
