"""The proof that a round of play can go on as it has (732.2a).

Two rounds have done the same, and left the state the same but for some amounts. The next will do
the same again if nothing can notice those amounts. The encodings say how far the rules let each one
go, and footprints say whether any text reads it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from pychecker.search.board import Board
from pychecker.search.game import Game
from pychecker.search.loops import DRIFT
from pychecker.search.loops.at_work import hidden_writes, text_at_work
from pychecker.search.loops.census import FACT, OBJECTS, QUANTITIES, Amount, Amounts, Census
from pychecker.search.loops.readers import Readers
from pychecker.search.loops.rounds import Steps, net_of
from pychecker.search.loops.texts import Part, all_text
from pychecker.search.loops.trends import Growth, Trends
from pychecker.solver import State
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, arguments, name_of

#: A step that derives a larger number is undecided.
LARGEST = 999_999


class Drift(NamedTuple):
    """What each round nets, and how many more there can be if something runs out."""

    net: Amounts
    rounds_left: int | None
    seen: Board
    """Every fact of every state of a round."""
    grows: bool = False
    """Whether later rounds might net more mana or life than that."""


class Noticed(NamedTuple):
    """The proof fails, as something might notice how much there is of this aspect."""

    aspect: str
    for_rounds: int | None = None
    """If it is known: after so many more rounds, nothing would."""


def prove(
    game: Game,
    census: Census,
    steps: Steps,
    chooser: Term | None,
    rounds: int = 2,
    beside: Steps = (),
) -> Drift | Noticed:
    """`steps` are the last of so many alike `rounds`. With no `chooser`, there is no other line.

    Steps of other rounds that may come in between are `beside` them.
    """
    net, states = net_of(census, steps), [steps[0].before, *(step.after for step in steps)]
    rounds_left: list[int] = []
    for amount, by in net.items():
        floor = _floor(game, census, states[-1], amount, by, chooser)
        if isinstance(floor, Noticed):
            return floor
        if floor is not None:
            rounds_left.append(max(0, (census.lowest(amount, states) - floor) // -by))
    everything = (state.facts for state in (*states, *(step.after for step in beside)))
    seen = game.board(State(reduce(or_, everything), None))
    board = game.board(states[-1])
    aspects = frozenset(aspect for amount in net for aspect in amount.aspects)
    others = (a for a, by in net.items() if by > 0 and _holders(board, a) != {chooser})
    given_away = frozenset(aspect for amount in others for aspect in amount.aspects)
    free = {player for (player,) in seen.rows("acts_freely")} - {chooser}
    readers = Readers(
        aspects,
        chooser is not None,
        frozenset(arguments(arguments(a.term)[1])[0] for a in net if a.kind == "counters"),
        given_away if chooser or free else frozenset(),
    )
    at_work = text_at_work(game, seen, (*steps, *beside), chosen=chooser is not None)
    text = list(all_text(game) if free else at_work)
    trends = Trends(census, net, states, seen, rounds)
    found = _judged(text, readers, trends, hidden_writes(seen, steps))
    if isinstance(found, Noticed):
        return found
    aspects |= {growth.aspect for growth in found}
    # The rules of combat count creatures and read their sizes, and a free player may pay any cost.
    at_stake = aspects & {"size", "battlefield"} if len(seen.rows("step")) > 1 else frozenset()
    at_stake |= given_away - {"life"} if free else frozenset()
    if Growth("size") in found and _has_a_death_by_rule(seen):
        at_stake |= {"size"}
    if at_stake:
        return Noticed(min(at_stake))
    grows = any(growth.event for growth in found)
    return Drift(net, min(rounds_left, default=None), seen, grows)


def _judged(
    text: Sequence[Part], readers: Readers, trends: Trends, hidden: frozenset[str]
) -> set[Growth] | Noticed:
    """What grows, if that is all that comes of it. The `hidden` aspects change unseen."""
    growths: set[Growth] = set()
    waits = [Noticed("", 0)]
    readings = [(part, aspect) for part in text for aspect in sorted(readers.read_by(part))]
    for part, aspect in readings:
        wait = None if aspect in hidden else trends.rounds_to_settle(part, aspect)
        if wait is not None:
            waits.append(Noticed(aspect, wait))
        elif readers.chosen and (growth := trends.growth(part, aspect)):
            growths.add(growth)
        else:
            return Noticed(aspect)
    for growth in sorted(growths, key=str):
        further = Readers(frozenset({growth.aspect}), True, given_away=readers.given_away)
        for part in text:
            # A size that only makes more mana has been counted, if it is seen to rise.
            counted = growth.aspect in readers.aspects and trends.growth(part, growth.aspect)
            if growth.is_measured_by(part) or (further.read_by(part) and not counted):
                return Noticed(growth.aspect)
    longest = max(waits, key=lambda wait: wait.for_rounds or 0)
    return longest if longest.for_rounds else growths


def _has_a_death_by_rule(seen: Board) -> bool:
    """A larger creature might outlive it (704.5f, 704.5g)."""
    actions = (action for action, _ in seen.rows("proposed"))
    return any(name_of(action) == "destroy" or "rule" in arguments(action) for action in actions)


def can_skip(census: Census, state: State, drift: Drift) -> bool:
    """Whether rounds can be skipped by changing numbers, which makes no objects."""
    facts = census.count(state).facts
    numbers = (a.kind in QUANTITIES and facts.get(a) is not None for a in drift.net)
    return all(numbers) and not drift.grows


def _floor(
    game: Game, census: Census, state: State, amount: Amount, by: int, chooser: Term | None
) -> int | Noticed | None:
    """The least that the amount may come to, if it falls and there is such a number."""
    noticed = Noticed(min(amount.aspects))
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


def _holders(board: Board, amount: Amount) -> set[Term | None]:
    if amount.kind == OBJECTS:
        return {owner for _, owner, _ in amount.places}
    if name_of(amount.subject) == "card":
        return {board.object(board.objects.get(arguments(amount.subject)[0])).controller}
    return {amount.subject}
