"""A memoised parser over the productions that the families register.

Reading has two passes. Matching is context-free and finds every derivation. Building then runs the
builders of one derivation, from left to right, against a `Scope`. A builder that raises `Refusal`
has its changes to the scope undone, and the next derivation of the same words is tried: earlier
productions first, and among those the one whose earlier slots are longest.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from pychecker.compiler import tokenizer
from pychecker.compiler.scope import Refusal, Scope
from pychecker.compiler.templates import Slot, expand, fill
from pychecker.terms import Term

#: What a `<@slot>` gives a builder.
Deferred = Callable[[], Term]
#: Given the words as written from some point on, yields how many it matches and their value.
Matcher = Callable[[Sequence[str]], Iterable[tuple[int, Any]]]

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Builder = str | Callable[..., Any]

# Far above any real card's needs; they keep absurd input from taking for ever.
_MOST_WORDS = 300
_MOST_BUILDS = 20_000
_MOST_REMEMBERED = 2_000

_productions: dict[str, list[tuple[str, _Builder]]] = {}
_matchers: dict[str, Matcher] = {}
_first_words: dict[str, Callable[[str], object]] = {}


def rule(phrase: str, *wordings: str) -> Callable[[_Function], _Function]:
    """Register a builder. It gets one argument a slot, after `scope` if it names that first."""

    def register(builder: _Function) -> _Function:
        _productions.setdefault(phrase, []).extend((wording, builder) for wording in wordings)
        return builder

    return register


def rules(phrase: str, meanings: Mapping[str, str]) -> None:
    """Register wordings whose meanings are term templates."""
    _productions.setdefault(phrase, []).extend(meanings.items())


def terminal(phrase: str, starts: Callable[[str], object] = bool) -> Callable[[Matcher], Matcher]:
    """Register a phrase that is matched by code. For speed, `starts` can rule out first words."""

    def register(matcher: Matcher) -> Matcher:
        _matchers[phrase] = matcher
        _first_words[phrase] = starts
        return matcher

    return register


def read(phrase: str, text: str, scope: Scope) -> Any:
    """The meaning of the whole text as that phrase. Raises `Refusal`, leaving the scope as is."""
    written = tokenizer.split(text)
    before = scope.saved()
    try:
        if len(written) > _MOST_WORDS:
            raise Refusal("too long")
        return _Reading(written, scope).build(phrase, 0, len(written))
    except RecursionError:
        scope.restore(before)
        raise Refusal("too deeply nested") from None


class _Production(NamedTuple):
    rank: int
    slots: list[Slot]
    builder: _Builder


class _Node:
    """A point in the prefix tree of one phrase's productions."""

    __slots__ = ("_viable", "complete", "phrases", "words")

    def __init__(self) -> None:
        self.words: dict[str, _Node] = {}
        self.phrases: dict[str, _Node] = {}
        self.complete: list[tuple[_Production, list[int]]] = []
        self._viable: dict[str, list[tuple[str, _Node]]] = {}

    def viable(self, word: str) -> list[tuple[str, _Node]]:
        """The slots that could be filled from this word on."""
        if word not in self._viable:
            if len(self._viable) > _MOST_REMEMBERED:
                self._viable.clear()
            self._viable[word] = [edge for edge in self.phrases.items() if _starts(edge[0], word)]
        return self._viable[word]


@lru_cache(maxsize=1 << 17)
def _starts(phrase: str, word: str) -> bool:
    if phrase in _matchers:
        return bool(word and _first_words[phrase](word))
    root = _tree(phrase)
    return bool(root.complete or word.lower() in root.words or root.viable(word))


@cache
def _tree(phrase: str) -> _Node:
    root = _Node()
    productions = _list_productions(phrase) if "+" in phrase else _productions[phrase]
    for rank, (wording, builder) in enumerate(productions):
        slots, expansions = expand(wording)
        production = _Production(rank, slots, builder)
        for expansion in expansions:
            node = root
            for item in expansion:
                edges = node.words if isinstance(item, str) else node.phrases
                key = item if isinstance(item, str) else slots[item].phrase
                node = edges.get(key) or edges.setdefault(key, _Node())
            node.complete.append((production, [i for i in expansion if isinstance(i, int)]))
    return root


def _list_productions(phrase: str) -> list[tuple[str, _Builder]]:
    """`a`, `a and b`, `a, b, and c`. A list that ends in `+` must still reach its conjunction."""
    item, joiner, *unfinished = phrase.split("+")
    wordings = [] if unfinished else [f"<{item}>"]
    if joiner in ("", ",", ";"):
        wordings.append(f"<{item}> {joiner} <{phrase}>")
    else:
        wordings.append(f"<{item}> [,] {joiner} <{item}+{joiner}>")
        wordings.append(f"<{item}> , <{item}+{joiner}+>")
    return [(wording, lambda first, rest=(): [first, *rest]) for wording in wordings]


_Derivation = tuple[_Production, list[int], tuple[int, ...]]


class _Reading:
    """One text being read."""

    def __init__(self, written: list[str], scope: Scope) -> None:
        self.written = [*written, ""]
        self.words = [word.lower() for word in self.written]
        self.scope = scope
        self.matches: dict[tuple[str, int], dict[int, Any]] = {}
        self.builds = 0

    def match(self, phrase: str, start: int) -> dict[int, Any]:
        """By where they end: the phrase's derivations, or a terminal's value."""
        found = self.matches.get((phrase, start))
        if found is None:
            found = {}
            if phrase not in _matchers:
                self._walk(_tree(phrase), start, (), found)
            elif rest := self.written[start:-1]:
                found = {start + length: value for length, value in _matchers[phrase](rest)}
            self.matches[phrase, start] = found
        return found

    def _walk(
        self, node: _Node, at: int, bounds: tuple[int, ...], found: dict[int, list[_Derivation]]
    ) -> None:
        for production, used in node.complete:
            found.setdefault(at, []).append((production, used, bounds))
        following = node.words.get(self.words[at])
        if following:
            self._walk(following, at + 1, bounds, found)
        if node.phrases:
            for phrase, following in node.viable(self.written[at]):
                for end in self.match(phrase, at):
                    self._walk(following, end, (*bounds, at, end), found)

    def build(self, phrase: str, start: int, end: int) -> Any:
        """The value of the first derivation of these words that no builder refuses."""
        found = self.match(phrase, start)
        self.builds += 1
        if end not in found or self.builds > _MOST_BUILDS:
            raise Refusal("no wording matches")
        if phrase in _matchers:
            return found[end]
        before = self.scope.saved()
        reasons = []
        for derivation in sorted(found[end], key=_preference) if found[end][1:] else found[end]:
            try:
                return self._run(*derivation)
            except Refusal as refusal:
                reasons.append(str(refusal))
                self.scope.restore(before)
        raise Refusal(reasons[0])

    def _run(self, production: _Production, used: list[int], bounds: tuple[int, ...]) -> Any:
        values: list[Any] = [slot.default for slot in production.slots]
        for index, start, end in zip(used, bounds[::2], bounds[1::2], strict=True):
            slot = production.slots[index]
            deferred = partial(self.build, slot.phrase, start, end)
            values[index] = deferred if slot.deferred else deferred()
        builder = production.builder
        if isinstance(builder, str):
            return fill(builder, values, self.scope)
        if builder.__code__.co_varnames[:1] == ("scope",):
            return builder(self.scope, *values)
        return builder(*values)


def _preference(derivation: _Derivation) -> tuple[int, list[int]]:
    return derivation[0].rank, [-bound for bound in derivation[2][1::2]]
