"""A board with a goal, from a scenario or from a Forge puzzle."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from pychecker.errors import InputError
from pychecker.scenario.model import AnyOf, Compare, Condition, PlayerReference, Property, Scenario
from pychecker.scenario.nodes import quoted
from pychecker.scenario.reader import file_label, load_text

_MOST_TURNS = 20


@dataclass(frozen=True)
class Puzzle:
    """The player is to win within so many turns, anyone's, or to `survive` them."""

    scenario: Scenario
    player: int
    turns: int = 1
    survive: bool = False
    starts_next_turn: bool = False
    """The turn that the board is in does not count."""
    left_out: tuple[str, ...] = ()
    """What its file says that the board does not hold."""

    @property
    def goal(self) -> Condition:
        status = Property(PlayerReference(self.player), "status")
        won = Compare(status, "won")
        return AnyOf((won, Compare(status, "playing"))) if self.survive else won


def is_forge_puzzle(path: str | Path) -> bool:
    return str(path).lower().endswith(".pzl")


def read_forge_puzzle(path: str | Path) -> Puzzle:
    """Forge's player is the human, and it does not count a turn that is in its cleanup step."""
    from pychecker.scenario.forge import import_forge

    file = file_label(path)
    imported = import_forge(load_text(path), file, keeps_goal=True)
    goal, turns = (imported.metadata.get(key) for key in ("goal", "turns"))
    if goal and goal.value.lower() not in ("win", "survive", ""):
        hint = "`pychecker import` makes a scenario of it, to which you can add a `can_force`."
        cause = f"the goal {quoted(goal.value)} is not supported: only Win and Survive are"
        raise InputError(cause, file, goal.line, hint)
    count = turns.value if turns and turns.value else "1"
    if turns and count not in map(str, range(1, _MOST_TURNS + 1)):
        cause = f"Turns must be a number from 1 to {_MOST_TURNS}, but is {quoted(count)}"
        raise InputError(cause, file, turns.line)
    scenario = imported.scenario
    survive = goal is not None and goal.value.lower() == "survive"
    return Puzzle(scenario, 1, int(count), survive, scenario.step == "cleanup", imported.warnings)
