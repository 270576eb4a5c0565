"""Narrows the branches of a step where that takes a look at what would follow them.

A last resort is taken only if nothing else is legal. A mana ability that `can_wait` is dropped
unless its source might not be `ready` when its player next has priority
(`encodings/1-concepts/priority/floating.lp`).
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache

from pychecker.search.paying.payments import Ways
from pychecker.solver import Branch, Machine, State
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, name_of

_SETTLE = "settle"
_NEXT_PRIORITY = "play_on"
# The step ends, and unspent mana is lost (500.5).
_STEP_ENDS = "advance"
# Other actions do nothing but pay a cost and go on the stack.
_TAKE_EFFECT_AT_ONCE = ("play_as_land", "use_specially")
# How many steps are plain depends on the cache, so their limit is far beyond what a game needs.
_MOST_OPTIONS_AHEAD, _MOST_STEPS_AHEAD, _MOST_PLAIN_STEPS = 150, 10_000, 100
_STATES_REMEMBERED = 1 << 14


@lru_cache(maxsize=_STATES_REMEMBERED)
def action_of(branch: Branch) -> Term | None:
    """The action that a player with priority takes by this branch."""
    return next((action for (action,) in branch.signalled(Signal.TAKES)), None)


@lru_cache(maxsize=_STATES_REMEMBERED)
def is_priority(branch: Branch) -> bool:
    return bool(branch.signalled(Signal.PRIORITY))


def declaration_of(branch: Branch) -> tuple[Term, ...] | None:
    """The creature, and what it attacks or blocks by this branch, or `none`."""
    return next(iter(branch.signalled(Signal.DECLARES)), None)


def is_open(branch: Branch) -> bool:
    """Whether it is one of the choices that a script would leave to nobody."""
    return is_priority(branch) or declaration_of(branch) is not None


def does_nothing(branch: Branch) -> bool:
    """Whether it passes priority, or keeps a creature out of combat."""
    declaration = declaration_of(branch)
    return (
        declaration[1] == "none" if declaration else is_priority(branch) and not action_of(branch)
    )


class Offers:
    """`step` gives the ways of the top task, with none narrowed; `top` gives its text."""

    def __init__(
        self,
        machine: Machine,
        step: Callable[[State], Ways],
        past_plain_steps: Callable[[State, Collection[str], int], tuple[State, int]],
        top: Callable[[State], str],
    ) -> None:
        self._past_plain_steps = past_plain_steps
        self._machine = machine
        self._step = step
        self._top = top
        self._kept = lru_cache(maxsize=_STATES_REMEMBERED)(self._narrow)

    def narrowed(self, state: State, ways: Ways) -> Ways:
        if any(_is_conditional(branch) for branch, _ in ways):
            return [ways[index] for index in self._kept(state)]
        return ways

    def _narrow(self, state: State) -> list[int]:
        ways = self._step(state)
        usual = [n for n, (way, _) in enumerate(ways) if not _is_conditional(way)]
        others = [n for n in range(len(ways)) if n not in usual]
        if Signal.LAST_RESORT in ways[others[0]][0].signals:
            return usual if self._may_be_legal(ways[n][1] for n in usual) else others
        waiting = {n: ways[n][0].signalled(Signal.CAN_WAIT)[0] for n in others}
        safe = self._still_ready(set(waiting.values()), ways)
        return [n for n in range(len(ways)) if waiting.get(n) not in safe]

    def _may_be_legal(self, starts: Iterable[State]) -> bool:
        return any(
            not branch.illegal and (branch.undecided or self._top(after) in (_SETTLE, ""))
            for branch, after in self._ahead(starts, (_SETTLE, ""))
        )

    def _still_ready(self, sources: set[tuple[Term, ...]], ways: Ways) -> set[tuple[Term, ...]]:
        """Those of the sources, each with its ability, that nothing about to happen disturbs."""
        player = ways[0][0].decider
        assert player is not None
        starts = [
            after
            for branch, after in ways
            if (action := action_of(branch)) is None or name_of(action) in _TAKE_EFFECT_AT_ONCE
        ]
        options = 0
        ahead = self._ahead(starts, (_NEXT_PRIORITY, _STEP_ENDS, ""))
        for count, (branch, after) in enumerate(ahead):
            if branch.illegal or branch.halt:
                continue
            options += bool(branch.chose)
            if branch.undecided or options > _MOST_OPTIONS_AHEAD or count > _MOST_STEPS_AHEAD:
                return set()
            for (untapped,) in branch.signalled(Signal.UNTAPS) if branch.signals else ():
                sources = {source for source in sources if source[0] != untapped}
            if self._top(after) in (_NEXT_PRIORITY, ""):
                listing = self._step(self._machine.push(after, ("find_waiting_mana", player)))
                sources &= set(listing[0][0].signalled(Signal.READY))
            if not sources:
                break
        return sources

    def _ahead(
        self, starts: Iterable[State], stops: Collection[str]
    ) -> Iterator[tuple[Branch, State]]:
        """Each step that can follow, depth first, if nobody takes another action.

        It comes with the state after any plain steps behind it, and ends where a task `stops` it.
        """
        pending = list(starts)
        seen = set(pending)
        while pending:
            ways = self._step(pending.pop())
            if len(ways) > 1 and is_priority(ways[0][0]):
                ways = [way for way in ways if action_of(way[0]) is None]
            for branch, state in ways:
                if branch.illegal or branch.undecided:
                    yield branch, state
                    continue
                after, _ = self._past_plain_steps(state, stops, _MOST_PLAIN_STEPS)
                yield branch, after
                if not (self._top(after) in stops or after in seen):
                    seen.add(after)
                    pending.append(after)


@lru_cache(maxsize=_STATES_REMEMBERED)
def _is_conditional(branch: Branch) -> bool:
    return Signal.LAST_RESORT in branch.signals or bool(branch.signalled(Signal.CAN_WAIT))
