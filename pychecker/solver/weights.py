"""How many picks a branch stands for, where the first of some alike objects stand for all."""

from __future__ import annotations

from collections.abc import Iterable
from math import comb, prod

from pychecker.solver.protocol import Signal
from pychecker.solver.steps import Branch
from pychecker.terms import Term, arguments, name_of


def weight_of(branch: Branch, twins: Iterable[Term]) -> int:
    """The ways to pick as many from each class of `twins`, unless the step gives the number."""
    for (stated,) in branch.signalled(Signal.STANDS_FOR):
        assert isinstance(stated, int)
        return stated
    picked = {arguments(label)[0] for label in branch.chose if name_of(label) == "picked"}
    classes = classes_of(twins) if picked else []
    return prod(comb(len(alike), len(picked.intersection(alike))) for alike in classes)


def classes_of(twins: Iterable[Term]) -> list[list[Term]]:
    """The chains that some `twin` facts make."""
    following = {pair[0]: pair[1] for pair in map(arguments, twins)}
    classes = [[first] for first in following.keys() - following.values()]
    for alike in classes:
        while alike[-1] in following:
            alike.append(following[alike[-1]])
    return classes
