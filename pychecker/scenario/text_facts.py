"""Facts about the terms of a scenario's abilities: their footprints, and what occurs in them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from pychecker.compiler.build import flatten
from pychecker.language.footprints import (
    ASPECTS,
    CHARACTERISTICS,
    EVENTS,
    RECORDS,
    events_watched,
    footprint,
    own_footprint,
)
from pychecker.language.sorts import Construct, constructs, typed_parts
from pychecker.terms import Term, arguments, name_of

#: A term and its sort.
Typed = tuple[Term, str]

# What these hold outlives the frame that made it, so the encodings ask which bindings it needs.
_OUTLIVING = frozenset({"triggered", "delayed", "reflexive", "apply", "instead", "also"})
# What a continuous effect or a copy must keep, or work out for each object.
_CONTINUOUS = frozenset(
    {"modify", "defining", "while", "rule", "replace", "boost", "set_power", "set_toughness"}
    | {"enter_as_copy", "create_copy", "become_copy", "as_it_enters"}
)
# The encodings look into mana abilities for costs, variables and targets.
_INSPECTED = frozenset(
    {"activated", "static", "if", "intervening", "for_each", "repeat", "let_number", "choose"}
    | {"add_mana", "add_marked_mana", "produce", "one_type", "any_mix"}
)
# Announcing looks for X in a cost, and for targets that depend on earlier ones.
_ANNOUNCED = frozenset({"perform", "targeting"})
_SPELLED_OUT = _OUTLIVING | _CONTINUOUS | _INSPECTED | _ANNOUNCED
_VARIABLES = frozenset({"v", "target", "event"})
_ON_THE_FACE = CHARACTERISTICS - {"control"}
_MEASURING = frozenset({"Amount", "Condition", "Palette", "Cost"})
_OF_OBJECTS = ("Selection", "Reference")

# The constructs whose arguments are given footprints. In a mana ability or a cost, every part is.
_WEIGHED = frozenset(
    {"triggered", "delayed", "static", "defining", "modify", "rule", "replace", "while"}
    | {"as_long_as", "past", "perform", "enchant", "protection"}
)
_PARTS_OF_MANA_ABILITIES = frozenset(
    {"Instruction", "Cost", "Restriction", "Mana", "Amount", "Condition", "Selection", "Filter"}
)
_SPREADING = frozenset({"modify", "defining", "rule", "replace", "while"})
# What a refresh works out (613.1): each construct, with the arguments that it asks about.
_CONTINUOUSLY_READ = {"modify": 2} | dict.fromkeys(
    ("defining", "rule", "while", "as_long_as", "touches"), 1
)
_ON_THE_BATTLEFIELD: tuple[Term, ...] = (("zone", "battlefield"), "permanent")
_OWN_TAPPING: Term = ("where", "subject", ("is", "self"), "becomes_tapped")
# 305.6: printed nowhere.
LAND_ABILITIES: tuple[Typed, ...] = tuple(
    (("activated", "tap_symbol", ("add_mana", "you", ("produce", color, 1)), "anytime"), "Ability")
    for color in "wubrg"
)


def text_facts(texts: Iterable[Typed], with_footprints: bool) -> Iterator[Term]:
    """Without footprints, every term is taken to read, write and watch everything."""
    texts = (*texts, *LAND_ABILITIES)
    # Doubt spreads by footprints whether or not shortcuts use them.
    has_doubt = any("touches" in _words(term) for term, _ in texts)
    for term, sort in texts:
        yield from _contents(term, sort)
        if with_footprints:
            yield from _footprints(term, sort)
        if has_doubt:
            yield from _for_doubt(term, sort)
    yield from (("event_aspect", aspect) for aspect in sorted(EVENTS) if has_doubt)
    for aspect in ASPECTS:
        yield ("aspect_name", aspect)
        if not with_footprints:
            yield from (("read_anywhere", aspect), ("continuously_read", aspect))
    if not with_footprints:
        yield from _every_kind_watched()
    elif not any(_watches_others_tap(*text) for text in texts):
        yield "only_own_tapping_watched"


def _watches_others_tap(root: Term, sort: str) -> bool:
    """Whether it could notice a permanent become tapped, other than by a trigger of its own."""
    if ("watched", "becomes_tapped") not in _footprints(root, sort):
        return False
    parts = [term for term, _ in typed_parts(root, sort)]
    own = sum(name_of(part) == "triggered" and arguments(part)[0] == _OWN_TAPPING for part in parts)
    from_elsewhere = any(name_of(part) == "from" for part in parts)
    return from_elsewhere or "any_event" in parts or parts.count("becomes_tapped") != own


@lru_cache(maxsize=4096)
def _contents(root: Term, sort: str) -> tuple[Term, ...]:
    facts: list[Term] = [("mentioned", word) for word in _words(root)]
    for term, construct in typed_parts(root, sort):
        if construct.name in _SPELLED_OUT:
            facts += (("mentions", a, word) for a in arguments(term) for word in _words(a))
        elif construct.name == "subtype":
            facts.append(("mentioned_quality", term))
        elif construct.sort == "Test" and _reads_face(term, construct):
            facts.append(("reads_face", term))
        elif construct.name == "past":
            facts.append(("recalled", *arguments(term)))
        elif construct.sort == "Amount" and "mana_spent" in own_footprint(term, construct).reads:
            facts.append(("asks_mana_spent", root, arguments(term)[-1]))
        elif construct.name == "paid_with":
            facts.append(("asks_mana_spent", root, ("event", "subject")))
        if construct.sort in _MEASURING and _reads_face(term, construct):
            typed = _typed_arguments(term, construct)
            facts += (("measures_face", term, it) for it, kind in typed if kind in _OF_OBJECTS)
        if construct.name in ("spent_from", "spend_only_from", "paid_with"):
            facts.append(("asked_origin", arguments(term)[0]))
    return tuple(facts)


def _reads_face(term: Term, construct: Construct) -> bool:
    """The construct itself, or what it is told to measure; not what picks its objects."""
    measured = (it for it in _typed_arguments(term, construct) if it[1] in ("Stat", "Aspect"))
    found = own_footprint(term, construct), *(footprint(*it) for it in measured)
    return any(each.reads & _ON_THE_FACE for each in found)


@lru_cache(maxsize=4096)
def _words(root: Term) -> tuple[Term, ...]:
    name = name_of(root)
    own = (name, root) if name in _VARIABLES else (name,) if name else ()
    return tuple(dict.fromkeys(sum(map(_words, arguments(root)), own)))


@lru_cache(maxsize=4096)
def _footprints(root: Term, sort: str) -> tuple[Term, ...]:
    facts: list[Term] = []
    for term, construct in typed_parts(root, sort):
        facts += _noticed(term, construct)
        for typed in _weighed(term, construct):
            facts += _footprint(*typed)
        if construct.name in ("modify", "rule") and _applies_one_by_one(term, construct):
            facts.append(("applies_one_by_one", term))
        if construct.sort != "Filter":
            filters = (a for a, inner in _typed_arguments(term, construct) if inner == "Filter")
            facts += (("only_in", each, zone) for each in filters for zone in _zones_named(each))
        if construct.name in _OUTLIVING | _CONTINUOUS:
            typed_arguments = _typed_arguments(term, construct)
            facts += (("self_contained", a) for a, s in typed_arguments if footprint(a, s).explicit)
    return tuple(facts)


@lru_cache(maxsize=4096)
def _for_doubt(root: Term, sort: str) -> tuple[Term, ...]:
    """What each test reads, and each part of an effect reads and writes."""
    facts: list[Term] = []
    for term, construct in typed_parts(root, sort):
        parts = _typed_arguments(term, construct) if construct.name in _SPREADING else []
        for part, inner in [(term, "Test")] if construct.sort == "Test" else parts:
            found = list(_footprint(part, inner))
            facts += (fact for fact in found if name_of(fact) != "footprint")
            facts += [("does_anything", part)] * (("footprint", part) not in found)
    return tuple(facts)


def _noticed(term: Term, construct: Construct) -> Iterator[Term]:
    """What the construct would notice, wherever it is in the game."""
    reads = own_footprint(term, construct).reads
    for record in sorted(reads & RECORDS):
        yield ("read_anywhere", record)
    # Costs and instructions read the pool only to pay from it, or through an amount.
    if "pool" in reads and construct.sort not in ("Cost", "Instruction"):
        yield ("read_anywhere", "pool")
    if construct.sort == "Kind":
        yield ("watched", term if construct.name == "begins" else construct.name)
    elif term == "any_event":
        yield from _every_kind_watched()
    for typed in _typed_arguments(term, construct)[: _CONTINUOUSLY_READ.get(construct.name, 0)]:
        yield from (("continuously_read", aspect) for aspect in sorted(footprint(*typed).reads))


def _weighed(term: Term, construct: Construct) -> Iterator[Typed]:
    if construct.name in _WEIGHED:
        yield from _typed_arguments(term, construct)
    if construct.sort == "Effect":
        yield term, "Effect"
    holds_instructions = construct.name in ("activated", "triggered", "delayed", "spell")
    if construct.sort == "Cost":
        yield term, "Cost"
    if construct.name == "perform" or (holds_instructions and _adds_mana(term)):
        for part, inner in typed_parts(term, construct.sort):
            typed_arguments = _typed_arguments(part, inner)
            yield from (typed for typed in typed_arguments if typed[1] in _PARTS_OF_MANA_ABILITIES)


def _applies_one_by_one(effect: Term, construct: Construct) -> bool:
    """Whether it looks at the battlefield only to see if what it might affect is there."""
    (selection, _), what = _typed_arguments(effect, construct)
    if name_of(selection) != "all":
        return False
    tests = ((test, "Filter") for test in flatten("and", arguments(selection)[0]))
    others = (what, *(typed for typed in tests if typed[0] not in _ON_THE_BATTLEFIELD))
    return all("battlefield" not in footprint(*typed).reads for typed in others)


def _zones_named(filter_: Term) -> Iterator[str]:
    return (zone for zone in ("battlefield", "stack") if ("zone", zone) in flatten("and", filter_))


def _adds_mana(term: Term) -> bool:
    return not {"add_mana", "add_marked_mana"}.isdisjoint(_words(term))


def _footprint(term: Term, sort: str) -> Iterator[Term]:
    if sort in ("Trigger", "Pattern"):
        yield from (("watches", term, event) for event in sorted(events_watched(term, sort)))
    found = footprint(term, sort)
    # To say nothing of a term is to say that it may do anything.
    if found.writes & found.reads >= ASPECTS.keys() - RECORDS:
        return
    yield ("footprint", term)
    for verb in ("reads", "writes", "causes"):
        yield from ((verb, term, aspect) for aspect in sorted(getattr(found, verb)))


def _typed_arguments(term: Term, construct: Construct) -> list[Typed]:
    return list(zip(arguments(term), construct.parameters, strict=True))


@cache
def _every_kind_watched() -> tuple[Term, ...]:
    kinds: list[Term] = [c.name for c in constructs() if c.sort == "Kind"]
    kinds += (("begins", c.name) for c in constructs() if c.sort == "Step")
    return tuple(("watched", kind) for kind in kinds)
