"""The script's `repeat`: what follows a round, and skipping the rounds that are proved alike."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice

from pychecker.scenario.model import Can, Compare, Condition
from pychecker.scenario.walk import parts_of
from pychecker.search.game import Game, top_task
from pychecker.search.loops import SKIPPED
from pychecker.search.loops.census import Census
from pychecker.search.loops.drift import LARGEST, Noticed, can_skip, prove
from pychecker.search.loops.rounds import Steps, is_cut_short, is_under_way, lines_from, shape_of
from pychecker.search.paying.payments import Ways
from pychecker.search.properties import read_property
from pychecker.search.stages import ROUND_ENDS, Repetition
from pychecker.search.unknown import Truth, Unknown
from pychecker.solver import State
from pychecker.terms import arguments, name_of, parse

_PLAYED = 2
_FEWEST_SKIPPED = 8


class ScriptedLoops:
    def __init__(
        self,
        game: Game,
        census: Callable[[], Census],
        holds: Callable[[Condition, State], Truth],
    ) -> None:
        self._game = game
        self._census = census
        self._holds = holds

    def after_round(
        self, state: State, repetitions: tuple[Repetition, ...], successors: Callable[[State], Ways]
    ) -> State | Unknown:
        """The state, whose top task is `round_ends`, with whatever is to be done next."""
        index, done = arguments(parse(top_task(state)))
        assert isinstance(index, int) and isinstance(done, int) and state.agenda is not None
        repetition, push = repetitions[index], self._game.machine.push
        step, rest = repetition.step, State(state.facts, state.agenda[1])
        met = step.until is not None and self._holds(step.until, State(state.facts, None))
        if done == step.times or met is True:
            return rest
        if isinstance(met, Unknown):
            return met
        # A round that cannot be skipped yet may settle down, so it is tried at each power of two.
        if done.bit_count() == 1 and (found := self._skip(repetition, done, state, successors)):
            rounds, facts = found
            onward = State(facts, rest.agenda)
            return push(onward, (SKIPPED, rounds), (ROUND_ENDS, index, done + rounds))
        return push(rest, *repetition.tasks, (ROUND_ENDS, index, done + 1))

    def _skip(
        self, repetition: Repetition, done: int, state: State, successors: Callable[[State], Ways]
    ) -> tuple[int, int] | None:
        """How many rounds, and the facts after them."""
        step, game = repetition.step, self._game
        wanted = None if step.times is None else step.times - done
        if (
            "loop-shortcuts" in game.options.without
            or (wanted is not None and wanted < _FEWEST_SKIPPED)
            or any(name_of(task) == ROUND_ENDS for task in repetition.tasks)
            or any(parts_of(step.until, Can))
        ):
            return None
        census = self._census()
        first = self._only_line(repetition, state.facts, successors)
        second = first and self._only_line(repetition, first[-1].after.facts, successors)
        if not (first and second and shape_of(census, first) == shape_of(census, second)):
            return None
        drift = prove(game, census, second, None)
        start = State(state.facts, None)
        if isinstance(drift, Noticed) or not is_under_way(census, second):
            return None
        if not can_skip(census, start, drift):
            return None
        amounts = census.of(start)
        bounds = [(LARGEST - abs(amounts[a])) // abs(by) - 1 for a, by in drift.net.items()]
        ends = [] if wanted is None else [wanted]
        ends += [] if drift.rounds_left is None else [drift.rounds_left + _PLAYED]
        ends += self._turning_points(step.until, start, first[-1].after)
        rounds = min(*ends, *bounds, LARGEST - done) if ends else 0
        if rounds < _FEWEST_SKIPPED:
            return None
        return rounds, census.moved(start, drift.net, rounds).facts

    def _only_line(
        self, repetition: Repetition, facts: int, successors: Callable[[State], Ways]
    ) -> Steps | None:
        """One round, if all its lines end alike."""
        start = self._game.machine.push(State(facts, None), *repetition.tasks)
        lines = list(islice(lines_from(start, successors, lambda _: False), _FEWEST_SKIPPED + 1))
        if len(lines) > _FEWEST_SKIPPED or any(map(is_cut_short, lines)):
            return None
        return lines[0] if len({steps[-1].after for steps in lines}) == 1 else None

    def _turning_points(self, until: Condition | None, now: State, then: State) -> Iterator[int]:
        """For each comparison, rounds before which it stays as it is. `then` is one round on."""
        boards = self._game.board(now), self._game.board(then)
        for compare in parts_of(until, Compare):
            first, second = (read_property(board, compare.property) for board in boards)
            if first == second:
                continue
            sizes = [len(v) if isinstance(v, tuple) else v for v in (first, second, compare.value)]
            match sizes:
                case [int(start), int(after), int(target)] if start != after:
                    if (rounds := (target - start) // (after - start)) >= 0:
                        yield rounds
                case _:
                    yield 0
