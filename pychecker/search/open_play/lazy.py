"""A graph of play that grows only where a goal-directed search asks for it."""

from __future__ import annotations

from pychecker.search.explorer import Explorer
from pychecker.search.graph import Edge, Kind, Node
from pychecker.solver import Branch, State


class LazyExplorer(Explorer):
    """Each option of a choice leads to a node of its own, which is followed when it is expanded."""

    def expand(self, node: Node) -> list[Edge]:
        """Raises `LimitReached`, which leaves the node as it was."""
        if node.edges is None:
            self._expand(node)
        assert node.edges is not None
        return node.edges

    def _take(self, before: State, index: int, branch: Branch, after: State) -> Edge:
        target = self._end(before, branch, after)
        if target is None:
            target = Node(Kind.CHOSEN, self._parent.stage, after)
            self._growth.follow(target, self._parent)
            if self._replay:
                self._replay.put(target, self._replay.place_after(self._parent))
        return Edge(target, branch, index, 0, False)
