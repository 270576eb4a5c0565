"""Searches of a library together with other zones, and bans on searching (701.23)."""

from __future__ import annotations

from pychecker.cards.grammar.build import ONE, both
from pychecker.cards.grammar.parser import rule, rules
from pychecker.cards.grammar.scope import Scope, require
from pychecker.cards.grammar.templates import fill
from pychecker.terms import Term

rules("player_rule", {"can't search libraries": "cant_search"})

# The zones other than the library, and how many cards a search of only those has to find (701.23b).
rules(
    "other_zones",
    {
        "library and/or graveyard|graveyard and/or library": "(zone(graveyard),exactly(1))",
        "graveyard , hand [,] and/or library": "(or(zone(graveyard),zone(hand)),up_to(1))",
        "hand and/or library|library and/or hand": "(zone(hand),up_to(1))",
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
        "seq(let_number($2,1),seq(search($1,you,you,exactly(1),$3),"
        "if(exists($1),nothing,choose($1,you,up_to(1),$4)))),"
        "seq(let_number($2,0),choose($1,you,$5,$4)))",
        [found, searched, kind, elsewhere, zones[1]],
    )


@rule("fact", "you (search|searched) your library this way")
def library_was_searched(scope: Scope) -> Term:
    records = [variable for how, variable in scope.affected if how == "searched"]
    require(len(records) == 1, "not after a single search")
    return ("compare", records[0], "eq", 1)
