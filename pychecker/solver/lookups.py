"""Tells the facts that a slice searches through from those that it only looks up.

A fact is *about* the card of its first argument. Call a card *absent* if a step is given no fact
that mentions it. In `dealt(X), has(X, type(creature))` the second literal is a lookup: X is never
absent, so the facts about absent cards cannot be missed. In `has(X, type(creature))` alone it is a
*scan*, and all the facts that fit it must be given.

An atom may depend on missing facts, as long as it holds the absent card in a *marked* argument, and
every rule that reads it either rules that card out or passes it on to its head. The atoms with no
absent card in a marked argument are then a splitting set, which has all the outputs, choices and
constraints, and none of the missing facts.

To solve the absent cards `Apart`, outputs may depend on them too. But then one variable of each
rule must settle which absent cards it is about, so that an atom depends only on the facts about
those, and about cards that they are linked to.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import and_, or_
from typing import NamedTuple, TypeAlias

from pychecker.solver.facts import members
from pychecker.solver.variables import Atom, Rule, Scope

_FEW_CARDS = 3
# Variables that may hold an absent card, each with the scans that would stop it.
_Opened: TypeAlias = list[tuple[int, int]]


class Apart(NamedTuple):
    """The answers to the `questions` are the same whichever card asks them."""

    questions: frozenset[str]


def scans(
    rules: Sequence[Rule],
    stored: Callable[[Atom], int],
    cost: Callable[[int, int], int],
    apart: Apart | None = None,
) -> int:
    """The patterns of facts that must be given in full, as a bit mask.

    `stored` gives the bit of an atom's pattern, or 0 if none of its facts is ever left out. Where
    either of two scans would do, the one that adds fewer cards by `cost(scanned, more)` is taken.
    """
    made_up = _made_up(rules)
    scanned = 0
    while wanted := _Marks(rules, stored, made_up, scanned, cost, apart).wanted():
        # The others may turn out needless beside the dearest.
        price, dearest = max((cost(scanned, 1 << each), 1 << each) for each in members(wanted))
        scanned |= dearest if price > _FEW_CARDS else wanted
    return scanned


def _bound(pooled: list[Atom], made_up: dict[str, set[int]]) -> int:
    """The variables that a literal binds to what the facts hold."""
    each = (
        reduce(or_, [v for at, v in enumerate(atom.binds) if at not in made_up[atom.predicate]], 0)
        for atom in pooled
    )
    return reduce(and_, each)


def _made_up(rules: Sequence[Rule]) -> dict[str, set[int]]:
    """The arguments that may hold an object which a rule has put together, and so any card."""
    found: dict[str, set[int]] = defaultdict(set)
    changed = True
    while changed:
        changed = False
        for rule in rules:
            read = (atom for scope in rule.scopes for atom in scope.atoms)
            if rule.names_objects or any(found[atom.predicate] for atom in read):
                for head, condition in rule.heads:
                    positive = rule.scopes[0].positive + condition.positive
                    given = reduce(or_, [_bound(pooled, found) for pooled in positive], 0)
                    new = {at for at, held in enumerate(head.may_hold) if held & ~given}
                    changed |= not new <= found[head.predicate]
                    found[head.predicate] |= new
    return found


def _carries(rule: Rule, variable: int) -> bool:
    return all(variable & reduce(or_, head.binds, 0) for head, _ in rule.heads)


class _Marks:
    """For each marked argument, the scans that would make its mark needless."""

    def __init__(
        self,
        rules: Sequence[Rule],
        stored: Callable[[Atom], int],
        made_up: dict[str, set[int]],
        scanned: int,
        cost: Callable[[int, int], int],
        apart: Apart | None,
    ) -> None:
        self._apart = apart
        self._rules = rules
        self._stored = stored
        self._made_up = made_up
        self._scanned = scanned
        self._cost = cache(lambda more: cost(scanned, more))
        self._marks: dict[str, dict[int, int]] = defaultdict(dict)

    def wanted(self) -> int:
        """Scans for the rules that lose sight of an absent card. None, if no rule does."""
        readers = defaultdict(set)
        for number, rule in enumerate(self._rules):
            for atom in (atom for scope in rule.scopes for atom in scope.atoms):
                readers[atom.predicate].add(number)
        wanted: dict[int, int] = {}
        pending = set(range(len(self._rules)))
        while pending:
            rule = self._rules[number := pending.pop()]
            wanted[number] = 0
            opened = list(self._open_variables(rule))
            if self._apart and opened:
                is_read = any(readers[head.predicate] for head, _ in rule.heads)
                opened, wanted[number] = self._one_card(rule, opened, is_read)
            for variable, remedy in opened:
                if not _carries(rule, variable) or (rule.is_root and not self._apart):
                    wanted[number] |= remedy
                    continue
                for head, _ in rule.heads:
                    marks = self._marks[head.predicate]
                    at = next(at for at, held in enumerate(head.binds) if held & variable)
                    if remedy & ~marks.get(at, 0):
                        marks[at] = marks.get(at, 0) | remedy
                        pending |= readers[head.predicate]
        return reduce(or_, wanted.values(), 0)

    def _one_card(self, rule: Rule, opened: _Opened, is_read: bool) -> tuple[_Opened, int]:
        """The variable that is best left open, if it is to be marked; and what the rest need."""
        assert self._apart is not None
        asks = all(head.predicate in self._apart.questions for head, _ in rule.heads)

        def scans_for(some: Iterable[tuple[int, int]]) -> int:
            needed = (remedy for each, remedy in some if _carries(rule, each) or not asks)
            return reduce(or_, needed, 0)

        if rule.constrains:
            return [], reduce(or_, [remedy for _, remedy in opened])
        bound = reduce(or_, [_bound(each, self._made_up) for each in rule.scopes[0].positive], 0)
        options: list[tuple[_Opened, int]] = [
            (
                [each for each in opened if each[0] == variable and is_read],
                scans_for(self._open_variables(rule, variable)),
            )
            for variable in dict(opened)
            if variable & bound and (_carries(rule, variable) or not is_read)
        ]
        options.append(([], scans_for(opened)))
        return min(options, key=lambda option: (self._cost(option[1]), option[1].bit_count()))

    def _open_variables(self, rule: Rule, settled: int = 0) -> Iterator[tuple[int, int]]:
        """Each that may put an absent card in a marked argument, with scans that would stop it.

        Those that follow from the `settled` ones by lookups are left out.
        """
        body = rule.scopes[0]
        for scope in rule.scopes:
            doubts = [doubt for atom in scope.atoms if (doubt := self._doubt(atom))[0]]
            if not doubts:
                continue
            present, options = self._present(body, scope, settled)
            for variables, own in doubts:
                variables &= ~present
                while variables:
                    variable = variables & -variables
                    variables ^= variable
                    remedies = [remedy for bound, remedy in options if bound & variable]
                    yield variable, min([*remedies, own], key=self._cost)

    def _present(
        self, body: Scope, scope: Scope, present: int
    ) -> tuple[int, list[tuple[int, int]]]:
        """The variables that hold no absent card; and others, with scans that would make it so."""
        literals = []
        for pooled in body.positive if scope is body else body.positive + scope.positive:
            needed, remedies = zip(*map(self._doubt, pooled), strict=True)
            bound = _bound(pooled, self._made_up)
            literals.append((reduce(or_, needed), bound, reduce(or_, remedies)))
        while cleared := [each for each in literals if not each[0] & ~present]:
            literals = [each for each in literals if each[0] & ~present]
            present |= reduce(or_, [bound for _, bound, _ in cleared])
        return present, [(bound, remedy) for _, bound, remedy in literals]

    def _doubt(self, atom: Atom) -> tuple[int, int]:
        """The variables in its marked arguments, and the scans that would leave it with none."""
        remedy = self._stored(atom) & ~self._scanned
        variables = atom.may_hold[0] if remedy else 0
        for at, more in self._marks[atom.predicate].items():
            variables |= atom.may_hold[at]
            remedy |= more
        return variables, remedy
