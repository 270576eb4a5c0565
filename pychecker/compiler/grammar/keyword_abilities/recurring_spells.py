"""Keywords that copy a spell, turn after turn or for a cost that is paid again (702)."""

from __future__ import annotations

from pychecker.compiler.build import flatten, uses
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import (
    SPARE_VARIABLES,
    replicate,
    squad,
)
from pychecker.compiler.grammar.keyword_abilities.combat_keywords import means
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.grammar.statics.continuous import gain
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text

_EPIC = 'keyword(named("epic"))'

# 702.50a
means(
    "epic",
    f"spell(if(fits(self,{_EPIC}),seq(apply(rule(you,cant_cast(anything)),forever),"
    "delayed(where(player,is(you),begins(upkeep)),forever,"
    'seq(copies_except(lose_keyword(named("epic"))),copy_spell(you,self,1,new_targets)))),nothing))',
)


@rule("keyword", "paradigm")
def paradigm(scope: Scope) -> list[Term]:
    """702.192a"""
    casting = 'may(you,cast_now(you,is($2),anything,for_cost("free",free)),nothing,nothing)'
    main_phase = "where(player,is(you),begins(main1))"
    each_turn = f"delayed({main_phase},forever,seq(copy_in_exile($2,self),{casting}))"
    first_time = f"if(fits(you,marked($1)),nothing,seq(mark(you,$1),{each_turn}))"
    values: list[Term] = [("has_resolved", Text(scope.source.name)), ("v", SPARE_VARIABLES + 1)]
    return [marker("paradigm"), fill(f"spell(seq({first_time},move(self,exile)))", values)]


@rule("repeated_cost", "<keyword_cost>")
def repeated_cost(cost: Term) -> Term:
    """The encodings limit how often it is paid by the objects and counters that it could use up."""
    require(uses(cost, "perform") and not uses(cost, "pay_life"), "it uses up no objects")
    return cost


rule("keyword", "replicate <repeated_cost>")(replicate)
rule("keyword", "squad <repeated_cost>")(squad)


@rule("static", "each <kind> has replicate . the replicate cost is equal to its mana cost")
def replicate_for_its_cost(spell: Term) -> Term:
    require("spell" in flatten("and", spell), "not spells")
    return ("modify", ("all", spell), gain(replicate("own_mana_cost")))
