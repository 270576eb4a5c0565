"""Triggers on a whole declaration of attackers (508.3)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, both, parts_of, substitute, unzoned
from pychecker.compiler.grammar.phrases.conditions import Bound
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.triggering.triggers import YOU
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.patterns import SEVERAL, introduce
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term


def _declaration(scope: Scope, player: Term, defender: Term, attackers: Term) -> Term:
    """508.3e: it triggers for each player who is attacked, unless it says "one or more"."""
    attacks: Term = ("where", "subject", both(attackers, SEVERAL), "attacks")
    plain = introduce(scope, ("where", "player", player, ("where", "other", defender, attacks)))
    return ("one_or_more", plain) if SEVERAL in parts_of(defender) else ("once_per", "other", plain)


@rule("bare_trigger", "(when|whenever) <player_party> attacks <party>")
def player_attacks(scope: Scope, player: Term, defender: Term) -> Term:
    return _declaration(scope, player, defender, "anything")


@rule("bare_trigger", "(when|whenever) <player_party> attacks? <party> with one or more <kinds>")
def player_attacks_with(scope: Scope, player: Term, defender: Term, kind: Term) -> Term:
    require(defender != YOU, "attacks on you are counted")
    return _declaration(scope, player, defender, unzoned(kind))


def _so_many(kind: Term, bound: Bound) -> Term:
    count: Term = ("count", ("all", both(BATTLEFIELD, "attacking", kind)))
    counted: Term = ("provided", ("compare", count, *bound), "attacks")
    return ("where", "subject", both(unzoned(kind), SEVERAL), counted)


@rule("trigger_event", "<number> or more <kinds> attack")
def several_attack(least: int, kind: Term) -> Term:
    require(least > 1, '"one or more" is a party')
    return _so_many(kind, ("ge", least))


@rule("trigger_event", "<player_party> attacks? with exactly <number> <kinds>")
def attacks_with_so_many(player: Term, count: int, kind: Term) -> Term:
    return ("where", "player", player, _so_many(kind, ("eq", count)))


@rule("trigger_event", "<player_party> attacks with <kinds>")
def attacks_with_any(player: Term, kind: Term) -> Term:
    return ("where", "player", player, ("where", "subject", both(kind, SEVERAL), "attacks"))


@rule("trigger_event", "<host> and at least <number> <sort> attack")
def host_and_others(host: Term, least: int, kind: Term) -> Term:
    kind = substitute(kind, "self", host)
    count: Term = ("count", ("all", both("attacking", kind)))
    return (
        "where",
        "subject",
        ("is", host),
        ("provided", ("compare", count, "ge", least), "attacks"),
    )


rules("named_player", {"that attacking player": "active_player"})
rules(
    "qualifier",
    {
        "[that's|that are] attacking you (or a planeswalker|and/or planeswalkers) you control": (
            "attacking_a(or(is(you),and(type(planeswalker),controlled_by(you))))"
        )
    },
)


@rule("fact", "<bound> of those <noun> are <qualifier>")
def so_many_of_those(scope: Scope, bound: Bound, noun: Noun, qualifier: Term) -> Term:
    group = scope.reference(pronouns.those(scope, noun.meaning))
    # 608.2h: one that has left counts as it last was.
    return ("compare", ("how_many_fit", group, qualifier), *bound)


def _has_most_life(player: Term) -> Term:
    most: Term = ("compare", ("stat_of", "life", player), "ge", ("greatest", "life", "players"))
    return both(("fits", player, "player"), most)


_LEADER = "the player with the most life or tied for most life"


@rule("fact", f"it's attacking {_LEADER}")
def attacks_the_leader(scope: Scope) -> Term:
    return _has_most_life(("attacked_by", pronouns.its(scope)))


@rule("bare_trigger", f"whenever <named_object> attacks {_LEADER}")
def attack_on_the_leader(scope: Scope, attacker: Term) -> Term:
    attacks: Term = ("where", "subject", ("is", attacker), ("where", "other", "player", "attacks"))
    return ("only_when", _has_most_life(("event", "other")), introduce(scope, attacks))


@rule("bare_trigger", "whenever <named_object> attacks a player who <@board_fact>")
def attack_on_such_a_player(scope: Scope, attacker: Term, standing: Deferred) -> Term:
    attacks: Term = ("where", "subject", ("is", attacker), ("where", "other", "player", "attacks"))
    trigger = introduce(scope, attacks)
    with scope.setting(actor=("event", "other")):
        return ("only_when", standing(), trigger)
