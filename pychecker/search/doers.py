"""Which spell or ability each moment of a line is part of, and which one made each effect."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pychecker.search.lines import Line, Moment
from pychecker.search.names import EFFECT
from pychecker.terms import Term, Text


class Doer(NamedTuple):
    """A spell, or the source of an ability."""

    source: Term
    name: str


def with_doers(line: Line) -> Iterator[tuple[Moment, Doer | None]]:
    """An `effect:` step and an ability with no source have none."""
    resolving: Doer | None = None
    for moment in line.moments:
        resolving = None if moment.step else resolving
        for _, note in moment.notes:
            match note:
                case ("ability_resolves" | "spell_resolves" | "does_not_resolve", source, *_):
                    resolving = _doer(source, moment)
                    yield moment, resolving
                    break
        else:
            within = resolving if moment.has_controller else None
            yield moment, _doer(moment.source, moment) if moment.source else within


def makers_of(line: Line) -> dict[Term, Doer]:
    """By the effect. The state forgets that, so that like effects of different cards merge."""
    makers: dict[Term, Doer] = {}
    for moment, doer in with_doers(line):
        for _, note in moment.notes:
            match note:
                case ("effect_begins", effect, _) if doer:
                    makers[effect] = doer
    return makers


def _doer(source: Term, moment: Moment) -> Doer | None:
    match source:
        case ("some", Text(value=name)):
            return Doer(source, name) if name else None
    name = (moment.names or {}).get(source, EFFECT)
    return None if name == EFFECT else Doer(source, name)
