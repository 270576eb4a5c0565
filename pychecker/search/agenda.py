"""Looks ahead at what a state has still to do."""

from __future__ import annotations

from collections.abc import Iterator

from pychecker.solver import State
from pychecker.solver.steps import Task


def tasks_ahead(state: State) -> Iterator[Task]:
    """In the order in which they are to be done."""
    agenda = state.agenda
    while agenda is not None:
        entry, agenda = agenda
        if isinstance(entry, Task):
            yield entry
