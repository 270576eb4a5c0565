"""The color words and subtypes in a term, which a text-changing effect may replace (612.2)."""

from __future__ import annotations

from collections.abc import Iterator

from pychecker.terms import Term, Text, arguments, name_of, subterms

BASIC_LAND_TYPES = ("Plains", "Island", "Swamp", "Mountain", "Forest")

# Elsewhere a color stands for a mana symbol, which is no word.
_NAMING_COLORS = ("color", "color_other_than", "devotion", "devotion_to_either", "mana_symbols")
_COLORS = tuple("wubrg")


def words_in(term: Term) -> Iterator[Term]:
    """Each use of a color word, a basic land type or a creature type, as a `Quality`."""
    for part in subterms(term):
        if name_of(part) in _NAMING_COLORS:
            yield from (("color", each) for each in arguments(part) if each in _COLORS)
        elif is_changeable(part):
            yield part


def is_changeable(quality: Term) -> bool:
    """Whether it is a subtype of a kind that some effect replaces."""
    match quality:
        case ("subtype", "creature", Text()):
            return True
        case ("subtype", "land", Text() as name):
            return name.value in BASIC_LAND_TYPES
    return False


def reworded(term: Term, old: Term, new: Term) -> Term:
    """The term with one word in the place of another."""
    before, after = arguments(old)[-1], arguments(new)[-1]
    if name_of(term) in _NAMING_COLORS:
        return (name_of(term), *(_part(each, old, new) for each in arguments(term)))
    if term == old:
        return new
    if isinstance(term, Text) and isinstance(before, Text) and isinstance(after, Text):
        old_walk, new_walk = (f"{name.value.lower()}walk" for name in (before, after))
        return Text(term.value.replace(old_walk, new_walk))
    if not isinstance(term, tuple):
        return term
    changed: Term = (term[0], *(reworded(each, old, new) for each in term[1:]))
    return _renamed(changed, before, after) if name_of(term) == "token" else changed


def _part(argument: Term, old: Term, new: Term) -> Term:
    is_the_color = name_of(old) == "color" and argument == arguments(old)[0]
    return arguments(new)[0] if is_the_color else reworded(argument, old, new)


def _renamed(token: Term, before: Term, after: Term) -> Term:
    """612.2a: a token that is named for its creature types is named for the new ones."""
    label, traits = arguments(token)
    if not (isinstance(label, Text) and isinstance(before, Text) and isinstance(after, Text)):
        return token
    name: Term = ("name", Text(f"{label.value} Token"))
    if name not in subterms(traits):
        return token
    words = " ".join(after.value if word == before.value else word for word in label.value.split())

    def named(part: Term) -> Term:
        if name_of(part) == "and":
            return ("and", *map(named, arguments(part)))
        return ("name", Text(f"{words} Token")) if part == name else part

    return ("token", Text(words), named(traits))
