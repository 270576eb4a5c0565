"""YAML as a tree of untyped text, each piece with its line.

YAML's own typing would make the player `No` a boolean and rule 702.10 the number 702.1, so a
scalar stays text until its place in the scenario says what it must be.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from pychecker.errors import InputError
from pychecker.scenario import limits

_TRUE = ("true", "yes", "on", "y")
_FALSE = ("false", "no", "off", "n")
_NUMBER = re.compile(r"([+-]?) ?([1-9][0-9]{0,2}(?:[,_ ][0-9]{3})+|[0-9]+)(?:\.0)?")
_FREE_TEXT_KEYS = ("name", "source", "effect", "text")
_LONGEST_QUOTATION = 60
_MOST_LISTED = 25


class Scalar(NamedTuple):
    """A piece of text. If it was typed over several lines, `rows` holds them.

    It is `bare` if it was typed on one line without quotes.
    """

    text: str
    line: int | None = None
    null: bool = False
    rows: tuple[Scalar, ...] = ()
    bare: bool = False


class Items(NamedTuple):
    """A list."""

    items: tuple[Node, ...]
    line: int | None = None


class Pairs(NamedTuple):
    """A mapping, in file order. A key may repeat."""

    pairs: tuple[tuple[Scalar, Node], ...]
    line: int | None = None


Node: TypeAlias = Scalar | Items | Pairs
Data: TypeAlias = "str | int | bool | list[Data] | dict[str, Data]"


def from_data(data: Data, line: int | None = None) -> Node:
    """The tree for a part of a scenario that was built in Python."""
    if isinstance(data, dict):
        return Pairs(tuple((Scalar(k, line), from_data(v, line)) for k, v in data.items()), line)
    if isinstance(data, list):
        return Items(tuple(from_data(item, line) for item in data), line)
    return Scalar(str(data), line)


def mapping(entries: Mapping[str, Node]) -> Pairs:
    """A mapping that was built in Python, of values that may have lines."""
    return Pairs(tuple((Scalar(key), value) for key, value in entries.items()))


def error(node: Node, cause: str, suggestion: str | None = None) -> InputError:
    """An error at the node's line. The reader adds the file."""
    return InputError(cause, line=node.line, suggestion=suggestion)


def quoted(text: str) -> str:
    """The user's text as a message shows it: short, and without control characters."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_LONGEST_QUOTATION])
    return f'"{shown}..."' if len(text) > _LONGEST_QUOTATION else f'"{shown}"'


def one_line(node: Node) -> str:
    """The node written on one line, to quote a step or check."""
    if isinstance(node, Scalar):
        return " ".join(node.text.split())
    if isinstance(node, Items):
        return f"[{', '.join(map(_nested, node.items))}]"
    return ", ".join(f"{key.text}: {_nested(value)}" for key, value in node.pairs)


def _nested(node: Node) -> str:
    return f"{{{one_line(node)}}}" if isinstance(node, Pairs) else one_line(node)


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.null


def wrong_type(node: Node, what: str, wanted: str, suggestion: str | None = None) -> InputError:
    if isinstance(node, Scalar):
        found = "empty" if node.null else quoted(node.text)
    else:
        found = "a list" if isinstance(node, Items) else "a mapping"
    return error(node, f"{what} must be {wanted}, but is {found}", suggestion)


def keyword(text: str) -> str:
    """The form in which the format's own words are compared: `Summoning sick`, `colours`."""
    word = re.sub(r"[\s_-]+", "_", text.strip().casefold()).removesuffix(".")
    return word.replace("colour", "color")


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[: limits.NAME_LENGTH], spellings, n=1, cutoff=0.65)
    return f"Did you mean {quoted(spellings[close[0]])}?" if close else None


def unknown(node: Scalar, what: str, known: Collection[str]) -> InputError:
    """An error for a word that is none of the known ones, suggesting the nearest."""
    suggestion = did_you_mean(node.text, known)
    if suggestion is None and 0 < len(known) <= _MOST_LISTED:
        suggestion = f"Expected one of: {', '.join(known)}."
    return error(node, f"unknown {what} {quoted(node.text)}", suggestion)


def as_typed(node: Node, what: str, longest: int) -> Scalar:
    """The node as non-empty text."""
    if isinstance(node, Pairs):
        raise wrong_type(node, what, "text", "If it holds a colon, put it in quotes.")
    if isinstance(node, Items) or not node.text.strip():
        raise wrong_type(node, what, "text")
    if len(node.text) > longest:
        raise error(node, f"{what} is longer than the limit of {longest:,} characters")
    return node


def scalar(node: Node, what: str, longest: int = limits.NAME_LENGTH) -> Scalar:
    """The node as non-empty text on one line, with its spaces tidied."""
    return Scalar(one_line(as_typed(node, what, longest)), node.line)


def integer(node: Node, what: str, least: int = 0, most: int = limits.NUMBER) -> int:
    text = node.text.strip().replace("−", "-") if isinstance(node, Scalar) else ""
    if len(text) > limits.COUNT_DIGITS:
        raise error(node, f"{what} is longer than the limit of {limits.COUNT_DIGITS:,} digits")
    match = _NUMBER.fullmatch(text)
    if match is None:
        raise wrong_type(node, what, "a whole number")
    number = int(match[1] + re.sub("[,_ ]", "", match[2]))
    if number < least:
        raise wrong_type(node, what, f"at least {least:,}")
    if number > most:
        raise wrong_type(node, what, f"at most {most:,}")
    return number


def boolean(node: Node, what: str) -> bool:
    word = keyword(node.text) if isinstance(node, Scalar) else ""
    if word not in _TRUE + _FALSE:
        raise wrong_type(node, what, "true or false")
    return word in _TRUE


def choice(
    node: Node, what: str, known: Collection[str], synonyms: Mapping[str, str] | None = None
) -> str:
    """One of the format's own words."""
    text = scalar(node, f"the {what}")
    word = keyword(text.text)
    word = (synonyms or {}).get(word, word)
    if word not in known:
        raise unknown(text, what, known)
    return word


def items(node: Node | None) -> tuple[Node, ...]:
    """A list. Nothing stands for an empty list, and anything else for a list of one."""
    if node is None or is_null(node):
        return ()
    return node.items if isinstance(node, Items) else (node,)


def pairs(node: Node | None, what: str) -> tuple[tuple[Scalar, Node], ...]:
    """A mapping whose keys are the user's own words. Nothing stands for an empty one."""
    if node is None or is_null(node):
        return ()
    if not isinstance(node, Pairs):
        raise wrong_type(node, what, "a mapping (key: value)")
    return node.pairs


def duplicate(
    key: Scalar, earlier: Node, what: str = "key", suggestion: str = "Merge the two, or drop one."
) -> InputError:
    place = f" (first on line {earlier.line})" if earlier.line else ""
    return error(key, f"duplicate {what} {quoted(key.text)}{place}", suggestion)


def fields(node: Node | None, what: str, known: Collection[str]) -> dict[str, Node]:
    """A mapping whose keys are the format's own words, in file order."""
    found: dict[str, Node] = {}
    keys: dict[str, Scalar] = {}
    last = ""
    for key, value in pairs(node, what):
        word = keyword(key.text)
        if word in keys:
            raise duplicate(key, keys[word])
        if word in known:
            found[word], keys[word], last = value, key, word
        elif last in _FREE_TEXT_KEYS and (sentence := _rejoined(found[last], key, value)):
            found[last] = sentence
        else:
            problem = unknown(key, "key", known)
            raise error(key, f"{problem.cause} in {what}", problem.suggestion)
    return found


def _rejoined(before: Node, key: Scalar, value: Node) -> Scalar | None:
    """Between braces, YAML ends an unquoted sentence at a comma, and takes the rest for a key."""
    if isinstance(before, Scalar) and before.line == key.line and is_null(value):
        return Scalar(f"{before.text}, {key.text}", before.line)
    return None


def required(found: Mapping[str, Node], key: str, node: Node, what: str) -> Node:
    if key not in found:
        raise error(node, f"{what} needs the key `{key}`")
    return found[key]
