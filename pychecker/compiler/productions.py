"""The productions that the families register, and the prefix trees that index them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar

from pychecker.compiler.templates import Slot, expand

#: Given the words as written from some point on, yields how many it matches and their value.
Matcher = Callable[[Sequence[str]], Iterable[tuple[int, Any]]]
Builder = str | Callable[..., Any]

_Function = TypeVar("_Function", bound=Callable[..., Any])
_MOST_REMEMBERED = 2_000


@dataclass(frozen=True, eq=False)
class Production:
    """A wording of a phrase, with its meaning."""

    phrase: str
    wording: str
    builder: Builder
    #: What gives way to this where both could read a word: a `phrase`, or a `phrase: wording`.
    overrides: tuple[str, ...] = ()
    #: It takes as many words as it can: shorter readings of its phrase give way.
    longest: bool = False

    @cached_property
    def name(self) -> str:
        return f"{self.phrase}: {self.wording}"

    @property
    def only_renames(self) -> bool:
        """Whether it just lets one phrase stand for another."""
        is_one_slot = re.fullmatch(r"<[^<>]+>", self.wording) is not None
        return is_one_slot and self.builder in ("$1", _listed)


class Terminal(NamedTuple):
    """A phrase that is matched by code."""

    matcher: Matcher
    starts: Callable[[str], object]


_productions: dict[str, list[Production]] = {}
TERMINALS: dict[str, Terminal] = {}


def rule(
    phrase: str, *wordings: str, overrides: Sequence[str] = (), longest: bool = False
) -> Callable[[_Function], _Function]:
    """Register a builder. It gets one argument a slot, after `scope` if it names that first."""

    def register(builder: _Function) -> _Function:
        rules(phrase, dict.fromkeys(wordings, builder), overrides, longest)
        return builder

    return register


def rules(
    phrase: str,
    meanings: Mapping[str, Builder],
    overrides: Sequence[str] = (),
    longest: bool = False,
) -> None:
    """Register wordings with their meanings, which are usually term templates."""
    _productions.setdefault(phrase, []).extend(
        Production(phrase, wording, builder, tuple(overrides), longest)
        for wording, builder in meanings.items()
    )


def terminal(phrase: str, starts: Callable[[str], object] = bool) -> Callable[[Matcher], Matcher]:
    """Register a phrase that is matched by code. For speed, `starts` can rule out first words."""

    def register(matcher: Matcher) -> Matcher:
        TERMINALS[phrase] = Terminal(matcher, starts)
        return matcher

    return register


def declared() -> Iterator[Production]:
    """Every production that has been registered."""
    for productions in _productions.values():
        yield from productions


class Ending(NamedTuple):
    """One way to spell a production out in full: its slots, and which of them that way fills."""

    production: Production
    slots: list[Slot]
    filled: list[int]


class Node:
    """A point in the prefix tree of one phrase's productions."""

    __slots__ = ("_viable", "complete", "phrases", "words")

    def __init__(self) -> None:
        self.words: dict[str, Node] = {}
        self.phrases: dict[str, Node] = {}
        self.complete: list[Ending] = []
        self._viable: dict[str, list[tuple[str, Node]]] = {}

    def viable(self, word: str) -> list[tuple[str, Node]]:
        """The slots that could be filled from this word on."""
        edges = self._viable.get(word)
        if edges is None:
            if len(self._viable) > _MOST_REMEMBERED:
                self._viable.clear()
            edges = self._viable[word] = [e for e in self.phrases.items() if _starts(e[0], word)]
        return edges


@lru_cache(maxsize=1 << 17)
def _starts(phrase: str, word: str) -> bool:
    if phrase in TERMINALS:
        return bool(word and TERMINALS[phrase].starts(word))
    root = tree(phrase)
    return bool(root.complete or word.lower() in root.words or root.viable(word))


@cache
def tree(phrase: str) -> Node:
    """The prefix tree of a phrase. It does not depend on the order of registration."""
    root = Node()
    productions = _list_productions(phrase) if "+" in phrase else _productions[phrase]
    for production in sorted(productions, key=_alphabetically):
        slots, expansions = expand(production.wording)
        for expansion in expansions:
            node = root
            for item in expansion:
                edges = node.words if isinstance(item, str) else node.phrases
                key = item if isinstance(item, str) else slots[item].phrase
                node = edges.get(key) or edges.setdefault(key, Node())
            filled = [item for item in expansion if isinstance(item, int)]
            node.complete.append(Ending(production, slots, filled))
    return root


def _alphabetically(production: Production) -> tuple[str, str]:
    builder = production.builder
    return production.wording, builder if isinstance(builder, str) else builder.__qualname__


def _list_productions(phrase: str) -> list[Production]:
    """`a`, `a and b`, `a, b, and c`. A list that ends in `+` must still reach its conjunction."""
    item, joiner, *unfinished = phrase.split("+")
    wordings = [] if unfinished else [f"<{item}>"]
    if joiner in ("", ",", ";"):
        wordings.append(f"<{item}> {joiner} <{phrase}>".replace("  ", " "))
    else:
        wordings.append(f"<{item}> [,] {joiner} <{item}+{joiner}>")
        wordings.append(f"<{item}> , <{item}+{joiner}+>")
    return [Production(phrase, wording, _listed) for wording in wordings]


def _listed(first: Any, rest: Sequence[Any] = ()) -> list[Any]:
    return [first, *rest]
