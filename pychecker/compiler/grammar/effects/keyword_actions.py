"""Keyword actions (701) that stand for plainer instructions, and the triggers that watch them."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, ONE, both, seq
from pychecker.compiler.grammar.effects.counters import PLUS_ONE, placed_by_actor
from pychecker.compiler.grammar.effects.tokens import make_token
from pychecker.compiler.parser import read, rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text

_CREATURE: Term = ("type", "creature")


def report(name: str, subject: Term) -> Term:
    """The instruction that lets triggers see a keyword action."""
    return ("report", Text(name), subject)


def _controlled(scope: Scope, *tests: Term) -> Term:
    return both(BATTLEFIELD, *tests, ("controlled_by", scope.actor))


@rule("action", "proliferates? [again]")
def proliferate(scope: Scope) -> Term:
    """701.34a"""
    chosen = scope.variable()
    holders = both(("or", BATTLEFIELD, "player"), ("stat", "all_counters", "ge", 1))
    choice: Term = ("choose", chosen, scope.actor, "any_number", holders)
    return seq(choice, ("add_to_counters", chosen), report("proliferate", scope.actor))


@rule("action", "(amass|amasses) <type_word> <count>")
def amass(scope: Scope, kind: Term, count: Term) -> Term:
    """701.47a"""
    armies = _controlled(scope, _CREATURE, subtype("Army"))
    size: list[Term] = [("power", 0), ("toughness", 0)]
    token = make_token([kind, subtype("Army"), _CREATURE, ("color", "b"), *size], [])
    army = scope.did("amassed", scope.variable())
    return seq(
        ("if", ("exists", ("all", armies)), "nothing", ("create", scope.actor, 1, token, "plain")),
        ("choose", army, scope.actor, ONE, armies),
        ("put_counters", army, PLUS_ONE, count),
        (
            "if",
            ("fits", army, kind),
            "nothing",
            ("apply", ("modify", army, ("add", kind)), "forever"),
        ),
    )


@rule("action", "bolsters? <count>")
def bolster(scope: Scope, count: Term) -> Term:
    """701.39a"""
    creatures = _controlled(scope, _CREATURE)
    least = scope.stored(("least", "toughness", ("all", creatures)))
    chosen = scope.choose(ONE, both(creatures, ("stat", "toughness", "eq", least)))
    return ("put_counters", chosen, PLUS_ONE, count)


@rule("action", "supports? <count>")
def support(scope: Scope, count: Term) -> Term:
    """701.41a"""
    other: Term = "anything" if scope.source.is_spell else ("non", ("is", "self"))
    targets = scope.target(("up_to", count), both(BATTLEFIELD, _CREATURE, other))
    return ("put_counters", targets, PLUS_ONE, 1)


@rule("action", "blights? <count>")
def blight(scope: Scope, count: Term) -> Term:
    chosen = scope.choose(ONE, _controlled(scope, _CREATURE))
    return placed_by_actor(scope, ("put_counters", chosen, ("pt", -1, -1), count))


@rule("behavior", "connives? [<count=1>]")
def connive(scope: Scope, count: Term) -> Term:
    """701.50a, 701.50e"""
    require(not scope.is_plural(scope.subject), "several connive one at a time")
    values = [scope.subject, scope.variable(), scope.variable(), scope.simple(count)]
    return seq(
        fill("draw(controller_of($1),$4)", values),
        fill("choose($2,controller_of($1),exactly($4),and(zone(hand),owned_by(chooser)))", values),
        fill("let_number($3,count(all(and(is($2),non(type(land))))))", values),
        fill("discard($2)", values),
        fill("put_counters($1,pt(1,1),$3)", values),
        report("connive", scope.subject),
    )


@rule("behavior", "endures? <count>")
def endure(scope: Scope, count: Term) -> Term:
    """701.63a"""
    require(not scope.is_plural(scope.subject), "several endure one at a time")
    spirit = make_token([subtype("Spirit"), _CREATURE, ("color", "w")], [])
    wording = "may(controller_of($1),put_counters($1,pt(1,1),$2),nothing,$3)"
    token = fill("create_sized(controller_of($1),1,$2,$3,$3,plain)", [scope.subject, spirit, count])
    instruction: Term = fill(wording, [scope.subject, count, token])
    if isinstance(count, int) and count > 0:
        return instruction
    return ("if", ("compare", count, "ge", 1), instruction, "nothing")  # 701.63b


@rule("action", "earthbend <count>")
def earthbend(scope: Scope, count: Term) -> Term:
    """701.66a"""
    land = scope.target(ONE, both(BATTLEFIELD, ("type", "land"), ("controlled_by", "you")))
    change = "and(add(type(creature)),and(set_power(0),and(set_toughness(0),gain(keyword(haste)))))"
    leaves = "where(subject,is($1),either(moves(battlefield,graveyard),moves(battlefield,exile)))"
    return seq(
        fill(f"apply(modify($1,{change}),forever)", [land]),
        ("put_counters", land, PLUS_ONE, count),
        fill(f"delayed({leaves},once(forever),move(event(subject),battlefield(tapped)))", [land]),
        # Last, so that what follows is not taken for more of the delayed trigger.
        report("earthbend", "you"),
    )


@rule("action", "forages?")
def forage(scope: Scope) -> Term:
    """701.61a"""
    wording = "exile three cards from your graveyard or sacrifice a Food"
    require(scope.actor == "you", "whose graveyard?")
    with scope.setting(mentions=scope.mentions):  # No pronoun means what only the rule names.
        _, choice = read("payments", wording, scope)
    return seq(choice, report("forage", "you"))


rules(
    "happening",
    {
        "proliferates?": 'where(subject,_,performs("proliferate"))',
        "forages?": 'where(subject,_,performs("forage"))',
        "explores?": 'where(subject,_,performs("explore"))',
        "connives?": 'where(subject,_,performs("connive"))',
        "cycles? <party>": 'where(player,_,where(subject,$1,performs("cycle")))',
        # 702.29d: a cycled card is discarded too, and this triggers only once.
        "cycles? or discards? <party>": "where(player,_,where(subject,$1,discards))",
        "exploits a creature": 'where(subject,_,performs("exploit"))',
    },
)
