"""One call to clingo."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import TypeAlias

import clingo

from pychecker.errors import EncodingError
from pychecker.solver.bulk import Lists
from pychecker.solver.encodings import Answers, Encodings
from pychecker.solver.protocol import OUTPUTS

Grounding: TypeAlias = clingo.Control

# A slice reads predicates that it does not derive, and `#min{A; B}` is meant. Every other message
# means a dropped rule.
OPTIONS = ["0", "--project=show", "--warn=no-atom-undefined", "--warn=no-global-variable"]
_MOST_ATOMS_KEPT = 1 << 15
_MESSAGE = re.compile(r"<block>:(\d+):[\d:-]+ \w+: ")


def program_text(encodings: Encodings, rules: Sequence[int]) -> str:
    """The rules, one to a line, so that a line number in a message leads back to its file."""
    text = "".join([encodings.rules[number].text + "\n" for number in rules])
    shown = [f"#show {name}/{arity}.\n" for name, arity in OUTPUTS.items() if name in text]
    return text + ("".join(shown) or "#show.\n")


def answer_sets(
    encodings: Encodings, rules: Sequence[int], program: str, lists: Lists | None = None
) -> Answers:
    """The shown atoms of each answer set, sorted. `next` atoms come last, in clingo's order."""
    return shown_atoms(ground(encodings, rules, program, lists))


def some_answer_sets(
    encodings: Encodings, rules: Sequence[int], program: str, lists: Lists, most: int
) -> Answers:
    """As `answer_sets`, but no more than so many."""
    # The handle does not keep the control alive, and finds nothing once that is freed.
    control = ground(encodings, rules, program, lists)
    with control.solve(yield_=True) as models:
        return list(map(_decode, islice(models, most)))


def ground(
    encodings: Encodings,
    rules: Sequence[int],
    program: str,
    lists: Lists | None = None,
    observer: clingo.Observer | None = None,
) -> clingo.Control:
    messages: list[str] = []
    control = clingo.Control(OPTIONS, logger=lambda _, message: messages.append(message))
    if observer:
        control.register_observer(observer)
    try:
        control.add(program)
        control.ground([("base", [])], lists)
    except RuntimeError as error:
        messages.append(str(error))
    if messages:
        raise _located(encodings, rules, messages[0])
    return control


def derivable(control: clingo.Control, predicates: Collection[str]) -> frozenset[str]:
    """Those of the predicates that have an atom in the ground program."""
    if not predicates:
        return frozenset()
    atoms = control.symbolic_atoms
    return frozenset(
        name
        for name, arity, _ in atoms.signatures
        if name in predicates and any(True for _ in atoms.by_signature(name, arity))
    )


def shown_atoms(control: clingo.Control, assumed: Sequence[int] = ()) -> Answers:
    found: Answers = []
    control.solve(assumed, on_model=lambda model: found.append(_decode(model)))
    return found


def _decode(model: clingo.Model) -> list[str]:
    atoms, tasks = [], []
    for text, rank in map(_written, model.symbols(shown=True)):
        if rank is None:
            atoms.append(text)
        else:
            tasks.append((rank, text))
    return sorted(atoms) + [text for _, text in sorted(tasks, key=itemgetter(0))]


@lru_cache(_MOST_ATOMS_KEPT)
def _written(symbol: clingo.Symbol) -> tuple[str, clingo.Symbol | None]:
    """An atom's text. That of a `next` is without its rank, and comes with what to sort it by."""
    text = str(symbol)
    return (f"next({symbol.arguments[1]})", symbol) if text.startswith("next(") else (text, None)


def _located(encodings: Encodings, rules: Sequence[int], message: str) -> EncodingError:
    match = _MESSAGE.match(message)
    cause = " ".join(_MESSAGE.sub("", message).split())
    if match is None or int(match[1]) > len(rules):
        return EncodingError(cause, str(encodings.directory))
    rule = encodings.rules[rules[int(match[1]) - 1]]
    return EncodingError(cause, str(encodings.directory / rule.file), rule.line)
