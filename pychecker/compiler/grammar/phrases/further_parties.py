"""The less common ways to name who and what took part in an event or an earlier instruction."""

from __future__ import annotations

from pychecker.compiler.build import (
    DAMAGE_KINDS,
    ONE,
    both,
    flatten,
    parts_of,
    seq,
    uses,
)
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.triggering.triggers import as_trigger
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of

rules("doer", {"a player other than you": "is(opponents)"})


@rule("bare_trigger", "whenever <party> attack <party> and aren't blocked")
def some_get_through(scope: Scope, attackers: Term, defender: Term) -> Term:
    """ "That player" is then the one who attacks with them."""
    trigger = as_trigger(
        scope, ("where", "subject", both(attackers, ("attacking_a", defender)), "unblocked")
    )
    scope.mention("active_player", "player")
    return trigger


@rule("fact", "that opponent has more life than another of your opponents")
def richer_than_another(scope: Scope) -> Term:
    said = {m.reference for m in scope.mentions if ("is", "opponents") in m.tests}
    require(len(said) == 1, "which opponent?")
    return fill("compare(stat_of(life,$1),gt,least(life,opponents))", [said.pop()])


@rule("per", "<player_kind> dealt damage")
def players_damaged(scope: Scope, kind: Term) -> Term:
    is_damage = scope.watched and all(each in DAMAGE_KINDS for each in scope.watched)
    require(is_damage and not uses(seq(*scope.sentences), "deal_damage"), "by what?")
    return ("how_many_fit", ("event", "subject"), kind)


@rule("objects", "all other tokens created with <this>")
def earlier_tokens(scope: Scope, this: Term) -> Term:
    require(uses(seq(*scope.sentences), "create", "create_copy"), "other than which?")
    tokens = "all(and(zone(battlefield),and(token,and(created_by($1),non(is(created))))))"
    return fill(tokens, [this])


@rule("one_castable", "your commander from the command zone")
def your_commander() -> tuple[Term, Term]:
    return both(("zone", "command"), "commander", ("owned_by", "you")), "anything"


@rule("sentence", "each of those tokens fights a different one of those <noun>")
def fight_in_pairs(scope: Scope, noun: Noun) -> Term:
    """After "for each creature ..., create a token". The fights are simultaneous."""
    creation = scope.previous()
    counted = [arguments(part)[0] for part in parts_of(creation) if name_of(part) == "count"]
    require(name_of(flatten("seq", creation)[-1]) == "create", "no tokens were just created")
    require(len(counted) == 1 and noun.meaning in parts_of(counted[0]), "which are those?")
    rivals, busy, rival, token = (scope.variable() for _ in range(4))
    idle = both(("is", "created"), ("non", ("is", busy)))
    pairing = seq(
        ("choose", token, "you", ONE, idle), ("join_group", busy, token), ("fight", token, rival)
    )
    fights: Term = ("together", ("for_each", rival, rivals, pairing), "nothing")
    return seq(("let", rivals, counted[0]), creation, ("new_group", busy), fights)
