"""Searches of several zones or for related cards, and bans on searching (701.23)."""

from __future__ import annotations

from pychecker.compiler import noting
from pychecker.compiler.build import ONE, both, is_located, join, parts_of, seq, uses
from pychecker.compiler.grammar.effects.library import search
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.subtypes import BASIC_LAND_TYPES
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of

_HAND_OR_GRAVEYARD: Term = ("or", ("zone", "hand"), ("zone", "graveyard"))

rules("player_rule", {"can't search libraries": "cant_search"})

# The zones other than the library, and how many cards a search of only those has to find (701.23b).
rules(
    "other_zones",
    {
        "library and/or graveyard|graveyard and/or library": "(zone(graveyard),exactly(1))",
        "graveyard , hand [,] and/or library": "(or(zone(graveyard),zone(hand)),up_to(1))",
        "library , graveyard , and/or outside the game": (
            "(or(zone(graveyard),zone(sideboard)),up_to(1))"  # 701.23j
        ),
    },
)


@rule("action", "search your <other_zones> for <sought>")
def search_several(scope: Scope, zones: tuple[Term, Term], wanted: tuple[Term, Term]) -> Term:
    """The player picks the zones. A second variable records whether the library was among them."""
    quantity, kind = wanted
    require(quantity == ONE and scope.actor == "you", "not a search of yours for one card")
    found = scope.looked_at = scope.mention(scope.variable(), kind)
    searched = scope.did("searched", scope.variable())
    elsewhere = both(zones[0], ("owned_by", "you"), kind)
    return fill(
        "one_of(you,"
        "seq(let_number($2,1),seq(search($1,you,you,exactly(1),$3),or_find($1,$4))),"
        "seq(let_number($2,0),choose($1,you,$5,$4)))",
        [found, searched, kind, elsewhere, zones[1]],
    )


@rule("fact", "you (search|searched) your library this way")
def library_was_searched(scope: Scope) -> Term:
    records = [variable for how, variable in scope.affected if how == "searched"]
    if not records:
        return ("exists", noting.request(scope, "subject", "searches", "searched"))
    require(len(records) == 1, "not after a single search")
    return ("compare", records[0], "eq", 1)


@rule(
    "action",
    "(search|searches) <whose> library for <sought> (with|that [each] have) different names",
)
def search_different(scope: Scope, owner: Term, wanted: tuple[Term, Term]) -> Term:
    is_free = wanted[1] != "card" or name_of(wanted[0]) != "exactly"
    require(is_free, "such a search would have to find as many as it could")
    looking = search(scope, owner, wanted)
    return seq(
        looking, fill("such_that(compare(variety(name,$1),eq,count($1)))", [scope.looked_at])
    )


@rule("action", "(search|searches) <whose> library for <sought> that share a land type")
def search_alike(scope: Scope, owner: Term, wanted: tuple[Term, Term]) -> Term:
    require(("supertype", "basic") in parts_of(wanted[1]), "only the basic land types are tried")
    looking = search(scope, owner, wanted)
    all_are = "negated(exists(all(and(is($1),non(subtype(land,$2))))))"
    shared = [fill(all_are, [scope.looked_at, Text(name)]) for name in BASIC_LAND_TYPES]
    at_most_one = fill("compare(count($1),le,1)", [scope.looked_at])
    return seq(looking, ("such_that", join("or", [at_most_one, *shared])))


@rule("action", "(search|searches) <whose> library for <sought> with total <stat> <bound>")
def search_within_total(
    scope: Scope, owner: Term, wanted: tuple[Term, Term], stat: Term, bound: tuple[str, Term]
) -> Term:
    require(bound[0] in ("le", "lt"), "finding nothing has to be possible")
    looking = search(scope, owner, wanted)
    return seq(
        looking, fill("such_that(compare(sum($1,$2),$3,$4))", [stat, scope.looked_at, *bound])
    )


rules(
    "static",
    {
        "if an opponent would search a library , that player searches the top <number> cards of "
        "that library instead": "rule(opponents,searches_only_top($1))"
    },
)


rules("how_many_found", {"all": "all", "any number of": "any_number", "up to <count>": "up_to($1)"})


@rule(
    "action",
    "search <whose> graveyard , hand , and library for <how_many_found> <kinds> and exile them",
)
def extract(scope: Scope, owner: Term, how_many: Term, kind: Term) -> Term:
    """701.23b: only in a hidden zone may a card be overlooked."""
    require(uses(kind, "shares", "has_chosen") and not is_located(kind), "not cards of a name")
    require(not scope.is_plural(owner), "several players' zones")
    held, found = scope.variable(), scope.variable()
    buried = both(("zone", "graveyard"), ("owned_by", owner), kind)
    open_to_choice = both(("zone", "hand"), ("owned_by", owner), kind)
    cards: Term = ("both", held, found)
    if how_many == "all":
        cards, how_many = ("both", ("all", buried), cards), "any_number"
    else:
        open_to_choice = ("or", buried, open_to_choice)
    left = how_many
    if name_of(how_many) == "up_to":
        left = ("up_to", ("minus", arguments(how_many)[0], ("count", held)))
    scope.clause += 1
    scope.mention(owner, "player")
    return seq(
        ("also_searches", scope.actor, both(("owned_by", owner), _HAND_OR_GRAVEYARD, kind)),
        ("choose", held, scope.actor, how_many, open_to_choice),
        ("search", found, scope.actor, owner, left, kind),
        ("move", scope.did("exiled", cards), "exile"),
    )


@rule("per", "cards? exiled from their hand this way")
def exiled_from_a_hand(scope: Scope) -> Term:
    return ("count", noting.request(scope, "subject", ("moves", "hand", "exile"), "exiled"))
