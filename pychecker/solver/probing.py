"""Stand-ins for the plain call to clingo: one sees which rules fire, one remembers steps."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from hashlib import blake2b

import clingo

from pychecker.errors import PycheckerError
from pychecker.solver.encodings import Encodings
from pychecker.solver.grounding import answer_sets, ground, shown_atoms
from pychecker.solver.mutants import body_of

_RELAXED = clingo.Function("_relaxed")
_MOST_REMEMBERED = 100_000


class Probe:
    """Notes the rules that steps load, and those that fire.

    A rule fires if its body holds in an answer set. No constraint's does, so a constraint fires if
    it rules out what would be an answer set without constraints.
    """

    def __init__(self, encodings: Encodings) -> None:
        self._body = cache(lambda number: body_of(encodings.rules[number].text))
        self.reset()

    def reset(self) -> None:
        self.loaded: set[int] = set()
        self.fired: set[int] = set()
        self.steps = 0

    def __call__(self, encodings: Encodings, rules: Sequence[int], program: str) -> list[list[str]]:
        self.steps += 1
        self.loaded.update(rules)
        lines = program.split("\n", len(rules))
        constraints = set()
        for line, number in enumerate(rules):
            body = self._body(number)
            if lines[line].startswith(":-"):
                constraints.add(number)
                lines[line] = f":- not {_RELAXED}, {body}."
            if number not in self.fired:
                lines[line] += f" _fired({number}) :- {body}."
        control = ground(encodings, rules, "\n".join([*lines, f"#external {_RELAXED}."]))
        found = shown_atoms(control)
        probes = [(a.symbol, a.is_fact) for a in control.symbolic_atoms.by_signature("_fired", 1)]
        for symbol, is_fact in probes:
            number = symbol.arguments[0].number
            if number in constraints:
                fires = is_fact or _can_hold(control, symbol, relaxed=True)
            else:
                fires = bool(found) and (is_fact or _can_hold(control, symbol, relaxed=False))
            if fires:
                self.fired.add(number)
        return found


def _can_hold(control: clingo.Control, atom: clingo.Symbol, relaxed: bool) -> bool:
    control.assign_external(_RELAXED, relaxed)
    return bool(control.solve([(atom, True)], on_model=lambda _: False).satisfiable)


class TooManySteps(PycheckerError):
    """`Memo.steps_left` has run out."""


class Memo:
    """Solves each program once. Many steps recur from one mutant or swept card to the next."""

    def __init__(self) -> None:
        self.steps_left = float("inf")
        self._answers: dict[bytes, list[list[str]]] = {}

    def __call__(self, encodings: Encodings, rules: Sequence[int], program: str) -> list[list[str]]:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooManySteps
        key = blake2b(program.encode(), digest_size=16).digest()
        if key not in self._answers:
            if len(self._answers) >= _MOST_REMEMBERED:
                self._answers.clear()
            self._answers[key] = answer_sets(encodings, rules, program)
        return list(self._answers[key])
