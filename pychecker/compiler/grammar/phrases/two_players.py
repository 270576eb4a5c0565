"""A target that is compared with the player who chooses it: "the first player", "the second"."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import ONE, both
from pychecker.compiler.grammar.structure.amendments import if_done
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Refusal, Scope
from pychecker.terms import Term, Text

rules(
    "lead_over_them",
    {
        "who controls more creatures than they do": "(controls(creature),gt)",
        "who controls more lands than they do": "(controls(land),gt)",
        "who has more life than they do": "(life,gt)",
        "who has more cards in hand than they do": "(hand_size,gt)",
        "whose graveyard has fewer creature cards in it than their graveyard does": (
            "(in_graveyard(creature),lt)"
        ),
    },
)


@rule(
    "sentences_together",
    "that player chooses target player <lead_over_them> and is their opponent . <@body>",
    longest=True,
)
def aims_at_a_leader(scope: Scope, lead: tuple[Term, Term], body: Deferred) -> Term:
    """608.2b: the comparison describes the target, and so is made again on resolution."""
    first = pronouns.that_player(scope)
    ahead = both(
        "player", ("is", ("opponents_of", first)), ("stat", *lead, ("stat_of", lead[0], first))
    )
    scope.did("second player", scope.target(("picked_by", scope.variable(), first, ONE), ahead))
    scope.did("first player", first)
    scope.clause += 1
    return body()


rules("player_in_order", {"first": '"first"', "second": '"second"'})


@rule("named_player", "the <player_in_order> player")
def player_in_order(scope: Scope, place: Text) -> Term:
    player = dict(scope.affected).get(f"{place.value} player")
    if player is None:
        raise Refusal("no two players were spoken of")
    scope.clause += 1
    return scope.mention(player, "player")


@rule("sentence", "if the first player does , <@open_clauses>")
def if_the_first_does(scope: Scope, outcome: Deferred) -> Term:
    return if_done(scope, "they", outcome)
