"""Every player gives up a share of several things, one thing after another (608.2e)."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, both, flatten, seq
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term

_HAND: Term = ("zone", "hand")

rules("given_up", {"discard cards": "zone(hand)", "sacrifice <kinds>": "$1"})


@rule(
    "sentences_together",
    "each player chooses a number of <kinds> they control equal to the number of <kinds> "
    "controlled by the player who controls the fewest , then sacrifices the rest . "
    "players <given_up+and> the same way .",
)
def down_to_the_fewest(scope: Scope, first: Term, same: Term, others: list[Term]) -> Term:
    """Each kind is counted only once the kind before it has been given up."""
    require(first == same, "two kinds")
    return seq(*(_cards(scope) if k == _HAND else _permanents(scope, k) for k in (first, *others)))


def _cards(scope: Scope) -> Term:
    return fill(
        "seq(let_number($1,least(hand_size,players)),"
        "seq(choose($2,players,exactly($1),and(zone(hand),owned_by(chooser))),"
        "discard(all(and(zone(hand),non(is($2)))))))",
        [scope.variable(), scope.variable()],
    )


def _permanents(scope: Scope, kind: Term) -> Term:
    require(BATTLEFIELD in flatten("and", kind), "not permanents")
    fewest, player, kept = scope.variable(), scope.variable(), scope.variable()
    theirs: Term = ("count", ("all", both(kind, ("controlled_by", player))))
    lower = fill("if(compare($2,lt,$1),let_number($1,$2),nothing)", [fewest, theirs])
    return seq(
        ("let_number", fewest, ("count", ("all", kind))),
        ("for_each", player, "players", lower),
        ("choose", kept, "players", ("exactly", fewest), both(kind, ("controlled_by", "chooser"))),
        ("sacrifice", "players", ("all", both(kind, ("non", ("is", kept))))),
    )
