"""States, tasks, and the branches that lead from one state to the next."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from pychecker.solver.bulk import BulkWriter
from pychecker.solver.clauses import Shape
from pychecker.solver.encodings import Answers, Encodings
from pychecker.solver.facts import FactTable
from pychecker.solver.programs import Program
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, arguments, name_of

Result = TypeVar("Result")


class Task:
    """A machine has one for each text, so tasks compare by identity."""

    __slots__ = ("name", "objects", "program", "programs", "results", "shape", "text")

    def __init__(self, text: str, objects: frozenset[str], shape: Shape) -> None:
        self.text = text
        self.name = text.partition("(")[0]
        self.objects = objects
        self.shape = shape
        self.program: Program | None = None
        """Its one program, as long as that reads no steering facts."""
        # By the steering facts, and by the facts that were read.
        self.programs: dict[int, Program] = {}
        self.results: dict[int, Branches] = {}

    @property
    def fact(self) -> str:
        return f"task({self.text}).\n"


# A linked list of tasks, and of the local facts to restore when a frame closes.
Agenda: TypeAlias = "tuple[Task | int, Agenda] | None"


class State(NamedTuple):
    facts: int
    agenda: Agenda


@dataclass(eq=False, slots=True)
class Branch:
    """One answer set. `notes` and `illegal` hold pairs of a rule number and a term."""

    added: int = 0
    deleted: int = 0
    forgets: tuple[str, ...] = ()
    tasks: tuple[Task, ...] = ()
    opens_frame: bool = False
    halt: bool = False
    collects: bool = False
    decider: Term | None = None
    chose: tuple[Term, ...] = ()
    notes: tuple[tuple[str, Term], ...] = ()
    illegal: tuple[tuple[str, Term], ...] = ()
    undecided: tuple[Term, ...] = ()
    signals: tuple[Term, ...] = ()
    weight: int = 1
    """How many picks it stands for, that differ only in interchangeable objects."""
    is_plain: bool = field(init=False)
    """Whether it tells the search nothing."""

    def __post_init__(self) -> None:
        telling = self.signals or self.chose or self.illegal or self.undecided or self.halt
        self.is_plain = not telling

    def signalled(self, signal: Signal) -> list[tuple[Term, ...]]:
        """The arguments of each signal of that name."""
        return [arguments(term) for term in self.signals if name_of(term) == signal]


Branches: TypeAlias = tuple[Branch, ...]


class Stepper(Protocol):
    """What the ways to solve a step need of the machine."""

    encodings: Encodings
    table: FactTable
    writer: BulkWriter

    def guarded(self, call: Callable[[], Result]) -> Result: ...
    def decode(self, found: Answers, read: int) -> Branches: ...
