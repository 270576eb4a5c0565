"""Finds a line that wins against the expected replies, by cyclic best-first search.

A line is extended by a whole action at a time: announced, paid for and resolved. Other ways to do
that wait in a queue. Lines that have spent about as much share a queue and the queues take turns,
as it is no use to compare a line that has played its cards with one that has not.

A move is ranked before it is made, by what it has done elsewhere. One that has done no good is
worth another try only beside a fact that it has not met, as in width-based planning (Lipovetzky and
Geffner, 2017). That finds the actions that work only after another.
"""

from __future__ import annotations

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable
from itertools import count
from math import log1p, sqrt
from typing import NamedTuple

from pychecker.search.open_play.priors import is_payment
from pychecker.search.planning.learning import Experience, Features, Moves
from pychecker.search.planning.positions import (
    PASS,
    End,
    Move,
    Position,
    Positions,
    Trail,
    back_along,
)
from pychecker.search.planning.replies import Replies

# The steps in which a player mostly acts, and what it costs to leave each.
_LEAVING = {"main1": 0.0, "blockers": 0.0, "main2": 2.5}
# Combat takes many steps to play out, so it is put off while it seems to fall short.
_FOR_FALLING_SHORT, _MOST_FOR_FALLING_SHORT = 2.0, 4.0
_GOING_TO_COMBAT = (("main1", PASS),)
_IN_STEP = {"main1": 0.0, "blockers": 0.2, "main2": 0.2, "upkeep": 1.0, "attackers": 1.2}
_IN_ANOTHER_STEP = 3.0
# Most of what can be done late in a turn could have been done before.
_LATER = {"blockers": 0.5, "main2": 1.5}
_IN_RESPONSE = 1.8
_MAKING_MANA = 2.5
_NEWLY_ON_OFFER = -0.8
_IN_THE_PLAN = -1.0
_AFTER_A_REFUTATION = -1.5
# A line keeps a part of its costs, and pays for an action that did no good, until a later one does
# better than it has done elsewhere.
_SHARE_OF_COSTS_KEPT = 0.5
_FOR_AN_IDLE_ACTION = 0.6
# For what has been tried before.
_WITH_NO_NEW_FACT = 1.2
_IN_ANOTHER_ORDER = 1.0
_AFTER_THE_SAME_ACTIONS = 0.5
_ANYWHERE = 0.15
_IN_AN_ALIKE_POSITION = 0.4
_IN_THE_SAME_POSITION = 1.5
_IN_THE_SAME_QUEUE = 1.2
_SHARE_OF_RANK_FORGIVEN = 0.8
# By how much a rank may be out of date, and by how much an action may turn out less promising.
_TOLERANCE, _DISAPPOINTMENT = 0.1, 1.0
_MOST_MOVES_IN_AN_ACTION = 150
# What going over a known position costs, in steps.
_STEPS_FOR_A_VISIT = 3


class Guesses(NamedTuple):
    """What a search is given. `costs` are those of a choice's moves."""

    positions: Positions
    replies: Replies
    experience: Experience
    features: Callable[[Position], Features]
    costs: Callable[[Position], list[float]]


class _Queue(NamedTuple):
    """`resources` is roughly how much mana and how many cards its lines have left."""

    step: str = ""
    resources: int = -1


class _Rest(NamedTuple):
    """The last position of a line in which the stack was empty, in a step that is much used.

    Sums of hashes stand for the `actions` that led there, and for those with their `choices`.
    """

    features: Features | None = None
    queue: _Queue = _Queue()
    rank: float = 0.0
    actions: int = 0
    choices: int = 0


class _Line(NamedTuple):
    """`moves` are the player's since the `rest`, but for payments and for passing."""

    trail: Trail
    rest: _Rest
    moves: Moves = ()
    cost: float = 0.0


class _Option(NamedTuple):
    """With no move, it is to list the actions. `moves` are the line's, with this one."""

    line: _Line
    position: Position
    move: Move | None
    moves: Moves
    cost: float


class LineSearch:
    """From one position, which the `trail` leads to. The `planned` moves are tried early."""

    def __init__(
        self, guesses: Guesses, trail: Trail, start: Position, planned: Collection[Hashable] = ()
    ) -> None:
        self._guesses = guesses
        self._positions = guesses.positions
        self._experience = guesses.experience
        self._planned = planned
        self._queues: dict[_Queue, list[tuple[float, int, _Option]]] = defaultdict(list)
        self._best_ranks: dict[int, float] = {}
        self._tickets = count(0, -1)
        self._tried: Counter[Hashable] = Counter()
        self._facts_met: dict[Moves, int] = defaultdict(int)
        self._reached: dict[Position, _Line] = {}
        self._pending = [(_Line(trail, _Rest()), start)]

    def go_on_from(self, trail: Trail, position: Position) -> None:
        """Take up a line in which the others have replied otherwise."""
        known = (self._reached.get(each.position) for each in back_along(trail))
        rest = next((line.rest for line in known if line), _Rest())
        self._pending.append((_Line(trail, rest, (), _AFTER_A_REFUTATION), position))

    def next_win(self, until: int) -> Trail | None:
        """`None` once that many steps have been taken in all, or if no line is left."""
        while self._positions.steps < until and not self.is_exhausted:
            self._positions.game.budget.check()
            option = self._arrive(*self._pending.pop()) if self._pending else self._best()
            if option and (win := self._extend(option)):
                return win
        return None

    @property
    def is_exhausted(self) -> bool:
        return not (self._pending or self._queues)

    def _best(self) -> _Option | None:
        """`None` if the first turns out to be out of date."""
        queues, tried = self._queues, self._tried
        key = min(queues, key=self._turn)
        rank, _, option = heapq.heappop(queue := queues[key])
        while (now := self._rank(option)) > rank + _TOLERANCE:
            rank, _, option = heapq.heappushpop(queue, (now, next(self._tickets), option))
        if not queue:
            del queues[key]
        if self._guesses.replies.is_outdated(option.line.trail):
            return None
        tried[key] += 1
        return option

    def _turn(self, key: _Queue) -> float:
        """A queue's first option is measured mostly against the best line with as much left."""
        best = self._best_ranks.get(key.resources, 0.0)
        rank = self._queues[key][0][0] - _SHARE_OF_RANK_FORGIVEN * best
        return rank + _LATER.get(key.step, 0.0) + _IN_THE_SAME_QUEUE * log1p(self._tried[key])

    def _queue(self, option: _Option) -> None:
        entry = self._rank(option), next(self._tickets), option
        heapq.heappush(self._queues[option.line.rest.queue], entry)

    def _rank(self, option: _Option) -> float:
        (_, rest, earlier, spent), _, move, moves, cost = option
        tried = self._tried
        rank = rest.rank + spent + cost + _ANYWHERE * log1p(tried[moves])
        if move is None:
            return rank
        rank += self._experience.change(moves)
        if move.label in self._planned:
            rank += _IN_THE_PLAN
        if rest.features and (rest.features.step != "main1" or moves[:1] == _GOING_TO_COMBAT):
            short = _FOR_FALLING_SHORT * self._experience.shortfall(rest.features)
            rank += min(short, _MOST_FOR_FALLING_SHORT)
        if moves is earlier or not rest.features:
            return rank
        if not (rest.features.facts & ~self._facts_met[moves] or self._is_of_use(rest, moves)):
            rank += _WITH_NO_NEW_FACT
        rank += _IN_ANOTHER_ORDER * tried[rest.choices + hash(moves)]
        return rank + _AFTER_THE_SAME_ACTIONS * log1p(tried[rest.actions, moves])

    def _is_of_use(self, rest: _Rest, moves: Moves) -> bool:
        is_lethal = rest.features is not None and rest.features.life_left <= 0
        return self._experience.gains.get(moves, 0) > 0 or (is_lethal and moves[0][1] == PASS)

    def _extend(self, first: _Option) -> Trail | None:
        """By the likeliest moves, as far as the next rest. It returns a line that wins."""
        option: _Option | None = first
        worst = self._rank(first) + _DISAPPOINTMENT
        for _ in range(_MOST_MOVES_IN_AN_ACTION):
            if option is None:
                break
            line, position, move, moves, cost = option
            self._positions.steps += _STEPS_FOR_A_VISIT
            if moves is not line.moves:
                if self._rank(option) > worst:
                    self._queue(option)
                    break
                self._note_try(line.rest, moves)
            if move is None:
                self._queue_actions(line, position)
                break
            trail, at = self._guesses.replies.after(Trail(line.trail, position, move))
            if at is End.WON:
                return trail
            if isinstance(at, End):
                self._experience.note_dead_end(moves)
                break
            longer = _Line(trail, line.rest, moves, line.cost + _SHARE_OF_COSTS_KEPT * cost)
            option = self._arrive(longer, at)
        return None

    def _note_try(self, rest: _Rest, moves: Moves) -> None:
        self._tried.update([moves, (rest.actions, moves), rest.choices + hash(moves)])
        self._facts_met[moves] |= rest.features.facts if rest.features else 0

    def _arrive(self, line: _Line, position: Position) -> _Option | None:
        """Queues the options, but for one that is to be taken at once."""
        earlier = self._reached.get(position)
        if earlier and not self._guesses.replies.is_outdated(earlier.trail):
            return None
        if position.passing and position.responds_to is None and position.step in _LEAVING:
            self._reached[position] = rested = self._at_rest(line, position)
            leaving = _with(rested, position, position.passing)
            cost = _LEAVING[position.step]
            self._queue(_Option(rested, position, position.passing, leaving, cost))
            self._queue_actions(rested, position, line.rest.features)
            return None
        self._reached[position] = line
        if position.passing:
            moves = (*line.moves, (position.step, position.responds_to))
            self._queue(_Option(line, position, None, moves, _timing_cost(position)))
            return _Option(line, position, position.passing, line.moves, 0.0)
        choices = self._positions.moves(position)
        paying = is_payment([move.branch for move in choices])
        options = [
            _Option(
                line, position, move, line.moves if paying else _with(line, position, move), cost
            )
            for move, cost in zip(choices, self._guesses.costs(position), strict=True)
            if not (move.branch.illegal or move.branch.undecided)
        ]
        best = min(options, key=self._rank, default=None)
        for option in options:
            if option is not best:
                self._queue(option)
        return best

    def _at_rest(self, line: _Line, position: Position) -> _Line:
        """Learns from how the line has come here, and starts it afresh."""
        trail, before, moves, cost = line
        features, actions = self._guesses.features(position), before.actions
        if before.features and moves:
            lesson = self._experience.learn(moves, before.features, features)
            actions += hash(moves[0][1])
            if lesson.is_surprise:
                cost = min(cost, 0.0)
            elif not (lesson.is_progress or moves[0][1] == PASS):
                cost += _FOR_AN_IDLE_ACTION
        queue = _Queue(position.step, (features.mana + features.cards) // 2)
        likeness = actions, position.step, round(features.life_left), len(features.prices)
        rank = self._experience.distance(features)
        self._best_ranks[queue.resources] = min(rank, self._best_ranks.get(queue.resources, rank))
        rank += _IN_AN_ALIKE_POSITION * log1p(self._tried[likeness])
        rank += _IN_THE_SAME_POSITION * sqrt(self._tried[features.outline])
        self._tried.update([likeness, features.outline])
        rest = _Rest(features, queue, rank, actions, before.choices + hash(moves))
        return _Line(trail, rest, (), cost)

    def _queue_actions(
        self, line: _Line, position: Position, before: Features | None = None
    ) -> None:
        for move in self._positions.moves(position)[1:]:
            cost = _timing_cost(position) + _MAKING_MANA * move.makes_mana
            if before and move.label not in before.prices and not move.makes_mana:
                cost += _NEWLY_ON_OFFER
            self._queue(_Option(line, position, move, _with(line, position, move), cost))


def _with(line: _Line, position: Position, move: Move) -> Moves:
    return *line.moves, (position.step, move.label)


def _timing_cost(position: Position) -> float:
    in_step = _IN_STEP.get(position.step, _IN_ANOTHER_STEP)
    return in_step + _IN_RESPONSE * (position.responds_to is not None)
