"""The rule of the keyword or mechanism behind a fact, which is cited beside the event's own."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pychecker.compiler.model import Face
from pychecker.disk_cache import toml_tables
from pychecker.report.wording import phrasebook
from pychecker.scenario.model import Scenario
from pychecker.terms import Term, Text, arguments, name_of, subterms

_HOLDERS = frozenset(
    {"triggered", "activated", "special_action", "static", "replace", "delayed"}
) | {"as_drawn", "as_it_enters"}
_UNSEARCHED = frozenset({"Quoted", "Thing", "Origin", "Watcher", "Change"})
# The abilities of the second half of a card are numbered from here.
_SECOND_HALF = 100


class Keywords:
    """Which keyword each ability of a scenario's cards was spelt out from."""

    def __init__(self, scenario: Scenario) -> None:
        self._numbered: dict[int, dict[str, str]] = defaultdict(dict)
        # By the name of the face, which is empty for an ability that an effect or a token has.
        self._parts: dict[Term, dict[str, str]] = defaultdict(dict)
        cards = {listed.card for listed in scenario.cards if listed.card}
        for face in (face for card in cards for face in card.faces):
            self._take_in(face)

    def behind(self, term: Term, names: Mapping[Term, str]) -> str | None:
        """The rule of the keyword whose ability a note points at, or holds a main part of."""
        found: list[tuple[Term, Mapping[str, str]]] = []
        for part in subterms(term):
            match part:
                case ("of", source, ("key", 1, int(number)), *_):
                    found.append((source, self._numbered[number % _SECOND_HALF]))
        if parts := arguments(term):
            found += ((parts[0], self._parts.get(_unwrapped(part), {})) for part in parts[1:])
        for source, rules in found:
            label = names.get(source, "")
            if rule := next((rule for face, rule in rules.items() if face in label), None):
                return rule
        return None

    def _take_in(self, face: Face) -> None:
        for number, rule, ability in _spelt_out(face.abilities):
            self._numbered[number][face.name] = rule
            for part in _main_parts(ability):
                self._parts[part][face.name] = rule
        given = (
            arguments(part)[-1]
            for ability in face.abilities
            for part in subterms(ability)
            if name_of(part) in ("gain", "ability") and arguments(part)
        )
        for _, rule, ability in _spelt_out(given):
            for part in _main_parts(ability):
                self._parts[part][""] = rule


def basis_of(term: Term, sort: str, rule: str | None) -> str | None:
    """The rule of the first construct in a note that has one; or else of the note as a whole."""
    match term:
        case ("left_out" | "does_not_fit", *_, clause):
            parts = list(subterms(clause))
            found = (_listed(part, table) for table in ("Basis", "Lacking") for part in parts)
            return next(filter(None, found), None)
        case ("included" | "does_fit" | "legal_target", *_, wanted):
            found = (
                _listed(part, table) for table in ("Basis", "Fitting") for part in subterms(wanted)
            )
            return next(filter(None, found), None)
    phrase = phrasebook().find(term, sort)
    slots = (slot for slot in phrase.slots if slot.sort not in _UNSEARCHED) if phrase else ()
    for part in (part for slot in slots for part in subterms(slot.term)):
        named = _table()["abilities"].get(part.value) if isinstance(part, Text) else None
        if basis := named or _listed(part, "Basis"):
            return basis
    return _listed(Text(rule or ""), "RuleBasis") or _listed(term, "NoteBasis")


def mechanism_of(instruction: Term) -> str | None:
    """The rule of the keyword action or the like that an instruction is, or begins with."""
    return _listed(instruction, "Mechanism")


def is_general(rule: str | None) -> bool:
    """Whether it says only what kind of thing happened, and so gives way to two that say more."""
    return _listed(Text(rule or ""), "General") is not None


def when_delayed(term: Term) -> str | None:
    """The rule of a note that is made while a delayed triggered ability resolves."""
    return _listed(term, "WhenDelayed")


def _listed(term: Term, table: str) -> str | None:
    phrase = phrasebook().find(term, table)
    return phrase.sentence if phrase else None


def _spelt_out(abilities: Iterable[Term]) -> Iterator[tuple[int, str, Term]]:
    """Each ability that stands for the keyword whose marker precedes it, with its number."""
    rule, left = "", 0
    for number, ability in enumerate(abilities, 1):
        match ability:
            case ("keyword", ("named", Text(value=name))):
                rule = _table()["abilities"].get(name, "")
                left = _table()["spans"].get(name, 1)
            case _ if rule and left:
                left -= 1
                yield number, rule, ability


def _main_parts(ability: Term) -> Iterator[Term]:
    """Its triggers, instructions and replacements, with those of the effects that it makes."""
    holders = (part for part in subterms(ability) if name_of(part) in _HOLDERS)
    return (part for holder in holders for part in arguments(holder) if arguments(part))


def _unwrapped(term: Term) -> Term:
    return arguments(term)[1] if name_of(term) == "rechecking" else term


@cache
def _table() -> dict[str, Any]:
    return toml_tables("keywords", [Path(__file__).with_name("keywords.toml")])[0]
