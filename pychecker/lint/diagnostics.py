"""Faults in a copy of the encodings that can be found without running a scenario."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple

import clingo

from pychecker.errors import EncodingError
from pychecker.lint.headers import complaints, interface
from pychecker.lint.usage import Signature, Usage, signature
from pychecker.solver.encodings import Encodings, Rule, encodings_from, read_sources
from pychecker.solver.protocol import OUTPUTS

# The facts that Python gives to a step: see "The state" in encodings/README.md.
SUPPLIED = {
    **dict.fromkeys(["task", "active", "step", "starting_life", "seat", "playing"], 1),
    **dict.fromkeys(
        ["mentioned", "mentioned_quality", "mentioned_static", "recalled", "setting"], 1
    ),
    **dict.fromkeys(["life", "lands_played", "library_size", "position", "commander"], 2),
    **dict.fromkeys(["zone", "face", "timestamp", "is", "twin"], 2),
    **dict.fromkeys(["printed", "layout", "color_identity"], 2),
    **dict.fromkeys(["mentions", "scoped_by", "mana_word"], 2),
    "printed_ability": 3,
    "pool": 4,
}
_READ_OUTSIDE = {*OUTPUTS, "could_produce", "uncertain", "batch_member"}
_READ_OUTSIDE |= {"would_make", "mana_step", "looks_at", "takes_type", "comes_to_nothing"}
_READ_OUTSIDE |= {"adding_ability", "ability_came_with", "direct_mana"}
_MESSAGE = re.compile(r"<block>:(\d+):[\d:-]+ \w+: (.*)")
_UNSAFE = re.compile(r"note: '(\w+)' is unsafe")


class Finding(NamedTuple):
    """An error can make a step fail or go wrong; a warning marks what is dead, slow or stale."""

    file: str
    line: int
    severity: Literal["error", "warning"]
    kind: str
    cause: str
    suggestion: str

    def as_error(self, directory: Path) -> EncodingError:
        return EncodingError(self.cause, str(directory / self.file), self.line, self.suggestion)


class _Examined(NamedTuple):
    encodings: Encodings
    usage: Usage


def load_checked(directory: Path) -> Encodings:
    """Read a user's copy of the rules, raising its first error."""
    examined, errors = _examine(directory, read_sources(directory))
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
    encodings, usage = examined
    warnings = [
        *_clashes(usage, encodings.shared),
        *_unread(usage),
        *_unguarded(usage, encodings.declared),
        *_stale_headers(usage, sources),
    ]
    return sorted({*errors, *warnings})


def load_errors(file: str, source: str) -> list[Finding]:
    """What clingo says against a text: syntax errors and unsafe variables."""
    messages: list[str] = []
    control = clingo.Control(
        ["--warn=no-global-variable"], lambda _, text: messages.append(text), message_limit=100
    )
    try:
        # clingo quotes a stray character byte by byte, and dies if Python cannot decode that.
        control.add(re.sub("[^\x01-\x7f]", "$", source))
        control.ground([])
    except RuntimeError as error:
        messages = messages or [str(error)]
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
    faults = [fault for file, text in plain.items() for fault in load_errors(file, text)]
    if any(fault.kind == "syntax" for fault in faults):
        return None, faults
    encodings = encodings_from(directory, sources)
    usage = Usage(encodings.rules)
    errors = [
        *faults,
        *_undefined(usage, encodings.declared),
        *_mixed_arities(usage),
        *_unhandled_tasks(usage),
        *_shadowed(usage, encodings),
    ]
    return _Examined(encodings, usage), sorted(set(errors))


def _error(rule: Rule, kind: str, cause: str, suggestion: str) -> Finding:
    return Finding(rule.file, rule.line, "error", kind, cause, suggestion)


def _warning(rule: Rule, kind: str, cause: str, suggestion: str) -> Finding:
    return Finding(rule.file, rule.line, "warning", kind, cause, suggestion)


def _first_in_each_file(rules: list[Rule]) -> Iterable[Rule]:
    return {rule.file: rule for rule in reversed(rules)}.values()


def _nearest(wanted: Signature, known: Collection[Signature], otherwise: str) -> str:
    names = get_close_matches(wanted.name, {other.name for other in known}, 1, 0.8)
    near = sorted(str(other) for other in known if other.name in names)
    return f"Did you mean {' or '.join(near)}?" if near else otherwise


def _undefined(usage: Usage, declared: Collection[str]) -> Iterator[Finding]:
    protocol = map(Signature._make, (SUPPLIED | OUTPUTS).items())
    known = {*usage.derived, *usage.stored, *protocol}
    for verb, table in (("read", usage.read), ("deleted", usage.deleted)):
        for wanted, rules in table.items():
            if wanted not in known and wanted.name not in declared:
                advice = _nearest(wanted, known, f"If it is optional, write `#defined {wanted}.`")
                cause = f"{wanted} is {verb}, but nothing derives, stores or supplies it"
                yield from (
                    _error(r, "undefined", cause, advice) for r in _first_in_each_file(rules)
                )


def _mixed_arities(usage: Usage) -> Iterator[Finding]:
    uses: dict[str, dict[int, list[Rule]]] = defaultdict(lambda: defaultdict(list))
    for table in (usage.derived, usage.stored, usage.read):
        for (name, arity), rules in table.items():
            uses[name][arity] += rules
    for name, by_arity in uses.items():
        commonest = max(by_arity.items(), key=lambda entry: len(entry[1]))[0]
        usual = (SUPPLIED | OUTPUTS).get(name, commonest)
        other = by_arity[usual][:1]
        where = f"at {other[0].file}:{other[0].line}" if other else "to Python"
        for arity, rules in by_arity.items():
            if arity != usual:
                cause = f"{name}/{arity} is {name}/{usual} {where}"
                advice = "A name has one arity in all files: mend the arguments, or rename one."
                yield from (_error(r, "arity", cause, advice) for r in _first_in_each_file(rules))


def _clashes(usage: Usage, shared: Collection[str]) -> Iterator[Finding]:
    """All files share one namespace, so two that pick the same name change each other's meaning."""
    for made, rules in usage.derived.items():
        first, *others = sorted(_first_in_each_file(rules))
        if made.name not in shared and made.name not in _READ_OUTSIDE:
            cause = f"{made} is also derived at {first.file}:{first.line}"
            advice = f"Rename one, or if both mean the same, declare `shared({made.name}).`"
            yield from (_warning(rule, "clash", cause, advice) for rule in others)


def _unhandled_tasks(usage: Usage) -> Iterator[Finding]:
    for task, rules in usage.queued.items():
        if task not in usage.handled:
            advice = _nearest(task, usage.handled, f"Add a rule that reads task({task.name}...).")
            cause = f"the task {task} is queued, but no rule reads it"
            yield from (_error(r, "task", cause, advice) for r in _first_in_each_file(rules))


def _shadowed(usage: Usage, encodings: Encodings) -> Iterator[Finding]:
    for derived, rules in usage.derived.items():
        if derived.name in SUPPLIED and not encodings.slicer.may_be_stored(derived.name):
            cause = f"{derived} is derived here, and also supplied by Python"
            yield _error(rules[0], "supplied", cause, f"Rename it, or write `#defined {derived}.`")


def _unread(usage: Usage) -> Iterator[Finding]:
    for verb, table in (("derived", usage.derived), ("stored", usage.stored)):
        for made, rules in table.items():
            if made not in usage.read and made.name not in {*_READ_OUTSIDE, *SUPPLIED}:
                advice = _nearest(made, usage.read, "Delete it, or add the rule that needs it.")
                yield _warning(rules[0], "unread", f"{made} is {verb}, but never read", advice)


def _stale_headers(usage: Usage, sources: dict[str, str]) -> Iterator[Finding]:
    for file, source in sources.items():
        for line, cause, advice in complaints(source, interface(file, usage, SUPPLIED)):
            yield Finding(file, line, "warning", "header", cause, advice)


def _unguarded(usage: Usage, declared: Collection[str]) -> Iterator[Finding]:
    """Outputs, constraints and choices that can fire whatever the task is."""
    derived = {made.name for made in usage.derived}
    free = {*SUPPLIED, *(fact.name for fact in usage.stored), *(set(declared) - derived)} - {"task"}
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
                yield _warning(parts.rule, "unguarded", cause, advice)
            else:
                free.update(atom.predicate for atom in parts.derived)
        if len(blocked) == len(waiting):
            return
        waiting = blocked
