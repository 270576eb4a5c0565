"""Looks for the loops that one player can keep going, with the others passive.

It is a best-first search of their play. As in Karp and Miller's coverability tree, each state in
which they have priority is compared with the earlier ones of its line. Where it has more of
something, the moves between are tried again, and `drift.prove` decides. Costs only order it.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple

from pychecker.search.board import Board
from pychecker.search.game import Game
from pychecker.search.graph import Reason
from pychecker.search.loops.census import Amounts, Census, change
from pychecker.search.loops.drift import Drift, Noticed, prove
from pychecker.search.loops.gains import gains_in, is_sustained
from pychecker.search.loops.leanings import Leanings
from pychecker.search.loops.rounds import Repeater, Round, Step, Steps, joined, legal_ways, net_of
from pychecker.search.offers import action_of
from pychecker.search.payments import Ways
from pychecker.solver import State
from pychecker.solver.facts import members
from pychecker.terms import Term

# A run without choices gives way to other lines after so many steps, at this cost.
_STEPS_IN_A_RUN = 400
_A_LONG_RUN = 3.0
_SEEN_BUT_FOR_NAMES = 6.0
_MOST_ROUNDS_TRIED_AT_A_POINT = 3
# So many more rounds of a loop are taken at no cost, in case another loop can feed on it.
_ROUNDS_TO_STOCK_UP = 4
_MOST_TIMES_STOCKED = 3


@dataclass(frozen=True)
class Found:
    """After the `set_up`, the `round` can be played again and again."""

    set_up: Steps
    round: Round
    drift: Drift
    gains: frozenset[str]
    first_start: State
    """Where the very first round began, which may be part of the set-up."""


class _Point(NamedTuple):
    """A state in which the player has priority, and the move that led to it."""

    earlier: _Point | None
    move: Steps
    state: State
    stocked: int = 0

    def back(self) -> Iterator[_Point]:
        point: _Point | None = self
        while point:
            yield point
            point = point.earlier


class _Place(NamedTuple):
    """Some steps on from a point. `ahead` is a guess at what is still to be spent."""

    point: _Point | None
    steps: Steps
    state: State
    spent: float = 0.0
    ahead: float = 0.0


class LoopSearch:
    """From a state whose agenda is the rest of the turn."""

    def __init__(self, game: Game, census: Census, seat: Term, start: State) -> None:
        self.found: list[Found] = []
        self.doubts: dict[Reason, State] = {}
        """What kept a line from being followed."""
        self.unproved: dict[Reason, State] = {}
        """Why rounds that repeated are not proved to go on."""
        self.ran_out = False
        """Whether some line has ended another player's life or emptied a library."""
        self.repeater = Repeater(game, census, seat)
        self.points = 0
        self._game = game
        self._census = census
        self._seat = seat
        self._leanings = Leanings(game, seat, start)
        self._stocks = _stocks(game.board(start))
        self._ticket = count(0, -1)
        self._queue: list[tuple[float, int, _Place]] = []
        self._visited: set[State] = set()
        self._alike: set[Hashable] = set()
        self._tried: set[Hashable] = set()
        self._push(_Place(None, (), start))

    @property
    def is_exhausted(self) -> bool:
        return not self._queue

    @property
    def gains(self) -> set[str]:
        return {gain for loop in self.found for gain in loop.gains}

    def go_on(self, is_done: Callable[[], bool]) -> None:
        """Raises `LimitReached`, and then keeps the line that it was on."""
        while self._queue and not is_done():
            entry = heapq.heappop(self._queue)
            try:
                self._follow(entry[2])
            except BaseException:
                heapq.heappush(self._queue, entry)
                raise

    def replayed(self, loop: Found, rounds: int) -> int:
        """Of so many more rounds, played step by step, how many net what was proved.

        No verdict rests on this. It is how tests and benchmarks check the proof.
        """
        state = loop.round[-1][-1].after
        for done in range(rounds):
            again = self.repeater.again(loop.round, state, any_payment=True)
            if again is None or net_of(self._census, joined(again)) != net_of(
                self._census, joined(loop.round)
            ):
                return done
            state = again[-1][-1].after
        return rounds

    def _push(self, place: _Place) -> None:
        heapq.heappush(self._queue, (place.spent + place.ahead, next(self._ticket), place))

    def _follow(self, place: _Place) -> None:
        """As far as the next choice, or the next time that the player has priority."""
        steps, state = list(place.steps), place.state
        for _ in range(_STEPS_IN_A_RUN):
            if steps and (steps[-1].branch.illegal or self._ends(steps[-1])):
                return
            if self.repeater.has_priority(state) and (steps or place.point is None):
                self._arrive(place._replace(steps=tuple(steps), state=state))
                return
            ways = self._game.successors(state)
            if len(ways) != 1:
                self._branch(place._replace(steps=tuple(steps), state=state), ways)
                return
            steps.append(Step(state, *ways[0], 1))
            state = ways[0][1]
        if self._is_new(state):
            spent = place.spent + _A_LONG_RUN
            self._push(place._replace(steps=tuple(steps), state=state, spent=spent))

    def _ends(self, step: Step) -> bool:
        for reason in step.branch.undecided:
            self.doubts.setdefault(reason, step.before)
        if step.branch.halt or step.after.agenda is None:
            self._mind_stocks(step.after)
        return bool(step.branch.undecided or step.after.agenda is None)

    def _is_new(self, state: State) -> bool:
        is_new = state not in self._visited
        self._visited.add(state)
        if is_new:
            self._game.budget.count_state()
        return is_new

    def _branch(self, place: _Place, ways: Ways) -> None:
        if not ways or (place.steps and not self._is_new(place.state)):
            return
        decider = ways[0][0].decider
        if decider != self._seat and len(ways := legal_ways(self._game, ways)) > 1:
            self.doubts.setdefault(("loop_left_to", decider or "chance"), place.state)
            return
        costs = self._leanings.costs(place.state, [branch for branch, _ in ways])
        for cost, (branch, after) in reversed(list(zip(costs, ways, strict=True))):
            steps = (*place.steps, Step(place.state, branch, after, len(ways)))
            self._push(place._replace(steps=steps, state=after, spent=place.spent + cost))

    def _arrive(self, place: _Place) -> None:
        state = place.state
        if not self._is_new(state):
            return
        self.points += 1
        self._mind_stocks(state)
        point = _Point(place.point, place.steps, state, place.point.stocked if place.point else 0)
        amounts = self._census.of(state)
        ahead = self._leanings.distance(state, place.ahead)
        looks = state.agenda, frozenset(amounts.items())
        spent = place.spent + _SEEN_BUT_FOR_NAMES * (looks in self._alike)
        self._alike.add(looks)
        self._push(_Place(point, (), state, spent, ahead))
        for moves, start in islice(self._promising(point, amounts), _MOST_ROUNDS_TRIED_AT_A_POINT):
            if self._try(moves, start, spent):
                break

    def _promising(self, point: _Point, amounts: Amounts) -> Iterator[tuple[Round, _Point]]:
        """The shortest first. A first round may leave marks that later ones find there."""
        moves: list[Steps] = []
        places = self._places(point.state)
        for later in point.back():
            start = later.earlier
            moves.insert(0, later.move)
            if start is None or self._places(start.state) != places:
                continue
            net = change(self._census.of(start.state), amounts)
            gains = gains_in(net, self._seat)
            spends_mana = sum(by for amount, by in net.items() if amount.kind == "pool") < 0
            roles = tuple(self.repeater.role(step.branch) for step in joined(tuple(moves)))
            key = tuple(filter(None, roles)), frozenset(net.items()), places
            if gains - self.gains and not spends_mana and key not in self._tried:
                self._tried.add(key)
                yield tuple(moves), start

    def _places(self, state: State) -> Hashable:
        """The step, the size of the stack, and the zone of each card that is out of a library."""
        table = self._game.machine.table
        rows = (table.term(number) for number in members(state.facts & table.by_predicate["zone"]))
        zones = frozenset(map(self._census.role, rows))
        listed = frozenset(row for row in zones if isinstance(row, tuple) and row[1] != "some")
        stacked = (state.facts & table.by_predicate["stacked"]).bit_count()
        return state.agenda, state.facts & table.by_predicate["step"], stacked, listed

    def _try(self, moves: Round, start: _Point, spent: float) -> bool:
        rounds = self.repeater.until_steady(moves)
        if rounds is None:
            return False
        steps = joined(rounds[-1])
        net = net_of(self._census, steps)
        if not is_sustained(net, self._seat) or not gains_in(net, self._seat) - self.gains:
            return False
        drift = prove(self._game, self._census, steps, self._seat)
        if isinstance(drift, Noticed):
            self.unproved.setdefault(("loop_not_proved", drift.aspect), start.state)
            return False
        gains = gains_in(net, self._seat, drift.seen)
        if not gains - self.gains:
            return False
        before = [point.move for point in start.back()][::-1]
        before += (move for each in rounds[:-2] for move in each)
        # It is told from an action that is taken with as little as may be on the stack.
        *_, one, other = rounds
        first = min(range(len(one)), key=lambda n: self._awkwardness(one[n][0]))
        set_up = joined((*before, *one[:first]))
        self.found.append(Found(set_up, one[first:] + other[:first], drift, gains, start.state))
        self._stock_up(start, rounds, spent)
        return True

    def _awkwardness(self, step: Step) -> tuple[bool, int]:
        return action_of(step.branch) is None, len(self._game.board(step.before).stack)

    def _stock_up(self, start: _Point, rounds: list[Round], spent: float) -> None:
        if start.stocked >= _MOST_TIMES_STOCKED:
            return
        for _ in range(_ROUNDS_TO_STOCK_UP):
            if again := self.repeater.again(rounds[-1], rounds[-1][-1][-1].after):
                rounds = [*rounds, again]
        point = start
        for move in (move for each in rounds for move in each):
            point = _Point(point, move, move[-1].after, start.stocked + 1)
        self._visited.add(point.state)
        self._push(_Place(point, (), point.state, spent - _A_LONG_RUN))

    def _mind_stocks(self, state: State) -> None:
        self.ran_out = self.ran_out or not self._stocks <= _stocks(self._game.board(state))


def _stocks(board: Board) -> set[tuple[Term, str]]:
    """Who has life left, and who has a library."""
    found = {(player, "life") for player, life in board.rows("life") if life > 0}
    return found | {(player, "library") for player, size in board.rows("library_size") if size}
