"""Which text could notice that some aspects of a game drift from round to round."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from pychecker.language.footprints import footprint, own_footprint
from pychecker.language.footprints.aspects import ZONES
from pychecker.search.loops.texts import PAYS, Part
from pychecker.terms import Term, arguments

# A construct that reads all of these is not declared more narrowly than "everything".
_ANYTHING = frozenset({"life", "pool", "counters"})
_SPENDS = ("pay_life", "remove_counters", "remove_a_counter")
# These read everything for the sake of the text that they set to work, which is judged by itself.
_PLAYS = ("cast_now", "cast_any_now", "play_land_now", "choose_new_targets", "change_target")
_DEFERS = (*PAYS, "could_produce", "could_produce_like")
_ONLY_SHOWS = ("top_card_revealed", "top_card_known", "hand_revealed")
# One more of some alike objects makes no difference to these.
_COUNT_KINDS = ("variety", "greatest", "least")


@dataclass(frozen=True)
class Readers:
    """If the round is `chosen` by a player, they need not take an option that having more gives.

    Of counters, only the kinds in `counters` drift. The aspects that rise for anyone else are
    `given_away`.
    """

    aspects: frozenset[str]
    chosen: bool = False
    counters: frozenset[Term] = frozenset()
    given_away: frozenset[str] = frozenset()

    def noticed(self, text: Iterable[Part]) -> str | None:
        return min((aspect for part in text for aspect in self.read_by(part)), default=None)

    def read_by(self, part: Part) -> frozenset[str]:
        construct = part.construct
        reads = own_footprint(part.term, construct).reads
        if construct.name.startswith("unread"):
            # Wherever it could matter the step is undecided, whatever the amounts are.
            return frozenset()
        if construct.name in (*_DEFERS, *_ONLY_SHOWS):
            return frozenset()
        if construct.name in _PLAYS and self.chosen:
            return self.given_away & _ANYTHING
        if reads >= _ANYTHING:
            return self.aspects
        found = self.aspects & (self._zones_counted(part, reads) | reads - ZONES)
        if found and self._only_spends(part):
            return found & self.given_away
        return found - {"counters"} if self._is_other_counter(part) else found

    def _zones_counted(self, part: Part, reads: frozenset[str]) -> frozenset[str]:
        """Other text treats each of many alike objects as it treats one of two."""
        construct = part.construct
        if construct.sort in ("Stat", "Ability", "Rule"):
            # The rules may count for them, as for ascend (702.131).
            return reads & ZONES
        if construct.sort == "Quantity":
            open_ended = construct.name in ("up_to", "any_number") or _is_in_cost(part)
            is_one = part.term == ("exactly", 1)
            return frozenset() if is_one or (self.chosen and open_ended) else ZONES - {"library"}
        if construct.sort != "Amount" or construct.name in _COUNT_KINDS:
            return frozenset()
        if {"Selection", "Filter"}.isdisjoint(construct.parameters):
            return reads & ZONES
        return footprint(part.term, "Amount").reads & ZONES or ZONES

    def _only_spends(self, part: Part) -> bool:
        """More of what a cost takes does no harm. In a resolution, it might offer a new choice."""
        spends = part.construct.sort == "Cost" or part.construct.name in _SPENDS
        offered = any(holder.construct.name in PAYS for holder in part.holders())
        return spends and _is_in_cost(part) and (self.chosen or not offered)

    def _is_other_counter(self, part: Part) -> bool:
        """Untapping reads only stun counters (122.1d), which the rules do not let drift."""
        pairs = zip(arguments(part.term), part.construct.parameters, strict=True)
        kinds = {argument for argument, sort in pairs if sort == "Counter"}
        return part.construct.name == "untap" or bool(kinds and kinds.isdisjoint(self.counters))


def _is_in_cost(part: Part) -> bool:
    return any(each.construct.sort == "Cost" for each in (part, *part.holders()))
