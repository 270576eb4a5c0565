"""A proof from footprints that some things can happen only so often in one turn.

At first anything might go on for ever. But an ability cannot if its cost uses up something that
nothing endless renews, nor can a trigger if what it watches is bounded. Each ability that is struck
off may bound others, until none is left that can be: a greatest fixed point.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from pychecker.language.footprints import ASPECTS, events_watched, own_footprint
from pychecker.language.footprints.aspects import consequences
from pychecker.search.board import Board
from pychecker.search.game import Game
from pychecker.search.loops.texts import Part, all_text
from pychecker.terms import Term, Text, arguments, name_of

Happenings: TypeAlias = frozenset[Term]
"""Aspects that are written or caused, and `counter(Kind)` for counters that are put."""

_ANY_COUNTER: Term = ("counter", "any")
_EVERYTHING: Happenings = frozenset({*ASPECTS, _ANY_COUNTER})
# What has to happen again and again for each gain.
_NEEDED: dict[str, Term] = {
    "mana": "production",
    "life": "life_gain",
    "tokens": "creating",
    "counters": "counter_change",
    "damage": "life_loss",
    "mill": "library",
    "draw": "drawing",
}
# Each of these holds text that works only when its turn comes.
_UNITS = {
    *(("Ability", name) for name in ("activated", "triggered", "spell")),
    *(("Instruction", "delayed"), ("Effect", "replace")),
}
# Any other kind of ability may give a new way to play a card, or an action of its own.
_PLAIN_ABILITIES = (
    *("keyword", "spell", "activated", "triggered", "static", "defining", "from"),
    *("enchant", "protection", "additional_cost", "optional_cost"),
)
_OPEN_ENDED = ("repeat_at_will", "repeat_while")
_REMOVES = ("remove_counters", "remove_a_counter", "remove_all_counters", "remove_loyalty")
# 120.3b-d
_BY_DAMAGE: tuple[Term, ...] = (("pt", -1, -1), ("named", Text("poison")))
# The rules do these along with any action.
_PROCEDURES = ("activating", "targeting", "payment", "triggering", "stack", "state_based")


def bounded_gains(game: Game, board: Board) -> set[str]:
    """The gains that no loop could have, from that board on."""
    endless = _Text(list(all_text(game)), board).endless()
    return {gain for gain, needed in _NEEDED.items() if needed not in endless}


class _Text:
    def __init__(self, parts: list[Part], board: Board) -> None:
        self._units: dict[Part | None, set[Term]] = defaultdict(set)
        self._governed: set[str] = set()
        """What continuous effects and unusual abilities might change."""
        for part in parts:
            chain = [part, *part.holders()]
            unit = next((each for each in chain if each.construct[:2] in _UNITS), None)
            own = own_footprint(part.term, part.construct)
            if part.construct.sort in ("Rule", "Effect", "Ability", "Change", "Terms"):
                self._governed |= own.writes
            if part.construct.name == "replace":
                self._governed |= events_watched(arguments(part.term)[0], "Pattern")
            # What an effect grants or changes is no happening, unless it is done by an instruction.
            acts = unit is not None and unit.construct.name != "replace"
            if acts or any(each.construct.sort in ("Instruction", "Cost") for each in chain):
                self._units[unit].update(_happenings(part))
            elif unit is not None:
                self._units[unit].update(_happenings(part) - own.writes)
        self._is_understood = not any(
            part.construct.name in _OPEN_ENDED
            or part.construct.name.startswith("unread")
            or (part.construct.sort == "Ability" and part.construct.name not in _PLAIN_ABILITIES)
            for part in parts
        )
        self._has_commanders = bool(board.rows("commander"))
        self._has_designations = bool(board.rows("monarch") or board.rows("initiative"))

    def endless(self) -> Happenings:
        found = _EVERYTHING
        while self._is_understood and not self._has_designations:
            fewer = self._kept_going(found)
            if fewer == found:
                break
            found = fewer
        return found

    def _kept_going(self, endless: Happenings) -> Happenings:
        """All that could happen again and again, if only those things do."""
        found: set[Term] = set()
        for unit, happenings in self._units.items():
            if unit is None or self._may_recur(unit, endless):
                found |= happenings | set(_PROCEDURES if unit else ())
        if not found.isdisjoint({"step", "turn", "designating", "keyword_actions"}):
            # A turn's own steps would recur, or the rules might bring abilities of their own.
            return endless
        if self._may_replay(endless):
            found |= {*_PROCEDURES, "land_play", *_following("casting", "entering")}
        if not endless.isdisjoint({"untapping", "entering"}):
            # 305.6
            found |= {*_PROCEDURES, *_following("tapping", "production")}
        if "entering" in found:
            # 704.5, 306.5b
            found |= {"graveyard", "moving", _ANY_COUNTER, *_following("leaving")}
        return frozenset(found)

    def _may_replay(self, endless: Happenings) -> bool:
        """Whether cards could be played again and again."""
        if "permission" in self._governed:
            return True
        return "hand" in endless or (self._has_commanders and "casting" in endless)

    def _may_recur(self, unit: Part, endless: Happenings) -> bool:
        first = arguments(unit.term)[0]
        if unit.construct.name == "spell":
            return not endless.isdisjoint({"casting", "copying"})
        if unit.construct.name == "activated":
            return "copying" in endless or all(self._is_renewed(c, endless) for c in _costs(first))
        watched = events_watched(first, unit.construct.parameters[0])
        return not watched or "copying" in endless or not endless.isdisjoint(watched)

    def _is_renewed(self, cost: Term, endless: Happenings) -> bool:
        """Whether a part of a cost might be paid again and again."""
        if not self._governed.isdisjoint({"activating", "payment"}):
            return True
        match cost:
            case "tap_symbol":
                return not endless.isdisjoint({"untapping", "entering"})
            case ("mana", "generic" | "w" | "u" | "b" | "r" | "g" | "c", int(count)) if count > 0:
                return "production" in endless
            case ("perform", ("remove_counters", _, kind, int(count))) if count > 0:
                renewed = not endless.isdisjoint({("counter", kind), _ANY_COUNTER})
                return renewed or "counter_change" in self._governed
            case ("perform", ("pay_life", "you", int(count))) if count > 0:
                return "life_gain" in endless or "life_loss" in self._governed
            case ("add_loyalty" | "remove_loyalty", _) | ("perform", ("sacrifice", "you", "self")):
                return "entering" in endless or "leaving" in self._governed
        return True


def _happenings(part: Part) -> set[Term]:
    own, construct = own_footprint(part.term, part.construct), part.construct
    found: set[Term] = {*own.writes, *own.causes}
    pairs = zip(arguments(part.term), construct.parameters, strict=True)
    kinds: Iterable[Term] = [argument for argument, sort in pairs if sort == "Counter"]
    if "noncombat_damage" in own.causes and "entering" not in own.causes:
        kinds = _BY_DAMAGE
    if "counter_change" in own.causes and construct.name not in (*_REMOVES, "untap"):
        found.update([("counter", kind) for kind in kinds] or [_ANY_COUNTER])
    return found


def _following(*events: str) -> Iterator[str]:
    for event in events:
        yield from consequences(event).writes | consequences(event).causes


def _costs(cost: Term) -> Iterator[Term]:
    if name_of(cost) != "and":
        yield cost
    for part in arguments(cost) if name_of(cost) == "and" else ():
        yield from _costs(part)
