"""Plays a round of a loop, step by step, and plays it again from where it ended."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple, TypeAlias

from pychecker.search.game import Game, top_task
from pychecker.search.loops.census import OBJECTS, Amount, Amounts, Census, change
from pychecker.search.loops.pools import spending_at_most, spent_from_pool
from pychecker.search.loops.texts import all_text
from pychecker.search.open_play.open_stages import SETTLE
from pychecker.search.paying.payments import Ways
from pychecker.solver import Branch, State
from pychecker.terms import Term, arguments, name_of, render

_MOST_STEPS = 2500
_MOST_WAYS_TRIED = 16
MOST_ROUNDS_TO_STEADY = 5
_PAID_WITH = "paid_with"
_PICKS = ("picked", "targets")
_GROWING = ("pool", "life")


class Step(NamedTuple):
    """`options` counts the branches of which this is one."""

    before: State
    branch: Branch
    after: State
    options: int


Steps: TypeAlias = tuple[Step, ...]
Round: TypeAlias = tuple[Steps, ...]
"""In moves, each of which goes from one time that the player has priority to the next."""


def lines_from(
    start: State,
    successors: Callable[[State], Ways],
    stops: Callable[[State], bool],
    narrowed: Callable[[State, Ways], Ways] = lambda _, ways: ways,
) -> Iterator[Steps]:
    """The legal lines, depth first, until one `stops` or cannot go on, or has grown too long."""
    pending: list[list[Step]] = [[]]
    while pending:
        steps = pending.pop()
        while not (steps and steps[-1].branch.illegal):
            state = steps[-1].after if steps else start
            if steps and (is_cut_short(steps) or state.agenda is None or stops(state)):
                yield tuple(steps)
                break
            ways = successors(state)
            if len(ways) != 1:
                kept = narrowed(state, ways) if ways else ()
                pending += ([*steps, Step(state, *way, len(ways))] for way in reversed(kept))
                break
            steps.append(Step(state, *ways[0], 1))


def is_cut_short(steps: Sequence[Step]) -> bool:
    return bool(steps[-1].branch.halt or steps[-1].branch.undecided or len(steps) > _MOST_STEPS)


def legal_ways(game: Game, ways: Ways) -> Ways:
    """Without those that can only turn out illegal (733)."""

    def is_done(state: State) -> bool:
        return top_task(state) in (SETTLE, "")

    return [
        (branch, after)
        for branch, after in ways
        if not branch.illegal
        and (branch.undecided or is_done(after) or any(lines_from(after, game.successors, is_done)))
    ]


def net_of(census: Census, steps: Steps) -> dict[Amount, int]:
    return change(census.of(steps[0].before), census.of(steps[-1].after))


def shape_of(census: Census, steps: Steps) -> Hashable:
    """What some steps change, and how often each kind of thing happens in them."""
    return frozenset(net_of(census, steps).items()), _told(steps)


def _told(steps: Steps) -> Hashable:
    told = Counter(name_of(note) for step in steps for _, note in step.branch.notes)
    return frozenset(told.items())


def paid_with(branch: Branch) -> set[Term]:
    """The sources of mana that were used, if it is a payment."""
    return {arguments(note)[0] for _, note in branch.notes if name_of(note) == _PAID_WITH}


def is_under_way(census: Census, steps: Steps) -> bool:
    """Whether there was some of all that a round adds to when it began, and of objects two.

    Text can tell none from some, and one from "another", without counting.
    """
    start = census.of(steps[0].before)
    rising = (amount for amount, by in net_of(census, steps).items() if by > 0)
    return all(abs(start.get(amount, 0)) > (amount.kind == OBJECTS) for amount in rising)


def joined(moves: Round) -> Steps:
    return tuple(step for move in moves for step in move)


class Repeater:
    """Makes one player's moves again. A round in which anyone else has a choice is not theirs."""

    def __init__(self, game: Game, census: Census, seat: Term) -> None:
        self.seat = seat
        self._game = game
        self._census = census
        self._choosing = f"choose_action({render(seat)},"

    def has_priority(self, state: State) -> bool:
        return top_task(state).startswith(self._choosing)

    def moves_of(self, steps: Sequence[Step]) -> Round:
        starts = [n for n, step in enumerate(steps) if self.has_priority(step.before)]
        ends = [*starts[1:], len(steps)]
        return tuple(tuple(steps[start:end]) for start, end in zip(starts, ends, strict=True))

    def until_steady(self, first: Round) -> list[Round] | None:
        """The round and its repetitions, up to one that does just what the one before it did."""
        rounds = [first]
        for again in islice(self.repetitions(first), MOST_ROUNDS_TO_STEADY - 1):
            rounds.append(again)
            if self.are_alike(rounds[-2], again) and is_under_way(self._census, joined(again)):
                return rounds
        return None

    def repetitions(self, moves: Round, start: State | None = None) -> Iterator[Round]:
        """Each round after that one, for as long as there is one."""
        again = self.again(moves, start or moves[-1][-1].after)
        while again:
            yield again
            again = self.again(again, again[-1][-1].after)

    def are_alike(self, one: Round, other: Round, growing: bool = False) -> bool:
        return all(
            _told(a) == _told(b)
            and not self.shortfall(net_of(self._census, a), net_of(self._census, b), growing)
            for a, b in zip(one, other, strict=True)
        )

    def shortfall(self, wanted: Amounts, net: Amounts, growing: bool = True) -> int:
        """By how much they differ. If it may be `growing`, more mana or life is no difference."""
        return sum(
            abs(by)
            for amount, by in change(wanted, net).items()
            if not (growing and by > 0 and amount.kind in _GROWING and amount.subject == self.seat)
        )

    def again(self, moves: Round, state: State) -> Round | None:
        """The same actions from another state, each with the choices that do most nearly the same.

        Mana abilities are used as before, although the pool might by now do (601.2g).
        """
        played: list[Steps] = []
        agenda = state.agenda
        for move in moves:
            found = self._paying_alike(move, state) or self._like(move, state)
            if found is None:
                return None
            played.append(found)
            state = found[-1].after
        return tuple(played) if state.agenda == agenda else None

    def role(self, branch: Branch) -> tuple[Term, ...]:
        return tuple(map(self._census.role, branch.chose))

    def _like(
        self, move: Steps, start: State, successors: Callable[[State], Ways] | None = None
    ) -> Steps | None:
        action = self.role(move[0].branch) or ("passes",)
        labels = self._labels(move)
        picks = {label for label in labels if name_of(label) in _PICKS}

        def narrowed(state: State, ways: Ways) -> Ways:
            if state is start:
                return [way for way in ways if self.role(way[0]) == action]
            if ways[0][0].decider != self.seat:
                legal = legal_ways(self._game, ways)
                return legal if len(legal) == 1 else []
            return sorted(ways, key=lambda way: len(set(self.role(way[0])) - labels))

        wanted = net_of(self._census, move)
        best: tuple[tuple[int, int], Steps] | None = None
        lines = lines_from(start, successors or self._game.successors, self.has_priority, narrowed)
        for steps in islice(lines, _MOST_WAYS_TRIED):
            if (self.role(steps[0].branch) or ("passes",)) != action:
                return None
            if self.has_priority(steps[-1].after) and not is_cut_short(steps):
                distance = self.shortfall(wanted, net_of(self._census, steps))
                if not distance:
                    return steps
                # A first round leaves marks, so the same picks say more than a similar change.
                rank = len(picks - self._labels(steps)), distance
                if best is None or rank < best[0]:
                    best = rank, steps
        return best[1] if best else None

    def _labels(self, steps: Steps) -> set[Term]:
        return {label for step in steps for label in self.role(step.branch)}

    def _paying_alike(self, move: Steps, start: State) -> Steps | None:
        """With as much from mana abilities as before, if it used any."""
        game = self._game
        if not any(paid_with(step.branch) for step in move) or self._reads_unspent_mana:
            return None
        payments = ((step.before, step.after) for step in move if game.is_paying(step.before))
        return self._like(move, start, spending_at_most(game, spent_from_pool(game, payments)))

    @cached_property
    def _reads_unspent_mana(self) -> bool:
        return any(part.construct.name == "unspent" for part in all_text(self._game))
