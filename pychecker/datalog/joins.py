"""Compiles a rule to a Python function of nested loops, with one set of atoms for each literal.

The source holds only names that are made here. Symbols and tables reach it as its globals.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from types import CodeType
from typing import Any

from pychecker.datalog.relations import Pattern, Relation, Table, filled, matches, templates_of
from pychecker.datalog.rules import (
    ANONYMOUS,
    INTERVAL,
    Aggregate,
    Atom,
    Body,
    Choice,
    Comparison,
    Conditional,
    Expression,
    Function,
    Literal,
    Operation,
    Rule,
    variables,
)
from pychecker.datalog.symbols import (
    AGGREGATES,
    OPERATIONS,
    Declined,
    Row,
    Symbol,
    interval,
    number,
)

_ONCE = "for _ in (0,):"
_MOST_SOURCES_KEPT = 8192


def atoms_read(rule: Rule) -> tuple[list[Atom], list[Atom], list[Atom]]:
    """The parameters of its join: the positive atoms, the negated ones, and those in conditions."""
    plain = [literal for literal in rule.body if isinstance(literal, Atom)]
    bodies = [body for literal in rule.body for body in _inner_bodies(literal)]
    if isinstance(rule.head, Choice):
        bodies += (condition for _, condition in rule.head.elements)
    inner = [literal for body in bodies for literal in body if isinstance(literal, Atom)]
    return [a for a in plain if not a.negated], [a for a in plain if a.negated], inner


def compiled(rule: Rule, relation_of: Callable[[Atom], Relation]) -> Callable[..., Any]:
    """It returns the atoms that are derived, which for a constraint is 1 if it is broken.

    For a choice rule it returns each instance: the bounds, and each atom with its relation's place.
    """
    writer = _Writer(rule, relation_of)
    exec(_code("\n".join(writer.lines)), writer.globals)
    join: Callable[..., Any] = writer.globals["join"]
    return join


@lru_cache(_MOST_SOURCES_KEPT)
def _code(source: str) -> CodeType:
    try:
        return compile(source, "<join>", "exec")
    except SyntaxError as error:
        raise Declined("too many nested loops") from error


def _inner_bodies(literal: Literal) -> list[Body]:
    if isinstance(literal, Conditional):
        return [(literal.literal, *literal.condition)]
    return [body for _, body in literal.elements] if isinstance(literal, Aggregate) else []


def _outer_variables(literal: Literal) -> set[str]:
    match literal:
        case Atom():
            return set(variables(*literal.arguments))
        case Comparison():
            return set(variables(literal.left, literal.right))
        case Operation():
            return set(variables(literal.result, *literal.operands))
        case Aggregate():
            return set(variables(*(bound for _, bound in literal.guards)))
    return set()


def _inner_variables(literal: Literal) -> set[str]:
    found = {v for body in _inner_bodies(literal) for each in body for v in _outer_variables(each)}
    if isinstance(literal, Aggregate):
        found.update(v for terms, _ in literal.elements for v in variables(*terms))
    return found


def _has_anonymous(term: Expression) -> bool:
    if isinstance(term, Function):
        return any(map(_has_anonymous, term.arguments))
    return term == ANONYMOUS


class _Writer:
    """A test that fails goes on to the next round of the innermost loop."""

    def __init__(self, rule: Rule, relation_of: Callable[[Atom], Relation]) -> None:
        self.lines: list[str] = []
        self.globals: dict[str, Any] = {"number": number, "interval": interval}
        self._relation_of = relation_of
        self._depth = 0
        self._bound: dict[str, str] = {}
        self._locals = (f"v{n}" for n in count())
        self._global_variables = set[str]().union(*map(_outer_variables, rule.body))
        needed, negated, inner = atoms_read(rule)
        others = negated + inner
        parameters = [next(self._locals) for _ in needed + others]
        self._sets = dict(zip(needed + others, parameters, strict=True))
        # The same atom may stand both in the body and in a condition, with other atoms to read.
        self._needed = dict(zip(needed, parameters, strict=False))
        self._open(f"def join({', '.join(parameters)}):")
        self._write("out = []" if isinstance(rule.head, Choice) else "out = 0")
        with self._loops(rule.body, self._needed):
            self._head(rule.head)
        self._write("return out")

    def _write(self, line: str) -> None:
        self.lines.append(" " * self._depth + line)

    def _open(self, line: str) -> None:
        self._write(line)
        self._depth += 1

    def _require(self, test: str) -> None:
        self._write(f"if not ({test}): continue")

    def _global(self, value: object) -> str:
        name = f"g{len(self.globals)}"
        self.globals[name] = value
        return name

    def _bind(self, names: Sequence[str]) -> str:
        self._bound |= {name: next(self._locals) for name in names}
        return self._values(names)

    def _values(self, names: Sequence[str]) -> str:
        if any(name not in self._bound for name in names):
            raise Declined("an unsafe variable")
        return f"({', '.join(self._bound[name] for name in names)})"

    def _head(self, head: Atom | Choice | None) -> None:
        if head is None:
            self._write("return 1")
        elif isinstance(head, Atom):
            self._write(f"out |= {self._bit(head)}")
        else:
            self._write("elements = {}")
            for atom, condition in head.elements:
                with self._loops(condition):
                    self._write(f"elements[{self._relation_of(atom).place}, {self._bit(atom)}] = 0")
            self._write(
                f"out.append(({self._term(head.least)}, {self._term(head.most)}, elements))"
            )

    def _bit(self, atom: Atom) -> str:
        bits = self._relation_of(atom).bits
        if all(isinstance(each, str) for each in atom.arguments):
            return f"{self._global(bits)}[{self._tuple(atom.arguments)}]"
        return self._built(atom.arguments, bits.__getitem__)

    def _tuple(self, terms: Sequence[Expression]) -> str:
        return f"({''.join(self._term(each) + ', ' for each in terms)})"

    def _term(self, term: Expression) -> str:
        if isinstance(term, Function):
            return self._built([term], lambda row: row[0])
        return self._values([term]) if isinstance(term, str) else self._global(term)

    def _built(self, terms: Sequence[Expression], then: Callable[[Row], object]) -> str:
        names: dict[str, int] = {}
        templates = templates_of(terms, names)
        if len(names) == 1:
            table: object = Table(lambda value: then(filled(templates, (value,))))
        else:
            table = Table(lambda values: then(filled(templates, values)))
        return f"{self._global(table)}[{self._values(list(names))}]"

    @contextmanager
    def _loops(self, body: Body, sets: dict[Atom, str] | None = None) -> Iterator[None]:
        """What is written within is run for each instance of the body."""
        depth, bound = self._depth, dict(self._bound)
        self._open(_ONCE)
        pending = list(body)
        while pending:
            literal = min(pending, key=self._turn)
            pending = [each for each in pending if each is not literal]
            self._literal(literal, sets or {})
        yield
        self._depth, self._bound = depth, bound

    def _is_bound(self, *terms: Expression) -> bool:
        return self._bound.keys() >= set(variables(*terms)) and not any(map(_has_anonymous, terms))

    def _turn(self, literal: Literal) -> int:
        """Tests come as early as they can, and arithmetic, which might be undefined, late."""
        unbound = _outer_variables(literal) - self._bound.keys()
        match literal:
            case Atom(negated=False):
                is_connected = unbound != _outer_variables(literal)
                return 0 if not unbound else 2 if is_connected else 3
            case Comparison("=", left, right) if self._is_bound(left) or self._is_bound(right):
                return 1
            case Atom() | Comparison() if not unbound:
                return 0
            case Operation() if self._is_bound(*literal.operands):
                return 5
            case Conditional() | Aggregate():
                awaited = _inner_variables(literal) & self._global_variables
                if isinstance(literal, Aggregate):
                    awaited.update(
                        variables(*(t for r, t in literal.guards if r != "=" or literal.negated))
                    )
                if awaited <= self._bound.keys():
                    return 4
        return 6

    def _literal(self, literal: Literal, sets: dict[Atom, str]) -> None:
        match literal:
            case Atom() if literal.negated:
                self._require(self._test(literal))
            case Atom():
                self._scan(literal, sets.get(literal) or self._sets[literal])
            case Comparison("=", left, right) if self._is_bound(right):
                self._equate(left, self._term(right))
            case Comparison("=", left, right):
                self._equate(right, self._term(left))
            case Comparison():
                self._require(self._test(literal))
            case Operation():
                self._operate(literal)
            case Conditional():
                self._write(f"{(holds := next(self._locals))} = True")
                with self._loops(literal.condition):
                    self._write(f"if not ({self._test(literal.literal)}): {holds} = False; break")
                self._require(holds)
            case Aggregate():
                self._aggregate(literal)

    def _pattern(self, atom: Atom) -> tuple[Pattern, list[str]]:
        names: dict[str, int] = {}
        return self._relation_of(atom).pattern[templates_of(atom.arguments, names)], list(names)

    def _matching(self, pattern: Pattern, names: list[str], known: list[str], atoms: str) -> str:
        if not known:
            return atoms
        index = pattern.index(tuple(map(names.index, known)))
        return f"{self._global(index.get)}({self._values(known)}, 0) & {atoms}"

    def _scan(self, atom: Atom, atoms: str) -> None:
        pattern, names = self._pattern(atom)
        matching = self._matching(pattern, names, [n for n in names if n in self._bound], atoms)
        if free := [name for name in names if name not in self._bound]:
            rows = self._global(pattern.projection(tuple(map(names.index, free))))
            self._open(f"for {self._bind(free)} in {rows}[{matching}]:")
        else:
            self._require(matching)

    def _test(self, literal: Atom | Comparison) -> str:
        if isinstance(literal, Comparison):
            return _related(self._term(literal.left), literal.relation, self._term(literal.right))
        pattern, names = self._pattern(literal)
        return "not " * literal.negated + self._matching(pattern, names, names, self._sets[literal])

    def _equate(self, term: Expression, value: str) -> None:
        if self._is_bound(term):
            self._require(_related(self._term(term), "=", value))
        elif isinstance(term, str):
            self._write(f"{self._bind([term])} = {value}")
        else:
            names: dict[str, int] = {}
            templates = templates_of([term], names)

            def rows(symbol: Symbol) -> list[list[Symbol]]:
                row: list[Symbol] = []
                return [row] if matches(templates, (symbol,), row) else []

            row = next(self._locals)
            self._open(f"for {row} in {self._global(Table(rows))}[{value}]:")
            for name, place in names.items():
                self._equate(name, f"{row}[{place}]")

    def _operate(self, operation: Operation) -> None:
        operands = ", ".join(f"{self._term(each)}.value" for each in operation.operands)
        if operation.operator == INTERVAL:
            value = next(self._locals)
            self._open(f"for {value} in interval({operands}):")
        else:
            value = f"number({self._global(OPERATIONS[operation.operator])}({operands}))"
        self._equate(operation.result, value)

    def _aggregate(self, aggregate: Aggregate) -> None:
        rows, value = next(self._locals), next(self._locals)
        self._write(f"{rows} = set()")
        for terms, condition in aggregate.elements:
            with self._loops(condition):
                self._write(f"{rows}.add({self._tuple(terms)})")
        self._write(f"{value} = {self._global(AGGREGATES[aggregate.function])}({rows})")
        tests = []
        for relation, bound in aggregate.guards:
            if relation == "=" and not aggregate.negated:
                self._equate(bound, value)
            else:
                tests.append(_related(value, relation, self._term(bound)))
        if tests:
            self._require(f"{'not ' * aggregate.negated}({' and '.join(tests)})")


def _related(left: str, relation: str, right: str) -> str:
    if relation in ("=", "!="):
        return f"{left} {'is' if relation == '=' else 'is not'} {right}"
    return f"{left}.order {relation} {right}.order"
