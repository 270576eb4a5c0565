"""Stand-ins for the plain call to clingo, which watch the steps that they solve."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial

import clingo

from pychecker.errors import EncodingError, PycheckerError
from pychecker.regression.mutation.mutants import Mutant, body_of, symptoms
from pychecker.solver.encodings import Answers, Encodings
from pychecker.solver.grounding import answer_sets, ground, shown_atoms
from pychecker.solver.memo import SOLVED, Memo

_RELAXED = clingo.Function("_relaxed")
# For each step, the hashes of the bodies that are known to have no instance in it.
_GROUNDLESS: Memo[list[int]] = Memo()


class Probe:
    """Notes the rules that fire.

    A rule fires if its body holds in an answer set. No constraint's does, so a constraint fires if
    it rules out what would be an answer set without constraints.
    """

    def __init__(self, encodings: Encodings) -> None:
        self.fired: set[int] = set()
        #: Is shown each step's program and answer sets.
        self.observer: Callable[[str, Answers], None] = lambda program, answers: None
        self._body = cache(lambda number: body_of(encodings.rules[number].text))
        self._memo: Memo[tuple[Answers, list[int], list[int]]] = Memo()

    def __call__(self, encodings: Encodings, rules: Sequence[int], program: str) -> Answers:
        # Watching a rule costs as much as grounding it, so those known to fire are not watched.
        watched = [number for number in rules if number not in self.fired]
        solve = partial(self._solve, encodings, rules, program)
        found, fired, unfired = self._memo.get(program, lambda: solve(watched))
        if not {*fired, *unfired}.issuperset(watched):
            found, fired, _ = self._memo.get(f"{program}% all watched", lambda: solve(rules))
        self.fired.update(fired)
        self.observer(program, found)
        return found

    def _solve(
        self, encodings: Encodings, rules: Sequence[int], program: str, watched: Sequence[int]
    ) -> tuple[Answers, list[int], list[int]]:
        """The answer sets, and which of the watched rules do and do not fire."""
        lines = program.split("\n", len(rules))
        constraints = set()
        for line, number in enumerate(rules):
            if lines[line].startswith(":-"):
                constraints.add(number)
                lines[line] = f":- not {_RELAXED}, {self._body(number)}."
            if number in watched:
                lines[line] += f" _fired({number}) :- {self._body(number)}."
        control = ground(encodings, rules, "\n".join([*lines, f"#external {_RELAXED}."]))
        found = shown_atoms(control)
        fired = []
        probes = [(a.symbol, a.is_fact) for a in control.symbolic_atoms.by_signature("_fired", 1)]
        for symbol, is_fact in probes:
            number = symbol.arguments[0].number
            relaxed = number in constraints
            if (found or relaxed) and (is_fact or _can_hold(control, symbol, relaxed)):
                fired.append(number)
        return found, fired, [number for number in watched if number not in fired]


def _can_hold(control: clingo.Control, atom: clingo.Symbol, relaxed: bool) -> bool:
    control.assign_external(_RELAXED, relaxed)
    return bool(control.solve([(atom, True)], on_model=lambda _: False).satisfiable)


class TooManySteps(PycheckerError):
    """A `Transcript` is full."""


class Transcript:
    """Keeps the steps of a run, at most `most` of them, to try them again with a rule altered.

    `suspects` has, for each of the `mutants`, the steps that it might change. The grounding that
    solves a step tests them all.
    """

    def __init__(self, most: float = float("inf"), mutants: Iterable[Mutant] = ()) -> None:
        #: Is shown each step's program and answer sets.
        self.observer: Callable[[str, Answers], None] = lambda program, answers: None
        self._most = most
        self._steps: list[tuple[Sequence[int], str, Answers]] = []
        self.suspects: dict[Mutant, list[int]] = {mutant: [] for mutant in mutants}
        self._by_rule: dict[int, list[Mutant]] = defaultdict(list)
        for mutant in self.suspects:
            self._by_rule[mutant.rule].append(mutant)

    @property
    def length(self) -> int:
        return len(self._steps)

    def __call__(self, encodings: Encodings, rules: Sequence[int], program: str) -> Answers:
        if len(self._steps) >= self._most:
            raise TooManySteps
        loaded = {
            mutant: symptoms(mutant, encodings.rules[rule].text)
            for rule in self._by_rule.keys() & rules
            for mutant in self._by_rule[rule]
        }
        if bodies := [body for some in loaded.values() for body in some]:
            test = partial(_groundless, encodings, rules, program, bodies)
            groundless = set(_GROUNDLESS.get(program, test))
            for mutant, some in loaded.items():
                if not groundless.issuperset(map(hash, some)):
                    self.suspects[mutant].append(len(self._steps))
        found = _solved(encodings, rules, program)
        self._steps.append((rules, program, sorted(found)))
        self.observer(program, found)
        return found

    def loads(self) -> Counter[int]:
        """How many steps had each rule."""
        return Counter(number for rules, _, _ in self._steps for number in rules)

    def differs(self, encodings: Encodings, mutant: Mutant, steps: Sequence[int]) -> bool:
        """Whether one of these steps would come out otherwise with the mutant."""
        for rules, program, found in map(self._steps.__getitem__, steps):
            lines = program.split("\n", len(rules))
            lines[rules.index(mutant.rule)] = mutant.text
            if sorted(_solved(encodings, rules, "\n".join(lines))) != found:
                return True
        return False


def _groundless(
    encodings: Encodings, rules: Sequence[int], program: str, bodies: Sequence[str]
) -> list[int]:
    probes = "".join(f"_grounded({number}) :- {body}.\n" for number, body in enumerate(bodies))
    try:
        control = ground(encodings, rules, program + probes)
    except EncodingError:
        # A mutant's arithmetic is undefined here, so all of them stay suspect.
        return []
    atoms = control.symbolic_atoms.by_signature("_grounded", 1)
    grounded = {atom.symbol.arguments[0].number for atom in atoms}
    # Nothing reads a probe, so these are the step's own answers, and it need not be grounded again.
    SOLVED.get(program, lambda: shown_atoms(control))
    return [hash(body) for number, body in enumerate(bodies) if number not in grounded]


def _solved(encodings: Encodings, rules: Sequence[int], program: str) -> Answers:
    return SOLVED.get(program, lambda: answer_sets(encodings, rules, program))
