"""The greatest, the least and the commonest, and what is done about a tie."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, ONE, both, join, uses
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.structure.sentences import body
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.printed import COLORS
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of

_TIE = "tie"


@rule(
    "body",
    "<@block> if two or more <noun> are tied for <extreme> <stat> , you choose one of them .",
)
def with_a_tie_break(scope: Scope, block: Deferred, _noun: Noun, extreme: str, stat: Term) -> Term:
    scope.did(_TIE, (extreme, stat))
    instruction = body(scope, block)
    require(uses(instruction, extreme), "nothing can be tied")
    return instruction


@rule("object", "the <kind> with the <extreme> <stat>")
def the_extreme_one(scope: Scope, kind: Term, extreme: str, stat: Term) -> Term:
    require((_TIE, (extreme, stat)) in scope.affected and scope.actor == "you", "and in a tie?")
    return scope.choose(
        ONE, both(kind, ("stat", stat, "eq", scope.stored((extreme, stat, ("all", kind)))))
    )


@rule("named_player", "the player with the most life")
def the_player_with_the_most_life(scope: Scope) -> Term:
    """The condition has shown that there is just one."""
    tested = scope.tested or "nothing"
    require(
        uses(tested, "some_player") and uses(tested, "life") and uses(tested, "gt"), "and in a tie?"
    )
    most = scope.stored(("greatest", "life", "players"))
    return scope.reference(("all", both("player", ("stat", "life", "eq", most))))


def _is_commonest(color: Term) -> Term:
    def count(each: Term) -> Term:
        return ("count", ("all", both(BATTLEFIELD, ("color", each))))

    others = (other for other in COLORS.values() if other != color)
    unbeaten: list[Term] = [("compare", count(color), "ge", count(other)) for other in others]
    return both(("compare", count(color), "ge", 1), *unbeaten)


rule("fact", "<color> is the most common color among all permanents or is tied for most common")(
    _is_commonest
)


@rule(
    "fact",
    "<antecedent> shares a color with the most common color among all permanents or a color "
    "tied for most common",
)
def has_the_commonest_color(holder: Term) -> Term:
    return join(
        "or", [both(("fits", holder, ("color", c)), _is_commonest(c)) for c in COLORS.values()]
    )


@rule("fact", "<antecedent> has the greatest <stat> or is tied for greatest <stat> among <counted>")
def has_the_greatest(holder: Term, stat: Term, same: Term, rivals: Term) -> Term:
    require(stat == same and name_of(rivals) == "all", "not one measure of a group")
    is_unbeaten: Term = ("compare", ("stat_of", stat, holder), "ge", ("greatest", stat, rivals))
    return both(("exists", ("all", both(("is", holder), *arguments(rivals)))), is_unbeaten)


rules(
    "fact",
    {
        "you have the most life or are tied for most life": (
            "compare(stat_of(life,you),ge,greatest(life,players))"
        ),
    },
)
rules(
    "amount", {"<term> or <term> , whichever is greater": "plus($1,not_below_zero(minus($2,$1)))"}
)

rules("one_of_them", {"an opponent": "opponents", "a player": "players"})


@rule("term", "the greatest number of <kinds> <one_of_them> controls")
def most_controlled(scope: Scope, kind: Term, players: Term) -> Term:
    each = scope.variable()
    return ("greatest_for", each, players, ("count", ("all", both(kind, ("controlled_by", each)))))


@rule("term", "the greatest number of cards <one_of_them> has drawn this turn")
def most_drawn(scope: Scope, players: Term) -> Term:
    drawn = "occurrences(whose(player,is($1),past(draws)))"
    return fill(f"greatest_for($1,$2,{drawn})", [scope.variable(), players])
