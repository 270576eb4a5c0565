"""Builds terms of the sort `Reach`."""

from __future__ import annotations

from pychecker.compiler.build import SELF_ENTERS
from pychecker.terms import Term

EVERYTHING: Term = "everything"
OWN_CASTING: Term = "own_casting"
OWN_ENTERING: Term = ("concerns", SELF_ENTERS)
#: Every object in every zone, and every player.
ANYTHING: Term = ("all", "anything")


def touches(selection: Term, *aspects: str) -> list[Term]:
    return [("touches", selection, aspect) for aspect in aspects]


def governs(*aspects: str) -> list[Term]:
    return [("governs", aspect) for aspect in aspects]


def concerns(watched: Term) -> list[Term]:
    return [("concerns", watched)]
