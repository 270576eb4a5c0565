"""Compiles the noun phrases by which a scenario describes permanents and tokens."""

from __future__ import annotations

import re

from pychecker.compiler.cards import compile_effect
from pychecker.language import describe, is_supported
from pychecker.terms import Term, arguments, name_of

_TOKEN = re.compile(r"(?is)(?:an? )?(.*?)(?: tokens?)?((?: with | named ).*)?")


def compile_filter(words: str) -> Term | None:
    """The `Filter` for `tapped Forest`, or for `creatures with flying`."""
    words = re.sub(r"(?i)^an? ", "", words)
    for sentence in (f"Destroy each {words}.", f"Destroy all {words}."):
        match compile_effect(sentence):
            case ("destroy", ("all", found), *_) if is_supported(found):
                return found
    return None


def compile_token(words: str) -> Term | None:
    """The `Token` for `1/1 white Spirit with flying`, with or without `creature token`."""
    described = _TOKEN.fullmatch(words)
    assert described is not None
    kind, rest = described[1], described[2] or ""
    if "/" in kind and not re.search(r"(?i)\b(creature|vehicle)\b", kind):
        kind += " creature"
    stop = "" if rest.endswith(('."', ".")) else "."
    match compile_effect(f"Create a {kind} token{rest}{stop}"):
        case ("create", "you", 1, token, "plain"):
            return token
    return None


def token_words(token: Term) -> str | None:
    """Words from which `compile_token` gives that token, if any are found."""
    traits = _traits(token)

    def said(kind: str) -> list[str]:
        return [describe(t, "Characteristic") for t in traits if name_of(t) == kind]

    size = "/".join(str(arguments(t)[0]) for t in traits if name_of(t) in ("power", "toughness"))
    colors = " and ".join(said("color")) or "colorless"
    words = " ".join([size, colors, *said("supertype"), *said("subtype"), *said("type")]).strip()
    if abilities := [_ability_words(arguments(t)[1]) for t in traits if name_of(t) == "ability"]:
        words += f" with {' and '.join(abilities)}"
    for attempt in (words, describe(arguments(token)[0], "Text")):
        if (again := compile_token(attempt)) and set(_traits(again)) == set(traits):
            return attempt
    return None


def _traits(token: Term) -> list[Term]:
    found, rest = [], arguments(token)[1]
    while name_of(rest) == "and":
        first, rest = arguments(rest)
        found.append(first)
    return [*found, rest]


def _ability_words(ability: Term) -> str:
    words = describe(ability, "Ability")
    return words if name_of(ability) == "keyword" else f'"{words.replace("this", "this token")}."'
