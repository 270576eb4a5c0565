"""Keywords that are newer than the rulebook, or digital, as their reminder text defines them."""

from __future__ import annotations

from pychecker.compiler.build import both, with_argument
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import SPARE_VARIABLES
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, parse

_ENTERED = parse("fits(self,took_part(subject,past(moves(anywhere,battlefield))))")


@rule("activation", "power-up — <activation>")
def power_up(ability: Term) -> Term:
    """Once only, and cheaper by the permanent's mana cost in the turn in which it entered."""
    cost, _, restriction = arguments(ability)
    ability = with_argument(ability, 1, ("and", cost, ("less_own_cost_if", _ENTERED)))
    return with_argument(
        ability, 3, both(restriction, "only_once", ("labeled", Text("power-up")), empty="anytime")
    )


@rule("keyword", "teamwork <number>")
def teamwork(least: int) -> list[Term]:
    """An optional cost: tap creatures with that much power in all."""
    cost = fill(
        "perform(seq(choose($1,you,any_number,and(zone(battlefield),and(type(creature),"
        "and(controlled_by(you),non(tapped))))),"
        "seq(pay_in_full(requiring(compare(sum(power,$1),ge,$2))),tap($1))))",
        [("v", SPARE_VARIABLES + 1), least],
    )
    return [marker("teamwork"), ("optional_cost", Text("teamwork"), cost)]


rules("cast_fact", {"cast using teamwork": 'paid_for("teamwork")'})
rules(
    "happening",
    {"casts? a spell using teamwork": 'where(player,_,where(subject,paid_for("teamwork"),casts))'},
)
