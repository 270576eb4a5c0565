"""Triggers on moves between given zones, amounts of damage, and activations (603.2)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    DAMAGE_KINDS,
    ENTERS,
    both,
    flatten,
    join,
    unzoned,
    uses,
)
from pychecker.compiler.grammar.phrases.amounts import damage_of_the_event
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.structure.lines import placed
from pychecker.compiler.grammar.triggering.triggers import YOU, as_trigger
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.patterns import introduce, kinds_of
from pychecker.compiler.scope import Mention, Scope, require
from pychecker.terms import Term, arguments, name_of, parse

_HAND: Term = ("moves", "battlefield", "hand")

rules(
    "happening",
    {
        "commits? a crime": "where(player,_,commits_crime)",
        "mills? <party>": "where(player,_,where(subject,$1,mills))",
        "<be> milled": "where(subject,_,mills)",
        "clash|clashes": 'where(subject,_,performs("clash"))',
        "gets? one or more {e}": 'where(subject,_,gets_counters(named("energy")))',
        "becomes? attached to <party>": "where(subject,_,where(other,$1,becomes_attached))",
        "(copy|copies) <party>": "where(player,_,where(subject,$1,copies_spell))",
        "<be> cast": "where(subject,_,casts)",
        "<be> dealt <damage_kind> by <party>": "where(subject,_,where(other,$3,$2))",
        "<be> dealt excess noncombat damage": "where(subject,_,excess_noncombat_damage)",
        "<be> exiled from the battlefield": "where(subject,_,moves(battlefield,exile))",
        "<be> returned to (its owner's|their owners'|a player's) hands?|<be> returned to hand": (
            "where(subject,_,moves(battlefield,hand))"
        ),
        "enters? attacking": "where(subject,and(_,attacking),moves(anywhere,battlefield))",
        "puts? a <counter> counter on <party>": (
            "where(player,_,where(subject,$2,singly(places($1))))"
        ),
    },
)
rules("deed", {"<doer> committed a crime": "where(player,$1,commits_crime)"})
rules(
    "trigger_event",
    {
        "a <counter> counter is put on <party>": "where(subject,$2,singly(gets_counters($1)))",
        "<damage_kind> is dealt to <party>": "where(subject,$2,$1)",
    },
)
rules(
    "counter_event",
    {"a <counter> counter is removed from <party>": "where(subject,$2,singly(loses_counters($1)))"},
)
rules(
    "one_party",
    {
        "the monarch": "and(player,is(monarch))",
        "defending player": "and(player,is(defending_player))",
    },
)


@rule("happening", "<be> returned to your hand [from the battlefield]")
def returned_to_you(_be: str) -> Term:
    return ("where", "subject", both("_", ("owned_by", "you")), _HAND)


@rule("happening", "leaves? the battlefield without dying")
def leaves_alive() -> Term:
    goals = ("hand", "library", "exile", "command", "gone")  # 603.6c
    return ("where", "subject", "_", join("either", [("moves", "battlefield", g) for g in goals]))


@rule(
    "happening", "<be> put into <event_zone> from your <owned_zone> (or|and/or) [your] <owned_zone>"
)
def put_from_either(_be: str, goal: tuple[Term, Term], first: Term, second: Term) -> Term:
    routes: Term = ("either", ("moves", first, goal[0]), ("moves", second, goal[0]))
    return ("where", "subject", both("_", ("owned_by", "you"), goal[1]), routes)


@rule("happening", "<be> put into <event_zone> from their <owned_zone>")
def put_from_their(_be: str, goal: tuple[Term, Term], origin: Term) -> Term:
    require(goal[1] != "anything", "whose?")
    return ("where", "subject", both("_", goal[1]), ("moves", origin, goal[0]))


@rule("happening", "puts? <a_kind> onto the battlefield")
def puts_onto_the_battlefield(kind: Term) -> Term:
    """110.2a: it is put there by the player under whose control it enters."""
    return ("where", "player", "_", ("where", "subject", unzoned(kind), ENTERS))


@rule("happening", "plays? <a_kind>")
def plays(kind: Term) -> Term:
    """601.1a: to play a card is to cast it, or to play it as a land."""
    tests = flatten("and", kind)
    is_land = BATTLEFIELD in tests and any(arguments(test)[:1] == ("land",) for test in tests)
    require(is_land or ("card" in tests and not uses(kind, "exiled_with_source")), "not played")
    require(unzoned(kind) != ("type", "land"), "any land")
    zones = [arguments(test)[0] for test in tests if name_of(test) == "zone" and not is_land]
    ways: Term = "plays_land" if is_land else ("either", "casts", "plays_land")
    for zone in zones:
        cast_there: Term = ("where", "subject", ("was_cast_from", zone), "casts")
        ways = ("either", cast_there, ("plays_land_from", zone))
    return ("where", "player", "_", ("where", "subject", unzoned(kind), ways))


rules("happening", {"plays? a land from exile": "where(player,_,plays_land_from(exile))"})


@rule("bare_trigger", "whenever you expend <number>")
def expend(scope: Scope, total: int) -> Term:
    """700.14"""
    trigger = as_trigger(scope, ("where", "player", YOU, "expends"))
    spent = parse("total(past(where(player,is(you),expends)))")
    before: Term = ("minus", spent, "event_amount")
    crossed = both(("compare", spent, "ge", total), ("compare", before, "lt", total))
    return ("only_when", crossed, trigger)


@rule("bare_trigger", "(when|whenever) <party> <be> dealt <number> or more damage")
def heavily_damaged(scope: Scope, party: Term, _be: str, least: int) -> Term:
    trigger = as_trigger(scope, ("where", "subject", party, "damage"))
    return ("only_when", ("compare", "event_amount", "ge", least), trigger)


rules(
    "trigger_step",
    {
        "the declare attackers step": "during(attackers)",
        "your untap step": "and(fits(active_player,is(you)),during(untap))",
        "your main phase": "and(fits(active_player,is(you)),or(during(main1),during(main2)))",
    },
)
rules("trigger_event", {"<event> during <trigger_step>": "provided($2,$1)"})


@rule("triggered", "when you cycle <this> , <@body>")
def cycled_for_x(scope: Scope, _this: Term, body: Deferred) -> Term:
    """107.3e: an X that is defined nowhere else is that of the cycling cost."""
    scope.zone, scope.has_moved, scope.x = "anywhere", True, "event_amount"
    scope.clause += 1
    instruction = body()
    require(uses(instruction, "event_amount") and not uses(instruction, "pay"), "no X")
    return ("triggered", ("where", "subject", ("is", "self"), "cycled_for"), instruction)


@rule("x", "x")
def x_of_the_spell(scope: Scope) -> Term:
    """107.3e: "whenever you cast a spell with {X} in its mana cost"."""
    spells = [m.reference for m in scope.mentions if ("has_symbol", "x") in m.tests]
    require(scope.x is None and ("event", "subject") in spells, "X is not defined")
    return ("stat_of", "announced_x", ("event", "subject"))


@rule("line", "<@bare_trigger> and <@bare_trigger> , <@body>")
def two_abilities(scope: Scope, first: Deferred, second: Deferred, body: Deferred) -> list[Term]:
    """Conditions that cannot be one pattern. No event meets both, so each is an ability."""
    start, abilities = scope.saved(), []
    triggers: list[Term] = []
    for condition in (first, second):
        scope.restore(start)
        if triggers:
            scope.mention("self", both(*scope.source.qualities))
            scope.clause += uses(triggers[0], "self")
        triggers.append(condition())
        zone = scope.zone
        scope.mentions = tuple(
            m._replace(clause=0) if m.reference == "self" else m for m in scope.mentions
        )
        instruction = body()
        require(scope.zone == zone and name_of(instruction) != "if", "not clear how it works")
        abilities += placed(scope, ("triggered", triggers[-1], instruction))
    require(not {*kinds_of(triggers[0])} & {*kinds_of(triggers[1])}, "one event may meet both")
    return abilities


rules(
    "sole_target", {"a single <kind>": "$1", "a [single] <player_kind>": "$1", "<this>": "is($1)"}
)
rules("qualifier", {"that targets only <sole_target>": "and(aimed_at($1),one_thing_targeted)"})


@rule("term", "the amount of damage (it|they|those <noun>) dealt to that player")
def damage_to_that_player(scope: Scope, _noun: Noun | None) -> Term:
    is_damage = scope.watched and all(kind in DAMAGE_KINDS for kind in scope.watched)
    require(is_damage and any(map(pronouns.is_player, scope.mentions)), "no such event")
    return "event_amount"


# Activated abilities (602). The event leaves out mana abilities, so the text must too.

_NOT_FOR_MANA = "that isn't a mana ability"


def _activation(player: Term, source: Term | None) -> Term:
    kind: Term = ("where", "subject", source, "activates") if source else "activates"
    return ("where", "player", player, kind)


def _offering_the_ability(scope: Scope, pattern: Term) -> Term:
    scope.clause += 1
    ability = Mention(("event", "other"), ("stack_ability", "spell"), False, scope.clause - 1)
    trigger = introduce(scope, pattern)
    scope.mentions = (
        *(m._replace(oblique=m.oblique or not pronouns.is_player(m)) for m in scope.mentions),
        ability._replace(clause=scope.clause - 1),
    )
    return trigger


rules("ability_source", {"<named_object>": "is($1)", "<a_kind> [on the battlefield]": "$1"})


@rule(
    "trigger",
    "whenever <player_party> activates? an ability [of <ability_source>] , "
    "if it isn't a mana ability",
    f"whenever <player_party> activates? an ability of <ability_source> {_NOT_FOR_MANA}",
    overrides=["sentence"],
)
def activates(scope: Scope, player: Term, source: Term | None) -> Term:
    pattern = _offering_the_ability(scope, _activation(player, source))
    if source and BATTLEFIELD in flatten("and", source):  # 109.2
        return ("where", "subject", BATTLEFIELD, pattern)
    return pattern


@rule(
    "trigger",
    "whenever an ability of <named_object> is activated , if it isn't a mana ability",
    overrides=["sentence"],
)
def is_activated(scope: Scope, source: Term) -> Term:
    return _offering_the_ability(scope, ("where", "subject", ("is", source), "activates"))


# A mana ability never reaches the stack, so the words must rule one out (605.1a).
rules(
    "stacked_ability",
    {
        "a loyalty ability": "loyalty_ability",
        "an ability that targets <aim>": "aimed_at($1)",
        f"an ability {_NOT_FOR_MANA}": "anything",
    },
)


@rule(
    "trigger",
    "whenever <player_party> activates? <stacked_ability> [of <ability_source>]",
    overrides=["bare_trigger"],
)
def activates_such_an_ability(
    scope: Scope, player: Term, ability: Term, source: Term | None
) -> Term:
    trigger = _offering_the_ability(scope, _activation(player, source))
    return trigger if ability == "anything" else ("where", "other", ability, trigger)


@rule("stack_object", "that ability")
def that_ability(scope: Scope) -> Term:
    abilities = {m.reference for m in scope.mentions if "stack_ability" in m.tests}
    require(len(abilities) == 1, "which ability?")
    return abilities.pop()


@rule("action", "counter that ability")
def counter_that_ability(scope: Scope) -> Term:
    return ("counter", that_ability(scope))


rules(
    "happening",
    {
        "transforms into <a_kind>": lambda kind: (
            "where",
            "subject",
            both("_", unzoned(kind)),
            "transforms",
        ),
    },
)

rule("term", "the damage")(damage_of_the_event)
