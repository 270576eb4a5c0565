"""Numbers, symbols and other single words.

<number>    "three", "3": an int
<count>     also "a", "X" and "that many": an Amount
<quantity>  "up to two", "any number of": a Quantity
<bound>     "three or more", "at least 2": a (Comparison, Amount) pair
<mana>      "{2}{G}": a dict from Symbol to how many
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from pychecker.compiler import printed
from pychecker.compiler.parser import rule, rules, terminal
from pychecker.compiler.scope import Refusal, Scope
from pychecker.terms import Term

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty"""
NUMBER_WORDS = {word: value for value, word in enumerate(_UNITS.split())}
NUMBER_WORDS |= {"thirty": 30, "forty": 40, "fifty": 50, "ninety-nine": 99}


@terminal("number", lambda word: word.isdigit() or word.lower() in NUMBER_WORDS)
def number(words: Sequence[str]) -> Iterator[tuple[int, int]]:
    value = printed.number(words[0]) if words[0].isdigit() else NUMBER_WORDS.get(words[0].lower())
    if value is not None:
        yield 1, value
        if [word.lower() for word in words[1:2]] == ["hundred"]:
            yield 2, value * 100


@terminal("mana", lambda word: word[0] == "{")
def mana(words: Sequence[str]) -> Iterator[tuple[int, dict[Term, int]]]:
    length = 0
    while length < len(words) and words[length][0] == "{" and printed.mana_symbols(words[length]):
        length += 1
    if length:
        yield length, printed.mana_symbols("".join(words[:length])) or {}


def _pair(word: str, sign: str) -> Iterator[tuple[int, list[tuple[int, Term]]]]:
    found = re.fullmatch(rf"({sign})([0-9]{{1,6}}|x)/({sign})([0-9]{{1,6}}|x)", word.lower())
    if found:
        sides = (found.group(1, 2), found.group(3, 4))
        yield 1, [(-1 if s == "-" else 1, n if n == "x" else int(n)) for s, n in sides]


@terminal("signed_pair", lambda word: "/" in word)
def signed_pair(words: Sequence[str]) -> Iterator[tuple[int, list[tuple[int, Term]]]]:
    return _pair(words[0], "[+-]")


@terminal("unsigned_pair", lambda word: "/" in word)
def unsigned_pair(words: Sequence[str]) -> Iterator[tuple[int, list[tuple[int, Term]]]]:
    return _pair(words[0], "")


@rule("x", "x")
def x(scope: Scope) -> Term:
    if scope.x is None:
        raise Refusal("X is not defined")
    return scope.x


@rule("boost", "<signed_pair>")
@rule("size", "<unsigned_pair>")
def power_and_toughness(scope: Scope, sides: list[tuple[int, Term]]) -> list[Term]:
    """ "+1/-X" and "2/2", as two amounts."""

    def amount(sign: int, size: Term) -> Term:
        if isinstance(size, int):
            return sign * size
        bonus: Term = ("not_below_zero", x(scope))  # 107.1b
        return bonus if sign > 0 else ("times", -1, bonus)

    return [amount(*side) for side in sides]


@rule("that_much", "that (much|many)")
def that_much(scope: Scope) -> Term:
    if scope.that_much is None:
        raise Refusal('"that much" without an amount')
    return scope.that_much


rules(
    "count",
    {
        "a|an": "1",
        "<number>": "$1",
        "<x>": "$1",
        "<that_much>": "$1",
        "twice <count>": "times(2,$1)",
        "<number> times <count>": "times($1,$2)",
        "<x> plus <number>": "plus($1,$2)",
        "<that_much> plus <number>": "plus($1,$2)",
    },
)

rules(
    "quantity",
    {
        "<count>": "exactly($1)",
        "up to <count>": "up_to($1)",
        "any number of": "any_number",
        "one or two": "between(1,2)",
        "one , two , or three": "between(1,3)",
    },
)

rules(
    "bound",
    {
        "<count> or (more|greater)": "(ge,$1)",
        "<count> or (less|fewer)": "(le,$1)",
        "at least <count>": "(ge,$1)",
        "(more|greater) than <count>": "(gt,$1)",
        "(less|fewer) than <count>": "(lt,$1)",
        "exactly <count>": "(eq,$1)",
        "no": "(eq,0)",
    },
)

rules(
    "comparison",
    {
        "equal to": "eq",
        "less than": "lt",
        "less than or equal to|equal to or less than": "le",
        "greater than": "gt",
        "greater than or equal to|equal to or greater than": "ge",
    },
)

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
rules("ordinal", {word: str(value) for value, word in enumerate(_ORDINALS.split(), 1)})
rules("color", printed.COLORS)
