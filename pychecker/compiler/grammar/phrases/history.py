"""Conditions, counts and descriptions that look at what has happened this turn (608.2i).

In the patterns, `_` stands for the filter of the grammatical subject.

<past_act>    what a player did, "gained life": a Pattern
<past_event>  what became of an object, "died": a Pattern
<past_trait>  what an object that is still there has been through, "attacked": a Filter
<deed>        one of the first two with its subject: a Pattern
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    ENTERS,
    both,
    flatten,
    join,
    parts_of,
    substitute,
    times,
    unzoned,
    uses,
)
from pychecker.compiler.grammar.phrases.conditions import Bound
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.patterns import kinds_of, roles
from pychecker.compiler.recalling import has_references, history_of, took_part
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of, parse

rules("which_turn", {"this turn": "this", "last turn": "last"})

# Who did it. A `doer` may be any one of several players, so its deeds cannot be added up.
rules(
    "sole_doer",
    {
        "<player> [has|have]": "is($1)",
        "you've": "is(you)",
        "<they_have>": "is($1)",
        "your opponents [have]": "is(opponents)",
    },
)
rules(
    "doer", {"<sole_doer>": "$1", "an opponent [has]": "is(opponents)", "a player [has]": "player"}
)


@rule("they_have", "they've")
def they_have(scope: Scope) -> Term:
    return pronouns.that_player(scope)


@rule("past_object", "(a|an) <kind>")
def past_object(kind: Term) -> Term:
    require(not has_references(kind), "history holds no references")
    return unzoned(kind)


@rule("past_party", "<a_kind>")
@rule("past_sort", "<sort>")
def past_party(kind: Term) -> Term:
    tests = flatten("and", kind)
    is_placed = any(name_of(test) == "zone" for test in tests)
    require("card" not in tests or not is_placed, "where it is, or where it was?")
    return unzoned(kind)


rules("past_party", {"<named_object>": "is($1)"})
rules(
    "past_other",
    {
        "<past_party>": "$1",
        "<antecedent>": "is($1)",
        "<player>": "is($1)",
        "an opponent": "is(opponents)",
        "a player": "player",
    },
)

# What players did

rules("life_change", {"gain|gained": "gains_life", "lose|lost": "loses_life"})
rules(
    "past_verb",
    {
        "cast": "casts",
        "draw|drew|drawn": "draws",
        "discard|discarded|cycled or discarded": "discards",
        "sacrifice|sacrificed": "sacrifices",
        "create|created": "creates",
        "(attack|attacked) with": "attacks",
    },
)


def _done_to(verb: Term, kind: Term) -> Term:
    is_implied = (verb, kind) in (("draws", "card"), ("attacks", ("type", "creature")))
    is_implied |= (verb, kind) in (("creates", "token"), ("casts", "spell"))
    return ("where", "player", "_", verb if is_implied else ("where", "subject", kind, verb))


rule("past_act", "<past_verb> <past_party>")(_done_to)
rules(
    "past_act",
    {
        "<life_change> life": "where(subject,_,$1)",
        "gained or lost life": "where(subject,_,either(gains_life,loses_life))",
        "(was|were|been) dealt <damage_kind>": "where(subject,_,$1)",
        "(was|were|been) dealt <damage_kind> by <past_other>": (
            "where(subject,_,where(other,$2,$1))"
        ),
        "attack|attacked": "where(player,_,attacks)",
        "(play|played) a land": "where(player,_,plays_land)",
        "cast <past_party> from <cast_zone>": "where(player,_,where(subject,and($1,$2),casts))",
        "(surveiled|surveilled)": "where(subject,_,surveils)",
        "searched (your|their) library": "where(subject,_,searches)",
        "had <past_party> enter [the battlefield] under (your|their) control": (
            "where(player,_,where(subject,$1,moves(anywhere,battlefield)))"
        ),
        "put (a|one or more) <counter> counters? on <past_other>": (
            "where(player,_,where(subject,$2,places($1)))"
        ),
        "put (a|one or more) counters? on <past_other>": (
            "where(player,_,where(subject,$1,places_any))"
        ),
    },
)

# What became of objects

rules(
    "past_event",
    {
        "died": "where(subject,_,moves(battlefield,graveyard))",
        "left the battlefield": "where(subject,_,moves(battlefield,anywhere))",
        "left your graveyard": "where(subject,and(_,owned_by(you)),moves(graveyard,anywhere))",
        "(was|were) <past_move>": "$1",
    },
)
rules(
    "changed_hands",
    {
        "died": "moves(battlefield,graveyard)",
        "left the battlefield": "moves(battlefield,anywhere)",
        "entered [the battlefield]": "moves(anywhere,battlefield)",
    },
)
rules("past_controller", {"<whose>": "$1", "an opponent's": "opponents"})
rules(
    "past_event",
    {
        "<changed_hands> under <past_controller> control": (
            "where(subject,and(_,controlled_by($2)),$1)"
        ),
        "you controlled [that] <changed_hands>": "where(subject,and(_,controlled_by(you)),$1)",
    },
)
rules(
    "past_move",
    {
        "sacrificed": "where(subject,_,sacrifices)",
        "cast": "where(subject,_,casts)",
        "warped": 'where(subject,and(_,paid_for("warp")),casts)',
    },
)


@rule("past_move", "put into <event_zone> [from <event_zone>]")
def put_into(goal: tuple[Term, Term], origin: tuple[Term, Term] | None) -> Term:
    require(origin or goal[0] == "exile", "a permanent, or a card from anywhere?")
    origin = origin or ("anywhere", "anything")
    return ("where", "subject", both("_", origin[1], goal[1]), ("moves", origin[0], goal[0]))


def _with_subject(subject: Term, pattern: Term) -> Term:
    is_put_away = any(arguments(kind)[:1] == ("anywhere",) for kind in kinds_of(pattern))
    is_card = uses(subject, "card") or ("moves", "anywhere", "battlefield") in kinds_of(pattern)
    require(is_card or not is_put_away, "109.2: only a permanent would count")
    return substitute(pattern, "_", subject)


rule("deed", "<doer> <past_act>", "<past_party> <past_event>")(_with_subject)
rules(
    "deed",
    {
        # 700.11
        "you descended": (
            "where(subject,and(card,and(permanent,owned_by(you))),moves(anywhere,graveyard))"
        ),
        "a <counter> counter was put on <past_other>": "where(subject,$2,gets_counters($1))",
        "a counter was put on <past_other>": "where(subject,$1,gets_any_counters)",
    },
)

# Whether it happened


@rule("fact", "<deed> <which_turn>")
def happened(scope: Scope, pattern: Term, turn: str) -> Term:
    if pattern == ("where", "subject", ("is", "self"), "casts"):
        # 400.7: a permanent is not the spell that it was, but entered in the turn of the casting.
        require(turn == "this" and not scope.source.is_spell, "not a permanent's own casting")
        return ("fits", "self", both("was_cast", took_part(("where", "subject", "_", ENTERS))))
    return ("compare", _occurrences(scope, pattern, turn), "ge", 1)


@rule("fact", "<sole_doer> (didn't|haven't|hasn't) <past_act> <which_turn>")
def did_not_happen(scope: Scope, player: Term, act: Term, turn: str) -> Term:
    return ("compare", _occurrences(scope, _with_subject(player, act), turn), "eq", 0)


@rule("fact", "<sole_doer> gained and lost life this turn")
def gained_and_lost(scope: Scope, player: Term) -> Term:
    kinds = ("gains_life", "loses_life")
    return both(*(happened(scope, ("where", "subject", player, kind), "this") for kind in kinds))


@rule("fact", "<sole_doer> cast both <past_party> and <past_party> this turn")
def cast_both(scope: Scope, player: Term, *kinds: Term) -> Term:
    deeds = (_with_subject(player, _done_to("casts", kind)) for kind in kinds)
    return both(*(happened(scope, deed, "this") for deed in deeds))


def _occurrences(scope: Scope, pattern: Term, turn: str) -> Term:
    count: Term = ("occurrences", history_of(pattern, turn))
    other: Term = ("non", ("is", "self"))
    is_spell = scope.source.is_spell or scope.zone == "stack"
    if kinds_of(pattern) != ["casts"] or other not in parts_of(pattern) or is_spell:
        return count
    # 400.7: a permanent is not the spell that it was, yet that spell is not "another".
    is_fresh = scope.has_moved and scope.watched == (ENTERS,)
    require(is_fresh or not scope.watched, "the permanent may have been cast on an earlier turn")
    described = dict(roles(pattern))
    require(described.get("player") == ("is", "you"), "who cast this one?")
    kind = (test for test in flatten("and", described["subject"]) if test not in (other, "spell"))
    itself = both(None if is_fresh else BATTLEFIELD, "was_cast", "cast_by_you", *kind)
    return ("minus", count, ("how_many_fit", "self", itself))


# How often, and how much


def _tally(scope: Scope, pattern: Term, turn: str) -> Term:
    """A creature that attacks in two combats is one creature."""
    if kinds_of(pattern) == ["attacks"]:
        return ("participants", "subject", history_of(pattern, turn))
    return _occurrences(scope, pattern, turn)


rules(
    "counted_act",
    {
        "<life_change> <bound> life": "(total,where(subject,_,$1),$2)",
        "(was|were|been) dealt <bound> <damage_kind>": "(total,where(subject,_,$2),$1)",
        "had <bound> <past_sort> enter [the battlefield] under (your|their) control": (
            "(count,where(player,_,where(subject,$2,moves(anywhere,battlefield))),$1)"
        ),
        "had <bound> cards put into their graveyard from anywhere": (
            "(count,where(player,_,where(subject,card,moves(anywhere,graveyard))),$1)"
        ),
    },
)


@rule("counted_act", "<past_verb> <bound> <past_sort>")
def done_to_so_many(verb: Term, bound: Bound, kind: Term) -> tuple[Term, ...]:
    return ("count", _done_to(verb, kind), bound)


@rule("fact", "<sole_doer> <counted_act> <which_turn>")
def did_so_much(scope: Scope, player: Term, act: tuple[str, Term, Bound], turn: str) -> Term:
    measure, pattern, bound = act
    pattern = substitute(pattern, "_", player)
    if measure == "total":
        return ("compare", ("total", history_of(pattern, turn)), *bound)
    return ("compare", _tally(scope, pattern, turn), *bound)


@rule("player_fact", "[has] <counted_act> <which_turn>")
def one_did_so_much(scope: Scope, act: tuple[str, Term, Bound], turn: str) -> Term:
    return did_so_much(scope, ("is", scope.actor), act, turn)


@rule("fact", "<bound> <past_sort> <past_event> <which_turn>")
def happened_so_often(scope: Scope, bound: Bound, kind: Term, event: Term, turn: str) -> Term:
    return ("compare", _tally(scope, _with_subject(kind, event), turn), *bound)


@rule("fact", "<bound> <past_sort> attacked this turn")
def so_many_attacked(scope: Scope, bound: Bound, kind: Term) -> Term:
    return ("compare", _tally(scope, ("where", "subject", kind, "attacks"), "this"), *bound)


@rule("per", "<past_sort> [that] <past_event> this turn", overrides=["counted"])
@rule("per", "<past_sort> <past_move> this turn", overrides=["counted"])
def how_many_such(scope: Scope, kind: Term, event: Term) -> Term:
    return _tally(scope, _with_subject(kind, event), "this")


@rule("per", "<past_sort> [that] <sole_doer> <past_verb> this turn", overrides=["counted"])
def how_many_done(scope: Scope, kind: Term, player: Term, verb: Term) -> Term:
    return _tally(scope, _with_subject(player, _done_to(verb, kind)), "this")


@rule("per", "<past_sort> you had enter [the battlefield] under your control this turn")
def how_many_entered(scope: Scope, kind: Term) -> Term:
    entered: Term = ("where", "subject", both(kind, ("controlled_by", "you")), ENTERS)
    return _tally(scope, entered, "this")


@rule("per", "times? <deed> this turn")
def how_many_times(scope: Scope, pattern: Term) -> Term:
    require(uses(pattern, "permanent"), "one time for each event?")  # 700.11
    return _occurrences(scope, pattern, "this")


@rule("per", "1 life <sole_doer> <life_change> this turn")
@rule("term", "the [total] [amount of] life <sole_doer> <life_change> this turn")
def life_changed(player: Term, kind: Term) -> Term:
    return ("total", history_of(("where", "subject", player, kind)))


rules(
    "sufferer", {"<past_other>": "$1", "your opponents": "is(opponents)", "all players": "player"}
)


@rule("term", "the total life lost by <sufferer> this turn")
def life_lost_by(players: Term) -> Term:
    return life_changed(players, "loses_life")


@rule("term", "the [total] [amount of] <damage_kind> [already] dealt to <sufferer> this turn")
def damage_dealt_to(kind: Term, victim: Term) -> Term:
    return ("total", history_of(("where", "subject", victim, kind)))


@rule("fact", "<bound> damage was dealt to <antecedent> this turn")
def so_much_damage(bound: Bound, victim: Term) -> Term:
    return ("compare", damage_dealt_to("damage", ("is", victim)), *bound)


# What an object has been through

rules(
    "past_part",
    {
        "(enter|entered) [the battlefield]": "where(subject,_,moves(anywhere,battlefield))",
        "attack|attacked": "where(subject,_,attacks)",
        "blocked": "where(subject,_,blocks)",
        "attacked or blocked": "where(subject,_,either(attacks,blocks))",
        "(was|were) blocked": "where(subject,_,becomes_blocked)",
        "blocked or (was|were) blocked": "where(subject,_,either(blocks,becomes_blocked))",
        "blocked <past_other>": "where(subject,_,where(other,$1,blocks_creature))",
        "(was|were) blocked by <past_other>": "where(subject,_,where(other,$1,blocked_by))",
        "blocked or (was|were) blocked by <past_other>": (
            "where(subject,_,where(other,$1,either(blocks_creature,blocked_by)))"
        ),
        "(was|were|has been) dealt <damage_kind>": "where(subject,_,$1)",
        "(deal|dealt) <damage_kind>": "where(other,_,$1)",
        "(deal|dealt) <damage_kind> to <past_other>": "where(other,_,where(subject,$2,$1))",
        "attacked a battle": "where(subject,_,where(other,type(battle),attacks))",
        "was turned face up": "where(subject,_,turned_face_up)",
    },
)
rule("past_trait", "<past_part>")(took_part)


@rule("past_trait", "didn't <past_part+or>")
def took_no_part(patterns: list[Term]) -> Term:
    return both(*(("non", took_part(pattern)) for pattern in patterns))


rules("past_trait", {"wasn't dealt damage": "non(took_part(subject,past(damage)))"})
rules("fact", {"<antecedent> <past_trait> this turn": "fits($1,$2)"})
rules(
    "qualifier",
    {
        "that <past_trait> this turn": "$1",
        "that (was|were) milled this turn": "took_part(subject,past(mills))",
        "drawn this turn": "took_part(subject,past(draws))",
        "dealt damage this turn": "took_part(subject,past(damage))",
        "that entered the battlefield under your control this turn": (
            "took_part(subject,past(where(subject,controlled_by(you),moves(anywhere,battlefield))))"
        ),
    },
)


@rule("qualifier", "dealt damage by <object> this turn")
def damaged_by(source: Term) -> Term:
    return took_part(("where", "subject", "_", ("where", "other", ("is", source), "damage")))


@rule("qualifier", "that (was|were) put there [from <event_zone>] this turn")
def put_there(origin: tuple[Term, Term] | None) -> Term:
    """603.10a: a death is recorded of the permanent, so the card came by no other move."""

    def came_from(zones: tuple[Term, ...]) -> Term:
        moves = join("either", [("moves", zone, "graveyard") for zone in zones])
        return ("took_part", "subject", ("past", moves))

    origin = origin or ("anywhere", "anything")
    if origin[0] != "battlefield":
        return both(("zone", "graveyard"), came_from(origin[:1]), origin[1])
    elsewhere = came_from(("hand", "library", "stack", "exile", "command"))
    return both(("zone", "graveyard"), came_from(("anywhere",)), ("non", elsewhere))


# What this very ability has done


def resolutions(scope: Scope) -> Term:
    """The history of this ability's resolutions, which `lines` has it report as it starts."""
    return ("past", ("performs", Text(f"resolve ability {scope.line}")))


@rule("fact", "(this is|it's) the <ordinal> time [this ability has resolved this turn]")
def nth_resolution(scope: Scope, nth: int) -> Term:
    require(scope.resolving and not scope.granted and not scope.source.is_spell, "which ability?")
    history: Term = ("whose", "subject", ("is", "self"), resolutions(scope))
    return ("compare", ("occurrences", history), "eq", nth)


@rule(
    "effect",
    "each spell a player casts costs <generic> more to cast for each other spell that player has "
    "cast this turn",
)
def dearer_each_time(amount: Term) -> Term:
    cast = parse("occurrences(whose(player,is(chooser),past(casts)))")
    return ("rule", "players", ("spells_cost_more", "anything", times(amount, cast)))


def mana_added(scope: Scope) -> Term:
    """The history of this ability's adding mana, which `lines` has it report."""
    return ("past", ("performs", Text(f"add mana with ability {scope.line}")))


@rule("fact", "you haven't added mana with this ability this turn")
def no_mana_yet(scope: Scope) -> Term:
    require(not scope.granted and not scope.source.is_spell, "which ability?")
    yours: Term = ("whose", "player", ("is", "you"), mana_added(scope))
    return ("compare", ("occurrences", ("whose", "subject", ("is", "self"), yours)), "eq", 0)


@rule("fact", "you controlled <a_kind> as you cast this spell")
def controlled_then(scope: Scope, kind: Term) -> Term:
    """It is judged as the spell becomes cast (601.2i)."""
    require(scope.source.is_spell, "a permanent is not the spell that was cast")
    had: Term = ("exists", ("all", both(kind, ("controlled_by", "you"))))
    return ("fits", "self", took_part(("where", "subject", "_", ("provided", had, "casts"))))
