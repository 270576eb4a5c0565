"""Plays a round of a loop, step by step, and plays it again from where it ended."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from pychecker.search.game import Game, top_task
from pychecker.search.loops.census import OBJECTS, Amount, Census, change
from pychecker.search.open_stages import SETTLE
from pychecker.search.payments import Ways
from pychecker.solver import Branch, State
from pychecker.terms import Term, arguments, name_of, render

_MOST_STEPS = 2500
_MOST_WAYS_TRIED = 16
_MOST_WAYS_TO_PAY = 200
_MOST_ROUNDS_TO_STEADY = 5
_PAID_WITH = "paid_with"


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
    told = Counter(name_of(note) for step in steps for _, note in step.branch.notes)
    return frozenset(net_of(census, steps).items()), frozenset(told.items())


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
        while len(rounds) < _MOST_ROUNDS_TO_STEADY:
            last = rounds[-1]
            again = self.again(last, last[-1][-1].after)
            if again is None or again[-1][-1].after.agenda != again[0][0].before.agenda:
                return None
            rounds.append(again)
            if self.are_alike(last, again) and is_under_way(self._census, joined(again)):
                return rounds
        return None

    def are_alike(self, one: Round, other: Round) -> bool:
        pairs = zip(one, other, strict=True)
        return all(shape_of(self._census, a) == shape_of(self._census, b) for a, b in pairs)

    def again(self, moves: Round, state: State, any_payment: bool = False) -> Round | None:
        """The same actions from another state, each with the choices that do most nearly the same.

        With `any_payment`, mana abilities may be used although the pool would by now do.
        """
        played: list[Steps] = []
        for move in moves:
            found = self._like(move, state)
            if any_payment and not (found and self.are_alike((move,), (found,))):
                found = self._paying_freely(move, state)
            if found is None:
                return None
            played.append(found)
            state = found[-1].after
        return tuple(played)

    def role(self, branch: Branch) -> tuple[Term, ...]:
        return tuple(map(self._census.role, branch.chose))

    def _like(self, move: Steps, start: State, any_payment: bool = False) -> Steps | None:
        action = self.role(move[0].branch) or ("passes",)
        labels = {label for step in move for label in self.role(step.branch)}
        sources = {source for step in move for source in self._paid_with(step.branch)}

        def narrowed(state: State, ways: Ways) -> Ways:
            if state is start:
                return [way for way in ways if self.role(way[0]) == action]
            if ways[0][0].decider != self.seat:
                legal = legal_ways(self._game, ways)
                return legal if len(legal) == 1 else []
            if any_payment:
                # There may be no end to the mana abilities that could be used as well.
                ways = [way for way in ways if self._paid_with(way[0]) <= sources]
            return sorted(ways, key=lambda way: len(set(self.role(way[0])) - labels))

        wanted = net_of(self._census, move)
        best: tuple[int, Steps] | None = None
        lines = lines_from(start, self._game.successors, self.has_priority, narrowed)
        for steps in islice(lines, _MOST_WAYS_TO_PAY if any_payment else _MOST_WAYS_TRIED):
            if (self.role(steps[0].branch) or ("passes",)) != action:
                return None
            if self.has_priority(steps[-1].after) and not is_cut_short(steps):
                distance = sum(map(abs, change(wanted, net_of(self._census, steps)).values()))
                if not distance:
                    return steps
                if best is None or distance < best[0]:
                    best = distance, steps
        return best[1] if best else None

    def _paid_with(self, branch: Branch) -> set[Term]:
        notes = (note for _, note in branch.notes if name_of(note) == _PAID_WITH)
        return {self._census.role(arguments(note)[0]) for note in notes}

    def _paying_freely(self, move: Steps, start: State) -> Steps | None:
        machine = self._game.machine
        everything = machine.start([("payments", "all")]).facts
        setting = machine.table.by_predicate["payments"]
        freed = start._replace(facts=start.facts & ~setting | everything)
        found = self._like(move, freed, any_payment=True)
        if found is None:
            return None
        end = found[-1].after
        end = end._replace(facts=end.facts & ~setting | start.facts & setting)
        return (*found[:-1], found[-1]._replace(after=end))
