"""Reads a rule into normal form: without pools, and with each operation a literal of its own."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count, product
from typing import NamedTuple, TypeAlias, TypeVar

from pychecker.datalog.symbols import AGGREGATES, Declined, Symbol, function, number, symbol_of
from pychecker.terms import parse

T = TypeVar("T")

ANONYMOUS = "_"
INTERVAL = ".."
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|\.\.|:-|[!<>]=|\*\*|#?[\w\']+|\S')
# From the loosest to the tightest. `**` groups to the right.
_PRECEDENCE = {
    INTERVAL: 1,
    "^": 2,
    "?": 3,
    "&": 4,
    "+": 5,
    "-": 5,
    "*": 6,
    "/": 6,
    "\\": 6,
    "**": 7,
}
_TIGHTEST = 8
_REVERSED = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}


class Function(NamedTuple):
    """It holds a variable. A bare tuple has the name ``""``."""

    name: str
    arguments: tuple[Expression, ...]


Expression: TypeAlias = "Symbol | str | Function"
"""A string is a variable."""


class Atom(NamedTuple):
    predicate: str
    arguments: tuple[Expression, ...]
    negated: bool = False


class Comparison(NamedTuple):
    relation: str
    left: Expression
    right: Expression


class Operation(NamedTuple):
    """An interval gives its `result` several values."""

    result: str
    operator: str
    operands: tuple[Expression, ...]


class Conditional(NamedTuple):
    literal: Atom | Comparison
    condition: Body


class Aggregate(NamedTuple):
    """Each guard is a relation, with the aggregate's value on its left."""

    function: str
    elements: tuple[tuple[tuple[Expression, ...], Body], ...]
    guards: tuple[tuple[str, Expression], ...]
    negated: bool


class Choice(NamedTuple):
    elements: tuple[tuple[Atom, Body], ...]
    least: Expression
    most: Expression


Literal: TypeAlias = Atom | Comparison | Operation | Conditional | Aggregate
Body: TypeAlias = tuple[Literal, ...]
_Alternatives: TypeAlias = list[tuple[T, Body]]
"""What a part stands for once unpooled, each with the operations that were taken out of it."""


class Rule(NamedTuple):
    """With no head it is a constraint."""

    head: Atom | Choice | None
    body: Body


@cache
def read_rules(text: str) -> tuple[Rule, ...]:
    """The rules that one statement stands for."""
    return _Reader(text).rules()


def variables(*terms: Expression) -> Iterator[str]:
    for term in terms:
        if isinstance(term, Function):
            yield from variables(*term.arguments)
        elif isinstance(term, str) and term != ANONYMOUS:
            yield term


def _combined(parts: Sequence[_Alternatives[T]]) -> _Alternatives[tuple[T, ...]]:
    return [
        (tuple([part for part, _ in one]), sum([taken for _, taken in one], ()))
        for one in product(*parts)
    ]


def _function(name: str, arguments: tuple[Expression, ...]) -> Expression:
    ground = tuple([each for each in arguments if isinstance(each, Symbol)])
    return function(name, ground) if len(ground) == len(arguments) else Function(name, arguments)


def _atom(term: Expression, negated: bool = False) -> Atom:
    if isinstance(term, str) or not term.name:
        raise Declined("not an atom")
    return Atom(term.name, term.arguments, negated)


def _conjunctions(parts: list[list[Body]]) -> list[Body]:
    return [sum(one, ()) for one in product(*parts)]


class _Reader:
    """By recursive descent."""

    def __init__(self, text: str) -> None:
        self._tokens = ["", *reversed(_TOKEN.findall(text))]
        self._fresh = (f"_{n}" for n in count())

    def rules(self) -> tuple[Rule, ...]:
        heads: Sequence[tuple[Atom | Choice | None, Body]] = self._heads() or [(None, ())]
        literals = self._several(self._body_literal, ",", ";") if self._takes(":-") else []
        self._expect(".")
        bodies = _conjunctions(literals)
        return tuple(Rule(head, body + taken) for head, taken in heads for body in bodies)

    @property
    def _next(self) -> str:
        return self._tokens[-1]

    def _takes(self, *tokens: str) -> str:
        return self._tokens.pop() if self._tokens[-1] in tokens else ""

    def _expect(self, token: str) -> None:
        if not self._takes(token):
            raise Declined(f"{self._next} in place of {token}")

    def _several(self, read: Callable[[], T], *separators: str) -> list[T]:
        found = [read()]
        while self._takes(*separators):
            found.append(read())
        return found

    def _heads(self) -> Sequence[tuple[Atom | Choice, Body]]:
        if self._next == ":-":
            return []
        first: _Alternatives[Expression] = [(number(0), ())] if self._next == "{" else self._term()
        if not self._takes("{"):
            return [(_atom(term), taken) for term, taken in first]
        elements = tuple(
            (_atom(term), condition)
            for some in self._several(self._element, ";")
            for (term,), condition in some
        )
        self._expect("}")
        if self._takes("="):
            return [(Choice(elements, size, size), taken) for size, taken in self._term()]
        unbounded: _Alternatives[Expression] = [(function("#sup"), ())]
        last = unbounded if self._next in (":-", ".") else self._term()
        return [(Choice(elements, *bounds), taken) for bounds, taken in _combined([first, last])]

    def _element(self) -> _Alternatives[tuple[Expression, ...]]:
        tuples, conditions = _combined(self._several(self._term, ",")), self._condition()
        return [(terms, one + taken) for terms, taken in tuples for one in conditions]

    def _condition(self) -> list[Body]:
        return _conjunctions(self._several(self._literal, ",")) if self._takes(":") else [()]

    def _body_literal(self) -> list[Body]:
        alternatives = self._literal()
        if self._next != ":":
            return alternatives
        literal, *taken = alternatives[0]
        if (
            len(alternatives) > 1
            or not isinstance(literal, Atom | Comparison)
            or any(not isinstance(each, Operation) or each.operator == INTERVAL for each in taken)
        ):
            raise Declined("a conditional literal that stands for several")
        return [tuple(Conditional(literal, (*one, *taken)) for one in self._condition())]

    def _literal(self) -> list[Body]:
        negated = bool(self._takes("not"))
        sides, relations = [], []
        while self._next not in AGGREGATES:
            sides.append(self._term())
            if not (relation := self._takes(*_REVERSED)):
                break
            relations.append(relation)
        else:
            return self._aggregate(sides, [_REVERSED[each] for each in relations], negated)
        if not relations:
            return [(_atom(term, negated), *taken) for term, taken in sides[0]]
        if negated:
            raise Declined("a negated comparison")
        return [
            (*map(Comparison, relations, terms, terms[1:]), *taken)
            for terms, taken in _combined(sides)
        ]

    def _aggregate(
        self, bounds: list[_Alternatives[Expression]], relations: list[str], negated: bool
    ) -> list[Body]:
        name = self._tokens.pop()
        self._expect("{")
        elements = tuple(each for some in self._several(self._element, ";") for each in some)
        self._expect("}")
        if relation := self._takes(*_REVERSED):
            relations.append(relation)
            bounds.append(self._term())
        return [
            (Aggregate(name, elements, tuple(zip(relations, terms, strict=True)), negated), *taken)
            for terms, taken in _combined(bounds)
        ]

    def _term(self, loosest: int = 1) -> _Alternatives[Expression]:
        found = self._primary()
        while (level := _PRECEDENCE.get(self._next, 0)) >= loosest:
            operator = self._tokens.pop()
            found = self._operation(operator, found, self._term(level + (operator != "**")))
        return found

    def _operation(
        self, operator: str, *operands: _Alternatives[Expression]
    ) -> _Alternatives[Expression]:
        result = next(self._fresh)
        return [
            (result, (*taken, Operation(result, operator, terms)))
            for terms, taken in _combined(operands)
        ]

    def _primary(self) -> _Alternatives[Expression]:
        token = self._tokens.pop()
        if token[0].isupper() or token == ANONYMOUS:
            return [(token, ())]
        if token == "-":
            return self._operation("-", [(number(0), ())], self._term(_TIGHTEST))
        if token == "|":
            found = self._operation("|", self._term())
            self._expect("|")
            return found
        if token == "(":
            return [(t[0] if len(t) == 1 else _function("", t), taken) for t, taken in self._pool()]
        if token[0].islower() and token != "not" and self._takes("("):
            return [(_function(token, terms), taken) for terms, taken in self._pool()]
        if (token[0].islower() and token != "not") or token in ("#inf", "#sup"):
            return [(function(token), ())]
        if token.isdecimal() or token[0] == '"':
            return [(symbol_of(parse(token)), ())]
        raise Declined(f"{token} in a term")

    def _pool(self) -> _Alternatives[tuple[Expression, ...]]:
        lists = self._several(lambda: _combined(self._several(self._term, ",")), ";")
        self._expect(")")
        return [each for some in lists for each in some]
