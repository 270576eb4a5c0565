"""The atoms of each predicate are numbered as they turn up, so that a set of them is an integer.

Each atom is matched once against the patterns that rules have for its predicate. From then on a
join only intersects sets and looks rows up.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, Generic, TypeAlias, TypeVar

from pychecker.datalog.rules import ANONYMOUS, Expression, Function
from pychecker.datalog.symbols import Declined, Row, Symbol, function, written

Key = TypeVar("Key")
Value = TypeVar("Value")

Template: TypeAlias = "Symbol | int | tuple[str, Templates] | None"
"""A term whose variables are numbered as they come. `None` is the anonymous one."""
Templates: TypeAlias = tuple[Template, ...]

_MOST_ATOMS = 20_000


class TooManyAtoms(Declined):
    """Sets of them would be slow, and a rule may be deriving them without end."""


class Table(dict[Key, Value], Generic[Key, Value]):
    """Works out what it lacks. A hit costs no call, as it would with `functools.cache`."""

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._compute(key)
        return value


def templates_of(terms: Sequence[Expression], names: dict[str, int]) -> Templates:
    """The variables are added to `names`."""

    def template(term: Expression) -> Template:
        if isinstance(term, Function):
            return term.name, templates_of(term.arguments, names)
        if isinstance(term, str):
            return None if term == ANONYMOUS else names.setdefault(term, len(names))
        return term

    return tuple(map(template, terms))


def matches(templates: Templates, symbols: Row, values: list[Symbol]) -> bool:
    """The values of the variables are added to `values`."""
    for template, symbol in zip(templates, symbols):  # noqa: B905
        if template is None or template is symbol:
            continue
        if isinstance(template, int):
            if template == len(values):
                values.append(symbol)
            elif values[template] is not symbol:
                return False
        elif not (
            isinstance(template, tuple)
            and template[0] == symbol.name
            and len(template[1]) == len(symbol.arguments)
            and matches(template[1], symbol.arguments, values)
        ):
            return False
    return True


def filled(templates: Templates, values: Row) -> Row:
    found = []
    for template in templates:
        if isinstance(template, int):
            found.append(values[template])
        elif isinstance(template, tuple):
            found.append(function(template[0], filled(template[1], values)))
        elif template is None:
            raise Declined("an anonymous variable that nothing binds")
        else:
            found.append(template)
    return tuple(found)


def may_unify(these: Templates, those: Templates) -> bool:
    """As if no variable came twice."""
    for this, that in zip(these, those, strict=True):
        if this is that or not isinstance(this, Symbol | tuple):
            continue
        if isinstance(that, Symbol | tuple):
            (name, inner), (other, its_inner) = _parts(this), _parts(that)
            if name != other or len(inner) != len(its_inner) or not may_unify(inner, its_inner):
                return False
    return True


def _parts(template: Symbol | tuple[str, Templates]) -> tuple[object, Templates]:
    if isinstance(template, tuple):
        return template
    return template if template.name is None else template.name, template.arguments


def _bits(atoms: int) -> list[int]:
    found = []
    while atoms:
        found.append(position := atoms.bit_length() - 1)
        atoms ^= 1 << position
    return found


class Pattern:
    """The arguments of a literal, with the `atoms` that match them."""

    __slots__ = ("_indexes", "_projections", "_rows", "atoms", "templates")

    def __init__(self, templates: Templates) -> None:
        self.templates = templates
        self.atoms = 0
        self._rows: dict[int, list[Symbol]] = {}
        self._indexes: dict[tuple[int, ...], tuple[Callable[[Any], Any], dict[Any, int]]] = {}
        self._projections: dict[tuple[int, ...], Table[int, list[Any]]] = {}

    def offer(self, position: int, arguments: Row) -> None:
        row: list[Symbol] = []
        if matches(self.templates, arguments, row):
            self._rows[position] = row
            self.atoms |= (bit := 1 << position)
            for key_of, index in self._indexes.values():
                key = key_of(row)
                index[key] = index.get(key, 0) | bit

    def index(self, variables: tuple[int, ...]) -> dict[Any, int]:
        """The atoms by the values of those variables: a tuple of them, unless there is one."""
        if variables not in self._indexes:
            key_of, index = self._indexes[variables] = itemgetter(*variables), {}
            for position, row in self._rows.items():
                key = key_of(row)
                index[key] = index.get(key, 0) | 1 << position
        return self._indexes[variables][1]

    def projection(self, variables: tuple[int, ...]) -> Table[int, list[Any]]:
        """For a set of its atoms, the distinct values of those variables."""
        if variables not in self._projections:
            values_of, rows = itemgetter(*variables), self._rows
            self._projections[variables] = Table(
                lambda atoms: list({values_of(rows[each]): None for each in _bits(atoms)})
            )
        return self._projections[variables]


class Relation:
    """A predicate. `place` is where an interpretation holds its atoms, and `bits` numbers them."""

    def __init__(self, name: str, place: int) -> None:
        self.name = name
        self.place = place
        self.bits: Table[Row, int] = Table(self._add)
        self.texts: Table[int, str] = Table(lambda atom: written(name, self.atoms[atom]))
        self.atoms: list[Row] = []
        self.pattern: Table[Templates, Pattern] = Table(self._new_pattern)
        # By an argument, and the name that it must have. Most can be passed over by that.
        self._patterns: dict[tuple[int, str | None], list[Pattern]] = defaultdict(list)
        self._general: list[Pattern] = []

    def _add(self, arguments: Row) -> int:
        if len(self.atoms) >= _MOST_ATOMS:
            raise TooManyAtoms
        position = len(self.atoms)
        self.atoms.append(arguments)
        for pattern in self._general:
            pattern.offer(position, arguments)
        for place, argument in enumerate(arguments) if self._patterns else ():
            for pattern in self._patterns.get((place, argument.name), ()):
                pattern.offer(position, arguments)
        return 1 << position

    def _new_pattern(self, templates: Templates) -> Pattern:
        pattern = Pattern(templates)
        named = [
            (place, each.name if isinstance(each, Symbol) else each[0])
            for place, each in enumerate(templates)
            if isinstance(each, Symbol | tuple)
        ]
        atoms = list(enumerate(self.atoms))
        if named:
            place, name = named[-1]
            self._patterns[place, name].append(pattern)
            atoms = [atom for atom in atoms if atom[1][place].name == name]
        else:
            self._general.append(pattern)
        for position, arguments in atoms:
            pattern.offer(position, arguments)
        return pattern
