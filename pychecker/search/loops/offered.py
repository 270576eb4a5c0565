"""Offers a player with priority the shortcut through a loop that their line has gone round."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice, pairwise

from pychecker.scenario.model import Compare
from pychecker.scenario.walk import parts_of
from pychecker.search.game import Game
from pychecker.search.graph import Kind, Node
from pychecker.search.loops.census import QUANTITIES, Census, change
from pychecker.search.loops.drift import LARGEST, Drift, Noticed, can_skip, prove
from pychecker.search.loops.rounds import Repeater, Round, Step, joined
from pychecker.search.loops.scripted import SKIPPED
from pychecker.search.offers import action_of
from pychecker.solver import Branch, State
from pychecker.solver.protocol import Signal
from pychecker.terms import Term

REPEATS = "repeats_loop"
_FEWEST_SKIPPED = 4
_MOST_NODES_BACK = 120
# A loop that never runs out is offered until it has made this many times the largest number about.
_AMPLE = 5


class OfferedLoops:
    """A shortcut is only one more option, and stands for a line of play that is there anyway."""

    def __init__(self, game: Game, census: Census, seat: Term) -> None:
        self._game = game
        self._census = census
        self._repeater = Repeater(game, census, seat)
        self._failed: set[Hashable] = set()
        scenario = game.scenario
        compared = (c.value for c in parts_of((scenario.play, scenario.expect), Compare))
        numbers = [len(v) if isinstance(v, tuple) else v for v in compared]
        numbers += (player.life for player in scenario.players)
        self._ample = min(_AMPLE * max(n for n in numbers if isinstance(n, int)), LARGEST // 2)

    def offer(self, node: Node, earlier: Iterable[Node]) -> None:
        """`earlier` is its line, latest first. The game then has the shortcut among its ways."""
        if not self._repeater.has_priority(node.state) or node.state in self._game.shortcuts:
            return
        path, size = [node], self._size(node.state)
        for start in islice(earlier, _MOST_NODES_BACK):
            path.append(start)
            if start.stage != node.stage or start.kind in (Kind.REST, Kind.ROUND):
                return
            if start.kind is Kind.CHOICE and self._size(start.state) == size:
                net = change(self._census.of(start.state), self._census.of(node.state))
                if net and all(amount.kind in QUANTITIES for amount in net):
                    self._try(path[::-1], (size, frozenset(net.items())))
                    return

    def _size(self, state: State) -> Hashable:
        """Equal for states that differ only in quantities, and quick to work out."""
        masks = self._game.machine.table.by_predicate
        counts = ((state.facts & masks[name]).bit_count() for name in ("zone", "stacked", "has"))
        return state.agenda, state.facts & masks["step"], *counts

    def _try(self, path: list[Node], looks: Hashable) -> None:
        moves = self._repeater.moves_of(list(self._steps(path)))
        key = looks, tuple(self._repeater.role(move[0].branch) for move in moves)
        actions = sum(action_of(move[0].branch) is not None for move in moves)
        if key in self._failed or not actions:
            return
        # The first round may have been played against a reply, so it proves nothing.
        first = self._repeater.again(moves, path[-1].state)
        rounds = first and self._repeater.until_steady(first)
        if not rounds:
            return
        drift = prove(self._game, self._census, joined(rounds[-1]), self._repeater.seat)
        if isinstance(drift, Noticed):
            self._failed.add(key)
        elif found := self._skip(rounds, drift):
            count, end = found
            seat = self._repeater.seat
            branch = Branch(
                decider=seat,
                chose=((REPEATS, actions, count),),
                notes=(("732.2a", (SKIPPED, count)),),
                signals=((Signal.PRIORITY.value, seat), (Signal.TAKES.value, (REPEATS, count))),
            )
            self._game.shortcuts[path[-1].state] = [(branch, end)]

    def _skip(self, rounds: list[Round], drift: Drift) -> tuple[int, State] | None:
        """The last round is played out, so that the actions on offer are listed afresh."""
        state = rounds[-1][-1][-1].after
        if not drift.net or not can_skip(self._census, state, drift.net):
            return None
        amounts = self._census.of(state)
        count = drift.rounds_left
        if count is None:
            count = max((self._ample - abs(amounts[a])) // abs(by) for a, by in drift.net.items())
        count = min(
            count, *((LARGEST - abs(amounts[a])) // abs(b) - 9 for a, b in drift.net.items())
        )
        if count < _FEWEST_SKIPPED:
            return None
        skipped = self._census.moved(state, drift.net, count - 1)
        last = self._repeater.again(rounds[-1], skipped, any_payment=True)
        if last is None or not self._repeater.are_alike(rounds[-1], last):
            return None
        return len(rounds) + count, last[-1][-1].after

    def _steps(self, path: list[Node]) -> Iterator[Step]:
        for node, onward in pairwise(path):
            edge = next(edge for edge in node.edges or () if edge.target is onward)
            state = node.state
            for index in [edge.successor] * (node.kind is Kind.CHOICE) + [0] * edge.steps:
                ways = self._game.successors(state)
                yield Step(state, *ways[index], len(ways))
                state = ways[index][1]
