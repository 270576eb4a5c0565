"""Grounds a step once for many states that differ only in some numbers, such as life totals.

Where an encoding declares `grounds_open(task, predicate)`, that predicate's facts are left open,
and each state is solved by assuming them true or false, which is several times faster.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

import clingo

from pychecker.errors import EncodingError
from pychecker.solver.encodings import Answers, Encodings
from pychecker.solver.facts import members
from pychecker.solver.grounding import ground, shown_atoms
from pychecker.solver.programs import Program
from pychecker.solver.steps import Stepper, Task

# An open grounding costs about as much as this many closed ones.
_MISSES_BEFORE_GROUNDING = 4
_WIDEST_WINDOW = 60
_MOST_OPEN_FACTS = 600
_MOST_OPEN_STEPS = 64
_LAST_NUMBER = re.compile(r"(.*,)(-?\d+)\)")


class OpenSteps:
    """Those of one machine that were used most lately."""

    def __init__(self, machine: Stepper) -> None:
        self._machine = machine
        self._steps: dict[tuple[Task, str, int], OpenStep] = {}

    def varying(self, task: Task, read: int) -> int:
        predicates = self._machine.encodings.varying.get(task.name, ())
        return read & sum([self._machine.table.by_predicate[name] for name in predicates])

    def answer_sets(self, task: Task, program: Program, read: int) -> Answers | None:
        """`None` if it is not worth grounding for these facts yet."""
        machine, varying = self._machine, self.varying(task, read)
        key = task, program.text, read ^ varying
        step = self._steps.pop(key, None) or OpenStep(
            machine.encodings,
            program.rules,
            program.text + task.fact + machine.table.program(read ^ varying),
        )
        self._steps[key] = step
        if len(self._steps) > _MOST_OPEN_STEPS:
            del self._steps[next(iter(self._steps))]
        facts = [machine.table.texts[number] for number in members(varying)]
        return machine.guarded(lambda: step.answer_sets(facts))


class OpenStep:
    """One step's program with all its facts but the varying ones."""

    def __init__(self, encodings: Encodings, rules: Sequence[int], closed: str) -> None:
        self._encodings = encodings
        self._rules = rules
        self._closed = closed
        self._control: clingo.Control | None = None
        self._literals: dict[str, int] = {}
        self._misses = 0
        # For each fact without its last number: the least, greatest and latest number asked about.
        self._ranges: dict[str, tuple[int, int, int]] = {}

    def answer_sets(self, facts: Sequence[str]) -> Answers | None:
        """`None` if it is not worth grounding for these facts yet."""
        if self._control is None or not all(map(self._literals.__contains__, facts)):
            if not self._note(facts) or self._misses < _MISSES_BEFORE_GROUNDING:
                return None
            self._ground()
        if self._control is None:
            return None
        true = set(facts)
        assumed = [
            literal if fact in true else -literal for fact, literal in self._literals.items()
        ]
        return shown_atoms(self._control, assumed)

    def _note(self, facts: Sequence[str]) -> bool:
        matches = [match for fact in facts if (match := _LAST_NUMBER.fullmatch(fact))]
        for match in matches:
            number = int(match[2])
            least, most, _ = self._ranges.get(match[1], (number,) * 3)
            self._ranges[match[1]] = min(least, number), max(most, number), number
        self._misses += 1
        return len(matches) == len(facts)

    def _ground(self) -> None:
        """Over the numbers seen so far, and as far again each way, where they are likely to go."""
        facts = []
        for stem, (least, most, latest) in self._ranges.items():
            span = 2 * (most - least)
            lowest = max(least - span, latest - _WIDEST_WINDOW, min(least, 1))
            highest = min(most + span, latest + _WIDEST_WINDOW)
            facts += [f"{stem}{number})" for number in range(lowest, highest + 1)]
        self._misses, self._control = 0, None
        if len(facts) > _MOST_OPEN_FACTS:
            self._ranges.clear()
            return
        program = self._closed + "".join(f"#external {fact}. [free]\n" for fact in facts)
        try:
            self._control = ground(self._encodings, self._rules, program)
        except EncodingError:
            # The fault may lie in facts that no state has. If not, the closed step reports it.
            return
        atoms = self._control.symbolic_atoms
        self._literals = {
            fact: atom.literal for fact in facts if (atom := atoms[clingo.parse_term(fact)])
        }
