"""The properties of a board that unread text leaves in doubt."""

from __future__ import annotations

from pychecker.language.footprints import footprint
from pychecker.scenario.model import Property, Reference
from pychecker.search.board import Board
from pychecker.search.properties import objects_for
from pychecker.terms import Term

_ASPECTS = {
    "power": "size",
    "toughness": "size",
    "has": "keywords",
    "colors": "color",
    "controller": "control",
}


def doubts_about(board: Board, wanted: Property) -> tuple[Term, ...]:
    """Why the value that it seems to have may be wrong."""
    doubted = board.rows("doubted")
    if not doubted or not isinstance(wanted.subject, Reference):
        return ()
    aspects = {_ASPECTS.get(wanted.name)}
    if wanted.name == "is" and wanted.key is not None:
        aspects |= footprint(wanted.key, "Quality").reads
    these = [this.term for this in objects_for(board, wanted.subject)]
    return tuple(why for subject, aspect, why in doubted if subject in these and aspect in aspects)


def doubts_on(board: Board) -> tuple[Term, ...]:
    """Why a picture of the whole board may be wrong."""
    return tuple(dict.fromkeys(why for _, _, why in board.rows("doubted")))
