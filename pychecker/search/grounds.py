"""Takes a step again, to ask the encodings for the grounds of what it does."""

from __future__ import annotations

from pychecker.search.game import Game
from pychecker.solver import Branch, State
from pychecker.terms import Term

Notes = tuple[tuple[str, Term], ...]


def grounds_of(game: Game, before: State, branch: Branch) -> Notes:
    """The notes that `encodings/explaining/grounds/` adds to a branch. All else is thrown away."""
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
