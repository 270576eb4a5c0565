"""Where the rules read a predicate only in certain ways, a few of its facts stand for all.

Any one does if they only *test* it, as in `stacked(_, _, _)`. Those with the greatest first
argument do if they also read its *top*: `Top = #max { L : stacked(L, _, _) }, stacked(Top, A, B)`.
"""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from pychecker.solver.facts import FactTable, members
from pychecker.terms import arguments

_TEST = re.compile(r"\b(\w+)\(_(?:, ?_)*\)")
_TOP = re.compile(
    r"(?<=:- )([A-Z]\w*) = #max \{ ([A-Z]) : (\w+)\(\2(?:, _)*\) \}, \3\(\1(?:, [A-Z]\w*)*\)\.$"
)
# What is added or deleted is a term, and reads nothing.
_FUNCTOR = re.compile(r"^(?:add|del)\(\w+\(|\b(\w+)\(")
_AGGREGATE = re.compile(r"\{.*\}")
_MOST_KEPT = 4096


class _Uses(NamedTuple):
    """The names that are tested, read at the top, and used otherwise."""

    tested: frozenset[str]
    topped: frozenset[str]
    other: frozenset[str]


def representatives(table: FactTable, rules: str, read: int) -> int:
    """Facts on which the rules, one to a line, have the outputs that they have on those `read`."""
    for predicate, needs_the_top in _represented(rules):
        if facts := read & (every := table.by_predicate.get(predicate, 0)):
            read = read ^ facts | (_top(table, facts) if needs_the_top else every & -every)
    return read


def _top(table: FactTable, facts: int) -> int:
    firsts = {number: arguments(table.term(number))[0] for number in members(facts)}
    numbers = [first for first in firsts.values() if isinstance(first, int)]
    if len(numbers) < len(firsts):
        return facts
    greatest = max(numbers)
    return sum(1 << number for number, first in firsts.items() if first == greatest)


@lru_cache(_MOST_KEPT)
def _represented(rules: str) -> list[tuple[str, bool]]:
    lines = rules.splitlines()
    uses = [_uses(rule) for rule in lines if "_)" in rule]
    topped = {name for each in uses for name in each.topped}
    return [
        (name, name in topped)
        for name in sorted(topped.union(*(each.tested for each in uses)))
        if not any(name in _uses(rule).other for rule in lines if name in rule)
    ]


@lru_cache(_MOST_KEPT)
def _uses(rule: str) -> _Uses:
    topped = frozenset(name for _, _, name in _TOP.findall(rule))
    rest = _TOP.sub("", rule)
    tested = Counter(_TEST.findall(_AGGREGATE.sub("", rest)))
    return _Uses(frozenset(tested), topped, frozenset(Counter(_FUNCTOR.findall(rest)) - tested))
