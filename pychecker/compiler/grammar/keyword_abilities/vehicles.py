"""Tapping creatures to power something: crew, saddle and station."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, ONE, both, named, seq
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, name_of, parse

_HELPERS = parse(
    "and(zone(battlefield),and(type(creature),and(controlled_by(you),"
    "and(non(tapped),non(is(self))))))"
)
_TAPPED: Term = ("v", 1)
_ARTIFACT_CREATURE = parse("modify(self,and(add(type(artifact)),add(type(creature))))")


def _mustering(least: int, duty: str) -> Term:
    choice: Term = ("choose", _TAPPED, "you", "any_number", _HELPERS)
    return ("perform", seq(choice, ("muster", _TAPPED, least, duty), ("tap", _TAPPED)))


@rule("keyword", "crew <number> [. <restrictions=anytime>]")
def crew(least: int, restriction: Term) -> list[Term]:
    animate: Term = ("apply", _ARTIFACT_CREATURE, "end_of_turn")  # 702.122a
    return [
        marker("crew"),
        (
            "activated",
            _mustering(least, "crewing"),
            seq(animate, ("report", Text("crew"), "self")),
            restriction,
        ),
    ]


@rule("keyword", "saddle <number>")
def saddle(least: int) -> list[Term]:
    mount: Term = ("mark", "self", "saddled")  # 702.171a
    return [marker("saddle"), ("activated", _mustering(least, "saddling"), mount, "sorcery_timing")]


@rule("keyword", "station")
def station() -> list[Term]:
    """702.184a"""
    cost: Term = ("perform", seq(("choose", _TAPPED, "you", ONE, _HELPERS), ("tap", _TAPPED)))
    charge: Term = ("put_counters", "self", named("charge"), ("stat_of", "power", _TAPPED))
    return [marker("station"), ("activated", cost, charge, "sorcery_timing")]


@rule("keyword", "living metal")
def living_metal() -> list[Term]:
    your_turn = parse("fits(active_player,is(you))")  # 702.161a
    return [marker("living metal"), ("static", ("while", your_turn, _ARTIFACT_CREATURE))]


rules("duty", {"crews (vehicles|a vehicle)": "crewing", "saddles (mounts|a mount)": "saddling"})


@rule("predicate", "<duty+and> as though its power were <number> greater")
def stronger(scope: Scope, duties: list[Term], more: int) -> Term:
    return both(*(("rule", scope.subject, ("musters_stronger", duty, more)) for duty in duties))


@rule("predicate", "<duty+and> using its toughness rather than its power")
def with_toughness(scope: Scope, duties: list[Term]) -> Term:
    return both(*(("rule", scope.subject, ("musters_with_toughness", duty)) for duty in duties))


rules(
    "predicate",
    {
        "can't attack , block , or crew vehicles": (
            "and(rule($subject,cant_attack),and(rule($subject,cant_block),"
            "rule($subject,cant_crew)))"
        ),
    },
)

rules(
    "happening",
    {
        "crews a vehicle": (
            'where(subject,_,where(other,subtype(artifact,"Vehicle"),musters(crewing)))'
        ),
        "attacks while saddled": "where(subject,and(_,marked(saddled)),attacks)",
    },
)

rules("past_duty", {"crewed": "crewing", "saddled": "saddling"})
rules(
    "qualifier",
    {
        "that <past_duty> <antecedent> this turn": (
            "took_part(subject,whose(other,is($2),past(musters($1))))"
        ),
    },
)

# 702.122b, 702.171b
rules(
    "happening",
    {
        "saddles a mount or crews a vehicle": (
            "where(subject,_,either(musters(saddling),musters(crewing)))"
        )
    },
)


@rule("object", "that mount or vehicle")
def what_was_mustered_for(scope: Scope) -> Term:
    require({*map(name_of, scope.watched)} == {"musters"}, "nothing was crewed or saddled")
    return scope.mention(("event", "other"), BATTLEFIELD)
