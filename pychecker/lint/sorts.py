"""Terms that are not of the sort that their place requires, such as a misspelt action."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from pychecker.language import constructs
from pychecker.language.sorts import included_sorts
from pychecker.lint.findings import Finding, did_you_mean, error
from pychecker.lint.usage import Parts, Signature, Usage, signature, tokens_of
from pychecker.solver.declarations import FILE, Declarations
from pychecker.solver.protocol import Signal
from pychecker.solver.syntax import Atom, Tokens, functions, split
from pychecker.terms import Term, arguments, name_of

ANYTHING = "Term"
_STORED = "Fact"

# A sort's constructs, each with the sorts of its arguments.
Members: TypeAlias = dict[Signature, set[tuple[str, ...]]]
# A predicate, and the position of one argument.
_Place: TypeAlias = tuple[Signature, int]
# The sorts that a term in each place may have.
_Places: TypeAlias = dict[_Place, set[str]]


class Misfit(NamedTuple):
    found: Signature
    sort: str


class Sorts:
    """Those of the ability language with those of the state. `tasks` count as instructions."""

    def __init__(self, declarations: Declarations, tasks: Iterable[Signature] = ()) -> None:
        self._own: dict[str, Members] = {"Number": {}, "Text": {}, ANYTHING: {}, _STORED: {}}
        self._includes: dict[str, set[str]] = defaultdict(set)
        self._members: dict[str, Members | None] = {}
        for sort, name, parameters, _ in constructs():
            self._add(sort, (name, *parameters))
            # A word is a construct's name, or a whole variable.
            self._add("Word", name)
            self._includes["Word"].add("Reference")
        for sort, inner in included_sorts():
            self._add(sort, inner)
        for sort, members in declarations.sorts.items():
            for member in members:
                self._add(sort, member)
        for declared in declarations.facts.values():
            self._add(_STORED, declared.pattern)
        for name, arity in set(tasks) - self._own["Instruction"].keys():
            self._add("Instruction", (name, *[ANYTHING] * arity))

    def __contains__(self, sort: str) -> bool:
        return sort in self._own

    def every_construct(self) -> set[Signature]:
        own = (members for sort, members in self._own.items() if sort != "Word")
        return {construct for members in own for construct in members}

    def members(self, sort: str) -> Members | None:
        """`None` if any term will do."""
        if sort not in self._members:
            reached = [sort]
            for outer in reached:
                reached += self._includes[outer].difference(reached)
            found: Members = defaultdict(set)
            for inner in reached:
                for construct, parameters in self._own.get(inner, {}).items():
                    found[construct] |= parameters
            is_open = ANYTHING in reached or sort not in self
            self._members[sort] = None if is_open else dict(found)
        return self._members[sort]

    def misfits(self, term: Tokens, sort: str) -> list[Misfit]:
        """The outermost parts of a term that do not fit. Variables, numbers and strings all do."""
        members = self.members(sort)
        found: list[Misfit] = []
        for name, parts in functions(term) if members is not None else ():
            construct = Signature(name, len(parts))
            ways = sorted((members or {}).get(construct, ()))
            faults = (
                [m for p in zip(parts, way, strict=True) for m in self.misfits(*p)] for way in ways
            )
            found += sorted(faults, key=len)[0] if ways else [Misfit(construct, sort)]
        return found

    def variables(self, term: Tokens, sort: str) -> Iterator[tuple[str, str]]:
        """Each variable of a term whose sort follows from the term's."""
        members = self.members(sort)
        if members is None:
            return
        if _is_variable(term):
            yield term[0], sort
        for name, parts in functions(term):
            if len(ways := members.get(Signature(name, len(parts)), ())) == 1:
                for part, inner in zip(parts, min(ways), strict=True):
                    yield from self.variables(part, inner)

    def _add(self, sort: str, member: Term) -> None:
        own = self._own.setdefault(sort, {})
        if name_of(member)[0].isupper():
            self._includes[sort].add(name_of(member))
            return
        parameters = []
        for part in arguments(member):
            if name_of(part)[0].isupper():
                parameters.append(name_of(part))
            else:
                parameters.append(status_sort(name_of(member)))
                self._add(parameters[-1], part)
        own.setdefault(Signature(name_of(member), len(parameters)), set()).add(tuple(parameters))


def status_sort(predicate: str) -> str:
    return f"status of {predicate}"


def ill_sorted(usage: Usage, declarations: Declarations, sorts: Sorts) -> Iterator[Finding]:
    declared = _declared_places(declarations, sorts)
    inferred = _inferred_places(usage, declared, sorts)
    for parts in usage.parts:
        atoms = [(atom, inferred) for atom in parts.derived] + [(a, declared) for a in parts.read]
        for atom, places in atoms:
            for found, sort in _misfits(atom, places, sorts):
                # What is stored without being declared has a finding of its own.
                if sort == _STORED or (atom.predicate == "add" and sort.startswith("status")):
                    continue
                yield error(parts.rule, "sort", *_complaint(found, sort, sorts))
            if signature(atom) == ("signal", 1):
                for name, inner in functions(atom.arguments[0].tokens):
                    if name not in set(Signal):
                        cause = f"{name}/{len(inner)} is no signal"
                        yield error(parts.rule, "sort", cause, f"They are {', '.join(Signal)}.")


def _complaint(found: Signature, sort: str, sorts: Sorts) -> tuple[str, str]:
    near = did_you_mean(found, sorts.members(sort) or ())
    if sort.startswith("status"):
        return f"{found} is no {sort}", near.strip() or f"{FILE} declares those."
    entry = found.name + f"({', '.join([ANYTHING] * found.arity)})" * bool(found.arity)
    advice = f'If it is new, add "{entry}" to `{sort} = [...]` under [sorts] in {FILE}.'
    return f"{found} is not of the sort {sort}", near + advice


def _misfits(atom: Atom, places: _Places, sorts: Sorts) -> Iterator[Misfit]:
    for position, argument in enumerate(atom.arguments):
        wanted = sorted(places.get((signature(atom), position), ()))
        yield from min((sorts.misfits(argument.tokens, s) for s in wanted), key=len, default=[])


def _declared_places(declarations: Declarations, sorts: Sorts) -> _Places:
    ways: list[tuple[str, tuple[str, ...]]] = [("add", (_STORED,)), ("del", (_STORED,))]
    ways += [(name_of(p), tuple(map(name_of, arguments(p)))) for p in declarations.derived]
    ways += [(s.name, way) for s, some in (sorts.members(_STORED) or {}).items() for way in some]
    places: _Places = defaultdict(set)
    for name, parameters in ways:
        for position, sort in enumerate(parameters):
            places[Signature(name, len(parameters)), position].add(sort)
    return dict(places)


def _inferred_places(usage: Usage, declared: _Places, sorts: Sorts) -> _Places:
    """Also, for any other argument, the sorts of the places that its terms end up in."""
    places: _Places = defaultdict(set, declared)
    derivers: dict[Signature, list[Parts]] = defaultdict(list)
    for parts in usage.parts:
        for made in set(map(signature, parts.derived)):
            derivers[made].append(parts)
    pending = list(usage.parts)
    while pending:
        for place, sort in list(_passed_on(pending.pop(), places, sorts)):
            if place not in declared and sort not in places[place]:
                places[place].add(sort)
                pending += derivers[place[0]]
    return places


def _passed_on(parts: Parts, places: _Places, sorts: Sorts) -> Iterator[tuple[_Place, str]]:
    """The places of a body whose every term the rule puts in a place of a known sort."""
    wanted = {
        pair
        for atom in parts.derived
        for position, argument in enumerate(atom.arguments)
        for sort in places.get((signature(atom), position), ())
        for pair in sorts.variables(argument.tokens, sort)
    }
    body = Counter(split(tokens_of(parts.rule), ":-")[-1] if wanted else ())
    for atom, *pooled in parts.required:
        terms = [argument.tokens for argument in atom.arguments]
        if not pooled and all(t[0] == "_" or (_is_variable(t) and body[t[0]] == 1) for t in terms):
            for position, term in enumerate(terms):
                place = signature(atom), position
                yield from ((place, sort) for variable, sort in wanted if variable == term[0])


def _is_variable(term: Tokens) -> bool:
    return len(term) == 1 and term[0][0].isupper()
