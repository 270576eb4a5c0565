"""References such as `2nd Forest`, which count the listed cards of one name in file order."""

from __future__ import annotations

import re

from pychecker.scenario.model import Reference, Scenario

_ORDINAL = re.compile(r"([1-9][0-9]{0,4})(?:st|nd|rd|th) +(.+)", re.IGNORECASE)
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def split_ordinal(text: str) -> tuple[int, str] | None:
    match = _ORDINAL.fullmatch(text)
    return (int(match[1]), match[2]) if match else None


def reference_to(scenario: Scenario, number: int) -> Reference:
    """One that tells a listed card from every other."""
    listed = scenario.card(number)
    if listed.id and sum(other.id == listed.id for other in scenario.cards) == 1:
        return Reference((number,), text=listed.id)
    bearers = [other.number for other in scenario.cards if other.name == listed.name]
    if len(bearers) == 1:
        return Reference((number,), text=listed.name)
    place = bearers.index(number) + 1
    ending = "th" if place % 100 in (11, 12, 13) else _ENDINGS.get(place % 10, "th")
    return Reference((number,), text=f"{place}{ending} {listed.name}")
