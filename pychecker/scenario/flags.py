"""A scenario for a quick question, from `--you CARD --opponent CARD`."""

from __future__ import annotations

from collections.abc import Sequence

from pychecker.cards.catalog import Catalog
from pychecker.cards.table import DamagedDataError
from pychecker.errors import InputError
from pychecker.scenario import nodes
from pychecker.scenario.assemble import assemble
from pychecker.scenario.documents import Composer
from pychecker.scenario.masking import Masker
from pychecker.scenario.model import Scenario
from pychecker.scenario.nodes import Items, Node, Scalar
from pychecker.scenario.tidying import tidy


def from_flags(you: Sequence[str], opponent: Sequence[str] = ()) -> Scenario:
    """A board of two players, You and Opponent, in your first main phase.

    Each string is written as an entry of `battlefield` is: `2 Forest`, or
    `{card: Wild Growth, attached_to: Forest}`.
    """
    catalog = Catalog()
    masker = Masker(catalog)

    def entry(text: str) -> Node:
        text = tidy(text)
        if text.lstrip().startswith(("{", "[")):
            return Composer().compose(masker.mask(text, 1), 1) or Scalar(text)
        return Scalar(text)

    def player(cards: Sequence[str]) -> Node:
        return nodes.mapping({"battlefield": Items(tuple(map(entry, cards)))})

    try:
        players = nodes.mapping({"You": player(you), "Opponent": player(opponent)})
        return assemble(nodes.mapping({"players": players}), catalog, "Quick question")
    except DamagedDataError:
        raise
    except InputError as problem:
        # There is no file for a line number to point into.
        raise InputError(problem.cause, suggestion=problem.suggestion) from None
