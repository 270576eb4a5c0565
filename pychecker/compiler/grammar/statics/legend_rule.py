"""Exceptions to the legend rule (704.5j)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler.parser import rule, rules, terminal
from pychecker.compiler.templates import fill
from pychecker.terms import Term


@terminal("legend_rule", lambda word: word == '"legend rule"')
def legend_rule(_words: Sequence[str]) -> Iterator[tuple[int, Term]]:
    """Words in quotation marks are one word to the parser."""
    yield 1, "legend_rule"


rules(
    "static",
    {
        "the <legend_rule> doesn't apply": "rule(all(zone(battlefield)),exempt_from_legend_rule)",
        "the <legend_rule> doesn't apply to <objects>": "rule($2,exempt_from_legend_rule)",
    },
)


@rule(
    "static",
    "if there are exactly <number> <kinds> , the <legend_rule> doesn't apply to them",
)
def exempt_while_so_many(count: int, kind: Term, _rule: str) -> Term:
    return fill(
        "while(compare(count(all($2)),eq,$1),rule(all($2),exempt_from_legend_rule))", [count, kind]
    )
