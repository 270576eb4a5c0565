"""Takes a step again, to ask the encodings for the grounds of what it does."""

from __future__ import annotations

from pychecker.search.game import Game, top_task
from pychecker.solver import Branch, State
from pychecker.terms import Term

Notes = tuple[tuple[str, Term], ...]

# The dearest steps to take again. What they do is told by checks/layer_steps.py.
_OF_THE_LAYERS = "layer("


def grounds_of(game: Game, before: State, branch: Branch) -> Notes:
    """The notes that `encodings/explaining/grounds/` adds to a branch. All else is thrown away."""
    if top_task(before).startswith(_OF_THE_LAYERS):
        return ()
    machine = game.machine
    asking = State(before.facts | machine.start(["explaining"]).facts, before.agenda)
    with game.budget.lifted():
        again = (
            machine.branches_near(asking, branch.chose)
            if branch.weight > 1
            else machine.branches(asking)
        )
    label = branch.chose, branch.illegal
    notes = next((other.notes for other in again if (other.chose, other.illegal) == label), ())
    return tuple(note for note in notes if note not in branch.notes)
