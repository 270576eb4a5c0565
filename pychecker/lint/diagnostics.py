"""Faults in a copy of the encodings that can be found without running a scenario."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import clingo

from pychecker.lint import state
from pychecker.lint.findings import Finding, did_you_mean, error, first_in_each_file, warning
from pychecker.lint.headers import complaints, interface
from pychecker.lint.sorts import Sorts, ill_sorted
from pychecker.lint.usage import Signature, Usage, signature
from pychecker.solver.analysis import CONSTANT
from pychecker.solver.declarations import Declarations, load_declarations
from pychecker.solver.encodings import Encodings, Rule, encodings_from, read_sources
from pychecker.solver.protocol import OUTPUTS

_MESSAGE = re.compile(r"<block>:(\d+):[\d:-]+ \w+: (.*)")
_UNSAFE = re.compile(r"note: '(\w+)' is unsafe")


class _Examined(NamedTuple):
    encodings: Encodings
    usage: Usage
    declarations: Declarations
    sorts: Sorts


def load_checked(directory: Path) -> Encodings:
    """Read a user's copy of the rules, raising its first error."""
    sources = tuple(read_sources(directory).items())
    return _checked(directory, sources, load_declarations(directory))


@lru_cache(maxsize=2)
def _checked(directory: Path, sources: tuple[tuple[str, str], ...], _: Declarations) -> Encodings:
    """Each call of the API asks anew, and a copy that is unchanged need not be linted again."""
    examined, errors = _examine(directory, dict(sources))
    if examined is not None and not errors:
        return examined.encodings
    first = errors[0]
    if len(errors) > 1:
        more = f"`pychecker rules lint --encodings {directory}` lists all {len(errors)} errors."
        first = first._replace(suggestion=f"{first.suggestion}\n  {more}")
    raise first.as_error(directory)


def diagnose(directory: Path) -> list[Finding]:
    """Every finding, in file order. A syntax error hides the findings that need whole rules."""
    sources = read_sources(directory)
    examined, errors = _examine(directory, sources)
    if examined is None:
        return errors
    headers = _stale_headers(examined.usage, sources, _supplied(examined.declarations))
    return sorted({*errors, *_warnings(examined), *headers})


def loose_ends(encodings: Encodings) -> set[Finding]:
    """What a lost rule or literal can leave behind: names read or derived in vain, or no guard."""
    examined = _examined(encodings)
    usage, supplied = examined.usage, _supplied(examined.declarations)
    undefined = _undefined(usage, supplied, encodings.declared)
    return {*undefined, *_unhandled_tasks(usage), *_warnings(examined)}


def _examined(encodings: Encodings) -> _Examined:
    usage = Usage(encodings.rules)
    declarations = load_declarations(encodings.directory)
    return _Examined(encodings, usage, declarations, Sorts(declarations, usage.handled))


def _warnings(examined: _Examined) -> list[Finding]:
    encodings, usage, declarations, sorts = examined
    exported = {kind.predicate for kind, it in declarations.facts.items() if it.exported}
    return [
        *_clashes(usage, {*encodings.shared, *OUTPUTS, *exported}),
        *_unread(usage, {*OUTPUTS, *exported}),
        *_unguarded(usage, declarations.arities, encodings.declared),
        *state.stale(usage, declarations, sorts),
    ]


def load_errors(file: str, source: str, constants: Collection[str] = ()) -> list[Finding]:
    """What clingo says against a text: syntax errors and unsafe variables.

    `constants` are those of all files, each as `name=number`.
    """
    messages: list[str] = []
    options = ["--warn=no-global-variable", *(f"--const={constant}" for constant in constants)]
    control = clingo.Control(options, lambda _, text: messages.append(text), message_limit=100)
    try:
        # clingo quotes a stray character byte by byte, and dies if Python cannot decode that.
        control.add(re.sub("[^\x01-\x7f]", "$", source))
        control.ground([])
    except RuntimeError as failure:
        messages = messages or [str(failure)]
    last_line = source.rstrip().count("\n") + 1
    found = (_from_clingo(file, message, last_line) for message in messages)
    return list(dict.fromkeys(found))


def _from_clingo(file: str, message: str, last_line: int) -> Finding:
    match = _MESSAGE.match(message)
    line, cause = (min(int(match[1]), last_line), match[2]) if match else (1, message.strip())
    if cause.startswith("unsafe"):
        names = ", ".join(dict.fromkeys(_UNSAFE.findall(message))) or "_"
        advice = "Bind each variable by a positive literal of the body."
        return Finding(file, line, "error", "unsafe", f"unsafe variable {names}", advice)
    advice = "Look for a missing full stop, comma or bracket here or just before."
    return Finding(file, line, "error", "syntax", cause.rstrip(":"), advice)


def _examine(directory: Path, sources: dict[str, str]) -> tuple[_Examined | None, list[Finding]]:
    """The rules, if they can be read, and the errors in them."""
    # `#include` would have clingo read other files. Analysis refuses it below.
    plain = {file: text for file, text in sources.items() if "#include" not in text}
    numbers = dict(found for text in plain.values() for found in CONSTANT.findall(text))
    constants = [f"{name}={number}" for name, number in numbers.items()]
    faults = [fault for file, text in plain.items() for fault in load_errors(file, text, constants)]
    if any(fault.kind == "syntax" for fault in faults):
        return None, faults
    examined = _examined(encodings_from(directory, sources))
    encodings, usage, declarations, sorts = examined
    errors = [
        *faults,
        *_undefined(usage, _supplied(declarations), encodings.declared),
        *_mixed_arities(usage, declarations.arities | OUTPUTS),
        *_unhandled_tasks(usage),
        *_unknown_ranks(usage),
        *_shadowed(usage, encodings, declarations.arities),
        *state.unknown_sorts(declarations, sorts),
        *state.undeclared(usage, declarations, sorts, encodings.local),
    ]
    # One misspelling can fail several checks, of which the first says the most.
    for more in (ill_sorted(usage, declarations, sorts), state.unmatched(usage, declarations)):
        faulty = {(finding.file, finding.line) for finding in errors}
        errors += (finding for finding in more if (finding.file, finding.line) not in faulty)
    return examined, sorted(set(errors))


def _supplied(declarations: Declarations) -> dict[str, int]:
    """The arity of each predicate that Python may give to a step."""
    names = {kind.predicate for kind, it in declarations.facts.items() if it.supplied}
    return {name: declarations.arities[name] for name in names}


def _nearest(wanted: Signature, known: Collection[Signature], otherwise: str) -> str:
    return did_you_mean(wanted, known).strip() or otherwise


def _undefined(
    usage: Usage, supplied: dict[str, int], declared: Collection[str]
) -> Iterator[Finding]:
    protocol = map(Signature._make, (supplied | OUTPUTS).items())
    known = {*usage.derived, *usage.stored, *protocol}
    for verb, table in (("read", usage.read), ("deleted", usage.deleted)):
        for wanted, rules in table.items():
            if wanted not in known and wanted.name not in declared:
                advice = _nearest(wanted, known, f"If it is optional, write `#defined {wanted}.`")
                cause = f"{wanted} is {verb}, but nothing derives, stores or supplies it"
                yield from (error(r, "undefined", cause, advice) for r in first_in_each_file(rules))


def _mixed_arities(usage: Usage, declared: dict[str, int]) -> Iterator[Finding]:
    uses: dict[str, dict[int, list[Rule]]] = defaultdict(lambda: defaultdict(list))
    for table in (usage.derived, usage.stored, usage.read):
        for (name, arity), rules in table.items():
            uses[name][arity] += rules
    for name, by_arity in uses.items():
        commonest = max(by_arity.items(), key=lambda entry: len(entry[1]))[0]
        usual = declared.get(name, commonest)
        other = by_arity[usual][:1]
        where = f"at {other[0].file}:{other[0].line}" if other else "as declared"
        for arity, rules in by_arity.items():
            if arity != usual:
                cause = f"{name}/{arity} is {name}/{usual} {where}"
                advice = "A name has one arity in all files: mend the arguments, or rename one."
                yield from (error(r, "arity", cause, advice) for r in first_in_each_file(rules))


def _clashes(usage: Usage, shared: Collection[str]) -> Iterator[Finding]:
    """All files share one namespace, so two that pick the same name change each other's meaning."""
    for made, rules in usage.derived.items():
        first, *others = sorted(first_in_each_file(rules))
        if made.name not in shared:
            cause = f"{made} is also derived at {first.file}:{first.line}"
            advice = f"Rename one, or if both mean the same, declare `shared({made.name}).`"
            yield from (warning(rule, "clash", cause, advice) for rule in others)


def _unhandled_tasks(usage: Usage) -> Iterator[Finding]:
    for task, rules in usage.queued.items():
        if task not in usage.handled:
            advice = _nearest(task, usage.handled, f"Add a rule that reads task({task.name}...).")
            cause = f"the task {task} is queued, but no rule reads it"
            yield from (error(r, "task", cause, advice) for r in first_in_each_file(rules))


def _unknown_ranks(usage: Usage) -> Iterator[Finding]:
    """Each #const has been replaced by now, and any other name would sort after every number."""
    for rule, derived, *_ in usage.parts:
        ranks = (atom.arguments[0] for atom in derived if signature(atom) == ("next", 2))
        for name in {rank.tokens[0] for rank in ranks if rank.tokens[0][0].islower()}:
            yield error(rule, "rank", f"there is no rank {name}", "The ranks are in ranks.lp.")


def _shadowed(usage: Usage, encodings: Encodings, facts: Collection[str]) -> Iterator[Finding]:
    for derived, rules in usage.derived.items():
        if derived.name in facts and not encodings.slicer.may_be_stored(derived.name):
            cause = f"{derived} is derived here, and is also a fact of the state"
            yield error(rules[0], "supplied", cause, f"Rename it, or write `#defined {derived}.`")


def _unread(usage: Usage, read_by_python: Collection[str]) -> Iterator[Finding]:
    for verb, table in (("derived", usage.derived), ("stored", usage.stored)):
        for made, rules in table.items():
            if made not in usage.read and made.name not in read_by_python:
                advice = _nearest(made, usage.read, "Delete it, or add the rule that needs it.")
                yield warning(rules[0], "unread", f"{made} is {verb}, but never read", advice)


def _stale_headers(
    usage: Usage, sources: dict[str, str], supplied: Collection[str]
) -> Iterator[Finding]:
    for file, source in sources.items():
        for line, cause, advice in complaints(source, interface(file, usage, supplied)):
            yield Finding(file, line, "warning", "header", cause, advice)


def _unguarded(
    usage: Usage, facts: Collection[str], declared: Collection[str]
) -> Iterator[Finding]:
    """Outputs, constraints and choices that can fire whatever the task is."""
    derived = {made.name for made in usage.derived}
    free = {*facts, *(fact.name for fact in usage.stored), *(set(declared) - derived)} - {"task"}
    waiting = usage.parts
    while True:
        blocked = []
        for parts in waiting:
            if not all(
                any(
                    atom.predicate in free
                    or (signature(atom) == ("task", 1) and not atom.arguments[0].top)
                    for atom in pooled
                )
                for pooled in parts.required
            ):
                blocked.append(parts)
            elif parts.constrains or any(atom.predicate in OUTPUTS for atom in parts.derived):
                cause = "this output, constraint or choice is not guarded by a task"
                advice = "Require a named task(...) in its body, or in what its body depends on."
                yield warning(parts.rule, "unguarded", cause, advice)
            else:
                free.update(atom.predicate for atom in parts.derived)
        if len(blocked) == len(waiting):
            return
        waiting = blocked
