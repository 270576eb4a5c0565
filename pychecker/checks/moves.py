"""`moves`: each action that could be the script's next step, and why no other could."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle
from typing import Any, Literal

from pychecker.checks.coverage import coverage_of
from pychecker.checks.doubt import Doubt, doubt_on
from pychecker.checks.outcomes import without_checks
from pychecker.checks.results import Coverage
from pychecker.scenario.model import (
    STEPS,
    Advance,
    Declare,
    Happening,
    PlayerReference,
    Reference,
    Resolve,
    Scenario,
    Target,
    Use,
)
from pychecker.scenario.ordinals import reference_to
from pychecker.scenario.tasks import step_task
from pychecker.search.agenda import tasks_ahead
from pychecker.search.board import Board
from pychecker.search.budget import LimitReached
from pychecker.search.game import Game, top_task
from pychecker.search.names import Names, names_in
from pychecker.search.open_play.offers import action_of, is_priority
from pychecker.search.options import Options
from pychecker.search.paying.payments import Ways
from pychecker.search.play import Play
from pychecker.search.stages import SETTLE, attempt_of
from pychecker.solver import Branch, State
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, Text, arguments, name_of

# An action that gets this far has been paid for, and is legal.
_COMMITTED = (SETTLE, "finish_cast", "finish_activation", "resolve_mana_ability")
# These only follow up what has been done, and can make nothing illegal.
_AFTERMATH = ("aftermath", "observe", "refresh", "resume")
_BEFORE: dict[Literal["attack", "block"], tuple[str, ...]] = {
    "attack": ("upkeep", "draw", "main1", "begin_combat"),
    "block": ("attackers",),
}


@dataclass(frozen=True)
class Candidate:
    """A step, with the `action` term that says what it is. It is legal unless it has a reason."""

    player: int
    step: Happening
    action: Term
    names: Names
    illegal: tuple[tuple[str, Term], ...] = ()
    doubts: tuple[Doubt, ...] = ()
    lines: int = 1
    """In how many of the script's lines it is so."""


@dataclass(frozen=True)
class Candidates:
    """`lines` counts the distinct states in which the script can end with the game going on."""

    scenario: Scenario
    found: tuple[Candidate, ...]
    lines: int
    coverage: Coverage


def find_candidates(scenario: Scenario, options: Options) -> Candidates:
    """With the stack as the last step leaves it."""
    script = without_checks(scenario)
    play = Play(script, options, ["open_play", "list_refusals"])
    game, coverage = play.game, coverage_of(play, view=play.scripted)
    ends = [node.state for node in play.scripted.arrived if not game.board(node.state).is_over]
    found: dict[tuple[Any, ...], Candidate] = {}
    with suppress(LimitReached):
        for state in ends:
            position = _Position(game, state)
            here = {_key(candidate): candidate for candidate in position.candidates()}
            coverage = replace(coverage, doubts=(*coverage.doubts, *position.doubts))
            for key, candidate in here.items():
                earlier = found.get(key)
                found[key] = replace(earlier, lines=earlier.lines + 1) if earlier else candidate
    if limit := game.budget.reached:
        coverage = replace(coverage, limit=limit, doubts=(*coverage.doubts, Doubt(limit)))
    coverage = replace(coverage, unknown_unplayed=game.unknown_unplayed)
    return Candidates(scenario, tuple(found.values()), len(ends), coverage)


def _key(candidate: Candidate) -> tuple[Any, ...]:
    return candidate.player, candidate.step, bool(candidate.illegal), bool(candidate.doubts)


class _Position:
    def __init__(self, game: Game, state: State) -> None:
        self._game = game
        self._state = state
        self._board: Board = game.board(state)
        self.doubts: list[Doubt] = []
        """Why there may be more than is listed."""

    def candidates(self) -> Iterator[Candidate]:
        board = self._board
        active, step = board.turn
        for player in board.players:
            if player.status == "playing":
                yield from self._actions(player.seat)
        for verb, steps in _BEFORE.items():
            if step in steps and not board.stack:
                yield from self._declarations(verb)
        if board.stack:
            source = board.stack[0].source
            yield self._candidate(active, Resolve(1), ("lets_resolve", source))
        else:
            following = "damage" if board.rows("second_strike_due") else _step_after(step)
            yield self._candidate(active, Advance(following), ("moves_on", following))

    def _actions(self, seat: Any) -> Iterator[Candidate]:
        task = ("within", ("env", "you", seat, "empty"), ("list_moves", seat))
        listing = list(self._steps_to_choice(task))
        self.doubts += (doubt_on(self._board, why) for b in listing for why in b.undecided)
        sure = {action for b in listing for (action,) in b.signalled(Signal.SURELY_LEGAL)}
        for action in filter(None, (action_of(b) for b in listing if not b.undecided)):
            candidate = self._candidate(seat, self._use(action, seat[1]), action)
            yield candidate if action in sure else self._tried(candidate)
        for branch in listing:
            for action, rule, why in branch.signalled(Signal.REFUSED):
                assert isinstance(rule, Text)
                yield self._candidate(
                    seat, self._use(action, seat[1]), action, ((rule.value, why),)
                )

    def _declarations(self, verb: Literal["attack", "block"]) -> Iterator[Candidate]:
        """Each pair as a declaration of its own, and the step that tries every declaration."""
        every = Declare(verb, (), unrestricted=True)
        pairs: list[tuple[Any, ...]] = []
        sure: set[tuple[Term, ...]] = set()
        for branch in self._steps_to_choice(step_task(every), past_declarations=True):
            self.doubts += (doubt_on(self._board, why) for why in branch.undecided)
            pairs += branch.signalled(Signal.MAY_DECLARE)
            sure.update(branch.signalled(Signal.SURELY_LEGAL))
        for creature, against in pairs:
            step = Declare(verb, ((self._reference(creature), self._target(against)),))
            player = self._board.object(creature).controller
            candidate = self._candidate(player, step, (verb, creature, against))
            legal = (("declared", creature, against),) in sure
            yield candidate if legal else self._tried(candidate)
        if pairs:
            yield self._candidate(self._board.object(pairs[0][0]).controller, every, ("any", verb))

    def _steps_to_choice(self, task: Term, past_declarations: bool = False) -> Iterator[Branch]:
        """The branches of each step, up to and including the first choice."""
        state = self._game.machine.push(self._state, task)
        while state.agenda and not top_task(state).startswith(("commit_attack", "become_blockers")):
            ways = self._game.successors(state)
            yield from (branch for branch, _ in ways)
            declaring = past_declarations and top_task(state).startswith("declare_next")
            if not ways or is_priority(ways[0][0]) or (len(ways) > 1 and not declaring):
                return
            if ways[0][0].illegal or ways[0][0].undecided:
                return
            state = ways[0][1]

    def _tried(self, candidate: Candidate) -> Candidate:
        """As far as the first way that is legal.

        Depth first finds a long payment early. Breadth first gets past one that went wrong at once.
        """
        assert isinstance(candidate.step, Use | Declare)
        game = self._game
        start = game.machine.push(self._state, *attempt_of(candidate.step).tasks)
        queue, stack = deque([(start, 0)]), [(start, 0)]
        promise = partial(_promise, arguments(candidate.action)[0])
        followed: set[State] = set()
        furthest: tuple[int, Branch, State] | None = None
        doubts: dict[Term, Doubt] = {}
        for deep in cycle((True, True, False)):
            if not queue:
                break
            state, steps = stack.pop() if deep and stack else queue.popleft()
            if state in followed:
                continue
            followed.add(state)
            # The first of the most promising goes on top of the stack.
            ways = sorted(self._to_choice(candidate.step, state), key=promise, reverse=True)
            for branch, after in reversed(ways):
                if branch.illegal:
                    furthest = (
                        furthest if furthest and furthest[0] >= steps else (steps, branch, after)
                    )
                elif branch.undecided:
                    doubts |= {why: doubt_on(game.board(after), why) for why in branch.undecided}
                elif after.agenda is None or self._is_committed(candidate.step, after):
                    return candidate
                else:
                    queue.append((after, steps + 1))
                    stack += [(after, steps + 1)] * deep
        if doubts:
            return replace(candidate, doubts=tuple(doubts.values()))
        if furthest is None:
            return replace(candidate, illegal=(("733.1", "no_legal_way"),))
        _, branch, state = furthest
        names = names_in([why for _, why in branch.illegal], game.board(state))
        return replace(candidate, illegal=branch.illegal, names={**names, **candidate.names})

    def _to_choice(self, step: Use | Declare, state: State) -> Ways:
        """The ways of the next step that has several, or that settles the matter."""
        while len(ways := self._game.successors(state)) == 1:
            branch, state = ways[0]
            settled = branch.illegal or branch.undecided or state.agenda is None
            if settled or self._is_committed(step, state):
                break
        return ways

    def _is_committed(self, step: Use | Declare, state: State) -> bool:
        """A mana ability may resolve while the action itself is still being paid for."""
        ahead = (task.name for task in tasks_ahead(state) if task.name not in _AFTERMATH)
        if not (isinstance(step, Use) and next(ahead, "") in _COMMITTED):
            return False
        return not self._game.board(state).rows("gathering")

    def _candidate(
        self, seat: Any, step: Happening, action: Term, illegal: tuple[tuple[str, Term], ...] = ()
    ) -> Candidate:
        names = names_in([action, *(why for _, why in illegal)], self._board)
        return Candidate(seat[1], step, action, names, illegal)

    def _use(self, action: Any, player: int) -> Use:
        source = self._reference(action[1])
        usual = self._board.object(action[1]).controller == ("p", player)
        by = None if usual and source.token is None else player
        match action:
            case ("cast_face", _, ("f", _, int(face))):
                return Use("cast", source, by, face=face - 1 or None)
            case ("play_as_land", _):
                return Use("land", source, by)
            case ("use_ability", _, _, int(number), _):
                return Use("activate", source, by, ability=number)
        return Use("activate", source, by)

    def _reference(self, this: Any) -> Reference:
        if isinstance(this[1], int):
            return reference_to(self._game.scenario, this[1])
        return Reference((), self._board.plain_name(this))

    def _target(self, thing: Any) -> Target:
        return PlayerReference(thing[1]) if thing[0] == "p" else self._reference(thing)


def _promise(source: Term, way: tuple[Branch, State]) -> int:
    """A payment that ends here is the likeliest to do, and one from the source the least."""
    tapped = [
        arguments(label)[0] for label in way[0].chose if name_of(label) == "activate_for_mana"
    ]
    return -len(tapped) - (source in tapped)


def _step_after(step: str) -> str:
    """Of those in which players get priority as a rule."""
    return "upkeep" if step in ("end", "cleanup") else STEPS[STEPS.index(step) + 1]
