"""The graph of play. Steps without a choice lie inside its edges."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, TypeAlias, TypeVar

from pychecker.search.budget import Limit
from pychecker.solver import Branch, State
from pychecker.terms import Term

T = TypeVar("T")

Reason: TypeAlias = "Term | Limit"
"""Why something is unknown: what the encodings call `undecided`, or a limit."""


class Kind(Enum):
    """Why there is a node."""

    REST = "between two stages"
    CHOICE = "someone chooses"
    CHOSEN = "an option that a lazy search follows only once it needs to"
    PAUSE = "part of the way through a long run without choices"
    ROUND = "between two rounds of a loop"
    LOOP = "a loop that nobody can leave"
    OVER = "the game has ended"
    ILLEGAL = "the action is illegal, or its options rule it out"
    EXCLUDED = "an assumption is false"
    UNKNOWN = "the encodings cannot say what happens, or a limit cut the line short"


@dataclass(eq=False, slots=True)
class Node:
    """`stage` counts the stages that are finished. `edges` is `None` until it is explored."""

    kind: Kind
    stage: int
    state: State
    edges: list[Edge] | None = None
    illegal: tuple[tuple[str, Term], ...] = ()
    reasons: tuple[Reason, ...] = ()
    failed: bool = False
    """Every way on from here is illegal."""


class Edge(NamedTuple):
    """If it leaves a choice, the `branch` with the index `successor`; then `steps` without one.

    It is `committed` if a player gets priority on the way, after which nothing is taken back.
    """

    target: Node
    branch: Branch | None
    successor: int
    steps: int
    committed: bool
    stackings: tuple[State, ...] = ()
    """The states on the way in which a batch of triggers is about to go on the stack."""
    renames: bool = False
    """The target's state is the one reached only with some cards swapped, so no path goes here."""

    @property
    def is_option(self) -> bool:
        """False if it can only turn out illegal, and so would be taken back (733)."""
        return self.committed or not self.target.failed


Path: TypeAlias = list[tuple[Node, Edge]]


@dataclass
class View:
    """The lines of play up to a checkpoint, without the choices that were never options.

    A line has `arrived` there, was `dropped` at an illegal step, or is `unknown` from some node on.
    """

    root: Node
    stage: int
    edges: dict[Node, list[Edge]] = field(default_factory=dict)
    """For each node, nearest first."""
    arrived: list[Node] = field(default_factory=list)
    dropped: list[Node] = field(default_factory=list)
    unknown: list[Node] = field(default_factory=list)
    excluded: bool = False
    """Assumptions left no line at all."""
    _came_by: dict[Node, tuple[Node, Edge]] = field(default_factory=dict)

    def path(self, node: Node) -> Path:
        """A way to a node with the fewest choices; for a dropped one, on to its illegal end."""
        path: Path = []
        start = node
        while start is not self.root:
            path.append(self._came_by[start])
            start = path[-1][0]
        return path[::-1] + (_way_to_illegal(node) if node.failed else [])

    def has_cycle(self) -> bool:
        """Whether some line can go on for ever."""
        return len(self.in_order()) < len(self.edges)

    def in_order(self) -> list[Node]:
        """The nodes that no cycle leads to, each before those that it leads to."""
        waiting: dict[Node, int] = defaultdict(int)
        for edges in self.edges.values():
            for edge in edges:
                waiting[edge.target] += 1
        order = [] if waiting[self.root] else [self.root]
        for node in order:
            for edge in self.edges.get(node, ()):
                waiting[edge.target] -= 1
                if not waiting[edge.target]:
                    order.append(edge.target)
        return order


def view_at(root: Node, stage: int) -> View:
    """The lines as far as the end of that many stages."""

    def options(node: Node) -> list[Edge]:
        if node.stage >= stage or node.failed:
            return []
        return [edge for edge in node.edges or () if edge.is_option]

    reachable = {node: options(node) for node in reach([root], lambda n: targets(options(n)))}
    ruled_out = _only_lead_to_excluded(reachable, stage)
    view = View(root, stage, excluded=root in ruled_out)
    pending = deque(() if view.excluded else [root])
    while pending:
        node = pending.popleft()
        view.edges[node] = [edge for edge in reachable[node] if edge.target not in ruled_out]
        for edge in view.edges[node]:
            if not edge.renames and edge.target is not root and edge.target not in view._came_by:
                view._came_by[edge.target] = node, edge
                pending.append(edge.target)
        if node.stage >= stage or node.kind is Kind.OVER:
            view.arrived.append(node)
        elif node.failed:
            view.dropped.append(node)
        elif node.edges is None or node.kind is Kind.UNKNOWN:
            view.unknown.append(node)
    return view


def targets(edges: Iterable[Edge] | None) -> Iterator[Node]:
    return (edge.target for edge in edges or ())


def reach(starts: Iterable[T], neighbours: Callable[[T], Iterable[T]]) -> dict[T, None]:
    """All that can be reached, nearest first."""
    found = dict.fromkeys(starts)
    pending = list(found)
    for node in pending:
        for neighbour in neighbours(node):
            if neighbour not in found:
                found[neighbour] = None
                pending.append(neighbour)
    return found


def predecessors(edges: Iterable[tuple[Node, list[Edge] | None]]) -> dict[Node, list[Node]]:
    before: dict[Node, list[Node]] = defaultdict(list)
    for node, leaving in edges:
        for edge in leaving or ():
            before[edge.target].append(node)
    return before


def _only_lead_to_excluded(edges: dict[Node, list[Edge]], stage: int) -> set[Node]:
    excluded = {node for node in edges if node.kind is Kind.EXCLUDED and node.stage < stage}
    if not excluded:
        return excluded
    before = predecessors(edges.items())
    ends = [node for node, leaving in edges.items() if not leaving and node not in excluded]
    return edges.keys() - reach(ends, before.__getitem__).keys()


def _way_to_illegal(start: Node) -> Path:
    """To the end that got furthest, which best shows why the action cannot be taken."""
    paths: dict[Node, Path] = {start: []}
    for node in reach([start], lambda n: targets(n.edges)):
        for edge in node.edges or ():
            paths.setdefault(edge.target, [*paths[node], (node, edge)])
    ends = [node for node in paths if node.kind is Kind.ILLEGAL]
    return paths[max(ends, key=lambda n: (bool(n.illegal), sum(e.steps for _, e in paths[n])))]
