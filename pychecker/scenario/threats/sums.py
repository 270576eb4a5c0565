"""Threats, as the most of each kind that can fall on each side."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import inf
from typing import TypeAlias

from pychecker.terms import Term

#: By whom it falls on (`self`, `you`, `opponents` or `players`), and by kind.
Threats: TypeAlias = Mapping[tuple[str, Term], float]

NONE: Threats = {}
UNBOUNDED: Threats = {("players", "unbounded"): inf}


def threat(whom: str, *kinds: Term, most: float = inf) -> Threats:
    return {(whom, kind): most for kind in kinds if most > 0}


def total(parts: Iterable[Threats]) -> Threats:
    found: dict[tuple[str, Term], float] = {}
    for part in parts:
        for key, most in part.items():
            found[key] = found.get(key, 0) + most
    return found


def either(first: Threats, second: Threats) -> Threats:
    return {key: max(first.get(key, 0), second.get(key, 0)) for key in {**first, **second}}


def repeated(threats: Threats) -> Threats:
    return dict.fromkeys(threats, inf)


def held_by(whom: str, threats: Threats) -> Threats:
    """Those of an ability that any number of objects on that side have."""
    if whom in ("self", "you"):
        # How another object may be blocked is not seen from the source.
        sides = {"defence": "players"}
        return {
            (sides.get(str(kind), "you") if side == "self" else side, kind): inf
            for side, kind in threats
        }
    return {("players", kind): inf for _, kind in threats}


def at_most(amount: Term) -> float:
    return max(0, amount) if isinstance(amount, int) else inf


def times(amount: float, count: float) -> float:
    """None at all, however often, is none."""
    return amount and count and amount * count
