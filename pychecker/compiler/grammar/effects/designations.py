"""What a permanent can turn into: transformed, monstrous, levelled up and the like."""

from __future__ import annotations

from pychecker.compiler.build import both, named, seq
from pychecker.compiler.grammar.keyword_abilities.keywords import marker, with_cost
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope
from pychecker.terms import Term, parse

_PLUS_ONE = parse("pt(1,1)")

rules("designation", {name: name for name in ("monstrous", "renowned", "saddled", "suspected")})
rules("adjective", {"<designation>": "marked($1)"})
rules(
    "arrival", {"transformed": "transformed", "tapped and transformed": "and(tapped,transformed)"}
)
rules("action", {"transforms? <all_objects>": "transform($1)"})
rules(
    "happening",
    {
        "becomes renowned": "where(subject,_,becomes(renowned))",
        "becomes level <number>": "where(subject,_,becomes(level($1)))",
        "reaches chapter <number>": "where(subject,_,reaches_chapter($1))",
        "phases in": "where(subject,_,phases_in)",
        "phases? out": "where(subject,_,phases_out)",
        "transforms": "where(subject,_,transforms)",
        "transforms into <card_name>": "where(subject,and(_,name($1)),transforms)",
    },
)


rules("daytime", {"day": "day", "night": "night"})
rules("behavior", {"phases? out": "phase_out($subject)"})
rules("statement", {"it becomes <daytime>": "make_it($1)"})
rules("trigger_event", {"day becomes night or night becomes day": "day_turns"})
rules(
    "fact",
    {
        "it's <daytime>": "it_is($1)",
        "it's neither day nor night": "negated(or(it_is(day),it_is(night)))",
    },
)


@rule("line", "if <condition> , it becomes <daytime> as <entering> .")
def daytime_on_entering(condition: Term, daytime: Term, pattern: Term) -> list[Term]:
    instruction: Term = ("if", condition, ("make_it", daytime), "nothing")
    return [("static", ("replace", pattern, ("as_it_enters", instruction)))]


rules("bound_face", {"daybound": "day", "nightbound": "night"})


@rule("keyword", "<bound_face>")
def bound_to(daytime: str) -> list[Term]:
    return [marker(f"{daytime}bound"), ("bound_to", daytime)]  # 702.145


@rule("happening", "becomes monstrous")
def becomes_monstrous(scope: Scope) -> Term:
    scope.x = "event_amount"  # 701.37c
    return ("where", "subject", "_", ("becomes", "monstrous"))


def _unless_marked(designation: str, count: Term) -> Term:
    growth = seq(("put_counters", "self", _PLUS_ONE, count), ("mark", "self", designation))
    return ("if", ("fits", "self", ("marked", designation)), "nothing", growth)


@rule("action", "monstrosity <count>")
def monstrosity(count: Term) -> Term:
    return _unless_marked("monstrous", count)  # 701.37a


@rule("keyword", "renown <number>")
def renown(count: int) -> list[Term]:
    """702.112a"""
    trigger = parse(
        "intervening(negated(fits(self,marked(renowned))),"
        "where(other,is(self),where(subject,player,combat_damage)))"
    )
    return [marker("renown"), ("triggered", trigger, _unless_marked("renowned", count))]


@rule("keyword", "level up <keyword_cost>")
def level_up(cost: Term) -> list[Term]:
    advance: Term = ("put_counters", "self", named("level"), 1)  # 702.87a
    return [marker("level up"), ("activated", cost, advance, "sorcery_timing")]


@rule("line", "<mana_cost> : level <number>")
def class_level(cost: Term, level: int) -> list[Term]:
    """716.2a"""
    below: Term | None = ("marked", ("level", level - 1)) if level > 2 else None
    ready: Term = ("only_if", ("fits", "self", both(below, ("non", ("marked", ("level", level))))))
    return [
        ("activated", cost, ("mark", "self", ("level", level)), ("and", "sorcery_timing", ready))
    ]


rules(
    "triggered",
    {
        # 719.3a
        "to solve — <condition> .": (
            "triggered(intervening(and(negated(fits(self,marked(solved))),$1),"
            "where(player,and(player,is(you)),begins(end))),mark(self,solved))"
        ),
    },
)


@rule("action", "suspects? <picked>")
def suspect(scope: Scope, creatures: Term) -> Term:
    """701.60c, 701.60d"""
    each = scope.variable()
    suspected: Term = ("fits", each, ("marked", "suspected"))
    traits = parse("and(gain(keyword(menace)),gain(static(rule(self,cant_block))))")
    lasting: Term = ("apply", ("modify", each, traits), ("as_long_as", suspected))
    marking = seq(("mark", each, "suspected"), lasting)
    return ("for_each", each, creatures, ("if", suspected, "nothing", marking))


rules("behavior", {"<becomes> no longer suspected": "unmark($subject,suspected)"})


@rule("keyword", "reconfigure <keyword_cost>")
def reconfigure(scope: Scope, cost: Term) -> list[Term]:
    """702.151a, 702.151b"""
    on = (
        "{0}: Attach this permanent to another target creature you control. "
        "Activate only as a sorcery."
    )
    attached = parse("fits(self,attached_to_a(type(creature)))")
    off = (
        "activated",
        cost,
        ("unattach", "self"),
        ("and", "sorcery_timing", ("only_if", attached)),
    )
    gear = parse("while(exists(host),modify(self,remove(type(creature))))")
    return [*with_cost(scope, "reconfigure", cost, on), off, "reconfigure", ("static", gear)]


@rule("action", "transform any number of <kinds>")
def transform_some(scope: Scope, kind: Term) -> Term:
    return ("transform", scope.choose("any_number", kind))
