"""Keywords that are activated or trigger in a hand or a graveyard (702)."""

from __future__ import annotations

from pychecker.compiler.build import both, seq, substitute, uses, without_unread_names
from pychecker.compiler.grammar.keyword_abilities.keywords import costs, marker, spelt_out
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, parse


@rule("keyword", "encore <keyword_cost>")
def encore(cost: Term) -> list[Term]:
    """702.141a. The tokens enter together, and are then shared out among the opponents."""
    unsent = "and(zone(battlefield),and(is(created),non(is(v(1)))))"
    send = (
        f"for_each(v(2),opponents,seq(choose(v(3),you,exactly(1),{unsent}),"
        "seq(join_group(v(1),v(3)),apply(rule(v(3),must_attack_any(is(v(2)))),end_of_turn))))"
    )
    steps = (
        "create_copy(you,count(opponents),self,exact,plain)",
        "new_group(v(1))",
        f"repeat_while({send},exists(all({unsent})))",
        "apply(modify(created,gain(keyword(haste))),forever)",
        "delayed(begins(end),once(forever),sacrifice(you,created))",
    )
    price = both(cost, parse("perform(move(self,exile))"))
    ability: Term = ("activated", price, seq(*map(parse, steps)), "sorcery_timing")
    return [marker("encore"), ("from", "graveyard", ability)]


@rule("keyword", "recover <keyword_cost>")
def recover(cost: Term) -> list[Term]:
    """702.59a"""
    dies = "where(subject,and(type(creature),owned_by(you)),moves(battlefield,graveyard))"
    ability = f"from(graveyard,triggered({dies},pay(you,$1,move(self,hand),move(self,exile))))"
    return [marker("recover"), fill(ability, [cost])]


@rule("line", "forecast — <cost> , reveal <this> from your hand : <@body>")
@rule("spell_line", "forecast — <cost> , reveal <this> from your hand : <@body>")
def forecast(cost: Term, _this: Term, body: Deferred) -> list[Term]:
    """702.57a, 702.57b"""
    when = parse("and(only_if(and(fits(active_player,is(you)),during(upkeep))),once_each_turn)")
    effect = without_unread_names(body())
    return [marker("forecast"), ("from", "hand", ("activated", cost, effect, when))]


@rule("keyword", "reinforce x <keyword_cost>")
def variable_reinforce(scope: Scope, cost: Term) -> list[Term]:
    require(uses(cost, "x"), "X is not defined")
    line = "{X}, Discard this card: Put X +1/+1 counters on target creature."
    abilities = spelt_out(scope, "reinforce", line)
    return [substitute(ability, ("mana", "x", 1), cost) for ability in abilities]


# 702.71a
costs(
    "transfigure",
    "{0}, Sacrifice this creature: Search your library for a creature card with mana value equal "
    "to ~'s mana value, put it onto the battlefield, then shuffle. Activate only as a sorcery.",
)
