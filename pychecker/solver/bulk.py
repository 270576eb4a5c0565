"""Hands clingo many facts at once, as symbols.

A fact that is written out is parsed and checked like any rule, at a cost that grows with its
length. One that an external function returns costs a tenth of that, however long it is.
"""

from __future__ import annotations

from functools import lru_cache

import clingo

from pychecker.solver.facts import FactTable, members

# The rule that fetches a list costs about as much as this many facts, or characters of them.
_SHORTEST_LIST = 5
_MOST_CHARACTERS = 200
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
        self._listed = lru_cache(_MOST_LISTS_KEPT)(self._as_list)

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
            if listed := self._listed(some):
                lines.append(for_many.format(listed[0], lists.call_for(listed[1])))
            else:
                lines += [for_one.format(table.texts[number]) for number in members(some)]
        return "".join(lines)

    def _as_list(self, mask: int) -> tuple[str, list[clingo.Symbol]] | None:
        """The atom that matches one predicate's facts, and those. None, if text is cheaper."""
        texts = [self.table.texts[number] for number in members(mask)]
        if len(texts) < _SHORTEST_LIST and sum(map(len, texts)) <= _MOST_CHARACTERS:
            return None
        symbols = list(map(symbol_of, texts))
        # A predicate has one arity, which the lint sees to.
        variables = ",".join(f"V{place}" for place in range(len(symbols[0].arguments)))
        return f"{symbols[0].name}({variables})", symbols


def written(task_fact: str, lists: Lists) -> str:
    """A long instruction is parsed only once."""
    if len(task_fact) <= _MOST_CHARACTERS:
        return task_fact
    return f"task(T) :- task(T) = {lists.call_for([symbol_of(task_fact[:-2])])}.\n"
