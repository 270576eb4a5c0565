"""The context-free pass of reading: every way in which a phrase matches some words."""

from __future__ import annotations

from typing import Any

from pychecker.compiler.productions import TERMINALS, Ending, Node, tree

#: A production, and where each of its filled slots starts and ends.
Derivation = tuple[Ending, tuple[int, ...]]


class Chart:
    """The matches in one text, found as they are asked for."""

    def __init__(self, written: list[str]) -> None:
        self.written = [*written, ""]
        #: The first word that no production got past.
        self.reached = 0
        self._words = [word.lower() for word in self.written]
        self._matches: list[dict[str, dict[int, Any]]] = [{} for _ in self.written]

    def match(self, phrase: str, start: int) -> dict[int, Any]:
        """By where they end: a list of the phrase's derivations, or a terminal's value."""
        found = self._matches[start].get(phrase)
        if found is None:
            found = {}
            if phrase not in TERMINALS:
                self._walk(tree(phrase), start, (), found)
            elif rest := self.written[start:-1]:
                found = {start + size: value for size, value in TERMINALS[phrase].matcher(rest)}
            self._matches[start][phrase] = found
        return found

    def _walk(
        self, root: Node, at: int, bounds: tuple[int, ...], found: dict[int, list[Derivation]]
    ) -> None:
        node: Node | None = root
        while node:
            for ending in node.complete:
                found.setdefault(at, []).append((ending, bounds))
            if node.phrases:
                known = self._matches[at]
                for phrase, following in node.viable(self.written[at]):
                    for end in known[phrase] if phrase in known else self.match(phrase, at):
                        self._walk(following, end, (*bounds, at, end), found)
            node = node.words.get(self._words[at])
            at += 1
        if at > self.reached + 1:
            self.reached = at - 1
