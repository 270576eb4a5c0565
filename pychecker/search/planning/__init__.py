"""Looks for a winning strategy in a game that is far too large to search whole.

A win needs only one strategy, so the player's side may be searched by guesswork. Lines are found
against an opponent who makes the likeliest reply, and are then tried against every other. Nothing
rests on this: what it finds only guides the proof search.
"""

from pychecker.search.planning.learning import Experience
from pychecker.search.planning.planner import Planner

__all__ = ["Experience", "Planner"]
