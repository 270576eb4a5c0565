"""The answer sets of a program, stratum by stratum, and for each way to make its choices."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, count, islice, product
from math import prod
from typing import Any, TypeAlias

from pychecker.datalog.joins import atoms_read, compiled
from pychecker.datalog.relations import (
    Pattern,
    Relation,
    Table,
    Templates,
    TooManyAtoms,
    may_unify,
    templates_of,
)
from pychecker.datalog.rules import Atom, Choice, Rule, read_rules
from pychecker.datalog.strata import Clause, Input, Stratum, stratified
from pychecker.datalog.symbols import Declined, Symbol, number, symbol_of
from pychecker.terms import Term

Interpretation: TypeAlias = defaultdict[int, int]
"""The atoms that hold, by the place of their relation."""
_Element: TypeAlias = tuple[int, int]
_Instance: TypeAlias = tuple[Symbol, Symbol, dict[_Element, int]]

# With more ways to choose than this, clingo's search does better than trying each.
_MOST_WAYS = 150
_MOST_ALTERNATIONS = 8


class Evaluator:
    """It grows with every new atom and join. Once it `is_full`, a new one should take over."""

    def __init__(self, most_joins: int = 400_000) -> None:
        self._relations: dict[tuple[str, int], Relation] = {}
        self._clauses: Table[str, list[Clause]] = Table(self._clauses_of)
        self._inputs: dict[int, dict[Pattern, Input]] = defaultdict(dict)
        self._heads: dict[int, list[tuple[Templates, Clause]]] = defaultdict(list)
        self._numbers = count()
        self._joins_left = most_joins

    @property
    def is_full(self) -> bool:
        return self._joins_left < 0

    def relation(self, name: str, arity: int) -> Relation:
        if (name, arity) not in self._relations:
            self._relations[name, arity] = Relation(name, len(self._relations))
        return self._relations[name, arity]

    def atom(self, fact: Term) -> _Element:
        """The place of its relation, and its bit there."""
        name, *arguments = fact if isinstance(fact, tuple) else (fact,)
        relation = self.relation(str(name), len(arguments))
        return relation.place, relation.bits[tuple(map(symbol_of, arguments))]

    def program(self, statements: Iterable[str]) -> list[Stratum]:
        return stratified([clause for text in statements for clause in self._clauses[text]])

    def answer_sets(self, program: list[Stratum], facts: Interpretation) -> list[Interpretation]:
        """The same one may come more than once."""
        try:
            return list(_answer_sets(program, 0, facts.copy(), count()))
        except TooManyAtoms:
            self._joins_left = -1
            raise
        except (TypeError, ZeroDivisionError) as error:
            raise Declined("undefined arithmetic") from error

    def _relation_of(self, atom: Atom) -> Relation:
        return self.relation(atom.predicate, len(atom.arguments))

    def _clauses_of(self, text: str) -> list[Clause]:
        return list(map(self._clause, read_rules(text)))

    def _clause(self, rule: Rule) -> Clause:
        # Most rules of a program never have all that they need, and so are never compiled.
        compile_once: Callable[[], Callable[..., Any]] = cache(
            lambda: compiled(rule, self._relation_of)
        )

        def join(sets: tuple[int, ...]) -> Any:
            self._joins_left -= 1
            return compile_once()(*sets)

        head = rule.head
        needed, negated, inner = (list(map(self._input, atoms)) for atoms in atoms_read(rule))
        place = self._relation_of(head).place if isinstance(head, Atom) else -1
        chooses, others = isinstance(head, Choice), negated + inner
        clause = Clause(next(self._numbers), place, chooses, needed, others, len(negated), join)
        atoms = [atom for atom, _ in head.elements] if isinstance(head, Choice) else [head]
        for atom in filter(None, atoms):
            place, templates = self._relation_of(atom).place, templates_of(atom.arguments, {})
            self._heads[place].append((templates, clause))
            for pattern, reader in self._inputs[place].items():
                if may_unify(templates, pattern.templates):
                    reader.suppliers.add(clause)
        return clause

    def _input(self, atom: Atom) -> Input:
        relation = self._relation_of(atom)
        place, pattern = relation.place, relation.pattern[templates_of(atom.arguments, {})]
        if pattern not in self._inputs[place]:
            heads = self._heads[place]
            suppliers = {clause for head, clause in heads if may_unify(head, pattern.templates)}
            self._inputs[place][pattern] = Input(place, pattern, suppliers)
        return self._inputs[place][pattern]


def _answer_sets(
    program: list[Stratum], start: int, held: Interpretation, ways: Iterator[int]
) -> Iterator[Interpretation]:
    """From that stratum on. `ways` counts the choices that have been tried."""
    for position in range(start, len(program)):
        stratum = program[position]
        if stratum.negating:
            held = _well_founded(stratum, held)
        elif stratum.recursive:
            _close(stratum, held, held)
        elif not stratum.clauses[0].chooses:
            if not _run(stratum.clauses, held):
                return
        elif (sets := _sets_read(stratum.clauses[0], held, held)) is not None:
            instances: list[_Instance] = stratum.clauses[0].results[sets]
            subsets = list(map(_subsets, instances))
            for chosen in product(*subsets):
                if next(ways) + prod(map(len, subsets)) > _MOST_WAYS:
                    raise Declined("many choices")
                extended = held.copy()
                for place, bit in chain(*chosen):
                    extended[place] |= bit
                for found in _answer_sets(program, position + 1, extended, ways):
                    if all(_is_within_bounds(instance, found) for instance in instances):
                        yield found
            return
    yield held


def _sets_read(
    clause: Clause, held: Interpretation, assumed: Interpretation
) -> tuple[int, ...] | None:
    """The atoms for each input, unless it lacks one that it needs. It negates what is `assumed`."""
    sets = []
    for place, pattern, _ in clause.needed:
        if not (atoms := held[place] & pattern.atoms):
            return None
        sets.append(atoms)
    for place, pattern, _ in clause.others:
        sets.append(assumed[place] & pattern.atoms)
    return tuple(sets)


def _run(clauses: Sequence[Clause], held: Interpretation) -> bool:
    """False if a constraint is broken."""
    for clause in clauses:
        if (sets := _sets_read(clause, held, held)) is not None and (
            derived := clause.results[sets]
        ):
            if clause.place < 0:
                return False
            held[clause.place] |= derived
    return True


def _well_founded(stratum: Stratum, held: Interpretation) -> Interpretation:
    """By alternating fixed points. If they meet, that is the only stable model."""
    assumed = held
    for _ in range(_MOST_ALTERNATIONS):
        _close(stratum, derived := held.copy(), assumed)
        if all(derived[each.place] == assumed[each.place] for each in stratum.clauses):
            return derived
        assumed = derived
    raise Declined("recursion through a negation")


def _close(stratum: Stratum, held: Interpretation, assumed: Interpretation) -> None:
    """To the least fixed point. Where one input has grown, only its new atoms are joined."""
    last: dict[Clause, tuple[int, ...]] = {}
    growing = True
    while growing:
        growing = False
        for clause in stratum.clauses:
            sets, before = _sets_read(clause, held, assumed), last.get(clause)
            if sets is None or sets == before:
                continue
            if clause in stratum.unstratified:
                raise Declined("recursion through a condition or a choice")
            last[clause] = sets
            if before:
                grown = [n for n, atoms in enumerate(sets) if atoms != before[n]]
                if len(grown) == 1:
                    n = grown[0]
                    sets = (*sets[:n], sets[n] ^ before[n], *sets[n + 1 :])
            if new := clause.results[sets] & ~held[clause.place]:
                held[clause.place] |= new
                growing = True


def _subsets(instance: _Instance) -> list[tuple[_Element, ...]]:
    least, most, elements = instance
    sizes = (n for n in range(len(elements) + 1) if least.order <= number(n).order <= most.order)
    subsets = chain.from_iterable(combinations(elements, size) for size in sizes)
    return list(islice(subsets, _MOST_WAYS + 2))


def _is_within_bounds(instance: _Instance, held: Interpretation) -> bool:
    """Another rule may have derived more of its elements than were chosen."""
    _, most, elements = instance
    return number(sum([1 for place, bit in elements if held[place] & bit])).order <= most.order
