"""Trigger conditions (603).

<trigger>  from "When", "Whenever" or "At" to the comma: a Trigger
<moment>   "your upkeep": a Pattern
"""

from __future__ import annotations

from pychecker.compiler.build import (
    BATTLEFIELD,
    DAMAGE_KINDS,
    SELF_ENTERS,
    both,
    flatten,
    join,
    parts_of,
    unzoned,
    uses,
)
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.patterns import SEVERAL, introduce, kinds_of, roles
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of

_SELF_FILTERS = (("is", "self"), both(("is", "self"), ("owned_by", "you")))
YOU = both("player", ("is", "you"))

rules(
    "step_name",
    {
        "upkeeps?": "begins(upkeep)",
        "draw steps?": "begins(draw)",
        "(first|precombat) main phases?": "begins(main1)",
        "postcombat main phases?": "begins(main2)",
        "second main phases?": "provided(second_main,begins(main2))",  # 505.1b
        "main phases?": "either(begins(main1),begins(main2))",
        "combat": "begins(begin_combat)",
        "end steps?": "begins(end)",
        "cleanup step": "begins(cleanup)",
    },
)

rules(
    "turn_owner",
    {
        "[each of] your": "and(player,is(you))",
        "each player's|each": "player",
        "each opponent's|an opponent's|each other player's": "and(player,is(opponents))",
        "enchanted (player's|opponent's)": "and(player,is(host))",
        "the chosen player's": "and(player,is(chosen_player))",
        "the monarch's": "and(player,is(monarch))",
    },
)

rules(
    "moment",
    {
        "the beginning of <turn_owner> <step_name>": "where(player,$1,$2)",
        "the beginning of the <step_name>": "$1",
        "the beginning of combat on <turn_owner> turn": "where(player,$1,begins(begin_combat))",
        "[the] end of combat": "begins(end_combat)",
        "[the] end of combat on your turn": "where(player,is(you),begins(end_combat))",
    },
)


@rule("moment", "the beginning of the <step_name> of <host> 's controller")
def step_of_hosts_controller(step: Term, host: Term) -> Term:
    return ("where", "player", ("is", ("controller_of", host)), step)


rules(
    "trigger_event",
    {
        "<player_party> attacks?": "where(player,$1,where(subject,several,attacks))",
        "you attack <player_party>": (
            "where(player,and(player,is(you)),where(other,$1,where(subject,several,attacks)))"
        ),
        "<events>": "$1",
        "you're dealt <damage_kind>": "where(subject,and(player,is(you)),$1)",
        "<event> while <condition>": "provided($2,$1)",
        "<event> during <turn_owner> turn": "provided(fits(active_player,$2),$1)",
    },
)


@rule("trigger_event", "<player_party> attacks? with <party>")
def attacks_with(player: Term, party: Term) -> Term:
    """With "this creature and/or your commander" it triggers once, even if both attack."""
    is_list = name_of(party) == "or" and SEVERAL not in parts_of(party)
    attackers = both(party, SEVERAL) if is_list else party
    return ("where", "player", player, ("where", "subject", attackers, "attacks"))


@rule("trigger_event", "one or more [<counter>] counters are put on <party>")
def counters_put(counter: Term | None, party: Term) -> Term:
    return (
        "where",
        "subject",
        party,
        ("gets_counters", counter) if counter else "gets_any_counters",
    )


def as_trigger(scope: Scope, pattern: Term) -> Term:
    """Say how often a batch of simultaneous events triggers (603.2c)."""
    described = roles(pattern)
    batched = [role for role, filter_ in described if SEVERAL in parts_of(filter_)]
    single = [role for role, _ in described if role not in batched]
    require(batched or SEVERAL not in parts_of(pattern), "only some events are batched")
    for either in (part for part in parts_of(pattern) if name_of(part) == "either"):
        are_batched = {SEVERAL in parts_of(each) for each in arguments(either)}
        require(len(are_batched) == 1, "only some events are batched")
    single = [role for role in single if dict(described)[role] != YOU or not batched]
    kinds = kinds_of(pattern)
    plain = introduce(scope, pattern)
    if batched:
        require(len(single) < 2, "a batch with two parties")
        return ("once_per", single[0], plain) if single else ("one_or_more", plain)
    if any(kind in DAMAGE_KINDS for kind in kinds) and len(described) == 1:
        require(all(kind in DAMAGE_KINDS for kind in kinds), "only damage counts once a batch")
        return ("once_per", single[0], plain)
    return plain


@rule("bare_trigger", "(when|whenever) <trigger_event>", "at <moment>")
def bare_trigger(scope: Scope, pattern: Term) -> Term:
    _locate(scope, pattern)
    return as_trigger(scope, pattern)


@rule(
    "bare_trigger",
    "(when|whenever) <trigger_event> and (whenever|when) <trigger_event>",
    "(when|whenever) <trigger_event> and at <moment>",
    "at <moment> and whenever <trigger_event>",
    overrides=["line: <@bare_trigger> and <@bare_trigger> , <@body>"],
)
def two_conditions(scope: Scope, first: Term, second: Term) -> Term:
    return bare_trigger(scope, ("either", first, second))


def _locate(scope: Scope, pattern: Term) -> None:
    """113.6k: a trigger works in the zones that it can trigger from."""
    if scope.resolving:
        return
    zones = set()
    for branch in flatten("either", pattern):
        about_self = dict(roles(branch)).get("subject") in _SELF_FILTERS
        kind = kinds_of(branch)[0]
        zone: Term | None = None
        if about_self and kind == "casts":
            zone = "stack"
        elif about_self and kind in ("discards", ("performs", Text("cycle"))):
            zone = "anywhere"
        elif about_self and kind == ("performs", Text("plot")):
            zone = "exile"
        elif about_self and name_of(kind) == "moves" and "battlefield" not in arguments(kind):
            origin, goal = arguments(kind)
            looks_back = goal in ("hand", "library") and origin not in ("hand", "library")
            zone = origin if looks_back else goal  # 603.10a
        zones.add(zone)
        # 400.7f: it finds the Aura in the graveyard too.
        about_host = dict(roles(branch)).get("subject") == ("is", "host")
        scope.has_moved |= about_host and kind == ("moves", "battlefield", "graveyard")
        scope.has_moved |= about_self and name_of(kind) in ("moves", "discards", "performs")
        if (branch == SELF_ENTERS or zone == "stack") and scope.source.costs_x:
            scope.x = "x"  # 107.3m
    require(len(zones) == 1, "the conditions work in different zones")
    scope.zone = zones.pop() or scope.zone  # "While this card is in your graveyard"


@rule("bare_trigger", "(when|whenever) <condition>")
def state_trigger(condition: Term) -> Term:
    require(not uses(condition, "past", "cast_by_you"), "not a state")
    return ("state", condition)  # 603.8


rules("trigger", {"<bare_trigger>": "$1"})
# 603.4
rules("trigger", {"<bare_trigger> , if <condition>": "intervening($2,$1)"}, overrides=["sentence"])


@rule("events", "<event+or>")
def events(patterns: list[Term]) -> Term:
    return join("either", patterns)


def _attackers(filter_: Term, least: Term) -> Term:
    return ("compare", ("count", ("all", both(BATTLEFIELD, "attacking", filter_))), "ge", least)


@rule("trigger_event", "<this> and at least <number> <sort> attack")
def battalion(_this: Term, least: int, kind: Term) -> Term:
    others = _attackers(both(kind, ("non", ("is", "self"))), least)
    return ("where", "subject", ("is", "self"), ("provided", others, "attacks"))


@rule("trigger_event", "<player_party> attacks? with <number> or more <kinds>")
def attacks_with_several(player: Term, least: int, kind: Term) -> Term:
    require(least > 1, '"one or more" is a party')
    attacks: Term = ("provided", _attackers(kind, least), "attacks")
    return ("where", "player", player, ("where", "subject", both(unzoned(kind), SEVERAL), attacks))


rules(
    "trigger_event",
    {"<player_party> is attacked": "where(other,$1,where(subject,several,attacks))"},
)


rules("trigger_event", {"<counter_event>": "$1"})
rules(
    "counter_event",
    {
        "one or more <counter> counters are removed from <party>": (
            "where(subject,$2,loses_counters($1))"
        ),
        "the last <counter> counter is removed from <this>": (
            "where(subject,and(is(self),stat(counters($1),eq,0)),loses_counters($1))"
        ),
    },
)


@rule("trigger_event", "<event> during combat")
def during_combat(pattern: Term) -> Term:
    steps = ("begin_combat", "attackers", "blockers", "damage", "end_combat")
    return ("provided", join("or", [("during", step) for step in steps]), pattern)


@rule("bare_trigger", "whenever <party> deals <number> or more <damage_kind> [to <party>]")
def heavy_damage(scope: Scope, source: Term, least: int, kind: Term, victim: Term | None) -> Term:
    inner = ("where", "subject", victim, kind) if victim else kind
    trigger = as_trigger(scope, ("where", "other", source, inner))
    return ("only_when", ("compare", "event_amount", "ge", least), trigger)


rules("step_name", {"declare attackers step": "begins(attackers)"})
