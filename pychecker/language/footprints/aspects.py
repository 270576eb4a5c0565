"""The vocabulary of aspects, and footprints as sets of them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pychecker.disk_cache import toml_tables
from pychecker.errors import PycheckerError

FILE = Path(__file__).with_name("aspects.toml")
_TABLES: dict[str, dict[str, str]] = toml_tables("aspects", [FILE])[0]

#: Each aspect, with the words for it.
ASPECTS = _TABLES["characteristics"] | _TABLES["state"] | _TABLES["records"] | _TABLES["events"]
CHARACTERISTICS = frozenset(_TABLES["characteristics"])
EVENTS = frozenset(_TABLES["events"])
RECORDS = frozenset(_TABLES["records"])
ZONES = frozenset({"battlefield", "hand", "library", "graveyard", "exile", "stack", "command"})
#: The events that each action may be.
ACTIONS = {
    action: events.split()
    for names, events in _TABLES["actions"].items()
    for action in names.split()
}
_GROUPS = {
    "everything": frozenset(ASPECTS) - RECORDS,
    "damage": frozenset({"noncombat_damage", "combat_damage"}),
    "characteristics": CHARACTERISTICS,
    "events": EVENTS,
    "zones": ZONES,
}


class BadFootprint(PycheckerError):
    """A declaration names an aspect, clause or construct that does not exist."""


class Footprint(NamedTuple):
    """`explicit` holds if the term reads no binding of its frame that it does not name."""

    reads: frozenset[str] = frozenset()
    writes: frozenset[str] = frozenset()
    causes: frozenset[str] = frozenset()
    explicit: bool = True

    def union(self, other: Footprint) -> Footprint:
        return Footprint(
            self.reads | other.reads,
            self.writes | other.writes,
            self.causes | other.causes,
            self.explicit and other.explicit,
        )


EVERYTHING = Footprint(frozenset(ASPECTS), frozenset(ASPECTS), EVENTS, explicit=False)


def aspects_named(words: Iterable[str]) -> frozenset[str]:
    """The aspects that some words stand for, each an aspect or a group of them."""
    found: set[str] = set()
    for word in words:
        if word not in ASPECTS and word not in _GROUPS:
            raise BadFootprint(f"no aspect is called {word}: see {FILE.name}")
        found |= _GROUPS.get(word, {word})
    return frozenset(found)


def clauses_of(declaration: str) -> dict[str, list[str]]:
    """`"reads a b; writes c"` as the words after each verb."""
    return {verb: words for verb, *words in map(str.split, filter(None, declaration.split(";")))}


def declared(clauses: dict[str, list[str]]) -> Footprint:
    """The footprint that some clauses state, with all that its events bring about."""
    reads, writes, causes = (
        aspects_named(clauses.get(verb, ())) for verb in ("reads", "writes", "causes")
    )
    found = Footprint(reads, writes, explicit="explicit" in clauses)
    for event in causes & EVENTS:
        found = found.union(consequences(event))
    return found


@cache
def consequences(event: str) -> Footprint:
    """The event itself, and all that may come of it by the rules alone."""
    clauses = clauses_of(_TABLES["consequences"].get(event, ""))
    return declared(clauses | {"explicit": []}).union(Footprint(causes=frozenset({event})))
