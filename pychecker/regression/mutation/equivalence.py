"""Proofs that dropping a literal from a rule changes no step's outputs, and so only its speed.

The literal is a *guard*. Without it the rule derives more atoms, but only where the guard is false.
That is harmless if the rest of the body implies the guard, or if every rule that reads those atoms
does, or passes the difference on to a head that is read only under the guard in turn.

Literals imply a guard if plain rules derive it from them, or if one of them can be derived only by
rules whose bodies imply it. No proof may use a predicate that the mutant could change.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pychecker.regression.mutation.logic import (
    Literal,
    Reader,
    Rule,
    Substitution,
    Term,
    Variable,
    renamed,
    substituted,
    unify,
    variables,
)
from pychecker.regression.mutation.mutants import Mutant
from pychecker.solver import Encodings
from pychecker.solver.protocol import OUTPUTS

# A proof that needs more than this is given up, and the mutant is run like any other.
_MOST_STEPS = 400_000
_MOST_DIFFERENCES = 200
_DEEPEST_DERIVATION = 2
_DEEPEST_CASES = 5

_NAME = re.compile(r"\b[a-z]\w*")


@dataclass(frozen=True, eq=False)
class _Some(Variable):
    """A variable of the guard alone: any value will do."""


#: It holds if any of these does, as a pool in a body makes a rule for each alternative.
Guard = tuple[Literal, ...]


class _Claim(NamedTuple):
    """An atom, and a guard that shares its variables."""

    atom: Term
    guard: Guard


class _NoProof(Exception):
    pass


class Prover:
    """`supplied` are the predicates that a state holds, which are true without a rule."""

    def __init__(self, encodings: Encodings, supplied: Collection[str]) -> None:
        self._texts = [rule.text for rule in encodings.rules]
        self.supplied = {*supplied, *encodings.declared}
        self._naming: dict[str, list[int]] = defaultdict(list)
        for number, text in enumerate(self._texts):
            for name in set(_NAME.findall(text)):
                self._naming[name].append(number)
        self._parsed = cache(lambda text: Reader().rules(text))

    def changes_only_speed(self, mutant: Mutant) -> bool:
        """False means only that no proof was found."""
        if mutant.kind != "drop literal":
            return False
        try:
            _Proof(self, mutant).find()
        except _NoProof:
            return False
        return True

    def rules_naming(self, predicate: str, mutant: Mutant) -> Iterator[Rule]:
        """As they are with the mutant in place."""
        for number in self._naming[predicate]:
            text = mutant.text if number == mutant.rule else self._texts[number]
            yield from self._parsed(text)


class _Proof:
    def __init__(self, prover: Prover, mutant: Mutant) -> None:
        self._prover, self._mutant = prover, mutant
        self._steps = 0
        #: The predicates that the mutant might change, and those that the proof has relied on.
        self._changed: set[str] = set()
        self._used: set[str] = set()

    def find(self) -> None:
        rules, guard = _rules_and_guard(self._mutant)
        self._changed = {head[0] for rule in rules for head in rule.heads}
        pending = [claim for rule in rules for claim in self._differences(rule, rule.body, guard)]
        seen: list[_Claim] = []
        while pending:
            claim = pending.pop()
            if not any(_is_instance(claim, earlier) for earlier in seen):
                seen.append(claim)
                pending += self._consequences(claim)
            if len(seen) > _MOST_DIFFERENCES:
                raise _NoProof
        if self._used & self._changed:
            raise _NoProof

    def _consequences(self, claim: _Claim) -> Iterator[_Claim]:
        """Given atoms that may differ where a guard is false, the atoms that then may."""
        for shared in self._rules_naming(claim.atom[0]):
            if any(reading.atom[0] == claim.atom[0] for reading in shared.readings):
                rule = renamed(shared)
                for atom, context in rule.readings:
                    if (found := unify(claim.atom, atom, {})) is not None:
                        yield from self._differences(
                            *substituted((rule, context, claim.guard), found)
                        )

    def _differences(
        self, rule: Rule, context: Sequence[Literal], guard: Guard
    ) -> Iterator[_Claim]:
        used = set(self._used)
        if self._implies(context, guard, ()):
            return
        self._used = used
        if not rule.is_normal or rule.heads[0][0] in OUTPUTS:
            raise _NoProof
        [head] = rule.heads
        if any(not isinstance(each, _Some) for each in variables(guard) - variables(head)):
            raise _NoProof
        self._changed.add(head[0])
        yield _Claim(head, guard)

    def _implies(self, known: Sequence[Literal], guard: Guard, assumed: tuple[_Claim, ...]) -> bool:
        known = [literal for literal in known if literal.predicate not in self._changed]
        fixed = {each for each in variables((*known, guard)) if not isinstance(each, _Some)}
        for literal in guard:
            for _ in self._derivations([literal], known, {}, fixed, _DEEPEST_DERIVATION):
                return True
        claims = (_Claim(literal.atom, guard) for literal in known if literal.positive)
        return any(self._is_only_derived_under(claim, assumed) for claim in claims)

    def _derivations(
        self,
        goals: Sequence[Literal],
        known: Sequence[Literal],
        given: Substitution,
        fixed: set[Variable],
        depth: int,
    ) -> Iterator[Substitution]:
        if not goals:
            yield given
            return
        goal, *rest = goals
        if goal.predicate in self._changed:
            return
        for found in self._ways(goal, known, given, fixed, depth):
            self._used.add(goal.predicate)
            yield from self._derivations(rest, known, found, fixed, depth)

    def _ways(
        self,
        goal: Literal,
        known: Sequence[Literal],
        given: Substitution,
        fixed: set[Variable],
        depth: int,
    ) -> Iterator[Substitution]:
        for literal in known:
            if (found := unify(goal, literal, given, fixed)) is not None:
                yield found
        if goal.positive and depth:
            for shared in self._rules_deriving(goal.predicate):
                if shared.is_plain:
                    [head], body = renamed((shared.heads, shared.body))
                    if (found := unify(goal.atom, head, given, fixed)) is not None:
                        body = sorted(body, key=lambda literal: not literal.positive)
                        yield from self._derivations(body, known, found, fixed, depth - 1)

    def _is_only_derived_under(self, claim: _Claim, assumed: tuple[_Claim, ...]) -> bool:
        """By induction on the atom's derivation, so an `assumed` claim holds of its body."""
        predicate = claim.atom[0]
        if any(_is_instance(claim, earlier) for earlier in assumed):
            return True
        rules = list(self._rules_deriving(predicate))
        if predicate in self._prover.supplied or not rules or len(assumed) >= _DEEPEST_CASES:
            return False
        for shared in rules:
            heads, body = renamed((shared.heads, shared.body))
            for head in heads:
                if (found := unify(claim.atom, head, {})) is not None:
                    known, guard = substituted((body, claim.guard), found)
                    if not self._implies(known, guard, (*assumed, claim)):
                        return False
        self._used.add(predicate)
        return True

    def _rules_deriving(self, predicate: str) -> Iterator[Rule]:
        rules = self._rules_naming(predicate)
        return (rule for rule in rules if any(head[0] == predicate for head in rule.heads))

    def _rules_naming(self, predicate: str) -> Iterator[Rule]:
        for rule in self._prover.rules_naming(predicate, self._mutant):
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise _NoProof
            yield rule


def _rules_and_guard(mutant: Mutant) -> tuple[list[Rule], Guard]:
    reader = Reader()
    rules = reader.rules(mutant.text)
    alternatives = reader.rules(f"guard :- {mutant.part}.")
    if not all(each.is_plain and each.body for each in alternatives):
        raise _NoProof
    guard = tuple(each.body[0] for each in alternatives)
    elsewhere = set(re.findall(r"\b[A-Z]\w*", mutant.text))
    own = {each for each in variables(guard) if each.name not in elsewhere}
    # A variable that is left only in an aggregate has become local to it.
    if any(variables(guard) - own - variables(rule.body) for rule in rules):
        raise _NoProof
    return rules, substituted(guard, {each: _Some() for each in own})


def _is_instance(claim: _Claim, general: _Claim) -> bool:
    """Whether one claim is another, with some of its shared variables filled in."""
    own = {each for each in variables(general) if isinstance(each, _Some)}
    pattern = substituted(general, {each: Variable() for each in variables(general) - own})
    return unify(pattern, claim, {}, variables(claim) | own) is not None
