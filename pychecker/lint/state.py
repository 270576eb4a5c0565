"""The rules beside `state.toml`: what is stored but not declared, and what nothing can match."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator

from pychecker.lint.findings import Finding, did_you_mean, error, first_in_each_file
from pychecker.lint.sorts import ANYTHING, Sorts
from pychecker.lint.usage import Signature, Usage, signature, terms_in
from pychecker.solver.declarations import FILE, Declarations, Kind, Lifetime
from pychecker.solver.encodings import Rule
from pychecker.solver.syntax import Tokens, closing, functions
from pychecker.terms import Term, arguments, name_of, subterms


def undeclared(
    usage: Usage, declarations: Declarations, sorts: Sorts, local: Collection[str]
) -> Iterator[Finding]:
    """Each finding has the line that would declare it."""
    reported: set[tuple[str, Kind]] = set()
    for rule, kind, fact in _stored(usage, declarations, sorts):
        declared = declarations.facts.get(kind)
        if (rule.file, kind) in reported:
            continue
        reported.add((rule.file, kind))
        if declared is None:
            cause = f"{kind} is stored, but not declared"
            yield error(rule, "undeclared", cause, _how_to_declare(kind, fact, declarations, local))
        elif declared.lifetime is Lifetime.FIXED:
            advice = f"Move line {declared.line} of {FILE} out of [fixed]."
            yield error(rule, "lifetime", f"{kind} is stored, but is declared fixed", advice)
        elif kind.predicate in local and declared.lifetime is not Lifetime.TRANSIENT:
            advice = f"Move line {declared.line} of {FILE} to [transient]."
            yield error(rule, "lifetime", f"{kind} is local, so it cannot last", advice)


def stale(usage: Usage, declarations: Declarations, sorts: Sorts) -> Iterator[Finding]:
    stored = {kind for _, kind, _ in _stored(usage, declarations, sorts)}
    for kind, declared in declarations.facts.items():
        if kind not in stored and not declared.supplied:
            cause = f"{kind} is declared, but no rule stores it"
            advice = "Delete the line, or if Python supplies it, write `supplied = true`."
            yield Finding(FILE, declared.line, "warning", "stale", cause, advice)


def unknown_sorts(declarations: Declarations, sorts: Sorts) -> Iterator[Finding]:
    patterns = [(declared.line, declared.pattern) for declared in declarations.facts.values()]
    patterns += [(1, pattern) for pattern in declarations.derived]
    patterns += [(1, member) for members in declarations.sorts.values() for member in members]
    for line, pattern in patterns:
        for name in map(name_of, subterms(pattern)):
            if name[0].isupper() and name not in sorts:
                advice = f"Use {ANYTHING} for any term, or add the sort under [sorts]."
                yield Finding(FILE, line, "error", "sort", f"there is no sort {name}", advice)


def unmatched(usage: Usage, declarations: Declarations) -> Iterator[Finding]:
    """A term that a rule looks for, though no rule makes it and no sort has it, is misspelt."""
    made = Sorts(declarations).every_construct()
    sought: dict[Signature, list[Rule]] = defaultdict(list)
    for parts in usage.parts:
        atoms = (atom for atom in parts.derived if atom.predicate not in ("del", "forget"))
        own = {s for atom in atoms for part in atom.arguments for s in _within(part.tokens)}
        made |= own
        for term in terms_in(parts.rule) - own:
            sought[term].append(parts.rule)
    # A bare name may stand for a construct or a predicate, as in `forget(name)`.
    words = {Signature(construct.name, 0) for construct in made}
    predicates = {*usage.read, *usage.derived, *usage.deleted}
    for term in sought.keys() - made - words - predicates:
        cause = f"no rule makes the term {term}, and no sort has it"
        advice = did_you_mean(term, made) + f"If Python gives it, add it under [sorts] in {FILE}."
        yield from (
            error(rule, "unmatched", cause, advice) for rule in first_in_each_file(sought[term])
        )


def _within(term: Tokens) -> Iterator[Signature]:
    for index, token in enumerate(term):
        if token[0].islower():
            end = closing(term, index + 1) if list(term[index + 1 : index + 2]) == ["("] else index
            yield from (Signature(n, len(parts)) for n, parts in functions(term[index : end + 1]))


def _stored(
    usage: Usage, declarations: Declarations, sorts: Sorts
) -> Iterator[tuple[Rule, Kind, Term]]:
    """What each `add` names, with a guess at the sorts of its arguments."""

    def guessed(name: str, parts: list[Tokens]) -> tuple[Term, ...]:
        return (name, *(part[0] if part[0] in sorts else ANYTHING for part in parts))

    for rule, derived, *_ in usage.parts:
        added = (atom.arguments[0].tokens for atom in derived if signature(atom) == ("add", 1))
        for name, parts in (fact for term in added for fact in functions(term)):
            if name not in declarations.with_statuses or not parts:
                yield rule, Kind(name), guessed(name, parts)
                continue
            for status in functions(parts[-1]):
                yield rule, Kind(name, status[0]), (*guessed(name, parts[:-1]), guessed(*status))


def _how_to_declare(
    kind: Kind, fact: Term, declarations: Declarations, local: Collection[str]
) -> str:
    def named(pattern: Term) -> Signature:
        part = arguments(pattern)[-1] if kind.status else pattern
        return Signature(name_of(part), len(arguments(part)))

    alike = [
        d.pattern for k, d in declarations.facts.items() if bool(k.status) == bool(kind.status)
    ]
    key = f'"{_spelt(fact)}"'
    advice = f"Add `{key} = {{}}` under [transient] in {FILE}"
    if kind.predicate not in local:
        advice += (
            " if it is gone before anyone gets priority. Otherwise add"
            f" `{key} = {{ outcome = true }}` under [lasting], with false if it is only history"
        )
    return f"{did_you_mean(named(fact), set(map(named, alike)))}{advice}."


def _spelt(term: Term) -> str:
    parts = ", ".join(map(_spelt, arguments(term)))
    return f"{name_of(term)}({parts})" if parts else name_of(term)
