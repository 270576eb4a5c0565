"""Small faults put into one rule on purpose."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from clingo import ast

from pychecker.disk_cache import DiskCache
from pychecker.lint.diagnostics import load_errors
from pychecker.solver.candidates import Slicer
from pychecker.solver.clauses import Clause, ClauseBuilder
from pychecker.solver.encodings import Encodings
from pychecker.solver.syntax import split, statements

_SHIFTED = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


class Mutant(NamedTuple):
    """`rule` is an index into the rules, `part` the text that is altered, and `text` the result."""

    rule: int
    kind: Literal["drop rule", "drop literal", "negate literal", "shift comparison"]
    part: str
    text: str

    def loads(self) -> bool:
        return not load_errors("", self.text)

    def is_loose(self, encodings: Encodings) -> bool:
        """Whether it might fire whatever the task."""
        return not all(map(encodings.slicer.needs_a_task, _clauses(self, encodings)))

    def applied_to(self, encodings: Encodings) -> Encodings:
        """The rules with this fault. They must be `allowing_for` it."""
        rules = list(encodings.rules)
        rules[self.rule] = rules[self.rule]._replace(text=self.text)
        return replace(encodings, rules=tuple(rules))


def allowing_for(encodings: Encodings, mutants: Iterable[Mutant]) -> Encodings:
    """The same rules, in slices that are wide enough for each of these mutants too."""
    clauses = list(encodings.slicer.clauses)
    clauses += (clause for mutant in mutants for clause in _clauses(mutant, encodings))
    slicer = Slicer(clauses.copy, encodings.declared, DiskCache(), DiskCache())
    return replace(encodings, slicer=slicer)


def _clauses(mutant: Mutant, encodings: Encodings) -> Iterator[Clause]:
    builder = ClauseBuilder()
    # A mutant has no name that its rule has not, so this gains no bit.
    builder.bits = encodings.name_bits
    for statement in statements(mutant.text):
        yield from builder.clauses(mutant.rule, statement.tokens)


def mutants_of(number: int, text: str) -> Iterator[Mutant]:
    """Every mutant of one rule, whether it loads or not."""
    yield Mutant(number, "drop rule", "", "")
    head, literals = _head_and_literals(text)
    for index, literal in enumerate(literals):
        before, after = literals[:index], literals[index + 1 :]
        yield Mutant(number, "drop literal", literal, _rule(head, before + after))
        negated = _rule(head, [*before, *_negation(literal), *after])
        yield Mutant(number, "negate literal", literal, negated)
    for token, start in _placed_tokens(text):
        if token in _SHIFTED:
            shifted = text[:start] + _SHIFTED[token] + text[start + len(token) :]
            yield Mutant(number, "shift comparison", token, shifted)


def _negation(literal: str) -> list[str]:
    """A pool makes a rule for each alternative, so `not p(a; b)` would hold nearly always."""
    alternatives = [literal]
    if ";" in literal and not any(mark in literal for mark in ":{"):
        parsed: list[ast.AST] = []
        ast.parse_string(f":- {literal}.", parsed.append)
        alternatives = [str(rule.body[0]) for rule in parsed[-1].unpool()]
    return [each[4:] if each.startswith("not ") else f"not {each}" for each in alternatives]


@cache
def symptoms(mutant: Mutant, original: str) -> tuple[str, ...]:
    """Bodies of which one has a ground instance in any step that the mutant changes."""
    if mutant.kind == "drop rule":
        return (body_of(original),)
    if mutant.kind != "drop literal":
        return body_of(original), body_of(mutant.text)
    # It gains the instances in which the literal is false. `not a : b` does not say that.
    rest = body_of(mutant.text)
    gained = "; ".join([rest, *_negation(mutant.part)])
    return (rest if ":" in mutant.part or load_errors("", f":- {gained}.") else gained,)


def body_of(text: str) -> str:
    """A rule's body; that of a fact is `#true`."""
    return "; ".join(_head_and_literals(text)[1]) or "#true"


def _rule(head: str, literals: list[str]) -> str:
    # A comma would be taken into the condition of a conditional literal before it.
    separator = "; " if any(":" in literal for literal in literals[:-1]) else ", "
    return f"{head} :- {separator.join(literals) or '#true'}.".lstrip()


def _placed_tokens(text: str) -> Iterator[tuple[str, int]]:
    end = 0
    for token in next(statements(text)).tokens:
        start = text.index(token, end)
        end = start + len(token)
        yield token, start


def _head_and_literals(text: str) -> tuple[str, list[str]]:
    tokens, starts = zip(*_placed_tokens(text), strict=True)
    if ":-" not in tokens:
        return text[:-1], []
    neck = tokens.index(":-")
    starts += (len(text) - 1,)
    literals, at = [], neck + 1
    for group in split(tokens[at:], ";"):
        plain = split(group, ":")[0]
        lengths = [len(literal) for literal in split(plain, ",")]
        lengths[-1] += len(group) - len(plain)
        for length in filter(None, lengths):
            literals.append(text[starts[at] : starts[at + length]].strip())
            at += length + 1
    return text[: starts[neck]].strip(), literals
