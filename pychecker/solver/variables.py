"""A rule as the variables in each argument of its atoms, for following objects through it.

A set of variables is a bit mask. The card of an `obj(Card, Incarnation)` term counts as one more
variable, so that a rule which makes up an object differs from one which passes it on.
"""

from __future__ import annotations

import pickle
from collections.abc import Callable, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from pychecker.disk_cache import DiskCache
from pychecker.solver import syntax
from pychecker.solver.protocol import OUTPUTS

ANONYMOUS = 1
_OBJECT = "obj"
_MOST_RULES_KEPT = 1 << 12


class Atom(NamedTuple):
    """By argument: the variables that it `binds` for certain, and those that it `may_hold`."""

    predicate: str
    binds: tuple[int, ...]
    may_hold: tuple[int, ...]
    written: syntax.Atom


class Scope(NamedTuple):
    """A body, or the condition of an element. `positive` has each literal as its pooled atoms."""

    positive: list[list[Atom]]
    atoms: list[Atom]


class Rule(NamedTuple):
    """Each of the `heads` comes with its condition. The first of the `scopes` is the body."""

    heads: list[tuple[Atom, Scope]]
    scopes: list[Scope]
    is_root: bool
    constrains: bool
    """Whether it is a choice or a constraint."""
    names_objects: bool

    def showing(self, predicates: Set[str]) -> Rule:
        """As if these were outputs."""
        shows = any(head.predicate in predicates for head, _ in self.heads)
        return self._replace(is_root=True) if shows else self


class ParsedRules:
    """Keeps the (file, line, text) rules on disk, as parsing one takes longer than grounding it."""

    def __init__(self, rules: Sequence[tuple[str, int, str]], disk: DiskCache) -> None:
        self._rules = rules
        self._disk = disk
        self._files: dict[str, dict[str, bytes]] = {}

    def of(self, file: str, text: str) -> Rule:
        """The text may be another than the file has, as a mutant's is."""
        if file not in self._files and self._disk.is_kept:
            name = f"variables-{file.removesuffix('.lp').replace('/', '-')}"
            self._files[file] = self._disk.get(name, lambda: self._pickled(file))
        pickled = self._files.get(file, {}).get(text)
        return _unpickled(pickled) if pickled else variables_of(text)

    def _pickled(self, file: str) -> dict[str, bytes]:
        texts = (text for each, _, text in self._rules if each == file)
        return {text: pickle.dumps(variables_of(text)) for text in texts}


_unpickled: Callable[[bytes], Rule] = lru_cache(_MOST_RULES_KEPT)(pickle.loads)


@lru_cache(_MOST_RULES_KEPT)
def variables_of(text: str) -> Rule:
    (statement,) = syntax.statements(text)
    tokens, bits = statement.tokens, {"_": ANONYMOUS}
    heads, _, constrains = syntax.read_rule(tokens)

    def mask(names: Set[str]) -> int:
        return sum(bits.setdefault(name, 1 << len(bits)) for name in names)

    def atom(written: syntax.Atom) -> Atom:
        binds, may_hold = [], []
        for argument in written.arguments:
            cards, rest = _objects_apart(argument.tokens)
            # The tokens of a pool are those of all its alternatives.
            certain = argument.variables | (set() if argument.unpooled else cards)
            binds.append(mask(certain) & ~ANONYMOUS)
            may_hold.append(mask(cards | (argument.variables | {"_"}) & rest))
        return Atom(written.predicate, tuple(binds), tuple(may_hold), written)

    def scope(conjunction: syntax.Conjunction) -> Scope:
        positive = [list(map(atom, pooled)) for pooled in conjunction.required]
        other = map(atom, conjunction.other)
        return Scope(positive, [*(each for pooled in positive for each in pooled), *other])

    conditions = [scope(head.condition) for head in heads]
    derived = [
        (atom(each), condition)
        for head, condition in zip(heads, conditions, strict=True)
        for each in head.atoms
    ]
    return Rule(
        derived,
        [*map(scope, syntax.scopes(tokens)), *(each for each in conditions if each.atoms)],
        constrains or any(head.predicate in OUTPUTS for head, _ in derived),
        constrains,
        _OBJECT in tokens,
    )


def _objects_apart(term: syntax.Tokens) -> tuple[set[str], set[str]]:
    """The card of each object that a term spells out, and the tokens outside those objects."""
    cards, rest = set[str](), set[str]()
    while _OBJECT in term:
        start = term.index(_OBJECT)
        end = syntax.closing(term, start + 1)
        card = syntax.split(term[start + 2 : end], ",")[0]
        is_one = ";" not in term[start:end] and {"_", ".."}.isdisjoint(card)
        cards.add(f"{_OBJECT} {''.join(card)}" if is_one else "_")
        rest.update(term[:start])
        term = term[end + 1 :]
    return cards, rest.union(term)
