"""Finds the listed cards that a command's argument names."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import get_close_matches

from pychecker.cards.names import name_key
from pychecker.errors import InputError
from pychecker.scenario.model import ListedCard, Scenario

_MOST_LISTED = 8


def cards_called(scenario: Scenario, text: str, among: Sequence[ListedCard], noun: str) -> set[int]:
    """The numbers of those with this id or name; failing that, those whose one name starts so."""
    key = name_key(text)
    found = [card for card in among if card.id and name_key(card.id) == key]
    found = found or [card for card in among if name_key(card.name) == key]
    found = found or [card for card in among if name_key(card.name).startswith(key)]
    if len({card.name for card in found}) == 1:
        return {card.number for card in found}
    names = list(dict.fromkeys(card.name for card in found or among))
    if near := names if found else get_close_matches(text.title(), names):
        hint = "Did you mean " + " or ".join(f'"{name}"' for name in near) + "?"
    else:
        place = "On the battlefield" if noun == "permanent" else "The scenario has"
        hint = f"{place}: {'; '.join(names[:_MOST_LISTED]) or 'nothing'}"
        hint += "; ..." if len(names) > _MOST_LISTED else "."
    cause = f'"{text}" could mean several {noun}s' if found else f'no {noun} is "{text}"'
    raise InputError(cause, scenario.file, suggestion=hint)
