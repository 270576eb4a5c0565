"""Loops that nobody can stop: a draw (104.4b), or over at once if they run a number down."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from itertools import islice
from typing import NamedTuple

from pychecker.search.chances import CHANCE
from pychecker.search.game import Game
from pychecker.search.loops.census import FACT, OBJECTS, Amount, Amounts, Census, change
from pychecker.search.loops.drift import LARGEST, Drift, Noticed, can_skip, prove
from pychecker.search.loops.rounds import (
    Steps,
    is_cut_short,
    is_under_way,
    lines_from,
    net_of,
    shape_of,
)
from pychecker.search.open_play.offers import is_open
from pychecker.search.paying.payments import Ways
from pychecker.solver import State

# The proof plays this many rounds.
_PLAYED = 2
_MOST_KINDS_OF_ROUND = 8
_MOST_STEPS_IN_A_ROUND = 600


class Skipped(NamedTuple):
    """So many rounds lead to the state. With none, the loop never ends."""

    rounds: int
    state: State | None


class _Proved(NamedTuple):
    drift: Drift
    end: State


class MandatoryLoops:
    """`successors` gives the ways that the script leaves open."""

    def __init__(self, game: Game, census: Census, successors: Callable[[State], Ways]) -> None:
        self._game = game
        self._census = census
        self._successors = successors
        self._persisting: dict[Hashable, bool] = {}

    def skip(self, state: State) -> Skipped | None:
        """Where every line from the state goes round and comes back to it."""
        family = self._family(state)
        if not family:
            return None
        left = [proved.drift.rounds_left for proved in family]
        if all(rounds is None for rounds in left):
            return Skipped(0, None)
        if len(family) > 1 and not self._persists(state, family):
            return None
        skipped = 0
        for drift, _ in family:
            if drift.rounds_left is None or not can_skip(self._census, state, drift):
                return None
            state = self._census.moved(state, drift.net, drift.rounds_left + _PLAYED)
            skipped += drift.rounds_left + _PLAYED
        sizes = (abs(self._census.of(state).get(a, 0)) for drift, _ in family for a in drift.net)
        return Skipped(skipped, state) if max(skipped, *sizes) <= LARGEST else None

    def _family(self, start: State) -> list[_Proved] | None:
        """Each kind of round, if after any of them the same kinds are all that can happen."""
        firsts = self._rounds(start)
        found = []
        for shape, first in firsts.items():
            seconds = self._rounds(first[-1].after)
            if seconds.keys() != firsts.keys() or not is_under_way(self._census, seconds[shape]):
                return None
            beside = tuple(s for other in seconds if other != shape for s in seconds[other])
            drift = prove(self._game, self._census, seconds[shape], None, beside=beside)
            if isinstance(drift, Noticed) or not drift.net:
                return None
            found.append(_Proved(drift, seconds[shape][-1].after))
        return found

    def _rounds(self, start: State) -> dict[Hashable, Steps]:
        """By what they do; none unless every line comes back, and one player makes every choice."""

        def stack_size(state: State) -> int:
            return sum(copies for *_, copies in self._game.board(state).rows("stacked"))

        def is_back(state: State) -> bool:
            # A census of a large board takes long, and most often the stack is just emptying.
            if state.agenda != start.agenda or stack_size(state) < stack_size(start):
                return False
            net = change(self._census.of(start), self._census.of(state)).items()
            return all(it.kind != FACT and (it.kind != OBJECTS or by > 0) for it, by in net)

        found: dict[Hashable, Steps] = {}
        deciders = set()
        for number, steps in enumerate(self._lines(start, is_back)):
            choices = [step.branch for step in steps if step.options > 1]
            deciders |= {branch.decider for branch in choices}
            if (
                number == _MOST_KINDS_OF_ROUND
                or is_cut_short(steps)
                or not is_back(steps[-1].after)
                or any(map(is_open, choices))
            ):
                return {}
            found[shape_of(self._census, steps)] = steps
        return {} if len(deciders) > 1 or (CHANCE in deciders and len(found) > 1) else found

    def _lines(self, start: State, stops: Callable[[State], bool]) -> list[Steps]:
        """They stop at the first that is too long to be a round."""
        taken = 0

        def is_far_enough(state: State) -> bool:
            nonlocal taken
            taken += 1
            return taken > _MOST_STEPS_IN_A_ROUND or stops(state)

        found = []
        for steps in islice(
            lines_from(start, self._successors, is_far_enough), _MOST_KINDS_OF_ROUND + 1
        ):
            found.append(steps)
            if taken > _MOST_STEPS_IN_A_ROUND or not stops(steps[-1].after):
                break
            taken = 0
        return found

    def _persists(self, state: State, family: list[_Proved]) -> bool:
        """Whether each kind of round drains one player, and goes on whoever else has lost.

        Every line then drains them all, and the order of its rounds matters only for the last one
        of each kind. So all the others can be taken first.
        """
        key = state.agenda, state.facts & ~self._game.machine.table.by_predicate["life"]
        if key not in self._persisting:
            drained = [_drained(proved.drift) for proved in family]
            self._persisting[key] = (
                None not in drained
                and len(set(drained)) == len(family)
                and (len(family) == 1 or all(self._outlasts(state, p, family) for p in family))
            )
        return self._persisting[key]

    def _outlasts(self, state: State, last: _Proved, family: list[_Proved]) -> bool:
        """Whether the other kinds of round go on as before once this one's player has lost."""
        others = [proved.drift for proved in family if proved is not last]
        nets = [drift.net for drift in others]
        dying = self._census.moved(state, last.drift.net, (last.drift.rounds_left or 0) + _PLAYED)
        lines = self._lines(dying, lambda later: later.agenda == state.agenda)
        for steps in lines:
            net, end = net_of(self._census, steps), steps[-1].after
            if net in nets:
                continue
            if end.agenda != state.agenda or any(_drained(drift) in net for drift in others):
                return False
            rest = self._family(end) or []
            if _as_set([p.drift.net for p in rest]) != _as_set(nets) or not self._persists(
                end, rest
            ):
                return False
        return len(lines) <= _MOST_KINDS_OF_ROUND


def _drained(drift: Drift) -> Amount | None:
    """The one life total that falls, if only life totals change."""
    falling = [amount for amount, by in drift.net.items() if by < 0]
    only_life = all(amount.kind == "life" for amount in drift.net)
    return falling[0] if only_life and len(falling) == 1 and drift.rounds_left is not None else None


def _as_set(nets: list[Amounts]) -> set[Hashable]:
    return {frozenset(net.items()) for net in nets}
