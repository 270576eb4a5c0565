"""What each permanent of the starting board could produce (106.7)."""

from __future__ import annotations

from dataclasses import dataclass

from pychecker.checks.doubt import Doubt, doubt_on
from pychecker.scenario.facts import object_term, player_term
from pychecker.scenario.model import ListedCard, Mana, Scenario
from pychecker.search.board import Board
from pychecker.search.conditions import Judge
from pychecker.search.game import Game
from pychecker.search.options import Options
from pychecker.search.unknown import Unknown


@dataclass(frozen=True)
class Producer:
    """`number` is the listed card's. `could_produce` is `None` if there are `doubts`."""

    number: int
    name: str
    controller: str
    could_produce: Mana | None
    doubts: tuple[Doubt, ...] = ()


@dataclass(frozen=True)
class ManaResult:
    """The `permanents` in file order, and the `board` that was surveyed."""

    scenario: Scenario
    permanents: tuple[Producer, ...]
    board: Board

    @property
    def decided(self) -> bool:
        return all(permanent.could_produce is not None for permanent in self.permanents)


def survey_mana(scenario: Scenario, options: Options) -> ManaResult:
    """The permanents are taken as listed, before any state-based action."""
    return survey_of(Game(scenario, options))


def survey_of(game: Game) -> ManaResult:
    listed = game.as_listed()
    survey = listed if isinstance(listed, Unknown) else Judge(game).survey(listed, "refresh")
    board = game.board(game.start) if isinstance(survey, Unknown) else survey

    def producer(listed: ListedCard) -> Producer:
        this = board.object(object_term(listed.number))
        reasons = survey.reasons if isinstance(survey, Unknown) else this.doubts
        doubts = tuple(doubt_on(board, reason) for reason in reasons)
        controller = this.controller or player_term(listed.player)
        types = None if doubts else this.could_produce
        return Producer(listed.number, listed.name, board.name(controller), types, doubts)

    permanents = (listed for listed in game.scenario.cards if listed.zone == "battlefield")
    return ManaResult(game.scenario, tuple(map(producer, permanents)), board)
