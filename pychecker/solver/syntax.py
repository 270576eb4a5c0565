"""Just enough of clingo's syntax to see which atoms a rule reads and derives.

clingo's own syntax tree takes seconds to walk from Python. This reader never judges a rule: what it
cannot make sense of goes to clingo unchanged, which reports it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

Tokens = Sequence[str]

_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|%\*(?s:.*?)\*%|%.*|\.\.|:-|[!<>]=|#?[\w\']+|\S')
_NAME = re.compile(r"_*[a-z]")
# For slicing, a string is as good as a constant.
_NAME_OR_STRING = re.compile(r'_*[a-z]|"')
_VARIABLE = re.compile(r"_*[A-Z]")
_OPERATORS = ("+", "-", "*", "/", "\\", "|", "..")


class Statement(NamedTuple):
    """One rule or directive, without comments, on one line."""

    line: int
    text: str
    tokens: Tokens


class Argument(NamedTuple):
    """What a term is made of. `top` is its outermost name, or empty if it has none."""

    top: str
    names: frozenset[str]
    variables: frozenset[str]
    tokens: Tokens
    unpooled: tuple[Argument, ...] = ()
    """If the tokens hold a pool: what stands within the outer brackets in this alternative."""

    def as_function(self) -> tuple[str, Sequence[Argument]]:
        """Its name and arguments. The name is empty unless it is a function or a constant."""
        if self.top and (self.unpooled or len(self.tokens) == 1):
            return self.top, self.unpooled
        if self.top:
            return self.top, next(_argument_lists(self.tokens[2:-1]))
        if len(self.unpooled) == 1 and self.tokens[0] == "(":
            bracketed = closing(self.tokens, 0) == len(self.tokens) - 1
            return self.unpooled[0].as_function() if bracketed else ("", ())
        return "", ()


class Atom(NamedTuple):
    predicate: str
    arguments: tuple[Argument, ...]


class Conjunction(NamedTuple):
    """`required` holds each positive literal as its pooled alternatives; `other` the rest."""

    required: list[list[Atom]]
    other: list[Atom]


class Head(NamedTuple):
    atoms: list[Atom]
    condition: Conjunction


def statements(source: str) -> Iterator[Statement]:
    """Split a file at its full stops."""
    tokens: list[str] = []
    text: list[str] = []
    line, counted, end = 1, 0, 0
    for match in _TOKEN.finditer(source):
        token = match[0]
        if token[0] == "%":
            continue
        if not tokens:
            line += source.count("\n", counted, match.start())
            counted = match.start()
        text.append(" " + token if tokens and match.start() > end else token)
        end = match.end()
        if token == ".":
            yield Statement(line, "".join(text), tokens)
            tokens, text = [], []
        else:
            tokens.append(token)
    if tokens:
        yield Statement(line, "".join(text), tokens)


def split(tokens: Tokens, *separators: str) -> list[Tokens]:
    """Split at the separators that stand outside all brackets."""
    parts: list[Tokens] = []
    depth = start = 0
    for index, token in enumerate(tokens):
        if token in ("(", "{"):
            depth += 1
        elif token in (")", "}"):
            depth -= 1
        elif depth == 0 and token in separators:
            parts.append(tokens[start:index])
            start = index + 1
    return [*parts, tokens[start:]]


def read_rule(tokens: Tokens) -> tuple[list[Head], Conjunction, bool]:
    """A rule's heads and body, and whether it can rule answer sets in or out."""
    return _read_rule(tuple(tokens))


# The lint reads every rule again, and a second copy of the encodings is mostly the same rules.
@lru_cache(maxsize=20_000)
def _read_rule(tokens: Tokens) -> tuple[list[Head], Conjunction, bool]:
    head, *rest = split(tokens, ":-")
    body = _conjunction(rest[0] if rest else ())
    is_choice = "{" in head
    elements = split(_inside_braces(head) if is_choice else head, ";")
    heads = []
    for element in elements:
        first, *conditions = split(element, ":")
        heads.append(Head(_atoms(first), _conjunction(conditions[-1] if conditions else ())))
    return heads, body, is_choice or len(heads) > 1 or not heads[0].atoms


def equated(tokens: Tokens) -> dict[str, list[Argument | None]]:
    """For each variable in an equation of a rule's body, what the other side can be made of.

    `None` stands for an aggregate with equations of its own, which could yield anything.
    """
    found: dict[str, list[Argument | None]] = {}
    for literal in split(split(tokens, ":-")[-1], ",", ";") if "=" in tokens else ():
        sides = split(literal, "=")
        if len(sides) == 2 and len(split(literal, ":")) == 1:
            for side, other in (sides, sides[::-1]):
                for variable in filter(_VARIABLE.match, () if "{" in side else side):
                    found.setdefault(variable, []).append(_yielded(other))
    return found


def is_number(term: Tokens) -> bool:
    """Whether a term is arithmetic or a count, so that it holds no names."""
    return bool(term) and (term[0] in ("#count", "#sum") or len(split(term, *_OPERATORS)) > 1)


def _yielded(term: Tokens) -> Argument | None:
    if is_number(term):
        term = ()
    elif "{" in term:
        if "=" in term:
            return None
        term = [token for part in split(_inside_braces(term), ";") for token in split(part, ":")[0]]
    names = frozenset(filter(_NAME_OR_STRING.match, term))
    return Argument("", names, frozenset(filter(_VARIABLE.match, term)), term)


def scopes(tokens: Tokens) -> list[Conjunction]:
    """A rule's plain body literals; then each conditional literal and element of an aggregate."""
    _, *rest = split(tokens, ":-")
    return _scopes(rest[0] if rest else ())


def _scopes(tokens: Tokens) -> list[Conjunction]:
    found = [outer := Conjunction([], [])]
    for group in split(tokens, ";"):
        plain, *conditions = split(group, ":")
        literals = split(plain, ",")
        if conditions:
            found.append(_conditional(literals.pop(), conditions[0]))
        for literal in literals:
            if "{" in literal:
                found += _elements(literal)
            elif literal and literal[0] == "not":
                outer.other.extend(_atoms([token for token in literal if token != "not"]))
            elif alternatives := _atoms(literal):
                outer.required.append(alternatives)
    return found


def _conjunction(tokens: Tokens) -> Conjunction:
    outer, *inner = _scopes(tokens)
    return Conjunction(outer.required, outer.other + [a for each in inner for a in _all_of(each)])


def _all_of(conjunction: Conjunction) -> list[Atom]:
    required, other = conjunction
    return [atom for alternatives in required for atom in alternatives] + other


def _conditional(literal: Tokens, condition: Tokens) -> Conjunction:
    required, other = _conjunction(condition)
    return Conjunction(required, _all_of(_conjunction(literal)) + other)


def _elements(aggregate: Tokens) -> Iterator[Conjunction]:
    # The elements of a bare {...} start with a literal; those of #count{...} with a tuple.
    has_tuples = aggregate[aggregate.index("{") - 1].startswith(("#", "+"))
    for element in split(_inside_braces(aggregate), ";"):
        first, *conditions = split(element, ":")
        yield _conditional(() if has_tuples else first, conditions[0] if conditions else ())


def _inside_braces(tokens: Tokens) -> Tokens:
    return tokens[tokens.index("{") + 1 : tokens.index("}") if "}" in tokens else None]


def _is_function(tokens: Tokens) -> bool:
    if not tokens or not _NAME.match(tokens[0]):
        return False
    return len(tokens) == 1 or (tokens[1] == "(" and closing(tokens, 1) == len(tokens) - 1)


def closing(tokens: Tokens, opening: int) -> int:
    depth = 0
    for index in range(opening, len(tokens)):
        depth += (tokens[index] == "(") - (tokens[index] == ")")
        if depth == 0:
            return index
    return len(tokens)


def _atoms(tokens: Tokens) -> list[Atom]:
    """The atoms that a literal stands for once unpooled; none if it is a comparison."""
    if not _is_function(tokens):
        return []
    if len(tokens) == 1:
        return [Atom(tokens[0], ())]
    return [Atom(tokens[0], arguments) for arguments in _argument_lists(tokens[2:-1])]


def functions(term: Tokens) -> Iterator[tuple[str, list[Tokens]]]:
    """The name and arguments of each function that a term stands for once unpooled."""
    if _is_function(term) and len(term) == 1:
        yield term[0], []
    elif _is_function(term):
        yield from ((term[0], split(pooled, ",")) for pooled in split(term[2:-1], ";"))
    elif term and term[0] == "(" and closing(term, 0) == len(term) - 1:
        for alternative in split(term[1:-1], ";"):
            yield from functions(alternative)


def _argument_lists(tokens: Tokens) -> Iterator[tuple[Argument, ...]]:
    for pooled in split(tokens, ";"):
        yield from product(*(_unpooled(term) for term in split(pooled, ",")))


def _unpooled(term: Tokens) -> list[Argument]:
    top = term[0] if _is_function(term) else ""
    if ";" not in term:
        names = frozenset(filter(_NAME_OR_STRING.match, term))
        return [Argument(top, names, frozenset(filter(_VARIABLE.match, term)), term)]
    opening = term.index("(")
    end = closing(term, opening)
    around = _unpooled([*term[:opening], *term[end + 1 :]])
    return [
        Argument(
            top,
            outer.names.union(*(part.names for part in inner)),
            outer.variables.union(*(part.variables for part in inner)),
            term,
            inner,
        )
        for outer in around
        for inner in _argument_lists(term[opening + 1 : end])
    ]
