"""Asks the encodings to prove that a player has too little damage left to win this turn."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from pychecker.scenario.facts import player_term
from pychecker.scenario.model import Compare, Condition, Open, PlayerReference, Property
from pychecker.search.game import Game, top_task_name
from pychecker.search.graph import Kind, Node
from pychecker.search.stages import Stage
from pychecker.solver.protocol import Signal

# Nothing is half done where a player has priority, or declares attackers or blockers.
_SETTLED = ("choose_action", "declare_next")
# To ask costs as much as several states. So where it mostly fails, it is asked for once in so many.
_FOR_A_FAILURE = 12
_FOR_A_SUCCESS = 48
# A smaller search is left to show each block that it takes.
STATES_BEFORE_BLOCKING = 150


class DamageBound:
    """It is of use only in a last step `open: turn`, and only if the goal is to win."""

    def __init__(self, game: Game, stages: Sequence[Stage], player: int, goal: Condition) -> None:
        self._game = game
        self._seat = player_term(player)
        self._credit: dict[tuple[int, str], int] = defaultdict(lambda: _FOR_A_SUCCESS)
        self._first_state = game.budget.states
        self.by_blocking: set[Node] = set()
        """The nodes that are hopeless if the strongest attackers are blocked."""
        steps = {number: stage.step for number, stage in enumerate(stages) if stage.step}
        last = max(steps, default=None)
        step = None if last is None else steps[last]
        applies = (
            isinstance(step, Open)
            and step.until == "turn"
            and goal == Compare(Property(PlayerReference(player), "status"), "won")
            and "damage-bound" not in game.options.without
        )
        self._stage = last if applies else None

    def is_hopeless(self, node: Node) -> bool:
        game = self._game
        if node.stage != self._stage or node.kind is not Kind.CHOICE:
            return False
        if (task := top_task_name(node.state)) not in _SETTLED:
            return False
        step = node.state.facts & game.machine.table.by_predicate["step"]
        moment = step, task
        self._credit[moment] += 1
        if self._credit[moment] < 0:
            return False
        blocks = game.budget.states - self._first_state >= STATES_BEFORE_BLOCKING
        asking = "bound_damage", self._seat, "blocking" if blocks else "passing"
        [(branch, _)] = game.successors(game.machine.push(node.state, asking))
        ways = {way for (way,) in branch.signalled(Signal.OUTLASTS)}
        self._credit[moment] += _FOR_A_SUCCESS if ways else -_FOR_A_FAILURE
        if ways == {"blocking"}:
            self.by_blocking.add(node)
        return bool(ways)
