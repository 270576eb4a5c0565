"""What a player can come to have: the city's blessing, speed and the Ring."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, ONE, both, join, seq
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope
from pychecker.terms import Term, Text, parse

_YOUR_PERMANENTS = "and(zone(battlefield),controlled_by(you))"


@rule("spell_line", "ascend")
def ascend_on_resolving() -> list[Term]:
    """702.131a"""
    blessing = f"if(compare(count(all({_YOUR_PERMANENTS})),ge,10),mark(you,blessed),nothing)"
    return [marker("ascend"), ("spell", parse(blessing))]


@rule("line", "ascend")
def ascend() -> list[Term]:
    return [marker("ascend"), "ascend"]  # 702.131b


@rule("keyword", "start your engines !")
def start_your_engines() -> list[Term]:
    return [marker("start your engines!"), "start_your_engines"]  # 702.179a


rules(
    "fact",
    {
        "you have the city 's blessing": "fits(you,marked(blessed))",
        "you don't have the city 's blessing": "fits(you,non(marked(blessed)))",
        "you have max speed": "compare(stat_of(tally(speed),you),eq,4)",
        "<antecedent> is your ring-bearer": "fits($1,is(ring_bearer))",
    },
)
rules("amount", {"your speed": "stat_of(tally(speed),you)"})

# 701.54c: the emblem's abilities, in the order in which temptations add them.
_RING_STATIC = (
    "static(and(modify(ring_bearer,add(supertype(legendary))),"
    "rule(ring_bearer,cant_be_blocked_by(stat(power,gt,stat_of(power,ring_bearer))))))"
)
_RING_TRIGGERS = (
    (
        "where(subject,is(ring_bearer),attacks)",
        "seq(draw(you,1),seq(choose(v(1),you,exactly(1),and(zone(hand),owned_by(you))),"
        "discard(v(1))))",
    ),
    (
        "where(subject,is(ring_bearer),blocked_by)",
        "delayed(begins(end_combat),once(forever),"
        "sacrifice(controller_of(event(other)),event(other)))",
    ),
    ("where(other,is(ring_bearer),where(subject,player,combat_damage))", "lose_life(opponents,3)"),
)


def _the_ring() -> Term:
    abilities = [_RING_STATIC]
    for times, (event, instruction) in enumerate(_RING_TRIGGERS, 2):
        tempted = f"compare(stat_of(tally(temptations),you),ge,{times})"
        abilities.append(f"triggered(provided({tempted},{event}),{instruction})")
    traits = [parse(f"ability({n},from(command,{each}))") for n, each in enumerate(abilities, 1)]
    return ("token", Text("The Ring"), join("and", traits))


@rule("statement", "the ring tempts you")
def ring_tempts(scope: Scope) -> Term:
    """701.54a, 701.54c"""
    bearer = scope.variable()
    first_time = parse("compare(stat_of(tally(temptations),you),eq,0)")
    return seq(
        ("if", first_time, ("get_emblem", "you", _the_ring()), "nothing"),
        ("raise", "you", "temptations"),
        ("choose", bearer, "you", ONE, parse(f"and(type(creature),{_YOUR_PERMANENTS})")),
        ("unmark", "ring_bearer", "ring_bearer"),
        ("mark", bearer, "ring_bearer"),
        report("ring tempts", "you"),
    )


rules(
    "trigger_event",
    {"the ring tempts you": 'where(subject,and(player,is(you)),performs("ring tempts"))'},
)

rules(
    "effect",
    {"your life total can't change": "and(rule(you,cant_gain_life),rule(you,cant_lose_life))"},
)
rules(
    "trigger_event",
    {
        "you choose a creature as your ring-bearer": (
            "where(player,and(player,is(you)),becomes(ring_bearer))"
        ),
    },
)


@rule("named_object", "your ring-bearer")
def your_ring_bearer(scope: Scope) -> Term:
    return scope.mention("ring_bearer", both(BATTLEFIELD, ("type", "creature")))
