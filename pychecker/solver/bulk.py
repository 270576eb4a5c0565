"""Hands clingo many facts at once, as symbols.

A fact that is written out is parsed and checked like any rule, at a cost that grows with its
length. One that an external function returns costs a tenth of that, however long it is.
"""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

import clingo

from pychecker.solver.facts import FactTable, members

# The rule that fetches a list costs about as much as this many facts.
_SHORTEST_LIST = 5
_MOST_LISTS_KEPT = 1024

symbol_of = lru_cache(1 << 15)(clingo.parse_term)


class Lists:
    """The context of one grounding, in which `@listed(N)` is each symbol of the Nth list."""

    def __init__(self) -> None:
        self._lists: list[list[clingo.Symbol]] = []

    def listed(self, number: clingo.Symbol) -> list[clingo.Symbol]:
        return self._lists[number.number]

    def call_for(self, symbols: list[clingo.Symbol]) -> str:
        self._lists.append(symbols)
        return f"@listed({len(self._lists) - 1})"


class BulkWriter:
    """Writes the facts of one table. Those of a predicate mostly recur together, and are kept."""

    def __init__(self, table: FactTable) -> None:
        self.table = table
        self._by_pattern = lru_cache(_MOST_LISTS_KEPT)(self._grouped)

    def facts(self, mask: int, lists: Lists) -> str:
        return self._statements(mask, lists, "{0} :- {0} = {1}.\n", "{}.\n")

    def externals(self, mask: int, lists: Lists) -> str:
        return self._statements(
            mask, lists, "#external {0} : {0} = {1}. [free]\n", "#external {}. [free]\n"
        )

    def _statements(self, mask: int, lists: Lists, for_many: str, for_one: str) -> str:
        table, lines = self.table, []
        while mask:
            predicate = table.shapes[mask.bit_length() - 1][0][0]
            some = mask & table.by_predicate[predicate]
            mask ^= some
            if some.bit_count() < _SHORTEST_LIST:
                lines += [for_one.format(table.texts[number]) for number in members(some)]
            else:
                for pattern, symbols in self._by_pattern(some).items():
                    lines.append(for_many.format(pattern, lists.call_for(symbols)))
        return "".join(lines)

    def _grouped(self, mask: int) -> dict[str, list[clingo.Symbol]]:
        found = defaultdict(list)
        for number in members(mask):
            pattern, symbol = _pattern_and_symbol(self.table.texts[number])
            found[pattern].append(symbol)
        return found


@lru_cache(1 << 15)
def _pattern_and_symbol(fact: str) -> tuple[str, clingo.Symbol]:
    """The atom with variables that matches a fact, and the fact itself."""
    symbol = symbol_of(fact)
    variables = ",".join(f"V{place}" for place in range(len(symbol.arguments)))
    return f"{fact.partition('(')[0]}({variables})", symbol
