"""Descriptions that leave something out, or relate an object to itself or to another."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, both, flatten, is_located, join, named, uses
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import every
from pychecker.compiler.grammar.statics.combat import opposite
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of


@rule("qualifier", "(except for|other than) <kinds>", longest=True)
def except_for(kind: Term) -> Term:
    """What is left out is taken from the same zone."""
    return opposite(both(*(test for test in flatten("and", kind) if test != BATTLEFIELD)))


rules("qualifier", {"except for <named_object>": "non(is($1))"})


@rule("qualifier", "that (isn't|aren't) [a|an] <type_word+or>")
def none_of(types: list[Term]) -> Term:
    return both(*(("non", each) for each in types))


rules("one_state", {"both <color> and <color>": "and(color($1),color($2))"})
rules(
    "negatable_state",
    {"all colors": "stat(colors,eq,5)", "exactly <number> colors": "stat(colors,eq,$1)"},
)


@rule("qualifier", "that's not <adjective>")
def is_not(test: Term) -> Term:
    return opposite(test)


@rule("adjective", "<unsigned_pair>")
def sized(sides: list[tuple[int, Term]]) -> Term:
    power, toughness = (size for _, size in sides)
    require(isinstance(power, int) and isinstance(toughness, int), "not a fixed size")
    return both(("stat", "power", "eq", power), ("stat", "toughness", "eq", toughness))


rules(
    "qualifier",
    {
        "you own or control": "or(owned_by(you),controlled_by(you))",
        "you neither own nor control": "and(non(owned_by(you)),non(controlled_by(you)))",
        "<player> (don't|doesn't) own": "non(owned_by($1))",
        "<player> (don't|doesn't) control": "non(controlled_by($1))",
        "<player> controls? but (don't|doesn't) own": "and(controlled_by($1),non(owned_by($1)))",
        "you own but don't control": "and(owned_by(you),non(controlled_by(you)))",
        "owned by another player": "owned_by(opponents)",
        "[that] one of your opponents controls": "controlled_by(opponents)",
        "that (wasn't|weren't) cast": "non(was_cast)",
        "that <holder> controls?": "controlled_by($1)",
        "attached to <player>": "attached_to($1)",
        "attached to <kinds>": "attached_to_a($1)",
        "(that's|that are) enchanted by <kinds>": "hosting($1)",
        "each opponent controls": "controlled_by(opponents)",
        "that each have <feature>": "$1",
        "each with <feature>": "$1",
        "you own in exile and in your graveyard": (
            "and(owned_by(you),or(zone(exile),zone(graveyard)))"
        ),
        "whose power and toughness aren't equal": "non(own_stats(power,eq,toughness))",
        "without {x} in its mana cost": "non(has_symbol(x))",
    },
)


@rule("qualifier", "exiled with (it|him|her)")
def exiled_with_it(scope: Scope) -> Term:
    """607.2a: only the source itself is linked to exiled cards."""
    require(any(m.reference == "self" for m in scope.mentions), "exiled with what?")
    return both(("zone", "exile"), ("is", "exiled_with_source"))


@rule("qualifier", "that shares? a <aspect> with <a_kind>")
def shares_with_one(scope: Scope, aspect: Term, kind: Term) -> Term:
    require(is_located(kind), "objects in no particular zone")
    is_another_card = {"card", ("non", ("is", "self"))} <= {*flatten("and", kind)}
    require(not is_another_card, '"another" than each card in turn')
    if {*flatten("and", kind)} == {"card", ("zone", "exile"), ("is", "exiled_with_source")}:
        return ("shares", aspect, "exiled_with_source")
    return ("shares", aspect, scope.reference(("all", kind)))


@rule("qualifier", "that (doesn't|don't) share a <aspect> with <a_kind>")
def shares_with_none(scope: Scope, aspect: Term, kind: Term) -> Term:
    return ("non", shares_with_one(scope, aspect, kind))


@rule("qualifier", "(with|that has) the same name as <a_kind>")
def named_like_one(scope: Scope, kind: Term) -> Term:
    return shares_with_one(scope, "name", kind)


@rule("qualifier", "named <card_name> or <card_name>")
def named_either(*names: Term) -> Term:
    return join("or", [("name", name) for name in names])


@rule("feature", "(a|an) <keyword_name> ability", "<keyword_name> abilities")
def ability_of_a_kind(keyword: Term) -> Term:
    """702.33c: multikicker is a variant of kicker."""
    variants = [named("multikicker")] if keyword == named("kicker") else []
    return join("or", [("keyword", each) for each in (keyword, *variants)])


@rule("qualifier", "in it")
def in_shown_hand(scope: Scope) -> Term:
    require(scope.shown_hand is not None and scope.looked_at is None, "no hand was revealed")
    assert scope.shown_hand is not None
    return both(("zone", "hand"), ("owned_by", scope.shown_hand))


@rule("feature", "<stat> <comparison> (its|their) <stat>")
def own_stats(scope: Scope, stat: Term, comparison: str, other: Term) -> Term:
    is_alone = not any(name_of(mention.reference) == "target" for mention in scope.mentions)
    require(is_alone and {stat, other} == {"power", "toughness"}, '"its" may be another object\'s')
    return ("own_stats", stat, comparison, other)


rules(
    "feature",
    {
        "the same <stat> as <antecedent>": "stat($1,eq,stat_of($1,$2))",
        "<lesser> <stat> than <antecedent>": "stat($2,$1,stat_of($2,$3))",
        "that <that_noun> 's <stat>": "stat($2,eq,stat_of($2,$1))",
        "<counter> counters on it": "stat(counters($1),ge,1)",
        "<stat> <comparison> <named_object> 's": "stat($1,$2,stat_of($1,$3))",
    },
)

rules(
    "place",
    {
        "each player's hand": "zone(hand)",
        "(any|a player's) graveyard": "zone(graveyard)",
        "<whose> <owned_zone> (or|and/or) [your|their] <owned_zone>": (
            "and(or(zone($2),zone($3)),owned_by($1))"
        ),
    },
)


@rule("counted", "<sort> in each <owned_zone>")
def in_every_such_zone(kind: Term, zone: Term) -> Term:
    require(not is_located(kind), "a description in two zones at once")
    return ("all", both(kind, ("zone", zone)))


rules("count", {"<x> minus <number>": "not_below_zero(minus($1,$2))"})
rules("quantity", {"one or more": "or_more(1)"})
rules(
    "qualifier",
    {
        "in your <owned_zone> , <owned_zone> , and <owned_zone>": (
            "and(or(zone($1),or(zone($2),zone($3))),owned_by(you))"
        ),
        "in your hand and library": "and(or(zone(hand),zone(library)),owned_by(you))",
    },
)


@rule("description", "exiled <description>")
def in_exile(described: Noun) -> Noun:
    """With no more said, an "exiled card" may be one exiled with this (607.2a)."""
    kind = described.meaning
    is_told_apart = uses(kind, "owned_by", "counters", "keyword")
    require(uses(kind, "card") and is_told_apart and not is_located(kind), "exiled with this?")
    return described._replace(meaning=both(("zone", "exile"), kind))


rules(
    "protected_from",
    {"each of the exiled card 's card types": "shares(card_type,exiled_with_source)"},
)


@rule("objects", "the cards exiled with it")
def all_exiled_with_it(scope: Scope) -> Term:
    return every(scope, both("card", exiled_with_it(scope)))


rules("fact", {"a card is exiled with this <noun>": "exists(exiled_with_source)"})
