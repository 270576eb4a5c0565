"""Picks a shortest chain of reasons from the record of a survey."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from pychecker.checks.survey_record import (
    Source,
    Steps,
    SurveyRecord,
    bag_of,
    types_among,
    types_in,
)
from pychecker.scenario.model import MANA_TYPES, Mana
from pychecker.terms import Term, chain, name_of

# By the first part of an ability's key: from a land type, or granted.
_RULE_OF_KEY = {2: "305.6", 3: "613.1f"}


@dataclass(frozen=True, slots=True)
class Because:
    """One link of a chain: a term of the wordings' table `Why`, and what it rests on."""

    rule: str | None
    what: Term
    parts: tuple[Because, ...] = ()


class Chains:
    """Builds chains, saying what concerns each permanent only once."""

    def __init__(self, record: SurveyRecord, layers: dict[Term, list[Because]]) -> None:
        self._record = record
        self._board = record.board
        self._layers = layers
        self._told: set[tuple[Term, Because]] = set()
        self._refuted: set[tuple[Term, Mana]] = set()

    def about(self, this: Term, wanted: Mana) -> Iterator[Because]:
        has = self._board.object(this).could_produce
        present = tuple(kind for kind in wanted or has if kind in has)
        absent = tuple(kind for kind in wanted if kind not in has)
        if present:
            yield self._could(this, present)
        if absent or not present:
            yield self._could_not(this, absent or MANA_TYPES, ())

    def _could(self, this: Term, kinds: Mana) -> Because:
        sources = {kind: self._record.sources[this, kind] for kind in kinds}
        keys = list(dict.fromkeys(source.key for source in sources.values()))
        parts = self._layer_effects(this, keys)
        for key in keys:
            mine = [source for source in sources.values() if source.key == key]
            inner = [
                self._could(other, types_among(s.raw for s in mine if s.other == other))
                for other in dict.fromkeys(source.other for source in mine)
                if other
            ]
            replaced = dict.fromkeys(
                (source.raw, source.steps) for source in mine if _alters(source)
            )
            parts.append(self._ability(this, key, [*inner, *_replacements(replaced)]))
        return Because("106.7", ("could", this, bag_of(kinds)), tuple(parts))

    def _could_not(self, this: Term, kinds: Mana, askers: tuple[Term, ...]) -> Because:
        """`askers` are the permanents whose own answers are waiting for this one."""
        what = ("nothing", this) if kinds == MANA_TYPES else ("could_not", this, bag_of(kinds))
        if this in askers:
            return Because("106.7", ("circular", this))
        if (this, kinds) in self._refuted:
            return Because(None, ("again", what))
        self._refuted.add((this, kinds))
        parts = self._layer_effects(this, self._record.keys(this))
        for key in self._record.keys(this):
            parts.append(self._ability(this, key, self._shortfall(this, key, kinds, askers)))
        if not self._record.keys(this):
            parts.append(Because(None, "no_ability"))
        return Because("106.7", what, tuple(parts))

    def _shortfall(
        self, this: Term, key: Term, kinds: Mana, askers: tuple[Term, ...]
    ) -> Iterator[Because]:
        """Why one ability gives none of the types."""
        reasons = [why for (why,) in self._record.rows("comes_to_nothing", this, key)]
        if "colors_only" in reasons and kinds == ("c",):
            yield Because("106.1a", "colors_only")
            return
        others = [other for (other,) in self._record.rows("looks_at", this, key)]
        for why in reasons:
            if why != "colors_only" and not others:
                yield Because("106.5" if name_of(why) == "no_type" else None, why)
        raws = list(dict.fromkeys(raw for raw, _ in self._record.rows("would_make", this, key)))
        lost = [raw for raw in raws if set(types_in(raw)) & set(kinds)]
        yield from _replacements(
            (raw, steps) for raw in lost for _, steps in self._record.orders(this, key, raw)
        )
        missing = tuple(kind for kind in kinds if kind not in types_among(lost))
        if "colors_only" in reasons and missing != MANA_TYPES:
            missing = tuple(kind for kind in missing if kind != "c")
        if missing and others:
            yield from self._consulted(others, missing, (*askers, this))
        elif missing and not reasons and (made := types_among(raws)):
            yield Because(None, ("only", bag_of(made)))
        elif missing and not raws and not others and set(reasons) <= {"colors_only"}:
            yield Because("106.5", "nothing_to_copy")

    def _consulted(
        self, others: list[Term], kinds: Mana, askers: tuple[Term, ...]
    ) -> list[Because]:
        """Of permanents that are alike, one stands for all."""
        board, found = self._board, {}
        for other in others:
            has = board.object(other).could_produce
            likeness = board.name(other), board.object(other).holder, has, other in askers
            if likeness in found:
                continue
            if set(has) & set(kinds):
                found[likeness] = Because("106.1a", ("no_color", other))
            else:
                found[likeness] = self._could_not(other, kinds, askers)
        return list(found.values())

    def _ability(self, this: Term, key: Any, parts: Iterable[Because]) -> Because:
        [(ability,)] = self._record.rows("adding_ability", this, key)
        return Because(_RULE_OF_KEY.get(key[1]), ("has", key, ability), tuple(parts))

    def _layer_effects(self, this: Term, keys: list[Term]) -> list[Because]:
        """Those that bear on these abilities. The parts of one effect are told together."""
        record, merged = self._record, []
        # A granted ability says itself where it is from, and other land types play no part.
        idle = [
            change
            for key in record.keys(this)
            for (change,) in record.rows("ability_came_with", this, key)
            if key not in keys or name_of(change) == "gain"
        ]
        links: list[Any] = list(dict.fromkeys(self._layers.get(this, ())))
        told = [one for one in links if one.what[0] != "changed" or one.what[2] not in idle]
        told = [one for one in told if (this, one) not in self._told]
        self._told |= {(this, one) for one in told}
        for (rule, start), group in groupby(told, lambda one: (one.rule, _opening(one.what))):
            changes = [one.what[2] for one in group if start[0] in ("changed", "lapsed")]
            merged.append(Because(rule, (*start, chain("and", changes, "")) if changes else start))
        return merged


def _alters(source: Source) -> bool:
    """Whether replacement effects change the types on the way, and not just the amount."""
    return any(types_in(bag) != types_in(source.raw) for _, bag in source.steps)


def _opening(what: Any) -> Any:
    """What the links about the parts of one effect have in common."""
    return what[:2] if what[0] in ("changed", "lapsed") else what


def _replacements(orders: Iterable[tuple[Term, Steps]]) -> Iterator[Because]:
    """Orders of the same effects are told together, as far as they agree on the result."""
    grouped: dict[tuple[tuple[Term, ...], Any], list[Any]] = defaultdict(list)
    for raw, steps in orders:
        grouped[tuple(effect for effect, _ in steps), steps[:-1]].append((raw, steps[-1][1]))
    for (effects, earlier), pairs in grouped.items():
        raws, finals = (bag_of(types_among(bags)) for bags in zip(*pairs, strict=True))
        steps = (*earlier, (effects[-1], finals))
        if not earlier:
            yield Because("106.12b", ("replaced", raws, effects[0], finals))
        else:
            parts = tuple(Because("106.12b", ("then", *step)) for step in steps)
            yield Because("616.1", ("ordered", raws, finals), parts)
