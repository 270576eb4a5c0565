"""Offers a player with priority the shortcut through a loop that their line has gone round."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice, pairwise
from math import ceil

from pychecker.scenario.model import Compare
from pychecker.scenario.walk import parts_of
from pychecker.search.game import Game
from pychecker.search.graph import Kind, Node
from pychecker.search.loops import REPEATS, SKIPPED
from pychecker.search.loops.census import OBJECTS, QUANTITIES, Amount, Amounts, Census, change
from pychecker.search.loops.drift import LARGEST, Drift, Noticed, can_skip, prove
from pychecker.search.loops.gains import gains_in, is_sustained
from pychecker.search.loops.rounds import Repeater, Round, Step, joined
from pychecker.search.open_play.offers import action_of, is_priority
from pychecker.solver import Branch, State
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, arguments, name_of

_FEWEST_SKIPPED = 4
_MOST_NODES_BACK = 120
# A loop that never runs out is offered until it has made this many times the largest number about.
_AMPLE = 5
_MOST_ROUNDS_PLAYED = 150
_MANA_TO_SPARE = 10


class OfferedLoops:
    """A shortcut is only one more option, and stands for a line of play that is there anyway."""

    def __init__(self, game: Game, census: Census, seat: Term) -> None:
        self._game = game
        self._census = census
        self._repeater = Repeater(game, census, seat)
        self._unproved: set[Hashable] = set()
        scenario = game.scenario
        compared = (c.value for c in parts_of((scenario.play, scenario.expect), Compare))
        sizes = (len(v) if isinstance(v, tuple) else v for v in compared)
        self._largest_asked = max((n for n in sizes if isinstance(n, int)), default=0)
        self._largest = max(self._largest_asked, *(player.life for player in scenario.players))
        self._ample = min(_AMPLE * self._largest, LARGEST // 2)

    def offer(self, node: Node, earlier: Iterable[Node]) -> list[Node]:
        """`earlier` is its line, latest first. The game then has the shortcut among its ways.

        If another player could have stepped in during the round, returns where.
        """
        if not self._repeater.has_priority(node.state) or node.state in self._game.shortcuts:
            return []
        path, moment = [node], self._moment(node.state)
        for start in islice(earlier, _MOST_NODES_BACK):
            path.append(start)
            if start.stage != node.stage or start.kind in (Kind.REST, Kind.ROUND):
                break
            if start.kind is Kind.CHOICE and self._is_before(start.state, moment):
                net = change(self._census.of(start.state), self._census.of(node.state))
                if self._is_a_round(net):
                    self._try(path[::-1], frozenset(net.items()))
                    return [each for each in path if self._is_anothers_priority(each)]
        return []

    def _moment(self, state: State) -> tuple[Hashable, int, int]:
        """What a round leaves as it was, and two counts that it may raise. Quick to work out."""
        masks = self._game.machine.table.by_predicate
        stacked, *counts = (
            (state.facts & masks[n]).bit_count() for n in ("stacked", "zone", "has")
        )
        return (state.agenda, state.facts & masks["step"], stacked), counts[0], counts[1]

    def _is_before(self, state: State, later: tuple[Hashable, int, int]) -> bool:
        same, objects, traits = self._moment(state)
        return same == later[0] and objects <= later[1] and traits <= later[2]

    def _is_a_round(self, net: Amounts) -> bool:
        seat = self._repeater.seat
        only_numbers = bool(net) and all(amount.kind in QUANTITIES for amount in net)
        return only_numbers or (is_sustained(net, seat) and bool(gains_in(net, seat)))

    def _is_anothers_priority(self, node: Node) -> bool:
        branch = node.edges[0].branch if node.edges else None
        return branch is not None and is_priority(branch) and branch.decider != self._repeater.seat

    def _try(self, path: list[Node], looks: Hashable) -> None:
        moves = self._repeater.moves_of(list(self._steps(path)))
        key = looks, tuple(self._repeater.role(move[0].branch) for move in moves)
        actions = sum(action_of(move[0].branch) is not None for move in moves)
        state = path[-1].state
        net = change(self._census.of(path[0].state), self._census.of(state))
        found = None
        if key not in self._unproved and actions and all(a.kind in QUANTITIES for a in net):
            found = self._proved(moves, state, key)
        if found := found or self._played_out(moves, state, net):
            count, end = found
            seat = self._repeater.seat
            branch = Branch(
                decider=seat,
                chose=((REPEATS, actions, count),),
                notes=(("732.2a", (SKIPPED, count)),),
                signals=((Signal.PRIORITY.value, seat), (Signal.TAKES.value, (REPEATS, count))),
            )
            self._game.shortcuts[state] = [(branch, end)]

    def _proved(self, moves: Round, state: State, key: Hashable) -> tuple[int, State] | None:
        # The first round may have been played against a reply, so it proves nothing.
        first = self._repeater.again(moves, state)
        rounds = first and self._repeater.until_steady(first)
        if not rounds:
            return None
        drift = prove(self._game, self._census, joined(rounds[-1]), self._repeater.seat)
        if isinstance(drift, Noticed):
            self._unproved.add(key)
            return None
        return self._skip(rounds, drift)

    def _played_out(self, moves: Round, state: State, net: Amounts) -> tuple[int, State] | None:
        """Every round is played, so it needs no proof. How many are of use is a guess."""
        if not is_sustained(net, self._repeater.seat):
            return None
        wanted = (self._rounds_of_use(state, amount, by) for amount, by in net.items())
        most = min((n for n in wanted if _FEWEST_SKIPPED <= n <= _MOST_ROUNDS_PLAYED), default=0)
        count, end = 0, state
        for again in islice(self._repeater.repetitions(moves, state), most):
            count, end = count + 1, again[-1][-1].after
        return (count, end) if count >= _FEWEST_SKIPPED else None

    def _rounds_of_use(self, state: State, amount: Amount, by: int) -> int:
        """Until it is about to run out, or there might be enough to win or to meet the checks."""
        seat, size = self._repeater.seat, self._census.of(state).get(amount, 0)
        if by < 0:
            return (size - 1) // -by
        if amount.kind == "pool":
            return (self._largest + _MANA_TO_SPARE - size) // by
        if amount.kind != OBJECTS or ("battlefield", seat, True) not in amount.places:
            return 0
        traits = [arguments(fact)[1] for fact in amount.facts if name_of(fact) == "has"]
        power = next((arguments(trait)[0] for trait in traits if name_of(trait) == "power"), 0)
        enough = self._largest_asked
        if isinstance(power, int) and power > 0 and ("keyword", "haste") in traits:
            board = self._game.board(state)
            others = [p for p in board.players if p.seat != seat and p.status == "playing"]
            theirs = (board.object(x) for p in others for x in board.in_zone(p.seat, "battlefield"))
            blockers = sum(it.has_quality(("type", "creature")) for it in theirs)
            enough = max(enough, blockers + sum(ceil((p.life or 0) / power) for p in others))
        return ceil((enough - size) / by)

    def _skip(self, rounds: list[Round], drift: Drift) -> tuple[int, State] | None:
        """The last round is played out, so that the actions on offer are listed afresh."""
        state = rounds[-1][-1][-1].after
        if not drift.net or not can_skip(self._census, state, drift):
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
        last = self._repeater.again(rounds[-1], skipped)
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
