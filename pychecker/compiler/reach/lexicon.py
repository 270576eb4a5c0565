"""Reads lexicon.toml, and splits wording into the words that it lists."""

from __future__ import annotations

import re
import tomllib
from pathlib import Path

from pychecker.compiler import printed, tokenizer
from pychecker.compiler.grammar.phrases.nouns import is_noun
from pychecker.compiler.grammar.phrases.numbers import NUMBER_WORDS
from pychecker.compiler.keyword_table import KEYWORDS, PLAIN_KEYWORDS
from pychecker.terms import parse

_TABLES: dict[str, dict[str, str]] = tomllib.loads(
    Path(__file__).with_name("lexicon.toml").read_text(encoding="utf-8")
)


def _by_word(table: str) -> dict[str, str]:
    return {word: value for words, value in _TABLES[table].items() for word in words.split()}


EVENTS = {word: parse(kinds) for word, kinds in _by_word("events").items()}
STEPS = {wording: parse(kinds) for wording, kinds in _TABLES["steps"].items()}
RISKS = _TABLES["risks"]
PROCEDURES = {word: aspects.split() for word, aspects in _by_word("procedures").items()}
MEASURES = _TABLES["measures"]
OTHERWISE = {word: aspects.split() for word, aspects in _by_word("otherwise").items()}
_INERT = frozenset(_TABLES["inert"]["words"].split())
_INERT_IN_STATICS = frozenset(_TABLES["inert"]["static"].split())
_KEYWORD_WORDS = frozenset(word for name in KEYWORDS for word in name.split())


def words_of(text: str) -> list[str]:
    """In lower case, with each of the lexicon's phrases as one word."""
    text = text.lower()
    for wording, word in _TABLES["phrases"].items():
        text = re.sub(rf"\b(?:{wording})(?!\w)", word, text)
    return tokenizer.split(text)


def is_inert(word: str) -> bool:
    """Whether the word only describes: it names no event, and changes nothing."""
    word = re.sub(r"^non-?(?=\w{3})", "", word)
    tables = (_INERT, NUMBER_WORDS, printed.COLORS, printed.SUPERTYPES, PLAIN_KEYWORDS)
    return is_noun(word) or not word[0].isalpha() or any(word in table for table in tables)


def is_inert_in_static(word: str) -> bool:
    return is_inert(word) or word in _INERT_IN_STATICS or word in _KEYWORD_WORDS
