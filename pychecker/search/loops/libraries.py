"""Plays the listed cards of a library as unknown ones, so that rounds which use them up are alike.

A step that depends on what an unknown card is, is undecided. So a loop that is proved with unknown
cards goes the same way with any cards, unless one has an ability of its own that could step in.
"""

from __future__ import annotations

from pychecker.language.footprints import footprint
from pychecker.search.game import Game
from pychecker.search.loops.census import Amounts, Census
from pychecker.solver import State
from pychecker.solver.facts import members
from pychecker.solver.objects import OBJECT
from pychecker.terms import Term, arguments, name_of, render

_OUT_OF_THE_WAY = ("battlefield", "stack", "command")
_AT_WILL = ("activated", "special_action", "alternative_cost")
_WAYS_TO_CAST = frozenset({"permission", "casting", "payment", "land_play"})


def with_unknown_libraries(game: Game, census: Census, state: State, net: Amounts) -> State | None:
    """For each library of unlike cards that gets smaller by `net`. `None` if there is none."""
    shrinking = {a.subject for a, by in net.items() if a.kind == "library_size" and by < 0}
    board, table = game.board(state), game.machine.table
    cards = [this for seat in shrinking - census.uniform for this in board.in_zone(seat, "library")]
    names = {arguments(face)[0] for this, face in board.rows("face") if this in cards}
    printed = (a for face, _, a in board.rows("printed_ability") if arguments(face)[0] in names)
    if not names or any(map(_could_step_in, printed)):
        return None
    gone = set(map(render, cards))
    about = (n for n in members(state.facts) if gone.intersection(OBJECT.findall(table.texts[n])))
    return state._replace(facts=state.facts & ~sum(1 << number for number in about))


def _could_step_in(ability: Term) -> bool:
    """Whether it might do something unasked, as its card is drawn, milled or exiled."""
    if name_of(ability) != "from":
        return name_of(ability) == "as_drawn"
    place, inner = arguments(ability)
    if place in _OUT_OF_THE_WAY or name_of(inner) in _AT_WILL:
        return False
    return name_of(inner) != "static" or not footprint(inner, "Ability").writes <= _WAYS_TO_CAST
