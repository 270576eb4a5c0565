"""Where each predicate and task of the encodings is derived, stored, queued and read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pychecker.solver.encodings import Rule
from pychecker.solver.syntax import Atom, Tokens, closing, functions, read_rule, statements

# A second copy of the encodings, or a mutant of them, is mostly the same rules.
_MOST_RULES_KEPT = 20_000


class Signature(NamedTuple):
    name: str
    arity: int

    def __str__(self) -> str:
        return f"{self.name}/{self.arity}"


class Parts(NamedTuple):
    """A rule's atoms. Each entry of `required` holds the pooled alternatives of one literal."""

    rule: Rule
    derived: list[Atom]
    required: list[list[Atom]]
    read: list[Atom]
    constrains: bool


def signature(atom: Atom) -> Signature:
    return Signature(atom.predicate, len(atom.arguments))


@lru_cache(_MOST_RULES_KEPT)
def tokens_of(rule: Rule) -> Tokens:
    return next(statements(rule.text)).tokens


@lru_cache(_MOST_RULES_KEPT)
def parts_of(rule: Rule) -> Parts:
    heads, body, constrains = read_rule(tokens_of(rule))
    read: list[Atom] = []
    for required, other in (body, *(head.condition for head in heads)):
        read += [atom for pooled in required for atom in pooled] + other
    derived = [atom for head in heads for atom in head.atoms]
    return Parts(rule, derived, body.required, read, constrains)


@lru_cache(_MOST_RULES_KEPT)
def terms_in(rule: Rule) -> set[Signature]:
    """The functions and constants that a rule has inside its atoms or in its comparisons."""
    tokens = tokens_of(rule)
    found: set[Signature] = set()
    depth = 0
    for index, token in enumerate(tokens):
        depth += (token == "(") - (token == ")")
        if token[0].islower() and token != "not":
            end = closing(tokens, index + 1) if tokens[index + 1 : index + 2] == ["("] else index
            if depth or {"=", "!="} & {tokens[index - 1], *tokens[end + 1 : end + 2]}:
                pooled = functions(tokens[index : end + 1])
                found.update(Signature(name, len(arguments)) for name, arguments in pooled)
    return found


class Usage:
    """Each table gives, for a signature, the rules that use it in that way, in file order."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.parts = [parts_of(rule) for rule in rules]
        self.derived: dict[Signature, list[Rule]] = defaultdict(list)
        self.read: dict[Signature, list[Rule]] = defaultdict(list)
        self.stored: dict[Signature, list[Rule]] = defaultdict(list)
        self.deleted: dict[Signature, list[Rule]] = defaultdict(list)
        self.queued: dict[Signature, list[Rule]] = defaultdict(list)
        self.handled: dict[Signature, list[Rule]] = defaultdict(list)
        self._carriers = {place for parts in self.parts for place in _passed_on(parts)}
        for parts in self.parts:
            for table, key in self._entries(parts):
                table[key].append(parts.rule)

    def _entries(self, parts: Parts) -> Iterator[tuple[dict[Signature, list[Rule]], Signature]]:
        for atom in parts.derived:
            yield self.derived, signature(atom)
            if signature(atom) == ("next", 2):
                yield from ((self.queued, task) for task in self._tasks(atom.arguments[1].tokens))
            yield from ((self.stored, fact) for fact in _inside(atom, "add"))
            yield from ((self.deleted, fact) for fact in _inside(atom, "del"))
        for atom in parts.read:
            yield self.read, signature(atom)
            yield from ((self.handled, task) for task in _inside(atom, "task"))

    def _tasks(self, term: Tokens) -> Iterator[Signature]:
        for name, arguments in functions(term):
            task = Signature(name, len(arguments))
            yield task
            for position, argument in enumerate(arguments):
                if (task, position) in self._carriers:
                    yield from self._tasks(argument)


def _inside(atom: Atom, predicate: str) -> Iterator[Signature]:
    if signature(atom) == (predicate, 1):
        for name, arguments in functions(atom.arguments[0].tokens):
            yield Signature(name, len(arguments))


def _passed_on(parts: Parts) -> Iterator[tuple[Signature, int]]:
    """The arguments of a task that are themselves queued as tasks, as those of `seq` are."""
    queued = [list(a.arguments[1].tokens) for a in parts.derived if signature(a) == ("next", 2)]
    for atom in parts.read:
        if queued and signature(atom) == ("task", 1):
            for name, arguments in functions(atom.arguments[0].tokens):
                for position, argument in enumerate(arguments):
                    if list(argument) in queued:
                        yield Signature(name, len(arguments)), position
