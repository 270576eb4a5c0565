"""Keyword abilities (702).

<keyword>        with its cost or number: a list of Ability, starting with the keyword's marker
<keyword_name>   any keyword's name: a Keyword
<plain_keyword>  one that the encodings know directly: a Keyword
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from pychecker.compiler.build import (
    named,
    substitute,
    unzoned,
    uses,
    without_unread_names,
)
from pychecker.compiler.keyword_table import KEYWORDS, PLAIN_KEYWORDS
from pychecker.compiler.parser import Deferred, read, rule, rules, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term

rules("plain_keyword", {name: name.replace(" ", "_") for name in PLAIN_KEYWORDS})
rules("keyword_name", {"<plain_keyword>": "$1", "<other_keyword>": "$1"})


_FIRST_WORDS = {name.split()[0] for name in KEYWORDS}


@terminal("other_keyword", lambda word: word.lower() in _FIRST_WORDS)
def other_keyword(words: Sequence[str]) -> Iterator[tuple[int, Term]]:
    for length in (1, 2)[: len(words)]:
        name = " ".join(words[:length]).lower()
        if name in KEYWORDS:
            yield length, named(name)


@rule("keyword", "<plain_keyword>")
def plain_keyword(keyword: Term) -> list[Term]:
    return [("keyword", keyword)]


def marker(name: str) -> Term:
    """The ability that says that an object has this keyword."""
    return ("keyword", named(name))


def spelt_out(scope: Scope, name: str, *lines: str) -> list[Term]:
    """A keyword's marker, then the abilities that it stands for, given in Oracle wording."""
    abilities = [marker(name)]
    for line in lines:
        abilities += read("line", line, Scope(scope.source, scope.line))
    return abilities


def stands_for(name: str, *lines: str) -> None:
    """Register a keyword by its abilities. `N` in them is the number that follows the keyword."""

    def build(scope: Scope, number: int | None = None) -> list[Term]:
        return spelt_out(scope, name, *(re.sub(r"\bN\b", str(number), t) for t in lines))

    takes_number = any(re.search(r"\bN\b", line) for line in lines)
    rule("keyword", f"{name} <number>" if takes_number else name)(build)


@rule("keyword_cost", "<@mana_cost>", "— <@cost> [.]")
def keyword_cost(scope: Scope, cost: Deferred) -> Term:
    with scope.setting(mentions=(), resolving=False, zone=None, x=None, actor="you"):
        return without_unread_names(cost())


def with_cost(scope: Scope, name: str, cost: Term, line: str) -> list[Term]:
    """A keyword's abilities, with its cost in the place of `{0}` in their wording."""
    # Variables in the cost must not collide with those of the wording.
    inner = Scope(scope.source, scope.line, variable_count=scope.variable_count)
    abilities = read("line", line, inner)
    return [marker(name), *(substitute(a, ("mana", "generic", 0), cost) for a in abilities)]


def costs(name: str, line: str) -> None:
    """Register a keyword that is followed by a cost, which stands for `{0}` in the line."""

    def build(scope: Scope, cost: Term) -> list[Term]:
        return with_cost(scope, name, cost, line)

    rule("keyword", f"{name} <keyword_cost>")(build)


@rule("keyword", "enchant <kind>", "enchant <player_kind>")
def enchant(kind: Term) -> list[Term]:
    return [marker("enchant"), ("enchant", kind)]


rules(
    "protected_from",
    {
        "<adjective>": "$1",
        "everything": "anything",
        "(all colors|each color)": "non(colorless)",
        "the chosen player": "controlled_by(chosen_player)",  # 702.16k
    },
)


@rule("protected_from", "<kinds>")
def protected_from(kind: Term) -> Term:
    return unzoned(kind)


rules("from_quality", {"from <protected_from>": "$1"})


@rule("keyword", "protection <from_quality+and>")
def protection(scope: Scope, qualities: list[Term]) -> list[Term]:
    # A granted ability would look for the choice on its new holder.
    chosen = any(uses(quality, "has_chosen", "chosen_player") for quality in qualities)
    require(not chosen or (scope.subject == "self" and not scope.resolving), "whose choice?")
    return [marker("protection"), *(("protection", quality) for quality in qualities)]


@rule("keyword", "devoid")
def devoid() -> list[Term]:
    return [marker("devoid"), ("defining", "become_colorless")]


@rule("keyword", "changeling")
def changeling() -> list[Term]:
    return [marker("changeling"), ("defining", "every_creature_type")]
