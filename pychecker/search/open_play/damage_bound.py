"""Asks the encodings to prove that a player has too little damage left to win this turn."""

from __future__ import annotations

from collections.abc import Sequence

from pychecker.scenario.facts import player_term
from pychecker.scenario.model import Compare, Condition, Open, PlayerReference, Property
from pychecker.search.game import Game, top_task
from pychecker.search.graph import Kind, Node
from pychecker.search.stages import Stage
from pychecker.solver.protocol import Signal

_CHOOSING = "choose_action("
# Where there has been no bound so many times running, it is asked for only once in as many.
_PATIENCE = 16


class DamageBound:
    """It is of use only in a last step `open: turn`, and only if the goal is to win."""

    def __init__(self, game: Game, stages: Sequence[Stage], player: int, goal: Condition) -> None:
        self._game = game
        self._task = ("bound_damage", player_term(player))
        self._failures = 0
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
        """Only where a player has priority, as nothing is then half done."""
        if node.stage != self._stage or node.kind is not Kind.CHOICE:
            return False
        if not top_task(node.state).startswith(_CHOOSING):
            return False
        self._failures += 1
        if self._failures > _PATIENCE and self._failures % _PATIENCE:
            return False
        [(branch, _)] = self._game.successors(self._game.machine.push(node.state, self._task))
        if Signal.NO_BOUND not in branch.signals:
            self._failures = 0
        return bool(branch.signalled(Signal.OUTLASTS))
