"""Solves the graph of play as a game, exploring no more of it than the answer needs.

It is a local fixed-point algorithm (Liu and Smolka, 1998) with early losses (Dalsgaard and others,
2017). A node waits on its successors: on all of them where the player chooses, and on one at a time
where anyone else does. Those that something still waits on are expanded best first. A value is
passed back as soon as it is certain, so the order of moves changes only how long that takes.
"""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from itertools import count
from typing import NamedTuple, Protocol

from pychecker.search.budget import LimitReached
from pychecker.search.explorer import DRAW_GAME
from pychecker.search.graph import Edge, Kind, Node, Reason, predecessors, reach, targets
from pychecker.search.open_play.lazy import LazyExplorer
from pychecker.search.open_play.offers import action_of
from pychecker.search.unknown import Truth, Unknown
from pychecker.solver import State
from pychecker.terms import Term, Text

LOOP = "optional_loop"
# What cannot be won any more, but might yet be lost, comes after all else.
_ONLY_TO_REFUTE = 1000.0


class Value(Enum):
    """Of a node, for the player. The last two are no options, and count for neither side."""

    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"
    EXCLUDED = "an assumption rules it out"
    ILLEGAL = "illegal"


NO_OPTION = (Value.ILLEGAL, Value.EXCLUDED)


class Guide(Protocol):
    """Says what to try first. It may leave out options, which then count as not being there."""

    def options(self, node: Node) -> Sequence[tuple[float, Edge]]:
        """The edges of a choice, the likeliest first, each with what it adds to a line's cost."""

    def distance(self, node: Node) -> float | None:
        """How far a choice seems from the goal; `None` if it is as far as the one before."""

    def learn(self, node: Node, edge: Edge) -> None:
        """This option was the one that its chooser needed."""


class _Cost(NamedTuple):
    spent: float = 0.0
    ahead: float = 0.0


class ProofSearch:
    """For one player and one goal, which is judged where a line ends.

    `is_hopeless` may prove a node lost before it is expanded. `is_sure` may prove that the player
    wins from a choice without acting. They then only pass, and one line stands for all unless
    `checks_sure` holds.
    """

    def __init__(
        self,
        explorer: LazyExplorer,
        seat: Term,
        goal: Callable[[State], Truth],
        guide: Guide,
        is_hopeless: Callable[[Node], bool] = lambda _: False,
        is_sure: Callable[[Node], bool] = lambda _: False,
        checks_sure: bool = False,
    ) -> None:
        self.explorer = explorer
        self.seat = seat
        self.values: dict[Node, Value] = {}
        self.moves: dict[Node, Edge] = {}
        """Where the side that prevails at a node chooses, what it does."""
        self.reasons: dict[Node, tuple[Reason, ...]] = {}
        """Why a node is unknown, unless that is only because its successors are."""
        self.sure: set[Node] = set()
        """The nodes that are proved won, and those that follow them."""
        self._goal = goal
        self._guide = guide
        self._is_hopeless = is_hopeless
        self._is_sure = is_sure
        self._checks_sure = checks_sure
        self._options: dict[Node, Sequence[tuple[float, Edge]]] = {}
        self._set_aside: set[Node] = set()
        """The targets of replies that are not to be relied on, and so count as unknown."""
        self._every_reply: set[Node] = set()
        """Where all the others' options are followed at once."""
        self._costs: dict[Node, _Cost] = {}
        """Has the nodes that are being worked on."""
        self._waiting: dict[Node, set[Node]] = {}
        self._queue: list[tuple[float, int, Node]] = []
        self._ticket = count(0, -1)

    def decide(self, root: Node, go_on: Callable[[], bool] = lambda: True) -> Value | None:
        """`None` if a limit, or `go_on`, stops it first."""
        self._costs, self._waiting, self._queue = {}, {}, []
        try:
            self._work_on([(root, _Cost())])
            while root not in self.values and go_on():
                if not self._queue:
                    self._close_loops(root)
                elif self._is_needed(node := heapq.heappop(self._queue)[2], root):
                    self._expand(node)
        except LimitReached:
            pass
        return self.values.get(root)

    def is_ours(self, node: Node) -> bool:
        """Whether it is the player who chooses there."""
        branch = node.edges[0].branch if node.edges else None
        return branch is not None and branch.decider == self.seat

    def options(self, node: Node) -> list[Edge]:
        """The edges that are not known to be illegal, in the order in which they were tried."""
        edges = (edge for _, edge in self._options.get(node, ()))
        return [edge for edge in edges if self.value_of(edge) not in NO_OPTION]

    def value_of(self, edge: Edge) -> Value | None:
        if edge.target in self._set_aside:
            return Value.UNKNOWN
        value = self.values.get(edge.target)
        if value is Value.ILLEGAL and edge.committed:
            if self.explorer.stages[edge.target.stage].may_be_illegal:
                # A script that is taken as what happened cannot have gone this way.
                return Value.EXCLUDED
            # Passing priority is always legal, so this dead end is a gap in the encodings.
            self.reasons.setdefault(edge.target, (("stuck", Text("priority")),))
            return Value.UNKNOWN
        return value

    def _expand(self, node: Node) -> None:
        if self._is_hopeless(node):
            self._work_on(self._settle(node, Value.LOST))
        else:
            self.explorer.expand(node)
            self._work_on([(node, self._costs.pop(node))])
            while self.explorer.shortcuts.openings:
                self._pass_last(self.explorer.shortcuts.openings.pop())

    def _pass_last(self, node: Node) -> None:
        """If the others keep passing while the player goes round a loop, that line has no end."""
        if node in self._costs and node in self._options:
            self._options[node] = sorted(self._options[node], key=lambda it: not _acts(it[1]))
            self._waiting.get(self._options[node][-1][1].target, set()).discard(node)
            self._work_on([(node, self._costs[node])])

    def _work_on(self, pending: list[tuple[Node, _Cost]]) -> None:
        """Take up nodes, or look at them again, and pass on whatever that settles."""
        while pending:
            node, cost = pending.pop()
            if node in self.values:
                continue
            if node.edges is None:
                if node not in self._costs:
                    self._costs[node] = cost
                    heapq.heappush(self._queue, (sum(cost), next(self._ticket), node))
                continue
            if node not in self._costs:
                ahead = self._guide.distance(node) if node.kind is Kind.CHOICE else None
                self._costs[node] = cost if ahead is None else cost._replace(ahead=ahead)
            if value := self._evaluate(node):
                pending += self._settle(node, value)
                continue
            for edge, onward in reversed(list(self._awaited(node))):
                self._waiting.setdefault(edge.target, set()).add(node)
                if edge.target not in self._costs:
                    pending.append((edge.target, onward))

    def _settle(self, node: Node, value: Value) -> list[tuple[Node, _Cost]]:
        """Returns the nodes that were waiting for it."""
        self.values[node] = value
        self._costs.pop(node, None)
        waiting = self._waiting.pop(node, ())
        return [(other, self._costs[other]) for other in waiting if other in self._costs]

    def _evaluate(self, node: Node) -> Value | None:
        if not node.edges:
            return self._at_the_end(node)
        if node not in self._options:
            self._options[node] = self._first_options(node, node.edges)
        wanted, feared = (Value.WON, Value.LOST) if self.is_ours(node) else (Value.LOST, Value.WON)
        found = set()
        for _, edge in self._options[node]:
            if (value := self.value_of(edge)) is wanted:
                self.moves[node] = edge
                if edge.branch:
                    self._guide.learn(node, edge)
                return wanted
            if value is Value.WON and node in self.sure and not self._checks_sure:
                self._options[node] = [(0, edge)]
                return value
            found.add(value)
        order = (None, Value.UNKNOWN, feared, Value.EXCLUDED)
        return next((value for value in order if value in found), Value.ILLEGAL)

    def _first_options(self, node: Node, edges: list[Edge]) -> Sequence[tuple[float, Edge]]:
        is_choice = node.kind is Kind.CHOICE
        if node in self.sure or (is_choice and self._is_sure(node)):
            self.sure.update([node, *targets(edges)])
            if self.is_ours(node) and any(map(_acts, edges)):
                return [(0, edge) for edge in edges if not _acts(edge)]
        return self._guide.options(node) if is_choice else [(0, edges[0])]

    def _at_the_end(self, node: Node) -> Value:
        if node.kind is Kind.ILLEGAL:
            return Value.ILLEGAL
        if node.kind in (Kind.EXCLUDED, Kind.CHOICE):
            # A choice is left with no option only by a recorded line that goes another way.
            return Value.EXCLUDED
        truth = Unknown(node.reasons) if node.kind is Kind.UNKNOWN else self._goal(node.state)
        if isinstance(truth, Unknown):
            self.reasons[node] = truth.reasons
            return Value.UNKNOWN
        return Value.WON if truth else Value.LOST

    def _awaited(self, node: Node) -> Iterator[tuple[Edge, _Cost]]:
        spent, ahead = self._costs[node]
        ours = self.is_ours(node)
        beaten = in_doubt = False
        for cost, edge in self._options[node]:
            value = self.value_of(edge)
            beaten |= value is Value.WON
            in_doubt |= value is Value.UNKNOWN
            if value is None and ours:
                yield edge, _Cost(spent + cost, ahead)
            elif value is None:
                # A line that has beaten one reply is likely to beat the next.
                yield (
                    edge,
                    _Cost((spent / 2 if beaten else spent) + in_doubt * _ONLY_TO_REFUTE, ahead),
                )
                if node not in self._every_reply:
                    return

    def _is_needed(self, node: Node, root: Node) -> bool:
        """Whether the root waits on it. If not, it is put down, with all that waits on it."""
        if node not in self._costs:
            return False
        seen, pending = {node}, [node]
        while pending:
            if (current := pending.pop()) is root:
                return True
            for other in self._waiting.get(current, ()):
                if other not in seen and other in self._costs:
                    seen.add(other)
                    pending.append(other)
        for idle in seen:
            del self._costs[idle]
            self._waiting.pop(idle, None)
        return False

    def _close_loops(self, root: Node) -> None:
        """All that is left goes round in loops, which is a loss if the others may keep to them.

        They may not if they have to act to do so. A loop in which nobody acts is a draw (104.4b),
        which might be the goal.
        """
        edges: dict[Node, list[Edge]] = {}

        def onward(node: Node) -> Iterator[Node]:
            edges[node] = [edge for edge, _ in self._awaited(node)]
            return targets(edges[node])

        reach([root], onward)
        self.explorer.game.budget.check()
        theirs = [n for n, es in edges.items() if es[0].branch and not self.is_ours(n)]
        replies = {node: edges[node][0] for node in theirs}
        if self._break_stalling(theirs, edges):
            return
        drawn = [node for node in _endless_without_acting(edges) if self._would_do_as_a_draw(node)]
        self.reasons |= dict.fromkeys(drawn, (LOOP,))
        unsure = [n for n in edges if self.is_ours(n) and self._has_unknown_option(n)]
        doubted = reach(drawn + unsure, predecessors(edges.items()).__getitem__)
        if lost := [node for node in edges if node not in doubted]:
            self.moves |= {node: edges[node][0] for node in lost if not self.is_ours(node)}
            self._work_on([other for node in lost for other in self._settle(node, Value.LOST)])
        elif replies:
            self._put_aside(replies)
        else:
            self.values |= dict.fromkeys(edges, Value.UNKNOWN)

    def _break_stalling(self, theirs: list[Node], edges: dict[Node, list[Edge]]) -> bool:
        """Deals with the loops in which another player acts, and says whether there were any.

        One who alone keeps a loop going must do something else in the end (732.3). So the player
        wins wherever, by merely passing, they win against every way out.
        """

        def ahead(starts: Iterable[Node]) -> dict[Node, None]:
            return reach(starts, lambda node: targets(edges[node]))

        stalling = {
            node: edge
            for node in theirs
            for edge in edges[node]
            if _acts(edge) and node in ahead([edge.target])
        }
        if not stalling:
            return False
        behind = reach(stalling, predecessors(edges.items()).__getitem__)
        looping = ahead(stalling).keys() & behind.keys()
        if narrow := [n for n in theirs if n in looping and n not in self._every_reply]:
            self._every_reply.update(narrow)
            self._work_on([(node, self._costs[node]) for node in narrow])
        elif won := self._won_by_waiting([node for node in edges if node in looping]):
            self.moves |= {node: waits[0] for node, waits in won.items() if self.is_ours(node)}
            self._work_on([other for node in won for other in self._settle(node, Value.WON)])
        else:
            self._every_reply.clear()
            self.reasons |= {edge.target: (LOOP,) for edge in stalling.values()}
            self._put_aside(stalling)
        return True

    def _won_by_waiting(self, nodes: list[Node]) -> dict[Node, list[Edge]]:
        """The greatest set that play leaves only to be won, with the edges that stay in it."""
        kept: dict[Node, list[Edge]] = {}
        for node in nodes:
            open_edges = [e for e in self.options(node) if self.value_of(e) is not Value.WON]
            ours = self.is_ours(node)
            kept[node] = [edge for edge in open_edges if not (ours and _acts(edge))]
        while True:
            inside = {n: [e for e in es if e.target in kept] for n, es in kept.items()}
            leaking = {
                node
                for node, staying in inside.items()
                if not staying
                or any(edge.target in self._set_aside for edge in staying)
                or (not self.is_ours(node) and len(staying) < len(kept[node]))
            }
            leaking = leaking or set(_endless_without_acting(inside))
            if not leaking:
                return inside
            kept = {node: es for node, es in kept.items() if node not in leaking}

    def _put_aside(self, replies: dict[Node, Edge]) -> None:
        self._set_aside.update(targets(replies.values()))
        self._work_on([(node, self._costs[node]) for node in replies])

    def _has_unknown_option(self, node: Node) -> bool:
        return any(self.value_of(edge) is Value.UNKNOWN for edge in self.options(node))

    def _would_do_as_a_draw(self, node: Node) -> bool:
        game = self.explorer.game
        state = game.machine.push(node.state, DRAW_GAME)
        while state.agenda:
            state = game.successors(state)[0][1]
        return self._goal(state) is not False


def _acts(edge: Edge) -> bool:
    return edge.branch is not None and action_of(edge.branch) is not None


def _endless_without_acting(edges: dict[Node, list[Edge]]) -> Iterable[Node]:
    """The nodes from which play can go on for ever although nobody takes an action."""
    idle = {node: [edge for edge in leaving if not _acts(edge)] for node, leaving in edges.items()}
    before = predecessors(idle.items())
    left = Counter({node: len(leaving) for node, leaving in idle.items()})
    ending = [node for node in idle if not left[node]]
    for node in ending:
        for earlier in before[node]:
            left[earlier] -= 1
            if not left[earlier]:
                ending.append(earlier)
    return +left
