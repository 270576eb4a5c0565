"""Asks the encodings to prove that an attack is lethal, whatever else is declared to block it."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from pychecker.scenario.facts import player_term
from pychecker.scenario.model import (
    Advance,
    Compare,
    Condition,
    Declare,
    Open,
    PlayerReference,
    Property,
)
from pychecker.search.game import Game, top_task_name
from pychecker.search.graph import Node
from pychecker.search.stages import Stage
from pychecker.solver import State
from pychecker.solver.protocol import Signal

_PAST_COMBAT_DAMAGE = ("end_combat", "main2", "end", "cleanup", "turn")


class SureDamage:
    """It is of use only where the script lets combat go on, and lethal damage meets the goal."""

    def __init__(self, game: Game, stages: Sequence[Stage], player: int, goal: Condition) -> None:
        self._game = game
        self._stages = stages
        self._seat = player_term(player)
        self._applies = _is_met_by_lethal_damage(goal, player)
        self._applies &= "sure-damage" not in game.options.without and not game.scenario.choices

    def is_lethal(self, node: Node) -> bool:
        """If so, the player wins by passing and assigning damage, against every option here."""
        game = self._game
        if not self._applies or top_task_name(node.state) != "declare_next":
            return False
        if game.board(node.state).turn[1] != "blockers":
            return False
        if not (strikings := _strikings_played(self._stages[node.stage :])):
            return False
        state = game.machine.push(State(node.state.facts, None), ("weigh_blocks", self._seat))
        while True:
            (branch, state), *others = game.successors(state)
            if others or branch.undecided or state.agenda is None:
                return any(how in strikings for (how,) in branch.signalled(Signal.SURE_DAMAGE))


def _is_met_by_lethal_damage(goal: Condition, player: int) -> bool:
    match goal:
        case Compare(Property(PlayerReference(number), "status"), status, "eq"):
            return status == ("won" if number == player else "lost")
        case Compare(Property(PlayerReference(number), "life"), int(life), "le"):
            return number != player and life >= 0
    return False


def _strikings_played(stages: Sequence[Stage]) -> Collection[str]:
    """How many combat damage steps may come before a scripted action, or the end of the script."""
    for step in (stage.step for stage in stages):
        match step:
            case Advance("damage") | Open("damage"):
                return ["once"]
            case Advance(until) | Open(until) if until in _PAST_COMBAT_DAMAGE:
                return ["once", "twice"]
            case Declare("block"):
                continue
        break
    return []
