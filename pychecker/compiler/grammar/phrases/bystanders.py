"""Players by their seats and holdings, and second parties to what has been done."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import ENTERS, ONE, both, seq, tests_of, unzoned, uses
from pychecker.compiler.grammar.phrases.conditions import YOUR_TURN, Bound
from pychecker.compiler.grammar.structure.amendments import if_done
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.recalling import history_of
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term, Text, parse

_OTHER: Term = ("event", "other")

rules("seat", {"left": "left", "right": "right"})


@rule("named_player", "the (player|opponent) to your <seat>")
def your_neighbor(scope: Scope, side: Term) -> Term:
    return scope.mention(("neighbor", side, "you"), "player")


# Attacks

_ATTACKED = "all(and(player,being_attacked))"
_BY_YOU = "all(and(player,and(being_attacked,is(opponents))))"

rules(
    "per",
    {
        "players? being attacked": f"count({_ATTACKED})",
        "opponents? being attacked": f"count({_BY_YOU})",
        "opponents? you're "
        "attacking": f"times(how_many_fit(active_player,is(you)),count({_ATTACKED}))",
    },
)


@rule("fact", "you're attacking <bound> opponents")
def attacks_so_many(bound: Bound) -> Term:
    return both(YOUR_TURN, ("compare", ("count", parse(_ATTACKED)), *bound))


rules(
    "fact",
    {
        "you or a player you're attacking has the initiative": (
            "fits(initiative_holder,or(is(you),being_attacked))"
        ),
        "one or more players being attacked are poisoned": (
            'exists(all(and(player,and(being_attacked,stat(counters(named("poison")),ge,1)))))'
        ),
    },
)


@rule("fact", "<player> has another opponent who isn't being attacked")
def spares_an_opponent(player: Term) -> Term:
    others = both("player", ("is", ("opponents_of", player)), ("non", ("is", "you")))
    return ("exists", ("all", both(others, ("non", "being_attacked"))))


@rule("action", "reselect which player or permanent <object> is attacking")
def reselect(scope: Scope, attacker: Term) -> Term:
    require(scope.actor == "you" and not scope.is_plural(attacker), "one choice for each")
    return ("reselect", attacker)


# The Oaths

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


# Devour and exploit


def _devoured(scope: Scope, eater: Term, kind: Term) -> Term:
    require(eater == "self" and scope.watched == (ENTERS,), "only this turn's meals are recorded")
    meal: Term = ("where", "other", unzoned(kind), ("performs", Text("devour")))
    return ("occurrences", history_of(("where", "subject", ("is", "self"), meal)))


@rule("per", "<past_sort> <antecedent> devoured", overrides=["counted"])
def how_many_devoured(scope: Scope, kind: Term, eater: Term) -> Term:
    return _devoured(scope, eater, kind)


@rule("happening", "exploits (a|an) <kind>")
def exploits_such(kind: Term) -> Term:
    require(unzoned(kind) != ("type", "creature"), "any creature")
    return (
        "where",
        "subject",
        "_",
        ("where", "other", unzoned(kind), ("performs", Text("exploit"))),
    )


@rule("antecedent", "the exploited creature")
def the_exploited(scope: Scope) -> Term:
    require(scope.watched == (("performs", Text("exploit")),), "nothing was exploited")
    return _OTHER


@rule("fact", "<antecedent> exploited <antecedent>")
def has_exploited(eater: Term, victim: Term) -> Term:
    deed: Term = ("where", "other", ("is", victim), ("performs", Text("exploit")))
    return (
        "compare",
        ("occurrences", history_of(("where", "subject", ("is", eater), deed))),
        "ge",
        1,
    )


rules(
    "happening",
    {
        "evolves": 'where(subject,_,performs("evolve"))',
        "trains": 'where(subject,_,performs("train"))',
        "becomes crewed": 'where(subject,_,performs("crew"))',
    },
)


@rule("counted", "<past_sort> you've cast this turn")
def spells_cast(kind: Term) -> Term:
    require("spell" in tests_of(kind), "not spells")
    require(not uses(kind, "is"), "other than what?")
    return (
        "those_that",
        "subject",
        history_of(("where", "player", ("is", "you"), ("where", "subject", kind, "casts"))),
    )


rules("duration", {"until this card is cast from exile": "cast_from_exile"})


@rule("sentence", "you may cast this card for as long as it remains exiled")
def castable_once_exiled(scope: Scope) -> Term:
    """400.7j: the ability finds the card where its cost has put it."""
    require(scope.zone == "hand" and uses(seq(*scope.sentences), "cast_from_exile"), "not exiled")
    return parse(
        "apply(rule(you,may_cast(is(self),anything,as_usual)),as_long_as(exists(all(and(zone(exile),is(self))))))"
    )


@rule("sentence", "if the first player does , <@open_clauses>")
def if_the_first_does(scope: Scope, outcome: Deferred) -> Term:
    return if_done(scope, "they", outcome)
