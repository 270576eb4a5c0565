"""Conditions about what has happened this turn (608.2i).

<deed>  "you gained life": a Pattern
"""

from __future__ import annotations

from pychecker.compiler.build import times, unzoned, uses
from pychecker.compiler.grammar.conditions import Bound
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, parse

rules(
    "doer",
    {"you [have]|you've": "is(you)", "an opponent [has]": "is(opponents)", "a player": "player"},
)

# Things that may have happened this turn: a Pattern.
rules(
    "deed",
    {
        "<doer> gained life": "where(subject,$1,gains_life)",
        "<doer> lost life": "where(subject,$1,loses_life)",
        "<doer> (was|were) dealt damage": "where(subject,$1,damage)",
        "<doer> attacked [with a creature]": "where(player,$1,attacks)",
        "<doer> attacked with <past_object>": "where(player,$1,where(subject,$2,attacks))",
        "<doer> played a land": "where(player,$1,plays_land)",
        "<doer> cast <past_object>": "where(player,$1,where(subject,$2,casts))",
        "<doer> sacrificed <past_object>": "where(player,$1,where(subject,$2,sacrifices))",
        "<doer> discarded <past_object>": "where(player,$1,where(subject,$2,discards))",
        "<past_object> you controlled left the battlefield": (
            "where(subject,and($1,controlled_by(you)),moves(battlefield,anywhere))"
        ),
        "<past_object> left your graveyard": (
            "where(subject,and($1,owned_by(you)),moves(graveyard,anywhere))"
        ),
        "<past_object> was put into your graveyard from anywhere": (
            "where(subject,and($1,owned_by(you)),moves(anywhere,graveyard))"
        ),
        "<past_object> was put into a graveyard from the battlefield": (
            "where(subject,$1,moves(battlefield,graveyard))"
        ),
        "you had <past_object> enter [the battlefield] under your control": (
            "where(subject,and($1,controlled_by(you)),moves(anywhere,battlefield))"
        ),
        # 700.11
        "you descended": (
            "where(subject,and(card,and(permanent,owned_by(you))),moves(anywhere,graveyard))"
        ),
        "<doer> gained or lost life": "where(subject,$1,either(gains_life,loses_life))",
        "<doer> created a token": "where(player,$1,creates)",
        "<past_object> died": "where(subject,$1,moves(battlefield,graveyard))",
        "<past_object> died under your control": (
            "where(subject,and($1,controlled_by(you)),moves(battlefield,graveyard))"
        ),
        "<past_object> left the battlefield": "where(subject,$1,moves(battlefield,anywhere))",
        "<past_object> left the battlefield under your control": (
            "where(subject,and($1,controlled_by(you)),moves(battlefield,anywhere))"
        ),
        "<past_object> entered [the battlefield] under your control": (
            "where(subject,and($1,controlled_by(you)),moves(anywhere,battlefield))"
        ),
    },
)


@rule("past_object", "(a|an) <kind>")
def past_object(kind: Term) -> Term:
    require(not uses(kind, "self", "host", "target", "event", "v"), "history holds no references")
    return unzoned(kind)


@rule("fact", "(you|you've|you have) <life_change> <bound> life this turn")
def life_changed(kind: Term, bound: Bound) -> Term:
    return ("compare", ("total", ("past", ("where", "subject", ("is", "you"), kind))), *bound)


rules("life_change", {"gained": "gains_life", "lost": "loses_life"})


@rule("fact", "(you|you've|you have) cast <bound> <kinds> this turn")
def spells_cast(bound: Bound, kind: Term) -> Term:
    cast: Term = ("where", "player", ("is", "you"), ("where", "subject", unzoned(kind), "casts"))
    return ("compare", ("occurrences", ("past", cast)), *bound)


@rule("fact", "(you've|you have) drawn <bound> cards this turn")
def cards_drawn(bound: Bound) -> Term:
    return ("compare", parse("occurrences(past(where(player,is(you),draws)))"), *bound)


rules(
    "undone",
    {
        "cast <past_object>": "where(player,is(you),where(subject,$1,casts))",
        "attack [with a creature]": "where(player,is(you),attacks)",
        "play a land": "where(player,is(you),plays_land)",
        "lose life": "where(subject,is(you),loses_life)",
    },
)

rules(
    "counted_deed",
    {
        "<past_objects> died": "where(subject,$1,moves(battlefield,graveyard))",
        "<past_objects> entered [the battlefield] under your control": (
            "where(subject,and($1,controlled_by(you)),moves(anywhere,battlefield))"
        ),
    },
)
rule("past_objects", "<kinds>")(past_object)


@rule("fact", "<bound> <counted_deed> this turn")
def happened_often(bound: Bound, pattern: Term) -> Term:
    return ("compare", ("occurrences", ("past", pattern)), *bound)


@rule("player_fact", "[has] <life_change> <bound> life this turn")
def player_life_changed(scope: Scope, kind: Term, bound: Bound) -> Term:
    return ("compare", ("total", ("whose", "subject", ("is", scope.actor), ("past", kind))), *bound)


@rule("player_fact", "[has] cast <bound> spells <which_turn>")
def player_cast(scope: Scope, bound: Bound, history: Term) -> Term:
    return ("compare", ("occurrences", ("whose", "player", ("is", scope.actor), history)), *bound)


rules("which_turn", {"this turn": "past(casts)", "last turn": "last_turn(past(casts))"})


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
