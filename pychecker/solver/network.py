"""The clauses of one kind of task, wired up so that names can be followed through them quickly."""

from __future__ import annotations

import marshal
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from pychecker.solver.clauses import PRESENT, Clause, Shape
from pychecker.solver.protocol import OUTPUTS

# The clause, the cell that it fills, its own names, and for each variable the cells that bind it.
Wire: TypeAlias = tuple[int, int, int, tuple[tuple[int, ...], ...]]
# A predicate, and the names that a literal asks of its places.
Pattern: TypeAlias = tuple[str, Shape]


class Wired(NamedTuple):
    """One clause of a network."""

    wires: list[Wire]
    suppliers: int
    """The clauses that may derive what it reads."""
    patterns: list[Pattern]
    """What it reads that may be stored."""
    requires: list[str]
    """The predicates that must hold for it to fire, of those that are never stored."""
    derives: list[str]


class Network(NamedTuple):
    """A *cell* holds the names that can occur in one place. All of it can be marshalled.

    Clauses are numbered from 0 here, and a set of them is a bit mask. Few of the clauses and cells
    are ever reached, so each stays marshalled until it is.
    """

    cells: dict[str, int]
    """By place. The places within an argument of a derived predicate share one cell."""
    tested: list[int]
    """For each cell, the names that could make a difference there."""
    waiting: list[bytes]
    """For each cell: by name, the clauses that require it."""
    requirements: list[int]
    """For each clause, how many names it requires."""
    clauses: list[bytes]
    """The fields of each as `Wired`."""
    stored: set[str]
    """The stored predicates that some clause reads."""
    roots: int
    """The clauses that derive an output, or constrain."""


def network_of(clauses: Sequence[Clause], only_derived: Collection[str]) -> Network:
    heads: dict[str, list[tuple[int, tuple[str, ...]]]] = defaultdict(list)
    for number, (_, derived, *_) in enumerate(clauses):
        for predicate, tops, _ in derived:
            heads[predicate].append((number, tops))
    cells = _Cells(heads.keys())
    required = [_requirements(clause, cells) for clause in clauses]
    read = {literal[0] for clause in clauses for literal in clause[2] + clause[3]}
    wires = [wire for n, clause in enumerate(clauses) for wire in _wires(n, clause, read, cells)]
    waiting: list[dict[int, list[int]]] = [{} for _ in range(cells.count)]
    for number, pairs in enumerate(required):
        for cell, name in pairs:
            waiting[cell].setdefault(name, []).append(number)
    tested = _tested(list(map(sum, waiting)), wires)
    own: list[list[Wire]] = [[] for _ in clauses]
    for wire in wires:
        if tested[wire[1]]:
            own[wire[0]].append(wire)
    suppliers = _Suppliers(heads)
    wired = [
        Wired(
            own[number],
            suppliers.of(clause),
            [(name, shape) for name, _, shape in clause[2] + clause[3] if name not in only_derived],
            [name for name, _, _ in clause[2] if name in only_derived],
            [name for name, _, _ in clause[1]],
        )
        for number, clause in enumerate(clauses)
    ]
    return Network(
        {place: cell for place, cell in cells.items() if tested[cell]},
        tested,
        list(map(marshal.dumps, waiting)),
        list(map(len, required)),
        [marshal.dumps(tuple(clause)) for clause in wired],
        {name for name in read if name not in only_derived},
        sum(1 << number for number, clause in enumerate(clauses) if is_root(clause)),
    )


def is_root(clause: Clause) -> bool:
    return clause[4] or any(head[0] in OUTPUTS for head in clause[1])


def compatible(derived: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    """Whether a head and a literal agree in the outermost name of each argument."""
    return all(a == b or not a or not b for a, b in zip(derived, wanted, strict=False))


class _Cells(dict[str, int]):
    """Numbers each place when it is first asked for."""

    def __init__(self, derived: Collection[str]) -> None:
        super().__init__()
        self._derived = derived
        self.count = 0

    def __missing__(self, place: str) -> int:
        parts = place.split("/")
        if len(parts) > 2 and parts[0] in self._derived:
            self[place] = self[f"{parts[0]}/{parts[1]}"]
        else:
            self[place], self.count = self.count, self.count + 1
        return self[place]


class _Suppliers(dict[tuple[str, tuple[str, ...]], int]):
    """The clauses whose heads fit a literal."""

    def __init__(self, heads: Mapping[str, list[tuple[int, tuple[str, ...]]]]) -> None:
        super().__init__()
        self._heads = heads

    def __missing__(self, literal: tuple[str, tuple[str, ...]]) -> int:
        heads, wanted = self._heads.get(literal[0], ()), literal[1]
        everything = not any(wanted)
        self[literal] = sum({1 << n for n, tops in heads if everything or compatible(tops, wanted)})
        return self[literal]

    def of(self, clause: Clause) -> int:
        found = 0
        for predicate, tops, _ in clause[2] + clause[3]:
            found |= self[predicate, tops]
        return found


def _requirements(clause: Clause, cells: _Cells) -> set[tuple[int, int]]:
    """Each name that a cell must hold for the clause to fire."""
    found = set()
    for predicate, _, shape in clause[2]:
        found.add((cells[predicate], PRESENT))
        for place, names in shape:
            while names:
                found.add((cells[place], names & -names))
                names &= names - 1
    return found


def _wires(number: int, clause: Clause, read: set[str], cells: _Cells) -> Iterator[Wire]:
    for predicate, _, flows in clause[1]:
        if predicate in read:
            yield number, cells[predicate], PRESENT, ()
            for position, (names, variables) in enumerate(flows):
                sources = tuple([tuple([cells[p] for p in places]) for places in variables])
                yield number, cells[f"{predicate}/{position}"], names, sources


def _tested(required: list[int], wires: Sequence[Wire]) -> list[int]:
    """A name matters in a cell if a clause requires it there, or in a cell that this one feeds."""
    sources: dict[int, set[int]] = defaultdict(set)
    for _, target, _, variables in wires:
        sources[target].update(*variables)
    pending = {cell for cell, names in enumerate(required) if names}
    while pending:
        names = required[target := pending.pop()]
        for cell in sources[target]:
            if names & ~required[cell]:
                required[cell] |= names
                pending.add(cell)
    return required
