"""The proof that a round of play can go on as it has (732.2a).

Two rounds have done the same, and left the state the same but for some amounts. The next will do
the same again if nothing can notice those amounts. The encodings say how far the rules let each one
go, and footprints say whether any text reads it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from pychecker.language.footprints import footprint, own_footprint
from pychecker.language.footprints.aspects import ZONES
from pychecker.search.board import Board
from pychecker.search.game import Game, top_task
from pychecker.search.loops.census import FACT, OBJECTS, QUANTITIES, Amount, Amounts, Census
from pychecker.search.loops.rounds import Steps, net_of
from pychecker.search.loops.texts import Part, all_text, text_at_work
from pychecker.solver import State
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, arguments, name_of, parse

DRIFT = "drift"
#: A step that derives a larger number is undecided.
LARGEST = 999_999
# A construct that reads all of these is not declared more narrowly than "everything".
_ANYTHING = frozenset({"life", "pool", "counters"})
_ACTIVATING = "activate("
_MAKES_MANA = ("produce", "one_type", "any_mix")
_PAYS = ("pay", "pay_in_full")
_SPENDS = ("pay_life", "remove_counters", "remove_a_counter")


class Drift(NamedTuple):
    """What each round nets, and how many more there can be if something runs out."""

    net: Amounts
    rounds_left: int | None
    seen: Board
    """Every fact of every state of a round."""


class Noticed(NamedTuple):
    """The proof fails, as something might notice how much there is of this aspect."""

    aspect: str


@dataclass(frozen=True)
class Readers:
    """Which text could notice that some `aspects` drift.

    If the round is `chosen` by a player, they need not take an option that having more gives them.
    The aspects that rise for anyone else are `given_away`.
    """

    aspects: frozenset[str]
    chosen: bool = False
    counters: frozenset[Term] = frozenset()
    given_away: frozenset[str] = frozenset()

    def noticed(self, text: Iterable[Part]) -> str | None:
        return min((aspect for part in text for aspect in self._read_by(part)), default=None)

    def _read_by(self, part: Part) -> frozenset[str]:
        construct = part.construct
        reads = own_footprint(part.term, construct).reads
        if construct.name.startswith("unread"):
            # Wherever it could matter the step is undecided, whatever the amounts are.
            return frozenset()
        if construct.name in _PAYS:
            # It reads only what its cost does, which is a part of its own.
            return frozenset()
        if reads >= _ANYTHING:
            return self.aspects
        found = self.aspects & (self._zones_counted(part, reads) | reads - ZONES)
        if found and self._only_spends(part):
            return found & self.given_away
        return found - {"counters"} if self._is_other_counter(part) else found

    def _zones_counted(self, part: Part, reads: frozenset[str]) -> frozenset[str]:
        """Other text treats each of many alike objects as it treats one of two."""
        construct, holder = part.construct, part.above.construct.name if part.above else ""
        if construct.sort in ("Stat", "Ability", "Rule"):
            # The rules may count for them, as for ascend (702.131).
            return reads & ZONES
        if construct.sort == "Quantity":
            open_ended = construct.name in ("up_to", "any_number") or _is_in_cost(part)
            is_one = part.term == ("exactly", 1)
            return frozenset() if is_one or (self.chosen and open_ended) else ZONES - {"library"}
        if construct.sort != "Amount" or (self.chosen and holder in _MAKES_MANA):
            return frozenset()
        if {"Selection", "Filter"}.isdisjoint(construct.parameters):
            return reads & ZONES
        return footprint(part.term, "Amount").reads & ZONES or ZONES

    def _only_spends(self, part: Part) -> bool:
        """More of what a cost takes does no harm. In a resolution, it might offer a new choice."""
        spends = part.construct.sort == "Cost" or part.construct.name in _SPENDS
        offered = any(holder.construct.name in _PAYS for holder in part.holders())
        return spends and _is_in_cost(part) and (self.chosen or not offered)

    def _is_other_counter(self, part: Part) -> bool:
        """Untapping reads only stun counters (122.1d), which the rules do not let drift."""
        pairs = zip(arguments(part.term), part.construct.parameters, strict=True)
        kinds = {argument for argument, sort in pairs if sort == "Counter"}
        return part.construct.name == "untap" or bool(kinds and kinds.isdisjoint(self.counters))


def prove(game: Game, census: Census, steps: Steps, chooser: Term | None) -> Drift | Noticed:
    """`steps` are the later of two alike rounds. With no `chooser`, there is no other line."""
    net, states = net_of(census, steps), [steps[0].before, *(step.after for step in steps)]
    seen = game.board(State(reduce(or_, (state.facts for state in states)), None))
    rounds_left: list[int] = []
    for amount, by in net.items():
        floor = _floor(game, census, states[-1], amount, by, chooser)
        if isinstance(floor, Noticed):
            return floor
        if floor is not None:
            rounds_left.append(max(0, (census.lowest(amount, states) - floor) // -by))
    board = game.board(states[-1])
    aspects = frozenset(aspect for amount in net for aspect in _aspects(amount))
    others = (a for a, by in net.items() if by > 0 and _holders(board, a) != {chooser})
    given_away = frozenset(aspect for amount in others for aspect in _aspects(amount))
    free = {player for (player,) in seen.rows("acts_freely")} - {chooser}
    # The rules of combat count creatures and read their sizes, and a free player may pay any cost.
    at_stake = aspects & {"size", "battlefield"} if len(seen.rows("step")) > 1 else frozenset()
    at_stake |= given_away - {"life"} if free else frozenset()
    readers = Readers(
        aspects,
        chooser is not None,
        frozenset(arguments(arguments(a.term)[1])[0] for a in net if a.kind == "counters"),
        given_away if chooser or free else frozenset(),
    )
    text = all_text(game) if free else text_at_work(game, seen, set(_activated(game, steps)))
    if aspect := min(at_stake, default=None) or readers.noticed(text):
        return Noticed(aspect)
    return Drift(net, min(rounds_left, default=None), seen)


def can_skip(census: Census, state: State, net: Amounts) -> bool:
    """Whether rounds can be skipped by changing numbers, which makes no objects."""
    facts = census.count(state).facts
    return all(amount.kind in QUANTITIES and facts.get(amount) is not None for amount in net)


def _floor(
    game: Game, census: Census, state: State, amount: Amount, by: int, chooser: Term | None
) -> int | Noticed | None:
    """The least that the amount may come to, if it falls and there is such a number."""
    noticed = Noticed(min(_aspects(amount)))
    if amount.kind == FACT or (amount.kind == OBJECTS and by < 0):
        return noticed
    number = census.count(state).facts.get(amount)
    if number is None:
        return None if amount.kind in (OBJECTS, "effect") and by > 0 else noticed
    fact = game.machine.table.term(number)
    task = (DRIFT, fact, "rises" if by > 0 else "falls")
    [(branch, _)] = game.successors(game.machine.push(State(state.facts, None), task))
    for (floor,) in branch.signalled(Signal.DRIFTS_DOWN_TO):
        assert isinstance(floor, int)
        return floor
    # One who cannot lose still cannot pay more life than they have (119.4).
    spent = by < 0 and amount.subject == chooser
    return None if Signal.DRIFTS_FREELY in branch.signals and not spent else noticed


def _aspects(amount: Amount) -> set[str]:
    if amount.kind == OBJECTS:
        return {zone if zone in ZONES else "battlefield" for zone, _, _ in amount.places} | {
            "effects"
        }
    return {QUANTITIES.get(amount.kind, "effects")}


def _holders(board: Board, amount: Amount) -> set[Term | None]:
    if amount.kind == OBJECTS:
        return {owner for _, owner, _ in amount.places}
    if name_of(amount.subject) == "card":
        return {board.object(board.objects.get(arguments(amount.subject)[0])).controller}
    return {amount.subject}


def _activated(game: Game, steps: Steps) -> Iterator[Term]:
    for step in steps:
        if (task := top_task(step.before)).startswith(_ACTIVATING):
            abilities = game.board(step.before).rows("ability")
            yield from (row[2] for row in abilities if row[:2] == arguments(parse(task)))


def _is_in_cost(part: Part) -> bool:
    return any(each.construct.sort == "Cost" for each in (part, *part.holders()))
