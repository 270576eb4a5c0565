"""Grounds a step without the rules that its earlier steps had no use for.

A slice has every rule that might fire, and about half of them do. A rule that requires a predicate
of which no step has derived an atom is left out, and so are the rules that only it needs. That
predicate is a *guard*: its own rules stay, and if the grounding has an atom of it, the step is
grounded again with the whole slice. Otherwise no rule that was left out has a true body, and as a
step is stratified apart from its choice, the answer sets are those of the whole slice.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import NamedTuple

from pychecker.errors import EncodingError
from pychecker.solver.bulk import BulkWriter, Lists
from pychecker.solver.encodings import Answers, Encodings
from pychecker.solver.facts import members
from pychecker.solver.grounding import Grounding, derivable, ground, program_text, shown_atoms
from pychecker.solver.programs import Program, SlicedProgram
from pychecker.solver.slicing import Candidates, Cut
from pychecker.solver.steps import Task

# A smaller slice costs too little to matter.
FEWEST_RULES = 20


class Solved(NamedTuple):
    answers: Answers
    derived: frozenset[str]
    """Of the predicates that were asked about."""


@dataclass(eq=False, slots=True)
class _Trim:
    """What is left of the `whole` slice. `read` are its facts, as of when the slice read `of`."""

    whole: Cut
    cut: Cut
    text: str
    guards: frozenset[str]
    read: int = 0
    of: int = 0
    results: dict[tuple[Task, int, frozenset[str]], Solved] = field(default_factory=dict)
    """By the facts that it read, which are fewer than those of the slice."""


@dataclass(eq=False, slots=True)
class _History:
    """The predicates that a program's steps have derived."""

    derived: set[str] = field(default_factory=set)
    trim: _Trim | None = None


class Trimming:
    """For the steps of one machine."""

    def __init__(self, encodings: Encodings, writer: BulkWriter, enabled: bool) -> None:
        self._encodings = encodings
        self._writer = writer
        self._enabled = enabled
        self._histories: dict[Program, _History] = {}

    def solve(
        self, task: Task, program: Program, read: int, asked: frozenset[str] = frozenset()
    ) -> Solved:
        """As the whole slice would. Only `seldom` predicates can be `asked` about."""
        history = self._histories.get(program)
        worth_it = self._enabled and len(program.rules) >= FEWEST_RULES
        # Many programs are needed only once.
        if history is None or not (worth_it and isinstance(program, SlicedProgram)):
            self._histories[program] = history or _History()
            return _solved(self._ground(task, program.rules, program.text, read), asked)
        if (trim := history.trim) and trim.whole is program.slice.cut:
            facts = read & self._read_by(trim, program)
            if (key := (task, facts, asked)) in trim.results:
                return trim.results[key]
            # Where a guard fails, the rules that are left may meet values that they never should.
            with suppress(EncodingError):
                grounding = self._ground(task, trim.cut.rules, trim.text, facts)
                if not (failed := derivable(grounding, trim.guards)):
                    return trim.results.setdefault(key, _solved(grounding, asked))
                history.derived |= failed
        grounding = self._ground(task, program.rules, program.text, read)
        history.trim = self._trimmed(program, grounding, history.derived)
        return _solved(grounding, asked)

    def _ground(self, task: Task, rules: Sequence[int], text: str, facts: int) -> Grounding:
        lists = Lists()
        text += task.fact + self._writer.facts(facts, lists)
        return ground(self._encodings, rules, text, lists)

    def _trimmed(self, program: SlicedProgram, grounding: Grounding, derived: set[str]) -> _Trim:
        """By a grounding of the whole slice, which adds to what has been `derived`."""
        candidates, whole = program.slice.candidates, program.slice.cut
        required = {name for n in members(whole.clauses) for name in candidates[n].requires}
        derived |= derivable(grounding, required - derived)
        kept, guards = _needed(candidates, whole.clauses, derived, self._encodings.seldom)
        cut = candidates.cut_of(kept)
        return _Trim(whole, cut, program_text(self._encodings, cut.rules), guards)

    def _read_by(self, trim: _Trim, program: Program) -> int:
        table = self._writer.table
        if trim.of != program.read:
            wanted = ((name, each) for name, shapes in trim.cut.patterns.items() for each in shapes)
            fitting = (table.matching(*each) for each in wanted if table.by_predicate.get(each[0]))
            trim.of, trim.read = program.read, reduce(or_, fitting, 0)
        return trim.read | table.by_predicate["twin"]


def _solved(grounding: Grounding, asked: frozenset[str]) -> Solved:
    derived = derivable(grounding, asked)
    return Solved(shown_atoms(grounding), derived)


def _needed(
    candidates: Candidates, clauses: int, derived: Set[str], shown: Collection[str]
) -> tuple[int, frozenset[str]]:
    """The clauses that the outputs, the `shown` predicates and the guards need; and the guards."""
    derivers: dict[str, int] = defaultdict(int)
    for number in members(clauses):
        for name in candidates[number].derives:
            derivers[name] |= 1 << number
    pending = reduce(or_, [derivers[name] for name in shown], candidates.network.roots & clauses)
    reached, kept, guards = pending, 0, set[str]()
    while pending:
        clause = candidates[number := pending.bit_length() - 1]
        new = clause.suppliers & clauses & ~reached
        if absent := [name for name in clause.requires if name not in derived]:
            guards.add(guard := max(absent, key=guards.__contains__))
            new &= derivers[guard]
        else:
            kept |= 1 << number
        reached |= new
        pending ^= new | 1 << number
    return kept, frozenset(name for name in guards if derivers[name] & kept)
