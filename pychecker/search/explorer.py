"""Explores every line of play through a sequence of stages."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress

from pychecker.scenario.model import Assume, Condition
from pychecker.search.budget import LimitReached
from pychecker.search.choices import Replay
from pychecker.search.game import Game, top_task
from pychecker.search.graph import Edge, Kind, Node, Reason, View, view_at
from pychecker.search.growth import Growth
from pychecker.search.loops.shortcuts import Shortcuts
from pychecker.search.pins import Pins
from pychecker.search.pruning import closed_loop_entries, mark_failures
from pychecker.search.reductions.renaming import Renaming
from pychecker.search.stages import ROUND_ENDS, SETTLE, Stage
from pychecker.search.unknown import Truth, Unknown
from pychecker.solver import Branch, State
from pychecker.terms import Term, Text

DRAW_GAME = "draw_game"
_STACK_TRIGGERS = "stack_triggers"
_WATCHED = frozenset({ROUND_ENDS, SETTLE, _STACK_TRIGGERS})
# A run without choices gives way to other lines at the first priority after this many steps,
_STEPS_IN_A_RUN = 400
# or once the state has twice as many facts as it had, and twice as many as this,
_SMALL_STATE = 100
# and after this many even if nobody gets priority.
_MOST_STEPS_IN_A_RUN = 4 * _STEPS_IN_A_RUN


class Explorer:
    """Builds the graph from `root`. `holds` decides assumptions."""

    def __init__(
        self,
        game: Game,
        stages: Sequence[Stage],
        start: State,
        holds: Callable[[Condition, State], Truth],
        replay: Replay | None = None,
        renaming: Renaming | None = None,
    ) -> None:
        self.game = game
        self.stages = stages
        self.root = Node(Kind.REST, 0, start)
        self.nodes = [self.root]
        self.pins = Pins(game)
        self.shortcuts = Shortcuts(game, stages, holds, self.pins)
        self._holds = holds
        self._replay = replay
        self._renaming = renaming
        self._merging = "merging" not in game.options.without
        self._known: dict[Hashable, Node] = {}
        self._growth = Growth(game)
        self._parent = self.root
        """The node that is being expanded."""
        self._settled_before: dict[Node, set[State]] = {}
        """For a paused run, the states in which a player has had priority so far."""
        self._views: dict[int, View] = {}

    def explore(self, on_node: Callable[[Node], bool] = lambda _: False) -> None:
        """Go on until all is explored, a limit is reached, or `on_node` returns true."""
        with suppress(LimitReached):
            self._expand_all(on_node)
        self.close()

    def at(self, stage: int) -> View:
        """The lines as far as the end of that many stages."""
        if stage not in self._views:
            self._views[stage] = view_at(self.root, stage)
        return self._views[stage]

    def close(self) -> None:
        """Draw the conclusions that need the whole graph, as far as it goes."""
        mark_failures(self.nodes)
        self._doubt_dead_ends()
        for node in list(closed_loop_entries(self.nodes)):
            node.kind, node.edges = Kind.LOOP, None
            with suppress(LimitReached):
                self._expand(node)

    def _doubt_dead_ends(self) -> None:
        """Passing priority is always legal, so a dead end there is a gap in the encodings."""
        for node in self.nodes:
            for edge in node.edges or ():
                end = edge.target
                if edge.committed and end.failed and not self.stages[end.stage].may_be_illegal:
                    end.kind, end.failed, end.edges = Kind.UNKNOWN, False, []
                    end.reasons = (("stuck", Text(top_task(end.state))),)

    def _expand_all(self, on_node: Callable[[Node], bool]) -> None:
        # Depth-first finds whole and endless lines early; breadth-first lets no line starve.
        queue, stack = deque([self.root]), [self.root]
        while queue:
            for frontier, take in ((stack, stack.pop), (queue, queue.popleft)):
                known = len(self.nodes)
                if frontier and (node := take()).edges is None:
                    self._expand(node)
                found = self.nodes[known:]
                if any(map(on_node, found)):
                    return
                queue += found
                if frontier is stack or not stack:
                    stack += reversed(found)

    def _expand(self, node: Node) -> None:
        self._parent = node
        game, state = self.game, node.state
        game.budget.check()
        if skipped := self.shortcuts.taken_at(node, self._growth.before(node)):
            self._skip(node, skipped.state)
        elif limit := self._growth.limit_at(node):
            node.kind, node.reasons, node.edges = Kind.UNKNOWN, (limit,), []
        elif node.kind is Kind.CHOICE:
            successors = list(enumerate(game.successors(state)))
            if self._replay:
                successors = self._replay.narrow(node, successors)
            if pins := self.stages[node.stage].pins:
                successors = self.pins.narrow(pins, state, successors)
            node.edges = [self._take(state, index, *way) for index, way in successors]
        elif node.kind is not Kind.REST or self._admits(node):
            node.edges = [self._run(entered(game, self.stages, node), None, 0)]

    def _skip(self, node: Node, onward: State | None) -> None:
        """Past the rounds of a loop that nobody can stop, or to a draw if they never end."""
        node.kind = Kind.LOOP if onward is None else Kind.PAUSE
        if onward is None:
            node.edges = [self._run(entered(self.game, self.stages, node), None, 0)]
        else:
            node.edges = [Edge(self._round(onward, ends=True), None, 0, 0, True)]

    def _round(self, state: State, ends: bool) -> Node:
        """A loop that is known to end is not held to the limit on repeats."""
        known = len(self.nodes)
        node = self._node(Kind.ROUND, state)
        if ends and len(self.nodes) > known:
            self._growth.restart(node, self._parent)
        return node

    def _after_round(self, state: State) -> Node:
        stage = self.stages[self._parent.stage]
        try:
            onward = self.shortcuts.after_round(self._parent.stage, state)
        except LimitReached as reached:
            onward = Unknown((reached.limit,))
        if isinstance(onward, Unknown):
            return self._leaf(state, reasons=onward.reasons)
        return self._round(onward, all(each.step.times for each in stage.repetitions))

    def _admits(self, node: Node) -> bool:
        """Whether the line gets past the next stage's assumption. If not, it is ended here."""
        step = self.stages[node.stage].step
        truth = self._holds(step.condition, node.state) if isinstance(step, Assume) else True
        if truth is True:
            return True
        node.kind = Kind.UNKNOWN if isinstance(truth, Unknown) else Kind.EXCLUDED
        node.reasons = truth.reasons if isinstance(truth, Unknown) else ()
        node.edges = []
        return False

    def _take(self, before: State, index: int, branch: Branch, after: State) -> Edge:
        end = self._end(before, branch, after)
        return Edge(end, branch, index, 0, False) if end else self._run(after, branch, index)

    def _run(self, state: State, first: Branch | None, index: int) -> Edge:
        """Take steps until there is a choice, or some other reason for a node."""
        successors = self.game.successors
        committed = self._parent.kind is Kind.REST
        settled = self._settled_before.pop(self._parent, set())
        stackings: tuple[State, ...] = ()
        steps, twice_the_size = 0, 2 * max(state.facts.bit_count(), _SMALL_STATE)
        while True:
            if state.agenda is None:
                node = self._alike(Kind.REST, state, committed)
                break
            if steps >= _MOST_STEPS_IN_A_RUN:
                node = self._node(Kind.PAUSE, state)
                break
            task = top_task(state)
            if task.startswith(ROUND_ENDS):
                node, committed = self._after_round(state), True
                state = node.state
                break
            if task == _STACK_TRIGGERS:
                stackings += (state,)
            elif task == SETTLE:
                committed = True
                if state in settled:
                    node = self._node(Kind.LOOP, state)
                    break
                if steps >= _STEPS_IN_A_RUN or state.facts.bit_count() > twice_the_size:
                    node = self._node(Kind.PAUSE, state)
                    self._settled_before[node] = settled
                    break
                settled.add(state)
            try:
                ways = successors(state)
            except LimitReached as reached:
                # The lines beside this one keep what they have found.
                node = self._leaf(state, reasons=(reached.limit,))
                break
            if len(ways) != 1:
                node = self._alike(Kind.CHOICE, state, committed) if ways else self._leaf(state)
                break
            branch, after = ways[0]
            steps += 1
            if branch.chose and (pins := self.stages[self._parent.stage].pins):
                # An answer is not wasted on a choice that has no other option.
                self.pins.narrow(pins, state, [(0, ways[0])])
            if (branch.illegal or branch.undecided or branch.halt) and (
                end := self._end(state, branch, after)
            ):
                node = end
                break
            state, plain = self.game.past_plain_steps(after, _WATCHED, _MOST_STEPS_IN_A_RUN - steps)
            steps += plain
        renames = node.state != state and node.kind is not Kind.OVER
        return Edge(node, first, index, steps, committed, stackings, renames)

    def _end(self, before: State, branch: Branch, after: State) -> Node | None:
        """The node at which a branch ends its line, if it does."""
        if branch.illegal:
            return self._leaf(before, branch.illegal)
        if branch.undecided:
            return self._leaf(before, reasons=branch.undecided)
        return self._node(Kind.OVER, after) if branch.halt else None

    def _leaf(
        self,
        state: State,
        illegal: tuple[tuple[str, Term], ...] = (),
        reasons: tuple[Reason, ...] = (),
    ) -> Node:
        kind = Kind.UNKNOWN if reasons else Kind.ILLEGAL
        self.nodes.append(Node(kind, self._parent.stage, state, [], illegal, reasons))
        return self.nodes[-1]

    def _alike(self, kind: Kind, state: State, committed: bool) -> Node:
        """As `_node`, but one whose state is the same with some cards swapped will do."""
        stage = self._parent.stage + (kind is Kind.REST)
        if self._renaming is None or (stage, state, 0, False) in self._known:
            return self._node(kind, state)
        # With `committed`, the edge that first led there is an option whenever this one is.
        key = stage, committed, self._renaming.key(state, stage)
        if key not in self._known:
            self._known[key] = self._node(kind, state)
        return self._known[key]

    def _node(self, kind: Kind, state: State) -> Node:
        """The known node for a state, or a new one. Even without merging, a cycle is closed."""
        stage = self._parent.stage + (kind is Kind.REST)
        place = self._replay.place_after(self._parent) if self._replay else 0
        key = stage, state, place, kind is Kind.LOOP
        node = self._known.get(key)
        if node is None or not (self._merging or self._growth.leads_to(node, self._parent)):
            finished = kind is Kind.OVER or stage == len(self.stages)
            node = self._known[key] = Node(kind, stage, state, [] if finished else None)
            self.game.budget.count_state()
            self.nodes.append(node)
            self._growth.follow(node, self._parent)
            if self._replay:
                self._replay.put(node, place)
        return node


def entered(game: Game, stages: Sequence[Stage], node: Node) -> State:
    """The state from which the only edge of a node without a choice starts."""
    if node.kind is Kind.LOOP:
        return game.machine.push(node.state, DRAW_GAME)
    if node.kind is Kind.REST:
        return game.machine.push(node.state, *stages[node.stage].tasks)
    return node.state
