"""Rules as plain terms, with unification, for reasoning about them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from clingo import ast


@dataclass(frozen=True, eq=False)
class Variable:
    """Equal only to itself. One with no name stands for `_`, or for arithmetic."""

    name: str = ""


#: A `Variable`, a constant as text, or a tuple of a function's name and its arguments.
Term = Any
Substitution = dict[Variable, Term]

# `not p(_)` denies every p, so it must not be taken for `not p(X)` with some X.
_EVERY = "_"


class Literal(NamedTuple):
    positive: bool
    atom: Term

    @property
    def predicate(self) -> str:
        name: str = self.atom[0]
        return name


class Reading(NamedTuple):
    """An atom that a rule reads, and the literals that hold wherever it makes a difference."""

    atom: Term
    context: tuple[Literal, ...]


class Rule(NamedTuple):
    """A rule without pools. `body` has its plain literals: what must hold for it to fire."""

    heads: tuple[Term, ...]
    body: tuple[Literal, ...]
    readings: tuple[Reading, ...]
    #: It has one head that is not a choice.
    is_normal: bool
    #: It is normal, and `body` is enough for it to fire.
    is_plain: bool


class Reader:
    """Reads text. Whatever one reader reads shares its named variables."""

    def __init__(self) -> None:
        self._named: dict[str, Variable] = {}
        self.has_arithmetic = False

    def rules(self, text: str) -> list[Rule]:
        parsed: list[ast.AST] = []
        ast.parse_string(text, parsed.append)
        found = (each for each in parsed if each.ast_type == ast.ASTType.Rule)
        return [self._rule(rule) for pooled in found for rule in pooled.unpool()]

    def _rule(self, rule: ast.AST) -> Rule:
        self.has_arithmetic = False
        body = tuple(self._plain(rule.body))
        readings = [Reading(_any_instance(literal.atom), body) for literal in body]
        compounds = [part for part in rule.body if not _is_plain(part)]
        heads = tuple(literal.atom for literal in self._plain([rule.head]))
        is_normal = bool(heads)
        if rule.head.ast_type != ast.ASTType.Literal:
            heads = tuple(self._atom(atom) for atom in _within(rule.head, "SymbolicAtom"))
            compounds.append(rule.head)
        for compound in compounds:
            readings += self._readings(compound, body)
        is_plain = is_normal and not compounds and not self.has_arithmetic
        return Rule(heads, body, tuple(readings), is_normal, is_plain)

    def _readings(self, compound: ast.AST, body: tuple[Literal, ...]) -> Iterator[Reading]:
        """In an aggregate or a conditional literal, an element's condition holds too."""
        elements = list(_within(compound, "ConditionalLiteral", "BodyAggregateElement"))
        for element in elements or [compound]:
            context = (*body, *self._plain(element.condition if elements else ()))
            for atom in _within(element, "SymbolicAtom"):
                yield Reading(self._atom(atom), context)

    def _plain(self, parts: Iterable[ast.AST]) -> Iterator[Literal]:
        for part in filter(_is_plain, parts):
            if part.atom.ast_type != ast.ASTType.BooleanConstant:
                positive = part.sign == ast.Sign.NoSign
                yield Literal(positive, self._atom(part.atom, positive))

    def _atom(self, atom: ast.AST, positive: bool = True) -> Term:
        if atom.ast_type == ast.ASTType.Comparison:
            signs = " ".join(str(guard.comparison) for guard in atom.guards)
            terms = (atom.term, *(guard.term for guard in atom.guards))
            return (f"comparison {signs}", *(self._term(term, positive) for term in terms))
        term = self._term(atom.symbol, positive)
        return term if isinstance(term, tuple) else (term,)

    def _term(self, term: ast.AST, positive: bool) -> Term:
        match term.ast_type:
            case ast.ASTType.Variable if term.name == "_":
                return Variable() if positive else _EVERY
            case ast.ASTType.Variable:
                return self._named.setdefault(term.name, Variable(term.name))
            case ast.ASTType.SymbolicTerm:
                return str(term.symbol)
            case ast.ASTType.Function if term.name and not term.arguments:
                return term.name
            case ast.ASTType.Function:
                return (term.name, *(self._term(each, positive) for each in term.arguments))
        self.has_arithmetic = True
        return Variable()


def _is_plain(part: ast.AST) -> bool:
    atoms = (ast.ASTType.SymbolicAtom, ast.ASTType.Comparison, ast.ASTType.BooleanConstant)
    return (
        part.ast_type == ast.ASTType.Literal
        and part.sign != ast.Sign.DoubleNegation
        and part.atom.ast_type in atoms
    )


def _within(node: ast.AST, *kinds: str) -> Iterator[ast.AST]:
    """The outermost nodes of these kinds."""
    if node.ast_type.name in kinds:
        yield node
        return
    for key in node.child_keys:
        child = getattr(node, key)
        for each in [child] if isinstance(child, ast.AST) else child or ():
            yield from _within(each, *kinds)


def _any_instance(term: Term) -> Term:
    if isinstance(term, tuple):
        return (term[0], *map(_any_instance, term[1:]))
    return Variable() if term == _EVERY else term


def variables(term: Term) -> set[Variable]:
    """Of a term, or of any nest of tuples."""
    if isinstance(term, tuple):
        return {variable for part in term for variable in variables(part)}
    return {term} if isinstance(term, Variable) else set()


def substituted(term: Term, substitution: Substitution) -> Term:
    """A term, or any nest of tuples, with the substitution applied."""
    if isinstance(term, Variable):
        return substituted(substitution[term], substitution) if term in substitution else term
    if not isinstance(term, tuple):
        return term
    parts = [substituted(part, substitution) for part in term]
    return tuple(parts) if type(term) is tuple else type(term)(*parts)


def renamed(term: Term) -> Term:
    """A copy with variables of its own."""
    return substituted(term, {each: type(each)(each.name) for each in variables(term)})


def unify(
    left: Term, right: Term, given: Substitution, fixed: Collection[Variable] = ()
) -> Substitution | None:
    """The substitution extended so that the two are equal, binding none of the `fixed`."""
    found, pairs = dict(given), [(left, right)]
    while pairs:
        one, other = (_resolved(term, found) for term in pairs.pop())
        if not isinstance(one, Variable) or one in fixed:
            one, other = other, one
        if one is other:
            continue
        if isinstance(one, Variable) and one not in fixed:
            if one in variables(substituted(other, found)):
                return None
            found[one] = other
        elif isinstance(one, tuple) and isinstance(other, tuple) and len(one) == len(other):
            pairs += zip(one, other, strict=True)
        elif one != other:
            return None
    return found


def _resolved(term: Term, substitution: Substitution) -> Term:
    while isinstance(term, Variable) and term in substitution:
        term = substitution[term]
    return term
