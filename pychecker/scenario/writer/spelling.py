"""How a scenario file writes mana, the words of the ability language, players and cards."""

from __future__ import annotations

from collections.abc import Iterable

from pychecker.scenario.model import PlayerReference, Scenario, Target
from pychecker.scenario.nodes import Data
from pychecker.scenario.ordinals import split_ordinal
from pychecker.terms import Term, Text, subterms


def without_none(**entries: Data | None) -> dict[str, Data]:
    return {key: value for key, value in entries.items() if value is not None}


def mana_text(mana: Iterable[str]) -> str:
    return "".join(mana).upper() or "none"


def word(term: Term) -> str:
    """A counter, quality or keyword as a scenario writes it: `+1/+1`, `Elf`, `first strike`."""
    match term:
        case ("pt", int(power), int(toughness)):
            sign = "-" if min(power, toughness) < 0 else "+"
            return "/".join(f"{n:+}" if n else f"{sign}0" for n in (power, toughness))
        case ("type" | "supertype", str(name)):
            return name.title()
        case str():
            return term.replace("_", " ")
    return next(part.value for part in subterms(term) if isinstance(part, Text))


class Spelling:
    """What to call each player and card. Numbers need not be consecutive, as after shrinking."""

    def __init__(self, scenario: Scenario) -> None:
        self._players = {player.number: player.name for player in scenario.players}
        self.cards = {listed.number: listed for listed in scenario.cards}

    def player(self, number: int) -> str:
        return self._players[number]

    def optional_player(self, number: int | None) -> str | None:
        return None if number is None else self._players[number]

    def target(self, target: Target) -> str:
        if isinstance(target, PlayerReference):
            return self._players[target.number]
        if target.token:
            return f"copy of {target.token}" if target.is_copy else target.token
        if len(target.cards) == 1 and split_ordinal(target.text):
            return target.text
        first, *others = (self.cards[number] for number in target.cards)
        return first.id if first.id and all(c.id == first.id for c in others) else first.name
