"""Checks the bounds of unread text against the text that does compile.

Each paragraph that the grammar reads is bounded as if it had been refused. The bound has to cover
all that its abilities really do.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from pychecker.compiler import printed, unread
from pychecker.compiler.abilities import paragraphs, read_paragraph, source_of, spellings
from pychecker.compiler.build import flatten, uses
from pychecker.compiler.keyword_table import PLAIN_KEYWORDS
from pychecker.compiler.model import Card, OracleCard
from pychecker.compiler.reach.terms import ANYTHING
from pychecker.compiler.scope import Scope, Source
from pychecker.compiler.tokenizer import plain
from pychecker.language import is_supported
from pychecker.language.footprints import (
    CHARACTERISTICS,
    EVENTS,
    events_watched,
    footprint,
    own_footprint,
)
from pychecker.language.footprints.derive import kinds_watched
from pychecker.language.sorts import construct_of
from pychecker.terms import Term, Text, arguments, name_of, render

# An event of the first kind is always also one of the second.
_ALSO: dict[str, Term] = {
    **dict.fromkeys(("combat_damage", "noncombat_damage", "loses_life_to_damage"), "damage"),
    **dict.fromkeys(("gets_counters", "places", "places_any"), "gets_any_counters"),
    **dict.fromkeys(("targeted_by", "targeted_by_spell"), "targeted"),
    **{"blocks_creature": "blocks", "blocked_by": "becomes_blocked"},
    **dict.fromkeys(("draws_several", "draws_cards"), "draws"),
    "exerted": "attacks",
    "cycled_for": ("performs", Text("cycle")),
}
# Doubt about the second leaves every step of the first undecided: see encodings/unread/.
_GUARDED_BY = {
    "combat": ("requirements",),
    "entering": ("casting",),
}
_NARROW = {"casting", "permission", "land_play", "activating", "targeting", "payment"}
_NARROW |= {"production", "combat", "requirements", "steps", "triggering"}
# An object whose keywords are in doubt takes part in none of these.
_LIKE_KEYWORDS = {"targeting", "combat", "attaching", "combat_damage", "noncombat_damage"}
_OF_CASTING = {"casting", "permission", "countering", "copying", "turning", "entering", "payment"}


class TooNarrow(NamedTuple):
    """A paragraph, and what it does that its bound leaves out."""

    name: str
    text: str
    missed: str


def too_narrow(oracle: OracleCard, card: Card) -> Iterator[TooNarrow]:
    """`card` is what the whole of it compiles to."""
    for face, compiled in zip(oracle.faces, card.faces, strict=True):
        whole = face.text or ""
        qualities, _ = printed.read_type_line(face.type_line or "")
        source = source_of(face.name, whole, qualities, "{X}" in (face.mana_cost or ""))
        for line, paragraph in paragraphs(whole):
            text = next(spellings(paragraph, source))
            found = missed(text, source, read_paragraph(paragraph, source, line))
            yield from (TooNarrow(face.name, text, why) for why in found)
        bound = _Bound([("spell", unread.unread_instruction(plain(whole), Scope(source)))])
        for ability in compiled.abilities:
            if name_of(ability) == "spell" and is_supported(ability):
                found = list(bound.risks(arguments(ability)[0], "self"))
                yield from (TooNarrow(face.name, whole, why) for why in found)


def missed(text: str, source: Source, abilities: list[Term]) -> list[str]:
    """What a paragraph's own abilities do beyond its bound."""
    is_list = all(unread.is_keyword(item) for item in text.replace(";", ",").split(", "))
    if not all(map(is_supported, abilities)) or text.lower() in PLAIN_KEYWORDS:
        return []
    if is_list and re.search("[,;] ", text):
        return []  # Each keyword of a list is bounded by itself.
    # These stand in for the card's other paragraphs.
    abilities = [ability for ability in abilities if not uses(ability, "quoting")]
    is_instruction = source.is_spell and unread.is_instruction(text)
    bounded = unread.before_resolving if is_instruction else unread.unread_abilities
    bound = [_placed(ability) for ability in bounded(text, Scope(source))]
    found: list[str] = []
    for zone, ability in map(_placed, abilities):
        there = _Bound([inner for place, inner in bound if place in (zone, "anywhere")])
        # Nothing is done while a spell whose casting is in doubt is on the stack.
        if zone != "stack" or not there.has_reach("own_casting"):
            found += there.misses(ability, "self")
    return list(dict.fromkeys(found))


def _placed(ability: Term) -> tuple[Term, Term]:
    if name_of(ability) == "from":
        return arguments(ability)[0], arguments(ability)[1]
    return "anywhere" if name_of(ability) == "defining" else "battlefield", ability


class _Bound:
    """The unread abilities of one paragraph that work in one zone."""

    def __init__(self, abilities: list[Term]) -> None:
        self._abilities = abilities
        effects = (arguments(each)[0] for each in abilities if name_of(each) == "static")
        self._reaches = [arguments(effect)[2] for effect in effects]
        self._governed = {arguments(r)[0] for r in self._reaches if name_of(r) == "governs"}
        watched = [arguments(r)[0] for r in self._reaches if name_of(r) == "concerns"]
        self._kinds = [kind for each in watched for kind in kinds_watched(each, "Watched")]
        for ability in abilities:
            if name_of(ability) == "triggered":
                self._kinds += kinds_watched(arguments(ability)[0], "Trigger")
        self._stops_play = bool(self._governed - _NARROW) or "any_event" in self._kinds

    def misses(self, ability: Term, bearer: Term, own: bool = True) -> Iterator[str]:
        if "everything" in self._reaches:
            return
        match _placed(ability)[1]:
            case ("activated", _, body, _):
                if not self._has("activated") and not self._touch(bearer, "activated_abilities"):
                    yield "an activated ability"
                yield from self.risks(body, bearer)
            case ("triggered", trigger, body):
                if not any(arguments(each)[:1] == (trigger,) for each in self._abilities):
                    yield from self._events(trigger, "Trigger")
                    if uses(trigger, "state") and "state_based" not in self._governed:
                        yield "a state trigger"
                yield from self.risks(body, bearer)
            case ("static", effect):
                yield from self._effect(effect, bearer, own)
            case ("defining", change):
                yield from self._change(change, bearer)
            case ("keyword", keyword) if own and name_of(keyword) == "named":
                return
            case ("keyword" | "protection", _):
                yield from self._aspects(bearer, {"keywords"})
            case other if not self._touch(bearer, "state_based"):
                yield from self._procedures(other, "Ability", own)

    def has_reach(self, reach: Term) -> bool:
        return reach in self._reaches

    def _has(self, kind: str) -> bool:
        return any(name_of(ability) == kind for ability in self._abilities)

    def risks(self, body: Term, bearer: Term) -> Iterator[str]:
        def allows(*names: str) -> bool:
            return any(uses(each, *names, "announces_and_adds_mana") for each in self._abilities)

        adding = ("add_mana", "add_marked_mana")
        may_add = allows("adds_mana", *adding) or self._touch(bearer, "mana_abilities")
        if _does_now(body, adding) and not may_add:
            yield "adds mana"
        is_stacked = any(map(self._has, ("triggered", "activated", "spell")))
        announces = name_of(body) in ("targeting", "modal")
        if (
            announces
            and is_stacked
            and not allows("announces", "targeting", "unread_trigger", "unread_cost")
        ):
            yield "has targets or modes"

    def _effect(self, effect: Term, bearer: Term, own: bool) -> Iterator[str]:
        match effect:
            case ("and", *parts) | ("while", _, *parts):
                for part in parts:
                    yield from self._effect(part, bearer, own)
            case ("modify", selection, change):
                others = selection if own or not uses(selection, "self", "host") else ANYTHING
                yield from self._change(change, bearer if selection == "self" else others)
            case ("rule", selection, rule):
                about_itself = own and uses(effect, "self")
                subjects = bearer if selection == "self" else selection
                is_local = _own_writes(rule, "Rule") <= _LIKE_KEYWORDS
                if not (is_local and self._touch(subjects, "keywords")):
                    yield from self._procedures(rule, "Rule", about_itself)
            case ("replace", pattern, _):
                guarded = "own_casting" in self._reaches if own else self._touch(bearer, "keywords")
                is_shield = uses(effect, "prevent_all") and self._touch("you", "keywords")
                if not is_shield and not (guarded and uses(pattern, "self")):
                    yield from self._events(pattern, "Pattern")

    def _change(self, change: Term, selection: Term) -> Iterator[str]:
        for part in flatten("and", change):
            if name_of(part) == "gain":
                yield from self.misses(arguments(part)[0], selection, own=False)
                continue
            yield from self._aspects(selection, footprint(part, "Change").writes & CHARACTERISTICS)
            toughness = arguments(part)[-1] if name_of(part) == "boost" else 0
            if name_of(part) == "set_toughness" or "-" in render(toughness):
                yield from self._aspects(selection, {"state_based"})

    def _aspects(self, selection: Term, aspects: frozenset[str] | set[str]) -> Iterator[str]:
        for aspect in sorted(aspects):
            if not self._touch(selection, aspect):
                yield f"{aspect} of {render(selection)}"

    def _touch(self, selection: Term, aspect: str) -> bool:
        touched = [r[1] for r in self._reaches if isinstance(r, tuple) and r[2:] == (aspect,)]
        wide = [part for each in touched for part in flatten("both", each)]
        return all(any(_includes(w, part) for w in wide) for part in flatten("both", selection))

    def _events(self, watched: Term, sort: str) -> Iterator[str]:
        for kind in kinds_watched(watched, sort):
            aspects = events_watched(kind, "Watched")
            seen = any(_is_also(kind, wide) for wide in self._kinds)
            if "production" in aspects and sort == "Pattern":
                seen = "production" in self._governed
            elif self._stops_play:
                continue
            if not seen and not aspects & self._governed:
                yield f"the event {render(kind)}"

    def _procedures(self, term: Term, sort: str, about_itself: bool) -> Iterator[str]:
        written = _own_writes(term, sort)
        seen = {aspect for kind in self._kinds for aspect in events_watched(kind, "Watched")}
        if about_itself and "own_casting" in self._reaches:
            seen |= _OF_CASTING
        if self._touch("host", "keywords"):
            seen.add("attaching")
        for aspect in sorted(written - self._governed - seen):
            at_the_start = aspect in ("state_based", "production", "attaching")
            guarded = self._governed.intersection(_GUARDED_BY.get(aspect, ()))
            stopped = "state_based" in self._governed or (self._stops_play and not at_the_start)
            if not guarded and not stopped:
                yield f"{name_of(term)} changes {aspect}"


def _own_writes(term: Term, sort: str) -> frozenset[str]:
    construct = construct_of(term, sort)
    return own_footprint(term, construct).writes & EVENTS if construct else EVENTS


def _does_now(instruction: Term, names: tuple[str, ...]) -> bool:
    """Leaving out what is only set up for later."""
    if name_of(instruction) in ("delayed", "apply", "gain", "create", "get_emblem", "create_copy"):
        return False
    return name_of(instruction) in names or any(_does_now(a, names) for a in arguments(instruction))


def _is_also(kind: Term, wide: Term) -> bool:
    if name_of(kind) == name_of(wide) == "moves":
        pairs = zip(arguments(kind), arguments(wide), strict=True)
        return all(outer in (inner, "anywhere") for inner, outer in pairs)
    return wide in (kind, _ALSO.get(name_of(kind)))


def _includes(wide: Term, selection: Term) -> bool:
    if wide in (ANYTHING, selection):
        return True
    if wide == "self" and name_of(selection) == "all":
        return _implies(arguments(selection)[0], ("is", "self"))
    both_filter = name_of(wide) == name_of(selection) == "all"
    return both_filter and _implies(arguments(selection)[0], arguments(wide)[0])


def _implies(narrow: Term, wide: Term) -> bool:
    """By the form of two filters alone."""
    if wide in ("anything", narrow):
        return True
    if name_of(wide) == "and":
        return all(_implies(narrow, part) for part in arguments(wide))
    if name_of(narrow) == "or":
        return all(_implies(part, wide) for part in arguments(narrow))
    if name_of(wide) == "or" and any(_implies(narrow, part) for part in arguments(wide)):
        return True
    return name_of(narrow) == "and" and any(_implies(part, wide) for part in arguments(narrow))
