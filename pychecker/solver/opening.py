"""Grounds a step once for all the states that it has met, and finds the facts that matter to it.

A slice reads facts by their shape, so it reads those of every object. Grounded with the facts that
vary left `#external`, the program shows which of them an output depends on. Those alone are then
the step's cache key, and a new key is solved by assumptions, without grounding.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import clingo

from pychecker.errors import EncodingError
from pychecker.solver.bulk import BulkWriter, Lists, symbol_of
from pychecker.solver.encodings import Answers, Encodings
from pychecker.solver.facts import members
from pychecker.solver.grounding import ground, shown_atoms

# Roughly in microseconds. Only their ratios matter, and only to speed.
_FOR_A_CALL, _FOR_A_RULE, _FOR_A_FACT, _FOR_A_GROUND_RULE, _FOR_AN_EXTERNAL = 200, 60, 6, 20, 20
_MOST_GROUND_RULES = 20_000
# A solver takes some 300 bytes for a ground rule, and as much as for this many to exist at all.
_OVERHEAD = 1000
_MOST_KEPT = 500_000


def closed_cost(rules: int, facts: int) -> int:
    return _FOR_A_CALL + _FOR_A_RULE * rules + _FOR_A_FACT * facts


def likely_cost(opened: int) -> int:
    """What so many open facts add to a grounding, before it is known how many rules they fire."""
    return opened * (_FOR_AN_EXTERNAL + 2 * _FOR_A_GROUND_RULE)


class _TooLarge(Exception):
    pass


class _Dependencies(clingo.Observer):
    """The ground program, as the atoms that each atom depends on."""

    def __init__(self) -> None:
        self.bodies: dict[int, list[int]] = defaultdict(list)
        self.size = 0
        self.chooses = False
        self._roots: list[int] = []

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.size += 1
        if self.size > _MOST_GROUND_RULES:
            raise _TooLarge
        for atom in head:
            self.bodies[atom] += body
        if choice or len(head) != 1:
            self.chooses = True
            self._roots += (*head, *body)

    def weight_rule(
        self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]
    ) -> None:
        self.size += len(body) // 4
        self.rule(choice, head, [literal for literal, _ in body])

    def output_atom(self, symbol: clingo.Symbol, atom: int) -> None:
        self._roots.append(atom)

    def needed(self) -> set[int]:
        """The atoms that the outputs, the choices and the constraints depend on."""
        found: set[int] = set()
        pending = self._roots
        while pending:
            if (atom := abs(pending.pop())) not in found:
                found.add(atom)
                pending += self.bodies.get(atom, ())
        return found


class OpenGrounding:
    """It `covers` the facts that are `closed`, with any of those that are `opened`.

    `cost` is what it took. If it is too large or cannot be grounded, it covers nothing.
    """

    def __init__(
        self,
        encodings: Encodings,
        rules: Sequence[int],
        text: str,
        writer: BulkWriter,
        closed: int,
        opened: int,
    ) -> None:
        self.relevant = 0
        self._closed, self._outside = -1, 0
        self._literals: list[tuple[int, int]] = []
        self._control: clingo.Control | None = None
        texts = {number: writer.table.texts[number] for number in members(opened)}
        lists = Lists()
        text += writer.facts(closed, lists) + writer.externals(opened, lists)
        program = _Dependencies()
        try:
            control = ground(encodings, rules, text, lists, program)
        except (EncodingError, _TooLarge):
            # The fault may lie in facts that no state has together. If not, a closed step says so.
            control = None
        self.is_quick = not program.chooses
        """With nothing to choose, solving is propagation alone, which needs no time limit."""
        self.size = _OVERHEAD + program.size + len(texts)
        self.cost = _FOR_A_GROUND_RULE * program.size + _FOR_AN_EXTERNAL * len(texts)
        self.cost += closed_cost(len(rules), closed.bit_count())
        if control and self._link(control, program, texts):
            self._control, self._closed, self._outside = control, closed, ~opened

    @property
    def can_solve(self) -> bool:
        return self._control is not None

    def covers(self, read: int) -> bool:
        return read & self._outside == self._closed

    def answer_sets(self, read: int) -> Answers:
        assert self._control is not None
        assumed = [literal if read >> n & 1 else -literal for n, literal in self._literals]
        return shown_atoms(self._control, assumed)

    def release(self) -> None:
        """Free the solver. What is `relevant` stays known."""
        self._control, self._literals = None, []

    def _link(self, control: clingo.Control, program: _Dependencies, texts: dict[int, str]) -> bool:
        """False if a rule derives one of the facts, which could then not be assumed."""
        needed, atoms = program.needed(), control.symbolic_atoms
        for number, fact in texts.items():
            atom = atoms[symbol_of(fact)]
            if atom is None or (literal := atom.literal) in program.bodies or not literal:
                return False
            if literal in needed:
                self._literals.append((number, literal))
                self.relevant |= 1 << number
        return True


class Solvers:
    """Releases the groundings that were used least lately, so that their memory is bounded."""

    def __init__(self) -> None:
        self._kept: dict[OpenGrounding, None] = {}
        self._size = 0

    def keep(self, grounding: OpenGrounding) -> None:
        """Take note that it has just been made or used."""
        if self._kept.pop(grounding, grounding) is grounding:
            self._size += grounding.size
        self._kept[grounding] = None
        while self._size > _MOST_KEPT:
            self.drop(next(iter(self._kept)))

    def drop(self, grounding: OpenGrounding) -> None:
        if self._kept.pop(grounding, grounding) is None:
            self._size -= grounding.size
        grounding.release()
