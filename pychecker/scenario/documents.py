"""Text to trees of nodes, within the limits on nesting and alias expansion."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import yaml

from pychecker.errors import InputError
from pychecker.scenario import limits
from pychecker.scenario.masking import unmask
from pychecker.scenario.nodes import Items, Node, Pairs, Scalar, error, quoted

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SEPARATOR = re.compile(r"---+(?=\s|$)|\.\.\.\s*$")
_NULLS = ("", "~", "null", "Null", "NULL")
_TOO_DEEP = f"nested deeper than the limit of {limits.NESTING} levels"
_INDENTATION = "Check the indentation: entries of one list or mapping start in the same column."
_HINTS = {
    "mapping values are not allowed": "Put text that holds a colon in quotes, and check that "
    "this line and the one before it are indented as they should be.",
    "',' or ']'": "A `[` is not closed, or a comma is missing.",
    "',' or '}'": "A `{` is not closed, or a comma is missing.",
    "quoted scalar": "A quotation mark is not closed, or a backslash needs doubling.",
    "expected ':'": "Write `key: value`, with a space after the colon; or start a list's entry "
    "with `- `.",
    "cannot start any token": "Put text that starts with a symbol in quotes.",
}


class TooLarge(InputError):
    """A limit on the whole file is reached, so that none of the rest is read."""


def check_file(text: str) -> None:
    """Refuse at a glance most of what would otherwise be refused only after parsing."""
    for mark, limit, what in (
        ("\n", limits.LINES_PER_FILE, "lines"),
        ("\n---", limits.SCENARIOS_PER_FILE, "scenarios"),
        (",", limits.VALUES_PER_FILE, "values"),
    ):
        if text.count(mark) > limit:
            raise too_many(limit, what)


def check_document(text: str) -> None:
    """Likewise for one document, unless it is a list of scenarios."""
    is_list = text.lstrip().startswith(("[", "- "))
    if not is_list and text.count("\n") + text.count(",") > limits.SCENARIO_LENGTH:
        limit = f"{limits.SCENARIO_LENGTH:,}"
        raise InputError(f"the scenario is longer than the limit of {limit} lines and commas")


def too_many(limit: int, what: str, line: int | None = None) -> TooLarge:
    return TooLarge(f"the file holds more than the limit of {limit:,} {what}", line=line)


def split(text: str) -> Iterator[tuple[int, str]]:
    """Each document with its first line's number, so that one's syntax error spares the rest."""
    first = 1
    rows: list[str] = []
    for number, row in enumerate(text.split("\n"), 1):
        if separator := _SEPARATOR.match(row):
            yield first, "\n".join(rows) + "\n"
            first, rows = number, [row[separator.end() :].lstrip()]
        else:
            rows.append("" if row.startswith(("%YAML", "%TAG")) else row)
    yield first, "\n".join(rows) + "\n"


class Composer:
    """Builds the trees of one file from the parser's events.

    PyYAML's own composer recurses without bound, in C, and cannot count what aliases expand to.
    """

    def __init__(self) -> None:
        self._values = 0
        self._values_before: dict[int, int] = {}
        self._deepest = 0
        # Each anchor's node, with its number of values and its height.
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._events: Iterator[Any] = iter(())
        self._rows: list[str] = []
        self._first_line = 1

    def compose(self, text: str, first_line: int) -> Node | None:
        """The tree of one document, or `None` if it holds only comments."""
        self._rows, self._first_line, self._anchors = text.split("\n"), first_line, {}
        # A document that is read again, with repairs, counts once.
        self._values = self._values_before.setdefault(first_line, self._values)
        try:
            self._events = yaml.parse(text, _LOADER)
            roots = [
                self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)
            ]
        except yaml.MarkedYAMLError as problem:
            raise self._syntax_error(problem) from None
        except (yaml.YAMLError, ValueError) as problem:
            raise InputError(f"not valid YAML: {problem}", line=first_line) from None
        return roots[0] if roots else None

    def _syntax_error(self, problem: yaml.MarkedYAMLError) -> InputError:
        message = " ".join(filter(None, (problem.problem, problem.context)))
        if "nesting depth" in message:  # The scanner looks ahead, and has a limit of its own.
            message = _TOO_DEEP
        hint = next((hint for words, hint in _HINTS.items() if words in message), _INDENTATION)
        # Something left open is noticed late; the fault is where it was opened.
        left_open = any(word in message for word in ("flow", "quoted", "simple key"))
        mark = (problem.context_mark if left_open else None) or problem.problem_mark
        last_row = len("\n".join(self._rows).rstrip().split("\n")) - 1
        line = self._first_line + min(mark.line if mark else 0, last_row)
        return InputError(f"not valid YAML: {message}", line=line, suggestion=hint)

    def _count(self, values: int, depth: int, line: int) -> None:
        """Charge a node to the limits."""
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise InputError(_TOO_DEEP, line=line)
        if self._values > limits.VALUES_PER_FILE:
            raise too_many(limits.VALUES_PER_FILE, "values, with aliases expanded", line)

    def _node(self, event: Any, depth: int) -> Node:
        line = self._first_line + event.start_mark.line
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = f"the alias {quoted(f'*{event.anchor}')} has no anchor before it"
                raise InputError(cause, line=line, suggestion="If it is text, put it in quotes.")
            node, values, height = self._anchors[event.anchor]
            self._count(values, depth + height, line)
            return node
        if event.tag and not event.tag.endswith((":str", ":int", ":bool", ":seq", ":map")):
            cause = f"the YAML tag {quoted(event.tag)} has no meaning in a scenario"
            raise InputError(cause, line=line, suggestion="If it is text, put it in quotes.")
        values_before, deepest_before, self._deepest = self._values, self._deepest, depth
        self._count(1, depth, line)
        if isinstance(event, yaml.ScalarEvent):
            # Long text counts for more, as an alias can repeat it.
            self._count(len(event.value) // 100, depth, line)
            node = self._scalar(event, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(tuple(self._children(depth)), line)
        else:
            node = _mapping(list(self._children(depth)), line)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _scalar(self, event: Any, line: int) -> Scalar:
        text, start, end = unmask(event.value), event.start_mark, event.end_mark
        if event.style in ("'", '"'):
            rows = [Scalar(row, line) for row in text.split("\n")]
        elif start.line == end.line:
            return Scalar(text, line, null=text in _NULLS, bare=True)
        else:
            # YAML joins these lines with spaces, but a pasted decklist needs them apart.
            typed = self._rows[start.line : end.line + 1]
            typed[-1] = typed[-1][: end.column]
            typed[0] = "" if event.style else typed[0][start.column :]
            rows = [Scalar(unmask(row).strip(), line + n) for n, row in enumerate(typed)]
        filled = tuple(row for row in rows if row.text.strip())
        return Scalar(text, line, rows=filled if len(rows) > 1 else ())


def _mapping(children: list[Node], line: int) -> Pairs:
    """The mapping of alternating keys and values, with those that `<<` merges in."""
    own: dict[str, tuple[Scalar, Node]] = {}
    merged: dict[str, tuple[Scalar, Node]] = {}
    repeated: list[tuple[Scalar, Node]] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise error(key, "a key must be text", "If it starts with a bracket, put it in quotes.")
        if key.text == "<<":
            for source in value.items if isinstance(value, Items) else (value,):
                if not isinstance(source, Pairs):
                    raise error(key, "only mappings can be merged with `<<`")
                merged = {pair[0].text: pair for pair in source.pairs} | merged
        elif key.text in own:
            repeated.append((key, value))
        else:
            own[key.text] = key, value
    # Repeats are kept: whoever reads the mapping knows whether its keys may repeat.
    return Pairs((*(merged | own).values(), *repeated), line)
