"""Reads salience.toml: what each kind of fact weighs in a brief ruling, and what it bears on."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pychecker.disk_cache import toml_tables
from pychecker.report.facts import Fact, card_of
from pychecker.terms import Term, arguments, name_of, subterms


def weight(fact: Fact) -> int:
    weights = _weights()
    keys = (f"{fact.topic}:{fact.item.also}", _with_rule(fact), fact.topic)
    return next((weights[key] for key in keys if key in weights), 1)


def is_of(fact: Fact, kind: str) -> bool:
    return not _table()["kinds"][kind].isdisjoint((fact.topic, _with_rule(fact)))


def is_deed(fact: Fact) -> bool:
    return is_of(fact, "changes") or fact.topic == "effect_begins"


def bears_on(question: str) -> frozenset[str]:
    return _table()["bears_on"].get(question, frozenset())


def binds(fact: Fact, question: str) -> bool:
    """Whether what stands for a player has a word that bears on the question."""
    words = _table()["binding"].get(question, frozenset())
    return not words.isdisjoint(map(name_of, subterms(fact.term)))


def worth_telling(facts: Sequence[Fact]) -> list[Fact]:
    last_deeds = {
        fact.episode: place for place, fact in enumerate(facts) if is_deed(fact) and fact.doer
    }
    triggering = {thing for fact in facts if fact.topic == "triggers" for thing in fact.about}
    weighty = [
        fact
        for place, fact in enumerate(facts)
        if weight(fact)
        and (fact.item.also or not is_of(fact, "only_with_a_second_rule"))
        and (not is_of(fact, "only_if_it_triggers") or _source_of(fact) in triggering)
        and (place < last_deeds.get(fact.episode, 0) or not is_of(fact, "only_if_more_follows"))
    ]
    return [fact for fact in weighty if not _is_superseded(fact, weighty)]


def _is_superseded(fact: Fact, facts: Sequence[Fact]) -> bool:
    table = _table()["superseded"]
    by = table.get(_with_rule(fact), table.get(fact.topic))
    if not by or (fact.item.also and is_of(fact, "kept_with_a_second_rule")):
        return False
    things = {thing for thing in fact.about if name_of(thing) != "p"} or fact.about
    return any(
        (
            things & other.about
            if things
            else (fact.episode, fact.doer) == (other.episode, other.doer)
        )
        and not by.isdisjoint((other.topic, other.item.rule, other.item.also))
        for other in facts
        if other.topic != fact.topic
    )


def _source_of(fact: Fact) -> Term:
    return card_of(arguments(fact.term)[0])


def _with_rule(fact: Fact) -> str:
    return f"{fact.topic}:{fact.item.rule}"


@cache
def _weights() -> dict[str, int]:
    return {name: int(weight) for weight, names in _table()["weights"].items() for name in names}


@cache
def _table() -> dict[str, dict[str, frozenset[str]]]:
    tables = toml_tables("salience", [Path(__file__).with_name("salience.toml")])[0]
    return {
        name: {key: frozenset(words.split()) for key, words in table.items()}
        for name, table in tables.items()
    }
