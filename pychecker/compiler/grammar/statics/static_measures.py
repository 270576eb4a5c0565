"""More that static abilities count, ask and say an object is."""

from __future__ import annotations

from pychecker.compiler.build import both, flatten, parts_of, substitute, unzoned
from pychecker.compiler.grammar.keyword_abilities.keywords import spelt_out
from pychecker.compiler.grammar.statics.continuous import base_size, gain
from pychecker.compiler.grammar.statics.type_changes import Identity
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.subtypes import SUBTYPES
from pychecker.compiler.templates import fill
from pychecker.terms import Term, name_of, parse

# Amounts

rules("one_of_them", {"an opponent": "opponents", "a player": "players"})


@rule("term", "the greatest number of <kinds> <one_of_them> controls")
def most_controlled(scope: Scope, kind: Term, players: Term) -> Term:
    each = scope.variable()
    return ("greatest_for", each, players, ("count", ("all", both(kind, ("controlled_by", each)))))


@rule("term", "the greatest number of cards <one_of_them> has drawn this turn")
def most_drawn(scope: Scope, players: Term) -> Term:
    drawn = "occurrences(whose(player,is($1),past(draws)))"
    return fill(f"greatest_for($1,$2,{drawn})", [scope.variable(), players])


rules(
    "per",
    {
        "players? who has lost the game": "players_gone",
        "counters? among players and permanents": (
            "sum(all_counters,all(or(player,zone(battlefield))))"
        ),
    },
)


@rule("change", "gets? +x/+y , where x is <amount> [,] and y is <amount>")
def two_amounts(power: Term, toughness: Term) -> Term:
    return ("boost", ("not_below_zero", power), ("not_below_zero", toughness))


@rule(
    "change",
    "gets +x/+y , where x is the exiled creature card 's power and y is its toughness",
    overrides=["amount"],
)
def size_of_the_exiled(scope: Scope) -> Term:
    """607.3: with several such cards, the values add up."""
    require(not scope.resolving, "a card that this ability exiled")
    cards = "all(and(zone(exile),and(is(exiled_with_source),type(creature))))"
    return parse(
        f"boost(not_below_zero(sum(power,{cards})),not_below_zero(sum(toughness,{cards})))"
    )


# Conditions


@rule("fact", "<is> blocking or blocked by <a_kind>")
def in_combat_with(creature: Term, kind: Term) -> Term:
    return fill("exists(all(and($2,or(blocks($1),blocked_by($1)))))", [creature, kind])


@rule("fact", "there were <bound> <aspect> among <counted>")
def were_so_varied(bound: tuple[str, Term], aspect: Term, objects: Term) -> Term:
    return ("compare", ("variety", aspect, objects), *bound)


@rule("fact", "<is> enchanted by <bound> <sort>")
def enchanted_by_so_many(permanent: Term, bound: tuple[str, Term], kind: Term) -> Term:
    return ("compare", ("count", ("all", both(kind, ("attached_to", permanent)))), *bound)


@rule("fact", "<a_kind> and <a_kind> are in <place>")
def both_are_there(first: Term, second: Term, place: Term) -> Term:
    require("card" in flatten("and", first) and "card" in flatten("and", second), "not cards")
    return both(*(("exists", ("all", both(kind, place))) for kind in (first, second)))


@rule("fact", "you've been dealt damage by <bound> <sort> this turn")
def damaged_by_so_many(bound: tuple[str, Term], kind: Term) -> Term:
    dealt = fill("past(where(subject,is(you),where(other,$1,damage)))", [unzoned(kind)])
    return ("compare", ("participants", "other", dealt), *bound)


rules(
    "fact",
    {
        "<antecedent> hasn't dealt damage yet": "fits($1,non(has_dealt_damage))",
        "<named_object> 's <stat> is even": "fits($1,stat($2,same_parity,0))",
        "<named_object> 's <stat> is odd": "fits($1,stat($2,same_parity,1))",
    },
)
rules(
    "qualifier",
    {
        "the active player has controlled continuously since the beginning of the turn": (
            "and(controlled_by(active_player),non(summoning_sick))"
        ),
        "dealt damage this turn by a source you controlled": (
            "took_part(subject,past(where(other,controlled_by(you),damage)))"
        ),
    },
)


# What an object is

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


# Keywords


@rule("line", "<keyword> , <keyword> .")
def quoted_keywords(scope: Scope, first: list[Term], second: list[Term]) -> list[Term]:
    require(scope.granted, "keywords have no full stop")
    return first + second


@rule("keyword", "modular — sunburst")
def modular_by_sunburst(scope: Scope) -> list[Term]:
    """702.44c"""
    abilities = spelt_out(scope, "modular", "Modular 97")[1:]
    return [substitute(ability, 97, ("colors_spent", "self")) for ability in abilities]


@rule("line", "devour x , where x is the number of creatures devoured this way")
def devour_squared(scope: Scope) -> list[Term]:
    abilities = spelt_out(scope, "devour", "Devour 97")[1:]
    (eaten,) = {part for a in abilities for part in parts_of(a) if name_of(part) == "count"}
    return [substitute(ability, 97, eaten) for ability in abilities]
