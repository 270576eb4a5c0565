"""Events, as triggered abilities and replacement effects describe them.

<party>      who or what takes part: a Filter that names no zone but the battlefield
<happening>  a verb phrase: a Pattern in which `_` stands for the grammatical subject's filter
<event>      a party and what it does: a Pattern, whose outermost `where` is that party
"""

from __future__ import annotations

from pychecker.compiler.build import (
    BATTLEFIELD,
    ENTERS,
    both,
    flatten,
    join,
    parts_of,
    rewrite,
    substitute,
    unzoned,
    uses,
)
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.patterns import SEVERAL, kinds_of
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

rules(
    "player_party",
    {
        "you": "and(player,is(you))",
        "a player|each player": "player",
        "an opponent|one of your opponents|another player": "and(player,is(opponents))",
        "enchanted (player|opponent)": "and(player,is(host))",
        "the chosen player": "and(player,is(chosen_player))",
    },
)


@rule("one_party", "<a_kind>")
def some_object(kind: Term) -> Term:
    zones = {arguments(test)[0] for test in flatten("and", kind) if name_of(test) == "zone"}
    require(zones <= {"battlefield", "stack"}, "the event would not say where the card was")
    return both(BATTLEFIELD if BATTLEFIELD in flatten("and", kind) else None, unzoned(kind))


@rule("one_party", "one or more <kinds>")
def several_objects(kind: Term) -> Term:
    return both(some_object(kind), SEVERAL)


@rule("one_party", "<named_object>")
def definite_object(reference: Term) -> Term:
    return ("is", reference)


rules(
    "one_party",
    {
        "<player_party>": "$1",
        "(a|an) <player_kind> or <type_word>": "or($1,$2)",
        "a <type_word> or <player_kind>": "or($2,$1)",
        "a <type_word> , <type_word> , or <player_kind>": "or($3,or($1,$2))",
        "a permanent or player": "anything",
        "one or more players": "and(player,several)",
        "one or more (of your opponents|opponents)": "and(player,and(is(opponents),several))",
    },
)


@rule("party", "<one_party+or>", "<one_party+and/or>")
def party(filters: list[Term]) -> Term:
    return join("or", filters)


rules("be", {"is|are|be": "be"})

# Where a card goes or comes from: a (Place, Filter on its owner).
rules(
    "event_zone",
    {
        "(a|its owner's) <owned_zone>": "($1,anything)",
        "libraries": "(library,anything)",
        "graveyards": "(graveyard,anything)",
        "your <owned_zone>": "($1,owned_by(you))",
        "an opponent's <owned_zone>": "($1,owned_by(opponents))",
        "a player's <owned_zone>": "($1,owned_by(players))",
        "the battlefield": "(battlefield,anything)",
        "exile": "(exile,anything)",
        "anywhere": "(anywhere,anything)",
    },
)


@rule("event", "a card in your graveyard is put into <event_zone>")
def put_from_your_graveyard(goal: tuple[Term, Term]) -> Term:
    return _tidied(substitute(_moves(("graveyard", ("owned_by", "you")), goal), "_", "card"))


def _moves(origin: tuple[Term, Term], goal: tuple[Term, Term]) -> Term:
    return ("where", "subject", both("_", origin[1], goal[1]), ("moves", origin[0], goal[0]))


@rule("happening", "<be> put into <event_zone> [from <event_zone>]")
def put_into(_be: str, goal: tuple[Term, Term], origin: tuple[Term, Term] | None) -> Term:
    return _moves(origin or ("anywhere", "anything"), goal)


@rule("happening", "<be> put into <event_zone> from anywhere other than the battlefield")
def put_into_from_elsewhere(_be: str, goal: tuple[Term, Term]) -> Term:
    origins = ("hand", "library", "stack", "exile", "command")
    return (
        "where",
        "subject",
        both("_", goal[1]),
        join("either", [("moves", o, goal[0]) for o in origins]),
    )


@rule("happening", "leaves? <event_zone>")
def leaves(origin: tuple[Term, Term]) -> Term:
    return _moves(origin, ("anywhere", "anything"))


@rule("happening", "enters? [the battlefield] from <event_zone>")
def enters_from(origin: tuple[Term, Term]) -> Term:
    return _moves(origin, ("battlefield", "anything"))


rules(
    "damage_kind",
    {"damage": "damage", "combat damage": "combat_damage", "noncombat damage": "noncombat_damage"},
)

rules(
    "happening",
    {
        "enters? [the battlefield]": "where(subject,_,moves(anywhere,battlefield))",
        "enters? [the battlefield] under your control": (
            "where(subject,and(_,controlled_by(you)),moves(anywhere,battlefield))"
        ),
        "enters? [the battlefield] under an opponent's control": (
            "where(subject,and(_,controlled_by(opponents)),moves(anywhere,battlefield))"
        ),
        "enters? tapped": "where(subject,and(_,tapped),moves(anywhere,battlefield))",
        "enters? untapped": "where(subject,and(_,non(tapped)),moves(anywhere,battlefield))",
        "dies?": "where(subject,_,moves(battlefield,graveyard))",
        "attacks?": "where(subject,_,attacks)",
        "attacks? <party>": "where(subject,_,where(other,$1,attacks))",
        "attacks alone": (
            "where(subject,_,provided(compare(count(all(and(zone(battlefield),attacking))),eq,1),"
            "attacks))"
        ),
        "attacks and isn't blocked": "where(subject,_,unblocked)",
        "blocks?": "where(subject,_,blocks)",
        "blocks <party>": "where(subject,_,where(other,$1,blocks_creature))",
        "becomes? blocked": "where(subject,_,becomes_blocked)",
        "becomes blocked by <party>": "where(subject,_,where(other,$1,blocked_by))",
        "becomes? tapped": "where(subject,_,becomes_tapped)",
        "becomes? untapped": "where(subject,_,becomes_untapped)",
        "becomes? the target of a spell or ability": "where(subject,_,targeted)",
        "becomes? the target of a spell or ability <player_party> controls?": (
            "where(subject,_,where(player,$1,targeted))"
        ),
        "deals? <damage_kind>": "where(other,_,$1)",
        "deals? <damage_kind> to <party>": "where(other,_,where(subject,$2,$1))",
        "<be> dealt <damage_kind>": "where(subject,_,$2)",
        "<be> destroyed": "where(subject,_,destroyed)",
        "puts? one or more <counter> counters on <party>": (
            "where(player,_,where(subject,$2,places($1)))"
        ),
        "puts? one or more counters on <party>": "where(player,_,where(subject,$1,places_any))",
        "gains? life": "where(subject,_,gains_life)",
        "loses? life": "where(subject,_,loses_life)",
        "gains? or loses? life": "where(subject,_,either(gains_life,loses_life))",
        "loses? the game": "where(subject,_,loses_game)",
        "scry|scries": "where(subject,_,scries)",
        "surveils?": "where(subject,_,surveils)",
        "(search|searches) (your|their) library": "where(subject,_,searches)",
        "draws? a card": "where(player,_,draws)",
        "plays? a land": "where(player,_,plays_land)",
        "casts? <party>": "where(player,_,where(subject,$1,casts))",
        "creates? or sacrifices? <party>": (
            "where(player,_,where(subject,$1,either(creates,sacrifices)))"
        ),
        "discards? <party>": "where(player,_,where(subject,$1,discards))",
        "sacrifices? <party>": "where(player,_,where(subject,$1,sacrifices))",
        "creates? <party>": "where(player,_,where(subject,$1,creates))",
    },
)
rules(
    "happening",
    {
        "blocks or becomes blocked by <party>": (
            "where(subject,_,where(other,$1,either(blocks_creature,blocked_by)))"
        )
    },
    longest=True,
)


@rule("happening", "becomes? the target of <a_kind>")
def targeted_by_spell(kind: Term) -> Term:
    require("spell" in parts_of(kind), "not a spell")
    return ("where", "subject", "_", ("where", "other", unzoned(kind), "targeted_by_spell"))


@rule("event", "<party> <happening+or>")
def event(scope: Scope, party_: Term, happenings: list[Term]) -> Term:
    by_objects = any(kind in ("attacks", "blocks") for h in happenings for kind in kinds_of(h))
    require(not by_objects or "player" not in flatten("and", party_), "only creatures do that")
    dies = ("moves", "battlefield", "graveyard") in parts_of(("happenings", *happenings))
    if dies or any(_is_permanent(scope, each) for each in flatten("or", party_)):
        happenings = [rewrite(happening, _from_the_battlefield) for happening in happenings]
    # In "play a land or cast a spell from exile", the zone is that of both.
    casts_from = any(uses(each, "casts") and uses(each, "was_cast_from") for each in happenings)
    require(
        not (casts_from and uses(happenings[0], "plays_land")), "where was the land played from?"
    )
    # Likewise the owner, in "cast a spell or play a land you don't own".
    if any(uses(each, "casts") for each in happenings):
        owned = [uses(each, "owned_by") for each in happenings if uses(each, "casts", "plays_land")]
        require(owned[0] or not owned[-1], "is the owner that of both?")
    patterns = [substitute(happening, "_", party_) for happening in happenings]
    return join("either", [_tidied(pattern) for pattern in patterns])


def _is_permanent(scope: Scope, party_: Term) -> bool:
    known = [m.tests for m in scope.mentions if ("is", m.reference) == party_]
    if party_ == ("is", "host"):
        return True
    return BATTLEFIELD in (*flatten("and", party_), *(known[-1] if known else ()))


def _from_the_battlefield(part: Term) -> Term:
    """109.2: a "creature" that is put into a zone is a permanent, not a card elsewhere."""
    if name_of(part) == "moves" and arguments(part)[0] == "anywhere" and part != ENTERS:
        return ("moves", "battlefield", arguments(part)[1])
    return part


def _tidied(pattern: Term) -> Term:
    if name_of(pattern) != "where":
        return pattern
    role, filter_, inner = arguments(pattern)
    return ("where", role, both(filter_), _tidied(inner))
