"""What one shape of task is solved with: its rules, and the facts that they read."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pychecker.solver.clauses import Shape
from pychecker.solver.encodings import Encodings
from pychecker.solver.facts import FactTable
from pychecker.solver.grounding import program_text
from pychecker.solver.slicing import Cut, Slice

_TWINS = "twin(obj(made(1),0),obj(made(2),0))"


class Program:
    """All rules. `seen` are the facts so far, and `read` those that matter: here, all."""

    def __init__(self, encodings: Encodings) -> None:
        self.rules: Sequence[int] = range(len(encodings.rules))
        self.text = program_text(encodings, self.rules)
        self.seen = 0
        self.read = 0
        self.reads_twins = True
        self.is_steered = False
        self.steady = -1
        """The facts that every step solved with it has read."""

    def allow_for(self, unseen: int) -> None:
        """Take in the rules that these facts can fire."""
        self.read = self.seen = self.seen | unseen


class SlicedProgram(Program):
    """Only the rules that the task and the facts seen so far can fire."""

    def __init__(self, encodings: Encodings, table: FactTable, task: str, shape: Shape) -> None:
        self._encodings = encodings
        self._table = table
        self.slice = Slice(encodings.slicer.candidates(task))
        self.slice.supply(shape + encodings.shapes.of(_TWINS))
        self.rules, self.text = (), ""
        self.seen = self.read = 0
        self.reads_twins = self.is_steered = False
        self.steady = -1

    def allow_for(self, unseen: int) -> None:
        sliced, table = self.slice, self._table
        self.seen |= unseen
        shapes = table.summary(unseen, sliced.predicates)
        for shape in shapes:
            sliced.supply(shape)
        changed: Iterable[str] = {shape[0][0] for shape in shapes}
        if sliced.update():
            self.rules, changed = sliced.cut.rules, sliced.cut.patterns
            self.reads_twins = "twin" in changed
            self.text = text_of(self._encodings, sliced.cut)
        for predicate in changed:
            if table.by_predicate.get(predicate):
                for wanted in sliced.cut.patterns.get(predicate, ()):
                    self.read |= table.matching(predicate, wanted)


def text_of(encodings: Encodings, cut: Cut) -> str:
    if cut.written[0] is not encodings.rules:
        cut.written = encodings.rules, program_text(encodings, cut.rules)
    return cut.written[1]
