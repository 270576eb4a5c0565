"""Descriptions of objects: "nontoken artifact or creature you control".

<kind>   in the singular: a Filter. Permanents and spells get their zone; cards only if it is named
<kinds>  the same in the plural
<sort>   either
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pychecker.compiler import printed, pronouns
from pychecker.compiler.build import BATTLEFIELD, both, flatten, join, tests_of, uses
from pychecker.compiler.parser import rule, rules, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.subtypes import SUBTYPES
from pychecker.terms import Term, arguments, name_of, parse

_IRREGULAR = {"Mouse": "Mice", "Ox": "Oxen", "Child": "Children", "Cyclops": "Cyclopes"}
_UNCHANGING = """Aetherborn Astartes Aurochs Bison Custodes Djinn Drix Efreet Eldrazi Elk Equipment
    Fish Gith Jellyfish Kavu Kithkin Kor Merfolk Moonfolk Myr Pegasus Plains Samurai Sheep Squid
    Starfish Thalakos Treefolk Vedalken Zubera Naga Nephilim Soltari Spacecraft Spawn Food"""

#: What each general noun says about the object.
_HEADS: dict[str, Term] = {
    "permanent": BATTLEFIELD,
    "token": ("and", BATTLEFIELD, "token"),
    "card": "card",
    "spell": ("and", ("zone", "stack"), "spell"),
    "source": "anything",
    "commander": ("and", BATTLEFIELD, "commander"),
}

_OUTLAWS = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")  # 700.12

_OF_CREATURES = ("attacking", "blocking", parse('hosting(subtype(artifact,"Equipment"))'))


class Noun(NamedTuple):
    """A type, subtype or general noun, and which numbers its spelling can be."""

    meaning: Term
    singular: bool
    plural: bool


class Group(NamedTuple):
    """One alternative of a description: "nontoken artifact creature"."""

    adjectives: list[Term]
    types: list[Term]
    head: str | None
    last: Noun | None


def _plurals(name: str) -> list[str]:
    if name in _IRREGULAR:
        return [_IRREGULAR[name]]
    if name.endswith("f"):
        return [name[:-1] + "ves", name + "s"]
    if name.endswith("y") and name[-2] not in "aeiou":
        return [name[:-1] + "ies"]
    if name.endswith("us"):
        return [name[:-2] + "i", name + "es"]
    return [name + "es"] if name.endswith(("s", "x", "ch", "sh", "ero")) else [name + "s"]


@cache
def _nouns() -> dict[str, Noun]:
    meanings: dict[str, Term] = {name: printed.subtype(name) for name in SUBTYPES}
    meanings |= {name: ("type", name) for name in printed.CARD_TYPES}
    meanings |= {name: name for name in _HEADS}
    meanings["outlaw"] = join("or", [printed.subtype(name) for name in _OUTLAWS])
    unchanging = set(_UNCHANGING.split())
    nouns: dict[str, Noun] = {}
    for name, meaning in meanings.items():
        nouns |= {plural.lower(): Noun(meaning, False, True) for plural in _plurals(name)}
        nouns[name.lower().replace("'s", " 's")] = Noun(meaning, True, name in unchanging)
    return nouns


def is_noun(word: str) -> bool:
    """Whether the word names a kind of object."""
    return word.lower() in _nouns()


@terminal("noun", lambda word: is_noun(word) or word.lower() == "time")
def noun(words: Sequence[str]) -> Iterator[tuple[int, Noun]]:
    for length in (1, 2)[: len(words)]:
        found = _nouns().get(" ".join(words[:length]).lower())
        if found:
            yield length, found


@terminal("negated_word", lambda word: word.lower().startswith("non"))
def negated_word(words: Sequence[str]) -> Iterator[tuple[int, Term]]:
    word = words[0].lower()
    if word.startswith("non"):
        rest = word[3:].lstrip("-")
        if rest in printed.COLORS:
            yield 1, ("non", ("color", printed.COLORS[rest]))
        elif rest in printed.SUPERTYPES:
            yield 1, ("non", ("supertype", rest))
        elif rest in ("attacking", "blocking", "token", "permanent"):
            yield 1, ("non", rest)
        elif rest in _nouns() and rest not in _HEADS:
            yield 1, both(*(("non", each) for each in flatten("or", _nouns()[rest].meaning)))


@rule("type_word", "<noun>")
def type_word(word: Noun) -> Term:
    """A card type or subtype, as a Quality."""
    require(name_of(word.meaning) in ("type", "subtype"), "not a type")
    return word.meaning


rules("supertype", {name: f"supertype({name})" for name in printed.SUPERTYPES})

rules(
    "adjective",
    {
        "<color>": "color($1)",
        "<supertype>": "$1",
        "<negated_word> [,]": "$1",
        "colorless": "colorless",
        "monocolored": "monocolored",
        "multicolored": "multicolored",
        "commander": "commander",
        "noncommander": "non(commander)",
        "tapped": "tapped",
        "untapped": "non(tapped)",
        "attacking": "attacking",
        "blocking": "blocking",
        "blocked": "blocked",
        "equipped": 'hosting(subtype(artifact,"Equipment"))',
        "enchanted": 'hosting(subtype(enchantment,"Aura"))',
        "unblocked": "unblocked",
        # 700.6
        "historic": 'or(type(artifact),or(supertype(legendary),subtype(enchantment,"Saga")))',
        # 700.9
        "modified": 'or(stat(all_counters,ge,1),or(hosting(subtype(artifact,"Equipment")),'
        'hosting(and(subtype(enchantment,"Aura"),controlled_by(you)))))',
    },
)


@rule("group", "[<adjective+>] <noun+>", "<adjective+>")
def group(adjectives: list[Term] | None, nouns: list[Noun] | None = None) -> Group:
    if not nouns:
        return Group(adjectives or [], [], None, None)
    require(all(word.singular for word in nouns[:-1]), "a plural used as an adjective")
    meanings = [word.meaning for word in nouns]
    head = str(meanings.pop()) if isinstance(meanings[-1], str) else None
    require(all(m in ("permanent", "token") or m not in _HEADS for m in meanings), "two nouns")
    return Group(adjectives or [], meanings, head, nouns[-1])


def _carries_over(first: Group, other: Group) -> bool:
    """Whether the adjectives of a list's first alternative describe another one too."""
    if first.last is None or other.last is None:
        return first.last is not None
    # A noun that is said again starts afresh: "colorless spells and artifact spells".
    repeats_noun = first.last.meaning == other.last.meaning
    # "Basic land or Desert card"
    is_any_basic = ("supertype", "basic") in first.adjectives and ("type", "land") in first.types
    # "Equipped creature and Equipment"
    unfit = any(a in _OF_CREATURES for a in first.adjectives) and any(
        arguments(t)[:1] in (("artifact",), ("enchantment",)) and name_of(t) == "subtype"
        for t in other.types
    )
    return not repeats_noun and not is_any_basic and not unfit


def _sharing_a_noun(groups: list[Group]) -> list[Group]:
    """ "Blue or artifact card"; "white or blue instant or sorcery spell"."""
    bare = [each for each in groups if each.last is None]
    *_, last = nouns = groups[len(bare) :]
    require(bare == groups[: len(bare)], "unclear adjectives")
    if nouns[0].adjectives:
        colors = [each.adjectives for each in (*bare, nouns[0])]
        is_clear = all([name_of(a) for a in each] == ["color"] for each in colors)
        require(is_clear and not any(each.adjectives for each in nouns[1:]), "unclear adjectives")
        return [Group(c, each.types, last.head, last.last) for c in colors for each in nouns]
    shared = [] if last.head else last.types[-1:]
    is_clear = len(nouns) == 1 and len(last.types) == len(shared) + 1
    require(is_clear and all(len(each.adjectives) == 1 for each in bare), "unclear adjectives")
    return [*(Group(each.adjectives, shared, last.head, last.last) for each in bare), last]


def _completed(groups: list[Group]) -> list[Group]:
    """Share out the words that a list writes only once."""
    first, last = groups[0], groups[-1]
    require(last.last, "adjectives without a noun")
    if first.last is None and not last.adjectives:
        return _sharing_a_noun(groups)
    completed = []
    for each in groups:
        adjectives, types, head, _ = each
        if each.last is None:  # "white or blue creature"
            types, head = last.types, last.head
        elif head is None and (last.types or last.adjectives):  # "instant or sorcery card"
            head = last.head
            if all(name_of(t) == "subtype" for t in (*types, *last.types[:1])):
                types = types + [
                    t for t in last.types if name_of(t) in ("type", "permanent", "token")
                ]
        if not any(other.adjectives for other in groups[1:]) and _carries_over(first, each):
            adjectives = first.adjectives  # "basic Forest or Island card"
        completed.append(Group(adjectives, types, head, last.last))
    # In "nontoken white or blue creature" the first word may or may not cover both.
    require(first.last or len(first.adjectives) == len(last.adjectives), "unclear adjectives")
    return completed


def _is_about_creatures(qualifier: Term) -> bool:
    stats = (arguments(t)[0] if name_of(t) == "stat" else name_of(t) for t in tests_of(qualifier))
    return any(stat in ("power", "toughness", "keyword") for stat in stats)


def _filter(groups: list[Group], qualifiers: list[Term]) -> Term:
    alternatives = [
        flatten("and", both(_HEADS[g.head or "permanent"], *g.types, *g.adjectives))
        for g in _completed(groups)
    ]
    if ("type", "creature") in alternatives[-1]:
        # "Artifact, enchantment, or creature with flying"; "Walls and/or creatures with flying"
        covers_the_rest = groups[-1].types == [("type", "creature")] and not groups[-1].adjectives
        for qualifier in filter(_is_about_creatures, qualifiers):
            for tests in alternatives:
                is_creature = pronouns.fits(tuple(tests), ("type", "creature"))
                if is_creature and (tests is alternatives[-1] or not covers_the_rest):
                    tests.append(qualifier)
        qualifiers = [q for q in qualifiers if not _is_about_creatures(q)]
    shared = [test for test in alternatives[0] if all(test in tests for tests in alternatives)]
    rest = [both(*(test for test in tests if test not in shared)) for tests in alternatives]
    # "Assassin card or card with freerunning"
    require(len(rest) == 1 or "anything" not in rest, "the qualifier belongs to one alternative")
    result = both(*shared, None if "anything" in rest else join("or", rest), *qualifiers)
    zones = [test for test in flatten("and", result) if name_of(test) == "zone"]
    require(len(zones) < 2, "a description in two zones at once")
    stats = (arguments(test)[0] for test in tests_of(result) if name_of(test) == "stat")
    is_buried = ("zone", "graveyard") in zones and any(uses(stat, "counters") for stat in stats)
    require(not is_buried, "the counters are put on it where it goes")
    return result


rules("groups", {"<group+or>": "$1", "<group+and>": "$1", "<group+and/or>": "$1"})


@rule("description", "<groups> [<@qualifier+>]", longest=True)
def description(
    scope: Scope, groups: list[Group], qualifiers: Callable[[], list[Term]] | None
) -> Noun:
    """Nouns in a list share their qualifiers, and a qualifier goes with the nearest description."""
    earlier = len(scope.mentions)
    filter_ = _filter(groups, qualifiers() if qualifiers else [])
    asides = (mention._replace(aside=True) for mention in scope.mentions[earlier:])
    scope.mentions = (*scope.mentions[:earlier], *asides)
    last = groups[-1].last
    assert last is not None
    return last._replace(meaning=filter_)


@rule("description", "other <description>")
def other_description(scope: Scope, described: Noun) -> Noun:
    return described._replace(meaning=another(scope, described.meaning))


@rule("a_kind", "another <kind>")
def another(scope: Scope, filter_: Term) -> Term:
    sacrificed = dict(scope.affected).get("sacrificed")
    if sacrificed and scope.source.is_spell and {"card", "permanent"} <= {*tests_of(filter_)}:
        # A spell is no permanent card, so it is other than what has just been sacrificed.
        return both(filter_, ("non", ("is", sacrificed)))
    return both(filter_, ("non", ("is", pronouns.other_than(scope, filter_))))


@rule("kind", "<description>")
def kind(described: Noun) -> Term:
    require(described.singular, "not singular")
    return described.meaning


@rule("kinds", "<description>")
def kinds(described: Noun) -> Term:
    require(described.plural, "not plural")
    return described.meaning


@rule("sort", "<description>")
def sort(described: Noun) -> Term:
    return described.meaning


rules("a_kind", {"(a|an) <kind>": "$1"})

ANY_TARGET = parse(
    "or(player,and(zone(battlefield),or(type(creature),or(type(planeswalker),type(battle)))))"
)
