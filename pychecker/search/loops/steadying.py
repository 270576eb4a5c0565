"""Plays a player's round again and again, until it is proved to go on or is seen not to."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pychecker.search.game import Game
from pychecker.search.loops.census import Census
from pychecker.search.loops.drift import Drift, Noticed, prove
from pychecker.search.loops.gains import gains_in, is_sustained
from pychecker.search.loops.rounds import (
    MOST_ROUNDS_TO_STEADY,
    Repeater,
    Round,
    is_under_way,
    joined,
    net_of,
)

# So many are played in the hope that a comparison will be settled.
_MOST_ROUNDS = 40


class Steady(NamedTuple):
    """Of the `rounds`, the last so many are just the `same`, or else each nets more."""

    rounds: list[Round]
    same: int
    drift: Drift


def steadied(
    game: Game, census: Census, repeater: Repeater, rounds: Iterable[Round], known: set[str]
) -> Steady | Noticed | None:
    """`None` if the rounds do not repeat, use something up, or bring only the `known` gains."""
    played: list[Round] = []
    alike, same, allowed, due = 0, 0, MOST_ROUNDS_TO_STEADY, 0
    noticed = None
    for moves in rounds:
        goes_on = bool(played) and repeater.are_alike(played[-1], moves, growing=True)
        alike = alike + 1 if goes_on else 1
        same = same + 1 if goes_on and repeater.are_alike(played[-1], moves) else 1
        played.append(moves)
        steps = joined(moves)
        if goes_on and len(played) >= due and is_under_way(census, steps):
            net, is_same = net_of(census, steps), same > 1
            if is_sustained(net, repeater.seat) and gains_in(net, repeater.seat) - known:
                drift = prove(game, census, steps, repeater.seat, alike)
                if isinstance(drift, Noticed):
                    noticed, due = drift, len(played) + (drift.for_rounds or _MOST_ROUNDS)
                    allowed = due + MOST_ROUNDS_TO_STEADY if due <= _MOST_ROUNDS else 0
                elif is_same or drift.grows:
                    return Steady(played, same, drift._replace(grows=not is_same))
            elif is_same:
                break
        if len(played) >= allowed:
            break
    return noticed
