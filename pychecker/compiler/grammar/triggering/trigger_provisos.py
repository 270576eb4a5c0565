"""Trigger conditions that say more of their event: where from, how much, how often (603.2)."""

from __future__ import annotations

from pychecker.compiler.build import (
    BATTLEFIELD,
    both,
    parts_of,
    unzoned,
    uses,
)
from pychecker.compiler.grammar.structure.lines import triggered
from pychecker.compiler.grammar.triggering.triggers import YOU, as_trigger
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.patterns import SEVERAL
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, parse

# Where a permanent came from: a (Zone, Filter on its owner).
rules(
    "came_from",
    {
        "your <owned_zone>": "($1,owned_by(you))",
        "a graveyard": "(graveyard,anything)",
        "exile": "(exile,anything)",
    },
)
rules("entrants", {"it|that creature": "one", "they|one or more of them": "several"})
rules("cast_by", {"you cast it": "cast_by_you", "(was|were) cast": "was_cast"})


@rule(
    "trigger",
    "(when|whenever) <party> enters? , if <entrants> entered [from <came_from>] or <cast_by> "
    "from <came_from>",
)
def enters_by_way_of(
    scope: Scope,
    party: Term,
    how_many: str,
    origin: tuple[Term, Term] | None,
    caster: Term,
    cast_from: tuple[Term, Term],
) -> Term:
    """The condition is about the past, so it need not be tested again on resolution."""
    require(origin in (None, cast_from), "two zones")
    require((how_many == "several") == (SEVERAL in parts_of(party)), "one, or several?")
    zone, owner = cast_from
    cast: Term = (
        "where",
        "subject",
        both(("was_cast_from", zone), caster),
        ("moves", "stack", "battlefield"),
    )
    routes: Term = ("either", ("moves", zone, "battlefield"), cast)
    scope.has_moved |= party == ("is", "self")
    return as_trigger(scope, ("where", "subject", both(party, owner), routes))


@rule(
    "trigger",
    "whenever the ring tempts you , if you chose a creature other than <this> as your ring-bearer",
)
def another_bears_the_ring(scope: Scope, _this: Term) -> Term:
    """701.54a: the choice is part of being tempted, so this too is about the past."""
    chosen = parse("where(subject,non(is(self)),becomes(ring_bearer))")
    return as_trigger(scope, ("where", "player", YOU, chosen))


@rule("bare_trigger", "whenever the <ordinal> <kind> of a turn is cast")
def nth_spell_of_a_turn(scope: Scope, nth: int, kind: Term) -> Term:
    require(not uses(kind, "self", "host", "has_chosen"), "history holds no references")
    cast: Term = ("where", "subject", unzoned(kind), "casts")
    return (
        "only_when",
        ("compare", ("occurrences", ("past", cast)), "eq", nth),
        as_trigger(scope, cast),
    )


@rule("bare_trigger", "whenever <party> deals exactly <number> <damage_kind> to <party>")
def exact_damage(scope: Scope, source: Term, amount: int, kind: Term, victim: Term) -> Term:
    trigger = as_trigger(scope, ("where", "other", source, ("where", "subject", victim, kind)))
    return ("only_when", ("compare", "event_amount", "eq", amount), trigger)


@rule(
    "bare_trigger",
    "(when|whenever) <named_object> deals <damage_kind> to a player who <@board_fact>",
)
def damage_to_such_a_player(scope: Scope, source: Term, kind: Term, fact: Deferred) -> Term:
    trigger = as_trigger(
        scope, ("where", "other", ("is", source), ("where", "subject", "player", kind))
    )
    with scope.setting(actor=("event", "subject")):
        return ("only_when", fact(), trigger)


rules(
    "happening",
    {
        "<be> sacrificed or destroyed": "where(subject,_,either(sacrifices,destroyed))",
    },
)
rules(
    "one_party",
    {
        "one or more permanents and/or players": "several",
        "a player or permanent": "anything",
    },
)


@rule("fact", "<this> is in the command zone")
def is_in_the_command_zone(scope: Scope, _this: Term) -> Term:
    require(scope.watched and not scope.resolving, "not a trigger's condition")
    scope.zone = "command"  # 113.6b
    return parse("exists(all(and(zone(command),is(self))))")


@rule("per", "cards? looked at while scrying this way")
def looked_at_while_scrying(scope: Scope) -> Term:
    require(scope.watched == ("scries",), "nobody has scried")
    return "event_amount"


@rule("object", "the blocking creature")
def the_blocker(scope: Scope) -> Term:
    roles = {("blocks_creature",): "subject", ("blocked_by",): "other"}
    found = [role for kinds, role in roles.items() if kinds == scope.watched]
    require(found, "not one block")
    return scope.mention(("event", found[0]), both(BATTLEFIELD, ("type", "creature")))


@rule("triggered", "<trigger> , <@body> this ability triggers only once .")
def only_once(scope: Scope, trigger: Term, body: Deferred) -> Term:
    return triggered(scope, ("only_when", "first_triggering", trigger), body, "once_each_turn")
