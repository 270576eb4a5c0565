"""Creatures in combat: describing them, and instructions that change their part in it."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, both, unzoned, with_argument
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.patterns import SEVERAL
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of, parse


@rule("action", "goads? <all_picked>")
def goad(scope: Scope, creatures: Term) -> Term:
    require(scope.actor == "you", "the effect's controller is taken to be the goading player")
    return ("apply", ("rule", scope.reference(creatures), "goaded"), "your_next_turn")  # 701.15a


rules(
    "action",
    {"removes? <all_picked> from combat": "remove_from_combat($1)"},
)

rules(
    "qualifier",
    {
        "[that's|that are] attacking <player>": "attacking_at($1)",
        "blocking <antecedent>": "blocks($1)",
        "blocked by <antecedent>": "blocked_by($1)",
        "blocking or blocked by <antecedent>": "or(blocks($1),blocked_by($1))",
    },
)

rules("arrival", {"tapped and attacking <player>": "and(tapped,attacking_at($1))"})

_ATTACKERS = "count(all(and(zone(battlefield),attacking)))"

rules(
    "fact",
    {"<is> attacking alone": f"and(fits($1,attacking),compare({_ATTACKERS},eq,1))"},  # 506.5
)

rules("behavior", {"becomes? blocked": "become_blocked($subject)"})
rules("named_player", {"[the] attacking player": "active_player"})
rules(
    "token_arrival",
    {
        "(that's|that are) attacking": "attacking",
        "(that's|that are) tapped and attacking <player>": "and(tapped,attacking_at($1))",
    },
)
rules("moment", {"the beginning of your combat step": "where(player,is(you),begins(begin_combat))"})
rules(
    "qualifier", {"[that's|that are] attacking [one of] your opponents": "attacking_at(opponents)"}
)

rules(
    "fact",
    {
        "it's the first combat phase of the turn": "first_combat",
        "it's the first combat phase of your turn": "and(first_combat,fits(active_player,is(you)))",
        "<antecedent> attacked or blocked this combat": "fits($1,fought_this_combat)",
    },
)


@rule("qualifier", "it's blocking")
def it_is_blocking(scope: Scope) -> Term:
    return ("blocked_by", pronouns.its(scope))


@rule("recipient", "the player or planeswalker it's attacking")
def what_it_attacks(scope: Scope) -> Term:
    attackers = {m.reference for m in scope.mentions if m.reference == ("event", "subject")}
    return ("attacked_by", attackers.pop() if attackers else pronouns.its(scope))


@rule("trigger_event", "<player_party> attacks? <party> with <number> or more <kinds>")
def attacks_one_with_several(player: Term, against: Term, least: int, kind: Term) -> Term:
    require(against == both("player", ("is", "you")), "only attacks on you are counted")
    count: Term = ("count", ("all", both(BATTLEFIELD, ("attacking_at", "you"), kind)))
    enough: Term = ("provided", ("compare", count, "ge", least), "attacks")
    attacks: Term = ("where", "other", against, enough)
    return ("where", "player", player, ("where", "subject", both(unzoned(kind), SEVERAL), attacks))


@rule(
    "sentence",
    "for each opponent , <step> that's tapped and attacking that player or a planeswalker they "
    "control",
)
def one_for_each_opponent(creation: Term) -> Term:
    is_one_token = name_of(creation) == "create" and arguments(creation)[1::2] == (1, "plain")
    require(is_one_token, "not a single token")
    creation = with_argument(creation, 2, ("count", "opponents"))
    return with_argument(creation, 4, parse("and(tapped,attacking_each(opponents))"))


@rule(
    "trigger",
    "<bare_trigger> , if you attacked with creatures with total power <number> or greater this "
    "combat",
)
def pack_tactics(trigger: Term, least: int) -> Term:
    """What the attackers' power was cannot change later, so it is tested only once."""
    require(trigger == parse("where(subject,is(self),attacks)"), "not tested as the attack is made")
    power: Term = ("sum", "power", ("all", both(BATTLEFIELD, "attacking")))
    return ("only_when", ("compare", power, "ge", least), trigger)


rules("arrival", {"attacking": "attacking"})


@rule("token_arrival", "that's blocking <object>")
def enters_blocking(attacker: Term) -> Term:
    return ("blocking", attacker)


@rule("arrival", "tapped and attacking <player> or a planeswalker they control")
def attacking_their_side(player: Term) -> Term:
    return both("tapped", ("attacking_each", player))


@rule("fact", "<is> blocking or blocked by <a_kind>")
def in_combat_with(creature: Term, kind: Term) -> Term:
    return fill("exists(all(and($2,or(blocks($1),blocked_by($1)))))", [creature, kind])
