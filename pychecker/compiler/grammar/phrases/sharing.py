"""How many of a group have something in common."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import both, flatten
from pychecker.compiler.grammar.effects.library import reveal
from pychecker.compiler.grammar.phrases.amounts import this_way
from pychecker.compiler.grammar.phrases.conditions import Bound
from pychecker.compiler.grammar.phrases.picking import Wanted, fitting_choice
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term

rules("common", {"share a creature type|have a creature type in common": "creature_type"})
rules("term", {"the greatest number of <counted> that <common>": "most_alike($2,$1)"})


@rule("fact", "<player> controls? <bound> <kinds> that <common>")
def controls_so_many_alike(player: Term, bound: Bound, kind: Term, aspect: Term) -> Term:
    require(bound[0] == "ge", "the others would count too")
    return (
        "compare",
        ("most_alike", aspect, ("all", both(kind, ("controlled_by", player)))),
        *bound,
    )


@rule("fact", "<player> controls? <number> or more <kinds> with the same name [as one another]")
def controls_namesakes(player: Term, least: int, kind: Term) -> Term:
    return controls_so_many_alike(player, ("ge", least), kind, "name")


@rule("fact", "two <kinds> that share a <aspect> (are|were) <participle> this way")
def two_were_alike(scope: Scope, kind: Term, aspect: Term, participle: str) -> Term:
    return ("compare", ("most_alike", aspect, this_way(scope, kind, participle)), "ge", 2)


@rule("fact", "two or more of those cards have the same name")
def two_of_those_alike(scope: Scope) -> Term:
    return ("compare", ("most_alike", "name", pronouns.those(scope, "card")), "ge", 2)


@rule("action", "reveal <number> <kinds> <together_that>")
def reveal_fitting(scope: Scope, count: int, kind: Term, together: Wanted) -> Term:
    require(("zone", "hand") in flatten("and", kind), "not from a hand")
    return reveal(scope, fitting_choice(scope, ("exactly", count), kind, together, None))


rules("aspect", {"permanent types?": "permanent_type"})
rules("stat", {"total power and toughness": "power_and_toughness"})


@rule("fact", "<antecedent> has the least <stat> or is tied for least <stat> among <counted>")
def has_the_least(holder: Term, stat: Term, same: Term, rivals: Term) -> Term:
    require(stat == same, "two different measures")
    return ("compare", ("stat_of", stat, holder), "le", ("least", stat, rivals))


@rule("fact", "you control each <kind> with the greatest <stat>")
def controls_each_greatest(kind: Term, stat: Term) -> Term:
    theirs: Term = ("all", both(kind, ("non", ("controlled_by", "you"))))
    yours: Term = ("all", both(kind, ("controlled_by", "you")))
    beaten: Term = ("compare", ("greatest", stat, yours), "gt", ("greatest", stat, theirs))
    return ("or", ("negated", ("exists", theirs)), both(("exists", yours), beaten))
