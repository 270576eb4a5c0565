"""Ground terms that exist once each, so that they hash and compare by identity."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from pychecker.terms import Term, Text, quote

# clingo's order of terms.
_INFIMUM, _NUMBER, _CONSTANT, _STRING, _FUNCTION, _SUPREMUM = range(6)
_RANKS = {"#inf": _INFIMUM, "#sup": _SUPREMUM}
_WRAPS_AT = 1 << 31
_LONGEST_INTERVAL = 10_000


class Declined(Exception):
    """The program is outside what can be evaluated here."""


class Symbol:
    """`order` sorts as clingo does. Arithmetic on a `value` of `None` is undefined."""

    __slots__ = ("_text", "arguments", "name", "order", "value")

    def __init__(
        self, name: str | None, arguments: Row, order: tuple[Any, ...], value: int | None = None
    ) -> None:
        self.name = name
        self.arguments = arguments
        self.order = order
        self.value: Any = value
        self._text = ""

    def __str__(self) -> str:
        if not self._text:
            if self.name is not None:
                self._text = written(self.name, self.arguments)
            else:
                self._text = quote(self.order[1]) if self.value is None else str(self.value)
        return self._text


Row: TypeAlias = tuple[Symbol, ...]

_SYMBOLS: dict[object, Symbol] = {}


def written(name: str, arguments: Row) -> str:
    if name and not arguments:
        return name
    comma = "," if not name and len(arguments) == 1 else ""
    return f"{name}({','.join(map(str, arguments))}{comma})"


def number(value: int) -> Symbol:
    if found := _SYMBOLS.get(value):
        return found
    if not isinstance(value, int) or abs(value) >= _WRAPS_AT:
        raise Declined("a number out of range")
    return _SYMBOLS.setdefault(value, Symbol(None, (), (_NUMBER, value), value))


def function(name: str, arguments: Row = ()) -> Symbol:
    if found := _SYMBOLS.get((name, arguments)):
        return found
    rank = _FUNCTION if arguments else _RANKS.get(name, _CONSTANT)
    order = (rank, len(arguments), name, *[each.order for each in arguments])
    return _SYMBOLS.setdefault((name, arguments), Symbol(name, arguments, order))


def symbol_of(term: Term) -> Symbol:
    if isinstance(term, str):
        return function(term)
    if isinstance(term, tuple):
        return function(str(term[0]), tuple(map(symbol_of, term[1:])))
    if isinstance(term, Text):
        return _SYMBOLS.get(term) or _SYMBOLS.setdefault(
            term, Symbol(None, (), (_STRING, term.value))
        )
    return number(term)


def _quotient(left: int, right: int) -> int:
    """Rounded towards zero."""
    size = abs(left) // abs(right)
    return size if (left < 0) == (right < 0) else -size


def interval(least: int, most: int) -> list[Symbol]:
    if most - least > _LONGEST_INTERVAL:
        raise Declined("a long interval")
    return list(map(number, range(least, most + 1)))


_order = operator.attrgetter("order")

OPERATIONS: dict[str, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _quotient,
    "\\": lambda left, right: left - right * _quotient(left, right),
    "**": operator.pow,
    "&": operator.and_,
    "?": operator.or_,
    "^": operator.xor,
    "|": abs,
}
AGGREGATES: dict[str, Callable[[Iterable[Row]], Symbol]] = {
    "#count": lambda rows: number(sum(1 for _ in rows)),
    "#sum": lambda rows: number(sum([row[0].value for row in rows])),
    "#min": lambda rows: min([row[0] for row in rows], key=_order, default=function("#sup")),
    "#max": lambda rows: max([row[0] for row in rows], key=_order, default=function("#inf")),
}
