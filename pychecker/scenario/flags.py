"""A scenario for a quick question, from `--you CARD --opponent CARD`."""

from __future__ import annotations

from collections.abc import Sequence

from pychecker.cards.catalog import Catalog
from pychecker.errors import InputError
from pychecker.scenario import repair
from pychecker.scenario.assemble import assemble
from pychecker.scenario.documents import Composer
from pychecker.scenario.model import Scenario
from pychecker.scenario.nodes import Items, Node, Pairs, Scalar


def from_flags(you: Sequence[str], opponent: Sequence[str] = ()) -> Scenario:
    """A board of two players, You and Opponent, in your first main phase.

    Each string is written as an entry of `battlefield` is: `2 Forest`, or
    `{card: Wild Growth, attached_to: Forest}`.
    """
    catalog = Catalog()
    masker = repair.Masker(catalog)

    def entry(text: str) -> Node:
        text = repair.tidy(text)
        if text.lstrip().startswith(("{", "[")):
            return Composer().compose(masker.mask(text, 1), 1) or Scalar(text)
        return Scalar(text)

    def player(name: str, cards: Sequence[str]) -> tuple[Scalar, Node]:
        return Scalar(name), Pairs(((Scalar("battlefield"), Items(tuple(map(entry, cards)))),))

    try:
        players = Pairs((player("You", you), player("Opponent", opponent)))
        return assemble(Pairs(((Scalar("players"), players),)), catalog, "Quick question")
    except InputError as problem:
        raise InputError(problem.cause, suggestion=problem.suggestion) from None
