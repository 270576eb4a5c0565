"""The facts of one state by predicate, read as `encodings/state.toml` declares them."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from pychecker.solver.declarations import Declarations, Kind
from pychecker.solver.facts import FactTable, members
from pychecker.terms import Term, arguments, name_of

_MOST_FACTS_REMEMBERED = 20_000
_MOST_INDEXES = 128


class Counted(NamedTuple):
    """A fact that counts in an outcome. `subject` is the player or object that it is about.

    `what` is the rest: `damage(2)` of `is(Object, damage(2))`, and `life(20)` of `life(P, 20)`.
    """

    kind: Kind
    subject: Term | None
    what: Term
    copies: int


class Rows:
    """To read a predicate or status that is not declared is an error."""

    def __init__(self, declarations: Declarations, table: FactTable, facts: int) -> None:
        self.declarations = declarations
        self._table = table
        self.facts = facts
        self._indexes: dict[str, dict[Term | None, list[Any]]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        # What has been looked up is cheaper to look up again than to pickle.
        return Rows, (self.declarations, self._table, self.facts)

    def of(self, predicate: str) -> list[tuple[Any, ...]]:
        """The arguments of each fact of a predicate."""
        self.declarations.require(predicate)
        return list(map(arguments, map(self._table.term, members(self._mask(predicate)))))

    def about(self, predicate: str, subject: Term | None) -> list[Any]:
        """The second argument of each fact whose first is the subject."""
        if predicate not in self._indexes:
            self.declarations.require(predicate)
            self._indexes[predicate] = _index(self._table, self._mask(predicate))
        return self._indexes[predicate].get(subject, [])

    def statuses(self, subject: Term | None, status: str) -> list[tuple[Any, ...]]:
        """The arguments of each status of that name that the subject has."""
        self.declarations.require("is", status)
        return [arguments(term) for term in self.about("is", subject) if name_of(term) == status]

    @cached_property
    def counted(self) -> dict[Term | None, list[Counted]]:
        """By subject. What is not declared counts, so that no two outcomes are wrongly merged."""
        found: dict[Term | None, list[Counted]] = defaultdict(list)
        for predicate in self._table.by_predicate.keys() - self.declarations.never_counted:
            if mask := self._mask(predicate):
                for counted in _all_counted(self.declarations, self._table, mask):
                    found[counted.subject].append(counted)
        return dict(found)

    def unlike(self, other: Rows) -> list[Term]:
        """The facts that only one of two states of a game has."""
        assert self._table is other._table
        return list(map(self._table.term, members(self.facts ^ other.facts)))

    def _mask(self, predicate: str) -> int:
        return self.facts & self._table.by_predicate.get(predicate, 0)


# Most states have the same facts of a predicate as the one before.
@lru_cache(maxsize=_MOST_INDEXES)
def _index(table: FactTable, mask: int) -> dict[Term | None, list[Any]]:
    index: dict[Term | None, list[Any]] = defaultdict(list)
    for row in map(arguments, map(table.term, members(mask))):
        index[row[0]].append(row[1])
    return index


@lru_cache(maxsize=_MOST_INDEXES)
def _all_counted(declarations: Declarations, table: FactTable, mask: int) -> list[Counted]:
    each = (_counted(declarations, table.term(number)) for number in members(mask))
    return list(filter(None, each))


@lru_cache(maxsize=_MOST_FACTS_REMEMBERED)
def _counted(declarations: Declarations, fact: Term) -> Counted | None:
    kind = declarations.kind_of(fact)
    declared = declarations.facts.get(kind)
    if declared and not declared.outcome:
        return None
    values = arguments(fact)
    if kind.status:
        values = (*values[:-1], *arguments(values[-1]))
    sorts = declared.sorts if declared else ()
    subject, copies, rest = None, 1, []
    for place, value in enumerate(values):
        sort = sorts[place] if place < len(sorts) else None
        if place == 0 and sort != "Seat" and name_of(value) in ("p", "obj"):
            subject = value
        elif sort == "Copies" and isinstance(value, int):
            copies = value
        elif not declared or sort != declared.ignoring:
            rest.append(("of_card", value) if sort == "Card" else value)
    name = kind.status or kind.predicate
    return Counted(kind, subject, (name, *rest) if rest else name, copies)
