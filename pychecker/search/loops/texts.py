"""The text that is in a game, term by term."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pychecker.language.sorts import Construct, construct_of
from pychecker.scenario.card_facts import face_term
from pychecker.scenario.model import Effect
from pychecker.scenario.walk import parts_of
from pychecker.search.game import Game
from pychecker.terms import Term, arguments

PAYS = ("pay", "pay_in_full")


class Part(NamedTuple):
    """A term of the ability language, and the one that it is an argument of."""

    term: Term
    construct: Construct
    above: Part | None

    def holders(self) -> Iterator[Part]:
        """Innermost first."""
        part = self.above
        while part:
            yield part
            part = part.above


def parts_in(term: Term, sort: str, above: Part | None = None) -> Iterator[Part]:
    """The term and each term inside it, outermost first."""
    if construct := construct_of(term, sort):
        yield (part := Part(term, construct, above))
        for argument, parameter in zip(arguments(term), construct.parameters, strict=True):
            yield from parts_in(argument, parameter, part)


def all_text(game: Game) -> Iterator[Part]:
    for _, _, ability in game.board(game.start).rows("printed_ability"):
        yield from parts_in(ability, "Ability")
    yield from on_no_card(game)


def on_no_card(game: Game) -> Iterator[Part]:
    scenario = game.scenario
    for effect in parts_of((scenario.effects_so_far, scenario.play), Effect):
        yield from parts_in(effect.compiled, "Instruction")
    for listed in (each for card in scenario.cards for each in (card, card.copy_of) if each):
        if listed.token and (token := face_term(listed, scenario.ignore)):
            yield from parts_in(token, "Token")
