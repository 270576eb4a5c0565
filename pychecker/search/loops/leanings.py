"""What the search for loops tries first. All of it is guesswork, on which no answer rests."""

from __future__ import annotations

from collections.abc import Sequence
from math import log2

from pychecker.scenario.model import MANA_TYPES
from pychecker.search.board import Board, item_of
from pychecker.search.game import Game
from pychecker.search.loops.texts import all_text
from pychecker.search.open_play.offers import action_of, declaration_of, is_priority
from pychecker.solver import Branch, State
from pychecker.terms import Term, arguments, name_of, subterms

_AN_ACTION = 1.0
_THE_SAME_MANA_AGAIN = 0.2
_IN_RESPONSE = 2.5
_MANA_IN_RESPONSE = 1.0
# It can be spent when a cost is paid.
_SPENDING_A_TOKEN = 1.5
_OUTSIDE_A_MAIN_PHASE = 3.0
_LEAVING_A_MAIN_PHASE = 3.5
_ANOTHER_OPTION = 0.7
_ANOTHER_ORDER = 1.5
_DECLINING = 2.0
_AIMING_AT_ONESELF = 2.5
_PICKING_ANOTHERS = 2.0
_PICKING_THE_UNUSED = 0.2
_PICKING_THE_PLAIN = 0.4
_A_NEEDLESS_COLOR = 4.0
_A_MISSING_PIECE = 3.0
_A_TAPPED_PERMANENT = 0.25
_MAIN = ("main1", "main2")


class Leanings:
    """A loop is likeliest to be short, to let each thing resolve, and to keep all its pieces."""

    def __init__(self, game: Game, seat: Term, start: State) -> None:
        self._game = game
        self._seat = seat
        board = game.board(start)
        self._step = board.turn[1]
        costs = [part.term for part in all_text(game) if part.construct.sort == "Cost"]
        self._colors = {part for cost in costs for part in subterms(cost) if part in MANA_TYPES}
        permanents = board.in_zone(seat, "battlefield")
        self._untapped = [this for this in permanents if not board.object(this).tapped]
        returning = {
            face for face, _, ability in board.rows("printed_ability") if name_of(ability) == "from"
        }
        pieces = (this for this in permanents if board.object(this).face not in returning)
        self._pieces = {arguments(this)[0] for this in pieces if board.object(this).is_card}
        traits = set(board.rows("has"))
        self._engines = {
            _card(this)
            for this, _, ability in board.rows("ability")
            if name_of(ability) in ("activated", "triggered")
            and (this, ("type", "land")) not in traits
        }
        to_cast = {face for this, face in board.rows("face") if this not in permanents} | returning
        for face, trait in board.rows("printed"):
            if face in to_cast and name_of(trait) == "symbol":
                self._colors.update(part for part in subterms(trait) if part in MANA_TYPES)

    def distance(self, state: State) -> float:
        """Each thing on the stack that moves a card may yet bring a piece back."""
        board = self._game.board(state)
        items = (item_of(item).instruction for _, item, _ in board.rows("stacked"))
        moving = sum(any(name_of(part) == "move" for part in subterms(item)) for item in items)
        zones = (board.object(board.objects.get(card)).zone for card in self._pieces)
        missing = sum(zone not in ("battlefield", "hand") for zone in zones)
        tapped = sum(board.object(this).tapped for this in self._untapped) * (not board.stack)
        pool = sum(row[-1] for row in board.rows("pool"))
        spent = _A_TAPPED_PERMANENT * max(0, tapped - pool)
        return _A_MISSING_PIECE * max(0, missing - moving) + spent

    def costs(self, state: State, branches: Sequence[Branch], taken: list[Term]) -> list[float]:
        """`taken` are the actions of the line so far, latest first."""
        board = self._game.board(state)
        if is_priority(branches[0]):
            return [self._action_cost(board, action_of(branch), taken) for branch in branches]
        if declaration_of(branches[0]):
            return [_ANOTHER_OPTION] * len(branches)
        used = {_card(arguments(action)[0]) for action in taken}
        costs = [
            sum(self._label_cost(label) + self._pick_cost(board, label, used) for label in b.chose)
            for b in branches
        ]
        ranks = {n: rank for rank, n in enumerate(sorted(range(len(costs)), key=costs.__getitem__))}
        ordering = any(name_of(label) == "resolves_next" for label in branches[0].chose)
        other = _ANOTHER_ORDER if ordering else _ANOTHER_OPTION
        least = min(costs)
        return [cost - least + other * _crowding(ranks[n]) for n, cost in enumerate(costs)]

    def _pick_cost(self, board: Board, label: Term, used: set[Term]) -> float:
        if name_of(label) not in ("picked", "targets") or name_of(arguments(label)[0]) != "obj":
            return 0.0
        [this] = arguments(label)
        if board.object(this).holder != self._seat:
            return _PICKING_ANOTHERS
        if _card(this) in used:
            return 0.0
        return _PICKING_THE_UNUSED if _card(this) in self._engines else _PICKING_THE_PLAIN

    def _action_cost(self, board: Board, action: Term | None, taken: list[Term]) -> float:
        in_main = board.turn[1] in (*_MAIN, self._step)
        if action is None:
            return _LEAVING_A_MAIN_PHASE if in_main and not board.stack else 0.0
        for_mana = "for_mana" in arguments(action)
        cost = _THE_SAME_MANA_AGAIN if for_mana and action in taken[:1] else _AN_ACTION
        if for_mana and board.object(arguments(action)[0]).is_token:
            cost += _SPENDING_A_TOKEN
        if board.stack:
            return cost + (_MANA_IN_RESPONSE if for_mana else _IN_RESPONSE)
        return cost + _OUTSIDE_A_MAIN_PHASE * (not in_main)

    def _label_cost(self, label: Term) -> float:
        if label == ("picked", "no") or name_of(label) == "does_not_pay":
            return _DECLINING
        if label in (("targets", self._seat), ("picked", self._seat)):
            return _AIMING_AT_ONESELF
        bags = (arguments(part) for part in subterms(label) if name_of(part) == "bag")
        made = {t for bag in bags for t, count in zip(MANA_TYPES, bag, strict=True) if count}
        is_made = name_of(label) != "spends"
        return _A_NEEDLESS_COLOR if is_made and made and made.isdisjoint(self._colors) else 0.0


def _card(this: Term) -> Term:
    """Whatever zones it has been through."""
    return arguments(this)[0] if name_of(this) == "obj" else this


def _crowding(rank: int) -> float:
    """The first few options are worth a try, but not each of forty."""
    return max(1.0, log2(rank)) if rank else 0.0
