"""Looks for the loops that one player can keep going, with the others passive.

It is a best-first search of their play. As in Karp and Miller's coverability tree, each state in
which they have priority is compared with the earlier ones of its line. Where it has more of
something, the moves between are tried again, and `drift.prove` decides. Costs only order it.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, count, islice, takewhile
from operator import is_not
from typing import NamedTuple

from pychecker.search.board import Board, item_of
from pychecker.search.game import Game
from pychecker.search.graph import Reason
from pychecker.search.loops.census import Amounts, Census, change
from pychecker.search.loops.drift import Drift, Noticed
from pychecker.search.loops.gains import gains_in, is_sustained, is_waste
from pychecker.search.loops.leanings import Leanings
from pychecker.search.loops.libraries import with_unknown_libraries
from pychecker.search.loops.rounds import Repeater, Round, Step, Steps, joined, legal_ways, net_of
from pychecker.search.loops.steadying import Steady, steadied
from pychecker.search.open_play.offers import action_of
from pychecker.search.paying.payments import Ways
from pychecker.solver import State
from pychecker.terms import Term, arguments

# A run without choices gives way to other lines after so many steps, at this cost.
_STEPS_IN_A_RUN = 400
_A_LONG_RUN = 3.0
_SEEN_BUT_FOR_NAMES = 6.0
_A_WASTE = 4.0
_MOST_ROUNDS_TRIED_AT_A_POINT = 3
# Another loop may feed on one that is found, so play goes on from it first, and then from later.
_FEEDING = 6.0
_ROUNDS_TO_STOCK_UP = 6
_MOST_TIMES_STOCKED = 3
_POINTS_REMEMBERED = 4096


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
    to_repeat: Round = ()
    """A loop that has just been gone round, and is to be gone round some more."""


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
        board = game.board(start)
        self._stocks = _stocks(board)
        zones = ((census.role(this), zone) for this, zone in board.rows("zone"))
        self._cards = {card for card, zone in zones if zone != "library" and card != "some"}
        self._ticket = count(0, -1)
        self._queue: list[tuple[float, int, _Place]] = []
        self._visited: set[State] = set()
        self._alike: set[Hashable] = set()
        self._places = lru_cache(_POINTS_REMEMBERED)(self._where)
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
                (self._stock_up if entry[2].to_repeat else self._follow)(entry[2])
            except BaseException:
                heapq.heappush(self._queue, entry)
                raise

    def replayed(self, loop: Found, rounds: int) -> int:
        """Of so many more rounds, played step by step, how many net at least what was proved.

        No verdict rests on this. It is how tests and benchmarks check the proof.
        """
        done, wanted = 0, net_of(self._census, joined(loop.round))
        for again in islice(self.repeater.repetitions(loop.round), rounds):
            net = net_of(self._census, joined(again))
            if self.repeater.shortfall(wanted, net, loop.drift.grows):
                break
            done += 1
        return done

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
        moves = (point.move for point in place.point.back()) if place.point else ()
        taken = [action for move in moves if move and (action := action_of(move[0].branch))]
        costs = self._leanings.costs(place.state, [branch for branch, _ in ways], taken)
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
        ahead = self._leanings.distance(state)
        looks = state.agenda, frozenset(amounts.items())
        spent = place.spent + _SEEN_BUT_FOR_NAMES * (looks in self._alike)
        self._alike.add(looks)
        nets = [(at, change(self._census.of(at.state), amounts)) for at in self._like_it(point)]
        spent += _A_WASTE * any(is_waste(net) for _, net in nets[:1])
        self._push(_Place(point, (), state, spent, ahead))
        for moves, start in islice(self._promising(point, nets), _MOST_ROUNDS_TRIED_AT_A_POINT):
            if self._try(moves, start, spent):
                break

    def _like_it(self, point: _Point) -> Iterator[_Point]:
        """The points of its line at which a round might have begun, latest first."""
        places = self._places(point.state)
        return (at for at in islice(point.back(), 1, None) if self._places(at.state) == places)

    def _promising(
        self, point: _Point, nets: Sequence[tuple[_Point, Amounts]]
    ) -> Iterator[tuple[Round, _Point]]:
        """Last come those that use something up: a first round may, although later ones do not."""
        for start, net in sorted(nets, key=lambda pair: not is_sustained(pair[1], self._seat)):
            spends_mana = sum(by for amount, by in net.items() if amount.kind == "pool") < 0
            if spends_mana or not gains_in(net, self._seat) - self.gains:
                continue
            moves = tuple(at.move for at in takewhile(partial(is_not, start), point.back()))[::-1]
            roles = tuple(self.repeater.role(step.branch) for step in joined(moves))
            key = tuple(filter(None, roles)), frozenset(net.items()), self._places(point.state)
            if key not in self._tried:
                self._tried.add(key)
                yield moves, start

    def _where(self, state: State) -> Hashable:
        """The step, what the stack will do, and the zone of each card that was in no library."""
        board = self._game.board(state)
        zones = ((arguments(this)[0], zone) for this, zone in board.rows("zone"))
        listed = frozenset(row for row in zones if row[0] in self._cards)
        stacked = frozenset(item_of(item).instruction for _, item, _ in board.rows("stacked"))
        return state.agenda, board.turn, len(board.stack), stacked, listed

    def _try(self, moves: Round, start: _Point, spent: float) -> bool:
        steady = self._steadied(moves)
        if isinstance(steady, Noticed):
            self.unproved.setdefault(("loop_not_proved", steady.aspect), start.state)
        if not isinstance(steady, Steady):
            return False
        rounds, drift = steady.rounds, steady.drift
        gains = gains_in(drift.net, self._seat, drift.seen)
        if not gains - self.gains:
            return False
        # Rounds that were played only to settle a comparison are no part of the set-up.
        skipped = len(rounds) - max(2, steady.same - 1)
        before = [point.move for point in start.back()][::-1]
        before += (move for each in rounds[:skipped] for move in each)
        # It begins with an action that is taken with as little as may be on the stack.
        one, other = rounds[skipped : skipped + 2]
        first = min(range(len(one)), key=lambda n: self._awkwardness(one[n][0]))
        set_up, told = joined((*before, *one[:first])), one[first:] + other[:first]
        if drift.grows:
            drift = drift._replace(net=net_of(self._census, joined(told)))
        self.found.append(Found(set_up, told, drift, gains, start.state))
        if start.stocked < _MOST_TIMES_STOCKED:
            point = _along(start._replace(stocked=start.stocked + 1), rounds)
            self._visited.add(point.state)
            self._push(_Place(point, (), point.state, spent - _FEEDING))
            self._push(_Place(point, (), point.state, spent - _A_LONG_RUN, to_repeat=rounds[-1]))
        return True

    def _steadied(self, moves: Round) -> Steady | Noticed | None:
        game, census, repeater = self._game, self._census, self.repeater
        end, net = moves[-1][-1].after, net_of(census, joined(moves))
        for state in filter(None, (with_unknown_libraries(game, census, end, net), end)):
            rounds = chain([moves], repeater.repetitions(moves, state))
            if found := steadied(game, census, repeater, rounds, self.gains):
                return found
        return None

    def _awkwardness(self, step: Step) -> tuple[bool, int]:
        return action_of(step.branch) is None, len(self._game.board(step.before).stack)

    def _stock_up(self, place: _Place) -> None:
        assert place.point is not None
        more = islice(self.repeater.repetitions(place.to_repeat), _ROUNDS_TO_STOCK_UP)
        point = _along(place.point, more)
        self._visited.add(point.state)
        self._push(_Place(point, (), point.state, place.spent - _A_LONG_RUN))

    def _mind_stocks(self, state: State) -> None:
        self.ran_out = self.ran_out or not self._stocks <= _stocks(self._game.board(state))


def _along(point: _Point, rounds: Iterable[Round]) -> _Point:
    for move in (move for each in rounds for move in each):
        point = _Point(point, move, move[-1].after, point.stocked)
    return point


def _stocks(board: Board) -> set[tuple[Term, str]]:
    """Who has life left, and who has a library."""
    found = {(player, "life") for player, life in board.rows("life") if life > 0}
    return found | {(player, "library") for player, size in board.rows("library_size") if size}
