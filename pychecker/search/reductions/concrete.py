"""Plays a line that was found under an abstraction again without it, with the same choices.

So a line that is shown or saved names real cards, and replays whatever the checks are.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice

from pychecker.search.choices import labels, preamble
from pychecker.search.explorer import Explorer
from pychecker.search.game import Game, top_task
from pychecker.search.graph import Kind, Path
from pychecker.search.lines import Line, Moment, moment_of, steps_of
from pychecker.search.paying.payments import Ways
from pychecker.search.reductions.abstraction import TooCoarse
from pychecker.solver import Branch, State
from pychecker.terms import Term

# With more cards there are more records to keep, and so more steps, but not twice as many.
_MOST_STEPS_FOR_ONE = 2
_MOST_PICKS_LISTED = 100


def concrete_line(explorer: Explorer, path: Path, game: Game) -> Line:
    """Raises `TooCoarse` if the line cannot be followed in `game`."""
    taken = [step[:2] for node, edge in path for step in steps_of(explorer, node, edge)]
    guide = _Guide(game, explorer.game, taken)
    end = path[-1][1].target if path else explorer.root
    moments: list[Moment] = []
    state = game.start
    for stage in explorer.stages[: sum(node.kind is Kind.REST for node, _ in path)]:
        if stage.step:
            moments.append(Moment(step=stage.step))
        guide.state = game.machine.push(state, *stage.tasks)
        moments += guide.play()
        state = guide.state
    if guide.is_cut_short != (end.kind is Kind.UNKNOWN and end.state.agenda is not None):
        raise TooCoarse
    choices = (*preamble(game.options), *guide.choices) if guide.choices else ()
    return Line(tuple(moments), choices, game.board(state))


class _Guide:
    """Takes in turn the choices that some branches made in an `abstract` game."""

    def __init__(self, game: Game, abstract: Game, taken: Sequence[tuple[State, Branch]]) -> None:
        self.state: State = game.start
        self.choices: list[str] = []
        self.is_cut_short = False
        self._game = game
        self._abstract = abstract
        self._chosen = deque(step for step in taken if step[1].chose or step[1].decider)
        self._steps_left = _MOST_STEPS_FOR_ONE * len(taken)

    def play(self) -> Iterator[Moment]:
        """Until the agenda is empty, or the encodings cannot say what happens."""
        game = self._game
        while self.state.agenda and not self.is_cut_short:
            ways = self._ways()
            branches = [branch for branch, _ in ways]
            index = self._index([branch.chose for branch in branches])
            branch, after = ways[index]
            self._steps_left -= 1
            if branch.illegal or self._steps_left < 0:
                raise TooCoarse
            if len(ways) > 1:
                self.choices.append(labels(game, self.state, branches)[index])
            options = sum(not other.illegal for other in branches) if len(ways) > 1 else None
            if moment := moment_of(game, self.state, branch, after, options):
                yield moment
            self.is_cut_short = bool(branch.undecided)
            self.state = self.state if self.is_cut_short else after

    def _ways(self) -> Ways:
        """A few picks among veiled cards may stand for millions, which need not be listed."""
        machine, state = self._game.machine, self.state
        for before, branch in islice(self._chosen, 1):
            ways = self._abstract.ways(before) if top_task(before) == top_task(state) else ()
            if sum(way.weight - 1 for way, _ in ways) >= _MOST_PICKS_LISTED:
                near = machine.branches_near(state, branch.chose)
                return [(way, machine.apply(state, way)) for way in near]
        return self._game.ways(state)

    def _index(self, offered: list[tuple[Term, ...]]) -> int:
        chosen = self._chosen
        if len(offered) == 1:
            is_next = chosen and top_task(chosen[0][0]) == top_task(self.state)
            if is_next and chosen[0][1].chose == offered[0]:
                chosen.popleft()
            return 0
        while chosen:
            if offered.count(choice := chosen.popleft()[1].chose) == 1:
                return offered.index(choice)
        raise TooCoarse
