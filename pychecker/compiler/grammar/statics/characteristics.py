"""Changing colors, types, abilities, size and control, beyond saying what an object is (613)."""

from __future__ import annotations

from pychecker.compiler import printed, pronouns
from pychecker.compiler.build import both, flatten, tests_of, uses
from pychecker.compiler.grammar.statics.continuous import apply, base_size, gain
from pychecker.compiler.grammar.statics.type_changes import Identity, becoming
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.subtypes import BASIC_LAND_TYPES, SUBTYPES
from pychecker.terms import Term, arguments, name_of

rules(
    "change",
    {
        "(isn't|aren't|is no longer|are no longer) [a|an] <type_word>": "remove($1)",
        "(isn't|aren't|is no longer|are no longer) <supertype>": "remove($1)",
        "<becomes> <supertype>": "add($2)",
        "loses? all creature types": "lose_subtypes(creature)",
        "loses? all land types and abilities": "and(lose_subtypes(land),lose_all_abilities)",
        "loses? all other abilities": "lose_all_abilities",
        "loses? all abilities except mana abilities": "lose_nonmana_abilities",
        "<becomes> the chosen color in addition to (its|their) other colors": "add_chosen(color)",
        "(has|have) <size_by_amount>": "$1",
    },
)

rules(
    "change",
    {
        "(has|have|gains?) protection from (the chosen|that) color": (
            "gain_protection_from_chosen(color)"
        )
    },
    overrides=["protected_from"],
)

rules(
    "size_by_amount",
    {
        "[base] power and [base] toughness each equal to (its|their) mana value": (
            "and(set_power(stat_of(mana_value,affected)),"
            "set_toughness(stat_of(mana_value,affected)))"
        ),
    },
    overrides=["amount"],
)
rules(
    "size_by_amount",
    {
        "[base] power and [base] toughness each equal to <amount>": (
            "and(set_power($1),set_toughness($1))"
        ),
    },
)

rules(
    "what_else",
    {
        "card types": "types",
        "abilities": "abilities",
        "card types and abilities": "abilities",
        "abilities , card types , and creature types": "abilities",
    },
)


@rule(
    "change",
    "<becomes> <identity> [and <change>] [,] and [it] loses all other <what_else>",
    overrides=["object: it"],
)
def becomes_only(_verb: str, new: Identity, also: Term | None, lost: str) -> Term:
    require(any(name_of(quality) == "type" for quality in new.types), "no card type is left")
    change = becoming(new._replace(exclusive=True))
    return both(change, also, "lose_all_abilities" if lost == "abilities" else None)


@rule("change", "<becomes> every nonbasic land type")
def every_nonbasic_land_type(_verb: str) -> Term:
    """305.7: a land that only gains types keeps its own."""
    subtypes = [printed.subtype(name) for name in SUBTYPES if name not in BASIC_LAND_TYPES]
    return both(*(("add", each) for each in subtypes if arguments(each)[0] == "land"))


def _chosen_type(scope: Scope) -> str:
    choice = scope.source.chooses
    require(choice in ("creature_type", "basic_land_type"), "not clear which type was chosen")
    return str(choice)


@rule("change", "<becomes> (the chosen|that) type")
def becomes_chosen_type(scope: Scope, _verb: str) -> Term:
    return ("become_chosen", _chosen_type(scope))


@rule(
    "change", "<becomes> (the chosen|that) type in addition to (its|their) other [creature] types"
)
def also_chosen_type(scope: Scope, _verb: str) -> Term:
    return ("add_chosen", _chosen_type(scope))


rules(
    "open_choice",
    {
        "the color of your choice": "color",
        "the creature type of your choice": "creature_type",
        "the basic land type of your choice": "basic_land_type",
    },
)


@rule("your_choice", "<open_choice>")
def your_choice(scope: Scope, choice: Term) -> Term:
    scope.hoist(("name_a", "you", choice))
    return choice


rules(
    "change",
    {
        "<becomes> <your_choice>": "become_chosen($2)",
        "<becomes> <your_choice> in addition to its other (types|colors)": "add_chosen($2)",
    },
)


@rule("change", "gains? protection from <your_choice>")
def protection_of_your_choice(choice: Term) -> Term:
    require(choice == "color", "not a color")
    return ("gain_protection_from_chosen", choice)


rules(
    "action",
    {
        "switch the power and toughness of <all_objects> <duration>": (
            "apply(modify($1,switch_power_and_toughness),$2)"
        ),
    },
)


@rule("action", "exchange control of <objects> and <objects>")
def exchange_control(scope: Scope, first: Term, second: Term) -> Term:
    require(not scope.is_plural(first) and not scope.is_plural(second), "not two objects")
    return ("exchange_control", first, second)


@rule("action", "untap <all_objects> and gain control of (it|them) <duration>", longest=True)
def untap_and_take(scope: Scope, objects: Term, duration: Term) -> Term:
    taken = scope.reference(objects)
    control: Term = ("modify", taken, ("controlled_by", scope.actor))
    return ("seq", ("untap", taken), ("apply", control, duration))


@rule("effect", "it's <being>")
def it_is(scope: Scope, change: Term) -> Term:
    require(not scope.resolving, "611.2e: this would have to apply as the permanent enters")
    return ("modify", pronouns.its(scope), change)


@rule("being", "<identity>")
def being(new: Identity) -> Term:
    return becoming(new)


@rule("being", "<identity> in addition to (its|his|her|their) other [creature] types")
def being_also(new: Identity) -> Term:
    return becoming(new, keeps_types=True)


@rule("being", "<identity> in addition to (its|their) other colors and types")
def being_also_in_color(new: Identity) -> Term:
    return becoming(new, keeps_types=True, keeps_colors=True)


@rule("effect", "each <kind> <@predicates>")
def each_for_itself(scope: Scope, kind: Term, predicates: Deferred) -> Term:
    """ "Each creature gets +1/+1 for each Aura attached to it": "it" is each one in turn."""
    require(("zone", "battlefield") in tests_of(kind), "not permanents")
    with scope.setting(subject=("all", kind), mentions=(), resolving=False):
        scope.mention("affected", kind)
        effect = predicates()
    require(name_of(effect) == "modify", "not a change")
    for change in flatten("and", arguments(effect)[1]):
        is_size = name_of(change) in ("boost", "set_power", "set_toughness")
        require(is_size or not uses(change, "affected"), "only an amount can differ by object")
    return effect


@rule("line", "<this> is also a <type_word+and> .")
def is_also(scope: Scope, _this: Term, types: list[Term]) -> list[Term]:
    require(not scope.granted, "604.3a: a granted ability defines nothing")
    return [("defining", both(*(("add", quality) for quality in types)))]


@rule("change", "can't have [or gain] <plain_keyword+or>")
def forbid(keywords: list[Term]) -> Term:
    return both(*(("forbid", keyword) for keyword in keywords))


def base_size_becomes(scope: Scope, creature: Term, size: list[Term], duration: Term) -> Term:
    return apply(scope, ("modify", creature, base_size(size)), duration)


rules(
    "change",
    {
        "(has|have|is|are) the chosen creature type in addition to (its|their) other types": (
            "add_chosen(creature_type)"
        )
    },
)


@rule("change", "<has_now> base power and toughness <size> (and|,) <granted+and>")
def size_and_keywords(_verb: str, size: list[Term], abilities: list[list[Term]]) -> Term:
    return both(base_size(size), *map(gain, abilities))


@rule("change", "<becomes> every land type in addition to (its|their) other types")
def every_land_type(_verb: str) -> Term:
    return both(*(("add", subtype(name)) for name, owner in SUBTYPES.items() if owner == "land"))


@rule("identity", "(a|an) <type_word> , <type_word> , and <type_word>")
def three_land_types(*types: Term) -> Identity:
    require(
        all(each[:2] == ("subtype", "land") for each in types if isinstance(each, tuple)),
        "not land types",
    )
    return Identity(None, list(types), [])
