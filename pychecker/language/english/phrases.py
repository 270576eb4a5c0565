"""Tables that give a sentence for each shape of term.

A key is a term in which a capitalised name is a slot for a part of that sort, and `_` is a part
that goes unsaid. The first key that fits is used. In the sentence, `{0}` is the first slot.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pychecker.disk_cache import toml_tables
from pychecker.terms import Term, Text, arguments, name_of, parse

_SLOT = re.compile(r"\{(\d+)(?::([^{}]*))?\}")
_SHORT_AMOUNT = re.compile(r"-?\d+|X|that much")
_SUBJECT = re.compile(r"(?:this|it|its|target|each|that|those|the|what|if|for|up)\b")
_AFTER_YOU = {"is": "are", "has": "have", "doesn't": "don't", "does": "do"}


class Slot(NamedTuple):
    term: Term
    sort: str


class Phrase(NamedTuple):
    sentence: str
    slots: tuple[Slot, ...]


class Noun(NamedTuple):
    """A noun phrase without its article. With `definite`, it needs none."""

    before: str
    head: str
    after: str
    definite: bool = False

    def said(self, article: str = "", default: str = "object") -> str:
        """`article` may be "a", or "all" for the bare plural. `default` stands in for no head."""
        head = self.head or default
        if self.head and default in ("spell", "card") and not self.head.endswith(default):
            head = f"{head} {default}"
        if self.definite:
            return " ".join(filter(None, (self.head, self.after)))
        after = self.after.replace("that is ", "that are ") if article == "all" else self.after
        words = " ".join(
            filter(None, (self.before, plural(head) if article == "all" else head, after))
        )
        if article == "a":
            return words if words.startswith("another ") else indefinite(words)
        words = words.replace("another ", "other ", 1) if article in ("all", "each") else words
        return words if article in ("", "all") else f"{article} {words}"


class Phrasebook:
    """The tables of a folder's TOML files, by sort."""

    def __init__(self, folder: Path) -> None:
        self.tables: dict[str, dict[str, list[tuple[Term, str]]]] = {}
        for content in toml_tables(f"phrases-{folder.name}", sorted(folder.glob("*.toml"))):
            for sort, entries in content.items():
                table = self.tables.setdefault(sort, defaultdict(list))
                for key, sentence in entries.items():
                    shape = parse(key)
                    table["" if is_slot(shape) else name_of(shape)].append((shape, sentence))

    def find(self, term: Term, sort: str) -> Phrase | None:
        table = self.tables.get(sort, {})
        for shape, sentence in (*table.get(name_of(term), ()), *table.get("", ())):
            slots: list[Slot] = []
            if _fits(shape, term, slots):
                return Phrase(sentence, tuple(slots))
        return None


def is_slot(shape: Term) -> bool:
    return isinstance(shape, str) and (shape == "_" or shape[0].isupper())


def fill(phrase: Phrase, words_for: Callable[[Slot], str | Noun]) -> str:
    """The sentence with its slots filled, from left to right.

    A slot may say how: `{0:a}`, `{0:all spell}` or `{0:each}` for a noun; for an amount `{0:+}`
    (signed), `{0:n}` (in brackets if long), `{0:s}` (only the plural's ending), `{0:life}` or
    `{0:card/cards}`; `{0:verb}` for an instruction that follows "may", and `{0:pay}` for
    a cost that does.
    """
    words_at = cache(lambda place: words_for(phrase.slots[place]))
    said = _SLOT.sub(lambda m: _shaped(words_at(int(m[1])), m[2] or ""), phrase.sentence)
    return agreeing(said) if phrase.sentence.startswith("{") else said


def agreeing(clause: str) -> str:
    """Make the verb agree, if the clause's subject is "you"."""
    return re.sub(r"^you ([a-z']+)", lambda found: f"you {_after_you(found[1])}", clause)


def indefinite(words: str) -> str:
    return f"{'an' if re.match('(?i)[aeio]|un|Ur', words) else 'a'} {words}"


def plural(noun: str) -> str:
    if " or " in noun and not noun.endswith(("card", "spell")):
        return " or ".join(map(plural, noun.split(" or ")))
    if noun.endswith(("s", "folk")):
        return noun
    return re.sub(r"(?<=[^aeou])y$", "ie", re.sub(r"(?<=[lr])f$", "ve", noun)) + "s"


def listed(parts: Iterable[str], conjunction: str = "and") -> str:
    """As in "a, b and c"."""
    *first, last = list(parts) or [""]
    comma = "; " if any(", " in part for part in (*first, last)) and conjunction == "and" else ", "
    return f"{comma.join(first)} {conjunction} {last}" if first else last


def plain_words(term: Term, words_for: Callable[[Term], str]) -> str:
    """A term that has no sentence, as well as its own names can say it."""
    if isinstance(term, Text):
        return term.value
    name = (name_of(term) if isinstance(term, tuple) else str(term)).replace("_", " ")
    inner = ", ".join(map(words_for, arguments(term)))
    return f"{name} ({inner})".lstrip() if inner else name


def _fits(shape: Term, term: Term, slots: list[Slot]) -> bool:
    if is_slot(shape):
        slots += [] if shape == "_" else [Slot(term, str(shape))]
        return shape != "Number" or isinstance(term, int)
    if not isinstance(shape, tuple) or not isinstance(term, tuple):
        return shape == term
    return (
        shape[0] == term[0]
        and len(shape) == len(term)
        and all(_fits(mine, its, slots) for mine, its in zip(shape[1:], term[1:], strict=True))
    )


def _shaped(words: str | Noun, how: str) -> str:
    if isinstance(words, Noun):
        return words.said(*how.split())
    if not how:
        return words
    if how == "+":
        return words if words[0] == "-" else f"+{words}" if " " not in words else f"+({words})"
    if how == "a":
        return indefinite(words)
    if how == "n":
        return f"({words})" if " " in words else words
    if how == "verb":
        return f"have this happen: {words}" if _SUBJECT.match(words) else words.removeprefix("you ")
    if how == "pay":
        return f"pay {words}" if words.startswith("{") else words.removeprefix("you ")
    if how == "s":
        return "" if words == "1" else "s"
    one, _, many = how.partition("/")
    if words == "1" and many:
        return indefinite(one)
    if _SHORT_AMOUNT.fullmatch(words):
        return f"{words.replace('much', 'many') if many else words} {many or one}"
    return f"{many or one} equal to {words}"


def _after_you(verb: str) -> str:
    return _AFTER_YOU.get(verb) or re.sub(r"(?<=ch|sh)es$|s$", "", re.sub("ies$", "y", verb))
