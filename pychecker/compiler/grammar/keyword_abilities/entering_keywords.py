"""Keywords that say how a permanent enters, or what follows when it does (702)."""

from __future__ import annotations

from pychecker.compiler.build import substitute
from pychecker.compiler.grammar.keyword_abilities.combat_keywords import means
from pychecker.compiler.grammar.keyword_abilities.keywords import marker, spelt_out, stands_for
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, parse

_ENTERS = "where(subject,is(self),moves(anywhere,battlefield))"
_LOOKED_AT = "and(zone(library),is(v(1)))"


@rule("keyword", "impending <number> — <mana_cost>")
def impending(count: int, cost: Term) -> list[Term]:
    """702.176a"""
    time = 'named("time")'
    waits = f'and(paid("impending"),compare(stat_of(counters({time}),self),ge,1))'
    arrival = f'replace(provided(paid("impending"),{_ENTERS}),arrive(with_counters({time},$1)))'
    end_step = f"intervening({waits},where(player,is(you),begins(end)))"
    return [
        marker("impending"),
        ("alternative_cost", Text("impending"), cost),
        fill(f"static({arrival})", [count]),
        parse(f"static(while({waits},modify(self,remove(type(creature)))))"),
        parse(f"triggered({end_step},remove_counters(self,{time},1))"),
    ]


# 702.38a
means(
    "amplify",
    f"static(replace({_ENTERS},as_it_enters(seq(choose(v(1),you,any_number,and(zone(hand),"
    "and(owned_by(you),and(shares(creature_type,self),non(about_to_enter))))),"
    "enter_with(with_counters(pt(1,1),times($1,count(v(1)))))))))",
    numbered=True,
)

# 702.104a
means(
    "tribute",
    f"static(replace({_ENTERS},as_it_enters(seq("
    "choose(v(1),you,exactly(1),and(player,is(opponents))),"
    "may(v(1),placed_by(v(1),enter_with(and(with_counters(pt(1,1),$1),marked(tribute_paid)))),"
    "nothing,nothing)))))",
    numbered=True,
)

rules("fact", {"tribute wasn't paid": "negated(fits(self,marked(tribute_paid)))"})

# 702.75a
means(
    "hideaway",
    f"triggered({_ENTERS},seq(top_cards(v(1),you,$1),seq(choose(v(2),you,exactly(1),{_LOOKED_AT}),"
    f"seq(move(v(2),exile_face_down),move(all({_LOOKED_AT}),library_bottom_random)))))",
    numbered=True,
)


@rule("keyword", "bloodthirst x")
def bloodthirst() -> list[Term]:
    """702.54b"""
    counters = "with_counters(pt(1,1),total(past(where(subject,is(opponents),damage))))"
    return [marker("bloodthirst"), parse(f"static(replace({_ENTERS},arrive({counters})))")]


@rule("keyword", "devour <type_word> <number>")
def devour(scope: Scope, quality: Term, count: int) -> list[Term]:
    """702.82c"""
    abilities = spelt_out(scope, "devour", f"Devour {count}")[1:]
    return [substitute(ability, ("type", "creature"), quality) for ability in abilities]


stands_for("read ahead")  # `sections.py` gives it its meaning.

# 702.63b
stands_for(
    "vanishing",
    "At the beginning of your upkeep, if ~ has a time counter on it, remove a time counter "
    "from it.",
    "When the last time counter is removed from ~, sacrifice it.",
)
