"""Going back to players, or to cards in a stated place: "those players", "that card from exile"."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, ONE, both, moved_to, seq, uses
from pychecker.compiler.grammar.effects.library import the_rest
from pychecker.compiler.grammar.effects.zones import shuffle_in
from pychecker.compiler.grammar.phrases.objects import affected, still_in_graveyard
from pychecker.compiler.grammar.structure.sequels import was_not_cast
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term


@rule("players", "each of those (players|opponents)|those (players|opponents) [each]")
@rule("holder", "those (players|opponents)")
def those_players(scope: Scope) -> Term:
    players = [m for m in scope.mentions if pronouns.is_player(m) and not m.oblique]
    require(players and players[-1].plural, "no players were spoken of")
    return scope.mention(players[-1].reference, "player", plural=True)


@rule("players", "each of them")
def each_of_them(scope: Scope) -> Term:
    require(all(pronouns.is_player(m) or m.reference == "self" for m in scope.mentions), "objects")
    return those_players(scope)


@rule("players", "each player other than <player>")
def all_but_one(scope: Scope, player: Term) -> Term:
    others = scope.reference(("all", both("player", ("non", ("is", player)))))
    return scope.mention(others, "player", plural=True)


@rule("action", "choose a player with the most life or tied for most life")
def choose_a_leader(scope: Scope) -> Term:
    most = scope.stored(("greatest", "life", "players"))
    scope.did("chosen player", scope.choose(ONE, both("player", ("stat", "life", "eq", most))))
    return "nothing"


@rule("picked", "(that card|it|those cards|them) from a graveyard")
def from_any_graveyard(scope: Scope) -> Term:
    return still_in_graveyard(scope)


@rule("picked", "the <participle> card from (your|their) graveyard")
def affected_in_graveyard(scope: Scope, participle: str) -> Term:
    """It is found only if it is there (400.7)."""
    card = affected(scope, participle)
    require(participle in dict(scope.affected) and not scope.is_plural(card), "not one card")
    scope.mention(card, "card")
    return ("all", both(("zone", "graveyard"), ("is", card)))


@rule("picked", "<this> from exile")
def this_from_exile(scope: Scope, _this: Term) -> Term:
    if ("exiled", "self") in scope.affected or scope.has_moved:
        return ("all", both(("zone", "exile"), ("is", "self")))
    require(scope.zone in (None, "exile") and not scope.source.is_spell, "it works elsewhere")
    scope.zone = "exile"  # 113.6m
    return "self"


@rule("action", "shuffle <this> into your library from your graveyard")
def shuffle_this_in(scope: Scope, _this: Term) -> Term:
    require(("discarded", "self") in scope.affected, "it has not gone there")
    return shuffle_in(scope, ("all", both(("zone", "graveyard"), ("is", "self"))), "actor")


@rule("picked", "the rest of (those [exiled] cards|the exiled cards|the cards revealed this way)")
def rest_of_those(scope: Scope) -> Term:
    return the_rest(scope)


@rule("qualifier", "not chosen this way|that (wasn't|weren't) chosen this way")
def not_chosen(scope: Scope) -> Term:
    return ("non", ("is", affected(scope, "chosen")))


@rule("object", "the token created this way")
def the_token_created(scope: Scope) -> Term:
    require(any(m.reference == "created" and not m.plural for m in scope.mentions), "no token")
    return scope.mention("created", "token")


@rule("object", "the (amassed army|army you amassed)")
@rule("named_object", "the (amassed army|army you amassed)")
def the_amassed_army(scope: Scope) -> Term:
    """701.47c"""
    return scope.mention(affected(scope, "amassed"), both(BATTLEFIELD, ("type", "creature")))


@rule("fact", "you (don't|didn't) cast (it|that card)")
def you_do_not_cast_it(scope: Scope) -> Term:
    require(uses(seq(*scope.sentences[-1:]), "cast_now"), "nothing was just cast")
    return was_not_cast(scope, pronouns.that(scope, "card"))


@rule("fact", "it entered under your control")
def entered_under_your_control(scope: Scope) -> Term:
    card = pronouns.its(scope)
    require(card in moved_to(seq(*scope.sentences[-1:]), "battlefield"), "it has not just entered")
    return ("exists", ("all", both(BATTLEFIELD, ("is", card), ("controlled_by", "you"))))


@rule("payment", "remove all <counter> counters from <this>", overrides=["payment: <@step>"])
def empty_for_a_cost(scope: Scope, counter: Term, this: Term) -> Term:
    """The effect may ask how many there were."""
    held: Term = ("stat_of", ("counters", counter), this)
    scope.that_much = scope.did("emptied", scope.variable())
    scope.clause += 1
    removal: Term = ("remove_counters", this, counter, held)
    return ("perform", seq(("let_number", scope.that_much, held), removal))


@rule("per", "[<counter>] counters? removed this way", overrides=["per"])
def removed_for_the_cost(scope: Scope, _counter: Term | None) -> Term:
    require(not uses(seq(*scope.sentences), "remove_counters"), "not only for a cost")
    return affected(scope, "paid: emptied")


# Commanders (903.8)


def commander_from_command_zone(scope: Scope) -> Term:
    """702.124e: of two commanders, their owner picks one."""
    return scope.choose(ONE, both("commander", ("zone", "command"), ("owned_by", "you")))


@rule("action", "put your commander <destination> from the command zone")
def put_commander(scope: Scope, destination: Term) -> Term:
    return ("move", commander_from_command_zone(scope), destination)


rules("picked", {"all commanders from the command zone": "all(and(zone(command),commander))"})


# Where a triggered ability works (113.6b)

rules(
    "other_place",
    {
        "in the command zone or on the battlefield": "or(zone(command),zone(battlefield))",
        "in your graveyard or on the battlefield": "or(zone(graveyard),zone(battlefield))",
    },
)


@rule("fact", "<this> is <other_place>")
def is_in_either_place(scope: Scope, _this: Term, zones: Term) -> Term:
    require(scope.watched and not scope.resolving, "not a trigger's condition")
    scope.zone = "anywhere"
    return ("exists", ("all", both(zones, ("is", "self"))))


@rule("fact", "this card is exiled")
def this_card_is_exiled(scope: Scope) -> Term:
    with scope.setting(mentions=()):
        fact = is_exiled(scope)
    scope.mention("self", "card")
    return fact


@rule("fact", "it's exiled")
def is_exiled(scope: Scope) -> Term:
    spoken_of = {m.reference for m in scope.mentions if not pronouns.is_player(m)}
    require(spoken_of <= {"self"} and not scope.resolving, "not a trigger's condition")
    scope.zone = "exile"
    return ("exists", ("all", both(("zone", "exile"), ("is", "self"))))


rules("trigger_event", {"<counter_event> while <condition>": "provided($2,$1)"})
