"""Effects that say what an object is: "becomes a 3/3 Elemental creature" (205.1, 305.7).

<identity>  what follows "is" or "becomes": an Identity
"""

from __future__ import annotations

from typing import NamedTuple

from pychecker.compiler.build import both, flatten, parts_of, rewrite, substitute, uses
from pychecker.compiler.grammar.effects.tokens import colors
from pychecker.compiler.grammar.statics.continuous import gain, set_size
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.subtypes import BASIC_LAND_TYPES
from pychecker.terms import Term, Text, arguments, name_of


class Identity(NamedTuple):
    """What an object is said to be. `colors` is empty for colorless, and None if not mentioned."""

    colors: list[Term] | None
    types: list[Term]
    #: Changes to its size and abilities.
    extras: list[Term]
    #: It is said to lose its other card types.
    exclusive: bool = False


@rule(
    "plain_identity",
    "[a|an] [<supertype>] [<size>] [<colors>] <type_word+> [with base power and toughness <size>]"
    " [(with|and|, and) <abilities>]",
)
def identity(
    supertype: Term | None,
    size: list[Term] | None,
    colors_: list[Term] | None,
    types: list[Term],
    base: list[Term] | None,
    abilities: list[Term] | None,
) -> Identity:
    extras: list[Term] = [("add", supertype)] if supertype else []
    extras += set_size(size or base or [])
    return Identity(colors_, types, extras + ([gain(abilities)] if abilities else []))


rules(
    "identity_extra",
    {
        "with all creature types": "every_creature_type",
        "with <size_by_amount>": "$1",
        "named <new_name>": "become(name($1))",
    },
)


@rule("identity_extra", "with <abilities> and all creature types")
def with_every_type(abilities: list[Term]) -> Term:
    return both(gain(abilities), "every_creature_type")


@rule("identity", "<plain_identity> [<identity_extra>]")
def with_extra(new: Identity, extra: Term | None) -> Identity:
    return new._replace(extras=[*new.extras, extra]) if extra else new


@rule("identity", "<plain_identity> and <type_word+>")
def two_kinds(new: Identity, types: list[Term]) -> Identity:
    return new._replace(types=new.types + types)


@rule("identity", "<colors>")
def only_colors(colors_: list[Term]) -> Identity:
    return Identity(colors_, [], [])


def becoming(new: Identity, keeps_types: bool = False, keeps_colors: bool = False) -> Term:
    """The `Change` that gives an object this identity."""
    # 205.1b: an "artifact creature" keeps its other card types, but not its creature types.
    animated = ("type", "artifact") in new.types and ("type", "creature") in new.types
    changes: list[Term] = []
    for quality in new.types:
        kept = keeps_types or (animated and not new.exclusive and name_of(quality) == "type")
        changes.append(("add" if kept else "become", quality))
    if new.colors == []:
        changes.append("become_colorless")
    changes += [("add" if keeps_colors else "become", color) for color in new.colors or ()]
    return both(*changes, *new.extras)


rules("becomes", {"becomes?": "becomes"})


@rule("becomes", "is|are")
def is_said_to_be(scope: Scope) -> str:
    just_entered = scope.resolving and scope.sentences and _arrivals(scope.sentences[-1])
    require(not just_entered, "611.2e: this applies as the permanent enters")
    return "is"


def _arrivals(instruction: Term) -> list[Term]:
    return [p for p in parts_of(instruction) if name_of(p) == "battlefield" and arguments(p)]


rules(
    "the_entrant", {"it's|they're|it is": "it", "(that|those|each of those) <noun> (is|are)": "it"}
)


@rule("sentence", "<the_entrant> <being>")
def enters_being(scope: Scope, _entrant: str, change: Term) -> Term:
    """611.2e: "Return it to the battlefield. It's a Zombie in addition to its other types"."""
    previous = scope.previous()
    destinations = _arrivals(previous)
    require(len(destinations) == 1, "not clear what has entered")
    require(destinations[0] in parts_of(flatten("seq", previous)[-1]), "something was done since")
    arrival = both(*arguments(destinations[0]), ("being", change), empty="plain")
    return substitute(previous, destinations[0], ("battlefield", arrival))


@rule("change", "<becomes> <identity>")
def becomes(_verb: str, new: Identity) -> Term:
    return becoming(new)


@rule(
    "change",
    "<becomes> <identity> in addition to (its|his|her|their) other [land|creature] types",
    "<becomes> <identity> (that's|that are) still (a land|lands|a planeswalker|an enchantment)",
)
def becomes_also(_verb: str, new: Identity) -> Term:
    return becoming(new, keeps_types=True)


@rule("change", "<becomes> <identity> in addition to (its|their) other colors [and types]")
def becomes_also_in_color(_verb: str, new: Identity) -> Term:
    return becoming(new, keeps_types=True, keeps_colors=True)


def still(term: Term) -> Term:
    """205.1b: "It's still a land" makes the types before it additions."""
    require(uses(term, "become", "add"), "no types were changed")

    def added(part: Term) -> Term:
        if name_of(part) == "become" and name_of(arguments(part)[0]) not in ("color", "name"):
            return ("add", *arguments(part))
        return part

    return rewrite(term, added)


rules("still", {"(it's|they're|he's|she's) still [a|an] <type_word>": "$1"})


@rule("sentence", "<still>")
def still_after_instruction(scope: Scope, _type: Term) -> Term:
    return still(scope.previous())


@rule("static", "<effect> . <still>")
def still_after_static(effect: Term, _type: Term) -> Term:
    return still(effect)


@rule("change", "<becomes> every basic land type in addition to (its|their) other types")
def every_basic_land_type(_verb: str) -> Term:
    return both(*(("add", subtype(name)) for name in BASIC_LAND_TYPES))


@rule("change", "<becomes> all colors")
def all_colors(_verb: str) -> Term:
    return both(*(("become", color) for color in colors(list("wubrg"))))


rules(
    "change",
    {
        "<becomes> (every creature type|all creature types)|gains? all creature types": (
            "every_creature_type"
        ),
        "<becomes> the chosen color": "become_chosen(color)",
    },
)


@rule("new_name", "<card_name>")
def new_name(name: Text) -> Text:
    require("s's" not in name.value, "the words do not show how the possessive was spelt")
    return name


@rule("plain_identity", "(a|an) <type_word+> with base power and toughness <size> , <abilities>")
def identity_with_a_list(types: list[Term], size: list[Term], abilities: list[Term]) -> Identity:
    require(len(abilities) > 1, "not a list")
    return Identity(None, types, [*set_size(size), gain(abilities)])
